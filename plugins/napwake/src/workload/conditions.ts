import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { conditionOf } from '@napwake/core';

export function conflictOf(workload: WorkloadView) {
  const condition = conditionOf(workload, 'GitOpsConflict');
  return condition?.status === 'True' ? condition : undefined;
}

export const wakeOnRequestOf = (workload: WorkloadView) =>
  conditionOf(workload, 'WakeOnRequest');
