import { ObjectLookup, ObjectSource, refIn, workloadKey } from '../../model';
import { changeOf, Subject, Sync, ToolSyncs, Touched } from '../../repository';
import { helmReleaseOf } from './helmRelease';
import { kustomizationOf } from './kustomization';
import {
  GIT_REPOSITORIES,
  HELM_RELEASES,
  Kustomization,
  KUSTOMIZATIONS,
} from './objects';

/** Tells its release from others, if it has one to make. A run at its interval is none. */
function releaseOf(owner: Kustomization, index: ObjectLookup) {
  const { generation, isSpecNew, applied, attempted, step, awaitsDependency } =
    owner.progress;
  if (owner.suspended) return undefined;
  const [source] =
    owner.sourceKind === GIT_REPOSITORIES.kind
      ? index.find(GIT_REPOSITORIES, owner.sourceRef ?? '', owner.cluster)
      : [];
  const running = /revision (\S+)/.exec(step ?? '')?.[1];
  const coming = source?.fetched === attempted ? undefined : source?.fetched;
  const revision = coming ?? (running === applied ? undefined : running);
  // Of another kind of source, Napwake cannot tell whether it has a new revision.
  const mayBeHeldUp = awaitsDependency && !source;
  return revision || (isSpecNew && !owner.failing) || mayBeHeldUp
    ? `${generation}/${awaitsDependency ? 'waiting/' : ''}${revision ?? attempted}`
    : undefined;
}

/** Those given, and all that `next` leads to from them. */
function closureOf(
  first: Kustomization[],
  next: (one: Kustomization) => Kustomization[],
): Kustomization[] {
  const all = new Set(first);
  for (const one of all) for (const other of next(one)) all.add(other);
  return [...all];
}

const checksHealth = (owner: Kustomization) =>
  owner.waitsForAll || owner.checked.length > 0;

function kustomizationSyncs(subject: Subject): Sync[] {
  const { index, cluster, workload } = subject;
  const owner = kustomizationOf(subject);
  const checking = [
    ...(owner?.waitsForAll ? [owner] : []),
    ...index.find(KUSTOMIZATIONS, `checks:${workloadKey(workload)}`, cluster),
  ];
  const isBlocked = checking.some(one => one.ready !== 'True');
  return closureOf(owner ? [owner, ...checking] : checking, one =>
    index.find(
      KUSTOMIZATIONS,
      `needs:${one.namespace}/${one.name}`,
      one.cluster,
    ),
  ).flatMap((one): Sync[] => {
    const id = releaseOf(one, index);
    if (!id) return [];
    const sync = { by: { kind: KUSTOMIZATIONS.kind, name: one.name }, id };
    if (checking.includes(one)) return [{ ...sync, need: 'changes-it' }];
    if (checksHealth(one) || isBlocked)
      return [{ ...sync, need: 'may-need-it' }];
    return one === owner ? [{ ...sync, need: 'none' }] : [];
  });
}

/** helm-controller names each action before it runs it. Correcting drift is none of these. */
const actionIn = (step = '') =>
  /^Running '(install|upgrade|rollback|test)' action/.exec(step)?.[1];

function helmSyncs(subject: Subject): Sync[] {
  const release = helmReleaseOf(subject);
  const action = actionIn(release?.progress.step);
  if (!release || !action || release.suspended) return [];
  const { generation, attempted } = release.progress;
  return [
    {
      by: { kind: HELM_RELEASES.kind, name: release.name },
      id: `${generation}/${attempted}/${action}/${release.readySince}`,
      need: action === 'test' ? 'runs-hook' : 'changes-it',
    },
  ];
}

const ownedBy = (
  { group }: ObjectSource,
  { name, namespace }: { name: string; namespace: string },
): Touched => ({
  labels: { [`${group}/name`]: name, [`${group}/namespace`]: namespace },
});

export const fluxSyncs: ToolSyncs = {
  of: subject => [...kustomizationSyncs(subject), ...helmSyncs(subject)],
  touchedBy(change) {
    const { index, cluster } = change;
    const find = (key: string) => index.find(KUSTOMIZATIONS, key, cluster);
    const changed = [
      ...changeOf(change, KUSTOMIZATIONS, one => [
        releaseOf({ ...one, cluster }, index),
        one.failing,
      ]).flatMap(({ namespace, name }) => find(`${namespace}/${name}`)),
      ...changeOf(change, GIT_REPOSITORIES, one => one.fetched).flatMap(
        ({ namespace, name }) => find(`from:${namespace}/${name}`),
      ),
    ];
    return [
      ...closureOf(changed, one => one.needs.flatMap(find)).flatMap(one => [
        ownedBy(KUSTOMIZATIONS, one),
        ...one.checked.map(refIn),
      ]),
      ...changeOf(change, HELM_RELEASES, one =>
        actionIn(one.progress.step),
      ).map(one => ownedBy(HELM_RELEASES, one)),
    ];
  },
};
