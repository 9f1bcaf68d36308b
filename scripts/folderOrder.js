const fs = require('node:fs');
const path = require('node:path');

/** The layers of `core`, from the bottom up, and the folders of each. */
const LAYERS = {
  model:
    'printing parsing objects time schedules ways kinds messages workloads settings sleep autoscalers capacity routing scalers',
  repository:
    'yaml files kustomize editing rendering descriptors verdicts deployMap proof proposals',
  tools: 'helm argocd flux fleet kapp kluctl configsync resourceset',
  lifecycle:
    'rhythm policies record onboarding dependencies activity observation decision ways rules replay steps stages reconcile environments',
  api: '',
};

/**
 * The folders under each of these, from the bottom up. One imports only from those before it, and never from a file beside it.
 * @type {Record<string, string>}
 */
const ORDER = {
  'packages/core/src': Object.keys(LAYERS).join(' '),
  ...Object.fromEntries(
    Object.entries(LAYERS).map(([layer, folders]) => [
      `packages/core/src/${layer}`,
      folders,
    ]),
  ),
  'packages/kube/src':
    'connection pacing resources reading writing checks rendering',
  'packages/cli/src': 'session inventory repository estimate commands',
  'plugins/napwake-backend/src':
    'runtime gitHosts catalog connections activity history controller prices rows clusters access policies workloads pullRequests reports lists environments api',
  'plugins/napwake/src':
    '__testUtils__ data text parts changes requests workload tab card catalog page',
};

const root = path.resolve(__dirname, '..');

/**
 * @param {string} parent
 * @param {string[]} folders
 */
function zonesUnder(parent, folders) {
  const entries = fs.readdirSync(parent, { withFileTypes: true });
  const unlisted = entries.find(
    entry => entry.isDirectory() && !folders.includes(entry.name),
  );
  if (unlisted)
    throw new Error(
      `Give ${path.join(parent, unlisted.name)} its place in scripts/folderOrder.js.`,
    );
  return folders.map((folder, index) => ({
    target: path.join(parent, folder),
    from: parent,
    except: folders.slice(0, index + 1),
    message:
      'That import points upward. The order is in scripts/folderOrder.js.',
  }));
}

/** Another layer is reached only through its index. */
const layerZones = () =>
  Object.keys(LAYERS).map(layer => ({
    target: Object.keys(LAYERS)
      .filter(other => other !== layer)
      .map(other => path.join(root, 'packages/core/src', other)),
    from: path.join(root, 'packages/core/src', layer),
    except: ['index.ts'],
    message: `Import it from the index of ${layer}.`,
  }));

/**
 * The zones of ESLint's `import/no-restricted-paths` for one package.
 * @param {string} folder
 */
const zonesOf = folder =>
  Object.entries(ORDER)
    .filter(([parent]) => path.join(root, parent).startsWith(folder + path.sep))
    .flatMap(([parent, folders]) => [
      ...zonesUnder(
        path.join(root, parent),
        folders.split(' ').filter(Boolean),
      ),
      ...(parent === 'packages/core/src' ? layerZones() : []),
    ]);

module.exports = { LAYERS, zonesOf };
