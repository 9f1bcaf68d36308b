import { LRUCache } from 'lru-cache';

const known = new LRUCache<string, object>({
  max: 2000,
  maxSize: 1 << 20,
  sizeCalculation: (_value, text) => text.length,
  memoMethod: text => JSON.parse(text),
});

/**
 * A compact copy of JSON that is kept for long. Thousands of objects have the same labels or field owners,
 * so equal values get the same copy, which must not be changed.
 */
export const shared = <T extends object>(value: T) =>
  known.memo(JSON.stringify(value)) as T;
