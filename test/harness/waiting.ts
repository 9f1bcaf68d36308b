import { setTimeout as sleep } from 'node:timers/promises';

/** Tries `check` until it does not throw, and returns what it returns. */
export async function eventually(
  check,
  timeout = Number(process.env.NAPWAKE_TEST_WAIT ?? 30_000),
) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(30);
    }
  }
}

/** For "nothing happens": holds over several of the controller's ticks and catalog reads. */
export async function throughout(check, duration = 1000) {
  const end = Date.now() + duration;
  do {
    await check();
    await sleep(100);
  } while (Date.now() < end);
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** It runs with real time, and can be moved. */
export function movableClock() {
  let offset = 0;
  return {
    now: () => Date.now() + offset,
    advance: milliseconds => (offset += milliseconds),
    set: iso => (offset = Date.parse(iso) - Date.now()),
  };
}

/** An hour on a day that no run reaches, so that a timetable with only this keeps everything asleep. */
export const FAR_OFF_HOURS = `${new Date(Date.now() + 72 * HOUR).toUTCString().slice(0, 3)} 12:00-13:00 UTC`;
