import {
  annotatedCount,
  Fact,
  fact,
  factIn,
  hasAnnotation,
  HOUR,
  isAsleep,
  isLowered,
  isReady,
  isShrunk,
  MINUTE,
  PAUSED_FROM,
  quote,
  recordedCount,
  refOf,
  Said,
  said,
  SECOND,
  whyNotGrown,
  Workload,
} from '../../model';
import {
  conditionOf,
  isStatusAhead,
  wakeTimeIn,
  WorkloadStatus,
} from '../record/status';
import {
  hasNoReadyPod,
  notReady,
  podsLeftIn,
  podsRefusedIn,
  stillStopping,
} from './podReport';

/** A kubelet reports a resize within seconds. */
export const NODE_ANSWERS_WITHIN = MINUTE;

export const SLEEP_STATES = [
  'awake',
  'idle',
  'falling-asleep',
  'asleep',
  'waking',
  'failed',
  'stopped',
] as const;

/**
 * With `failed`, it has its replicas but no pod becomes ready. With `stopped`, something other than Napwake has scaled it to zero.
 * @public
 */
export type SleepState = (typeof SLEEP_STATES)[number];

/** Without the pods at hand, the status says whether some hang on. */
const stillHasPods = (workload: Workload, status: WorkloadStatus | undefined) =>
  podsLeftIn(workload) > 0 ||
  workload.runsJob === true ||
  (!workload.podStates && Boolean(status?.pause?.podsLeft));

/** With no controller to keep a deadline, the pods' own trouble decides. */
function hasFailed(workload: Workload, status: WorkloadStatus | undefined) {
  if (isAsleep(workload) || workload.readyReplicas) return false;
  if (!status?.phase)
    return (
      hasNoReadyPod(workload) && workload.podStates?.some(pod => pod.trouble)
    );
  return (
    conditionOf(status, 'PodsNotReady') !== undefined &&
    !workload.podStates?.some(pod => pod.isReady)
  );
}

/** The wake is over, and all its pods are ready. */
export const hasWoken = (
  workload: Workload,
  status: WorkloadStatus | undefined,
) =>
  !status?.pause &&
  (workload.ofKind.isScheduled ? !isAsleep(workload) : isReady(workload));

/** The workload's own count comes first, since a status may be behind, or have no controller to keep it. */
export function sleepStateOf(
  workload: Workload,
  status: WorkloadStatus | undefined,
): SleepState {
  const phase = status?.phase;
  const statusIsAhead = isStatusAhead(status, workload);
  if (conditionOf(status, 'ReleaseFailed') && hasNoReadyPod(workload))
    return 'failed';
  if (
    phase === 'Resuming' &&
    (!isAsleep(workload) || statusIsAhead || status?.waking)
  )
    return 'waking';
  if (isAsleep(workload)) {
    if (recordedCount(workload, status) === undefined) return 'stopped';
    return stillHasPods(workload, status) ? 'falling-asleep' : 'asleep';
  }
  if (phase === 'Pausing' || (phase === 'Paused' && statusIsAhead))
    return 'falling-asleep';
  if (hasFailed(workload, status)) return 'failed';
  if (hasNoReadyPod(workload)) return 'waking';
  return phase === 'Idle' ? 'idle' : 'awake';
}

/** Why a workload that is asleep is none of Napwake's doing. */
export function whyStopped(workload: Workload): Fact {
  if (workload.lendsTo) return fact('part-of', workload.lendsTo);
  if (workload.partOf) return fact('belongs-to', workload.partOf);
  const record = hasAnnotation(workload)
    ? quote(workload.annotations[PAUSED_FROM] ?? '')
    : undefined;
  return record && annotatedCount(workload) === undefined
    ? fact('record-unreadable', { record })
    : fact('stopped', { way: workload.way.id, rolledBack: record });
}

/** The count to offer for a workload that something else took to zero. */
export function lastKnownCount(
  workload: Workload,
  status: WorkloadStatus = {},
) {
  const { way, lendsTo, partOf } = workload;
  return way.countsPods &&
    !lendsTo &&
    !partOf &&
    sleepStateOf(workload, status) === 'stopped'
    ? (status.lastReplicas ?? status.lastWake?.replicas)
    : undefined;
}

