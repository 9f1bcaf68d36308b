import {
  dig,
  kindOf,
  parseYaml,
  pointerOf,
  pointerTo,
  Workload,
} from '../../model';
import { exactly, matchesWhole, selectsMarks } from '../../repository';
import { IgnoreRule, Patch, PatchTarget, readHelmRelease } from './objects';

function isTarget(
  target: PatchTarget | undefined,
  workload: Workload,
): boolean {
  if (!target) return true;
  const { group, version } = kindOf(workload);
  return (
    matchesWhole(target.group, group) &&
    matchesWhole(target.version, version) &&
    matchesWhole(target.kind, workload.kind) &&
    matchesWhole(target.name, workload.name) &&
    matchesWhole(target.namespace, workload.namespace) &&
    selectsMarks(target.labelSelector, workload.labels) &&
    selectsMarks(target.annotationSelector, workload.annotations)
  );
}

/** Flux keeps an ignored value by replacing it in the manifest, and fails where that lacks it. So a rule names the whole of an atomic map. */
export const ignoredPointerOf = ({ way }: Workload) =>
  pointerTo(way.atomicAt ?? way.path);

export const replicasIgnoreRule = (
  workload: Workload,
  namespace?: string,
): IgnoreRule => ({
  paths: [ignoredPointerOf(workload)],
  target: {
    kind: workload.kind,
    name: exactly(workload.name),
    ...(namespace && { namespace }),
  },
});

export const ignoresReplicas = (rules: IgnoreRule[], workload: Workload) =>
  rules.some(
    rule =>
      rule.paths.some(path =>
        `${ignoredPointerOf(workload)}/`.startsWith(`${path}/`),
      ) && isTarget(rule.target, workload),
  );

function effectOnReplicas(
  { patch, target }: Patch,
  workload: Workload,
): 'removes' | 'sets' | undefined {
  if (
    !patch.includes(workload.way.field.replace(/.*\//, '')) ||
    !isTarget(target, workload)
  )
    return undefined;
  const documents = parseYaml(patch);
  const [content] = documents.ok ? documents.value : [];
  if (Array.isArray(content)) {
    const last = content.findLast(
      operation =>
        dig(operation, 'path') === pointerOf(workload) &&
        dig(operation, 'op') !== 'test',
    );
    if (!target || !last) return undefined;
    return dig(last, 'op') === 'remove' ? 'removes' : 'sets';
  }
  const namesIt =
    dig(content, 'kind') === workload.kind &&
    dig(content, 'metadata', 'name') === workload.name;
  const replicas = dig(content, ...workload.way.path);
  if (replicas === undefined || (!target && !namesIt)) return undefined;
  return replicas === null ? 'removes' : 'sets';
}

/** Patches run in order, so the last one that touches the field decides. */
const lastEffectOf = (patches: Patch[], workload: Workload) =>
  patches.map(patch => effectOnReplicas(patch, workload)).findLast(Boolean);

export const patchesRemoveReplicas = (patches: Patch[], workload: Workload) =>
  lastEffectOf(patches, workload) === 'removes';

export const patchesSetReplicas = (patches: Patch[], workload: Workload) =>
  lastEffectOf(patches, workload) === 'sets';

export const postRenderersRemoveReplicas = (
  { postRenderers }: ReturnType<typeof readHelmRelease>,
  workload: Workload,
) =>
  patchesRemoveReplicas(
    postRenderers.flatMap(({ kustomize }) => kustomize?.patches ?? []),
    workload,
  );

/** Flux reads its switches from labels and annotations alike, in any letter case. */
export const hasSwitch = (
  { labels, annotations }: Workload,
  key: string,
  value: string,
) =>
  [labels[key], annotations[key]].some(
    given => given?.toLowerCase() === value.toLowerCase(),
  );

/** kustomize runs patches before it adds a prefix or a suffix. */
export function beforeRenaming(
  workload: Workload,
  owner: { namePrefix?: string; nameSuffix?: string } = {},
): Workload {
  const { namePrefix = '', nameSuffix = '' } = owner;
  const { name } = workload;
  return name.startsWith(namePrefix) && name.endsWith(nameSuffix)
    ? {
        ...workload,
        name: name.slice(namePrefix.length, name.length - nameSuffix.length),
      }
    : workload;
}
