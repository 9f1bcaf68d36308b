import { z } from 'zod';
import { KindAdapter, KindDetails, KindFacts } from '../kinds/adapter';
import { builtInKind, WorkloadKind } from '../kinds/kinds';
import { OperatorDetails } from '../kinds/operatorDetails';
import { runsStore } from '../kinds/unsavedData';
import { FieldManager, readFieldManagers } from '../objects/fieldManagers';
import { fingerprint } from '../objects/fingerprint';
import { FIELD_MANAGER, ISTIO_INJECT, LAST_APPLIED } from '../objects/names';
import { parseQuantity } from '../objects/quantity';
import { reservedBeyondContainers, Resources } from '../objects/resources';
import {
  dig,
  listAt,
  managedFieldsSchema,
  metadataSchema,
  StringMap,
} from '../objects/schema';
import { parseJson } from '../parsing/json';
import { countInScale } from '../ways/scale';
import { SleepWay } from '../ways/way';
import { ConfigMapUse, Mention, mentionsInPod } from './mentions';
import { Pod } from './pod';
import { PodState } from './podState';
import { WorkloadRef } from './ref';
import { withoutRestartStamps } from './restartStamps';

export interface Container {
  name: string;
  image: string;
  /** What it requests, in cores and bytes. */
  cpu: number;
  memory: number;
}

/** What Napwake keeps of a workload. */
export interface Workload extends WorkloadRef, KindDetails, OperatorDetails {
  uid: string;
  resourceVersion: string;
  generation: number;
  createdAt: number;
  deleting: boolean;
  labels: StringMap;
  annotations: StringMap;
  ofKind: KindFacts;
  /** That of its record, if it has one, and else its kind's. */
  way: SleepWay;
  /** As its way counts. */
  replicas: number;
  podLabels: StringMap;
  /** Only those that say whether a service mesh takes its pods. */
  podAnnotations?: StringMap;
  /** Changes with every deploy, and not with a restart. */
  template: string;
  /** The same with its restart stamps, as earlier releases stored it. */
  stampedTemplate?: string;
  containers: Container[];
  /** The Services that its pod template may name, and the ConfigMaps that it reads. */
  mentions?: Mention[];
  configMaps?: ConfigMapUse[];
  /** A container runs a database or a broker. */
  runsStore?: boolean;
  /** A container is started as Kubernetes controllers are. */
  startsAsController?: boolean;
  /** What each pod reserves, where that is more than its containers' CPU and memory: by a sidecar, or of a GPU. */
  reserved?: Resources;

  controlledBy?: { kind: string; name: string };
  /** The resource of a taught kind that it belongs to, and the workloads that belong to this one. */
  partOf?: { kind: string; name: string };
  parts?: { kind: string; name: string }[];
  /** Those that have not ended, if they are watched and have been read. */
  pods?: Pod[];
  /** All that hold a place on a node, if pods can be read. */
  podStates?: PodState[];
  /** Why they cannot be read just now. */
  podsProblem?: string;
  /** The workload that runs its pod template. */
  lendsTo?: { kind: string; name: string };

  /** In the order of `managedFields`. Empty when the input came without them. */
  managers: FieldManager[];
  /** Whether the manifest of the last client-side apply had the field that a pause changes, if there was one. */
  lastAppliedSetsReplicas?: boolean;
}
const workloadSchema = z.object({
  metadata: metadataSchema.extend({ managedFields: managedFieldsSchema }),
});

function setsField(
  manifest: string | undefined,
  path: string[],
): boolean | undefined {
  const object = parseJson(manifest);
  return dig(object, 'spec')
    ? (dig(object, ...path) ?? undefined) !== undefined
    : undefined;
}

