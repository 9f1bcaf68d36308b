const { parseArgs } = require('node:util');
const path = require('node:path');
const { exitCodeOf, runScript, SetupError } = require('./setup/shell');

const TOOLS =
  'argocd applicationSet rollouts kustomization helmRelease flagger fleet kluctl kapp helm keda'.split(
    ' ',
  );

// npm run test:conformance                                    against the stand-ins
// npm run test:conformance -- --context NAME [--tools a,b]    against the real tools of that cluster
//   --rounds N    how often each race is run
//   --only TEXT   the scenarios whose name has this text
runScript(() => {
  const { context, tools, rounds, only } = parseArgs({
    options: {
      context: { type: 'string' },
      tools: { type: 'string' },
      rounds: { type: 'string' },
      only: { type: 'string' },
    },
  }).values;
  if (rounds !== undefined && !/^[1-9]\d*$/.test(rounds))
    throw new SetupError(
      `--rounds is "${rounds}", and must be a whole number above zero.`,
    );
  const chosen = tools
    ?.split(/[\s,]+/)
    .filter(Boolean)
    .map(typed => {
      const tool = TOOLS.find(
        name => name.toLowerCase() === typed.toLowerCase(),
      );
      if (!tool)
        throw new SetupError(
          `There is no tool "${typed}". The tools are: ${TOOLS.join(', ')}.`,
        );
      return tool;
    });
  return exitCodeOf(
    process.execPath,
    [
      path.join(__dirname, 'test.js'),
      'test/conformance/conformance',
      ...(only ? ['-t', only] : []),
    ],
    {
      env: {
        ...process.env,
        NAPWAKE_CONFORMANCE_CONTEXT: context,
        NAPWAKE_CONFORMANCE_TOOLS: chosen?.join(),
        NAPWAKE_CONFORMANCE_ROUNDS: rounds,
        // Real tools pull images and commits.
        NAPWAKE_TEST_WAIT:
          process.env.NAPWAKE_TEST_WAIT ?? (context && '180000'),
      },
    },
  );
});
