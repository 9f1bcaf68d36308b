import { dig, ObjectIndex, WorkloadRef } from '../../model';
import { addToIndex, asApplied, overlaid } from '../deployMap/applied';
import { theWorkload } from '../deployMap/editTargets';
import { Assessment, Fix } from '../descriptors/assessment';
import { DeployedWorkload } from '../descriptors/descriptor';
import { isAmong } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { isUnder } from '../files/paths';
import { isTemplated, Repository } from '../files/repository';
import { ObjectRef, refTo } from '../rendering/delivery';
import { assess } from '../verdicts/assess';
import { Effect } from './effects';

/** A workload, and the fix that an edit makes for it. */
export interface FixTarget {
  deployed: DeployedWorkload;
  fix: Fix;
}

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

export const manifestIn = (
  { rendered, after }: Effect,
  workload: WorkloadRef,
) =>
  rendered.objects.find(({ value }) =>
    isRefTo(refTo(value, after.namespace), workload),
  ) ??
  (after.by
    ? undefined
    : rendered.objects.find(({ value }) =>
        isRefTo({ ...refTo(value), namespace: '' }, workload),
      ));

const ownerAsInCluster = (
  { after: { by, deploys } }: Effect,
  deployed: DeployedWorkload,
) => by && (deploys?.asInCluster?.(by.value, deployed) ?? by.value);

/** Whether the tool's object of that delivery is the one that the cluster names for the workload. */
export function isOwnerOf(effect: Effect, deployed: DeployedWorkload): boolean {
  const { kind, name } = refTo(ownerAsInCluster(effect, deployed));
  return (
    kind === deployed.gitops.deployedBy?.kind &&
    name === deployed.gitops.deployedBy.name
  );
}

/** The one of these that deploys the workload here. */
export function ownEffect(
  effects: Effect[],
  { deployed }: FixTarget,
  repository: Repository,
): Effect | undefined {
  const { workload, gitops } = deployed;
  const folders = repository.foldersAmong(
    theWorkload(repository, deployed).folders ?? [],
  );
  const possible = effects.filter(effect => {
    const { folder, by, recipe } = effect.after;
    if (recipe.given) return false;
    if (
      folder !== undefined &&
      folders.length > 0 &&
      !folders.some(one => isUnder(one, folder) || isUnder(folder, one))
    )
      return false;
    return !by || !gitops.deployedBy || isOwnerOf(effect, deployed);
  });
  return (
    possible.find(effect => manifestIn(effect, workload)) ??
    possible.find(({ after }) => after.by && gitops.deployedBy) ??
    possible.find(
      ({ rendered, after }) => rendered.unseen.length > 0 && after.isLeaf,
    )
  );
}

/** The verdict that the cluster would give once the tool has deployed the edit. */
export function verdictAfter(
  effect: Effect,
  { deployed, fix }: FixTarget,
  tools: Toolbox,
): Assessment {
  const { workload, gitops, cluster, jq, ownedMode } = deployed;
  const manifest = manifestIn(effect, workload);
  const setsField = manifest
    ? (dig(manifest.value, ...workload.way.path) ?? undefined) !== undefined
    : !fix.removesField;
  const managers = tools.get(gitops.tool)?.managers ?? [];
  const manager =
    workload.managers.find(({ name }) => isAmong(managers, name))?.name ??
    managers[0] ??
    '';
  const newer = new ObjectIndex();
  addToIndex(
    newer,
    gitops.deployedBy?.cluster ?? cluster,
    tools,
    [ownerAsInCluster(effect, deployed)],
    gitops.deployedBy?.namespace,
  );
  return assess(
    {
      cluster,
      jq,
      ownedMode,
      index: overlaid(deployed.index, newer),
      workload: asApplied(workload, manager, setsField),
    },
    tools,
  );
}
