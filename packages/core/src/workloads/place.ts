import { refOf, workloadKey, WorkloadRef } from './kinds';

export interface Place extends WorkloadRef {
  cluster: string;
}

export const placeKey = (place: Place) =>
  `${place.cluster}/${workloadKey(place)}`;

export const placeIn = (cluster: string, workload: WorkloadRef): Place => ({
  cluster,
  ...refOf(workload),
});

/** Without the other fields of what is given. */
export const placeOf = (place: Place) => placeIn(place.cluster, place);
