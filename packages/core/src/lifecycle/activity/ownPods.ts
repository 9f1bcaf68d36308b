import { isPodOf, matchesSelector, StringMap, Workload } from '../../model';

/** The metrics API gives a pod's name and labels, and not its owner. */
interface NamedPod {
  name: string;
  labels: StringMap;
}

/** Kubernetes cuts the stem of a generated name here, and adds five characters. */
export const LONGEST_STEM = 58;

const revisionOf = ({ labels }: NamedPod) =>
  labels['pod-template-hash'] ?? labels['rollouts-pod-template-hash'];

/** Each controller of pods leaves a label on them. */
const hasController = (pod: NamedPod) =>
  revisionOf(pod) !== undefined ||
  ['controller-revision-hash', 'job-name'].some(key => key in pod.labels);

function isOwnedBy(workload: Workload, pod: NamedPod): boolean {
  const { definition, podsMadeBy } = workload.ofKind;
  if (definition)
    return workload.pods?.some(({ name }) => name === pod.name) ?? false;
  if (podsMadeBy !== 'ReplicaSet')
    return revisionOf(pod) === undefined && isPodOf(workload, pod.name);
  const stem = `${workload.name}-${revisionOf(pod)}-`.slice(0, LONGEST_STEM);
  return revisionOf(pod) !== undefined && pod.name.slice(0, -5) === stem;
}

/** A selector may also match the pods of other workloads and of Jobs. Pods without any owner count only where none is seen to be the workload's own. */
export function ownPodsAmong<Pod extends NamedPod>(
  workload: Workload,
  all: Pod[],
): Pod[] {
  const selected = all.filter(({ labels }) =>
    matchesSelector(workload.podSelector, labels),
  );
  const own = selected.filter(pod => isOwnedBy(workload, pod));
  return own.length > 0 ? own : selected.filter(pod => !hasController(pod));
}
