const { ensureBrowser } = require('./setup/browser');
const { ensureControlPlane } = require('./setup/servers');
const { exitCodeOf, runScript, runStep } = require('./setup/shell');
const { ensureWorkspace, ensureYarn } = require('./setup/workspace');

runScript(() => {
  ensureWorkspace();
  ensureYarn();
  ensureControlPlane();
  ensureBrowser();
  runStep('npm', ['run', '-s', 'pack']);
  return exitCodeOf('playwright', [
    'test',
    '--config=test/install/playwright.config.ts',
    ...process.argv.slice(2),
  ]);
});
