const fs = require('node:fs');
const path = require('node:path');
const { root } = require('../setup/shell');

/** What is released: the folder of each package, by the name of its tarball. */
const RELEASED = {
  'napwake-frontend': 'plugins/napwake',
  'napwake-backend': 'plugins/napwake-backend',
  'napwake-common': 'plugins/napwake-common',
  'napwake-node': 'plugins/napwake-node',
  'napwake-scaffolder': 'plugins/scaffolder-backend-module-napwake',
  'napwake-cli': 'packages/cli',
  'napwake-doorman': 'packages/doorman',
};

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {{ role: string }} backstage
 * @property {Record<string, string>} scripts
 * @property {Record<string, string>} [bin]
 * @property {Record<string, string>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {string} [configSchema]
 */

/**
 * @param {string} folder
 * @returns {Manifest}
 */
const manifestOf = folder =>
  JSON.parse(
    fs.readFileSync(path.resolve(root, folder, 'package.json'), 'utf8'),
  );

/**
 * The source file of each entry point, by name. A program has no exports.
 * @param {Manifest} manifest
 * @returns {Record<string, string>}
 */
function entriesOf({ bin, exports }) {
  if (bin) return { [String(Object.keys(bin)[0])]: 'src/main.ts' };
  return {
    index: 'src/index.ts',
    ...(exports?.['./alpha'] && { alpha: exports['./alpha'] }),
  };
}

/**
 * Napwake's own packages are built into each other, so that each can be installed alone.
 * @param {string} specifier
 */
const isOwn = specifier => specifier.startsWith('@napwake/');

/** @param {string} specifier */
const packageOf = specifier =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

module.exports = { RELEASED, entriesOf, isOwn, manifestOf, packageOf };
