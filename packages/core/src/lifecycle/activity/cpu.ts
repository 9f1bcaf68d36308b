import {
  amountOfSize,
  annotatedCount,
  CpuThreshold,
  fingerprint,
  FIXED_PERCENT,
  inMillicores,
  isAsleep,
  isSidecar,
  parseQuantity,
  percentIn,
  Pod,
  servesAsleep,
  StringMap,
  Workload,
} from '../../model';
import { IdleLevel, WorkloadStatus } from '../record/status';
import {
  burstAbove,
  CPU_READING,
  CpuMemory,
  hasRisen,
  IdleModel,
  newModel,
  restarted,
  SURELY_LITTLE,
  withCpuReading,
} from './idleLevel';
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
function crowdingOf(workload: Workload): number {
  const before =
    servesAsleep(workload) &&
    workload.way.stopsPods &&
    annotatedCount(workload);
  return before ? Math.max(1, before / workload.replicas) : 1;
}

function memoryUseOf(pods: PodMetrics[]): Record<string, number> {
  const most = new Map<string, number>();
  for (const { name, memory } of pods.flatMap(pod => pod.containers))
    if (memory !== undefined)
      most.set(name, Math.max(memory, most.get(name) ?? 0));
  return Object.fromEntries(most);
}

/** The most that one of its pods requests, without sidecars. */
export const requestedCoresOf = ({ containers, pods, ofKind }: Workload) =>
  Math.max(
    0,
    ...(ofKind.definition
      ? (pods ?? []).map(requestedBy)
      : [withoutSidecars(containers)]
    ).map(coresOf),
  );

/** The threshold of the fixed rule, in cores. It is 0 without a request. */
export const fixedThresholdOf = (workload: Workload) =>
  (requestedCoresOf(workload) * FIXED_PERCENT) / 100;

/** What each of its pods uses and requests, in cores. */
function usesOf(workload: Workload, pods: PodMetrics[]) {
  // A sidecar that was injected into the pod is not in the template at all.
  const inTemplate = withoutSidecars(workload.containers);
  const byPod =
    workload.ofKind.definition &&
    new Map(workload.pods?.map(pod => [pod.name, requestedBy(pod)]));
  return pods.flatMap(({ name: pod, containers }) => {
    const counted = byPod ? (byPod.get(pod) ?? []) : inTemplate;
    const cores = counted.reduce(
      (sum, { name }) =>
        sum +
        (containers.find(container => container.name === name)?.cpu ?? NaN),
      0,
    );
    // A pod that starts during a shrink is busy with that, and has its full size.
    const counts =
      workload.way.stopsPods ||
      !workload.pods?.some(one => one.name === pod && !one.isReady);
    return counted.length === 0 || Number.isNaN(cores)
      ? []
      : { pod, cores: counts ? cores : 0, requested: coresOf(counted) };
  });
}

/** The cores above which one reading of a pod is use, and that in words. */
function limitOf(
  threshold: CpuThreshold,
  requested: number,
  crowding: number,
  learned: IdleLevel | undefined,
) {
  const inWords = (cores: number) => ({ cores, words: inMillicores(cores) });
  if (typeof threshold === 'object') return inWords(threshold.cores * crowding);
  const usual = percentIn(threshold);
  const percent = Math.max(
    usual,
    Math.min(HIGHEST_ON_A_FLOOR, Math.round(usual * crowding)),
  );
  const fixed = (requested * percent) / 100;
  const byRequest =
    requested > 0
      ? { cores: fixed, words: `${percent}% of its request` }
      : undefined;
  const burst =
    threshold === 'auto'
      ? burstAbove(learned, (requested * usual) / 100)
      : undefined;
  return burst !== undefined && burst > fixed
    ? {
        cores: burst,
        words:
          learned && burst > SURELY_LITTLE
            ? 'its idle level'
            : inMillicores(burst),
      }
    : byRequest;
}

export const thresholdInCores = (
  threshold: CpuThreshold,
  requested: number,
  learned?: IdleLevel,
) => limitOf(threshold, requested, 1, learned)?.cores ?? 0;

