import {
  DAY,
  deployment,
  isoTime,
  MINUTE,
  ObjectIndex,
  Period,
  readWorkload,
  Settings,
  startOfDay,
} from '../../model';
import { Subject } from '../../repository';
import { Signals } from '../activity/signals';
import { Neighbours } from '../dependencies/neighbours';
import { Reconcile } from '../observation/observation';
import { sleepsByTimetable } from '../onboarding/settingsOf';
import { AutomaticReason } from '../record/status';
import { Rhythm } from '../rhythm/rhythm';
import { AUTOMATIC_WAKES, causeToWake, planPause } from '../rules/awakeWins';
import { learns } from '../rules/forecast';

/** What is known of one workload's past. Each list is in order. */
export interface Past {
  span: Period;
  uses: Period[];
  /** Times in which it is awake without being used, since a dependent is. */
  holds?: Period[];
  /** Times whose use is unknown. It is awake in them, and idle time counts anew from their end. */
  gaps?: Period[];
}

export interface Replayed {
  asleep: Period[];
  /** The indices of the uses that would have waited. */
  coldStarts: number[];
}

/** A use within this long of a wake waits for the pods. */
const STARTS_IN = MINUTE;

/** In place of the index of a use. */
const [HOLD, GAP] = [-1, -2];

const ALONE: Neighbours = {
  dependents: [],
  dependencies: [],
  cycle: [],
  component: [],
  needs: [],
  depth: 0,
  unresolved: [],
};
const STAND_IN = readWorkload(deployment, {
  metadata: { name: 'any' },
  spec: {},
});
const NO_OBJECTS = { cluster: '', index: new ObjectIndex() };

/** All that the rules read, for a workload that nothing but its use and its settings acts on. */
function lookFor(
  settings: Settings,
  signals: Signals,
  rhythm: Rhythm,
): Reconcile {
  const reconcile: Partial<Reconcile> = {
    workload: STAND_IN,
    enrolment: {
      kind: 'managed',
      entities: [],
      disputed: false,
      catalog: 'settled',
    },
    settings,
    policies: [],
    subject: NO_OBJECTS as unknown as Subject,
    fresh: true,
    waits: { retryAfter: 0, holdFor: 0, dependencies: 0, routeSettle: 0 },
    status: {},
    signals: () => signals,
    rhythm: () => rhythm,
    neighbours: () => ALONE,
    routing: () => undefined,
    sync: () => undefined,
    way: () => STAND_IN.way,
  };
  return reconcile as Reconcile;
}

/** Runs the controller's rules over the past, from one use to the next. A decision sees only the uses before it. */
export function replayPast(
  { span, uses, holds = [], gaps = [] }: Past,
  given: Settings,
  rhythm = new Rhythm(span.start),
): Replayed {
  // Whether its way is possible is for the caller to say.
  const values = {
    ...given.values,
    'sleep-mode': 'scale' as const,
    'sleep-replicas': 0,
    'dry-run': false,
  };
  const signals: Signals = { watchedSince: span.start, readAt: Infinity };
  const reconcile = lookFor({ ...given, values }, signals, rhythm);
  const result: Replayed = { asleep: [], coldStarts: [] };
  let wokenAt = -Infinity;
  /** No pause comes before this, since more use only puts one off. */
  let awakeUntil = -Infinity;

  /** When the rules pause it next, or a later time at which to ask again. */
  function nextPause(now: number): { time: number; reason?: AutomaticReason } {
    reconcile.now = now;
    const { pause } = planPause(reconcile);
    const nextDay = startOfDay(now) + DAY;
    return pause && pause.time < nextDay
      ? { ...pause, time: Math.max(now, pause.time) }
      : { time: nextDay };
  }

  function nextWake(
    pausedAt: number,
    reason: AutomaticReason,
    end: number,
  ): number {
    const pause = { pausedAt: isoTime(pausedAt), reason };
    for (reconcile.now = pausedAt; reconcile.now < end;) {
      const { cause, requeueAt = Infinity } = causeToWake(
        reconcile,
        pause,
        AUTOMATIC_WAKES,
      );
      if (cause) break;
      reconcile.now = Math.min(requeueAt, startOfDay(reconcile.now) + DAY);
    }
    return Math.min(reconcile.now, end);
  }

  /** Nothing uses or holds it from `start` to `end`. Returns whether it is asleep at the end. */
  function pass(start: number, end: number): boolean {
    for (let now = start; now < end && awakeUntil < end;) {
      const { time, reason } = nextPause(now);
      if (!learns(given)) awakeUntil = time;
      now = reason && time < end ? nextWake(time, reason, end) : time;
      if (now === time) {
        now += Number(reason !== undefined);
        continue;
      }
      result.asleep.push({ start: time, end: now });
      wokenAt = now;
      if (now === end) return true;
    }
    return false;
  }

  const events = [
    ...uses.map((use, index) => ({ ...use, index })),
    ...holds.map(hold => ({ ...hold, index: HOLD })),
    ...gaps.map(gap => ({ ...gap, index: GAP })),
  ]
    .filter(({ start, end }) => end >= span.start && start < span.end)
    .sort((a, b) => a.start - b.start);
  let busyUntil = span.start;
  reconcile.status = {
    activity: { time: isoTime(span.start), reason: 'the start' },
  };
  for (const { start, end, index } of events) {
    const wasAsleep = pass(busyUntil, start);
    busyUntil = Math.max(busyUntil, end);
    if (index === GAP)
      signals.watchedSince = Math.max(end, signals.watchedSince ?? 0);
    if (index < 0) continue;
    if (start - wokenAt < STARTS_IN) result.coldStarts.push(index);
    // A timetable reads no signal, so only a use that wakes it counts there.
    if (wasAsleep && sleepsByTimetable(given))
      reconcile.status = {
        activity: { time: isoTime(start), reason: 'a wake request' },
      };

    signals.active = {
      time: Math.max(end, signals.active?.time ?? 0),
      by: 'use',
    };
    if (learns(given)) rhythm.note({ start, end });
  }
  pass(busyUntil, span.end);
  return result;
}

export const lengthOf = (periods: Period[]) =>
  periods.reduce((sum, { start, end }) => sum + end - start, 0);

/** The rest of `span`. `periods` are in order, and none overlaps another. */
export function outside(periods: Period[], span: Period): Period[] {
  const ends = [span.start, ...periods.map(({ end }) => end)];
  return ends
    .map((start, at) => ({ start, end: periods[at]?.start ?? span.end }))
    .filter(({ start, end }) => start < end);
}
