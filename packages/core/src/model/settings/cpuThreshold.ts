import { Parsed, parsed, unreadable } from '../parsing/parsed';

/** Where `auto` has nothing better. */
export const FIXED_PERCENT = 10;

/** A percentage of the request, an amount, or what is learned. */
export type CpuThreshold = number | { cores: number } | 'auto';

export function parseCpuThreshold(typed: string): Parsed<CpuThreshold> {
  const text = typed.trim().toLowerCase();
  if (text === 'auto') return parsed('auto');
  const [, amount, unit = '%'] =
    /^(\d+(?:\.\d+)?) ?(%|m|cores?)?$/.exec(text) ?? [];
  if (amount && unit !== '%')
    return parsed({ cores: Number(amount) / (unit === 'm' ? 1000 : 1) });
  return Number(amount) <= 100
    ? parsed(Number(amount))
    : unreadable(
        'Use "auto", a percentage of the request from 0 to 100, or an amount such as "50m" or "2 cores".',
      );
}

export const percentIn = (threshold: CpuThreshold) =>
  typeof threshold === 'number' ? threshold : FIXED_PERCENT;

/** As in `8m` or `0.25m`. */
export const inMillicores = (cores: number) =>
  `${Number((cores * 1000).toPrecision(cores < 0.1 ? 2 : 4))}m`;
