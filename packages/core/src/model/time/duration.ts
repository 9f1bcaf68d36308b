import { parsed, Parsed, unreadable } from '../parsing/parsed';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
const LONGEST = 365 * DAY;

const UNITS: [RegExp, number][] = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, WEEK],
];

const ACCEPTED = 'Use a duration such as "90m", "1h30m" or "2 hours".';

/**
 * Milliseconds. General-purpose parsers guess at a bare number and skip
 * words that they do not know, and a guess here would pause too early.
 */
export function parseDuration(text: string): Parsed<number> {
  const input = text.trim().toLowerCase();
  if (input === '' || input.length > 64) return unreadable(ACCEPTED);
  if (/^\d+(\.\d+)?$/.test(input)) {
    return unreadable(
      `A bare number is ambiguous: write "${input}m" for minutes or "${input}h" for hours.`,
    );
  }

  const part = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)(?:,?\s+and\s+|,?\s*)/y;
  let total = 0;
  while (part.lastIndex < input.length) {
    const [, amount, unit] = part.exec(input) ?? [];
    const size = UNITS.find(([names]) => names.test(unit ?? ''))?.[1];
    if (size === undefined) return unreadable(ACCEPTED);
    total += Number(amount) * size;
  }
  if (total < 1) return unreadable('It must be longer than zero.');
  if (total > LONGEST) return unreadable('It must be at most 365 days.');
  return parsed(Math.round(total));
}

/** Such as `1h30m`, to the second. */
export function formatDuration(milliseconds: number): string {
  let rest = Math.round(milliseconds / SECOND) * SECOND;
  let text = '';
  for (const [unit, size] of [
    ['d', DAY],
    ['h', HOUR],
    ['m', MINUTE],
    ['s', SECOND],
  ] as const) {
    if (rest >= size) text += `${Math.floor(rest / size)}${unit}`;
    rest %= size;
  }
  return text || '0s';
}
