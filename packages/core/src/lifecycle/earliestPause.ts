import { Period, periodAt, periodsAround } from '../schedules/periods';
import {
  needsSignals,
  shownSetting,
  sleepsByTimetable,
} from '../settings/settingsOf';
import { formatDuration, MINUTE } from '../text/duration';
import { clockTime } from '../text/time';
import { componentAsleepSince } from './dependents';
import { Observation } from './observation';
import { AutomaticReason } from './status';
import { StatusDraft } from './statusDraft';
import { withPatience } from './wrongPauses';

/** Use that comes and goes would otherwise rewrite the status at every reading. */
const LONGEST_SETTLING = 5 * MINUTE;
const PODS_START_WITHIN = 3 * MINUTE;
/** No rule will pause it as things stand. */
export type Stay = { kind: 'stay'; message: string; signalProblem?: string };

export const stay = (message: string): Stay => ({ kind: 'stay', message });

type Earliest = {
  time: number;
  reason: AutomaticReason;
  because: string;
  idleFrom?: number;
};

/** The times at which something other than a signal used it. */
const usesOf = (
  { status }: StatusDraft,
  { settings, workload }: Observation,
) => [
  workload.createdAt,
  settings.values['last-activity'] ?? 0,
  status.activity ? Date.parse(status.activity.time) : 0,
];

function byTimetable(
  draft: StatusDraft,
  observation: Observation,
  idleAfter: number,
  hours: Period[],
): Earliest {
  const lastUse = Math.max(
    0,
    ...usesOf(draft, observation).filter(time => !periodAt(hours, time)),
  );
  const lastEnd = hours.findLast(({ start }) => start <= draft.now)?.end ?? 0;
  if (lastUse + idleAfter <= lastEnd)
    return {
      time: lastEnd,
      reason: 'off-hours',
      because: 'outside its awake-hours',
    };
  return {
    time: lastUse + idleAfter,
    reason: 'off-hours',
    because: `${formatDuration(idleAfter)} after its last use outside its awake-hours`,
  };
}

function bySignals(
  draft: StatusDraft,
  observation: Observation,
  idleAfter: number,
): Earliest | Stay {
  const { status } = draft;
  const {
    watchedSince,
    readAt = watchedSince,
    active,
    problem,
  } = observation.signals();
  const lastUse = Math.max(...usesOf(draft, observation));
  const startedAt = Math.max(
    readAt,
    lastUse,
    status.lastWake ? Date.parse(status.lastWake.time) : 0,
  );
  if (
    problem &&
    (!problem.passing || draft.reached(startedAt + PODS_START_WITHIN))
  )
    return {
      kind: 'stay',
      message: `stays awake. ${problem.why}`,
      signalProblem: problem.why,
    };

  const settling = Math.min(LONGEST_SETTLING, idleAfter / 4);
  if (active && readAt < active.time + settling)
    return stay(
      `in use (${active.by}), and pauses after ${formatDuration(idleAfter)} without activity`,
    );

  const quietSince = Math.max(lastUse, watchedSince, active?.time ?? 0);
  // A sync is no sign of a user, so unless somebody chose idle-after, the wait after a conflict is enough.
  const onlySynced =
    status.conflict &&
    Date.parse(status.conflict.time) === quietSince &&
    shownSetting(observation.settings, 'idle-after').source.kind === 'default';
  const time =
    quietSince +
    (onlySynced ? Math.min(idleAfter, observation.retryAfter) : idleAfter);
  return {
    time,
    reason: 'idle',
    because: `no activity since ${clockTime(quietSince, time)}`,
    idleFrom: quietSince + settling,
  };
}

/** When its use alone would let it sleep. */
export function earliestPause(
  draft: StatusDraft,
  observation: Observation,
): Earliest | Stay {
  const { workload, settings } = observation;
  const chosen = settings.values['idle-after'];
  const idleAfter =
    chosen === 'never' ? chosen : withPatience(chosen, draft.status);
  const componentPausedAt =
    workload.kind === 'CronJob' ? componentAsleepSince(observation) : undefined;
  if (componentPausedAt !== undefined) {
    const resumedAt = draft.status.activity
      ? Date.parse(draft.status.activity.time)
      : 0;
    if (resumedAt <= componentPausedAt)
      return { time: 0, reason: 'component', because: 'with its component' };
    if (idleAfter !== 'never')
      return {
        time: resumedAt + idleAfter,
        reason: 'component',
        because: 'its component is asleep',
      };
  }
  if (idleAfter === 'never') {
    return draft.status.awakeUntil?.thenPause
      ? {
          time: 0,
          reason: 'wake-expired',
          because: 'as it was before the wake',
        }
      : stay('awake until somebody pauses it (idle-after is never)');
  }
  if (sleepsByTimetable(settings))
    return byTimetable(
      draft,
      observation,
      idleAfter,
      periodsAround(settings.values['awake-hours'], draft.now),
    );
  return needsSignals(workload, settings)
    ? bySignals(draft, observation, idleAfter)
    : stay('awake until it or its component is paused');
}