/** A client-side write owns an atomic map too, but merges it by key, and so sets only a key that it has. */
function managersOf(
  entries: z.infer<typeof managedFieldsSchema>,
  { path, atomicAt }: SleepWay,
  object: unknown,
): FieldManager[] {
  const managers = readFieldManagers(entries, atomicAt ?? path);
  return atomicAt && dig(object, ...path) === undefined
    ? managers.map(one =>
        one.applies || one.name === FIELD_MANAGER
          ? one
          : { ...one, ownsReplicas: false },
      )
    : managers;
}

function meshMarksIn(annotations: StringMap = {}): StringMap | undefined {
  const inject = annotations[ISTIO_INJECT];
  return inject === undefined ? undefined : { [ISTIO_INJECT]: inject };
}

const startsAsController = (container: unknown) =>
  [...listAt(container, 'command'), ...listAt(container, 'args')].some(word =>
    /^--?(enable-)?leader-elect(ion)?(=|$)/.test(String(word)),
  ) ||
  listAt(container, 'env').some(one =>
    /^(WATCH_NAMESPACES?|OPERATOR_NAMESPACE)$/.test(String(dig(one, 'name'))),
  );

/** Kubernetes takes a limit as the request when there is none. */
const requested = (resources: unknown, name: string) =>
  parseQuantity(
    dig(resources, 'requests', name) ?? dig(resources, 'limits', name),
  ) ?? 0;

/** Throws a `ZodError` for an object of another shape. `bulky` are annotations not to keep. */
export function readWorkload(
  given: KindAdapter | WorkloadKind,
  object: unknown,
  bulky: string[] = [],
): Workload {
  const { metadata } = workloadSchema.parse(object);
  const ofKind = typeof given === 'string' ? builtInKind(given) : given;
  if (!ofKind) throw new Error(`No kind is called ${given}.`);
  const { kind, way, read } = ofKind;
  const { podTemplate, revision, ...details } = read(object);
  const unstamped = withoutRestartStamps(revision);
  const controller = metadata.ownerReferences.find(owner => owner.controller);
  return {
    kind,
    namespace: metadata.namespace,
    name: metadata.name,
    uid: metadata.uid,
    resourceVersion: metadata.resourceVersion,
    generation: metadata.generation,
    createdAt: Date.parse(metadata.creationTimestamp ?? '') || 0,
    deleting: metadata.deletionTimestamp !== undefined,
    labels: metadata.labels,
    annotations: Object.fromEntries(
      Object.entries(metadata.annotations).filter(
        ([key]) => key !== LAST_APPLIED && !bulky.includes(key),
      ),
    ),
    ofKind,
    way,
    replicas: way.countIn(object),
    podLabels: podTemplate?.metadata?.labels ?? {},
    podAnnotations: meshMarksIn(podTemplate?.metadata?.annotations),
    template: fingerprint(unstamped ?? revision),
    stampedTemplate: unstamped ? fingerprint(revision) : undefined,
    containers: (podTemplate?.spec?.containers ?? []).map(
      ({ name, image, resources }) => ({
        name,
        image,
        cpu: requested(resources, 'cpu'),
        memory: requested(resources, 'memory'),
      }),
    ),
    ...mentionsInPod(podTemplate?.spec, metadata.namespace),
    runsStore: runsStore(podTemplate?.spec) || undefined,
    startsAsController:
      podTemplate?.spec?.containers.some(startsAsController) || undefined,
    reserved: reservedBeyondContainers(podTemplate?.spec),
    controlledBy: controller && {
      kind: controller.kind,
      name: controller.name,
    },
    managers: managersOf(metadata.managedFields, way, object),
    lastAppliedSetsReplicas: setsField(
      metadata.annotations[LAST_APPLIED],
      way.path,
    ),
    ...details,
  };
}
/** For whoever may read only the scale subresource. It knows the count, and no annotation. */
export const readScale = (kind: WorkloadKind, scale: unknown): Workload => ({
  ...readWorkload(kind, { metadata: dig(scale, 'metadata'), spec: {} }),
  replicas: countInScale(scale),
});
