import { run } from './program';

// As in `scan | head`, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

run(process.argv.slice(2), process).then(code => (process.exitCode = code));
