const POLL_MS = 15;
/** With a thousand waiting, looking may take at most a twentieth of the time. */
const REST_FACTOR = 20;
/** What follows a wait runs in the same turn of the event loop, and a thousand may end together. */
const ENDED_PER_TURN = 50;

/** Each returns whether its wait is over. */
const waiting = new Set<() => boolean>();

function enqueueAll(): void {
  const began = performance.now();
  let ended = 0;
  for (const isOver of waiting) {
    if (ended === ENDED_PER_TURN) {
      setImmediate(enqueueAll);
      return;
    }
    if (isOver() && waiting.delete(isOver)) ended++;
  }
  const rest = (performance.now() - began) * REST_FACTOR;
  if (waiting.size > 0) setTimeout(enqueueAll, Math.max(POLL_MS, rest));
}

/** Waits for something to show in a cache. `deadline` is by `performance.now()`, and `find` must not throw. */
export async function until<T>(
  find: () => T | undefined,
  deadline: number,
): Promise<T | undefined> {
  return (
    find() ??
    new Promise(resolve => {
      if (waiting.size === 0) setTimeout(enqueueAll, POLL_MS);
      waiting.add(() => {
        const found = find();
        if (found === undefined && performance.now() < deadline) return false;
        resolve(found);
        return true;
      });
    })
  );
}

/** How long a call waits for the controller. */
export const ANSWER_TIMEOUT_MS = 10_000;