/** The answer to a wake of a workload that something else has put to sleep. */
export function whyNotWoken(
  workload: Workload,
  status: WorkloadStatus | undefined,
): Fact {
  const [why, replicas] = [
    whyStopped(workload),
    lastKnownCount(workload, status),
  ];
  return replicas
    ? fact('last-count', { why, replicas, ...refOf(workload) })
    : fact('not-ours', { why });
}

/** The status's message with its fact, unless the workload has moved on from it. */
export function headlineIn(
  workload: Workload,
  status: WorkloadStatus | undefined,
): Said | undefined {
  const { message, conditions, pause, phase } = status ?? {};
  if (!message) return undefined;
  const problem = podsRefusedIn(workload);
  if (problem && !hasFailed(workload, status))
    return said(fact('pods-refused', { problem }), 0);
  // After a mass wake, the statuses are written last.
  if (
    pause &&
    phase !== 'Pausing' &&
    !isAsleep(workload) &&
    !isStatusAhead(status, workload)
  )
    return said(fact(isReady(workload) ? 'awake' : 'starting'), 0);
  // A start that Napwake did not ask for costs no status write.
  if (sleepStateOf(workload, status) === 'waking' && phase !== 'Resuming')
    return said(notReady(workload), 0);
  const stored = {
    message,
    fact: conditions?.find(one => one.message === message)?.fact,
  };
  // Pods that stop in the usual time cost no status write.
  const pods =
    phase === 'Paused' && !pause?.podsLeft ? podsLeftIn(workload) : 0;
  return pods > 0
    ? said(
        stillStopping(workload, pods, factIn(stored)),
        Date.parse(pause?.pausedAt ?? '') || 0,
      )
    : stored;
}

/** What the API and the CLI both show of a workload. Dry-run's count includes the pause that would stand now. */
export function reportOf(
  workload: Workload,
  status: WorkloadStatus | undefined,
  now: number,
) {
  const { phase, pause, nextPause, lastScaledUp, lastWake, dryRun } =
    status ?? {};
  const previousReplicas = recordedCount(workload, status);
  const standing = Math.max(
    0,
    now - (Date.parse(dryRun?.asleepSince ?? '') || now),
  );
  const asleep = (dryRun?.secondsAsleep ?? 0) * SECOND + standing;
  return {
    replicas: workload.replicas,
    way: workload.way.id,
    state: sleepStateOf(workload, status),
    phase,
    pause:
      previousReplicas === undefined
        ? undefined
        : {
            ...pause,
            usersPin: undefined,
            way: undefined,
            requested: undefined,
            podsLeft: undefined,
            podsReplaced: undefined,
            previousReplicas,
          },
    asleepUntil: wakeTimeIn(status),
    nextPause: nextPause && { time: nextPause.time, reason: nextPause.reason },
    lastScaledUp,
    lastWake,
    dryRun: dryRun && {
      pauses: dryRun.pauses,
      pausesInUse: dryRun.pausesInUse,
      hours: Math.round((asleep / HOUR) * 100) / 100,
    },
  };
}

/** The cluster creates a pod, or refuses to, within moments. So long is a wake's answer held for that. */
export const FIRST_POD_MS = 2 * SECOND;

/** The pods that a wake waits for in vain. After a while, one whose node says nothing is among them. */
export function stuckPodsOf(
  workload: Workload,
  status: WorkloadStatus | undefined,
  now: number,
) {
  if (!status?.waking) return [];
  const isLate = Date.parse(status.waking.since) + NODE_ANSWERS_WITHIN <= now;
  return (workload.pods ?? []).filter(isShrunk).flatMap(pod => {
    const problem =
      whyNotGrown(pod) ??
      (isLate && !isLowered(pod)
        ? 'its node has not reported the new size'
        : undefined);
    return problem ? [{ name: pod.name, problem }] : [];
  });
}
