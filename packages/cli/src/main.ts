import { setFlagsFromString } from 'node:v8';
import { run } from './program';

/** Where memory is plentiful, V8 would let garbage grow to several times what is in use. */
function limitGarbageOf(command: string): void {
  setFlagsFromString('--heap-growing-percent=50');
  // This makes collections frequent, and each costs more in a larger heap, so a long replay would slow down.
  if (command !== 'estimate')
    setFlagsFromString('--semi-space-growth-factor=1');
}

// Otherwise all of a large result waits in memory for the reader of a pipe. Node.js has no public way to say this.
(
  process.stdout as { _handle?: { setBlocking?(on: boolean): void } }
)._handle?.setBlocking?.(true);

// As in `scan | head`, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

run(process.argv.slice(2), process, limitGarbageOf).then(
  code => (process.exitCode = code),
);
