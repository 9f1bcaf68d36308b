import {
  setImmediate as turn,
  setTimeout as sleep,
} from 'node:timers/promises';

const SLICE_MS = { least: 0.25, most: 5 };

/** Ends early, and without an error, when `signal` aborts. */
export const rest = (milliseconds: number, signal: AbortSignal) =>
  sleep(milliseconds, undefined, { signal }).catch(() => {});

let lastTurn = Promise.resolve();
let lastSliceEnded = 0;

/**
 * Long jobs get a turn of the event loop one after another, so that a turn is as short with ten of them as with one.
 * A slice lasts `share` of what the rest of the turn did: a call hardly waits, and a busy loop starves no job.
 * Resolves with its end, by `performance.now()`.
 */
export async function nextSlice(share = 1): Promise<number> {
  lastSliceEnded = performance.now();
  await (lastTurn = lastTurn.then(() => turn()));
  const now = performance.now();
  const { least, most } = SLICE_MS;
  return now + Math.min(most, Math.max(least, (now - lastSliceEnded) * share));
}

/** Does `work` for each item, and lets the event loop turn every few milliseconds: the portal shares this process. */
export async function inSlices<T>(
  items: Iterable<T>,
  work: (item: T) => void,
): Promise<void> {
  let until = performance.now() + SLICE_MS.least;
  for (const item of items) {
    work(item);
    if (performance.now() >= until) until = await nextSlice();
  }
}

export async function mapInSlices<T, Result>(
  items: Iterable<T>,
  work: (item: T) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  await inSlices(items, item => results.push(work(item)));
  return results;
}

/** As `inSlices`, for work that nobody waits for and that may itself wait for an answer. It has `size` items under way at a time. */
export async function inBatches<T>(
  items: Iterable<T>,
  size: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  let until = performance.now() + SLICE_MS.least;
  const batch: Promise<void>[] = [];
  for (const item of items) {
    const done = work(item);
    // It may fail before its batch is awaited.
    done.catch(() => {});
    if (batch.push(done) === size) await Promise.all(batch.splice(0));
    if (performance.now() >= until) until = await nextSlice(1 / 3);
  }
  await Promise.all(batch);
}
