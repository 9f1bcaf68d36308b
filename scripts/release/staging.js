const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { root, runStep } = require('../setup/shell');

/** @param {(folder: string) => void} work */
function inTemporaryFolder(work) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'napwake-release-'));
  try {
    return work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Gives `folder` a package.json and its node_modules, in the versions that the tests ran with.
 * @param {string} folder
 * @param {{ name: string, version: string, dependencies?: Record<string, string> }} manifest
 * @param {Record<string, string>} tarballs
 */
function installInto(folder, manifest, tarballs) {
  /** @param {string} name */
  const inFolder = name => path.join(folder, name);
  fs.mkdirSync(folder, { recursive: true });
  const dependencies = { ...manifest.dependencies };
  for (const [name, file] of Object.entries(tarballs)) {
    fs.copyFileSync(file, inFolder(path.basename(file)));
    dependencies[name] = `file:./${path.basename(file)}`;
  }
  fs.writeFileSync(
    inFolder('package.json'),
    JSON.stringify({ ...manifest, dependencies }),
  );
  fs.copyFileSync(path.join(root, 'yarn.lock'), inFolder('yarn.lock'));
  // Nothing native is needed, so the result runs on any processor.
  runStep('yarn', ['install', '--mode=skip-build'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 2],
    env: {
      ...process.env,
      YARN_NODE_LINKER: 'node-modules',
      YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
    },
  });
  for (const name of [
    '.yarn',
    'yarn.lock',
    'node_modules/.bin',
    'node_modules/.yarn-state.yml',
    ...Object.values(tarballs).map(file => path.basename(file)),
  ])
    fs.rmSync(inFolder(name), { recursive: true, force: true });
}

module.exports = { installInto, inTemporaryFolder };
