import {
  clip,
  Fact,
  fact,
  isoTime,
  LONGEST_MESSAGE,
  MINUTE,
} from '../../model';
import { lastReadOf } from '../activity/signals';
import { Ruling, SleepRule, Wait, WakeRule } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { hasNoReadyPod, notReady } from '../observation/podReport';
import {
  needsSignals,
  sleepsByTimetable,
  sourceOf,
} from '../onboarding/settingsOf';
import { interruptedPauseIn } from '../record/status';
import { idleAfterIn, learns } from './forecast';
import { afterSync } from './release';
import { byTimetable } from './timetable';
import { inUse, settlingOf, stay, timeOf, usesOf, wait } from './use';

const PODS_START_WITHIN = 3 * MINUTE;
const MOST_DOUBLINGS = 3;

/** Each wrong pause doubles the wait before the next. */
export const withPatience = (idleAfter: number, wrongPauses = 0) =>
  idleAfter * 2 ** Math.min(wrongPauses, MOST_DOUBLINGS);

function bySignals(reconcile: Reconcile, idleAfter: number): Ruling[] {
  const { status, settings, now } = reconcile;
  const signals = reconcile.signals();
  const { watchedSince, readAt, active, problem } = signals;
  const lastRead = lastReadOf(signals);
  const lastUse = Math.max(...usesOf(reconcile));
  const started =
    Math.max(lastRead, lastUse, timeOf(status.lastWake)) + PODS_START_WITHIN;
  // Pods that do not run have no use to read, and that is no fault of the signal.
  if (problem?.passing && hasNoReadyPod(reconcile.workload))
    return [stay(notReady(reconcile.workload))];
  if (problem && (!problem.passing || started <= now)) {
    const why = fact('signal-unreadable', {
      problem: clip(problem.why, LONGEST_MESSAGE),
    });
    return [
      { kind: 'stay', why: fact('stays-awake', { why }), signalProblem: why },
    ];
  }
  const recheck: Ruling[] = problem
    ? [
        { kind: 'recheck', end: started },
        { kind: 'doubt', why: fact('reading-incomplete') },
      ]
    : [];
  const settling = settlingOf(idleAfter);
  if (active && lastRead < active.time + settling)
    return [...recheck, inUse(active.by, idleAfter)];

  const since = Math.max(lastUse, watchedSince, active?.time ?? 0);
  // A sync is no sign of a user, so unless somebody chose idle-after, the wait after a conflict is enough.
  const onlySynced =
    timeOf(status.conflict) === since &&
    sourceOf(settings, 'idle-after').kind === 'default';
  const end =
    since +
    (onlySynced ? Math.min(idleAfter, reconcile.waits.retryAfter) : idleAfter);
  const quiet = fact('quiet-since', {
    since: isoTime(since),
    until: isoTime(end),
  });
  const learnedAt = learns(settings)
    ? reconcile.rhythm()?.learnedAt
    : undefined;
  const why =
    learnedAt && learnedAt > now
      ? fact('still-learning', { why: quiet, until: isoTime(learnedAt) })
      : quiet;
  // A pause needs a reading from after its time, so that no use just before it is missed.
  const knownUntil = problem ? 0 : (readAt ?? 0);
  return [
    ...recheck,
    {
      ...wait(end, 'idle', why),
      quietSince: since,
      idleFrom: since + settling,
      knownUntil,
    },
  ];
}

/** It follows a component that Napwake paused, and not one that others stopped. */
function byComponent(
  { neighbours, settings, status }: Reconcile,
  idleAfter: number | 'never',
): Wait | undefined {
  const times = neighbours().component.flatMap(
    ({ pausedAt, asleepInDryRunSince }) =>
      pausedAt ??
      (settings.values['dry-run'] ? asleepInDryRunSince : undefined) ??
      [],
  );
  if (times.length === 0) return undefined;
  const resumedAt = timeOf(status.activity);
  // Also when a person paused the component inside its hours.
  if (resumedAt <= Math.max(...times.map(Date.parse)))
    return {
      ...wait(0, 'component', fact('with-component')),
      overridesHours: true,
    };
  return idleAfter === 'never'
    ? undefined
    : wait(resumedAt + idleAfter, 'component', fact('component-asleep'));
}

/** A backup is no use. Once it is over, a pause that no rule would make again goes on. */
function afterMaintenance(
  { status }: Reconcile,
  idleAfter: number | 'never',
): Wait | undefined {
  const { lastWake, activity } = status;
  if (lastWake?.reason !== 'maintenance' || timeOf(activity) > timeOf(lastWake))
    return undefined;
  return interruptedPauseIn(status) || idleAfter === 'never'
    ? wait(0, 'wake-expired', fact('as-before-maintenance'))
    : undefined;
}

/** A caller may be waiting for it. */
export const stillStarting: SleepRule = ({ status }) =>
  status.phase === 'Resuming'
    ? [{ kind: 'doubt', why: fact('is-starting') }]
    : [];

/** When its use alone would let it sleep. */
export const lackOfUse: SleepRule = reconcile => {
  const { workload, settings, status } = reconcile;
  const chosen = idleAfterIn(reconcile);
  const idleAfter =
    chosen === 'never'
      ? chosen
      : withPatience(chosen, status.wrongPauses?.count);
  const following =
    byComponent(reconcile, idleAfter) ??
    afterMaintenance(reconcile, idleAfter) ??
    afterSync(reconcile);
  if (following) return [following];
  if (idleAfter === 'never')
    return status.awakeUntil?.thenPause
      ? [wait(0, 'wake-expired', fact('as-before-wake'))]
      : [stay(fact('never-idle'))];
  if (sleepsByTimetable(settings)) return byTimetable(reconcile, idleAfter);
  return needsSignals(workload, settings)
    ? bySignals(reconcile, idleAfter)
    : [stay(fact('follows-component'))];
};

export const demandWakes: WakeRule = (
  { signals, workload, settings },
  { pausedAt, despiteUse },
) => {
  // A timetable reads signals at times, and wakes for none.
  const demand = needsSignals(workload, settings) && signals().demand;
  return demand && demand.time > Date.parse(pausedAt) && !despiteUse
    ? { reason: 'activity', why: fact('in-demand', { by: demand.by }) }
    : undefined;
};

/** A pause that a rule made must not outlast that rule, or nothing would ever end it. */
export const lostRuleWakes: WakeRule = (
  { settings, enrolment, neighbours },
  { reason = 'request' },
) => {
  const wake = (why: Fact) => ({ reason: 'settings' as const, why });
  if (enrolment.kind !== 'managed' || reason === 'request') return undefined;
  if (reason === 'component')
    return neighbours().component.length === 0
      ? wake(fact('component-gone'))
      : undefined;
  if (settings.inDoubt) return wake(fact('setting-unreadable'));
  if (reason !== 'wake-expired' && settings.values['idle-after'] === 'never')
    return wake(fact('now-never-idle'));
  return reason === 'off-hours' && !sleepsByTimetable(settings)
    ? wake(fact('timetable-gone'))
    : undefined;
};
