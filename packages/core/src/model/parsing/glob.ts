import { LRUCache } from 'lru-cache';
import picomatch from 'picomatch/posix';

const LONGEST_PATTERN = 256;
const MOST_STARS = 6;
const compiled = new LRUCache<string, (text: string) => boolean>({
  max: 1000,
  memoMethod: pattern =>
    picomatch(pattern, {
      bash: true,
      dot: true,
      nonegate: true,
      noextglob: true,
    }),
});

/** Shell-style matching in which `*` crosses any character, the empty text included. */
export function matchesGlob(pattern: string, text: string): boolean {
  if (pattern === '*' || pattern === text) return true;
  // Patterns also come from other teams' objects, and many stars backtrack.
  if (
    !/[*?[{]/.test(pattern) ||
    pattern.length > LONGEST_PATTERN ||
    pattern.split('*').length > MOST_STARS + 1
  ) {
    return false;
  }
  return compiled.memo(pattern)(text);
}
