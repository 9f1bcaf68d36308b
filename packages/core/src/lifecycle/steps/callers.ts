import {
  CALLER_WAITED,
  DAY,
  fact,
  formatDuration,
  isoTime,
  MINUTE,
} from '../../model';
import {
  amend,
  emit,
  removeCondition,
  warnWhile,
} from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { shownSetting } from '../onboarding/settingsOf';
import { pendingIn } from '../record/requests';
import { Pause, WakeCause } from '../record/status';
import { idleAfterIn } from '../rules/forecast';
import { withPatience } from '../rules/idle';

const TOO_SOON = 10 * MINUTE;
const REMEMBERED_FOR = 7 * DAY;
const BY_RULE = ['idle', 'off-hours', 'conflict'];

const idleAfterText = ({ settings }: Reconcile) =>
  shownSetting(settings, 'idle-after').value;

/** A request came for it within minutes of a pause by a rule, so it was not as idle as it looked. */
export const noteWrongPause =
  (
    { pausedAt, reason: rule = 'request' }: Pause,
    { service }: WakeCause,
  ): Step =>
  reconcile => {
    const { status, now } = reconcile;
    const idleAfter = idleAfterIn(reconcile);
    // After an outage of the controller, the request is older than this reconcile.
    const slept =
      (pendingIn(reconcile, 'wake')?.at ?? now) - Date.parse(pausedAt);
    if (
      !service ||
      !BY_RULE.includes(rule) ||
      status.waking ||
      slept > TOO_SOON ||
      idleAfter === 'never'
    )
      return {};
    const count = (status.wrongPauses?.count ?? 0) + 1;
    const wait = formatDuration(withPatience(idleAfter, count));
    const why = fact('paused-too-soon', {
      service,
      rule,
      wait,
      slept: formatDuration(Math.max(slept, 0)),
    });
    const wrongPauses = {
      count,
      time: isoTime(now),
      idleAfter: idleAfterText(reconcile),
    };
    return run(
      reconcile,
      amend({ wrongPauses }),
      warnWhile('PausedTooSoon', 'WokenByRequest', why),
    );
  };

/** The lesson lasts a week, or until the owner changes idle-after. */
export const forgetWrongPauses: Step = reconcile => {
  const { wrongPauses } = reconcile.status;
  if (!wrongPauses || reconcile.enrolment.kind === 'undecided') return {};
  const requeueAt = Date.parse(wrongPauses.time) + REMEMBERED_FOR;
  return wrongPauses.idleAfter === idleAfterText(reconcile) &&
    requeueAt > reconcile.now
    ? { requeueAt }
    : run(
        reconcile,
        amend({ wrongPauses: undefined }),
        removeCondition('PausedTooSoon'),
      );
};

/** The doorman measures the wait, and leaves it in an annotation that its next request removes. */
export const noteCallersWait: Step = reconcile => {
  const { lastWake, pause } = reconcile.status;
  const seconds = Number(reconcile.resource?.annotations[CALLER_WAITED] || NaN);
  if (
    !lastWake?.service ||
    lastWake.waitedSeconds !== undefined ||
    pause ||
    !Number.isFinite(seconds)
  )
    return {};
  return run(
    reconcile,
    amend({ lastWake: { ...lastWake, waitedSeconds: seconds } }),
    emit(
      'Normal',
      'CallerServed',
      fact('caller-served', { service: lastWake.service, seconds }),
    ),
  );
};
