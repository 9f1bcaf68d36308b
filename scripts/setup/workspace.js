const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { installFromCondaForge } = require('./conda');
const { cache, progress, putFirstOnPath, root, runStep } = require('./shell');
const { buildWhenChanged } = require('./stamp');

/**
 * Backstage runs on 22 and 24, and undici needs 22.19.
 * @param {string} version
 */
function nodeFits(version) {
  const [major, minor = 0] = version.split('.').map(Number);
  return major === 24 || (major === 22 && minor >= 19);
}

function ensureNode() {
  const bin = nodeFits(process.versions.node)
    ? path.dirname(process.execPath)
    : installFromCondaForge({
        folder: 'node',
        what: 'Node.js 24',
        packages: ['nodejs=24'],
        alternative: 'install Node.js 24 yourself',
      });
  putFirstOnPath(bin);
  // Native addons must be built against this Node's headers, whatever npm's config says.
  const prefix = path.dirname(bin);
  if (fs.existsSync(path.join(prefix, 'include/node/node.h'))) {
    process.env.npm_config_nodedir = prefix;
  }
  return execFileSync('node', ['--version'], { encoding: 'utf8' });
}

function ensureYarn() {
  const { packageManager } = JSON.parse(
    fs.readFileSync(path.join(root, 'package.json'), 'utf8'),
  );
  const version = packageManager.split('@')[1];
  const prefix = path.join(cache, `yarn-${version}`);
  const bin = path.join(prefix, 'node_modules/.bin');
  if (!fs.existsSync(path.join(bin, 'yarn'))) {
    progress(`Installing Yarn ${version} into ${prefix}`);
    runStep('npm', [
      'install',
      '--loglevel=error',
      '--prefix',
      prefix,
      `@yarnpkg/cli-dist@${version}`,
    ]);
  }
  putFirstOnPath(bin);
  // Yarn does not read npm's setting, and this keeps the host out of the lockfile.
  process.env.YARN_NPM_REGISTRY_SERVER ||= execFileSync(
    'npm',
    ['config', 'get', 'registry', '--loglevel=error'],
    { encoding: 'utf8' },
  ).trim();
}

function manifests() {
  const folders = ['packages', 'plugins'].flatMap(parent =>
    fs
      .readdirSync(path.join(root, parent))
      .map(name => path.join(parent, name)),
  );
  return ['.', 'test', ...folders]
    .map(folder => path.join(folder, 'package.json'))
    .filter(file => fs.existsSync(path.join(root, file)));
}

/** Puts a fitting Node.js and the dependencies' programs on PATH. Returns the Node.js version. */
function ensureWorkspace() {
  const nodeVersion = ensureNode();
  buildWhenChanged(
    {
      folder: 'node_modules',
      inputs: ['yarn.lock', ...manifests()],
      nodeVersion,
    },
    () => {
      ensureYarn();
      progress('Installing dependencies (about three minutes the first time)');
      runStep('yarn', ['install']);
    },
  );
  putFirstOnPath(path.join(root, 'node_modules/.bin'));
  return nodeVersion;
}

/** Arguments with which `node` runs the workspace's TypeScript as it is. */
const typeScriptArgs = [
  '--require',
  path.join(root, 'node_modules/@backstage/cli/config/nodeTransform.cjs'),
];

module.exports = { ensureNode, ensureYarn, ensureWorkspace, typeScriptArgs };
