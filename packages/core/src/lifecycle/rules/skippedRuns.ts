import {
  DAY,
  Fact,
  fact,
  HOUR,
  isoTime,
  periodAt,
  periodsAround,
  runsBetween,
} from '../../model';
import { Reconcile } from '../observation/observation';
import { hoursOf } from '../onboarding/settingsOf';
import { wakeTimeIn } from '../record/status';

/** Enough to get through five weeks of daily hours. */
const MOST_STEPS = 40;

/**
 * The first run that a CronJob skips: in the pause that stands, or else outside its hours. When it is resumed,
 * Kubernetes starts the last run that it missed, unless that one's startingDeadlineSeconds have passed.
 */
export function skippedRunsOf(reconcile: Reconcile): Fact | undefined {
  const { workload, settings, enrolment, status, now } = reconcile;
  const [{ schedule }, hours] = [workload, hoursOf(settings)];
  const sleepsAtNight =
    hours &&
    enrolment.kind === 'managed' &&
    settings.values['idle-after'] !== 'never';
  if (!schedule || !(status.pause ?? sleepsAtNight)) return undefined;
  const { cron, zone, startsWithin = Infinity } = schedule;
  // From the full hour, so that a schedule for every minute does not rewrite the status as often.
  let from = status.pause
    ? Date.parse(status.pause.pausedAt)
    : Math.ceil(now / HOUR) * HOUR;
  const wakeTime = Date.parse(wakeTimeIn(status)?.until ?? '');
  for (let step = 0; step < MOST_STEPS; step++) {
    const [first, second = Infinity] =
      runsBetween(cron, zone, from, from + 400 * DAY, 2) ?? [];
    if (first === undefined) return undefined;
    const periods = periodsAround(hours, first);
    const isInThisPause = status.pause && step === 0;
    const awake =
      !(isInThisPause && first < wakeTime) && periodAt(periods, first);
    const wakesAt =
      (first < wakeTime && status.pause ? wakeTime : undefined) ??
      periods.find(({ start }) => start > first)?.start;
    const end = wakesAt ?? Infinity;
    if (
      !awake &&
      !(first >= wakeTime && !hours) &&
      (end - first > startsWithin || second <= end)
    )
      return fact('runs-skipped', {
        cron,
        first: isoTime(first),
        until: wakesAt === undefined ? undefined : isoTime(wakesAt),
      });
    if (!hours) return undefined;
    from = awake ? awake.end - 1 : first;
  }
  return undefined;
}
