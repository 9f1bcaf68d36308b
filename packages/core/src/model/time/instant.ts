import { DateTime, Zone } from 'luxon';
import { parsed, Parsed, unreadable } from '../parsing/parsed';

/** An RFC 3339 time. One without an offset could be hours off, so it is refused unless `zone` is given. */
export function parseInstant(text: string, zone?: Zone): Parsed<number> {
  const iso = text
    .trim()
    .toUpperCase()
    .replace(/\s*UTC$/, 'Z')
    .replace(/^(\S+) +(?=\d)/, '$1T')
    .replace(/ (?=[+-])/, '');
  const time = DateTime.fromISO(iso, { zone: zone ?? 'utc' });
  return time.isValid && (zone ? /T/ : /T.*(Z|[+-]\d\d(:?\d\d)?)$/).test(iso)
    ? parsed(time.toMillis())
    : unreadable('Use a time with its offset, such as "2030-01-31T17:00:00Z".');
}

/** One end of a range: a time, or a day or month that the range includes. */
export function parseBound(
  text: string,
  side: 'from' | 'to',
  zone?: Zone,
): Parsed<number> {
  const [, month, day] = /^(\d{4}-\d\d)(-\d\d)?$/.exec(text.trim()) ?? [];
  const start = DateTime.fromISO(text.trim(), { zone: zone ?? 'utc' });
  if (month && start.isValid)
    return parsed(
      (side === 'from'
        ? start
        : start.plus(day ? { days: 1 } : { months: 1 })
      ).toMillis(),
    );
  const time = parseInstant(text, zone);
  return time.ok
    ? time
    : unreadable(
        'Use a month, a day or a time, such as "2030-01", "2030-01-31" or "2030-01-31T17:00:00Z".',
      );
}
