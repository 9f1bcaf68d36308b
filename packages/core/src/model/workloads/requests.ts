import { GIB } from '../objects/quantity';
import { effectiveRequestsOf, Requests } from './pod';
import { Workload } from './workload';

/** Of so many replicas, by the pod template or, for a taught kind, by the pods. What counts no pods holds none between its runs. */
export function requestsOf(workload: Workload, replicas: number): Requests {
  const { ofKind, containers, pods = [], podsPerReplica = 1 } = workload;
  if (ofKind.isScheduled) return { cpu: 0, memory: 0 };
  const all = effectiveRequestsOf(pods);
  const total = (resource: keyof Requests) =>
    replicas *
    podsPerReplica *
    (ofKind.definition
      ? all[resource] / Math.max(workload.replicas, 1)
      : (workload.reserved?.[resource] ??
        containers.reduce((sum, container) => sum + container[resource], 0)));
  return { cpu: total('cpu'), memory: total('memory') };
}

export const inGib = ({ cpu, memory }: Requests): Requests => ({
  cpu,
  memory: memory / GIB,
});
