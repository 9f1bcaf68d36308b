import {
  CPU_READING,
  CpuThreshold,
  fixedThresholdOf,
  keysOfWorkloads,
  LONGEST_STEM,
  merged,
  MINUTE,
  outside,
  Past,
  Period,
  Preset,
  PresetName,
  presetNamed,
  replayedUse,
  requestsQuery,
  SECOND,
  StringMap,
  thresholdInCores,
  withoutSidecars,
  Workload,
} from '@napwake/core';
import {
  insistOnOneCluster,
  KubeClient,
  listAll,
  Prometheus,
  promqlText,
} from '@napwake/kube';

export const STEP = 5 * MINUTE;

/** `isCoarse`: its `cpu-threshold` is `auto`, and the fixed rule had to stand in for that. */
export type PastUse = Pick<Past, 'uses' | 'gaps'> & { isCoarse?: boolean };
export type UseOf = (
  workload: Workload,
  cpuThreshold: CpuThreshold,
) => Promise<PastUse | string>;

/** A point stands for the step before it. Points come in order. */
function extend(periods: Period[], time: number, step = STEP): void {
  const last = periods.at(-1);
  if (last?.end === time - step) last.end = time;
  else periods.push({ start: time - step, end: time });
}

const literally = (text: string) => text.replaceAll('.', '\\.');

function podMatchers({ name, ofKind }: Workload): string[] | undefined {
  const suffix = ofKind.podSuffix?.source.replace(/^\^|\$$/g, '');
  if (!suffix) return undefined;
  // A name that Kubernetes has cut has 63 characters, and may lack the end of its stem.
  const stem = `${name}-`.slice(0, LONGEST_STEM);
  const cut = `|${literally(stem)}[a-z0-9]{${63 - stem.length}}`;
  return [
    `pod=~"${promqlText(`${literally(name)}-${suffix}${name.length >= 47 ? cut : ''}`)}"`,
    // The pods of a Job or DaemonSet named NAME-WORD fit that too. A revision's hash has no vowel.
    `pod!~"${promqlText(`${literally(name)}-[a-z0-9]*[aeiouy][a-z0-9]*-.*`)}"`,
  ];
}

/** The step at which light use can be seen, if it is scraped that often. */
async function fineStepOf(
  server: Prometheus,
  { start, end }: Period,
  series: string,
) {
  let most = 0;
  await server.over(
    `max(count_over_time(${series}[${STEP / SECOND}s]))`,
    { start, end },
    Math.max(STEP, Math.floor((end - start) / 50 / STEP) * STEP),
    (_labels, _time, count) => (most = Math.max(most, count)),
  );
  return [CPU_READING, 2 * CPU_READING].find(step => most >= STEP / step - 1);
}

/** The busiest pod decides, and sidecars do not count, as in the controller. */
async function cpuUseOf(
  server: Prometheus,
  span: Period,
  workload: Workload,
  threshold: CpuThreshold,
): Promise<PastUse | string> {
  const containers = withoutSidecars(workload.containers);
  const pods = podMatchers(workload);
  if (!pods)
    return 'Napwake cannot tell from their names which pods in Prometheus belong to it.';
  const series = `container_cpu_usage_seconds_total{${[
    `namespace="${promqlText(workload.namespace)}"`,
    ...pods,
    `container=~"${promqlText(containers.map(({ name }) => name).join('|'))}"`,
    ...server.matchers,
  ]}}`;
  const fine =
    threshold === 'auto' ? await fineStepOf(server, span, series) : undefined;
  const limit = thresholdInCores(
    threshold,
    containers.reduce((sum, { cpu }) => sum + cpu, 0),
  );
  if (!fine && limit === 0 && fixedThresholdOf(workload) === 0)
    return 'Its pods request no CPU, and without a sample every 30 seconds Napwake cannot tell when they are idle. Set cpu-threshold to an amount such as 50m.';
  const [step, rate] = fine
    ? [fine, `irate(${series}[90s])`]
    : [STEP, `rate(${series}[${STEP / SECOND}s])`];
  const [uses, known]: [Period[], Period[]] = [[], []];
  const judge = replayedUse(fixedThresholdOf(workload), workload.runsStore);
  let last = 0;
  // A container may be scraped twice.
  await server.over(
    `max(sum by (pod) (max by (pod, container) (${rate})))`,
    span,
    step,
    (_labels, time, cores) => {
      if (Number.isNaN(cores)) return;
      const answers = fine
        ? Array.from({ length: fine / CPU_READING }, (_, at) =>
            judge(cores, at === 0 && time - last > 2 * step),
          )
        : [cores > limit];
      last = time;
      if (!answers.includes(undefined)) extend(known, time, step);
      if (answers.includes(true)) extend(uses, time, step);
    },
  );
  return known.length > 0
    ? {
        uses,
        gaps: outside(known, span),
        isCoarse: threshold === 'auto' && !fine,
      }
    : 'Prometheus has no container_cpu_usage_seconds_total of its pods.';
}

async function requestsThrough(
  server: Prometheus,
  span: Period,
  preset: Preset,
) {
  const known: Period[] = [];
  await server.over(
    `count(${preset.metric}{${server.matchers}})`,
    span,
    STEP,
    (_labels, time) => extend(known, time),
  );
  if (known.length === 0)
    throw new Error(`there is no series of ${preset.metric}`);
  const byKey = new Map<string, Period[]>();
  await server.over(
    requestsQuery(preset, STEP, server.matchers),
    span,
    STEP,
    (labels, time) => {
      for (const key of preset.keysOfSeries(labels)) {
        const periods = byKey.get(key) ?? [];
        byKey.set(key, periods);
        extend(periods, time);
      }
    },
  );
  return { byKey, gaps: outside(known, span) };
}

/** Use is CPU above the threshold or, with a preset, a request. A string says why nothing is known. */
export async function useFrom(
  server: Prometheus,
  client: KubeClient,
  span: Period,
  name: PresetName | undefined,
): Promise<UseOf> {
  const clusters: StringMap[] = [];
  await server.over(
    `count by (cluster) (container_cpu_usage_seconds_total{${server.matchers}})`,
    { start: span.end - STEP, end: span.end },
    STEP,
    labels => clusters.push(labels),
  );
  insistOnOneCluster(clusters, '--match cluster=NAME');
  const preset = name && presetNamed(name);
  const requests = preset && (await requestsThrough(server, span, preset));
  const keysOf =
    preset &&
    (await keysOfWorkloads(preset, (resource, read) =>
      listAll(client, resource, read),
    ));
  return async (workload, threshold) => {
    const cpu = await cpuUseOf(server, span, workload, threshold);
    if (typeof cpu === 'string' || !requests || !keysOf) return cpu;
    return {
      ...cpu,
      uses: merged([
        ...cpu.uses,
        ...keysOf(workload).flatMap(key => requests.byKey.get(key) ?? []),
      ]),
      gaps: merged([...(cpu.gaps ?? []), ...requests.gaps]),
    };
  };
}
