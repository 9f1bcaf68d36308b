import { Fact, fact, floorIn, isAsleep, PodState, Workload } from '../../model';

const stayingIn = ({ podStates = [] }: Workload) =>
  podStates.filter(pod => !pod.terminating);

/** Why a workload that should run has no pod that is ready, if the cluster refuses them. */
export const podsRefusedIn = (workload: Workload) =>
  isAsleep(workload) || workload.readyReplicas
    ? undefined
    : workload.podsRefused;

/** It should run, and its controller or its pods say that nothing serves. */
export const hasNoReadyPod = (workload: Workload) =>
  !isAsleep(workload) &&
  !workload.readyReplicas &&
  !workload.ofKind.isScheduled &&
  !stayingIn(workload).some(pod => pod.isReady) &&
  (workload.podCount !== undefined ||
    workload.podsRefused !== undefined ||
    stayingIn(workload).length > 0);

export const whyTerminating = ({ name, terminating }: PodState) =>
  fact('pod-terminating', {
    pod: name,
    finalizers: terminating?.finalizers ?? [],
  });

function causeOfUnready(workload: Workload): Fact | undefined {
  const unready = stayingIn(workload).filter(pod => !pod.isReady);
  const trouble = unready.find(pod => pod.trouble)?.trouble;
  if (trouble) return fact('pod-trouble', { trouble });
  if (workload.podsRefused)
    return fact('refused-by-cluster', { problem: workload.podsRefused });
  if (unready.length > 0)
    return fact(
      unready.some(pod => pod.isPending) ? 'pods-pending' : 'probes-fail',
    );
  const leaving = workload.podStates?.find(pod => pod.terminating);
  if (leaving) return whyTerminating(leaving);
  return workload.podStates?.length === 0 ? fact('no-pod-made') : undefined;
}

/** How many of its pods are ready, and why the others are not, in their own words. */
export function whyUnready(workload: Workload): Fact {
  const staying = stayingIn(workload);
  const [ready, pods] = workload.way.countsPods
    ? [workload.readyReplicas, workload.replicas]
    : [staying.filter(pod => pod.isReady).length, staying.length];
  return ready > 0 && ready === pods
    ? fact('operator-not-ready')
    : fact('pods-unready', { ready, pods, why: causeOfUnready(workload) });
}

/** How many pods it still has that its sleep should have taken away. `isGoing` leaves some out. */
export function podsLeftIn(
  workload: Workload,
  isGoing = (_pod: PodState) => false,
): number {
  const { podStates, pods, podCount = pods?.length ?? 0, way } = workload;
  if (!isAsleep(workload) || !way.stopsPods || workload.ofKind.isScheduled)
    return 0;
  const count = podStates?.filter(pod => !isGoing(pod)).length ?? podCount;
  return Math.max(0, count - floorIn(way.record));
}

/** For a pause whose pods have not all gone yet. `next` is what is so once they have. */
export const stillStopping = (workload: Workload, pods: number, next: Fact) =>
  workload.ofKind.definition
    ? fact('pods-remain', { running: pods, next })
    : fact('pods-stopping', { pods, next });

export const notReady = (workload: Workload) =>
  fact('not-ready', { why: whyUnready(workload) });
