import { Lane, LANES } from './lanes';
import { MOST_AT_ONCE, Pace } from './pace';

/** A write that takes longer hangs on something of its own, such as a webhook, and the pace leaves it out. */
const HANGS_AFTER_MS = 250;
/** Long enough for one request to be left, and carried out. */
const MAKE_WAY_MS = 150;
const BURST_SECONDS = 2;

/** Wakes have room of their own, so that slow pauses never hold one up. */
const roomOf = (lane: Lane) => (lane === 'wake' ? 'wakes' : 'others');

export interface WriteQueueOptions<T> {
  /** Makes at most one write, and must not reject. Resolves with its sort, if it made one. */
  write(item: T): Promise<string | undefined>;
  /** Without it, the API server's answers set the pace. */
  perSecond?: number;
  /** By `performance.now()`: until then the API server has asked for quiet. */
  throttledUntil(): number;
}

/** The writes that wait, by lane and at a bounded pace. */
export class WriteQueue<T> {
  readonly #lanes = new Map(LANES.map(lane => [lane, new Map<string, T>()]));
  readonly #running = new Map<
    Promise<unknown>,
    { lane: Lane; began: number }
  >();
  readonly #paces = { wakes: new Pace(), others: new Pace() };
  #recheck: NodeJS.Timeout | undefined;
  #allowance: number;
  #countedAt = performance.now();
  #makesWayUntil = 0;
  #isScheduled = false;
  #isStopped = false;

  constructor(private readonly options: WriteQueueOptions<T>) {
    this.#allowance = this.#burst;
  }

  /** A key has one place. It keeps that place for as long as its lane stays the same. */
  set(key: string, lane: Lane, item: T): void {
    if (this.#isStopped) return;
    if (!this.#lanes.get(lane)?.has(key)) this.delete(key);
    this.#lanes.get(lane)?.set(key, item);
    this.#schedule();
  }

  delete(key: string): void {
    for (const waiting of this.#lanes.values()) waiting.delete(key);
  }

  /** For a wake that is about to be asked for: pauses leave the API server to it for a moment. */
  makeWay(): void {
    this.#makesWayUntil = performance.now() + MAKE_WAY_MS;
    setTimeout(() => this.#schedule(), MAKE_WAY_MS + 1).unref();
  }

  depths(): [Lane, number][] {
    return [...this.#lanes].map(([lane, waiting]) => [lane, waiting.size]);
  }

  /** Drops what waits, and resolves when what runs has ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const waiting of this.#lanes.values()) waiting.clear();
    await Promise.all(this.#running.keys());
  }

  get #burst(): number {
    return Math.max(1, (this.options.perSecond ?? 0) * BURST_SECONDS);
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

  /** Milliseconds until the next write may start. */
  #wait(): number {
    const { perSecond, throttledUntil } = this.options;
    const now = performance.now();
    if (perSecond === undefined) return throttledUntil() - now;
    this.#allowance = Math.min(
      this.#burst,
      this.#allowance + ((now - this.#countedAt) / 1000) * perSecond,
    );
    this.#countedAt = now;
    return Math.max(
      throttledUntil() - now,
      ((1 - this.#allowance) / perSecond) * 1000,
    );
  }

  #hasRoomFor(lane: Lane): boolean {
    const room = roomOf(lane);
    const now = performance.now();
    if (lane !== 'wake' && lane !== 'report' && now < this.#makesWayUntil)
      return false;
    const running = [...this.#running.values()].filter(
      other => roomOf(other.lane) === room,
    );
    if (running.length >= MOST_AT_ONCE) return false;
    const paced = running.filter(({ began }) => now - began < HANGS_AFTER_MS);
    if (
      this.options.perSecond !== undefined ||
      paced.length < this.#paces[room].atOnce
    )
      return true;
    this.#recheck ??= setTimeout(() => {
      this.#recheck = undefined;
      this.#schedule();
    }, HANGS_AFTER_MS).unref();
    return false;
  }

  #startWhatMay(): void {
    for (const [lane, waiting] of this.#lanes) {
      for (const [key, item] of waiting) {
        if (!this.#hasRoomFor(lane)) return;
        const wait = this.#wait();
        if (wait > 0) {
          this.#schedule(wait);
          return;
        }
        this.#allowance--;
        waiting.delete(key);
        const began = performance.now();
        const done = this.options.write(item).then(sort => {
          if (sort)
            this.#paces[roomOf(lane)].noteWrite(
              sort,
              performance.now() - began,
              this.options.throttledUntil() > began,
            );
          this.#running.delete(done);
          this.#schedule();
        });
        this.#running.set(done, { lane, began });
      }
    }
  }
}
