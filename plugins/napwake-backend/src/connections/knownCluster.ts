import {
  Observation,
  Policy,
  Settings,
  Workload,
  WorkloadRef,
} from '@napwake/core';
import { ClusterCache, KubeClient, Lease, ReadScope } from '@napwake/kube';

/** All that a part of the backend can know of a cluster. Each part picks what it uses. */
export interface KnownCluster {
  readonly name: string;
  readonly scope: ReadScope | undefined;
  readonly client: KubeClient;
  readonly cache: ClusterCache;
  readonly lease: Pick<Lease, 'isHeld' | 'problem' | 'rivalry'>;
  readonly controller: {
    enqueue(ref: WorkloadRef): void;
    enqueueLast(ref: WorkloadRef): void;
    depths(): [lane: string, depth: number][];
  };
  readonly namespaces: { has(name: string): boolean };
  mayWriteIn(namespace: string): boolean;
  policiesInForce(): Policy[];
  observe(workload: Workload): Observation;
  settingsOf(workload: Workload): Settings;
}
