const { ensureControlPlane, ensurePostgres } = require('./setup/servers');
const { exitCodeOf, runScript } = require('./setup/shell');
const { ensureWorkspace, typeScriptArgs } = require('./setup/workspace');

runScript(() => {
  ensureWorkspace();
  ensureControlPlane();
  ensurePostgres();
  return exitCodeOf('node', [
    ...typeScriptArgs,
    'test/faults/main.ts',
    ...process.argv.slice(2),
  ]);
});
