import { isSameJson, listAt } from '../../model';
import { isUnder, resolvePath } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { Repository } from '../files/repository';
import { kustomizationIn } from '../kustomize/kustomization';
import { isTarget, patchFor } from '../kustomize/patches';
import { exactly } from '../kustomize/targets';
import { Document } from '../yaml/documents';
import { Operation, textAt, valueAt } from '../yaml/operations';
import { blockLines, styleOf } from '../yaml/style';
import { Environments } from './environments';
import { describeSought, Found, locate, SoughtObject } from './locate';

/** What is still to be done to an object. Nothing, once it is as it should be. */
export type Wish = (object: unknown) => Operation[];

/** Its own file is the place only if it belongs to this environment alone, and nothing on the way changes those fields. */
function ownDocument(
  { entry, object }: Found,
  operations: Operation[],
  environments: Environments,
): Document | undefined {
  const { document, value, within = [] } = object;
  const isUntouched = ({ path }: Operation) => {
    const index = path.findIndex(part => typeof part === 'number');
    const whole = index < 0 ? path : path.slice(0, index);
    return isSameJson(
      valueAt(document?.value, [...within, ...whole]),
      valueAt(value, whole),
    );
  };
  return document &&
    isUnder(document.path, entry ?? '') &&
    !environments.isShared(document.path, entry) &&
    operations.every(isUntouched)
    ? document
    : undefined;
}

/** These run after the patches, and can do anything. */
function refuseLaterSteps(
  repository: Repository,
  kustomization: Document,
  entry: string,
  operations: Operation[],
): void {
  const steps = ['replacements', 'transformers'].flatMap(field =>
    listAt(kustomization.value, field),
  );
  const text = steps
    .map(
      step =>
        repository.textOf(
          resolvePath(entry, textAt(step) ?? textAt(step, 'path') ?? '') ?? '',
        ) ?? JSON.stringify(step),
    )
    .join()
    .toLowerCase();
  const field = operations
    .map(({ path }) => String(path.findLast(part => typeof part === 'string')))
    .find(name => text.includes(name.toLowerCase().replace(/s$/, '')));
  if (field)
    throw new Refusal('ambiguous', fact('transformer-wins', { field }), [
      kustomization,
    ]);
}

function withPatch(
  repository: Repository,
  kustomization: Document,
  { object, siblings }: Found,
  operations: Operation[],
): Repository {
  const { value, names } = object.atPatches;
  const name = names.at(-1) ?? '';
  const byName = { kind: textAt(value, 'kind'), name: exactly(name) };
  const target = [
    byName,
    { ...byName, namespace: textAt(value, 'metadata', 'namespace') },
  ].find(
    candidate =>
      siblings.filter(({ atPatches }) => isTarget(candidate, atPatches))
        .length === 1,
  );
  if (!target)
    throw new Refusal('ambiguous', fact('patch-reaches-namesake', { name }), [
      kustomization,
    ]);
  const patch = `${blockLines(patchFor(value, name, operations), styleOf(kustomization.text)).join('\n')}\n`;
  return repository.withOperations(kustomization, [
    { op: 'append', path: ['patches'], value: { target, patch } },
  ]);
}

/** Changes an object in the one environment that is meant: in its own file, or else by a patch in that environment's overlay. With `prefersPatch`, an overlay comes first. */
export function editDeployed(
  repository: Repository,
  sought: SoughtObject,
  wish: Wish,
  { prefersPatch = false } = {},
): Repository {
  const environments = new Environments(repository);
  const found = locate(repository, sought, environments);
  const operations = wish(found.object.value);
  if (operations.length === 0) return repository;

  const { entry } = found;
  const kustomization =
    entry === undefined ? undefined : kustomizationIn(repository, entry);
  const isGranted = (changed: Repository) =>
    wish(locate(changed, sought, environments).object.value).length === 0;
  if (kustomization && entry !== undefined)
    refuseLaterSteps(repository, kustomization, entry, operations);
  const document =
    prefersPatch && kustomization
      ? undefined
      : ownDocument(found, operations, environments);
  const inPlace =
    document &&
    repository.withOperations(
      document,
      operations.map(one => ({
        ...one,
        path: [...(found.object.within ?? []), ...one.path],
      })),
    );
  if (inPlace && isGranted(inPlace)) return inPlace;

  environments.refuseIfShared(
    kustomization && entry !== undefined
      ? entry
      : (found.object.document?.path ?? ''),
    entry,
  );
  const patched =
    kustomization && withPatch(repository, kustomization, found, operations);
  if (patched && isGranted(patched)) return patched;
  throw new Refusal(
    'ambiguous',
    fact('edit-undone', { what: describeSought(sought) }),
    [kustomization ?? found],
  );
}
