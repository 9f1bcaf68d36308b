import Holidays from 'date-holidays';
import { LRUCache } from 'lru-cache';
import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';
import { DAY } from '../time/duration';
import { dateOf } from '../time/time';

/** `DE` or `DE-BY`, in capitals. */
export function parseRegion(typed: string): Parsed<string> {
  const places = new Holidays();
  const [country = '', state] = typed.toUpperCase().split(/[-_]/);
  if (!(country in places.getCountries()))
    return unreadable(
      `No public holidays are known for ${quote(typed)}. Use a country's ISO code, such as DE or GB.`,
    );
  const states = Object.keys(places.getStates(country) ?? {});
  if (state === undefined || states.includes(state))
    return parsed([country, state].filter(Boolean).join('-'));
  return unreadable(
    `${country} has no region ${quote(state)}. It has: ${states.join(', ') || 'none'}.`,
  );
}

function namesByDate(region: string, year: number): Map<string, string> {
  const [country = '', state] = region.split('-');
  const calendar = state ? new Holidays(country, state) : new Holidays(country);
  // One that lasts several days may begin in the year before.
  const all = [year - 1, year].flatMap(one => calendar.getHolidays(one, 'en'));
  return new Map(
    all
      // One that begins at noon or in the evening leaves a morning of work.
      .filter(({ type, date }) => type === 'public' && date.includes(' 00:00'))
      .flatMap(({ date, start, end, name }) =>
        Array.from(
          { length: Math.round((Number(end) - Number(start)) / DAY) },
          (_, day): [string, string] => [
            dateOf(Date.parse(date.slice(0, 10)) + day * DAY),
            name,
          ],
        ),
      ),
  );
}

const known = new LRUCache<string, Map<string, string>, [string, number]>({
  max: 200,
  memoMethod: (_key, _stale, { context }) => namesByDate(...context),
});

/** The name of the public holiday on `date`, which is `YYYY-MM-DD`. */
export function holidayOn(region: string, date: string): string | undefined {
  const year = Number(date.slice(0, 4));
  return known.memo(`${region} ${year}`, { context: [region, year] }).get(date);
}
