import { MINUTES_IN_DAY } from '../schedules/parseHours';
import { Translation } from './scaler';

const WEEK_MINUTES = 7 * MINUTES_IN_DAY;
const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** For each minute from Monday midnight, whether the workload is awake. */
export type Week = boolean[];

export const weekOf = (awake: boolean): Week =>
  new Array(WEEK_MINUTES).fill(awake);

/** Pairs of a start and the index after the end. */
const runsOf = (flags: boolean[]) =>
  [...flags.map(Number).join('').matchAll(/1+/g)].map(
    ({ index, 0: run }) => [index, index + run.length] as const,
  );

const clock = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60]
    .map(part => String(part).padStart(2, '0'))
    .join(':');

function hoursOf(week: Week, zone: string): string {
  const daysByTimes = new Map<string, boolean[]>();
  DAYS.forEach((_, day) => {
    const minutes = week.slice(
      day * MINUTES_IN_DAY,
      (day + 1) * MINUTES_IN_DAY,
    );
    for (const run of runsOf(minutes)) {
      const times = run.map(clock).join('-');
      const days = daysByTimes.get(times) ?? DAYS.map(() => false);
      daysByTimes.set(times, days.with(day, true));
    }
  });
  const spans = [...daysByTimes].map(([times, days]) => {
    const ranges = runsOf(days).map(([first, end]) =>
      [...new Set([DAYS[first], DAYS[end - 1]])].join('-'),
    );
    return `${ranges.join(',')} ${times}`;
  });
  return `${spans.join(', ')} ${zone}`;
}

export function timetableOf(week: Week, zone: string): Translation {
  if (!week.includes(false))
    return { settings: { 'idle-after': 'never' }, differences: [] };
  if (!week.includes(true))
    return {
      settings: {},
      differences: [
        'It is never woken on a timetable. Under Napwake it sleeps once it is idle, or when you pause it.',
      ],
    };
  return {
    settings: { 'awake-hours': hoursOf(week, zone), 'off-hours': 'sleep' },
    differences: [
      'Outside the hours, a deploy, a request or a person wakes it for idle-after.',
    ],
  };
}

export const untranslated = (why: string): Translation => ({
  settings: {},
  differences: [why],
});
