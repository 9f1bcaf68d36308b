import { DROPPED_FROM, isAsleep, recordedCount, Workload } from '../../model';
import { Toolbox } from '../../repository';
import { ManagedWorkload } from '../record/managedWorkload';
import { WorkloadStatus } from '../record/status';

/** What is known of a workload's count, to tell a drop by. */
export interface CountSeen {
  count: number;
  lastAppliedSets?: boolean;
}

export const countSeen = (
  workload: Workload,
  status: WorkloadStatus | undefined,
): CountSeen => ({
  count: recordedCount(workload, status) ?? workload.replicas,
  lastAppliedSets: workload.lastAppliedSetsReplicas,
});

/** Whether a deploy took the count out of the manifest, and Kubernetes put its default in. */
export function hasDropped(
  before: CountSeen,
  workload: Workload,
  tools: Toolbox,
  holds: () => boolean,
): boolean {
  if (
    before.count <= 1 ||
    workload.replicas !== 1 ||
    !workload.way.countsPods ||
    isAsleep(workload)
  )
    return false;
  const owners = workload.managers.filter(({ ownsReplicas }) => ownsReplicas);
  if (!workload.managers.some(({ name }) => tools.ofManager(name)))
    return false;
  if (owners.length === 0) return true;
  // A client-side deploy owns even the default.
  return (
    owners.every(({ name, applies }) => !applies && tools.ofManager(name)) &&
    (before.lastAppliedSets
      ? workload.lastAppliedSetsReplicas === false
      : holds())
  );
}

/** The count to offer back. A workload that sleeps would wake with one replica, so its drop still counts. */
export function droppedFrom(
  workload: Workload,
  resource: ManagedWorkload | undefined,
): number | undefined {
  const count = Number(resource?.annotations[DROPPED_FROM]);
  return Number.isInteger(count) &&
    count > 1 &&
    countSeen(workload, resource?.status).count === 1
    ? count
    : undefined;
}
