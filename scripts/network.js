const { ensureBrowser } = require('./setup/browser');
const { ensureProgramBuilt } = require('./setup/builds');
const { ensureControlPlane, ensurePostgres } = require('./setup/servers');
const { exitCodeInOwnNetwork } = require('./setup/namespace');
const { runScript } = require('./setup/shell');
const { ensureWorkspace } = require('./setup/workspace');

runScript(() => {
  ensureProgramBuilt('doorman', ensureWorkspace());
  ensureControlPlane();
  ensurePostgres();
  ensureBrowser();
  return exitCodeInOwnNetwork('playwright', [
    'test',
    '--config=test/network/playwright.config.ts',
    ...process.argv.slice(2),
  ]);
});