/** A new version starts from nothing, and a restart from what the status has. */
export const memoryFor = (
  workload: Workload,
  known: CpuMemory | undefined,
  { idleCpu }: WorkloadStatus = {},
): CpuMemory =>
  known?.template === workload.template
    ? known
    : {
        model: newModel(
          workload.runsStore ?? workload.ofKind.definition !== undefined,
          idleCpu?.template === workload.template ? idleCpu : undefined,
        ),
        template: workload.template,
        pods: '',
        readAt: 0,
        cores: 0,
      };

function remembered(
  before: CpuMemory,
  uses: ReturnType<typeof usesOf>,
  fixed: number,
  now: number,
): CpuMemory {
  const since = now - before.readAt;
  if (since >= 0 && since < 0.8 * CPU_READING) return before;
  const pods = fingerprint(uses.map(({ pod }) => pod).sort());
  const cores = Math.max(...uses.map(use => use.cores));
  const goesOn = pods === before.pods && since >= 0 && since <= 4 * CPU_READING;
  return {
    ...before,
    pods,
    cores,
    readAt: now,
    model: withCpuReading(
      goesOn ? before.model : restarted(before.model),
      cores,
      fixed,
    ),
  };
}

function readingOf(
  workload: Workload,
  uses: ReturnType<typeof usesOf>,
  threshold: CpuThreshold,
  model: IdleModel | undefined,
): Reading {
  const { pods, podsProblem, podSelector, ofKind } = workload;
  if (ofKind.definition && !pods?.length)
    return {
      kind: 'unreadable',
      why: `Napwake cannot read its pods${podsProblem ? ` (${podsProblem})` : ''}, so it cannot tell whether they are in use.`,
      passing: podSelector.length > 0 && !podsProblem,
    };
  const limitFor = (requested: number) =>
    limitOf(threshold, requested, crowdingOf(workload), model?.learned);
  const fixed = fixedThresholdOf(workload);
  if (fixed === 0 && !limitFor(0))
    return {
      kind: 'blind',
      why:
        threshold === 'auto'
          ? 'Its pods request no CPU, and Napwake has yet to learn what they use when idle. That takes about 20 minutes.'
          : 'Its pods request no CPU, so there is nothing to compare their use with. Set cpu-threshold to auto, or to an amount such as 50m.',
    };
  for (const { cores, requested } of uses) {
    const limit = limitFor(requested);
    // Rounded to nanocores, which is what the metrics have, so that exactly the threshold is not above it.
    if (limit && Math.round(cores * 1e9) > Math.round(limit.cores * 1e9))
      return {
        kind: 'active',
        by: `CPU above ${limit.words}`,
        wakes: servesAsleep(workload) || undefined,
      };
  }
  if (
    threshold === 'auto' &&
    model &&
    !isAsleep(workload) &&
    hasRisen(model, fixed)
  )
    return { kind: 'active', by: 'CPU above its idle level' };
  const expected = ofKind.definition
    ? pods?.filter(pod => fixed === 0 || coresOf(requestedBy(pod))).length
    : workload.readyReplicas;
  return uses.length < Math.max(expected ?? 0, 1)
    ? {
        kind: 'unreadable',
        why: 'The metrics API (metrics.k8s.io) has no CPU figures for some of its pods.',
        passing: true,
      }
    : { kind: 'quiet' };
}

/** The busiest pod decides, since one user keeps only one pod busy. `all` are those of the workload's namespace. Without `past`, nothing is learned. */
export function cpuReading(
  workload: Workload,
  all: PodMetrics[],
  threshold: CpuThreshold,
  past?: { memory: CpuMemory; now: number },
): { reading: Reading; memory?: CpuMemory } {
  const pods = ownPodsAmong(workload, all);
  const uses = usesOf(workload, pods);
  // Pods that are shrunk, or fewer, say nothing of its usual level.
  const memory =
    past && uses.length > 0 && !isAsleep(workload)
      ? remembered(past.memory, uses, fixedThresholdOf(workload), past.now)
      : past?.memory;
  const reading = readingOf(workload, uses, threshold, memory?.model);
  return {
    reading: workload.pods
      ? { ...reading, memoryUse: memoryUseOf(pods) }
      : reading,
    memory,
  };
}
