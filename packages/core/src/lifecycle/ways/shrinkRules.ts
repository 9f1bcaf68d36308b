import {
  amountOfSize,
  DEFAULT_TARGET,
  Fact,
  fact,
  freedOf,
  growPods,
  growthOf,
  HPAS,
  isLowered,
  Pod,
  podsToShrink,
  ShrinkTerms,
  shrunkSizesOf,
  VPAS,
  whyNotShrink,
  workloadKey,
} from '../../model';
import { memoryFor, thresholdInCores } from '../activity/cpu';
import { Obstacle } from '../decision/rule';
import { WayRules } from '../decision/way';
import { Observation, Reconcile } from '../observation/observation';
import { unseenAmong } from './unseen';

/** Each pod's sizes are in the status, which etcd limits. */
const MOST_PODS = 1000;

export function shrinkTermsOf({
  settings: { values },
  signals,
  workload,
  resource,
}: Observation): ShrinkTerms {
  const { learned } = memoryFor(
    workload,
    signals().cpu,
    resource?.status,
  ).model;
  return {
    target: values['shrink-to'] ?? DEFAULT_TARGET,
    threshold: cores =>
      thresholdInCores(values['cpu-threshold'], cores, learned),
    memoryUse: signals().memoryUse,
  };
}

/** A reading that lacks a new pod is no blindness. */
export function seesCpu({ signals }: Observation): boolean {
  const { readAt, problem } = signals();
  return problem ? problem.passing === true && readAt !== undefined : true;
}

/** An autoscaler that would take shrunk pods for overloaded, or resize them itself. */
function autoscalerAgainstShrink({
  subject: { index, cluster },
  workload,
  settings,
}: Observation): Fact | undefined {
  const shrunk = Object.keys(settings.values['shrink-to'] ?? DEFAULT_TARGET);
  const hpa = index
    .find(HPAS, workloadKey(workload), cluster)
    .find(({ utilisationOf }) =>
      utilisationOf.some(resource => shrunk.includes(resource)),
    );
  if (hpa) return fact('hpa-by-utilisation', { name: hpa.name });
  const vpa = index
    .find(VPAS, workloadKey(workload), cluster)
    .find(({ resizes }) => resizes);
  return vpa && fact('vpa-resizes', { name: vpa.name });
}

function whyNoShrink(observation: Observation, pods: Pod[]): Fact | undefined {
  const ready = pods.filter(pod => pod.isReady);
  if (pods.length > MOST_PODS)
    return fact('too-many-pods', { most: MOST_PODS });
  if (ready.length === 0) return fact('no-ready-pod');
  const [terms, sees] = [shrinkTermsOf(observation), seesCpu(observation)];
  return (
    unseenAmong([HPAS, VPAS], observation) ??
    autoscalerAgainstShrink(observation) ??
    ready.map(pod => whyNotShrink(pod, sees)).find(Boolean) ??
    (podsToShrink(pods, terms, sees).length > 0
      ? undefined
      : fact('nothing-to-shrink'))
  );
}

function obstacle(observation: Observation): Obstacle | undefined {
  const { pods, podsProblem: problem } = observation.workload;
  const refusal = (why?: Fact) => why && { reason: 'CannotShrink', why };
  if (problem) return refusal(fact('pods-unreadable', { problem }));
  const { readAt, problem: isBlind } = observation.signals();
  const target = observation.settings.values['shrink-to'];
  const awaitsUse =
    (target?.memory ?? pods?.some(pod => pod.isGuaranteed)) &&
    !readAt &&
    !isBlind;
  const why = pods && whyNoShrink(observation, pods);
  return pods && (why ?? !awaitsUse)
    ? refusal(why)
    : { reason: 'PodsUnread', why: fact('pods-unread'), passes: true };
}

function whyShrinkIsUnsafe(reconcile: Reconcile): Fact | undefined {
  const { pods = [] } = reconcile.workload;
  const shrunk = pods.filter(isLowered);
  const { memoryUse = {} } = reconcile.signals();
  const unready = shrunk.find(pod => !pod.isReady);
  if (unready) return fact('shrunk-pod-unready', { pod: unready.name });
  const resized = pods.find(
    pod => pod.record && pod.resizedBy && !isLowered(pod),
  );
  if (resized)
    return fact('resized-by', {
      pod: resized.name,
      by: resized.resizedBy ?? '',
    });
  const isShortOfMemory = (pod: Pod) =>
    Object.entries(growthOf(pod)).some(
      ([name, { memory }]) =>
        memory &&
        (memoryUse[name] ?? 0) > amountOfSize(pod.sizes[name]?.memory),
    );
  if (shrunk.some(isShortOfMemory))
    return fact('in-demand', { by: 'memory above its shrunk request' });
  if (shrunk.some(pod => pod.isGuaranteed) && !seesCpu(reconcile))
    return fact('guaranteed-unwatched');
  return autoscalerAgainstShrink(reconcile);
}

export const shrinkRules: WayRules = {
  setting: 'shrink-to',
  obstacle,
  // A shrink ends as soon as it could do harm, or somebody else has taken over.
  wakes(reconcile) {
    const { ofKind, replicas } = reconcile.workload;
    const why = ofKind.way.isAsleep(replicas)
      ? fact('stopped-by-others')
      : whyShrinkIsUnsafe(reconcile);
    return why && { reason: 'activity', why };
  },
  // Its pods serve already, so they wait for nothing.
  up: ({ workload }) => ({
    name: 'growing',
    writes: growPods(workload.pods ?? []),
  }),
  frees: observation =>
    freedOf(observation.workload.pods ?? [], pod =>
      shrunkSizesOf(pod, shrinkTermsOf(observation)),
    ),
  podsFreed: () => undefined,
  seenFree: ({ pods }) => pods && freedOf(pods, pod => pod.actual),
  asleepAs: (_workload, next) => fact('shrunk', { next }),
};
