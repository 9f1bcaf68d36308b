import { KubeClient } from '../connection/client';
import { describeError, KubeError } from '../connection/errors';
import { rest } from '../pacing/pacing';

const INTERVAL_MS = 2000;
const PATIENCE_MS = 5000;
const MISSES_ALLOWED = 1;
/** Where requests are metered, any answer counts, and it is asked only after this long without one. */
const METERED_SILENCE_MS = 30_000;

/** Asks whether the API server answers at all. A watch that hangs looks like a quiet one for up to a minute. */
export class HealthProbe {
  /** Why it does not, if it does not. */
  problem: string | undefined;
  /** When it last did, by the wall clock. */
  answeredAt: number | undefined;
  #misses = 0;
  #askedAt = -Infinity;
  #asking: Promise<boolean> | undefined;

  constructor(
    private readonly client: KubeClient,
    private readonly onChange: () => void,
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const { answeredAt, isMetered } = this.client;
      const silence = performance.now() - Math.max(answeredAt, this.#askedAt);
      if (isMetered && this.#misses === 0 && silence < METERED_SILENCE_MS)
        this.answeredAt = Math.round(Date.now() - silence);
      else await this.answers(signal);
      const hurries = this.#misses > 0 && !isMetered;
      await rest(hurries ? INTERVAL_MS / 8 : INTERVAL_MS, signal);
    }
  }

  /** Asks now, unless a question is under way. */
  answers(signal?: AbortSignal): Promise<boolean> {
    return (this.#asking ??= this.#ask(signal).finally(
      () => (this.#asking = undefined),
    ));
  }

  async #ask(signal?: AbortSignal): Promise<boolean> {
    const miss = await this.client
      .request({ path: '/version', timeout: PATIENCE_MS, signal })
      .then(
        () => undefined,
        // A refusal is an answer, and the watches say what comes of it.
        error =>
          error instanceof KubeError && error.status < 500
            ? undefined
            : describeError(error),
      );
    this.#askedAt = performance.now();
    if (!miss) this.answeredAt = Date.now();
    this.#misses = miss ? this.#misses + 1 : 0;
    const problem = this.#misses > MISSES_ALLOWED ? miss : undefined;
    if (problem !== this.problem && !signal?.aborted) {
      this.problem = problem;
      this.onChange();
    }
    return !miss;
  }
}
