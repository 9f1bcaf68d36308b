import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { Observation, placeIn, Workload, WorkloadRef } from '@napwake/core';
import { Cluster } from '../clusters/cluster';

/** A workload in its cluster. Its `claims` say whose it is, and so may be those of its setting `owner`. */
export interface ObservedWorkload extends Observation {
  cluster: Cluster;
}

/** As much of one as says who it is. */
export type Identity = Pick<ObservedWorkload, 'cluster' | 'claims'> & {
  workload: WorkloadRef;
};

export const observeIn = (
  cluster: Cluster,
  workload: Workload,
): ObservedWorkload => {
  const observation = cluster.observe(workload);
  return { ...observation, claims: observation.holders, cluster };
};

export const idOf = ({
  cluster,
  workload,
}: Omit<Identity, 'claims'>): WorkloadId => placeIn(cluster.name, workload);

export function observeAt(
  clusters: { get(name: string): Cluster | undefined },
  place: WorkloadId,
): ObservedWorkload | undefined {
  const cluster = clusters.get(place.cluster);
  const workload = cluster?.cache.workloads.get(place);
  return cluster && workload && observeIn(cluster, workload);
}
