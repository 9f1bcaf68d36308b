import { periodAt, periodsAround } from '../schedules/periods';
import { sleepsByTimetable } from '../settings/settingsOf';
import { neededBy, restlessInCycle } from './dependents';
import { namesOf } from './neighbourNames';
import { Observation } from './observation';
import { reasonToLetGo } from './obstacles';
import { Pause, WakeCause } from './status';
import { StatusDraft } from './statusDraft';

type StandingPause = Pick<Pause, 'pausedAt' | 'reason'>;

/** A pause that a rule made must not outlast that rule, or nothing would ever end it. */
function whyRuleIsGone(
  { settings, standing, neighbours }: Observation,
  { reason }: StandingPause,
): string | undefined {
  if (standing.kind !== 'managed' || !reason || reason === 'request')
    return undefined;
  if (reason === 'component')
    return neighbours().component.length === 0
      ? 'It no longer has a component to follow.'
      : undefined;
  if (settings.inDoubt) return 'A setting can no longer be read.';
  if (reason !== 'wake-expired' && settings.values['idle-after'] === 'never')
    return 'idle-after is now never.';
  return reason === 'off-hours' && !sleepsByTimetable(settings)
    ? 'It no longer sleeps by a timetable.'
    : undefined;
}

export function automaticWake(
  draft: StatusDraft,
  observation: Observation,
  pause: StandingPause,
): WakeCause | undefined {
  const pausedAt = Date.parse(pause.pausedAt);
  const hours = periodsAround(
    observation.settings.values['awake-hours'],
    draft.now,
  );
  const current = periodAt(hours, draft.now);
  // A person's pause inside the hours lasts until the next period starts.
  if (
    current &&
    pause.reason !== 'component' &&
    (pausedAt < current.start || (pause.reason ?? 'request') !== 'request')
  )
    return { reason: 'hours', why: 'Its awake-hours have begun.' };
  hours.forEach(({ start }) => draft.reached(start));

  const needing = [...neededBy(observation), ...restlessInCycle(observation)];
  if (needing.length > 0)
    return { reason: 'dependent', why: `It is needed by ${namesOf(needing)}.` };
  const { rose } = observation.signals();
  if (rose && rose.time > pausedAt)
    return { reason: 'activity', why: `It is in use (${rose.by}).` };
  const gone = whyRuleIsGone(observation, pause);
  return gone ? { reason: 'settings', why: gone } : undefined;
}

/** `change` is a deploy or an activity annotation that this look found. */
export function causeToWake(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
  change: WakeCause | undefined,
): WakeCause | undefined {
  const request = draft.pending('wake');
  if (request)
    return {
      reason: 'request',
      why: request.service
        ? `It was woken by a request to Service ${request.service}.`
        : `Asked for by ${request.by ?? 'an annotation'}.`,
      requestedBy: request.by,
      service: request.service,
    };
  const letGo = reasonToLetGo(observation);
  if (letGo) return { reason: 'let-go', why: letGo.why };
  return (
    draft.status.waking ?? change ?? automaticWake(draft, observation, pause)
  );
}
