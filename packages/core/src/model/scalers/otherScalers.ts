import { ObjectLookup } from '../objects/objectIndex';
import { Namespace } from '../workloads/namespace';
import { Workload } from '../workloads/workload';
import { kubeDownscalerOf } from './kubeDownscaler';
import { kubeGreenOf, SLEEP_INFOS } from './kubeGreen';
import { OtherScaler } from './scaler';

export function otherScalersOf(
  { cluster, index }: { cluster: string; index: ObjectLookup },
  workload: Workload,
  namespace: Namespace | undefined,
): OtherScaler[] {
  return [
    kubeDownscalerOf(workload, namespace),
    kubeGreenOf(workload, index.find(SLEEP_INFOS, workload.namespace, cluster)),
  ].filter(scaler => scaler !== undefined);
}
