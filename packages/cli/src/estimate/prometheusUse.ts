import {
  keysOfWorkloads,
  merged,
  MINUTE,
  outside,
  Past,
  Period,
  presenceQuery,
  Preset,
  PresetName,
  presetNamed,
  requestsQuery,
  SECOND,
  withoutSidecars,
  Workload,
} from '@napwake/core';
import { KubeClient, listAll, Prometheus, promqlText } from '@napwake/kube';

export const STEP = 5 * MINUTE;

export type UseOf = (
  workload: Workload,
  cpuThreshold: number,
) => Promise<Pick<Past, 'uses' | 'gaps'> | string>;

/** A point stands for the step before it. Points come in order. */
function extend(periods: Period[], time: number): void {
  const last = periods.at(-1);
  if (last?.end === time - STEP) last.end = time;
  else periods.push({ start: time - STEP, end: time });
}

const literally = (text: string) => text.replaceAll('.', '\\.');

/** The busiest pod decides, and sidecars do not count, as in the controller. */
async function cpuUseOf(
  server: Prometheus,
  span: Period,
  workload: Workload,
  percent: number,
) {
  const containers = withoutSidecars(workload.containers);
  const requested = containers.reduce((sum, { cpu }) => sum + cpu, 0);
  const suffix = workload.ofKind.podSuffix?.source.replace(/^\^|\$$/g, '');
  if (!suffix) return 'Its pods cannot be told by their names.';
  if (requested === 0)
    return 'Its pods request no CPU, so there is nothing to compare their use with.';
  const matchers = [
    `namespace="${promqlText(workload.namespace)}"`,
    `pod=~"${promqlText(`${literally(workload.name)}-${suffix}`)}"`,
    // The pods of a Job or DaemonSet named NAME-WORD fit that too. A revision's hash has no vowel.
    `pod!~"${promqlText(`${literally(workload.name)}-[a-z0-9]*[aeiouy][a-z0-9]*-.*`)}"`,
    `container=~"${promqlText(containers.map(({ name }) => name).join('|'))}"`,
  ];
  const [uses, known]: [Period[], Period[]] = [[], []];
  // A container may be scraped twice.
  const query = `max(sum by (pod) (max by (pod, container) (rate(container_cpu_usage_seconds_total{${matchers}}[${STEP / SECOND}s]))))`;
  await server.over(query, span, STEP, (_labels, time, cores) => {
    if (!Number.isNaN(cores)) extend(known, time);
    if (cores > (requested * percent) / 100) extend(uses, time);
  });
  return known.length > 0
    ? { uses, gaps: outside(known, span) }
    : 'Prometheus has no container_cpu_usage_seconds_total of its pods.';
}

async function requestsThrough(
  server: Prometheus,
  span: Period,
  preset: Preset,
) {
  const known: Period[] = [];
  await server.over(presenceQuery(preset), span, STEP, (_labels, time) =>
    extend(known, time),
  );
  if (known.length === 0)
    throw new Error(`there is no series of ${preset.metric}`);
  const byKey = new Map<string, Period[]>();
  await server.over(requestsQuery(preset, STEP), span, STEP, (labels, time) => {
    for (const key of preset.keysOfSeries(labels)) {
      const periods = byKey.get(key) ?? [];
      byKey.set(key, periods);
      extend(periods, time);
    }
  });
  return { byKey, gaps: outside(known, span) };
}

/** Use is CPU above the threshold or, with a preset, a request. A string says why nothing is known. */
export async function useFrom(
  server: Prometheus,
  client: KubeClient,
  span: Period,
  name: PresetName | undefined,
): Promise<UseOf> {
  const preset = name && presetNamed(name);
  const requests = preset && (await requestsThrough(server, span, preset));
  const keysOf =
    preset &&
    (await keysOfWorkloads(preset, (resource, read) =>
      listAll(client, resource, read),
    ));
  return async (workload, percent) => {
    const cpu = await cpuUseOf(server, span, workload, percent);
    if (typeof cpu === 'string' || !requests || !keysOf) return cpu;
    return {
      uses: merged([
        ...cpu.uses,
        ...keysOf(workload).flatMap(key => requests.byKey.get(key) ?? []),
      ]),
      gaps: merged([...cpu.gaps, ...requests.gaps]),
    };
  };
}
