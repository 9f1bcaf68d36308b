import { z } from 'zod';
import { clip } from '../printing/clip';

/** What came of reading something that a person typed. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; problem: string };

export const parsed = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const unreadable = (problem: string): Parsed<never> => ({
  ok: false,
  problem,
});

const QUOTE_LIMIT = 120;

/** Somebody's text inside one of our messages: quoted, on one line, and bounded. */
export function quote(text: string): string {
  return JSON.stringify(
    text.length > QUOTE_LIMIT ? `${clip(text, QUOTE_LIMIT)}…` : text,
  );
}

/** For a schema's `transform`. */
export function orIssue<T>(result: Parsed<T>, context: z.RefinementCtx): T {
  if (result.ok) return result.value;
  context.addIssue({ code: 'custom', message: result.problem });
  return z.NEVER;
}
