import { get } from 'lodash';
import { KubeObject } from '../cluster/api';

/** As Argo CD and Flux judge: zero of zero replicas is healthy, and a hibernated database or a pinned ScaledObject is not. */
export function isHealthy(live: KubeObject | undefined): boolean {
  const annotations = live?.metadata.annotations ?? {};
  return (
    live !== undefined &&
    annotations['cnpg.io/hibernation'] !== 'on' &&
    !('autoscaling.keda.sh/paused-replicas' in annotations) &&
    (get(live, 'status.readyReplicas') ?? 0) ===
      (get(live, 'spec.replicas') ?? 0)
  );
}
