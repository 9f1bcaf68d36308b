import { pathAt } from '../objects/pointer';
import { dig, listAt } from '../objects/schema';
import { FieldTest } from './definition';

/** The value that made the test pass, if it passed. `entries` take the place of each `*` in its pointer. */
export function passingValue(
  { pointer, condition, values }: FieldTest,
  object: unknown,
  entries: string[] = [],
): unknown {
  if (pointer === undefined) {
    const found = listAt(object, 'status', 'conditions').find(
      one => dig(one, 'type') === condition,
    );
    const said = [dig(found, 'status'), dig(found, 'reason')];
    return (values ?? ['True']).some(value => said.includes(value))
      ? condition
      : undefined;
  }
  const rest = [...entries];
  const path = pathAt(pointer).map(key =>
    key === '*' ? (rest.shift() ?? key) : key,
  );
  const found = dig(object, ...path) ?? undefined;
  return values ? values.find(value => value === found) : found;
}

export const passesAny = (
  tests: FieldTest[] | undefined,
  object: unknown,
  entries?: string[],
) =>
  (tests ?? []).some(test => passingValue(test, object, entries) !== undefined);

/** What a path leads to, once for each entry at each of its `*`. */
export function valuesAt(
  value: unknown,
  [key, ...rest]: string[],
  entries: string[] = [],
): { value: unknown; entries: string[] }[] {
  if (key === undefined) return [{ value, entries }];
  if (key !== '*') return valuesAt(dig(value, key), rest, entries);
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([entry, inner]) =>
        valuesAt(inner, rest, [...entries, entry]),
      )
    : [];
}
