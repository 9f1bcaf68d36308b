import { createHash } from 'node:crypto';

export const LONGEST_NAME = 253;

/** A valid name that starts with as much of `stem` as fits, and is the same for the same `identity`. */
export function hashedName(stem: string, identity: string): string {
  const hash = createHash('sha256').update(identity).digest('hex').slice(0, 12);
  return `${stem.slice(0, LONGEST_NAME - hash.length - 1).replace(/[.-]+$/, '')}-${hash}`;
}
