import { createHash } from 'node:crypto';

/** The database holds these as keys, so the way they are made must never change. */
export const hashOfText = (text: string) =>
  createHash('sha256').update(text).digest('hex');

export const hashOf = (value: unknown) => hashOfText(JSON.stringify(value));
