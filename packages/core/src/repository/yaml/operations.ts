import { dig, listAt, StringMap, stringMap } from '../../model';

export type Path = (string | number)[];

/** `set` and `append` create what is missing on the way. */
export type Operation =
  | { op: 'set' | 'append'; path: Path; value: unknown }
  | { op: 'remove'; path: Path };

export const valueAt = (value: unknown, path: Path) =>
  dig(value, ...path.map(String));

export function textAt(value: unknown, ...path: Path): string | undefined {
  const text = valueAt(value, path);
  return typeof text === 'string' || typeof text === 'number'
    ? String(text)
    : undefined;
}

export const stringsAt = (value: unknown, ...path: Path): StringMap =>
  stringMap.safeParse(valueAt(value, path)).data ?? {};

/** Nothing, if it is so already. */
export const ensure = (
  object: unknown,
  path: Path,
  value: string | boolean,
): Operation[] =>
  valueAt(object, path) === value ? [] : [{ op: 'set', path, value }];

/** A changed copy. */
export function applyOperation(value: unknown, operation: Operation): unknown {
  const [key, ...path] = operation.path;
  if (key === undefined) {
    if (operation.op === 'remove') return undefined;
    return operation.op === 'set'
      ? operation.value
      : [...listAt(value), operation.value];
  }
  const inner = applyOperation(valueAt(value, [key]), { ...operation, path });
  if (Array.isArray(value))
    return inner === undefined
      ? value.toSpliced(Number(key), 1)
      : value.with(Number(key), inner);
  return { ...(value as object), [key]: inner };
}
