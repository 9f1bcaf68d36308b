import { pauseWarning } from '../gitops/assessment';
import { MINUTE, SECOND } from '../text/duration';
import { heldBy, restlessInCycle } from './dependents';
import { holdKedaAt } from './keda';
import { namesOf } from './neighbourNames';
import { Action, Observation } from './observation';
import { Obstacle, obstacleToPause } from './obstacles';
import { scaleTo } from './ownedMode';
import { annotatedCount } from './pauseRecord';
import { Request } from './requests';
import { areRoutesSettled, routeToDoorman } from './routes';
import { Pause, PauseReason } from './status';
import { StatusDraft } from './statusDraft';
import { pausedText } from './words';

/** A pause asked for while no controller ran must not surprise anyone hours later. */
const REQUEST_LIFETIME = 10 * MINUTE;
/** A pause of a service and its database reaches the two as separate requests. */
const WAIT_FOR_COMPANIONS = 3 * SECOND;

export type PauseCause = Pick<Pause, 'reason' | 'requestedBy'>;

export const PAUSE_REASONS: Record<Exclude<PauseReason, 'request'>, string> = {
  idle: 'It was idle.',
  'off-hours': 'It is outside its awake-hours.',
  component: 'Its component is asleep.',
  conflict: 'The wait after a GitOps conflict was over.',
  'wake-expired': 'The time that it was woken for was up.',
};

function dependentsObstacle(
  draft: StatusDraft,
  observation: Observation,
  { at }: Request,
): Obstacle | undefined {
  const outside = heldBy(observation);
  const holders = [...outside, ...restlessInCycle(observation)];
  if (holders.length === 0) return undefined;
  const passes =
    holders.every(({ aboutToPause }) => aboutToPause) ||
    (at !== undefined &&
      at <= draft.now + WAIT_FOR_COMPANIONS &&
      !draft.reached(at + WAIT_FOR_COMPANIONS));
  if (passes && outside.length === 0) draft.status.readyToPause = true;
  return {
    reason: 'Needed',
    why: `It is held awake by ${namesOf(holders)}. Pause them together.`,
    passes,
  };
}

/** A person's request, if it can be carried out now. Refusals are answered on the way. */
export function requestedPause(
  draft: StatusDraft,
  observation: Observation,
): PauseCause | undefined {
  const request = draft.pending('pause');
  if (!request) return undefined;
  if (
    request.at !== undefined &&
    draft.reached(request.at + REQUEST_LIFETIME)
  ) {
    draft.answer(
      'pause',
      'refused',
      'It could not be carried out within ten minutes. Ask again if you still want the pause.',
    );
    return undefined;
  }
  const obstacle =
    obstacleToPause(observation, draft.now) ??
    dependentsObstacle(draft, observation, request);
  if (obstacle && !obstacle.passes)
    draft.answer('pause', 'refused', obstacle.why);
  return obstacle ? undefined : { reason: 'request', requestedBy: request.by };
}

export function completePause(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
): Pause {
  const { status } = draft;
  draft.set({
    phase: 'Paused',
    nextPause: undefined,
    awakeUntil: undefined,
    readyToPause: undefined,
    waking: undefined,
  });
  status.pause = { ...pause, pausedAt: draft.time };
  const message = pausedText(observation.workload, pause.previousReplicas);
  const why =
    !pause.reason || pause.reason === 'request'
      ? `Asked for by ${pause.requestedBy ?? 'an annotation'}.`
      : PAUSE_REASONS[pause.reason];
  draft.emit('Normal', 'Paused', `${message} ${why}`);
  if (draft.pending('pause'))
    draft.answer(
      'pause',
      'paused',
      message,
      pauseWarning(observation.gitops()),
    );
  return status.pause;
}

/**
 * The next of a pause's writes: annotate, record in status, route, hold KEDA, scale. Each is chosen
 * from what the cluster holds, so a crash between any two is the ordinary path.
 */
export function nextPauseStep(
  draft: StatusDraft,
  observation: Observation,
  cause: PauseCause,
): Action[] {
  const { workload } = observation;
  const { status } = draft;
  const scaledObject = observation.autoscalers().keda?.name;
  if (annotatedCount(workload) !== workload.replicas)
    return [{ type: 'annotate', replicas: workload.replicas }];
  if (
    status.pause?.previousReplicas !== workload.replicas ||
    status.pause.scaledObject !== scaledObject
  ) {
    status.phase = 'Pausing';
    status.pause = {
      previousReplicas: workload.replicas,
      pausedAt: draft.time,
      ...cause,
      scaledObject,
    };
    status.evidence = observation.evidence();
    return [];
  }
  const route = routeToDoorman(draft, observation);
  if (route.length > 0 || !areRoutesSettled(draft, observation)) return route;
  const hold = holdKedaAt(observation, 0);
  if (hold) return [hold];
  completePause(draft, observation, status.pause);
  return [scaleTo(observation, 0)];
}
