import { PRIORITIES, Priority } from './priority';

/** Wakes have so many workers of their own, so that pauses which hang on a webhook never hold one up. */
const WORKERS = 16;
const BURST_MS = 2000;

export interface WriteQueueOptions<T> {
  /** Makes at most one write, and must not reject. */
  write(item: T): Promise<void>;
  perSecond?: number;
  /** By `performance.now()`: until then the API server has asked for quiet. */
  throttledUntil(): number;
}

/** The writes that wait, by priority. */
export class WriteQueue<T> {
  readonly #waiting = new Map(
    PRIORITIES.map(priority => [priority, new Map<string, T>()]),
  );
  readonly #wakes = new Set<Promise<void>>();
  readonly #others = new Set<Promise<void>>();
  /** When the rate allows the next write, by `performance.now()`. */
  #allowedAt = -Infinity;
  #isScheduled = false;
  #isStopped = false;

  constructor(private readonly options: WriteQueueOptions<T>) {}

  /** A key has one place, which it keeps for as long as its priority stays the same. */
  set(key: string, priority: Priority, item: T): void {
    if (this.#isStopped) return;
    if (!this.#waiting.get(priority)?.has(key)) this.delete(key);
    this.#waiting.get(priority)?.set(key, item);
    this.#schedule();
  }

  delete(key: string): void {
    for (const waiting of this.#waiting.values()) waiting.delete(key);
  }

  depths(): [Priority, number][] {
    return [...this.#waiting].map(([priority, { size }]) => [priority, size]);
  }

  /** Drops what waits, and resolves when what runs has ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const waiting of this.#waiting.values()) waiting.clear();
    await Promise.all([...this.#wakes, ...this.#others]);
  }

  #schedule(wait = 0): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    const start = () => {
      this.#isScheduled = false;
      this.#startWhatMay();
    };
    if (wait > 0) setTimeout(start, wait).unref();
    else setImmediate(start);
  }

  #startWhatMay(): void {
    const { write, perSecond = Infinity, throttledUntil } = this.options;
    for (const [priority, waiting] of this.#waiting) {
      const running = priority === 'wake' ? this.#wakes : this.#others;
      for (const [key, item] of waiting) {
        if (running.size >= WORKERS) return;
        const now = performance.now();
        const wait = Math.max(throttledUntil(), this.#allowedAt) - now;
        if (wait > 0) {
          this.#schedule(wait);
          return;
        }
        const gap = 1000 / perSecond;
        this.#allowedAt = Math.max(this.#allowedAt, now - BURST_MS + gap) + gap;
        waiting.delete(key);
        const done: Promise<void> = write(item).then(() => {
          running.delete(done);
          this.#schedule();
        });
        running.add(done);
      }
    }
  }
}
