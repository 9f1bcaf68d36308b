import { z } from 'zod';
import { daemonSet } from '../kinds/daemonSet';
import { indexByNamespace } from '../objects/labelIndex';
import { reservedFor, Resources, resourcesIn } from '../objects/resources';
import {
  dig,
  listAt,
  listOf,
  metadataSchema,
  optionalText,
  StringMap,
  stringMap,
} from '../objects/schema';
import { hasPodEnded } from '../workloads/pod';
import { isPodOf } from '../workloads/ref';
import { Workload } from '../workloads/workload';

export interface ClusterNode {
  name: string;
  labels: StringMap;
  allocatable: Resources;
  taints: { key: string; value?: string; effect: string }[];
  takesPods: boolean;
  annotations: StringMap;
}

/** A pod, as far as it decides whether its node is needed. */
export interface PlacedPod {
  namespace: string;
  name: string;
  labels: StringMap;
  node: string;
  reserved: Resources;
  /** It is there because the node is. */
  belongsToNode: boolean;
  annotations: StringMap;
  /** The kind that would make it again. */
  controller?: string;
  priority: number;
  startedAt?: number;
  /** The names of its volumes that are lost with its node. */
  localVolumes: string[];
  nodeSelector: StringMap;
  tolerations: z.infer<typeof toleration>[];
  /** It has rules for its place that Napwake does not work out. */
  hasOtherRules: boolean;
}

const taint = z.object({
  key: z.string(),
  value: optionalText,
  effect: z.string(),
});
const toleration = z.object({
  key: optionalText,
  operator: optionalText,
  value: optionalText,
  effect: optionalText,
});

export function readNode(object: unknown): ClusterNode {
  const { name, labels, annotations } = metadataSchema.parse(
    dig(object, 'metadata'),
  );
  const isReady = listAt(object, 'status', 'conditions').some(
    condition =>
      dig(condition, 'type') === 'Ready' && dig(condition, 'status') === 'True',
  );
  return {
    name,
    labels,
    annotations,
    allocatable: resourcesIn(dig(object, 'status', 'allocatable')),
    taints: listOf(taint)
      .parse(dig(object, 'spec', 'taints'))
      .filter(({ effect }) => effect !== 'PreferNoSchedule'),
    takesPods: isReady && !dig(object, 'spec', 'unschedulable'),
  };
}

const isLocal = (volume: unknown) =>
  dig(volume, 'hostPath') ||
  (dig(volume, 'emptyDir') && dig(volume, 'emptyDir', 'medium') !== 'Memory');

/** `undefined` for one that holds no room on a node. */
export function readPlacedPod(object: unknown): PlacedPod | undefined {
  const spec = dig(object, 'spec');
  const node = dig(spec, 'nodeName');
  if (typeof node !== 'string' || hasPodEnded(object)) return undefined;
  const metadata = metadataSchema.parse(dig(object, 'metadata'));
  const requires = (kind: string) =>
    dig(
      spec,
      'affinity',
      kind,
      'requiredDuringSchedulingIgnoredDuringExecution',
    );
  return {
    namespace: metadata.namespace,
    name: metadata.name,
    labels: metadata.labels,
    node,
    reserved: reservedFor(spec),
    belongsToNode: metadata.ownerReferences.some(
      ({ kind }) => kind === daemonSet.kind || kind === 'Node',
    ),
    annotations: Object.fromEntries(
      Object.entries(metadata.annotations).filter(([key]) =>
        /^(karpenter\.sh|cluster-autoscaler\.kubernetes\.io)\//.test(key),
      ),
    ),
    controller: metadata.ownerReferences.find(owner => owner.controller)?.kind,
    priority: Number(dig(spec, 'priority') ?? 0),
    startedAt:
      Date.parse(String(dig(object, 'status', 'startTime'))) || undefined,
    localVolumes: listAt(spec, 'volumes')
      .filter(isLocal)
      .map(volume => String(dig(volume, 'name'))),
    nodeSelector: stringMap.parse(dig(spec, 'nodeSelector')),
    tolerations: listOf(toleration).parse(dig(spec, 'tolerations')),
    hasOtherRules:
      ['nodeAffinity', 'podAffinity', 'podAntiAffinity'].some(requires) ||
      listAt(spec, 'topologySpreadConstraints').some(
        rule => dig(rule, 'whenUnsatisfiable') === 'DoNotSchedule',
      ) ||
      listAt(spec, 'volumes').some(
        volume =>
          dig(volume, 'persistentVolumeClaim') ?? dig(volume, 'ephemeral'),
      ) ||
      listAt(spec, 'containers').some(container =>
        listAt(container, 'ports').some(port => dig(port, 'hostPort')),
      ),
  };
}

/** Finds a workload's pods. A name is checked too, since two workloads' selectors may overlap. */
export function podFinder(
  pods: PlacedPod[],
): (workload: Workload) => PlacedPod[] {
  const byNamespace = indexByNamespace(pods);
  return workload =>
    (workload.podSelector.length > 0
      ? (byNamespace.get(workload.namespace)?.matching(workload.podSelector) ??
        [])
      : []
    ).filter(pod => !workload.ofKind.podSuffix || isPodOf(workload, pod.name));
}
