import { CALLER_WAITED, IGNORE_PORTS } from '../names';
import { shownSetting } from '../settings/settingsOf';
import { DAY, formatDuration, MINUTE } from '../text/duration';
import { Observation } from './observation';
import { Pause, WakeCause, WorkloadStatus } from './status';
import { StatusDraft } from './statusDraft';

const TOO_SOON = 10 * MINUTE;
const MOST_DOUBLINGS = 3;
const REMEMBERED_FOR = 7 * DAY;

const idleAfterText = ({ settings }: Observation) =>
  shownSetting(settings, 'idle-after').value;

/** Each wrong pause doubles the wait before the next. */
export const withPatience = (
  idleAfter: number,
  { wrongPauses }: WorkloadStatus,
) => idleAfter * 2 ** Math.min(wrongPauses?.count ?? 0, MOST_DOUBLINGS);

/** A request came for it within minutes of a pause by a rule, so it was not as idle as it looked. */
export function noteWrongPause(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
  { service }: WakeCause,
): void {
  const idleAfter = observation.settings.values['idle-after'];
  // After an outage of the controller, the request is older than this look.
  const slept =
    (draft.pending('wake')?.at ?? draft.now) - Date.parse(pause.pausedAt);
  const isByRule =
    pause.reason === 'idle' ||
    pause.reason === 'off-hours' ||
    pause.reason === 'conflict';
  if (
    !service ||
    !isByRule ||
    draft.status.waking ||
    slept > TOO_SOON ||
    idleAfter === 'never'
  )
    return;

  const count = (draft.status.wrongPauses?.count ?? 0) + 1;
  draft.status.wrongPauses = {
    count,
    time: draft.time,
    idleAfter: idleAfterText(observation),
  };
  const wait = formatDuration(withPatience(idleAfter, draft.status));
  const change =
    pause.reason === 'off-hours'
      ? 'Extend its awake-hours'
      : `Set idle-after to ${wait}, or lower cpu-threshold so that such use counts`;
  draft.warnWhile(
    'PausedTooSoon',
    'WokenByRequest',
    `A request to Service ${service} woke it ${formatDuration(Math.max(slept, 0))} after an automatic pause, so Napwake now waits ${wait} before the next. ${change}. If the caller is a monitor, put its port in ${IGNORE_PORTS} on the Service.`,
  );
}

/** The lesson lasts a week, or until the owner changes idle-after. */
export function forgetWrongPauses(
  draft: StatusDraft,
  observation: Observation,
): void {
  const { wrongPauses } = draft.status;
  if (!wrongPauses || observation.standing.kind === 'undecided') return;
  if (
    wrongPauses.idleAfter === idleAfterText(observation) &&
    !draft.reached(Date.parse(wrongPauses.time) + REMEMBERED_FOR)
  )
    return;
  draft.status.wrongPauses = undefined;
  draft.removeCondition('PausedTooSoon');
}

/** The doorman measures the wait, and leaves it in an annotation that its next request removes. */
export function noteCallersWait(draft: StatusDraft): void {
  const { lastWake, pause } = draft.status;
  const waitedSeconds = Number(
    draft.resource.annotations[CALLER_WAITED] || NaN,
  );
  if (
    !lastWake?.service ||
    lastWake.waitedSeconds !== undefined ||
    pause ||
    !Number.isFinite(waitedSeconds)
  )
    return;
  draft.status.lastWake = { ...lastWake, waitedSeconds };
  draft.emit(
    'Normal',
    'CallerServed',
    `The caller of Service ${lastWake.service} waited ${waitedSeconds} s.`,
  );
}
