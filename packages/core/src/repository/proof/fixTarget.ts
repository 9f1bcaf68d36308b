import { dig, ObjectIndex, WorkloadRef } from '../../model';
import { addToIndex, asApplied, overlaid } from '../deployMap/applied';
import { isFromFolderOf, isRefTo } from '../deployMap/places';
import { Assessment, Fix } from '../descriptors/assessment';
import { DeployedWorkload } from '../descriptors/descriptor';
import { isAmong } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { Repository } from '../files/repository';
import { refTo } from '../rendering/delivery';
import { assess } from '../verdicts/assess';
import { Effect } from './effects';

/** A workload, and the fix that an edit makes for it. */
export interface FixTarget {
  deployed: DeployedWorkload;
  fix: Fix;
}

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

/** Whether that delivery is the workload's, or at least has the tool's object that the cluster names for it. */
export function isOwnerOf(effect: Effect, deployed: DeployedWorkload): boolean {
  if (deployed.deliveries)
    return deployed.deliveries.includes(effect.before.id);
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
  const possible = effects.filter(effect => {
    const { by, recipe } = effect.after;
    if (recipe.given || !isFromFolderOf(effect.after, deployed, { repository }))
      return false;
    return (
      (!deployed.chosenBy && (!by || !gitops.deployedBy)) ||
      isOwnerOf(effect, deployed)
    );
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
