import {
  clip,
  DAY,
  dig,
  isoTime,
  LONGEST_VISITOR_TEXT,
  Parsed,
  parsed,
  parseDuration,
  parseInstant,
  parseJson,
  unreadable,
  Visitor,
} from '../../model';

const LONGEST_WAKE = 30 * DAY;

export interface Request {
  value: string;
  at?: number;
  by?: string;
  /** How long a wake or a pause is to last, as typed. */
  for?: string;
  /** When a pause is to end, as typed. */
  until?: string;
  /** Whoever asks for a pause has confirmed what it destroys. */
  force?: boolean;
  /** From the doorman: the Service that was called, by whom, and whether it restored the count itself. */
  service?: string;
  visitor?: Visitor;
  restored?: boolean;
}

/** Any new value is a request. This form also says who asked, and when. */
export function encodeRequest(
  request: Omit<Request, 'value'> & { at: number; by: string },
): string {
  return JSON.stringify({
    at: isoTime(request.at),
    by: clip(request.by, 256),
    for: request.for,
    until: request.until,
    force: request.force || undefined,
    service: request.service,
    visitor: request.visitor,
    restored: request.restored,
  });
}

export function decodeRequest(value: string): Request {
  const fields = parseJson(value);
  const text = (key: string) => {
    const field = dig(fields, key);
    return typeof field === 'string' ? field.toWellFormed() : undefined;
  };
  const ofVisitor = (key: keyof Visitor) => {
    const field = dig(fields, 'visitor', key);
    return typeof field === 'string'
      ? field.slice(0, LONGEST_VISITOR_TEXT).toWellFormed()
      : undefined;
  };
  const address = ofVisitor('address');
  return {
    value,
    at: Date.parse(text('at') ?? '') || undefined,
    by: text('by'),
    for: text('for'),
    until: text('until'),
    force: dig(fields, 'force') === true,
    service: text('service'),
    visitor: address
      ? {
          address,
          forwardedFor: ofVisitor('forwardedFor'),
          agent: ofVisitor('agent'),
          path: ofVisitor('path'),
        }
      : undefined,
    restored: dig(fields, 'restored') === true,
  };
}

export function parseWakeDuration(text: string): Parsed<number> {
  const duration = parseDuration(text);
  if (!duration.ok) return duration;
  return duration.value > LONGEST_WAKE
    ? unreadable('It must be at most 30 days.')
    : parsed(duration.value);
}

const LONGEST_PAUSE = 365 * DAY;

/** When a pause that is asked for at `now` ends, if it does. */
export function parseEndOfPause(
  request: Pick<Request, 'for' | 'until'>,
  now: number,
): Parsed<number | undefined> {
  if (request.for !== undefined && request.until !== undefined)
    return unreadable('Give until or for, but not both.');
  if (request.for !== undefined) {
    const duration = parseDuration(request.for);
    return duration.ok ? parsed(now + duration.value) : duration;
  }
  if (request.until === undefined) return parsed(undefined);
  const end = parseInstant(request.until);
  if (end.ok && end.value <= now) return unreadable('That time has passed.');
  return end.ok && end.value > now + LONGEST_PAUSE
    ? unreadable('It must be within 365 days.')
    : end;
}
