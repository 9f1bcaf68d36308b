import { Zone } from 'luxon';
import { ANNOTATION_PREFIX } from '../objects/names';
import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';
import { DaysOff } from './daysOff';
import { parseZone } from './zones';

/** A span of wall-clock time on some days of the week. One that ends on the next day belongs to the day on which it starts. */
export interface WeeklySpan {
  /** Monday is 1, and Sunday 7. */
  days: number[];
  /** Minutes after midnight. `end` is beyond 1,440 for a night. */
  start: number;
  end: number;
  zone: Zone;
}

export interface Hours {
  text: string;
  spans: WeeklySpan[];
  daysOff?: DaysOff;
}

const LONGEST_TEXT = 1024;
export const MINUTES_IN_DAY = 24 * 60;
const EXAMPLE =
  'Write days, times and a time zone, as in "Mon-Fri 08:00-19:00 Europe/Berlin".';
const DAY_NAMES = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];
const DAY_GROUPS = new Map([
  ['daily', 'mon-sun'],
  ['weekday', 'mon-fri'],
  ['weekend', 'sat-sun'],
]);

/** 2030-12-24, 24.12.2030, 12/24, 12-24 with no times, or Dec 24. */
const DATE =
  /\d{4}[-/]\d\d?[-/]\d|\d\d?\.\d\d?\.(?!\d\d?[-:])|\d\/\d\d?\b|^[\d\s,.-]*\d\d-\d\d$|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d/i;

const TIME = String.raw`\d{1,2}(?:[:.]\d\d(?: ?[ap]m\b)?| ?[ap]m\b)`;
/** Days, a range of times, and a zone that runs to the next separator. */
const SPAN = new RegExp(
  String.raw`([a-z ,&-]*?):? ?(${TIME})-(${TIME}) ?([^,;]*)(?:[,;] ?|$)`,
  'iy',
);

function parseDay(word: string): number | undefined {
  const stem = word.length > 2 ? word.replace(/s$/, '') : word;
  const index =
    stem.length > 1 ? DAY_NAMES.findIndex(name => name.startsWith(stem)) : -1;
  return index < 0 ? undefined : index + 1;
}

function parseDays(text: string): Parsed<number[]> {
  const days = new Set<number>();
  for (const word of text
    .toLowerCase()
    .split(/[ ,&]+/)
    .filter(part => part && part !== 'and')) {
    const ends = (DAY_GROUPS.get(word.replace(/s$/, '')) ?? word)
      .split('-')
      .map(parseDay);
    const [first, last = first] = ends;
    if (
      first === undefined ||
      last === undefined ||
      ends.length > 2 ||
      ends.includes(undefined)
    )
      return unreadable(
        `${quote(word)} is not a day or a range of days. ${EXAMPLE}`,
      );
    // A range such as Sun-Thu wraps over the end of the week.
    for (let step = 0; step <= (last - first + 7) % 7; step++)
      days.add(((first - 1 + step) % 7) + 1);
  }
  return parsed([...days]);
}

function parseMinutes(text: string): number | undefined {
  const [, hours = '', minutes = '0', half] =
    /^(\d+)(?:[:.](\d+))? ?([ap]m)?$/.exec(text.toLowerCase()) ?? [];
  if (
    Number(minutes) > 59 ||
    (half && (Number(hours) < 1 || Number(hours) > 12))
  )
    return undefined;
  const total =
    (half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)) *
      60 +
    Number(minutes);
  return total <= MINUTES_IN_DAY ? total : undefined;
}

function parseTimes(
  from: string,
  to: string,
): Parsed<{ start: number; end: number }> {
  const [start, end] = [parseMinutes(from), parseMinutes(to)];
  if (start === undefined || end === undefined || start === MINUTES_IN_DAY)
    return unreadable(`${from}-${to} is not a span between 00:00 and 24:00.`);
  if (start === end)
    return unreadable(
      `${from}-${to} is either empty or a whole day. For a whole day write 00:00-24:00, and for none leave the span out.`,
    );
  return parsed({ start, end: end > start ? end : end + MINUTES_IN_DAY });
}

/** A span without days has those of the span before it, and one without a zone has that of the span after it. */
export function parseHours(typed: string): Parsed<Hours> {
  if (typed.length > LONGEST_TEXT)
    return unreadable(`It may have at most ${LONGEST_TEXT} characters.`);
  const hours = parseSpans(typed);
  return !hours.ok && DATE.test(typed.trim())
    ? unreadable(
        `It repeats each week, and takes no dates. Holidays go into ${ANNOTATION_PREFIX}days-off, as in "2030-12-24..2031-01-02".`,
      )
    : hours;
}

function parseSpans(typed: string): Parsed<Hours> {
  const text = typed
    .trim()
    .replace(/,?\s*\n\s*/g, ', ')
    .replace(/\s+/g, ' ')
    .replace(/ ?[-‐‑–—] ?| to /gi, '-');
  const spans: WeeklySpan[] = [];
  let withoutZone: Omit<WeeklySpan, 'zone'>[] = [];
  let days = [1, 2, 3, 4, 5, 6, 7];
  for (let at = 0; at < text.length; at = SPAN.lastIndex) {
    SPAN.lastIndex = at;
    const [, dayText = '', from, to, zoneText = ''] = SPAN.exec(text) ?? [];
    if (from === undefined || to === undefined)
      return unreadable(`${quote(text.slice(at))} cannot be read. ${EXAMPLE}`);
    const [named, times] = [parseDays(dayText), parseTimes(from, to)];
    if (!named.ok) return named;
    if (!times.ok) return times;
    if (named.value.length > 0) days = named.value;
    withoutZone.push({ days, ...times.value });
    if (!zoneText.trim()) continue;

    const zone = parseZone(zoneText.trim().replace(/^\((.*)\)$/, '$1'));
    if (!zone.ok) return zone;
    spans.push(...withoutZone.map(span => ({ ...span, zone: zone.value })));
    withoutZone = [];
  }
  return spans.length === 0 || withoutZone.length > 0
    ? unreadable(`It needs a time zone. ${EXAMPLE}`)
    : parsed({ text, spans });
}
