const fs = require('node:fs');
const path = require('node:path');
const { ensureBrowser } = require('./setup/browser');
const { ensureProgramBuilt, ensurePortalBuilt } = require('./setup/builds');
const {
  ensureControlPlane,
  ensureGitea,
  ensurePostgres,
  ensurePrometheus,
} = require('./setup/servers');
const { exitCodeOf, progress, root, runScript } = require('./setup/shell');
const { ensureWorkspace } = require('./setup/workspace');

const results = path.join(root, 'test-results');

/** The tests that start a server or a program. */
const WITH_PROCESSES =
  '/test/(cluster|conformance|docs|edits)/|/(commands|kubectlFlags|loadWhenUsed|program|stored)\\.test';

/** @typedef {{ passed: number, failed: number, failures?: string[] }} Tally */

/**
 * A skipped test counts as failed, and so does a runner that dies without naming a test.
 * @param {number} exitCode
 * @param {string} report
 * @param {(report: any) => Tally} count
 * @returns {Required<Tally>}
 */
function tally(exitCode, report, count) {
  const {
    passed,
    failed,
    failures = [],
  } = fs.existsSync(report)
    ? count(JSON.parse(fs.readFileSync(report, 'utf8')))
    : { passed: 0, failed: 1 };
  return {
    passed,
    failures,
    failed: exitCode === 0 ? failed : Math.max(failed, 1),
  };
}

/** @param {string[]} args */
function runJest(args, workers = 3) {
  progress('Running Jest');
  const report = path.join(results, 'jest.json');
  // The Kubernetes client is an ES module, which Jest loads only with this flag.
  const env = {
    ...process.env,
    CI: 'true',
    NODE_OPTIONS:
      '--experimental-vm-modules --disable-warning=ExperimentalWarning',
  };
  const exitCode = exitCodeOf(
    'backstage-cli',
    [
      'repo',
      'test',
      '--json',
      `--outputFile=${report}`,
      // The tests with servers spend much of their time waiting.
      `--maxWorkers=${workers}`,
      ...args,
    ],
    { env },
  );
  return tally(
    exitCode,
    report,
    (/** @type {import('@jest/test-result').FormattedTestResults} */ jest) => ({
      failures: jest.testResults.flatMap(({ name, assertionResults }) =>
        assertionResults
          .filter(({ status }) => status === 'failed')
          .map(
            ({ fullName, failureMessages }) =>
              `${path.relative(root, name)}: ${fullName}\n${failureMessages?.[0]?.slice(0, 600)}`,
          ),
      ),
      passed: jest.numPassedTests,
      failed:
        jest.numFailedTests +
        jest.numRuntimeErrorTestSuites +
        (args.length || process.env.NAPWAKE_KUBERNETES
          ? 0
          : jest.numPendingTests),
    }),
  );
}

/**
 * @param {string[]} args
 * @param {string} nodeVersion
 */
function runPlaywright(args, nodeVersion) {
  ensureBrowser();
  ensurePortalBuilt(nodeVersion);
  progress('Running the browser tests');
  const exitCode = exitCodeOf('playwright', [
    'test',
    '--config=test/browser/playwright.config.ts',
    ...args,
  ]);
  return tally(
    exitCode,
    path.join(results, 'playwright.json'),
    ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky + stats.skipped,
    }),
  );
}

// npm test                  everything
// npm run test:unit         the tests that need no process
// npm test -- ARGS          Jest alone, with these arguments
// npm test -- browser ARGS  Playwright alone
runScript(() => {
  const args = process.argv.slice(2);
  const nodeVersion = ensureWorkspace();
  fs.rmSync(results, { recursive: true, force: true });
  fs.mkdirSync(results);

  /** @type {Required<Tally>[]} */
  const runs = [];
  if (args[0] === 'unit') {
    runs.push(
      runJest(
        [
          ...args.slice(1),
          `--testPathIgnorePatterns=/node_modules/|${WITH_PROCESSES}`,
        ],
        2,
      ),
    );
  } else {
    ensureControlPlane();
    ensurePrometheus();
    ensurePostgres();
    process.env.PATH += `${path.delimiter}${ensureGitea()}`;
    ensureProgramBuilt('cli', nodeVersion);
    if (args[0] !== 'browser') runs.push(runJest(args));
    if (args.length === 0 || args[0] === 'browser')
      runs.push(runPlaywright(args.slice(1), nodeVersion));
  }

  // Again, since the browser tests have pushed them far up.
  if (runs.length > 1)
    for (const failure of runs.flatMap(run => run.failures))
      console.log(`FAILED ${failure}`);
  /** @param {'passed' | 'failed'} key */
  const total = key => runs.reduce((sum, run) => sum + run[key], 0);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  return total('failed') === 0 ? 0 : 1;
});
