import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  Claim,
  GraphNode,
  Observation,
  placeIn,
  recordedCount,
  Workload,
  WorkloadRef,
} from '@napwake/core';
import { Cluster } from '../clusters/cluster';

/** A workload in its cluster. */
export interface Sighting extends Observation {
  cluster: Cluster;
  claims: Claim[];
}

/** As much of one as says who it is. */
export type Identity = Pick<Sighting, 'cluster' | 'claims'> & {
  workload: WorkloadRef;
};

export const sight = (cluster: Cluster, workload: Workload): Sighting => ({
  ...cluster.observer.observe(workload),
  cluster,
});

export const idOf = ({
  cluster,
  workload,
}: Omit<Identity, 'claims'>): WorkloadId => placeIn(cluster.name, workload);

/** The count that Napwake paused it from. */
export const recordOf = ({ workload, resource }: Sighting) =>
  recordedCount(workload, resource?.status);

/** The workloads that its messages may name. */
export function relatedTo(sighting: Identity): GraphNode[] {
  const { dependents, dependencies, cycle, component } =
    sighting.cluster.services.dependencies
      .current()
      .relationsOf(idOf(sighting));
  return [...dependents, ...dependencies, ...cycle, ...component];
}
