import {
  Allowance,
  DAY,
  Fact,
  HOUR,
  isoTime,
  MINUTE,
  SECOND,
  withoutLinks,
} from '@napwake/core';

export const readersZone = () =>
  new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** In the reader's own time zone, with the weekday and the date only when it is not today. */
export function timeHere(milliseconds: number): string {
  const [time, today] = [new Date(milliseconds), new Date()];
  return time.toLocaleString(undefined, {
    ...(time.toDateString() !== today.toDateString() && {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
    }),
    ...(Math.abs(milliseconds - today.getTime()) > 180 * DAY && {
      year: 'numeric',
    }),
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
}

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** `5 minutes ago`, or `in 2 hours`. */
export function fromNow(milliseconds: number, now: number): string {
  const ahead = milliseconds - now;
  const [unit, length] = UNITS.find(
    ([, size]) => Math.abs(ahead) >= 1.5 * size,
  ) ?? ['second', SECOND];
  return new Intl.RelativeTimeFormat(undefined, {
    numeric: unit === 'second' ? 'auto' : 'always',
  }).format(Math.round(ahead / length), unit);
}

/** `40 minutes`, or `16.5 hours`. */
export function lengthInWords(milliseconds: number): string {
  const [unit, length] = UNITS.slice(1).find(
    ([, size]) => milliseconds >= size,
  ) ?? ['second', SECOND];
  return (milliseconds / length).toLocaleString(undefined, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumFractionDigits: unit === 'hour' ? 1 : 0,
  });
}

/** The backend's sentence, said anew from its fact with the reader's times. */
export const sayHere = (message: string, fact: Fact | undefined) =>
  withoutLinks({ message, fact }, Date.now(), timeHere);

export const denialIn = (allowance: Allowance) =>
  allowance.allowed ? undefined : sayHere(allowance.reason, allowance.fact);

/** `2030-01-31T17:00` on the reader's clock, as date fields take it. */
export const wallClock = (milliseconds: number) =>
  isoTime(
    milliseconds - new Date(milliseconds).getTimezoneOffset() * MINUTE,
  ).slice(0, 16);
