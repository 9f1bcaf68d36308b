import { HPAS } from '../../autoscalers/hpa';
import { VPAS } from '../../autoscalers/vpa';
import { Fact } from '../../messages/fact';
import { fact } from '../../messages/say';
import { ObjectSource } from '../../objects/objectIndex';
import { sourceOf } from '../../settings/settingsOf';
import { wantsShrink } from '../../sleep/choice';
import { growthOf, isLowered, ShrinkTerms } from '../../sleep/shrink/sizes';
import { DEFAULT_TARGET } from '../../sleep/shrink/target';
import { podsToShrink, whyNotShrink } from '../../sleep/shrink/writes';
import { isAsleep, shrinks } from '../../sleep/way';
import { amountOfSize, Pod } from '../../workloads/pod';
import { workloadKey } from '../../workloads/ref';
import { Look, Observation } from '../observation';
import { Obstacle, WakeRule } from './rule';

/** Each pod's sizes are in the status, which etcd limits. */
const MOST_PODS = 1000;

export function shrinkTermsOf({
  settings: { values },
  signals,
}: Observation): ShrinkTerms {
  return {
    target: values['shrink-to'] ?? DEFAULT_TARGET,
    threshold: values['cpu-threshold'] / 100,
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

function unseenAmong(
  sources: ObjectSource[],
  { subject: { index, cluster } }: Observation,
): Fact | undefined {
  const source = sources.find(one => !index.isReadable(cluster, one));
  return (
    source &&
    fact('autoscaler-unseen', {
      kind: source.kind,
      problem: index.whyMissing(source, cluster),
    })
  );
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

function whyNoFloor(observation: Observation, floor: number): Fact | undefined {
  if (observation.workload.replicas <= floor)
    return sourceOf(observation.settings, 'sleep-replicas').kind === 'default'
      ? fact('last-pod-guards-release')
      : fact('at-floor', { floor });
  // KEDA is pinned at the floor, and takes its own HPA away meanwhile.
  const { hpa, keda } = observation.autoscalers();
  if (keda) return undefined;
  return hpa
    ? fact('hpa-above-floor', { name: hpa.name })
    : unseenAmong([HPAS], observation);
}

/** Why it cannot sleep in the way that its settings ask for. No other way is taken in its place. */
export function obstacleToWay(observation: Observation): Obstacle | undefined {
  const {
    workload,
    settings: { values },
    gitops,
  } = observation;
  if (isAsleep(workload)) return undefined;
  const way = observation.way();
  const refusal = (reason: string, why: Fact | undefined) =>
    why && { reason, why };
  const needed = [
    'sleep-mode',
    shrinks({ way }) ? 'shrink-to' : 'sleep-replicas',
  ] as const;
  const setting = needed.find(name => values[name] === undefined);
  if (setting)
    return refusal('WayUnreadable', fact('way-unreadable', { setting }));
  if (!shrinks({ way })) {
    if (!workload.ofKind.podsMadeBy && wantsShrink(workload, values, gitops))
      return refusal(
        'CannotShrink',
        fact('kind-cannot-shrink', { kind: workload.kind }),
      );
    const floor = values['sleep-replicas'];
    return floor
      ? refusal('CannotReachFloor', whyNoFloor(observation, floor))
      : undefined;
  }
  const { pods, podsProblem: problem } = workload;
  if (problem)
    return refusal('CannotShrink', fact('pods-unreadable', { problem }));
  const { readAt, problem: isBlind } = observation.signals();
  const awaitsUse =
    (values['shrink-to']?.memory ?? pods?.some(pod => pod.isGuaranteed)) &&
    !readAt &&
    !isBlind;
  const why = pods && whyNoShrink(observation, pods);
  return pods && (why ?? !awaitsUse)
    ? refusal('CannotShrink', why)
    : { reason: 'PodsUnread', why: fact('pods-unread'), passes: true };
}

function whyShrinkHarms(look: Look): Fact | undefined {
  const { pods = [] } = look.workload;
  const shrunk = pods.filter(isLowered);
  const { memoryUse = {} } = look.signals();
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
  if (shrunk.some(pod => pod.isGuaranteed) && !seesCpu(look))
    return fact('guaranteed-unwatched');
  return autoscalerAgainstShrink(look);
}

/** A shrink ends as soon as it could do harm, or somebody else has taken over. */
export const harmWakes: WakeRule = look => {
  const { workload } = look;
  if (!shrinks(workload)) return undefined;
  const why = workload.ofKind.way.isAsleep(workload.replicas)
    ? fact('stopped-by-others')
    : whyShrinkHarms(look);
  return why && { reason: 'activity', why };
};
