// The package's index starts child processes, which a browser cannot load.
import { CronTime } from 'cron/dist/time';

/**
 * `standard` is a CronJob's five fields. `secondsFirst` starts with a field
 * for the second, and may leave out the last one, for the day of the week.
 */
export type CronDialect = 'standard' | 'secondsFirst';

const MACROS = new Map([
  ['@yearly', '0 0 0 1 1 *'],
  ['@annually', '0 0 0 1 1 *'],
  ['@monthly', '0 0 0 1 * *'],
  ['@weekly', '0 0 0 * * 0'],
  ['@daily', '0 0 0 * * *'],
  ['@midnight', '0 0 0 * * *'],
  ['@hourly', '0 0 * * * *'],
]);

function sixFields(text: string, dialect: CronDialect): string[] | undefined {
  const macro = MACROS.get(text.toLowerCase());
  if (macro) return macro.split(' ');
  const fields = text.replaceAll('?', '*').split(/\s+/);
  if (fields.length === 5)
    return dialect === 'standard' ? ['0', ...fields] : [...fields, '*'];
  return fields.length === 6 && dialect === 'secondsFirst' ? fields : undefined;
}

/** A schedule that names both days of the month and weekdays runs on either, so it is read as two. */
function alternatives([
  second,
  minute,
  hour,
  day = '',
  month,
  days = '',
]: string[]) {
  // A step without an end stops at Saturday. The library would go on to 7, which is Sunday.
  const weekday = days.replace(/(^|,)(\w+)\//g, '$1$2-6/');
  const pairs = [day, weekday].some(field => /^\*(\/1)?$/.test(field))
    ? [[day, weekday]]
    : [
        [day, '*'],
        ['*', weekday],
      ];
  return pairs.map(([inMonth, inWeek]) =>
    [second, minute, hour, inMonth, month, inWeek].join(' '),
  );
}

function nextRun(times: CronTime, zone: string, after: number): number {
  try {
    return times.getNextDateFrom(new Date(after), zone).toMillis();
  } catch {
    // The library throws for a day that never comes, such as 30 February.
    return Infinity;
  }
}

/**
 * The first `most` runs after `from`, up to and including `until`. It is
 * `undefined` if the schedule or the zone cannot be read, and for `@every`,
 * whose runs depend on when the scheduler started. Without a zone, it is UTC.
 */
export function runsBetween(
  schedule: string,
  zone: string | undefined,
  from: number,
  until: number,
  most: number,
  dialect: CronDialect = 'standard',
): number[] | undefined {
  const [, ownZone, text = ''] = /^(?:(?:CRON_)?TZ=(\S+)\s+)?(.*)$/s.exec(
    schedule.trim(),
  )!;
  const inZone = ownZone || zone || 'UTC';
  const fields = sixFields(text, dialect);
  if (!fields) return undefined;
  let schedules: CronTime[];
  try {
    schedules = alternatives(fields).map(one => new CronTime(one, inZone));
  } catch {
    return undefined;
  }
  const runs: number[] = [];
  while (runs.length < most) {
    const after = runs.at(-1) ?? from;
    const next = Math.min(...schedules.map(one => nextRun(one, inZone, after)));
    if (next > until || next <= after || next === Infinity) break;
    runs.push(next);
  }
  return runs;
}
