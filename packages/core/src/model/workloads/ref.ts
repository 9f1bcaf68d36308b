import { KindFacts } from '../kinds/adapter';
import { kindOf, WorkloadKind } from '../kinds/kinds';

export interface WorkloadRef {
  namespace: string;
  kind: WorkloadKind;
  name: string;
}

/** Without the other fields of what is given. */
export const refOf = ({ namespace, kind, name }: WorkloadRef): WorkloadRef => ({
  namespace,
  kind,
  name,
});

/** As kubectl takes and prints it. */
export const kindAndName = ({ kind, name }: { kind: string; name: string }) =>
  `${kind.toLowerCase()}/${name}`;

/** Joined, since a template keeps its pieces, and many maps hold a key for each workload. */
export const workloadKey = (ref: Record<keyof WorkloadRef, string>) =>
  [ref.namespace, ref.kind, ref.name].join('/');

/** By its name alone, since Napwake reads few pods. */
export function isPodOf(
  workload: WorkloadRef & { ofKind: KindFacts },
  pod: string,
): boolean {
  const { name } = workload;
  // Kubernetes cuts a generated name's stem at 58 characters.
  if (name.length >= 47) return pod.startsWith(name.slice(0, 47));
  return (
    pod.startsWith(`${name}-`) &&
    kindOf(workload).podSuffix?.test(pod.slice(name.length + 1)) === true
  );
}

export interface Place extends WorkloadRef {
  cluster: string;
}

export const placeKey = (place: Place) =>
  [place.cluster, workloadKey(place)].join('/');

export const placeIn = (cluster: string, workload: WorkloadRef): Place => ({
  cluster,
  ...refOf(workload),
});

/** Without the other fields of what is given. */
export const placeOf = (place: Place) => placeIn(place.cluster, place);

/** Of a workload's fix on its entity's tab. */
export const fixAnchor = (place: Place) =>
  `fix/${placeKey(place).split('/').map(encodeURIComponent).join('/')}`;

export function refIn(key: string): WorkloadRef {
  const [namespace = '', kind = '', name = ''] = key.split('/');
  return { namespace, kind, name };
}
