import { z } from 'zod';
import { FIELD_MANAGER, SHRUNK_FROM } from '../objects/names';
import { parseQuantity } from '../objects/quantity';
import { reservedFor } from '../objects/resources';
import {
  dig,
  listAt,
  listOf,
  metadataSchema,
  optional,
  optionalText,
} from '../objects/schema';
import { parseJson } from '../parsing/json';
import { clip } from '../printing/clip';
import { hasPodFinished } from './podState';

/** What Napwake may change of one container, as Kubernetes spells it. A memory limit is not among it. */
export interface Size {
  cpu?: string;
  memory?: string;
  cpuLimit?: string;
}

/** By container name. */
export type Sizes = Record<string, Size>;

/** What Napwake keeps of a pod. It keeps only those of workloads that may shrink, and of taught kinds. */
export interface Pod {
  namespace: string;
  name: string;
  uid: string;
  resourceVersion: string;
  isReady: boolean;
  /** As its spec asks, and as its node reports. A node that cannot resize reports nothing. */
  sizes: Sizes;
  actual: Sizes;
  /** What its sidecars and overhead add to those sizes, and the least that it reserves because of its init containers. */
  reserves: { beside: Requests; atLeast: Requests };
  isGuaranteed: boolean;
  /** Container names. */
  probed: string[];
  restartsFor: { cpu: string[]; memory: string[] };
  unresizable?: 'windows' | 'pod-level';
  /** Why its node has not made the last resize, in the node's words. */
  nodeSays?: string;
  /** The field manager that last resized its CPU request, unless that is Napwake. */
  resizedBy?: string;
  /** Its sizes before it was shrunk: as its annotation has them, and from either home. */
  annotated?: Sizes;
  record?: Sizes;
  /** The API server's answer to the last resize. While `waits`, none is tried. */
  refusal?: { message: string; waits: boolean };
}

const quantity = optional(z.coerce.string());
const amounts = optional(z.object({ cpu: quantity, memory: quantity }));
const resources = optional(z.object({ requests: amounts, limits: amounts }));
const given = z.unknown().optional();

const podSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    os: optional(z.object({ name: optionalText })),
    resources,
    containers: listOf(
      z.object({
        name: z.string(),
        resources,
        resizePolicy: listOf(
          z.object({ resourceName: z.string(), restartPolicy: z.string() }),
        ),
        livenessProbe: given,
        readinessProbe: given,
      }),
    ),
  }),
  status: z.object({
    qosClass: optionalText,
    conditions: listOf(
      z.object({
        type: z.string(),
        status: z.string(),
        reason: optionalText,
        message: optionalText,
      }),
    ),
    containerStatuses: listOf(z.object({ name: z.string(), resources })),
  }),
});

const recorded = z
  .string()
  .refine(text => parseQuantity(text) !== undefined)
  .optional();
const sizesSchema = z.record(
  z.string(),
  z.object({ cpu: recorded, memory: recorded, cpuLimit: recorded }),
);

export const parseSizes = (text: string | undefined): Sizes | undefined =>
  sizesSchema.safeParse(parseJson(text)).data;

const markSchema = z.object({
  kind: z.string(),
  name: z.string(),
  uid: z.string(),
  sizes: sizesSchema,
});

/** The annotation names its workload, so that it is found when all else is lost. A copy of the pod has another uid. */
export function markOn(object: unknown) {
  const text = dig(object, 'metadata', 'annotations', SHRUNK_FROM);
  const mark =
    typeof text === 'string'
      ? markSchema.safeParse(parseJson(text)).data
      : undefined;
  return mark?.uid === dig(object, 'metadata', 'uid') ? mark : undefined;
}

/** It has ended, or is being deleted. */
export const hasPodEnded = (object: unknown) =>
  Boolean(dig(object, 'metadata', 'deletionTimestamp')) ||
  hasPodFinished(object);

const sizesOf = (
  containers: { name: string; resources?: z.infer<typeof resources> }[],
): Sizes =>
  Object.fromEntries(
    containers.flatMap(({ name, resources: its }) =>
      its
        ? [
            [
              name,
              {
                cpu: its.requests?.cpu,
                memory: its.requests?.memory,
                cpuLimit: its.limits?.cpu,
              },
            ],
          ]
        : [],
    ),
  );

