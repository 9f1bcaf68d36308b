import { ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './programs';

const START_TIMEOUT_MS = 90_000;

// The shell kills the program when its stdin closes, which happens however our own process ends.
const UNTIL_STDIN_CLOSES =
  'exec 3<&0; "$@" & child=$!; (read _ <&3; kill -9 $child) 2>/dev/null & wait $child';

/** A server program that logs to a file and never outlives us. */
export class Daemon {
  readonly #child: ChildProcess;
  readonly #log: string;

  constructor(
    private readonly name: string,
    args: string[],
    folder: string,
  ) {
    this.#log = path.join(folder, `${name}.log`);
    const log = openSync(this.#log, 'a');
    // Detached, so that Ctrl-C reaches the portal first and it can still release its lease.
    this.#child = spawn(
      'sh',
      ['-c', UNTIL_STDIN_CLOSES, 'sh', findProgram(name), ...args],
      { cwd: folder, stdio: ['pipe', log, log], detached: true },
    );
    closeSync(log);
  }

  get #hasEnded(): boolean {
    return this.#child.exitCode !== null || this.#child.signalCode !== null;
  }

  /** Tries `probe` until it does not throw. */
  async untilReady(probe: () => Promise<unknown>): Promise<void> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!this.#hasEnded && Date.now() < deadline) {
      try {
        await probe();
        this.#child.once('exit', this.#reportEnd);
        return;
      } catch {
        await sleep(100);
      }
    }
    throw new Error(`${this.name} did not start. ${this.#lastWords()}`);
  }

  async stop(): Promise<void> {
    this.#child.off('exit', this.#reportEnd);
    this.#child.stdin?.destroy();
    if (!this.#hasEnded) await once(this.#child, 'exit');
  }

  readonly #reportEnd = (code: number | null) => {
    process.stderr.write(
      `${this.name} ended by itself (exit code ${code}). ${this.#lastWords()}\n`,
    );
  };

  #lastWords(): string {
    const log = readFileSync(this.#log, 'utf8');
    // Go follows the cause of a crash with the stack of every goroutine.
    const crash = log.search(/^(panic|fatal error): /m);
    return `From ${this.#log}:\n${log.slice(crash < 0 ? -2000 : crash).slice(0, 2000)}`;
  }
}
