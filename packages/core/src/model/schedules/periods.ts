import { DAY } from '../time/duration';
import { isoTime } from '../time/time';

/** From `start` up to, but not including, `end`. */
export interface Period {
  start: number;
  end: number;
}

export function merged(periods: Period[]): Period[] {
  const result: Period[] = [];
  for (const { start, end } of periods.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

export const periodAt = <T extends Period>(periods: T[], time: number) =>
  periods.find(({ start, end }) => start <= time && time < end);

export const asIsoPeriod = ({ start, end }: Period) => ({
  start: isoTime(start),
  end: isoTime(end),
});

/** From a day ago, so that it covers today in every time zone. */
export const inComingWeek = (periods: Period[], now: number) =>
  periods
    .filter(
      ({ start, end }) =>
        start < end && end > now - DAY && start < now + 7 * DAY,
    )
    .map(asIsoPeriod);
