import { setTimeout as sleep } from 'node:timers/promises';

export interface Freshness {
  /** Milliseconds after a load until the next one, which the next question starts. */
  refreshAfter: number;
  retryAfter: number;
  /** How long the last value stands in while loads fail. */
  keptFor: number;
  /** How long a load may take before it counts as failed. */
  timeout: number;
  /** How long after a load's start a question still waits for it. */
  patience: number;
}

/** A value from outside that pages show. Once its source has been slow or has failed, no page waits for that source again until it is well. */
export class BackgroundValue<T> {
  #last: { value: T; at: number } | undefined;
  #loading: Promise<unknown> | undefined;
  #nextAt = 0;
  #isWell = true;

  constructor(
    private readonly load: () => Promise<T>,
    private readonly freshness: Freshness,
    private readonly onFailure: (error: unknown) => void = () => {},
  ) {}

  /** What the last load gave, without asking. */
  get known(): T | undefined {
    return this.#last?.value;
  }

  async get(): Promise<T | undefined> {
    if (!this.#loading && performance.now() >= this.#nextAt)
      this.#loading = Promise.race([
        this.#refresh().finally(() => (this.#loading = undefined)),
        this.#isWell
          ? sleep(this.freshness.patience, undefined, { ref: false })
          : undefined,
      ]);
    await this.#loading;
    return this.known;
  }

  async #refresh(): Promise<void> {
    const { keptFor, patience, refreshAfter, retryAfter, timeout } =
      this.freshness;
    const began = performance.now();
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(
      () =>
        late.reject(new Error(`no answer within ${timeout / 1000} seconds`)),
      timeout,
    ).unref();
    try {
      const value = await Promise.race([this.load(), late.promise]);
      this.#last = { value, at: performance.now() };
      this.#nextAt = this.#last.at + refreshAfter;
      this.#isWell = this.#last.at - began < patience;
    } catch (error) {
      const now = performance.now();
      if (this.#last && now - this.#last.at >= keptFor) this.#last = undefined;
      this.#nextAt = now + retryAfter;
      this.#isWell = false;
      this.onFailure(error);
    } finally {
      clearTimeout(timer);
    }
  }
}
