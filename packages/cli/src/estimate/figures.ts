import {
  ANNOTATION_PREFIX,
  GIB,
  HOUR,
  isoTime,
  lengthOf,
  MANAGED,
  merged,
  outside,
  Replayed,
  replayPast,
  Resources,
  shownSetting,
  StringMap,
  toYaml,
} from '@napwake/core';
import { settingsFrom, Studied, Study, titleOf } from './subject';

const COMPARED = ['30m', '1h', '2h', '4h', 'auto'];

export interface Prices {
  currency: string;
  /** For an hour: of a core, of a GiB, and of one unit of any other resource. */
  perHour: Resources;
  areAssumed: boolean;
}

export interface Figures {
  hoursAsleep: number;
  /** Missing where what a workload requests is not known. */
  money?: number;
  coldStarts: number;
  hoursUnknown: number;
}

export type Estimate = ReturnType<typeof estimateOf>;

const rounded = (value: number) => Math.round(value * 100) / 100;

function sumOf(all: Figures[]): Figures {
  const sum = (name: keyof Figures) =>
    rounded(all.reduce((total, one) => total + (one[name] ?? 0), 0));
  return {
    hoursAsleep: sum('hoursAsleep'),
    money: all.every(({ money }) => money !== undefined)
      ? sum('money')
      : undefined,
    coldStarts: sum('coldStarts'),
    hoursUnknown: sum('hoursUnknown'),
  };
}

function figuresOf(
  { reserved, gaps = [] }: Studied,
  { asleep, coldStarts }: Replayed,
  { perHour }: Prices,
): Figures {
  const hours = lengthOf(asleep) / HOUR;
  const price =
    reserved &&
    Object.entries(reserved).reduce(
      (sum, [name, amount]) =>
        sum + (amount / (name === 'memory' ? GIB : 1)) * (perHour[name] ?? 0),
      0,
    );
  return {
    hoursAsleep: rounded(hours),
    money: price && rounded(price * hours),
    coldStarts: coldStarts.length,
    hoursUnknown: rounded(lengthOf(gaps) / HOUR),
  };
}

/** Replays each after its dependents, whose time awake keeps it awake. One that Git would wake never sleeps for them. */
function replayerWith(tried: StringMap): (workload: Studied) => Replayed {
  const known = new Map<Studied, Replayed>();
  const replay = (workload: Studied, isNeededAgain: boolean): Replayed => {
    const { span, dependents, holds = [] } = workload;
    const awake = (dependent: Studied) =>
      outside(dependent.setAside ? [] : replay(dependent, true).asleep, span);
    const result =
      known.get(workload) ??
      replayPast(
        {
          ...workload,
          holds: merged([...holds, ...dependents.flatMap(awake)]),
        },
        settingsFrom({ ...workload.settings, ...tried }),
      );
    if (isNeededAgain) known.set(workload, result);
    return result;
  };
  return workload => replay(workload, false);
}

function waitedAmong(names: (string | undefined)[]) {
  return Array.from(
    Map.groupBy(
      names.filter(name => name !== undefined),
      name => name,
    ),
    ([who, { length }]) => ({ who, coldStarts: length }),
  ).sort((a, b) => b.coldStarts - a.coldStarts || a.who.localeCompare(b.who));
}

/** `tried` are the settings of `--set`. */
export function estimateOf(
  { source, span, workloads: all, leftOut }: Study,
  tried: StringMap,
  prices: Prices,
  onProgress: (text: string) => void,
) {
  const waiting: (string | undefined)[][] = [];
  const replay = replayerWith(tried);
  const workloads = all.map((workload, at) => {
    onProgress(`Replayed ${at} of ${all.length} workloads`);
    const { namespace, kind, name, setAside, who } = workload;
    const result = replay(workload);
    const names = result.coldStarts.map(index => who?.[index]);
    if (!setAside) waiting.push(names);
    return {
      namespace,
      kind,
      name,
      setAside,
      ...figuresOf(workload, result, prices),
      waited: waitedAmong(names),
      coldStartsAt: result.coldStarts.map(
        index => workload.uses[index]?.start ?? 0,
      ),
      asleep: result.asleep,
    };
  });
  const counted = workloads.filter(({ setAside }) => !setAside);

  const cost = settingsFrom(tried).values['cold-start-cost'] / HOUR;
  // A snapshot knows no rhythm, so each setting would give the same.
  const compared =
    source === 'snapshot' || counted.length === 0
      ? []
      : [...new Set([...COMPARED, tried['idle-after'] ?? 'auto'])];
  const comparison = compared.map(idleAfter => {
    const replayWith = replayerWith({ ...tried, 'idle-after': idleAfter });
    const isAsReplayed = all.every(
      ({ settings }) =>
        shownSetting(settingsFrom({ ...settings, ...tried }), 'idle-after')
          .value === idleAfter,
    );
    const figures = isAsReplayed
      ? counted
      : all
          .filter(({ setAside }) => !setAside)
          .map((workload, at) => {
            onProgress(
              `Comparing idle-after ${idleAfter}: ${at} of ${counted.length} workloads`,
            );
            return figuresOf(workload, replayWith(workload), prices);
          });
    return { idleAfter, ...sumOf(figures) };
  });
  const worthOf = ({ hoursAsleep, coldStarts }: Figures) =>
    hoursAsleep - cost * coldStarts;
  const [best] = comparison.toSorted((a, b) => worthOf(b) - worthOf(a));
  const annotations = Object.entries({
    'dry-run': 'true',
    ...tried,
    'idle-after': best?.idleAfter,
  });

  return {
    source,
    from: isoTime(span.start),
    to: isoTime(span.end),
    settings: tried,
    prices,
    total: { ...sumOf(counted), waited: waitedAmong(waiting.flat()) },
    setAside: sumOf(workloads.filter(({ setAside }) => setAside)),
    namespaces: Array.from(
      Map.groupBy(counted, ({ namespace }) => namespace),
    ).flatMap(([namespace, own]) =>
      namespace ? { namespace, ...sumOf(own) } : [],
    ),
    comparison,
    recommendation: best && {
      idleAfter: best.idleAfter,
      coldStartCostHours: cost,
      yaml: toYaml({
        metadata: {
          labels: { [MANAGED]: 'true' },
          annotations: Object.fromEntries(
            annotations.map(([key, value]) => [ANNOTATION_PREFIX + key, value]),
          ),
        },
      }),
    },
    leftOut,
    judgedCoarsely: all.filter(({ isCoarse }) => isCoarse).map(titleOf),
    workloads,
  };
}
