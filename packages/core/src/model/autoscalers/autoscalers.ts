import { ObjectLookup } from '../objects/objectIndex';
import { workloadKey, WorkloadRef } from '../workloads/ref';
import { Hpa, HPAS } from './hpa';
import { SCALED_OBJECTS, ScaledObject } from './keda';

export interface Autoscalers {
  hpa?: Hpa;
  keda?: ScaledObject;
  canSeeKeda: boolean;
}

export const AUTOSCALER_SOURCES = [HPAS, SCALED_OBJECTS];

export const autoscalersOf = (
  { index, cluster }: { index: ObjectLookup; cluster: string },
  workload: WorkloadRef,
): Autoscalers => ({
  hpa: index.find(HPAS, workloadKey(workload), cluster)[0],
  keda: index.find(SCALED_OBJECTS, workloadKey(workload), cluster)[0],
  canSeeKeda: index.isReadable(cluster, SCALED_OBJECTS),
});

export const isPinned = ({ keda }: Autoscalers) => keda?.pinnedAt !== undefined;
