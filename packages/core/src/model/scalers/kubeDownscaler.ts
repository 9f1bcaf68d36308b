import { DateTime } from 'luxon';
import { StringMap } from '../objects/schema';
import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';
import {
  MINUTES_IN_DAY,
  parseHours,
  WeeklySpan,
} from '../schedules/parseHours';
import { withPlaceNames } from '../schedules/zones';
import { Namespace } from '../workloads/namespace';
import { Workload } from '../workloads/workload';
import { OtherScaler, Translation } from './scaler';
import { timetableOf, untranslated, weekOf } from './week';

const PREFIX = 'downscaler/';

const WITHOUT_EQUAL: Record<string, string> = {
  'upscale-period': 'Write the time between the two periods as awake-hours.',
  'downscale-period': 'Write the time between the two periods as awake-hours.',
  'force-downtime': 'Pause it by hand, which lasts until it is woken.',
  'grace-period': 'A new workload stays awake for idle-after.',
  'downtime-replicas': 'Napwake pauses to zero replicas.',
};

const marksOf = (annotations: StringMap = {}): StringMap =>
  Object.fromEntries(
    Object.entries(annotations)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, value]) => [key.slice(PREFIX.length), value.trim()]),
  );

const says = (value: string | undefined, word: string) =>
  value?.toLowerCase() === word;

function readSpans(name: string, text: string): Parsed<WeeklySpan[] | boolean> {
  if (says(text, 'always') || says(text, 'never'))
    return parsed(says(text, 'always'));
  if (/\d{4}-\d\d-\d\dT/.test(text))
    return unreadable(
      `${PREFIX}${name} has dates, and awake-hours repeats each week. Use active-until, or a policy's freeze window.`,
    );
  const hours = parseHours(withPlaceNames(text));
  return hours.ok
    ? parsed(hours.value.spans)
    : unreadable(`${PREFIX}${name} cannot be carried over. ${hours.problem}`);
}

function translateHours({ uptime, downtime }: StringMap): Translation {
  if (uptime === undefined && downtime === undefined)
    return untranslated(
      "No annotation gives its hours. Take them from the downscaler's own flags.",
    );
  const up = readSpans('uptime', uptime ?? 'always');
  const down = readSpans('downtime', downtime ?? 'never');
  if (!up.ok) return untranslated(up.problem);
  if (!down.ok) return untranslated(down.problem);

  const spans = [up.value, down.value].flatMap(value =>
    Array.isArray(value) ? value : [],
  );
  const [zone = 'UTC', otherZone] = new Set(spans.map(span => span.zone.name));
  if (otherZone)
    return untranslated(
      `Its hours are in ${zone} and ${otherZone}. Write awake-hours by hand: each span may have its own zone.`,
    );
  const week = weekOf(false);
  // Downtime wins where the two overlap.
  for (const [value, awake] of [
    [up.value, true],
    [down.value, false],
  ] as const) {
    if (value === true) week.fill(awake);
    for (const { days, start, end } of Array.isArray(value) ? value : [])
      for (const day of days)
        for (let minute = start; minute < end; minute++)
          week[((day - 1) * MINUTES_IN_DAY + minute) % week.length] = awake;
  }
  const timetable = timetableOf(week, zone);
  if (spans.some(({ end }) => end > MINUTES_IN_DAY))
    timetable.differences.push(
      'A span that passes midnight is read as a night here. The original kube-downscaler never matches it.',
    );
  return timetable;
}

function translate(marks: StringMap): Translation {
  const { settings, differences } = says(marks['force-uptime'], 'true')
    ? timetableOf(weekOf(true), 'UTC')
    : translateHours(marks);
  const until = marks['exclude-until'];
  const activeUntil =
    until &&
    DateTime.fromISO(until.replace(' ', 'T'), { zone: 'utc' }).toISO({
      suppressMilliseconds: true,
    });
  if (until && !activeUntil)
    differences.push(
      `${PREFIX}exclude-until is not a valid time: ${quote(until)}.`,
    );
  for (const [name, instead] of Object.entries(WITHOUT_EQUAL))
    if (!['never', 'false', '0'].includes(marks[name]?.toLowerCase() ?? '0'))
      differences.push(
        `${PREFIX}${name} has no equivalent in Napwake. ${instead}`,
      );
  return {
    settings: {
      ...settings,
      ...(activeUntil && { 'active-until': activeUntil }),
    },
    differences,
  };
}

/** A downscaler that works from its own flags alone shows only once it has scaled the workload down. */
export function kubeDownscalerOf(
  workload: Workload,
  namespace: Namespace | undefined,
): OtherScaler | undefined {
  const own = marksOf(workload.annotations);
  const marks = { ...marksOf(namespace?.annotations), ...own };
  const original = own['original-replicas'];
  if (
    Object.keys(marks).length === 0 ||
    (says(marks.exclude, 'true') && original === undefined)
  )
    return undefined;
  return {
    tool: 'kube-downscaler',
    through: `the ${PREFIX} annotations of ${Object.keys(own).length > 0 ? 'the workload' : 'its Namespace'}`,
    handOver: `Set ${PREFIX}exclude to "true" on the workload${
      original === undefined
        ? ''
        : `, and let the downscaler restore its replica count of ${quote(original)} and remove ${PREFIX}original-replicas`
    }.`,
    translate: () => translate(marks),
  };
}
