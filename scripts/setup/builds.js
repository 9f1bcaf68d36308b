const path = require('node:path');
const { progress, root, runStep } = require('./shell');
const { buildWhenChanged } = require('./stamp');

/** @param {string} nodeVersion */
function ensurePortalBuilt(nodeVersion) {
  const inputs = [
    'yarn.lock',
    'app-config.yaml',
    'packages/app',
    'packages/core',
    'plugins/napwake',
    'plugins/napwake-common',
  ];
  buildWhenChanged({ folder: 'packages/app/dist', inputs, nodeVersion }, () => {
    progress('Building the portal');
    runStep(
      'backstage-cli',
      ['package', 'build', '--config', path.join(root, 'app-config.yaml')],
      {
        cwd: path.join(root, 'packages/app'),
        stdio: ['ignore', 'ignore', 2],
      },
    );
  });
}

/**
 * For `cli` or `doorman`. Returns the path of the program.
 * @param {string} name
 * @param {string} nodeVersion
 */
function ensureProgramBuilt(name, nodeVersion) {
  const folder = `packages/${name}`;
  const inputs = [
    'yarn.lock',
    'scripts/packing',
    folder,
    'packages/core',
    'packages/jq',
    'packages/kube',
  ];
  const cwd = path.join(root, folder);
  buildWhenChanged({ folder: `${folder}/dist`, inputs, nodeVersion }, () =>
    runStep('node', [path.join(root, 'scripts/packing/bundle.js')], { cwd }),
  );
  const { bin } = require(path.join(cwd, 'package.json'));
  return path.join(cwd, Object.values(bin)[0]);
}

module.exports = { ensurePortalBuilt, ensureProgramBuilt };
