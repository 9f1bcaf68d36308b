import { isPinned } from '../autoscalers/autoscalers';
import { fact } from '../messages/say';
import { floorIn, isAsleep, isReady, shrinks } from '../sleep/way';
import { MINUTE } from '../text/duration';
import { isoTime } from '../text/time';
import { echoOfEndedPause, echoOfOldCount } from './echo';
import { Look } from './observation';
import { hasEnded, recordedCount } from './record/annotation';
import { ManagedWorkload } from './record/managedWorkload';
import { pendingIn } from './record/requests';
import {
  conditionOf,
  EndedPause,
  isStatusAhead,
  Pause,
  STOPPED_BY_OTHERS,
  WakeCause,
  WorkloadStatus,
} from './record/status';
import { causeToWake } from './rules/awakeWins';
import { countToWakeTo, nextWakeStage } from './wake';

/** Pods that never get ready are the workload's own trouble, and no longer a wake under way. */
export const LONGEST_START = 10 * MINUTE;

/** In these there is no status of ours to write. */
export type StateWithoutStatus =
  /** It is being deleted, or the watch has yet to show what the status knows of. */
  | { name: 'out-of-date' }
  /** A user's own ManagedWorkload takes the record over from ours, which then goes. */
  | { name: 'handing-over'; resource: ManagedWorkload; donor?: ManagedWorkload }
  /** Its ManagedWorkload was deleted, and something of a pause is left. */
  | { name: 'orphaned' }
  | { name: 'new' }
  | { name: 'unmanaged' };

export type State =
  | StateWithoutStatus
  | { name: 'awake' }
  | {
      name: 'dry-run-asleep';
      dryRun: Required<WorkloadStatus>['dryRun'];
      since: string;
    }
  | { name: 'pausing' }
  | { name: 'asleep'; pause: Pause }
  | { name: 'waking'; pause: Pause }
  | { name: 'starting'; until: number }
  /** Some of its pods are shrunk, and no pause stands. */
  | { name: 'left-shrunk' }
  /** Somebody else put it to sleep. */
  | { name: 'stopped' }
  /** Something took it to zero between our wake and the removal of its annotation. */
  | { name: 'wake-undone' }
  /** A GitOps tool has written back the count of a pause that is over. */
  | { name: 'wake-echoed'; lastPause: EndedPause; tool: string }
  // In the rest, the workload is ahead of the status. One step catches up, and the same look goes on.
  | { name: 'pause-overtaken' }
  | { name: 'just-paused'; pause: Pause }
  | { name: 'just-woken'; pause: Pause; cause: WakeCause }
  | { name: 'just-started' }
  | { name: 'pause-undone' }
  | { name: 'restarted' };

export function stateWithoutStatus(look: Look): StateWithoutStatus | undefined {
  const { workload, resource, otherResources, status } = look;
  if (workload.deleting || isStatusAhead(status, workload))
    return { name: 'out-of-date' };
  const donor = otherResources.find(
    other =>
      (other.status.phase && !status.phase) ||
      (other.generated && other.status.pause && !status.pause),
  );
  if (resource && (donor || otherResources.some(other => other.generated)))
    return { name: 'handing-over', resource, donor };
  if (status.phase) return undefined;
  if (
    nextWakeStage({ workload, autoscalers: look.autoscalers() }).writes.length >
    0
  )
    return { name: 'orphaned' };
  if (resource) return undefined;
  return {
    name:
      look.crdInstalled && look.enrolment.kind === 'managed'
        ? 'new'
        : 'unmanaged',
  };
}

function starting({ status, workload, now }: Look): State | undefined {
  if (status.phase !== 'Resuming' || !status.lastWake) return undefined;
  const until = Date.parse(status.lastWake.time) + LONGEST_START;

  const isOver = isReady(workload) || until <= now;
  return isOver ? undefined : { name: 'starting', until };
}

/** Something other than our wake has restored its count. */
function undone(pause: Pause, look: Look): State {
  const tool = echoOfOldCount(look, pause);
  if (!tool) return { name: 'pause-undone' };
  const why = fact('pause-echoed', { tool });
  return {
    name: 'just-woken',
    pause,
    cause: { reason: 'sync', why, isEcho: true },
  };
}

/** The pause is under way, or something ended it. */
function runningDespite(pause: Pause, look: Look): State {
  const { status, workload, tools } = look;
  // The doorman said that it would scale, perhaps hours ago, so the count may be any by now.
  const isRestored = pendingIn(look, 'wake')?.restored;
  if (status.phase === 'Pausing' && !isRestored) {
    // Our scale to zero is one change, so it takes two for the workload to be running again.
    const changes =
      workload.uid === status.observed?.uid
        ? workload.generation - status.observed.generation
        : Infinity;
    if (changes > 1) return undone(pause, look);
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
      countToWakeTo(pause.previousReplicas, look.autoscalers()) ||
    (hasEnded(workload, status) && workload.replicas <= floorIn(pause.way));
  const cause = fits && causeToWake(look, pause).cause;
  const byTool = tools.ofManager(tools.fieldOwnerAmong(workload.managers));
  return cause &&
    (!byTool ||
      status.waking ||
      cause.reason === 'request' ||
      cause.reason === 'let-go' ||
      look.judgement()?.activity?.keepsLiveCount)
    ? { name: 'just-woken', pause, cause }
    : undone(pause, look);
}

function whileRunning(look: Look): State {
  const { pause, dryRun, phase } = look.status;
  if (pause) return runningDespite(pause, look);
  if (conditionOf(look.status, 'Paused')?.reason === STOPPED_BY_OTHERS)
    return { name: 'restarted' };
  const start = starting(look);
  if (phase === 'Resuming' && !start) return { name: 'just-started' };
  if (dryRun?.asleepSince)
    return { name: 'dry-run-asleep', dryRun, since: dryRun.asleepSince };
  return start ?? { name: 'awake' };
}

/** Nothing can undo a shrink through the workload, so the status alone tells how far it has got. */
function whileShrinking(look: Look, pause: Pause): State {
  const { phase, waking } = look.status;
  if (phase === 'Pausing') return { name: 'pausing' };
  if (!waking) return { name: 'asleep', pause };
  const cause = !isAsleep(look.workload) && causeToWake(look, pause).cause;
  return cause
    ? { name: 'just-woken', pause, cause }
    : { name: 'waking', pause };
}

export function stateWithStatus(look: Look): State {
  const { workload, status } = look;
  const { phase, pause, waking, lastPause } = status;
  const tool = echoOfEndedPause(look);
  if (tool && lastPause) return { name: 'wake-echoed', lastPause, tool };
  if (shrinks(workload) && pause) return whileShrinking(look, pause);
  if (shrinks(workload) && isAsleep(workload)) return { name: 'left-shrunk' };
  if (!isAsleep(workload)) return whileRunning(look);
  const previousReplicas = recordedCount(workload, status);
  // KEDA may act on an older pin of ours before it sees the new one, which then brings the replicas back.
  if (previousReplicas === undefined)
    return (
      (isPinned(look.autoscalers()) && starting(look)) || { name: 'stopped' }
    );
  if (!pause)
    return phase === 'Resuming'
      ? { name: 'wake-undone' }
      : {
          name: 'just-paused',
          pause: { previousReplicas, pausedAt: isoTime(look.now) },
        };
  if (waking) return { name: 'waking', pause };
  return { name: phase === 'Paused' ? 'asleep' : 'just-paused', pause };
}

export const stateOf = (look: Look) =>
  stateWithoutStatus(look) ?? stateWithStatus(look);
