import {
  fact,
  floorIn,
  hasAnnotation,
  hasEnded,
  isAsleep,
  isoTime,
  isPinned,
  isReady,
  recordedCount,
} from '../../model';
import { LONGEST_START, State } from '../decision/state';
import { countToWakeTo } from '../decision/wakeStage';
import { echoOfOldCount } from '../observation/echo';
import { Reconcile } from '../observation/observation';
import { pendingIn } from '../record/requests';
import { conditionOf, Pause, STOPPED_BY_OTHERS } from '../record/status';
import { causeToWake } from '../rules/awakeWins';

function starting({ status, workload, now }: Reconcile): State | undefined {
  if (status.phase !== 'Resuming' || !status.lastWake) return undefined;
  const until = Date.parse(status.lastWake.time) + LONGEST_START;

  const isOver = isReady(workload) || until <= now;
  return isOver ? undefined : { name: 'starting', until };
}

/** Something other than our wake has restored its count. */
function undone(pause: Pause, reconcile: Reconcile): State {
  const tool = echoOfOldCount(reconcile, pause);
  if (!tool) return { name: 'pause-undone' };
  const why = fact('pause-echoed', { tool });
  return {
    name: 'just-woken',
    pause,
    cause: { reason: 'sync', why, isEcho: true },
  };
}

/** The pause is under way, or something ended it. */
function runningDespite(pause: Pause, reconcile: Reconcile): State {
  const { status, workload, tools } = reconcile;
  // The doorman said that it would scale, perhaps hours ago, so the count may be any by now.
  const isRestored = pendingIn(reconcile, 'wake')?.restored;
  if (status.phase === 'Pausing' && !isRestored) {
    // Our scale to zero is one change, so it takes two for the workload to be running again.
    const changes =
      workload.uid === status.observed?.uid
        ? workload.generation - status.observed.generation
        : Infinity;
    if (changes > 1) return undone(pause, reconcile);
    return {
      name:
        changes === 1 || hasEnded(workload, status)
          ? 'pause-overtaken'
          : 'pausing',
    };
  }
  // A crash after our own scale-up leaves exactly this. But so does a deploy that sets Git's replicas, and that leaves an owner.
  const fits =
    isRestored ||
    workload.replicas ===
      countToWakeTo(pause.previousReplicas, reconcile.autoscalers()) ||
    (hasEnded(workload, status) && workload.replicas <= floorIn(pause.way));
  const cause = fits && causeToWake(reconcile, pause).cause;
  const byTool = tools.ofManager(tools.fieldOwnerAmong(workload.managers));
  return cause &&
    (!byTool ||
      status.waking ||
      cause.reason === 'request' ||
      cause.reason === 'let-go' ||
      reconcile.judgement()?.activity?.keepsLiveCount)
    ? { name: 'just-woken', pause, cause }
    : undone(pause, reconcile);
}

export function whileRunning(reconcile: Reconcile): State {
  const { pause, dryRun, phase } = reconcile.status;
  if (pause) return runningDespite(pause, reconcile);
  if (conditionOf(reconcile.status, 'Paused')?.reason === STOPPED_BY_OTHERS)
    return { name: 'restarted' };
  const start = starting(reconcile);
  if (phase === 'Resuming' && !start) return { name: 'just-started' };
  if (dryRun?.asleepSince)
    return { name: 'dry-run-asleep', dryRun, since: dryRun.asleepSince };
  return start ?? { name: 'awake' };
}

export function stateOfField(reconcile: Reconcile): State {
  const { workload, status } = reconcile;
  const { phase, pause, waking } = status;
  if (!isAsleep(workload)) return whileRunning(reconcile);
  const previousReplicas = recordedCount(workload, status);
  // KEDA may act on an older pin of ours before it sees the new one, which then brings the replicas back.
  if (previousReplicas === undefined)
    return (
      (isPinned(reconcile.autoscalers()) && starting(reconcile)) || {
        name: 'stopped',
      }
    );
  if (!pause)
    return phase === 'Resuming' || !hasAnnotation(workload)
      ? { name: 'wake-undone' }
      : {
          name: 'just-paused',
          pause: { previousReplicas, pausedAt: isoTime(reconcile.now) },
        };
  if (waking) return { name: 'waking', pause };
  return { name: phase === 'Paused' ? 'asleep' : 'just-paused', pause };
}
