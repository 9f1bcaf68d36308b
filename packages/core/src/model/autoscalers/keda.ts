import { z } from 'zod';
import { readFieldManagers } from '../objects/fieldManagers';
import { LAST_APPLIED, PAUSED_REPLICAS, PIN_MARK } from '../objects/names';
import { objectSource } from '../objects/objectIndex';
import {
  dig,
  managedFieldsSchema,
  metadataSchema,
  optionalText,
} from '../objects/schema';
import { parseJson } from '../parsing/json';
import { countSchema } from '../ways/scale';
import { SpecWrite } from '../ways/way';
import { workloadKey } from '../workloads/ref';
import { scaleTargetRef } from './hpa';

/** What a pin writes on a ScaledObject. */
export const PIN_ANNOTATIONS = [PAUSED_REPLICAS, PIN_MARK];

/** `held` is the value that we set. `own` is the user's from before, if there was one, and `by` its field manager. */
const markSchema = z.object({
  held: z.string(),
  own: optionalText,
  by: optionalText,
});
const schema = z.object({
  metadata: metadataSchema.extend({ managedFields: managedFieldsSchema }),
  spec: z.object({
    scaleTargetRef,
    minReplicaCount: countSchema,
    idleReplicaCount: countSchema,
  }),
});

function readScaledObject(object: unknown) {
  const { metadata, spec } = schema.parse(object);
  const { namespace, name, resourceVersion, annotations } = metadata;
  const target = { namespace, ...spec.scaleTargetRef };
  const isMarked = PIN_MARK in annotations;
  // The mark is ours even if it was mangled, and what we set is nearly always zero.
  const mark = markSchema.safeParse(parseJson(annotations[PIN_MARK])).data ?? {
    held: '0',
  };
  // Once somebody has changed or removed the value that we set, it is theirs.
  const isPinned = isMarked && mark.held === annotations[PAUSED_REPLICAS];
  const managers = readFieldManagers(metadata.managedFields);
  const manifest = parseJson(annotations[LAST_APPLIED]);
  return {
    namespace,
    name,
    resourceVersion,
    managers,
    /** The small ones, by which a GitOps tool marks it. */
    annotations: Object.fromEntries(
      Object.entries(annotations).filter(([, value]) => value.length < 256),
    ),
    /** Left to itself, KEDA takes its target to zero when no trigger is active. */
    restsAtZero: !(spec.idleReplicaCount ?? spec.minReplicaCount),
    /** Whether the last client-side apply had `paused-replicas`, if there was one. */
    lastAppliedPauses: manifest
      ? dig(manifest, 'metadata', 'annotations', PAUSED_REPLICAS) !== undefined
      : undefined,
    usersValueBy: isPinned
      ? mark.by
      : managers.findLast(manager =>
          manager.annotations.includes(PAUSED_REPLICAS),
        )?.name,
    target,
    isMarked,
    keys: [workloadKey(target)],
    pinnedAt: isPinned ? Number(mark.held) : undefined,
    usersValue: isPinned ? mark.own : annotations[PAUSED_REPLICAS],
  };
}

export type ScaledObject = ReturnType<typeof readScaledObject>;

export const SCALED_OBJECTS = objectSource(
  'ScaledObject',
  'scaledobjects.keda.sh',
  ['v1alpha1'],
  readScaledObject,
);

/** A pin has KEDA keep one count. The user's own value travels in the same write, so that it cannot be lost. */
export interface PinWrite {
  type: 'pin-down' | 'pin-up' | 'unpin';
  /** Without a version, the write is made unseen. */
  scaledObject: { namespace: string; name: string; resourceVersion?: string };
  annotations: Record<string, string | null>;
}

export function pinWrite(
  { type, replicas }: SpecWrite,
  scaledObject: PinWrite['scaledObject'] &
    Partial<Pick<ScaledObject, 'usersValue' | 'usersValueBy'>>,
): PinWrite {
  const held = String(replicas);
  const { usersValue: own, usersValueBy: by } = scaledObject;
  const mark = JSON.stringify({ held, own, by });
  const annotations = { [PAUSED_REPLICAS]: held, [PIN_MARK]: mark };
  return { type: `pin-${type}`, scaledObject, annotations };
}

/** The write, if one is needed, after which KEDA agrees with `write`. */
export const pinFor = (write: SpecWrite, keda: ScaledObject | undefined) =>
  keda && keda.pinnedAt !== write.replicas ? [pinWrite(write, keda)] : [];

export function unpin(scaledObject: ScaledObject | undefined): PinWrite[] {
  if (!scaledObject?.isMarked) return [];
  const own = scaledObject.usersValue ?? null;
  const annotations = { [PAUSED_REPLICAS]: own, [PIN_MARK]: null };
  return [{ type: 'unpin', scaledObject, annotations }];
}
