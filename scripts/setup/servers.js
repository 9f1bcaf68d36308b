const fs = require('node:fs');
const path = require('node:path');
const { installFromCondaForge } = require('./conda');
const {
  cache,
  findProgram,
  installFromDebian,
  putFirstOnPath,
  runStep,
  SetupError,
} = require('./shell');

const programs = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'kubectl',
  'kustomize',
  'helm',
];

/** Makes the sandbox's programs findable through KUBEBUILDER_ASSETS or PATH. NAPWAKE_KUBERNETES asks for another minor version of the servers. */
function ensureControlPlane() {
  const minor = process.env.NAPWAKE_KUBERNETES;
  if (minor)
    process.env.KUBEBUILDER_ASSETS = installFromCondaForge({
      folder: `kubernetes-${minor}`,
      what: `Kubernetes ${minor}`,
      packages: [`kubernetes-server=${minor}`],
      alternative: 'put its programs in KUBEBUILDER_ASSETS',
    });
  const assets = process.env.KUBEBUILDER_ASSETS;
  const missing = programs.filter(
    name => !findProgram(name, [assets]) && !findProgram(name),
  );
  if (missing.length === 0) return;
  const bin = installFromCondaForge({
    folder: 'control-plane',
    what: `the sandbox's programs (${missing.join(', ')})`,
    packages: [
      'etcd',
      'kubernetes-server=1.34',
      'kubernetes-client=1.34',
      'kustomize=5',
      'kubernetes-helm=4',
    ],
    alternative:
      'put those programs on PATH, or use your own cluster: npm start -- --context NAME',
  });
  // Ahead of PATH, so that a stray old kubectl or helm is not mixed in.
  putFirstOnPath(bin);
}

/** Only the tests need it. */
function ensurePrometheus() {
  if (findProgram('prometheus')) return;
  putFirstOnPath(
    installFromCondaForge({
      folder: 'prometheus',
      what: 'Prometheus',
      packages: ['prometheus'],
      alternative: 'put prometheus on PATH',
    }),
  );
}

/** Only the tests need it. It refuses to run as root, so root installs it where another user can read it. */
function ensurePostgres() {
  if (findProgram('postgres') && findProgram('initdb')) return;
  const parent = process.getuid?.() === 0 ? '/var/cache/napwake' : undefined;
  const bin = installFromCondaForge({
    folder: 'postgresql',
    what: 'PostgreSQL',
    packages: ['postgresql'],
    alternative: 'put postgres and initdb on PATH',
    parent,
  });
  // Last, because its folder also holds openssl and the like.
  process.env.PATH += `${path.delimiter}${bin}`;
}

/** Returns its folder. That also holds a git and a curl, and so belongs at the end of PATH. */
function ensureGitea() {
  const found = findProgram('gitea');
  return found
    ? path.dirname(found)
    : installFromCondaForge({
        folder: 'gitea',
        what: 'Gitea',
        packages: ['gitea'],
        alternative: 'put gitea on PATH',
      });
}

/**
 * Installing these from Debian would start a server, so they are only unpacked.
 * @param {string} program
 * @param {string} debianPackage
 */
function ensureUnpacked(program, debianPackage) {
  const folder = path.join(cache, program);
  process.env.PATH += `${path.delimiter}${path.join(folder, 'usr/bin')}`;
  if (findProgram(program)) return;
  fs.mkdirSync(folder, { recursive: true });
  runStep(
    'sh',
    ['-ec', `apt-get download ${debianPackage}; dpkg-deb -x *.deb .; rm *.deb`],
    { cwd: folder },
  );
}

/** For `npm run test:release`. */
function ensureReleaseCheckers() {
  if (process.getuid?.() !== 0)
    throw new SetupError('It runs each image in a chroot, so it needs root.');
  if (!findProgram('buildah') || !findProgram('umoci'))
    installFromDebian('buildah', 'umoci');
  ensureUnpacked('promtool', 'prometheus');
  ensureUnpacked('prometheus-alertmanager', 'prometheus-alertmanager');
  // Debian's build reads its templates from there alone.
  const templates = '/usr/share/prometheus/alertmanager';
  if (!fs.existsSync(templates))
    fs.cpSync(
      path.join(cache, 'prometheus-alertmanager', templates),
      templates,
      { recursive: true },
    );
  process.env.PATH += `${path.delimiter}${installFromCondaForge({ folder: 'release-checkers', what: 'Krew and actionlint', packages: ['kubectl-krew', 'actionlint'], alternative: 'skip this test' })}`;
}

module.exports = {
  ensureControlPlane,
  ensureGitea,
  ensurePostgres,
  ensurePrometheus,
  ensureReleaseCheckers,
};
