const { exitCodeOf, progress, runScript } = require('./setup/shell');
const { ensureWorkspace, typeScriptArgs } = require('./setup/workspace');

// With --write, the layout of the code, the API reports and the generated files are put right in place of being checked.
const write = process.argv.includes('--write') ? ['--write'] : [];

/** @type {Record<string, [string, ...string[]]>} */
const checks = {
  Prettier: ['prettier', write[0] ?? '--check', '--log-level=warn', '.'],
  ESLint: [
    'eslint',
    '--max-warnings=0',
    '--ext=.js,.ts,.tsx',
    'packages',
    'plugins',
    'scripts',
    'test',
  ],
  tsc: ['tsc'],
  'tsc on the scripts': ['tsc', '--project', 'scripts'],
  'the search for unused exports': ['node', 'scripts/unusedExports.js'],
  'the API reports': ['node', 'scripts/packing/apiReports.js', ...write],
  'the generated files': [
    'node',
    ...typeScriptArgs,
    'scripts/generated/index.js',
    ...write,
  ],
};

runScript(() => {
  ensureWorkspace();
  const failed = Object.entries(checks).filter(([name, [program, ...args]]) => {
    progress(`Running ${name}`);
    return exitCodeOf(program, args) !== 0;
  });
  return failed.length === 0 ? 0 : 1;
});
