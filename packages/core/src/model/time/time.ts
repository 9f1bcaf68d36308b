import { DAY, HOUR } from './duration';

const EARLIEST = Date.parse('0001-01-01T00:00:00.000Z');
const LATEST = Date.parse('9999-12-31T23:59:59.999Z');

/** Always RFC 3339, whose years have four digits. The API server refuses any other. */
export const isoTime = (time: number) =>
  new Date(Math.min(Math.max(time, EARLIEST), LATEST)).toISOString();

/** `14:20 UTC`, with the date too when it is far from `reference`. */
export function clockTime(time: number, reference: number): string {
  const iso = isoTime(time);
  const clock = `${iso.slice(11, 16)} UTC`;
  return Math.abs(time - reference) < 12 * HOUR
    ? clock
    : `${iso.slice(0, 10)} ${clock}`;
}

/** `YYYY-MM-DD`, in UTC. */
export const dateOf = (time: number) => isoTime(time).slice(0, 10);

export const startOfDay = (time: number) => Math.floor(time / DAY) * DAY;
