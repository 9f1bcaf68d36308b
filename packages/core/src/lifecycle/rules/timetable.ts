import {
  fact,
  formatDuration,
  isAsleep,
  MINUTE,
  periodAt,
  Settings,
  Workload,
} from '../../model';
import { Ruling } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { needsSignals, sleepsByTimetable } from '../onboarding/settingsOf';
import { hoursAround } from './times';
import { inUse, settlingOf, usesOf, wait } from './use';

/** A timetable pauses without a signal. Use is still read, for its nights, for dry-run, and to tell when it is abandoned. */
export const readsSignals = (workload: Workload, settings: Settings) =>
  needsSignals(workload, settings) ||
  (sleepsByTimetable(settings) &&
    settings.values['idle-after'] !== 'never' &&
    !workload.ofKind.isScheduled &&
    !isAsleep(workload));

/** The last end of its hours, and the last time outside them at which it was woken, deployed or noted as used. */
function nightOf(reconcile: Reconcile) {
  const hours = hoursAround(reconcile);
  return {
    lastEnd: hours.findLast(({ start }) => start <= reconcile.now)?.end ?? 0,
    lastUse: Math.max(
      0,
      ...usesOf(reconcile).filter(time => !periodAt(hours, time)),
    ),
  };
}

/** The use that a signal has seen since something woke it outside its hours. `isNews` if the status is well behind it. */
export function useOutsideHours(reconcile: Reconcile) {
  const { workload, settings, status } = reconcile;
  if (
    !sleepsByTimetable(settings) ||
    isAsleep(workload) ||
    status.dryRun?.asleepSince
  )
    return undefined;
  const [{ active }, { lastUse, lastEnd }] = [
    reconcile.signals(),
    nightOf(reconcile),
  ];
  return active &&
    lastUse > lastEnd &&
    active.time >= lastUse &&
    !periodAt(hoursAround(reconcile), active.time)
    ? { ...active, isNews: active.time >= lastUse + 5 * MINUTE }
    : undefined;
}

export function byTimetable(reconcile: Reconcile, idleAfter: number): Ruling[] {
  const { lastUse, lastEnd } = nightOf(reconcile);
  if (lastUse + idleAfter <= lastEnd)
    return [wait(lastEnd, 'off-hours', fact('outside-hours'))];
  const use = useOutsideHours(reconcile);
  const settled = (use?.time ?? 0) + settlingOf(idleAfter);
  const { problem, readAt = 0 } = reconcile.signals();
  if (use && Math.max(readAt, reconcile.now) < settled)
    return [inUse(use.by, idleAfter), { kind: 'recheck', end: settled }];
  const why = fact(
    problem && !problem.passing ? 'after-night-use' : 'used-outside-hours',
    { idleAfter: formatDuration(idleAfter) },
  );
  return [wait((use?.time ?? lastUse) + idleAfter, 'off-hours', why)];
}
