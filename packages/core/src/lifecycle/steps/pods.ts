import {
  Fact,
  fact,
  isAsleep,
  isReady,
  MINUTE,
  PodState,
  SECOND,
} from '../../model';
import { LONGEST_START } from '../decision/state';
import {
  amend,
  emit,
  removeCondition,
  setCondition,
  warnWhile,
} from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import {
  hasNoReadyPod,
  podsLeftIn,
  whyTerminating,
  whyUnready,
} from '../observation/podReport';
import { conditionOf } from '../record/status';

/** A controller deletes the pods within this time, and a node removes one this soon after its deadline. */
const MOMENT = 5 * SECOND;
/** Pods that shut down in order within this time count as gone from the start, which saves two writes for each pause. */
const USUAL_SHUTDOWN = MINUTE;
const LONGEST_SHUTDOWN = 5 * MINUTE;

const overdueAt = ({ terminating }: PodState) =>
  (terminating?.deadline ?? Infinity) + MOMENT;

/** Why pods are still there, once that is more than a slow shutdown. */
function whyPodsStay(
  { workload, now }: Reconcile,
  pausedAt: number,
): Fact | undefined {
  const { podStates = [], stopsInOrder } = workload;
  const stuck = podStates.find(pod => overdueAt(pod) <= now);
  const leaving = podStates.find(pod => pod.terminating);
  const isLate = pausedAt + LONGEST_SHUTDOWN <= now;
  const slow = stuck ?? (isLate ? leaving : undefined);
  if (slow) return whyTerminating(slow);
  const unready = podStates.find(pod => !pod.isReady);
  if (stopsInOrder && unready && !leaving)
    return fact('blocked-by-unready', { pod: unready.name });
  return isLate ? fact('pods-not-removed') : undefined;
}

/** Keeps count of the pods that a pause has not removed, so that neither the state nor the savings take them for gone. */
export const notePodsLeft: Step = reconcile => {
  const {
    workload,
    status: { pause },
    now,
  } = reconcile;
  if (!pause) return {};
  const pausedAt = Date.parse(pause.pausedAt);
  const isGoing = (pod: PodState) =>
    pod.terminating !== undefined &&
    !pause.podsLeft &&
    now < Math.min(overdueAt(pod), pausedAt + USUAL_SHUTDOWN);
  const pods = now < pausedAt + MOMENT ? 0 : podsLeftIn(workload, isGoing);
  const why = pods > 0 ? whyPodsStay(reconcile, pausedAt) : undefined;
  const times = [
    ...[MOMENT, USUAL_SHUTDOWN, LONGEST_SHUTDOWN].map(wait => pausedAt + wait),
    ...(workload.podStates ?? []).map(overdueAt),
  ];
  return run(
    reconcile,
    pods !== (pause.podsLeft ?? 0) &&
      amend({ pause: { ...pause, podsLeft: pods } }),
    warnWhile(
      'PodsRemain',
      'NotStopped',
      why && fact('pods-stay', { pods, why }),
    ),
    podsLeftIn(workload) > 0 && {
      requeueAt: Math.min(...times.filter(time => time > now)),
    },
  );
};

/** For a wake whose time is up. */
export const noteFailedWake: Step = reconcile => {
  const why = whyUnready(reconcile.workload);
  return run(
    reconcile,
    setCondition('PodsNotReady', true, 'WakeFailed', why),
    // A release that failed has an event of its own.
    !reconcile.workload.readyReplicas &&
      !(reconcile.status.release?.inSleep && !reconcile.workload.olderPods) &&
      emit('Warning', 'WakeFailed', fact('wake-timed-out', { why })),
  );
};

/** A failed wake shows until all its pods are ready. Any other workload fails once it has had no ready pod for as long. */
export const describeReadiness: Step = reconcile => {
  const { workload, status, now } = reconcile;
  const clear = removeCondition('PodsNotReady');
  if (
    status.pause ||
    status.phase === 'Resuming' ||
    isAsleep(workload) ||
    isReady(workload)
  )
    return clear(reconcile);
  const why = whyUnready(workload);
  const standing = conditionOf(status, 'PodsNotReady')?.reason;
  if (standing === 'WakeFailed')
    return setCondition('PodsNotReady', true, standing, why)(reconcile);
  if (!hasNoReadyPod(workload)) return clear(reconcile);
  const since = Math.max(
    workload.createdAt,
    ...(workload.podStates ?? []).map(pod => pod.unreadySince ?? 0),
    Date.parse(status.activity?.time ?? '') || 0,
  );
  return standing || since + LONGEST_START <= now
    ? setCondition('PodsNotReady', true, 'NotStarting', why)(reconcile)
    : { requeueAt: since + LONGEST_START };
};
