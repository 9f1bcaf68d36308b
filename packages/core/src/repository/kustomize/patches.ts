import { dig, nested, pathAt, pointerTo } from '../../model';
import {
  applyOperation,
  Operation,
  stringsAt,
  textAt,
  valueAt,
} from '../yaml/operations';
import { matchesWhole, selectsMarks } from './targets';

/** An object on its way through kustomizations. */
export interface Patchable {
  value: unknown;
  /** Every name that it has had, since a patch may use any. */
  names: string[];
}

const isMap = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function isTarget(
  target: unknown,
  { value, names }: Patchable,
): boolean {
  const marks = (field: string) => stringsAt(value, 'metadata', field);
  const [version = '', group = ''] = (textAt(value, 'apiVersion') ?? '')
    .split('/')
    .reverse();
  return (
    matchesWhole(textAt(target, 'group'), group) &&
    matchesWhole(textAt(target, 'version'), version) &&
    matchesWhole(textAt(target, 'kind'), textAt(value, 'kind') ?? '') &&
    names.some(name => matchesWhole(textAt(target, 'name'), name)) &&
    matchesWhole(
      textAt(target, 'namespace'),
      textAt(value, 'metadata', 'namespace') ??
        textAt(target, 'namespace') ??
        '',
    ) &&
    selectsMarks(textAt(target, 'labelSelector'), marks('labels')) &&
    selectsMarks(textAt(target, 'annotationSelector'), marks('annotations'))
  );
}

/** Lists are replaced, as in a custom resource. Those that kustomize merges by key hold nothing that Napwake edits. */
export function merge(value: unknown, patch: unknown): unknown {
  if (!isMap(patch)) return patch ?? undefined;
  const merged = Object.entries(patch).map(([key, inner]) => [
    key,
    merge(dig(value, key), inner),
  ]);
  return { ...(isMap(value) ? value : {}), ...Object.fromEntries(merged) };
}

function applyJsonPatch(value: unknown, step: unknown): unknown {
  const path = pathAt(textAt(step, 'path') ?? '');
  const [op, parent] = [textAt(step, 'op'), valueAt(value, path.slice(0, -1))];
  const given = dig(step, 'value');
  if (op === 'add' && Array.isArray(parent)) {
    const index = path.at(-1) === '-' ? parent.length : Number(path.at(-1));
    return applyOperation(value, {
      op: 'set',
      path: path.slice(0, -1),
      value: parent.toSpliced(index, 0, given),
    });
  }
  const exists = valueAt(value, path) !== undefined;
  if (op === 'remove' && exists) return applyOperation(value, { op, path });
  return (op === 'add' || op === 'replace') && (exists || isMap(parent))
    ? applyOperation(value, { op: 'set', path, value: given })
    : value;
}

/** A JSON patch may rename an object. */
function jsonPatched<T extends Patchable>(object: T, steps: unknown[]): T {
  const value = steps.reduce(applyJsonPatch, object.value);
  const name = textAt(value, 'metadata', 'name') ?? '';
  const { names } = object;
  return {
    ...object,
    value,
    names: name === names.at(-1) ? names : [...names, name],
  };
}

/** One entry of a kustomization's patches: a JSON patch or a strategic merge, with or without a target. */
export function applyPatch<T extends Patchable>(
  objects: T[],
  patch: unknown,
  target: unknown,
): T[] {
  const { name, namespace, ...metadata } = (dig(patch, 'metadata') ??
    {}) as Record<string, unknown>;
  const aim = target ?? { kind: dig(patch, 'kind') ?? '-', name, namespace };
  return objects.flatMap(object => {
    if (!isTarget(aim, object)) return [object];
    if (Array.isArray(patch)) return [jsonPatched(object, patch)];
    if (!isMap(patch)) return [object];
    if (dig(patch, '$patch') === 'delete') return [];
    const {
      apiVersion: _version,
      kind: _kind,
      ...fields
    } = patch as Record<string, unknown>;
    return [{ ...object, value: merge(object.value, { ...fields, metadata }) }];
  });
}

function jsonPatchStep(value: unknown, operation: Operation) {
  const { path } = operation;
  if (operation.op === 'remove') return { op: 'remove', path: pointerTo(path) };
  const missing = path.findIndex(
    (_, index) =>
      (valueAt(value, path.slice(0, index + 1)) ?? undefined) === undefined,
  );
  if (missing < 0)
    return operation.op === 'append'
      ? { op: 'add', path: `${pointerTo(path)}/-`, value: operation.value }
      : { op: 'replace', path: pointerTo(path), value: operation.value };
  const leaf = operation.op === 'append' ? [operation.value] : operation.value;
  return {
    op: 'add',
    path: pointerTo(path.slice(0, missing + 1)),
    value: nested(path.slice(missing + 1), leaf),
  };
}

/** A strategic merge where that can say it, since it works whether or not the field is there. Lists need a JSON patch. */
export function patchFor(
  value: unknown,
  name: string,
  operations: Operation[],
): unknown {
  if (
    operations.some(
      ({ op, path }) =>
        op === 'append' || path.some(part => typeof part === 'number'),
    )
  )
    return operations.map((operation, index) =>
      jsonPatchStep(
        operations.slice(0, index).reduce(applyOperation, value),
        operation,
      ),
    );
  return operations.reduce<unknown>(
    (patch, operation) =>
      applyOperation(patch, {
        op: 'set',
        path: operation.path,
        value: 'value' in operation ? operation.value : null,
      }),
    {
      apiVersion: dig(value, 'apiVersion'),
      kind: dig(value, 'kind'),
      metadata: { name },
    },
  );
}
