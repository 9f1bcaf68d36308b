import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { conditionOf, pauseWarning, routingWarning } from '@napwake/core';

export function conflictOf(workload: WorkloadView) {
  const condition = conditionOf(workload, 'GitOpsConflict');
  return condition?.status === 'True' ? condition : undefined;
}

export const wakeOnRequestOf = (workload: WorkloadView) =>
  conditionOf(workload, 'WakeOnRequest');

export const WARNINGS = [
  'InvalidSetting',
  'PausedTooSoon',
  'PodsRefused',
  'KedaUnreadable',
  'SignalUnreadable',
  'WriteFailed',
  'PodsRemain',
  'ReleaseFailed',
  'PodsNotReady',
  'MarkerRemoved',
  'ShrinkLoop',
  'BlocksDrain',
] as const;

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

export const needsSomebody = (workload: WorkloadView) =>
  needsFix(workload) ||
  workload.state === 'failed' ||
  workload.droppedFrom !== undefined ||
  routingWarning(workload)?.status === 'False' ||
  [...WARNINGS, 'CannotGrow' as const].some(
    type => conditionOf(workload, type)?.status === 'True',
  );
