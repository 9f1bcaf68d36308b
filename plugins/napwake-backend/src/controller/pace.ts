const LEAST_AT_ONCE = 2;
export const MOST_AT_ONCE = 16;
/** Answers that take this many times their best show that writes wait in the API server, where they hold up other clients. */
const QUEUED_AT = 1.5;
/** Single answers vary too much to tell anything. */
const WRITES_IN_A_MEAN = 16;
const STEP = 1 / 10;
/** Then it begins anew, so that a server that has moved further away does not count as busy for ever. */
const ERA_MS = 60_000;
/** Writes that were under way together tell of the same refusal. */
const ONE_TROUBLE_MS = 1000;

interface AnswerTimes {
  count: number;
  mean: number;
  bestMean: number;
}

/** How many writes to make at once: few at first, to learn how quick the answers can be, and more for as long as they stay so. */
export class Pace {
  /** Sorts differ by themselves: a webhook may stand before a Deployment, and none before a status. */
  readonly #bySort = new Map<string, AnswerTimes>();
  #atOnce = LEAST_AT_ONCE;
  #eraEndsAt = -Infinity;
  #halvedAt = -Infinity;

  get atOnce(): number {
    return performance.now() > this.#eraEndsAt
      ? LEAST_AT_ONCE
      : Math.round(this.#atOnce);
  }

  noteWrite(sort: string, milliseconds: number, isThrottled: boolean): void {
    const now = performance.now();
    if (now > this.#eraEndsAt) {
      this.#eraEndsAt = now + ERA_MS;
      this.#bySort.clear();
      this.#atOnce = LEAST_AT_ONCE;
    }
    let next = this.#atOnce + this.#stepAfter(sort, milliseconds);
    if (isThrottled && now - this.#halvedAt > ONE_TROUBLE_MS) {
      next = this.#atOnce / 2;
      this.#halvedAt = now;
    }
    this.#atOnce = Math.min(MOST_AT_ONCE, Math.max(LEAST_AT_ONCE, next));
  }

  #stepAfter(sort: string, milliseconds: number): number {
    const times = this.#bySort.get(sort) ?? {
      count: 0,
      mean: 0,
      bestMean: Infinity,
    };
    this.#bySort.set(sort, times);
    times.count = Math.min(times.count + 1, WRITES_IN_A_MEAN);
    times.mean += (milliseconds - times.mean) / times.count;
    if (times.count < WRITES_IN_A_MEAN) return 0;
    times.bestMean = Math.min(times.bestMean, times.mean);
    return times.mean <= times.bestMean * QUEUED_AT ? STEP : -STEP;
  }
}
