const { ensureBrowser } = require('./setup/browser');
const { ensurePortalBuilt, ensureProgramBuilt } = require('./setup/builds');
const { ensureControlPlane, ensurePostgres } = require('./setup/servers');
const { exitCodeInOwnNetwork } = require('./setup/namespace');
const { exitCodeOf, runScript } = require('./setup/shell');
const { ensureWorkspace, typeScriptArgs } = require('./setup/workspace');

/** @type {typeof exitCodeOf} */
const peersExitCode = (program, args) =>
  process.env.NAPWAKE_KUBE_DOWNSCALER
    ? exitCodeInOwnNetwork(program, args, { keepsUsers: true })
    : exitCodeOf(program, args);

runScript(() => {
  const names = process.argv.slice(2);
  /** @param {string[]} some */
  const wants = (...some) =>
    names.length === 0 || some.some(name => names.includes(name));
  const nodeVersion = ensureWorkspace();
  ensureProgramBuilt('cli', nodeVersion);
  ensureProgramBuilt('doorman', nodeVersion);
  if (wants('application', 'latency', 'fleet', 'bundle', 'start'))
    ensurePortalBuilt(nodeVersion);
  if (wants('fleet')) ensureBrowser();
  ensureControlPlane();
  ensurePostgres();

  const main = [...typeScriptArgs, 'test/bench/main.ts'];
  const others = names.filter(name => !['doorman', 'peers'].includes(name));
  return Math.max(
    names.length === 0 || others.length > 0
      ? exitCodeOf('node', [...main, ...others])
      : 0,
    wants('doorman') ? exitCodeInOwnNetwork('node', [...main, 'doorman']) : 0,
    // GoKubeDownscaler listens on every address, and has no flag against that.
    wants('peers') ? peersExitCode('node', [...main, 'peers']) : 0,
  );
});
