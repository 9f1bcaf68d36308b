import { DateTime, Zone } from 'luxon';
import { Period } from './periods';

export type CalendarUnit = 'day' | 'month';

const timeIn = (time: number, zone: Zone | undefined) =>
  DateTime.fromMillis(time, { zone: zone ?? 'utc' });

export const monthStart = (time: number, zone?: Zone, later = 0) =>
  timeIn(time, zone).startOf('month').plus({ months: later }).toMillis();

/** The range, cut at each midnight or new month. A part is named `2030-01-31` or `2030-01`. */
export function calendarParts(
  { start, end }: Period,
  unit: CalendarUnit,
  zone?: Zone,
): (Period & { name: string })[] {
  const parts = [];
  for (let from = start; from < end;) {
    const time = timeIn(from, zone);
    const next = time.endOf(unit).toMillis() + 1;
    parts.push({
      start: from,
      end: Math.min(next, end),
      name: `${time.toISODate()}`.slice(0, unit === 'day' ? 10 : 7),
    });
    from = next;
  }
  return parts;
}
