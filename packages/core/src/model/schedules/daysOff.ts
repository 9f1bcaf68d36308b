import { DateTime } from 'luxon';
import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';
import { holidayOn, parseRegion } from './holidays';

/** Days on which no span of `awake-hours` starts. */
export interface DaysOff {
  text: string;
  /** Both ends count. They are `YYYY-MM-DD`, or `MM-DD` for each year. */
  ranges: { first: string; last: string }[];
  /** Whose public holidays count, such as `DE-BY`. */
  regions: string[];
}

const LONGEST_TEXT = 1024;
const LEAP_YEAR = 2000;
const EXAMPLE =
  'Write 2030-12-24, 2030-12-24..2031-01-02, 12-25 for each year, or DE or DE-BY for public holidays, and several with commas.';

function parseDate(text: string): string | undefined {
  const [, year, month, day] =
    /^(?:(\d{4})[-/])?(\d\d?)[-/](\d\d?)$/.exec(text) ?? [];
  // Without a year, 5/6 is a day in May to some and in June to others.
  if (!day || (!year && text.includes('/'))) return undefined;
  const date = DateTime.utc(
    Number(year ?? LEAP_YEAR),
    Number(month),
    Number(day),
  );
  return date.toISODate()?.slice(year ? 0 : 'YYYY-'.length);
}

export function parseDaysOff(typed: string): Parsed<DaysOff> {
  if (typed.length > LONGEST_TEXT)
    return unreadable(`It may have at most ${LONGEST_TEXT} characters.`);
  const ranges = [];
  const regions = [];
  for (const entry of typed
    .replace(/\s*(\.\.\.?|[–—]|(?<=\d\s+)to(?=\s+\d))\s*/gi, '..')
    .split(/[\s,;[\]"']+/)
    .filter(Boolean)) {
    if (/^[a-z]{2}([-_][a-z\d]{1,3})?$/i.test(entry)) {
      const region = parseRegion(entry);
      if (!region.ok) return region;
      regions.push(region.value);
      continue;
    }
    const ends = entry.split('..').map(parseDate);
    const [first, last] = [ends[0], ends.at(-1)];
    if (!first || last?.length !== first.length || ends.length > 2)
      return unreadable(
        `${quote(entry)} is not a date or a range of dates. ${EXAMPLE}`,
      );
    if (last < first && first.length > 'MM-DD'.length)
      return unreadable(`${quote(entry)} ends before it starts.`);
    ranges.push({ first, last });
  }
  return parsed({ text: typed, ranges, regions });
}

export const holidayAmong = ({ regions }: DaysOff, date: string) =>
  regions.map(region => holidayOn(region, date)).find(Boolean);

/** `date` is `YYYY-MM-DD`. A yearly range may run over the new year. */
export const isDayOff = (daysOff: DaysOff | undefined, date: string) =>
  daysOff !== undefined &&
  (daysOff.ranges.some(({ first, last }) => {
    const day = date.slice(-first.length);
    return first <= last
      ? first <= day && day <= last
      : first <= day || day <= last;
  }) ||
    holidayAmong(daysOff, date) !== undefined);
