import { MINUTE } from '../text/duration';
import { clockTime, isoTime } from '../text/time';
import { replicasOwner, toolOfManager } from '../workloads/knownManagers';
import { STOPPED_BY_OTHERS } from './describe';
import { restlessInCycle } from './dependents';
import { followDryRun, wouldPause } from './dryRun';
import { giveKedaBack } from './keda';
import { namesOf } from './neighbourNames';
import { Action, firstOf, Observation } from './observation';
import { noteOutsideWake, noteScaleUp } from './outsideWake';
import { settleOwnership } from './ownedMode';
import {
  nextPauseStep,
  PAUSE_REASONS,
  PauseCause,
  requestedPause,
} from './pause';
import { hasAnnotation } from './pauseRecord';
import { planPause } from './plan';
import { routeBack } from './routes';
import { conditionOf, Pause, WakeCause } from './status';
import { StatusDraft } from './statusDraft';
import { answerWake, completeWake, countToWakeTo } from './wake';
import { causeToWake } from './wakeCause';
import { noteWrongPause } from './wrongPauses';

/** Pods that never get ready are the workload's own trouble, and no longer a wake under way. */
const LONGEST_RESUME = 10 * MINUTE;

export function isStarting(
  draft: StatusDraft,
  { workload }: Observation,
): boolean {
  const { phase, lastWake } = draft.status;
  const wanted = workload.replicas || 1;
  return (
    phase === 'Resuming' &&
    lastWake !== undefined &&
    workload.readyReplicas < wanted &&
    !draft.reached(Date.parse(lastWake.time) + LONGEST_RESUME)
  );
}

/** The workload runs although status has a pause: the pause is under way, or something ended it. */
function explainRunning(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
  change: WakeCause | undefined,
): void {
  const { status } = draft;
  const { workload } = observation;
  // The doorman said that it would scale, perhaps hours ago, so the count may be any by now.
  const isRestored = draft.pending('wake')?.restored;
  if (status.phase === 'Pausing' && !isRestored) {
    // Our scale to zero is one change, so it takes two for the workload to be running again.
    const changes =
      workload.uid === status.observed?.uid
        ? workload.generation - status.observed.generation
        : Infinity;
    if (changes === 1) draft.set({ phase: 'Running', pause: undefined });
    if (changes <= 1) return;
    draft.answer(
      'pause',
      'refused',
      'Something else scaled it up while it was being paused.',
    );
  } else {
    // A crash after our own scale-up leaves exactly this. But so does a deploy that sets Git's replicas, and that leaves an owner.
    const cause =
      (isRestored ||
        workload.replicas ===
          countToWakeTo(pause.previousReplicas, observation.autoscalers())) &&
      causeToWake(draft, observation, pause, change);
    const byTool =
      toolOfManager(replicasOwner(workload.managers)?.name ?? '') !== undefined;
    if (
      cause &&
      (!byTool ||
        status.waking ||
        cause.reason === 'request' ||
        cause.reason === 'let-go')
    ) {
      noteWrongPause(draft, observation, pause, cause);
      completeWake(draft, workload.replicas, cause);
      return;
    }
  }
  noteOutsideWake(draft, observation);
}

/** Brings the status in line with the plan, and says whether to pause now. */
function followPlan(
  draft: StatusDraft,
  observation: Observation,
): PauseCause | undefined {
  const { status } = draft;
  const plan = planPause(draft, observation);
  draft.warnWhile(
    'SignalUnreadable',
    'StaysAwake',
    plan.kind === 'stay' ? plan.signalProblem : undefined,
  );
  status.message = plan.message;
  status.nextPause =
    plan.kind === 'pause' && plan.time > 0
      ? { time: isoTime(plan.time), reason: plan.reason }
      : undefined;
  if (status.phase === 'Running' || status.phase === 'Idle')
    status.phase = plan.kind === 'pause' && plan.isIdle ? 'Idle' : 'Running';
  if (plan.kind !== 'pause' || !plan.isDue) return undefined;

  const restless = restlessInCycle(observation);
  if (restless.length === 0) return { reason: plan.reason };
  draft.set({
    readyToPause: true,
    nextPause: undefined,
    message: `held awake by ${namesOf(restless)}`,
  });
  return undefined;
}

function causeToPause(
  draft: StatusDraft,
  observation: Observation,
  change: WakeCause | undefined,
): PauseCause | undefined {
  const { status } = draft;
  const requested = requestedPause(draft, observation);
  let wouldBeAsleep = followDryRun(draft, observation, change);
  const cause =
    requested ?? (wouldBeAsleep ? undefined : followPlan(draft, observation));
  if (
    cause?.reason &&
    cause.reason !== 'request' &&
    observation.settings.values['dry-run']
  ) {
    wouldPause(draft, PAUSE_REASONS[cause.reason]);
    wouldBeAsleep = true;
  }
  if (!wouldBeAsleep) return cause;
  const since = clockTime(
    Date.parse(status.dryRun?.asleepSince ?? ''),
    draft.now,
  );
  draft.set({
    phase: 'Idle',
    nextPause: undefined,
    awakeUntil: undefined,
    message: `would be asleep since ${since} (dry-run)`,
  });
  return undefined;
}

export function whileAwake(
  draft: StatusDraft,
  observation: Observation,
  change: WakeCause | undefined,
): Action[] {
  const { status } = draft;
  const { workload } = observation;
  if (status.pause) explainRunning(draft, observation, status.pause, change);
  else if (conditionOf(status, 'Paused')?.reason === STOPPED_BY_OTHERS)
    noteScaleUp(draft, observation);
  answerWake(draft, 'unchanged', 'It is already awake.');
  if (status.phase === 'Resuming' && !isStarting(draft, observation)) {
    status.phase = 'Running';
    if (workload.readyReplicas === 0)
      draft.emit(
        'Warning',
        'WakeFailed',
        'Its replicas were restored, but no pod has become ready in ten minutes.',
      );
  }

  status.readyToPause = undefined;
  const cause = causeToPause(draft, observation, change);
  if (cause) {
    if (observation.neighbours().cycle.length > 0) status.readyToPause = true;
    return nextPauseStep(draft, observation, cause);
  }

  if (status.phase === 'Pausing') status.phase = 'Running';
  status.pause = undefined;
  // A tool that owns the field again speaks for itself. kapp always does, so its proof is kept.
  const owner = toolOfManager(replicasOwner(workload.managers)?.name ?? '');
  if (owner && owner !== 'kapp') status.evidence = undefined;
  // KEDA would take a workload that is still starting straight back to zero.
  const keda = status.phase === 'Resuming' ? [] : giveKedaBack(observation);
  return firstOf(
    keda,
    hasAnnotation(workload) ? [{ type: 'annotate', replicas: null }] : [],
    routeBack(draft, observation),
    settleOwnership(observation, draft.now, false),
  );
}
