import { DAY, SavingsReport } from '@napwake/core';
import { wallClock } from '../../text/times';

export const PERIODS = [
  '30d',
  '7d',
  'today',
  'this-month',
  'last-month',
  '12m',
  'custom',
] as const;
export type PeriodName = (typeof PERIODS)[number];

const dayOf = (date: Date) => wallClock(date.getTime() || 0).slice(0, 10);

/** A year that is still being typed reads as 0002, 0020 or 0202. */
export const isDay = (text = '') =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && dayOf(new Date(`${text}T12:00`)) === text;

/** Its first and its last day, by the reader's calendar. */
export function daysIn(
  period: PeriodName,
  now: number,
): { from: string; to: string } {
  const today = new Date(now);
  const [year, month, date] = [
    today.getFullYear(),
    today.getMonth(),
    today.getDate(),
  ];
  const first = {
    today,
    '7d': new Date(year, month, date - 6),
    '30d': new Date(year, month, date - 29),
    custom: new Date(year, month, date - 29),
    'this-month': new Date(year, month, 1),
    'last-month': new Date(year, month - 1, 1),
    '12m': new Date(year, month - 11, 1),
  }[period];
  return {
    from: dayOf(first),
    to: dayOf(period === 'last-month' ? new Date(year, month, 0) : today),
  };
}

/** The reader's days in a report's range. It goes back no further than anything is kept. */
export function everyDay({ from, to }: SavingsReport): string[] {
  const days = [];
  const end = Date.parse(to);
  const day = new Date(Math.max(Date.parse(from), end - 366 * DAY));
  for (
    day.setHours(0, 0, 0, 0);
    day.getTime() < end;
    day.setDate(day.getDate() + 1)
  )
    days.push(dayOf(day));
  return days;
}

export const dayName = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(undefined, {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });

export const monthName = (month: string) =>
  new Date(`${month}-15T12:00`).toLocaleDateString(undefined, {
    month: 'short',
    year: 'numeric',
  });
