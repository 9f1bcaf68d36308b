import { builtInKind, WorkloadRef } from '../../model';
import { Deployed, DeployedWorkload, Origins } from '../descriptors/descriptor';
import { isUnder } from '../files/paths';
import { isTemplated } from '../files/repository';
import { kustomizationIn } from '../kustomize/kustomization';
import { ObjectRef, refTo, Site } from '../rendering/delivery';
import { Gap } from '../rendering/gaps';
import { textAt } from '../yaml/operations';
import { theWorkload } from './editTargets';
import {
  deliveriesOfLive,
  isOtherThan,
  liveObjectsOf,
  nearestTo,
} from './twins';

/** A tool may move an object into a namespace of its own choice, and a generator's variable stands for any. */
export const isRefTo = (
  ref: ObjectRef,
  { kind, name, namespace }: WorkloadRef,
) =>
  ref.kind === kind &&
  ref.name === name &&
  (ref.namespace === namespace ||
    !ref.namespace ||
    isTemplated({ text: ref.namespace }));

export const workloadsOf = ({ rendered, namespace }: Deployed) =>
  rendered.objects
    .map(({ value }) => refTo(value, namespace))
    .filter(ref => builtInKind(ref.kind)?.group === ref.group);

export const gapsOf = ({ rendered, unsure = [] }: Deployed): Gap[] => [
  ...rendered.unseen,
  ...rendered.unsure,
  ...unsure,
];

/** The namespace that its kustomization or its tool puts it in. */
export function namespaceOf({
  namespace,
  recipe,
}: Deployed): string | undefined {
  const own = kustomizationIn(recipe.files, recipe.kustomizations?.[0] ?? '\0');
  return textAt(own?.value, 'namespace') ?? namespace;
}

/** Where a workload is. A gap may leave either open, and may then hide a workload in any. */
export interface Place {
  environment?: string;
  namespace?: string;
}

export const placesOf = (one: Deployed): Place[] =>
  [
    ...new Set([
      namespaceOf(one),
      ...workloadsOf(one).map(ref => ref.namespace || 'default'),
    ]),
  ].map(namespace => ({
    environment: one.environment,
    namespace,
  }));

/** The delivery that holds the tool's object, or the set that generates it. */
export const holderOf = ({ parent }: Deployed) =>
  parent?.recipe.given ? parent.parent : parent;

/** The object whose edit reaches it: its tool's, or the set that generates that. */
export const editedObjectOf = ({ parent, by }: Deployed) =>
  parent?.recipe.given ? parent.by : by;

export function ownerOrigins(
  one: Deployed,
): Pick<Origins, 'ofOwner' | 'ownerFile'> {
  const path = holderOf(one)?.folder;
  return {
    ofOwner: path === undefined ? [] : [{ path }],
    ownerFile: one.by?.from?.path,
  };
}

/** Whether it may deploy from where the cluster says that the workload comes from. */
export function isFromFolderOf(
  { folder }: Deployed,
  deployed: DeployedWorkload,
  { repository }: Pick<Site, 'repository'>,
) {
  const folders = repository.foldersAmong(
    theWorkload(repository, deployed).folders ?? [],
  );
  return (
    folder === undefined ||
    folders.length === 0 ||
    folders.some(one => isUnder(one, folder) || isUnder(folder, one))
  );
}

/** Environments use the same names, so what the cluster's own object says tells which of them it is. */
async function narrowed(
  candidates: Deployed[],
  { gitops }: DeployedWorkload,
  site: Site,
): Promise<Deployed[]> {
  const [first] = candidates;
  if (
    !first?.deploys ||
    (candidates.length === 1 && !holderOf(first)?.recipe.chart)
  )
    return candidates;
  const twin = (await liveObjectsOf(first.deploys, site, first.by?.value)).find(
    one =>
      refTo(one).name === gitops.deployedBy?.name &&
      refTo(one).namespace === gitops.deployedBy.namespace,
  );
  if (!twin) return candidates;
  const live = await deliveriesOfLive(twin, first.deploys, site);
  return nearestTo(
    twin,
    candidates.filter(
      one =>
        !isOtherThan(
          [one],
          live.filter(({ name }) => name === one.name),
        ),
    ),
  );
}

/** A workload of a cluster, with the deliveries of the repository that may be its own. */
export function placerIn(deployMap: Deployed[], site: Site) {
  const nameOf = ({ kind, name }: { kind?: string; name?: string } = {}) =>
    `${kind} ${name}`;
  const byOwner = Map.groupBy(
    deployMap,
    ({ by, parent }) => parent && nameOf(refTo(by?.value)),
  );
  return async (deployed: DeployedWorkload): Promise<DeployedWorkload> => {
    const { workload, gitops, origins } = deployed;
    if (deployed.deliveries) return deployed;
    const candidates = (byOwner.get(nameOf(gitops.deployedBy)) ?? []).filter(
      one =>
        isFromFolderOf(one, deployed, site) &&
        (one.rendered.unseen.length > 0
          ? isRefTo(
              { ...workload, group: '', namespace: one.namespace ?? '' },
              workload,
            )
          : workloadsOf(one).some(ref => isRefTo(ref, workload))),
    );
    const own = await narrowed(candidates, deployed, site);
    const [only, rival] = own;
    const isTold = origins.ofOwner.some(
      ({ path, foldersIn }) => path ?? foldersIn,
    );
    return candidates.length === 0
      ? deployed
      : {
          ...deployed,
          deliveries: own.map(({ id }) => id),
          origins:
            only && !rival && candidates.length > 1 && !isTold
              ? {
                  ...origins,
                  ...ownerOrigins(only),
                  ofOwner: ownerOrigins(only).ofOwner.map(source => ({
                    ...origins.ofOwner[0],
                    ...source,
                  })),
                }
              : origins,
        };
  };
}
