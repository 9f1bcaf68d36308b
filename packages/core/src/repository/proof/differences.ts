import { dig, isSameJson, pointerTo } from '../../model';
import { keyOfRef, ObjectRef, Placed, refTo } from '../rendering/delivery';

/** One field that differs. An object that is new or gone has the empty pointer. */
export interface Difference {
  of: ObjectRef;
  pointer: string;
  before: unknown;
  after: unknown;
}

const isMap = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function* fieldsThatDiffer(
  before: unknown,
  after: unknown,
  path: string[],
): Generator<Omit<Difference, 'of'>> {
  if (isSameJson(before ?? undefined, after ?? undefined)) return;
  const isInside =
    path.length > 0
      ? [before, after].every(side => isMap(side ?? {}))
      : before && after;
  if (!isInside)
    yield { pointer: pointerTo(path), before, after: after ?? undefined };
  else
    for (const key of Object.keys({
      ...(before as object),
      ...(after as object),
    }))
      yield* fieldsThatDiffer(dig(before, key), dig(after, key), [
        ...path,
        key,
      ]);
}

export function differencesBetween(
  before: Placed[],
  after: Placed[],
  namespace: string | undefined,
): Difference[] {
  const byKey = (objects: Placed[]) =>
    Map.groupBy(objects, ({ value }) => keyOfRef(refTo(value, namespace)));
  const [old, current] = [byKey(before), byKey(after)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap(key => {
    const sides = [old.get(key) ?? [], current.get(key) ?? []] as const;
    return Array.from(
      { length: Math.max(sides[0].length, sides[1].length) },
      (_, at) => sides.map(side => side[at]?.value),
    ).flatMap(([was, is]) =>
      Array.from(fieldsThatDiffer(was, is, []), field => ({
        of: refTo(was ?? is, namespace),
        ...field,
      })),
    );
  });
}

/** Never with the value, which may be a secret's. */
export function describeDifference({
  of,
  pointer,
  before,
  after,
}: Difference): string {
  const object = `${of.kind} ${of.name}`;
  if (pointer === '') return `${object} is ${before ? 'gone' : 'new'}`;
  return `${pointer} of ${object} ${after === undefined ? 'is no longer set' : 'changes'}`;
}
