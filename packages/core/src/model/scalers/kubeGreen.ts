import { z } from 'zod';
import { objectSource } from '../objects/objectIndex';
import {
  dig,
  listOf,
  metadataSchema,
  optional,
  optionalFlag,
  optionalText,
  stringMap,
} from '../objects/schema';
import { matchesSelector, selectorOf } from '../objects/selector';
import { quote } from '../parsing/parsed';
import { MINUTES_IN_DAY } from '../schedules/parseHours';
import { parseZone, withPlaceNames } from '../schedules/zones';
import { Workload } from '../workloads/workload';
import { OtherScaler, Translation } from './scaler';
import { timetableOf, untranslated, weekOf } from './week';

const refs = listOf(
  z.object({ kind: optionalText, name: optionalText, matchLabels: stringMap }),
);

const sleepInfoSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    weekdays: optionalText,
    sleepAt: optionalText,
    wakeUpAt: optionalText,
    timeZone: optionalText,
    excludeRef: refs,
    includeRef: refs,
    suspendDeployments: optionalFlag,
    suspendStatefulSets: optionalFlag,
    suspendCronJobs: optionalFlag,
    patches: listOf(
      z.object({ target: optional(z.object({ kind: optionalText })) }),
    ),
  }),
});

function readSleepInfo(object: unknown) {
  const {
    metadata: { namespace, name },
    spec,
  } = sleepInfoSchema.parse(object);
  return { namespace, name, keys: [namespace], spec };
}

export const SLEEP_INFOS = objectSource(
  'SleepInfo',
  'sleepinfos.kube-green.com',
  ['v1alpha1'],
  readSleepInfo,
);

type SleepInfo = ReturnType<typeof readSleepInfo>;

/** Where kube-green's filters could be read two ways, it is taken to scale the workload. */
function covers({ spec }: SleepInfo, { kind, ofKind, name, labels }: Workload) {
  const suspends = dig(spec, `suspend${kind}s`) ?? ofKind.group === 'apps';
  const matches = (ref: SleepInfo['spec']['excludeRef'][number]) =>
    ref.name
      ? ref.kind === kind && ref.name === name
      : Object.keys(ref.matchLabels).length > 0 &&
        matchesSelector(selectorOf(ref.matchLabels), labels);
  const included = spec.includeRef.filter(
    ref => !ref.name || ref.kind === kind,
  );
  return (
    (suspends === true ||
      spec.patches.some(({ target }) => target?.kind === kind)) &&
    (included.length === 0 || included.some(matches)) &&
    !spec.excludeRef.some(matches)
  );
}

const CRON_DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

/** Monday is 0. */
function daysOf(cron: string): number[] | undefined {
  const days = [];
  const numbers = cron
    .toLowerCase()
    .replace(/[a-z]+/g, word => String(CRON_DAYS.indexOf(word)))
    .replace(/^[*?]$/, '0-6');
  for (const range of numbers.split(',')) {
    const [, first, last = first] = /^([0-7])(?:-([0-7]))?$/.exec(range) ?? [];
    if (first === undefined || Number(last) < Number(first)) return undefined;
    for (let day = Number(first); day <= Number(last); day++)
      days.push((day + 6) % 7);
  }
  return days;
}

function minutesOf(time: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]?\d)$/.exec(time) ?? [];
  return hours === undefined ? undefined : Number(hours) * 60 + Number(minutes);
}

function translate({ spec }: SleepInfo): Translation {
  const { weekdays = '', sleepAt = '', wakeUpAt, timeZone } = spec;
  if (!wakeUpAt) return timetableOf(weekOf(false), 'UTC');
  const days = daysOf(weekdays.trim());
  const [sleep, wake] = [sleepAt, wakeUpAt].map(time => minutesOf(time.trim()));
  if (!days || sleep === undefined || wake === undefined || sleep === wake)
    return untranslated(
      `Its timetable (${[weekdays, sleepAt, wakeUpAt].map(quote).join(', ')}) is not plain days and times. Write awake-hours by hand.`,
    );
  const zone = parseZone(withPlaceNames(timeZone || 'UTC'));
  if (!zone.ok)
    return untranslated(`Its timeZone cannot be carried over. ${zone.problem}`);

  // It acts only on the listed days, so a wake lasts until the next sleep on one of them.
  const week = weekOf(false);
  const sleeps = new Set(days.map(day => day * MINUTES_IN_DAY + sleep));
  for (const day of days)
    for (
      let minute = day * MINUTES_IN_DAY + wake;
      !sleeps.has(minute);
      minute = (minute + 1) % week.length
    )
      week[minute] = true;
  return timetableOf(week, zone.value.name);
}

export function kubeGreenOf(
  workload: Workload,
  inItsNamespace: SleepInfo[],
): OtherScaler | undefined {
  const covering = inItsNamespace.filter(info => covers(info, workload));
  const [first] = covering;
  if (!first) return undefined;
  return {
    tool: 'kube-green',
    through: `the SleepInfo ${covering.map(({ name }) => name).join(' and ')}`,
    handOver:
      'While it is awake, add it to excludeRef or delete the SleepInfo. Only kube-green knows the replica count of what it has put to sleep.',
    translate: () =>
      covering.length === 1
        ? translate(first)
        : untranslated(
            'Several SleepInfos act on it. Write awake-hours by hand.',
          ),
  };
}
