import { noteHolding } from './conflict';
import { describeStopped } from './describe';
import { heldBy } from './dependents';
import { giveKedaBack, holdKedaAt, holdsKeda } from './keda';
import { Action, firstOf, Observation } from './observation';
import { scaleTo, settleOwnership } from './ownedMode';
import { completePause } from './pause';
import { annotatedCount } from './pauseRecord';
import { routeBack, routeToDoorman } from './routes';
import { Pause, WakeCause } from './status';
import { StatusDraft } from './statusDraft';
import { nextWakeStep } from './wake';
import { causeToWake } from './wakeCause';
import { isStarting } from './whileAwake';

export function whileAsleep(
  draft: StatusDraft,
  observation: Observation,
  count: number,
  change: WakeCause | undefined,
): Action[] {
  const { status } = draft;
  // Something took it to zero between our wake and the removal of its annotation. That is no pause of ours.
  if (!status.pause && status.phase === 'Resuming')
    return [scaleTo(observation, status.lastWake?.replicas ?? count)];

  const request = draft.pending('pause');
  let pause: Pause = status.pause ?? {
    previousReplicas: count,
    pausedAt: draft.time,
  };
  const callsOffWake =
    status.waking &&
    request &&
    !holdsKeda(observation) &&
    heldBy(observation).length === 0;
  if (callsOffWake)
    pause = { ...pause, reason: 'request', requestedBy: request.by };
  if (callsOffWake || (status.phase !== 'Paused' && !status.waking))
    pause = completePause(draft, observation, pause);

  const cause = causeToWake(draft, observation, pause, change);
  if (cause) {
    draft.answer('pause', 'refused', `It is waking. ${cause.why}`);
    return nextWakeStep(draft, observation, pause, cause);
  }
  draft.answer('pause', 'unchanged', 'It is already asleep.');
  noteHolding(draft, observation, pause);
  // A replace wipes the annotation, and a rollback may bring back an older one.
  if (annotatedCount(observation.workload) !== count)
    return [{ type: 'annotate', replicas: count }];
  const hold = holdsKeda(observation) && holdKedaAt(observation, 0);
  return firstOf(
    hold ? [hold] : [],
    routeToDoorman(draft, observation),
    settleOwnership(observation, draft.now, true),
  );
}

export function whileStoppedByOthers(
  draft: StatusDraft,
  observation: Observation,
): Action[] {
  // KEDA may act on an older hold of ours before it sees the new one, which then brings the replicas back.
  if (holdsKeda(observation) && isStarting(draft, observation)) return [];
  draft.set({
    phase: 'Running',
    nextPause: undefined,
    readyToPause: undefined,
  });
  draft.answer('pause', 'unchanged', 'It is already at zero.');
  draft.answer(
    'wake',
    'refused',
    `It is ${describeStopped(observation.workload)}.`,
  );
  return firstOf(
    giveKedaBack(observation),
    routeBack(draft, observation),
    settleOwnership(observation, draft.now, false),
  );
}
