import { dig, HOUR, isAsleep, isoTime, withoutLinks } from '../../model';
import { amend } from '../decision/statusSteps';
import { Moment, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { sleepIn, withMeeting, withSleep } from '../record/past';
import { A_DEPLOY, WorkloadEvent, WorkloadStatus } from '../record/status';
import { isKeptAwake } from '../rules/times';
import { readsSignals } from '../rules/timetable';
import { lastAct, lastReading } from './learn';

const ENDS_A_SLEEP = ['Woken', 'WouldWake', 'GitOpsConflict'];
/** Each step costs a write of the status. */
const USE_STEP = 6 * HOUR;

/** Somebody came, in dry-run, and would have found it asleep. A deploy waits for nobody. */
function isMeeting(
  { fact: what }: WorkloadEvent,
  { activity }: WorkloadStatus,
): boolean {
  const cause = dig(what, 'values', 'why', 'code');
  if (what?.code !== 'would-wake') return what?.code === 'would-meet-use';
  const isDeploy =
    activity?.reason === A_DEPLOY &&
    dig(what, 'values', 'why', 'values', 'by') === A_DEPLOY;
  return (
    ['was-used', 'in-demand', 'kept-awake'].includes(String(cause)) && !isDeploy
  );
}

/** It adds to a write that is made anyway. `events` are this reconcile's. */
export const notePast =
  (events: WorkloadEvent[]): Step<Moment> =>
  seen => {
    const { status, now } = seen;
    const before = seen.resource?.status ?? {};
    const [sleep, next] = [sleepIn(before), sleepIn(status)];
    let { past } = status;
    if (!before.unusedSince && status.unusedSince)
      past ??= { since: sleep?.from ?? isoTime(now) };
    if (sleep && sleep.from !== next?.from) {
      const end =
        events.find(({ reason }) => ENDS_A_SLEEP.includes(reason)) ?? events[0];
      past = withSleep(past, sleep, end ? withoutLinks(end, now) : '', now);
    }
    if (events.some(event => isMeeting(event, status)))
      past = withMeeting(past, now);
    return past === status.past ? {} : amend({ past })(seen);
  };

/** While it runs and its use cannot be read, nobody can say that it is unused. */
function isUnseen({ workload, settings, signals, status }: Reconcile): boolean {
  if (isAsleep(workload) || status.pause) return false;
  const { problem } = signals();
  return (
    !readsSignals(workload, settings) ||
    (problem !== undefined && !problem.passing)
  );
}

export const noteUse: Step = reconcile => {
  const { workload, status, settings, now } = reconcile;
  if (workload.ofKind.isScheduled || reconcile.enrolment.kind !== 'managed')
    return {};
  const known = Date.parse(status.unusedSince ?? '');
  const isKept =
    isKeptAwake(reconcile) || (settings.values['active-until'] ?? 0) > now;
  const latest =
    !known || isKept || isUnseen(reconcile)
      ? now
      : Math.min(
          now,
          Math.max(
            settings.values['last-activity'] ?? 0,
            ...lastAct(reconcile),
            ...lastReading(reconcile),
          ),
        );
  return latest < known + USE_STEP
    ? {}
    : amend({ unusedSince: isoTime(latest) })(reconcile);
};
