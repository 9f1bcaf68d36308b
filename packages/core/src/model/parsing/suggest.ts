import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` is most likely a slip of, if any is close. */
export function closest<T extends string>(
  typed: string,
  candidates: readonly T[],
): T | undefined {
  const allowed = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  return candidates
    .map(candidate => ({
      candidate,
      edits: distance(typed.toLowerCase(), candidate.toLowerCase()),
    }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}
