import fc from 'fast-check';
import { MINUTE } from '../harness/waiting';
import { World } from './world';

const DAY = 24 * 60;
const WEEK = 7 * DAY;
const OFFICE_HOURS = 'Mon-Fri 08:00-19:00 UTC';
/** A person who finds it asleep wakes it, and waits this long for its pods. */
const MINUTES_TO_START = 1;

export const SET_UPS = {
  'fixed timetable': { 'awake-hours': OFFICE_HOURS, 'off-hours': 'sleep' },
  'idle-after 1h': {},
  'idle-after 1h with awake-hours': { 'awake-hours': OFFICE_HOURS },
};

/** Simulated use of a test environment: three sessions on each working day, two late evenings, and one on Saturday. */
export function minutesInUse(seed) {
  const draws = fc
    .sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 60 })
    .values();
  const between = (low, high) => low + (draws.next().value % (high - low));
  const sessions = [0, 1, 2, 3, 4].flatMap(day =>
    [0, 1, 2].map(() => day * DAY + between(8.5 * 60, 17.5 * 60)),
  );
  sessions.push(
    DAY + between(20 * 60, 22 * 60),
    3 * DAY + between(20 * 60, 22 * 60),
    5 * DAY + between(10 * 60, 16 * 60),
  );
  return new Set(
    sessions.flatMap(start =>
      Array.from({ length: between(15, 90) }, (_, minute) => start + minute),
    ),
  );
}

export function replay(inUse, settings) {
  const world = new World();
  const service = world.add('shop', 2, settings);
  let [slept, foundAsleep] = [0, 0];
  world.settle();
  for (let minute = 1; minute <= WEEK; minute++) {
    service.isBusy = inUse.has(minute);
    world.step(MINUTE);
    if (service.replicas > 0) continue;
    if (service.isBusy) {
      foundAsleep += MINUTES_TO_START;
      world.ask(service, 'wake');
      world.settle();
    } else {
      slept++;
    }
  }
  return { sleptShare: slept / (WEEK - inUse.size), foundAsleep };
}
