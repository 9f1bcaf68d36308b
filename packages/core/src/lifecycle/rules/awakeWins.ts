import { nothingIsLost } from './losses';
import { releaseKeepsAwake, syncWakes } from './release';
import { freezeWakes } from './times';
// In both lists, the first that applies gives the message.
import { Fact, fact, isoTime, merged, periodAt } from '../../model';
import { Ruling, WakeRule } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { AutomaticReason, WakeCause } from '../record/status';
import { changeWakes, requestWakes, wakeGoesOn } from './changes';
import { dependentsAwake, dependentsWake } from './dependents';
import { forecastWakes, useIsExpected } from './forecast';
import { demandWakes, lackOfUse, lostRuleWakes, stillStarting } from './idle';
import { inDoubtStayAwake, lettingGoWakes } from './obstacles';
import { maintenanceKeepsAwake, maintenanceWakes } from './operator';
import {
  activeUntil,
  awakeHours,
  backOff,
  endOfPauseWakes,
  freezes,
  hoursWake,
  wakeForATime,
} from './times';
import { wayWakes } from './ways';

const SLEEP_RULES = [
  inDoubtStayAwake,
  nothingIsLost,
  dependentsAwake,
  awakeHours,
  freezes,
  maintenanceKeepsAwake,
  releaseKeepsAwake,
  activeUntil,
  wakeForATime,
  useIsExpected,
  lackOfUse,
  stillStarting,
  backOff,
];
export const AUTOMATIC_WAKES = [
  changeWakes,
  hoursWake,
  freezeWakes,
  dependentsWake,
  demandWakes,
  forecastWakes,
  lostRuleWakes,
  maintenanceWakes,
];
const WAKE_RULES = [
  requestWakes,
  lettingGoWakes,
  wakeGoesOn,
  endOfPauseWakes,
  ...AUTOMATIC_WAKES,
  wayWakes,
  syncWakes,
];

/** What the rules want for a workload that is awake, leaving its cycle aside. */
export interface PausePlan {
  outlook: Fact;
  requeueAt?: number;
  signalProblem?: Fact;
  /** `isDue` once the time has come and nothing is in doubt. */
  pause?: {
    time: number;
    reason: AutomaticReason;
    quietSince?: number;
    isIdle: boolean;
    isDue: boolean;
  };
}

type ByKind = { [Kind in Ruling['kind']]: Extract<Ruling, { kind: Kind }>[] };

/** In one pass, since a replay asks millions of times. */
function rulingsOn(reconcile: Reconcile): ByKind {
  const all: ByKind = {
    window: [],
    wait: [],
    stay: [],
    doubt: [],
    recheck: [],
  };
  for (const rule of SLEEP_RULES)
    for (const ruling of rule(reconcile))
      (all[ruling.kind] as Ruling[]).push(ruling);
  return all;
}

/** It sleeps at the first time at which no rule keeps it awake. */
export function planPause(reconcile: Reconcile): PausePlan {
  const { now } = reconcile;
  const {
    window: windows,
    wait: waits,
    stay: [stay],
    doubt: [doubt],
    recheck,
  } = rulingsOn(reconcile);
  const soonest = (...times: number[]) => {
    for (const { start, end } of windows) times.push(start, end);
    for (const { end } of recheck) times.push(end);
    return times.reduce(
      (first, time) => (time > now && time < first ? time : first),
      Infinity,
    );
  };
  const open = windows
    .filter(window => periodAt([window], now))
    .sort((a, b) => b.end - a.end);
  const kept =
    open[0] &&
    fact('kept-until', { by: open[0].by, until: isoTime(open[0].end) });
  const last = waits.toSorted((a, b) => a.end - b.end).at(-1);
  if (stay || !last)
    return {
      outlook: (stay?.isMinor ? kept : undefined) ?? stay?.why ?? fact('awake'),
      signalProblem: stay?.signalProblem,
      requeueAt: soonest(),
    };

  const overrides =
    waits.some(wait => wait.overridesHours) &&
    !open.some(window => window.isFreeze);
  const time =
    periodAt(overrides ? [] : merged(windows), Math.max(last.end, now))?.end ??
    last.end;
  const next = {
    time: isoTime(time),
    dryRun: reconcile.settings.values['dry-run'],
    why: last.why,
  };
  const unkept =
    doubt && time <= now
      ? fact('pauses-shortly', { ...next, why: doubt.why })
      : fact('pauses-at', next);
  // A pause with its component ends with that, whichever wait was the last.
  const follows = waits.find(({ reason }) => reason === 'component');
  const idleFrom = kept ? Infinity : (last.idleFrom ?? Infinity);
  return {
    outlook: kept ? fact('pauses-after', { ...next, kept }) : unkept,
    requeueAt: soonest(time, idleFrom),
    pause: {
      time,
      reason: follows?.reason ?? open[0]?.reason ?? last.reason,
      quietSince: waits.find(wait => wait.quietSince)?.quietSince,
      isIdle: idleFrom <= now,
      isDue:
        time <= now &&
        !doubt &&
        waits.every(({ knownUntil = time }) => knownUntil >= time),
    },
  };
}

/** It wakes if any rule says so. */
export function causeToWake(
  reconcile: Reconcile,
  pause: Parameters<WakeRule>[1],
  rules = WAKE_RULES,
): { cause?: WakeCause; requeueAt?: number } {
  let requeueAt = Infinity;
  for (const rule of rules) {
    const cause = rule(reconcile, pause);
    if (cause && (cause.at ?? 0) <= reconcile.now) return { cause };
    requeueAt = Math.min(requeueAt, cause?.at ?? Infinity);
  }
  return { requeueAt };
}
