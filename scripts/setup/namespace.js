const { installFromCondaForge } = require('./conda');
const {
  exitCodeOf,
  findProgram,
  installFromDebian,
  SetupError,
} = require('./shell');
const path = require('node:path');

// Every pod address is one of this namespace's own, and nothing leads out of it.
const SET_UP = [
  'ip link set lo up',
  'ip route add local 10.244.0.0/16 dev lo',
  // The node's address, and a way to the ClusterIPs, which kube-proxy then rewrites.
  'ip address add 10.200.0.1/32 dev lo',
  'ip route add 10.96.0.0/16 dev lo src 10.200.0.1',
  'ulimit -n "$(ulimit -Hn)"',
  'exec "$@"',
].join(' && ');

function ensureNetworkPrograms() {
  process.env.PATH += `${path.delimiter}/usr/sbin`;
  if (!findProgram('ip') || !findProgram('curl'))
    installFromDebian('iproute2', 'curl');
  const absent = ['unshare', 'ip', 'curl'].filter(name => !findProgram(name));
  if (absent.length > 0)
    throw new SetupError(
      `The network tests need Linux, with ${absent.join(' and ')} on PATH.`,
    );
  if (findProgram('traefik') && findProgram('redis-server')) return;
  const bin = installFromCondaForge({
    folder: 'network',
    what: 'Traefik and Redis',
    packages: ['traefik=3', 'redis-server'],
    alternative: 'put traefik, redis-server and redis-cli on PATH',
  });
  process.env.PATH += `${path.delimiter}${bin}`;
}

/** What kube-proxy runs. It comes with the control plane itself. */
function ensureKubeProxyPrograms() {
  process.env.PATH += `${path.delimiter}/usr/sbin`;
  const absent = () =>
    ['nft', 'iptables', 'conntrack'].filter(name => !findProgram(name));
  if (absent().length > 0)
    installFromDebian('nftables', 'iptables', 'conntrack');
  if (absent().length > 0)
    throw new SetupError(`kube-proxy needs ${absent().join(' and ')} on PATH.`);
}

/**
 * Runs a program in a network namespace of its own, and returns its exit code.
 * PostgreSQL needs `keepsUsers`, which needs root.
 * @param {string} program
 * @param {string[]} args
 */
function exitCodeInOwnNetwork(program, args, { keepsUsers = false } = {}) {
  ensureNetworkPrograms();
  const namespaces = keepsUsers ? ['--net'] : ['--map-root-user', '--net'];
  if (exitCodeOf('unshare', [...namespaces, 'true']) !== 0)
    throw new SetupError(
      'This system lets this user make no network namespace. Run this command as root.',
    );
  return exitCodeOf(
    'unshare',
    [...namespaces, 'sh', '-c', SET_UP, 'sh', program, ...args],
    {
      env: { ...process.env, NAPWAKE_OWN_NETWORK: '1' },
    },
  );
}

module.exports = { ensureKubeProxyPrograms, exitCodeInOwnNetwork };