function otherResizer(object: unknown): string | undefined {
  const entry = listAt(object, 'metadata', 'managedFields').find(
    one =>
      dig(one, 'subresource') === 'resize' &&
      dig(one, 'manager') !== FIELD_MANAGER &&
      Object.values(dig(one, 'fieldsV1', 'f:spec', 'f:containers') ?? {}).some(
        fields => dig(fields, 'f:resources', 'f:requests', 'f:cpu'),
      ),
  );
  return entry ? String(dig(entry, 'manager')) : undefined;
}

function reservesOf(spec: unknown): Pod['reserves'] {
  const reservedWith = (initContainers: unknown[]): Requests => {
    const { cpu = 0, memory = 0 } = reservedFor({
      initContainers,
      overhead: dig(spec, 'overhead'),
    });
    return { cpu, memory };
  };
  const all = listAt(spec, 'initContainers');
  return {
    beside: reservedWith(
      all.filter(one => dig(one, 'restartPolicy') === 'Always'),
    ),
    atLeast: reservedWith(all),
  };
}

/** Throws a `ZodError` for an object of another shape. */
export function readPod(object: unknown): Pod {
  const { metadata, spec, status } = podSchema.parse(object);
  const { namespace, name, uid, resourceVersion } = metadata;
  const conditions = status.conditions.filter(one => one.status === 'True');
  const trouble = conditions.find(
    ({ type, reason }) =>
      type === 'PodResizePending' ||
      (type === 'PodResizeInProgress' && reason === 'Error'),
  );
  const namesOf = (test: (container: (typeof spec.containers)[0]) => unknown) =>
    spec.containers.filter(test).map(container => container.name);
  const restartsFor = (resource: string) =>
    namesOf(({ resizePolicy }) =>
      resizePolicy.some(
        rule =>
          rule.resourceName === resource &&
          rule.restartPolicy === 'RestartContainer',
      ),
    );
  const podLevel =
    (spec.resources?.requests ?? spec.resources?.limits) && 'pod-level';
  const annotated = markOn(object)?.sizes;
  return {
    namespace,
    name,
    uid,
    resourceVersion,
    isReady: conditions.some(({ type }) => type === 'Ready'),
    sizes: sizesOf(spec.containers),
    actual: sizesOf(status.containerStatuses),
    reserves: reservesOf(dig(object, 'spec')),
    isGuaranteed: status.qosClass === 'Guaranteed',
    probed: namesOf(one => one.livenessProbe ?? one.readinessProbe),
    restartsFor: { cpu: restartsFor('cpu'), memory: restartsFor('memory') },
    unresizable: spec.os?.name === 'windows' ? 'windows' : podLevel,
    nodeSays:
      trouble &&
      clip([trouble.reason, trouble.message].filter(Boolean).join(': '), 500),
    resizedBy: otherResizer(object),
    annotated,
    record: annotated,
  };
}

/** In cores and bytes. */
export interface Requests {
  cpu: number;
  memory: number;
}

export const amountOfSize = (text: string | undefined) =>
  parseQuantity(text) ?? 0;

export function totalOf(all: Sizes[]): Requests {
  const sum = (resource: keyof Requests) =>
    all
      .flatMap(sizes => Object.values(sizes))
      .reduce((total, size) => total + amountOfSize(size[resource]), 0);
  return { cpu: sum('cpu'), memory: sum('memory') };
}

/** What the scheduler sets aside for these pods, if their containers have the sizes that `sizesIn` gives. */
export function effectiveRequestsOf(
  pods: Pod[],
  sizesIn = (pod: Pod) => pod.sizes,
): Requests {
  const total = { cpu: 0, memory: 0 };
  for (const pod of pods) {
    const [own, { beside, atLeast }] = [totalOf([sizesIn(pod)]), pod.reserves];
    for (const resource of ['cpu', 'memory'] as const)
      total[resource] += Math.max(
        own[resource] + beside[resource],
        atLeast[resource],
      );
  }
  return total;
}
