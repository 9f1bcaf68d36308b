/** `undefined` for what is not JSON. */
export function parseJson(text: string | undefined): unknown {
  // Most annotations are absent, and an exception is slow.
  if (!text) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether two values are the same as JSON: the order of keys does not count, and neither does `undefined` or the key `ignored`. */
export function isSameJson(a: unknown, b: unknown, ignored?: string): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => isSameJson(item, b[index], ignored))
    );
  const first = a as Record<string, unknown>;
  const second = b as Record<string, unknown>;
  for (const key in first)
    if (key !== ignored && !isSameJson(first[key], second[key], ignored))
      return false;
  for (const key in second)
    if (key !== ignored && second[key] !== undefined && !(key in first))
      return false;
  return true;
}

export function nestsDeeperThan(limit: number, value: object): boolean {
  if (limit < 0) return true;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    if (
      typeof inner === 'object' &&
      inner !== null &&
      nestsDeeperThan(limit - 1, inner)
    )
      return true;
  }
  return false;
}
