import { LRUCache } from 'lru-cache';
import { DateTime, Zone } from 'luxon';
import { DAY, MINUTE } from '../time/duration';
import { dateOf, startOfDay } from '../time/time';
import { isDayOff } from './daysOff';
import { Hours } from './parseHours';
import { merged, Period } from './periods';

const DAYS_AROUND = 9;

/** The instants that a wall-clock time may mean. One that a clock change repeats or skips has two. */
function readingsOf(wallClock: number, zone: Zone): number[] {
  const candidates = [-DAY, DAY].map(
    shift => wallClock - zone.offset(wallClock + shift) * MINUTE,
  );
  const real = candidates.filter(
    time => time + zone.offset(time) * MINUTE === wallClock,
  );
  return real.length > 0 ? real : candidates;
}

function periodsNear({ spans, daysOff }: Hours, midnight: number): Period[] {
  const dates = Array.from(
    { length: 2 * DAYS_AROUND + 1 },
    (_, index) => midnight + (index - DAYS_AROUND) * DAY,
  ).filter(date => !isDayOff(daysOff, dateOf(date)));
  return merged(
    spans.flatMap(({ days, start, end, zone }) =>
      dates
        .filter(date =>
          days.includes(DateTime.fromMillis(date, { zone: 'utc' }).weekday),
        )
        // Where a clock change leaves a choice, awake wins.
        .map(date => ({
          start: Math.min(...readingsOf(date + start * MINUTE, zone)),
          end: Math.max(...readingsOf(date + end * MINUTE, zone)),
        })),
    ),
  );
}

// Time zone arithmetic is slow, and thousands of workloads share a few timetables.
const known = new LRUCache<
  string,
  Period[],
  { hours: Hours; midnight: number }
>({
  max: 2000,
  memoMethod: (_key, _stale, { context }) =>
    periodsNear(context.hours, context.midnight),
});

/** In order, for more than a week on each side of `time`. Periods that touch are one. */
export function periodsAround(
  hours: Hours | undefined,
  time: number,
): Period[] {
  if (!hours) return [];
  const midnight = startOfDay(time);
  return known.memo(`${midnight} ${hours.text} ${hours.daysOff?.text}`, {
    context: { hours, midnight },
  });
}
