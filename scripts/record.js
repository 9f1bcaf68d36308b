const path = require('node:path');
const { installFromCondaForge } = require('./setup/conda');
const {
  ensureGitea,
  ensurePostgres,
  ensurePrometheus,
} = require('./setup/servers');
const {
  cache,
  exitCodeOf,
  installFromDebian,
  runScript,
  runStep,
  SetupError,
} = require('./setup/shell');
const { ensureWorkspace, typeScriptArgs } = require('./setup/workspace');

// npm run record -- MINUTES [PROGRAM...]  records the CPU of real programs into test/traces
runScript(() => {
  if (process.getuid?.() !== 0)
    throw new SetupError('It gives each program a cgroup, so it needs root.');
  ensureWorkspace();
  ensurePrometheus();
  ensurePostgres();
  const bin = installFromCondaForge({
    folder: 'recorded',
    what: 'the programs to record',
    packages: [
      'nginx',
      'redis-server',
      'mysql-server',
      'mysql-client',
      'django',
      'gunicorn',
      'datasette',
      'fastapi',
    ],
    alternative: 'record on another machine',
  });
  process.env.PATH += ['', ensureGitea(), bin].join(path.delimiter);
  installFromDebian(
    'default-jre-headless',
    'tomcat10-user',
    'tomcat10-examples',
    'libh2-java',
    'libjetty9-java',
    'caddy',
    'influxdb',
    'php-cli',
  );
  const fromNpm = path.join(cache, 'recorded-npm');
  runStep('npm', [
    'install',
    '--silent',
    '--prefix',
    fromNpm,
    'json-server@0.17',
    'verdaccio@6',
  ]);
  process.env.PATH += path.delimiter + path.join(fromNpm, 'node_modules/.bin');
  return exitCodeOf('node', [
    ...typeScriptArgs,
    'test/traces/record.ts',
    ...process.argv.slice(2),
  ]);
});
