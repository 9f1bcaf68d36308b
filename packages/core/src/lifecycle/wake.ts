import { SECOND } from '../text/duration';
import { quote } from '../text/parsed';
import { clockTime, isoTime } from '../text/time';
import { markActivity } from './activity';
import { holdKedaAt, holdsKeda } from './keda';
import { namesOf } from './neighbourNames';
import { Action, Observation } from './observation';
import { reasonToLetGo } from './obstacles';
import { scaleTo } from './ownedMode';
import { parseWakeDuration } from './requests';
import { routeToDoorman } from './routes';
import { Pause, WakeCause } from './status';
import { StatusDraft } from './statusDraft';
import { wokenText } from './words';
import { noteWrongPause } from './wrongPauses';

const RECHECK_KEDA = 2 * SECOND;

/** Of two requests that both wait, the later wins. When that cannot be told, the wake does. */
export function dropOvertakenRequest(draft: StatusDraft): void {
  const pause = draft.pending('pause');
  const wake = draft.pending('wake');
  if (!pause || !wake) return;
  const pauseIsLater =
    pause.at !== undefined && wake.at !== undefined && pause.at > wake.at;
  if (!pauseIsLater)
    draft.answer('pause', 'refused', 'A wake request replaced it.');
  else if (draft.status.phase === 'Paused')
    draft.answer('wake', 'refused', 'A later pause request replaced it.');
}

/** A plain wake is activity. A wake for a time holds it awake until then, and never shortens what was granted before. */
export function answerWake(
  draft: StatusDraft,
  outcome: 'woken' | 'unchanged',
  done: string,
): void {
  const request = draft.pending('wake');
  if (!request) return;
  const { status, now } = draft;
  const before = status.awakeUntil;
  const duration =
    request.for === undefined ? undefined : parseWakeDuration(request.for);
  if (!duration?.ok) {
    markActivity(draft, 'a wake request');
    status.awakeUntil = before && { time: before.time };
    draft.answer(
      'wake',
      outcome,
      done,
      duration &&
        `"for" is ${quote(request.for ?? '')}, so this is a plain wake. ${duration.problem}`,
    );
    return;
  }
  const until = Math.max(
    now + duration.value,
    before ? Date.parse(before.time) : 0,
  );
  // Never for a workload that nobody had paused, since more people may wake than may pause.
  status.awakeUntil = {
    time: isoTime(until),
    thenPause: outcome === 'woken' || before?.thenPause,
  };
  draft.answer(
    'wake',
    outcome,
    `${done} It stays awake until ${clockTime(until, now)}.`,
  );
}

/** An HPA's range may have changed while it slept. KEDA's own HPA says nothing about a count that we hold. */
export function countToWakeTo(
  recorded: number,
  { hpa, keda }: ReturnType<Observation['autoscalers']>,
): number {
  return hpa && !keda
    ? Math.max(1, Math.min(Math.max(recorded, hpa.min), hpa.max ?? Infinity))
    : recorded;
}

export function completeWake(
  draft: StatusDraft,
  replicas: number,
  { reason, why, requestedBy, service }: WakeCause,
): void {
  const { status } = draft;
  draft.set({
    phase: 'Resuming',
    pause: undefined,
    waking: undefined,
  });
  status.lastWake = {
    time: draft.time,
    replicas,
    reason,
    requestedBy,
    service,
  };
  const message = wokenText(draft.resource.target, replicas);
  draft.emit('Normal', 'Woken', `${message} ${why}`);
  answerWake(draft, 'woken', message);
}

/** What the wake must wait for, if anything, as the end of a sentence. */
function awaited(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
  since: number,
): string | undefined {
  if (pause.scaledObject && !observation.autoscalers().canSeeKeda) {
    draft.reached(draft.now + RECHECK_KEDA);
    return `its ScaledObject ${pause.scaledObject} can be read, since KEDA would scale it back to zero`;
  }
  if (reasonToLetGo(observation)) return undefined;
  const { dependencies, depth } = observation.neighbours();
  const slow = dependencies.filter(({ worthWaitingFor }) => worthWaitingFor);
  const deadline = since + observation.dependencyWait * depth;
  return slow.length > 0 && !draft.reached(deadline)
    ? `${namesOf(slow)} ${slow.length > 1 ? 'are' : 'is'} ready, or at ${clockTime(deadline, since)}`
    : undefined;
}

/** Dependencies go first, and then KEDA's hold. Until the scale, the status keeps both the count and the cause. */
export function nextWakeStep(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
  cause: WakeCause,
): Action[] {
  const { status } = draft;
  const replicas = countToWakeTo(
    pause.previousReplicas,
    observation.autoscalers(),
  );
  noteWrongPause(draft, observation, pause, cause);
  const since = status.waking?.since ?? draft.time;
  const waitingFor = awaited(draft, observation, pause, Date.parse(since));
  const hold =
    !waitingFor && holdsKeda(observation) && holdKedaAt(observation, replicas);
  if (!waitingFor && !hold) {
    completeWake(draft, replicas, cause);
    return [scaleTo(observation, replicas)];
  }
  status.phase = 'Resuming';
  status.waking = {
    reason: cause.reason,
    why: cause.why,
    requestedBy: cause.requestedBy,
    service: cause.service,
    since,
    waitingFor,
  };
  answerWake(
    draft,
    'woken',
    waitingFor
      ? `It wakes once ${waitingFor}.`
      : wokenText(draft.resource.target, replicas),
  );
  return hold ? [hold] : routeToDoorman(draft, observation);
}
