const { ensurePortalBuilt, ensureProgramBuilt } = require('./setup/builds');
const { ensureControlPlane, ensurePostgres } = require('./setup/servers');
const { exitCodeInOwnNetwork } = require('./setup/namespace');
const { exitCodeOf, runScript } = require('./setup/shell');
const { ensureWorkspace, typeScriptArgs } = require('./setup/workspace');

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
  ensureControlPlane();
  ensurePostgres();

  // Only the doorman's needs a network of its own.
  const main = [...typeScriptArgs, 'test/bench/main.ts'];
  const others = names.filter(name => name !== 'doorman');
  return Math.max(
    names.length === 0 || others.length > 0
      ? exitCodeOf('node', [...main, ...others])
      : 0,
    wants('doorman') ? exitCodeInOwnNetwork('node', [...main, 'doorman']) : 0,
  );
});
