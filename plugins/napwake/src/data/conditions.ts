import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import {
  conditionOf,
  CONDITIONS,
  conditionsWith,
  pauseWarning,
  routingWarning,
} from '@napwake/core';

export function conflictOf(workload: WorkloadView) {
  const condition = conditionOf(workload, 'GitOpsConflict');
  return condition?.status === 'True' ? condition : undefined;
}

export const wakeOnRequestOf = (workload: WorkloadView) =>
  conditionOf(workload, 'WakeOnRequest');

export const isInDryRun = ({ conditions }: WorkloadView) =>
  conditions.some(({ reason }) => reason === 'DryRun');

/** Before any conflict: why a pause would not hold. */
export const forewarningOf = (workload: WorkloadView) =>
  !conflictOf(workload) && workload.managed && workload.writable
    ? pauseWarning(workload.gitops)
    : undefined;

export const needsFix = (workload: WorkloadView) =>
  Boolean(
    forewarningOf(workload) ??
    workload.gitops.tugOfWar ??
    (workload.gitops.verdict !== 'holds' && conflictOf(workload)),
  );

/** A conflict whose fix is in place clears by itself. */
export const needsSomebody = (workload: WorkloadView) =>
  needsFix(workload) ||
  workload.state === 'failed' ||
  workload.droppedFrom !== undefined ||
  routingWarning(workload)?.status === 'False' ||
  conditionsWith('level').some(
    type =>
      type !== 'GitOpsConflict' &&
      CONDITIONS[type].level === 'warning' &&
      conditionOf(workload, type)?.status === 'True',
  );
