import { LoggerService } from '@backstage/backend-plugin-api';
import { describeError, rest } from '@napwake/kube';
import {
  setImmediate as turn,
  setTimeout as sleep,
} from 'node:timers/promises';

const MOST_WAITING = 50_000;
const RETRY_MS = 2000;
const LAST_CHANCE_MS = 2000;

/** Writes to the database in order, apart from the controller, which never waits for one. */
export class Backlog {
  readonly #waiting: (() => Promise<unknown>)[] = [];
  readonly #stopping = new AbortController();
  #draining: Promise<void> | undefined;
  #isFailing = false;

  constructor(private readonly logger: LoggerService) {}

  /** `write` must be safe to repeat. Past the limit it is dropped, since history must not use up the portal's memory. */
  add(write: () => Promise<unknown>): void {
    if (this.#waiting.length < MOST_WAITING) this.#waiting.push(write);
    this.#draining ??= this.#drain();
  }

  async stop(): Promise<void> {
    await Promise.race([
      this.#isFailing || this.#draining,
      sleep(LAST_CHANCE_MS, undefined, { ref: false }),
    ]);
    this.#stopping.abort();
  }

  async #drain(): Promise<void> {
    const { signal } = this.#stopping;
    for (
      let write = this.#waiting[0];
      write && !signal.aborted;
      write = this.#waiting[0]
    ) {
      try {
        await write();
        this.#waiting.shift();
        this.#isFailing = false;
        // SQLite answers without the event loop, which a long backlog would starve.
        await turn();
      } catch (error) {
        // SQL's class 22 is a value that does not fit, which would block all later writes for ever.
        if (/^22/.test(String((error as { code?: unknown }).code)))
          this.#waiting.shift();
        if (!this.#isFailing)
          this.logger.warn(
            `History cannot be written, and waits in memory: ${describeError(error)}`,
          );
        this.#isFailing = true;
        await rest(RETRY_MS, signal);
      }
    }
    this.#draining = undefined;
  }
}
