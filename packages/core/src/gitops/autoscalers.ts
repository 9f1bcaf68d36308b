import { z } from 'zod';
import { KEDA_HOLD, KEDA_PAUSED_REPLICAS } from '../names';
import { parseJson } from '../text/json';
import { workloadKey } from '../workloads/kinds';
import { metadataSchema, optional } from '../workloads/schema';
import type { Subject } from './tool';

const scaleTargetRef = z.object({
  kind: z.string().default('Deployment'),
  name: z.string(),
});

const hpaSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    scaleTargetRef,
    minReplicas: optional(z.number()),
    maxReplicas: optional(z.number()),
  }),
});

export function readHorizontalPodAutoscaler(object: unknown) {
  const {
    metadata: { namespace, name },
    spec,
  } = hpaSchema.parse(object);
  return {
    namespace,
    name,
    keys: [workloadKey({ namespace, ...spec.scaleTargetRef })],
    min: spec.minReplicas ?? 1,
    max: spec.maxReplicas,
  };
}

/** `held` is the value that we set, and `own` the user's from before, if there was one. */
const holdSchema = z.object({ held: z.string(), own: z.string().optional() });

function readHold(text: string | undefined) {
  if (text === undefined) return undefined;
  // The mark is ours even if it was mangled, and what we set is nearly always zero.
  return holdSchema.safeParse(parseJson(text)).data ?? { held: '0' };
}

const scaledObjectSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({ scaleTargetRef }),
});

export function readScaledObject(object: unknown) {
  const {
    metadata: { namespace, name, resourceVersion, annotations },
    spec,
  } = scaledObjectSchema.parse(object);
  const target = { namespace, ...spec.scaleTargetRef };
  return {
    namespace,
    name,
    keys: [workloadKey(target)],
    target,
    resourceVersion,
    pausedReplicas: annotations[KEDA_PAUSED_REPLICAS],
    hold: readHold(annotations[KEDA_HOLD]),
  };
}

export type ScaledObject = ReturnType<typeof readScaledObject>;

/** The user's own value travels on the ScaledObject itself, in the same write, so that it cannot be lost. */
export function holdAnnotations(
  { pausedReplicas, hold }: ScaledObject,
  replicas: number | null,
): Record<string, string | null> {
  const own = hold && hold.held === pausedReplicas ? hold.own : pausedReplicas;
  if (replicas === null)
    return { [KEDA_PAUSED_REPLICAS]: own ?? null, [KEDA_HOLD]: null };
  return {
    [KEDA_PAUSED_REPLICAS]: String(replicas),
    [KEDA_HOLD]: JSON.stringify({ held: String(replicas), own }),
  };
}

export function autoscalersOf({
  index,
  cluster,
  workload,
}: Pick<Subject, 'index' | 'cluster' | 'workload'>) {
  const key = workloadKey(workload);
  return {
    keda: index.find('ScaledObject', key, cluster)[0] as
      ScaledObject | undefined,
    hpa: index.find('HorizontalPodAutoscaler', key, cluster)[0] as
      ReturnType<typeof readHorizontalPodAutoscaler> | undefined,
    canSeeKeda: index.isReadable(cluster, 'ScaledObject'),
  };
}
