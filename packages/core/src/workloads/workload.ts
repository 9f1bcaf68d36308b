import { z } from 'zod';
import { LAST_APPLIED } from '../names';
import { fingerprint } from '../text/fingerprint';
import { parseJson } from '../text/json';
import { FieldManager, readFieldManagers } from './fieldManagers';
import { fieldOf, WorkloadKind, WorkloadRef } from './kinds';
import { parseQuantity } from './quantity';
import {
  dig,
  listOf,
  managedFieldsSchema,
  metadataSchema,
  optional,
  optionalFlag,
  optionalText,
  stringMap,
  StringMap,
} from './schema';
import { labelSelectorSchema, Selector } from './selector';

export interface Container {
  name: string;
  image: string;
  /** What it requests, in cores and bytes. */
  cpu: number;
  memory: number;
}

/** What Napwake keeps of a workload. */
export interface Workload extends WorkloadRef {
  uid: string;
  resourceVersion: string;
  generation: number;
  createdAt: number;
  deleting: boolean;
  labels: StringMap;
  annotations: StringMap;
  /** A CronJob counts as one replica, or as none while it is suspended. */
  replicas: number;
  readyReplicas: number;
  podLabels: StringMap;
  podSelector: Selector;
  /** Changes with the pod template, and so with every deploy. */
  template: string;
  containers: Container[];
  /** A Rollout between two versions, or a CronJob with a Job that runs. */
  busy: boolean;
  controlledBy?: { kind: string; name: string };
  deletesVolumesWhenScaled: boolean;
  /** In the order of `managedFields`. Empty when the input came without them. */
  managers: FieldManager[];
  /** Whether the manifest of the last client-side apply had the field that a pause changes, if there was one. */
  lastAppliedSetsReplicas?: boolean;
}
// Each of these holds a whole copy of the object.
const BULKY_ANNOTATIONS = [
  LAST_APPLIED,
  'kapp.k14s.io/original',
  'kapp.k14s.io/original-diff',
  'objectset.rio.cattle.io/applied',
];

const count = optional(z.number().int().nonnegative());

const templateSchema = optional(
  z.object({
    metadata: optional(z.object({ labels: stringMap })),
    spec: optional(
      z.object({
        containers: listOf(
          z.object({
            name: z.string().default(''),
            image: z.string().default(''),
            resources: z.unknown().optional(),
          }),
        ),
      }),
    ),
  }),
);

const workloadSchema = z.object({
  metadata: metadataSchema.extend({ managedFields: managedFieldsSchema }),
  spec: z.object({
    replicas: count,
    suspend: optionalFlag,
    selector: labelSelectorSchema,
    persistentVolumeClaimRetentionPolicy: optional(
      z.object({ whenScaled: optionalText }),
    ),
    template: templateSchema,
    jobTemplate: optional(
      z.object({ spec: optional(z.object({ template: templateSchema })) }),
    ),
  }),
  status: optional(
    z.object({
      readyReplicas: count,
      active: listOf(z.unknown()),
      phase: optionalText,
      stableRS: optionalText,
      currentPodHash: optionalText,
    }),
  ),
});

function setsField(
  manifest: string | undefined,
  field: string,
): boolean | undefined {
  const spec = dig(parseJson(manifest), 'spec');
  return spec ? (dig(spec, field) ?? undefined) !== undefined : undefined;
}

/** Kubernetes takes a limit as the request when there is none. */
const requested = (resources: unknown, name: string) =>
  parseQuantity(
    dig(resources, 'requests', name) ?? dig(resources, 'limits', name),
  ) ?? 0;

function countsOf(
  kind: WorkloadKind,
  { spec, status }: z.infer<typeof workloadSchema>,
) {
  if (kind === 'CronJob')
    return {
      replicas: Number(!spec.suspend),
      readyReplicas: Number(!spec.suspend),
      busy: Boolean(status?.active.length),
    };
  const busy =
    kind === 'Rollout' &&
    (status?.stableRS !== status?.currentPodHash || status?.phase === 'Paused');
  return {
    replicas: spec.replicas ?? 1,
    readyReplicas: status?.readyReplicas ?? 0,
    busy,
  };
}

/** Throws a `ZodError` for an object of another shape. */
export function readWorkload(kind: WorkloadKind, object: unknown): Workload {
  const read = workloadSchema.parse(object);
  const { metadata, spec } = read;
  const template = spec.template ?? spec.jobTemplate?.spec?.template;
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
        ([key]) => !BULKY_ANNOTATIONS.includes(key),
      ),
    ),
    ...countsOf(kind, read),
    podLabels: template?.metadata?.labels ?? {},
    podSelector: spec.selector,
    // A Rollout that borrows a Deployment's template reports that one's changes only in its status.
    template: fingerprint(
      dig(object, 'spec', 'template') ??
        dig(object, 'status', 'currentPodHash'),
    ),
    containers: (template?.spec?.containers ?? []).map(
      ({ name, image, resources }) => ({
        name,
        image,
        cpu: requested(resources, 'cpu'),
        memory: requested(resources, 'memory'),
      }),
    ),
    controlledBy: controller && {
      kind: controller.kind,
      name: controller.name,
    },
    deletesVolumesWhenScaled:
      spec.persistentVolumeClaimRetentionPolicy?.whenScaled === 'Delete',
    managers: readFieldManagers(metadata.managedFields, fieldOf({ kind })),
    lastAppliedSetsReplicas: setsField(
      metadata.annotations[LAST_APPLIED],
      fieldOf({ kind }),
    ),
  };
}
