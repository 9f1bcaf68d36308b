import {
  amountOfSize,
  annotatedCount,
  isSidecar,
  parseQuantity,
  Pod,
  servesAsleep,
  StringMap,
  Workload,
} from '../../model';
import { ownPodsAmong } from './ownPods';
import { Reading } from './signals';

/** What the API server sent. With no schema, since every pod is read four times a minute and a schema's copies outlive them. */
interface RawPodMetrics {
  metadata: { namespace: string; name?: string; labels?: StringMap | null };
  containers?:
    { name: string; usage?: { cpu?: unknown; memory?: unknown } }[] | null;
}

export function readPodMetrics(object: unknown) {
  const { metadata, containers } = object as RawPodMetrics;
  return {
    namespace: metadata.namespace,
    name: metadata.name ?? '',
    labels: metadata.labels ?? {},
    containers: (containers ?? []).map(({ name, usage }) => ({
      name,
      cpu: parseQuantity(usage?.cpu),
      memory: parseQuantity(usage?.memory),
    })),
  };
}

export type PodMetrics = ReturnType<typeof readPodMetrics>;

/** A pod whose limit is its request must still be able to pass the threshold. */
const HIGHEST_ON_A_FLOOR = 80;

type Requested = { name: string; cpu: number }[];

export function withoutSidecars(containers: Requested): Requested {
  const own = containers.filter(({ name }) => !isSidecar(name));
  return own.length > 0 ? own : containers;
}

const coresOf = (containers: Requested) =>
  containers.reduce((sum, { cpu }) => sum + cpu, 0);

/** A taught kind has no template, and its pods may differ. */
const requestedBy = ({ sizes }: Pod) =>
  withoutSidecars(
    Object.entries(sizes).map(([name, { cpu }]) => ({
      name,
      cpu: amountOfSize(cpu),
    })),
  );

/** On a floor, fewer pods share the same idle load. */
function thresholdFor(workload: Workload, percent: number): number {
  const before =
    servesAsleep(workload) &&
    workload.way.stopsPods &&
    annotatedCount(workload);
  return before
    ? Math.max(
        percent,
        Math.min(
          HIGHEST_ON_A_FLOOR,
          Math.round((percent * before) / workload.replicas),
        ),
      )
    : percent;
}

function memoryUseOf(pods: PodMetrics[]): Record<string, number> {
  const most = new Map<string, number>();
  for (const { name, memory } of pods.flatMap(pod => pod.containers))
    if (memory !== undefined)
      most.set(name, Math.max(memory, most.get(name) ?? 0));
  return Object.fromEntries(most);
}

function readingOf(
  workload: Workload,
  pods: PodMetrics[],
  percent: number,
): Reading {
  // A sidecar that was injected into the pod is not in the template at all.
  const inTemplate = withoutSidecars(workload.containers);
  const byPod =
    workload.ofKind.definition &&
    new Map(workload.pods?.map(pod => [pod.name, requestedBy(pod)]));
  if (byPod?.size === 0)
    return {
      kind: 'unreadable',
      why: `Its pods are not known${workload.podsProblem ? ` (${workload.podsProblem})` : ''}, so neither is their use.`,
      passing: workload.podSelector.length > 0 && !workload.podsProblem,
    };
  if (coresOf(byPod ? [...byPod.values()].flat() : inTemplate) === 0)
    return {
      kind: 'unreadable',
      why: 'Its pods request no CPU, so there is nothing to compare their use with.',
    };

  const uses = pods
    .map(pod => {
      const counted = byPod ? (byPod.get(pod.name) ?? []) : inTemplate;
      const cores = counted.reduce(
        (sum, { name }) =>
          sum +
          (pod.containers.find(container => container.name === name)?.cpu ??
            NaN),
        0,
      );
      return { pod: pod.name, cores, requested: coresOf(counted) };
    })
    .filter(({ cores, requested }) => requested > 0 && !Number.isNaN(cores));
  // A pod that starts during a shrink is busy with that, and has its full size.
  const counts = (name: string) =>
    workload.way.stopsPods ||
    !workload.pods?.some(pod => pod.name === name && !pod.isReady);
  // Rounded to nanocores, which is what the metrics have, so that exactly the threshold is not above it.
  if (
    uses.some(
      ({ pod, cores, requested }) =>
        Math.round(cores * 1e9) > Math.round(requested * percent * 1e7) &&
        counts(pod),
    )
  )
    return {
      kind: 'active',
      by: `CPU above ${percent}% of its request`,
      wakes: servesAsleep(workload) || undefined,
    };
  const expected = byPod
    ? [...byPod.values()].filter(coresOf).length
    : workload.readyReplicas;
  return uses.length < Math.max(expected, 1)
    ? {
        kind: 'unreadable',
        why: 'metrics.k8s.io lacks some of its pods.',
        passing: true,
      }
    : { kind: 'quiet' };
}

/** The busiest pod decides, since one user keeps only one pod busy. `all` are those of the workload's namespace. */
export function cpuReading(
  workload: Workload,
  all: PodMetrics[],
  thresholdPercent: number,
): Reading {
  const pods = ownPodsAmong(workload, all);
  const reading = readingOf(
    workload,
    pods,
    thresholdFor(workload, thresholdPercent),
  );
  return workload.pods ? { ...reading, memoryUse: memoryUseOf(pods) } : reading;
}
