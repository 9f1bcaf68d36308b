import { BUILT_IN_KINDS } from '../kinds/kinds';
import { dig, listAt, metadataSchema } from '../objects/schema';
import { matchesSelector } from '../objects/selector';
import { Pod } from './pod';
import { isPodOf, WorkloadRef } from './ref';
import { Workload } from './workload';

/** Whether a pod, as the API server gives it, is this workload's own. Its labels alone may fit a Job's pods too. */
export function runsPod(workload: Workload, pod: unknown): boolean {
  const { definition, isScheduled, podsMadeBy } = workload.ofKind;
  const { name, labels, ownerReferences } = metadataSchema.parse(
    dig(pod, 'metadata'),
  );
  const maker = ownerReferences.find(owner => owner.controller)?.kind;
  return (
    workload.podSelector.length > 0 &&
    matchesSelector(workload.podSelector, labels) &&
    (definition
      ? isScheduled || maker !== 'Job'
      : maker === podsMadeBy && isPodOf(workload, name))
  );
}

/** An operator's own word may stay "ready" all through a sleep, so its pods must be ready too. */
export function withPods(
  workload: Workload,
  pods: Pod[] | undefined,
  podsProblem?: string,
): Workload {
  const joined = { ...workload, pods, podsProblem };
  const { definition, isScheduled } = workload.ofKind;
  if (!definition || (!pods && podsProblem)) return joined;
  if (isScheduled) return { ...joined, runsJob: Boolean(pods?.length) };
  const ready = pods?.filter(pod => pod.isReady).length ?? 0;
  const byPods = workload.way.countsPods
    ? ready
    : Number(ready > 0 && ready === pods?.length);
  return { ...joined, readyReplicas: Math.min(workload.readyReplicas, byPods) };
}

/** The workload of a built-in kind that controls a pod, as the API server gives it. */
export function ownerOfPod(pod: unknown): WorkloadRef | undefined {
  const maker = listAt(pod, 'metadata', 'ownerReferences').find(owner =>
    dig(owner, 'controller'),
  );
  const makersName = String(dig(maker, 'name'));
  for (const { kind, podsMadeBy, revisionLabel } of BUILT_IN_KINDS) {
    const suffix = revisionLabel
      ? `-${dig(pod, 'metadata', 'labels', revisionLabel)}`
      : '';
    if (
      podsMadeBy &&
      dig(maker, 'kind') === podsMadeBy &&
      makersName.endsWith(suffix)
    )
      return {
        namespace: String(dig(pod, 'metadata', 'namespace')),
        kind,
        name: makersName.slice(0, makersName.length - suffix.length),
      };
  }
  return undefined;
}
