import {
  setTimeout as sleep,
  setImmediate as turn,
} from 'node:timers/promises';

const SLICE_MS = 2;

/** Ends early, and without an error, when `signal` aborts. */
export const rest = (milliseconds: number, signal: AbortSignal) =>
  sleep(milliseconds, undefined, { signal }).catch(() => {});

/** Resolves with the end of the next slice, by `performance.now()`. */
const nextSlice = () => turn().then(() => performance.now() + SLICE_MS);

/** Does `work` for each item, and lets the event loop turn every few milliseconds: the portal shares this process. */
export async function inSlices<T>(
  items: Iterable<T>,
  work: (item: T) => void,
): Promise<void> {
  let until = performance.now() + SLICE_MS;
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
  let until = performance.now() + SLICE_MS;
  const batch: Promise<void>[] = [];
  for (const item of items) {
    const done = work(item);
    // It may fail before its batch is awaited.
    done.catch(() => {});
    if (batch.push(done) === size) await Promise.all(batch.splice(0));
    if (performance.now() >= until) until = await nextSlice();
  }
  await Promise.all(batch);
}
