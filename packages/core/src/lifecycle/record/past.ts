import {
  clip,
  dateOf,
  DAY,
  isoTime,
  SECOND,
  startOfDay,
  WEEK,
} from '../../model';
import { Past, WorkloadStatus } from './status';

const SLEEPS_KEPT = 8;
const MEETINGS_KEPT = 50;

export interface Sleep {
  from: string;
  dryRun?: boolean;
}

/** The sleep that stands, or that would in dry-run. */
export function sleepIn({
  pause,
  phase,
  dryRun,
}: WorkloadStatus): Sleep | undefined {
  if (pause && phase !== 'Pausing') return { from: pause.pausedAt };
  return dryRun?.asleepSince
    ? { from: dryRun.asleepSince, dryRun: true }
    : undefined;
}

/** The last week is today and the seven days before it, so that each day of the week counts. */
const weekStart = (now: number) => startOfDay(now) - WEEK;

function daysWith(
  past: Past | undefined,
  sleep: Sleep | undefined,
  now: number,
) {
  const first = weekStart(now);
  const from = sleep ? Date.parse(sleep.from) : now;
  return Array.from({ length: 8 }, (_, at) => {
    const [start, date] = [first + at * DAY, dateOf(first + at * DAY)];
    const day = past?.days?.find(one => one.date === date) ?? {
      date,
      asleep: 0,
      dryRun: 0,
    };
    const seconds = Math.round(
      Math.max(0, Math.min(now, start + DAY) - Math.max(from, start)) / SECOND,
    );
    return sleep?.dryRun
      ? { ...day, dryRun: day.dryRun + seconds }
      : { ...day, asleep: day.asleep + seconds };
  }).filter(({ asleep, dryRun }) => asleep + dryRun > 0);
}

export const withSleep = (
  past: Past | undefined,
  sleep: Sleep,
  message: string,
  now: number,
): Past => ({
  since: sleep.from,
  ...past,
  days: daysWith(past, sleep, now),
  sleeps: [
    ...(past?.sleeps ?? []),
    { ...sleep, until: isoTime(now), message: clip(message, 700) },
  ].slice(-SLEEPS_KEPT),
});

const metIn = (past: Past | undefined, now: number) =>
  (past?.met ?? []).filter(time => Date.parse(time) >= now - WEEK);

export const withMeeting = (past: Past | undefined, now: number): Past => ({
  since: isoTime(now),
  ...past,
  met: [...metIn(past, now), isoTime(now)].slice(-MEETINGS_KEPT),
});

/** In milliseconds. Of the day a week ago it takes the part that today has yet to cover. */
export function lastWeekOf(status: WorkloadStatus, now: number) {
  const { past } = status;
  const sleep = sleepIn(status);
  const since = Math.min(
    now,
    Date.parse(past?.since ?? sleep?.from ?? status.unusedSince ?? '') || now,
  );
  const first = weekStart(now);
  const weight =
    since < now - WEEK
      ? (first + DAY - (now - WEEK)) / (first + DAY - Math.max(first, since))
      : 1;
  const days = sleep ? daysWith(past, sleep, now) : (past?.days ?? []);
  const firstDate = dateOf(first);
  const total = (key: 'asleep' | 'dryRun') =>
    days
      .filter(({ date }) => date >= firstDate)
      .reduce(
        (sum, day) =>
          sum + day[key] * SECOND * (day.date === firstDate ? weight : 1),
        0,
      );
  return {
    watched: Math.min(WEEK, now - since),
    asleep: total('asleep'),
    dryRun: total('dryRun'),
    met: metIn(past, now).map(Date.parse),
  };
}
