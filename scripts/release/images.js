const fs = require('node:fs');
const path = require('node:path');
const { manifestOf } = require('../packing/packages');
const {
  findProgram,
  installFromDebian,
  progress,
  root,
  runStep,
  SetupError,
} = require('../setup/shell');
const { installInto, inTemporaryFolder } = require('./staging');

/**
 * @param {string} folder
 * @param {string} out
 */
function layOutDoorman(folder, out) {
  runStep('tar', [
    '-xzf',
    path.join(out, 'napwake-doorman.tgz'),
    '--strip-components=1',
    '-C',
    folder,
  ]);
}

const source = path.join(root, 'packages/standalone');

/**
 * Writes the backend image's `index.js`, with all of its own source in it. Its packages are installed beside it.
 * @param {string} app
 */
function buildBackendProgram(app) {
  require('esbuild').buildSync({
    entryPoints: [path.join(source, 'src/index.ts')],
    outfile: path.join(app, 'index.js'),
    bundle: true,
    packages: 'external',
    format: 'cjs',
    platform: 'node',
  });
}

/**
 * @param {string} folder
 * @param {string} out
 */
function layOutBackend(folder, out) {
  const { name, version, dependencies } = manifestOf(source);
  installInto(
    path.join(folder, 'app'),
    { name, version, dependencies },
    {
      '@napwake/backstage-plugin-napwake-backend': path.join(
        out,
        'napwake-backend.tgz',
      ),
    },
  );
  buildBackendProgram(path.join(folder, 'app'));
  for (const program of ['helm', 'kustomize'])
    fs.cpSync(
      fs.realpathSync(findProgram(program) ?? program),
      path.join(folder, 'bin', program),
    );
  fs.cpSync(path.join(source, 'Dockerfile'), path.join(folder, 'Dockerfile'));
}

const IMAGES = {
  'napwake-doorman': layOutDoorman,
  'napwake-backend': layOutBackend,
};

/**
 * Writes each as an OCI archive. Buildah needs no daemon, and with no RUN step it starts no container.
 * @param {{ out: string, version: string, base?: string }} release
 */
function buildImages({ out, version, base }) {
  if (!findProgram('buildah')) installFromDebian('buildah');
  if (process.platform !== 'linux' || !findProgram('buildah'))
    throw new SetupError(
      'The images need Linux, and buildah on PATH. Or leave them out with --no-images.',
    );
  for (const [name, layOut] of Object.entries(IMAGES)) {
    const file = path.join(out, `${name}-${version}.oci.tar`);
    progress(`Building ${path.basename(file)}`);
    inTemporaryFolder(folder => {
      const context = path.join(folder, 'context');
      const storage = path.join(folder, 'storage');
      fs.mkdirSync(context);
      layOut(context, out);
      runStep('buildah', [
        '--storage-driver=vfs',
        `--root=${storage}`,
        `--runroot=${storage}`,
        'build',
        '--quiet',
        '--disable-compression=false',
        '--isolation=chroot',
        ...(base ? [`--build-arg=BASE=${base}`] : []),
        `--tag=oci-archive:${file}:${version}`,
        context,
      ]);
    });
  }
}

module.exports = { buildBackendProgram, buildImages };
