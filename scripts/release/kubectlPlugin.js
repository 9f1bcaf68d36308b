const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { progress, root, runStep } = require('../setup/shell');
const { sha256Of } = require('./checksums');
const { installInto, inTemporaryFolder } = require('./staging');

const PROGRAM = 'node_modules/@napwake/cli/dist/kubectl-napwake.js';
const COMPLETION = 'node_modules/@napwake/cli/kubectl_complete-napwake';
const SYSTEMS = ['linux', 'darwin'];

/**
 * @param {string} version
 * @param {object[]} platforms
 */
const krewManifest = (version, platforms) => ({
  apiVersion: 'krew.googlecontainertools.github.com/v1alpha2',
  kind: 'Plugin',
  metadata: { name: 'napwake' },
  spec: {
    version: `v${version}`,
    shortDescription: 'Pause idle workloads without fighting GitOps',
    description:
      'Estimates what sleep would save, tells whether a GitOps tool would wake a paused workload, and pauses, wakes and restores workloads.',
    caveats: 'It needs Node.js 22.19 or later on PATH.',
    platforms,
  },
});

/**
 * One archive serves every system, since it holds only JavaScript and WebAssembly.
 * @param {{ out: string, version: string, url?: string }} release
 */
function buildKubectlPlugin({ out, version, url = pathToFileURL(out).href }) {
  const name = `kubectl-napwake-${version}.tar.gz`;
  const archive = path.join(out, name);
  progress(`Packing ${name}`);
  inTemporaryFolder(folder => {
    installInto(
      folder,
      { name: 'kubectl-napwake', version },
      { '@napwake/cli': path.join(out, 'napwake-cli.tgz') },
    );
    fs.copyFileSync(path.join(root, 'LICENSE'), path.join(folder, 'LICENSE'));
    for (const file of [PROGRAM, COMPLETION])
      fs.chmodSync(path.join(folder, file), 0o755);
    runStep('tar', ['-czf', archive, ...fs.readdirSync(folder)], {
      cwd: folder,
    });
  });
  const platforms = SYSTEMS.map(os => ({
    selector: { matchLabels: { os } },
    uri: `${url.replace(/\/+$/, '')}/${name}`,
    sha256: sha256Of(archive),
    bin: PROGRAM,
  }));
  fs.writeFileSync(
    path.join(out, 'napwake.yaml'),
    require('js-yaml').dump(krewManifest(version, platforms), {
      lineWidth: -1,
    }),
  );
}

module.exports = { buildKubectlPlugin };
