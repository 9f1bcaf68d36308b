import {
  WorkloadHistory,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { isoTime } from '@napwake/core';
import { isInDryRun } from '../data/conditions';
import { clock, Day, daysOf, Fill, hoursOn, isOn } from '../parts/WeekChart';
import { lengthInWords } from '../text/times';
import { Translate } from '../text/words';

const DAYS_EACH_WAY = 6;

const PAST = { asleep: 'asleep', 'dry-run': 'dryRun' } as const;

export const MARKS = [
  { reason: 'GitOpsConflict', mark: 'conflict' },
  { reason: 'Deployed', mark: 'deploy' },
] as const;

const pausedUntilOf = ({ pause }: WorkloadView) =>
  Date.parse(pause?.until ?? '') || 0;

/** What was recorded up to now, and what is planned from now on. */
export function timelineDays(
  workload: WorkloadView,
  history: WorkloadHistory | undefined,
  now: number,
): Day[] {
  const resumes = isoTime(Math.max(now, pausedUntilOf(workload)));
  const ahead = (fill: Fill, periods: { start: string; end: string }[] = []) =>
    periods.map(({ start, end }) => ({
      start: Date.parse(start) > Date.parse(resumes) ? start : resumes,
      end,
      fill,
    }));
  return daysOf(
    [
      ...(history?.spans ?? []).flatMap(({ type, start, end }) =>
        type === 'conflict' ? [] : { start, end, fill: PAST[type] },
      ),
      { start: isoTime(now), end: resumes, fill: 'paused' },
      ...ahead('expected', workload.forecast?.expected),
      ...ahead('awake', workload.awakePeriods),
    ],
    -DAYS_EACH_WAY,
    2 * DAYS_EACH_WAY + 1,
  );
}

export const timesIn = (
  day: Day,
  history: WorkloadHistory | undefined,
  reason: string,
) =>
  (history?.events ?? [])
    .filter(event => event.reason === reason)
    .map(({ time }) => Date.parse(time))
    .filter(time => isOn(day, time));

const only = (day: Day, fill: Fill): Day => ({
  ...day,
  spans: day.spans.filter(span => span.fill === fill),
});

function pastOf(t: Translate, day: Day, history: WorkloadHistory | undefined) {
  const lengths = Object.values(PAST).map(fill => {
    const length = only(day, fill).spans.reduce(
      (sum, { start, end }) => sum + end - start,
      0,
    );
    return (
      length > 0 && t(`timeline.${fill}`, { duration: lengthInWords(length) })
    );
  });
  const counts = MARKS.map(({ reason, mark }) => {
    const count = timesIn(day, history, reason).length;
    return count > 0 && t(`timeline.${mark}`, { count });
  });
  return [...lengths, ...counts];
}

function plansOf(t: Translate, day: Day, workload: WorkloadView, now: number) {
  const pausedUntil = pausedUntilOf(workload);
  return [
    pausedUntil >= day.end && t('timeline.paused'),
    isOn(day, pausedUntil) &&
      t('timeline.pauseEnds', { time: clock(pausedUntil) }),
    ...(['awake', 'expected'] as const).map(fill => {
      const part = only(day, fill);
      const hours =
        part.spans[0]?.start === now
          ? hoursOn(part).replace(clock(now), t('timeline.now'))
          : hoursOn(part);
      return hours && t(`timeline.${fill}`, { hours });
    }),
  ];
}

/** What decides on a day for which nothing is planned. */
function ruleOf(workload: WorkloadView) {
  const { settings, awakePeriods } = workload;
  const is = (name: string, value: string) =>
    settings.some(
      one => one.name === name && one.value.trim().toLowerCase() === value,
    );
  if (is('idle-after', 'never')) return 'byHand';
  if (!awakePeriods || !is('off-hours', 'sleep')) return 'byUse';
  return isInDryRun(workload) ? 'byHoursInDryRun' : 'byHours';
}

export function describeDay(
  t: Translate,
  day: Day,
  workload: WorkloadView,
  history: WorkloadHistory | undefined,
  now: number,
): string {
  const isOver = day.end <= now;
  // Without an offset, a date is the reader's own.
  const off = workload.daysOff?.find(({ date }) =>
    isOn(day, Date.parse(`${date}T12:00`)),
  );
  const notes = [
    ...pastOf(t, day, history),
    ...(isOver ? [] : plansOf(t, day, workload, now)),
  ].filter(Boolean);
  const ifPast = history ? 'noSleep' : 'unknown';
  return [
    off &&
      (off.name
        ? t('timeline.holiday', { name: off.name })
        : t('timeline.dayOff')),
    ...(notes.length > 0
      ? notes
      : [t(`timeline.${day.start <= now ? ifPast : ruleOf(workload)}`)]),
  ]
    .filter(Boolean)
    .join(' · ');
}
