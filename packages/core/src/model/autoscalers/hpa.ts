import { z } from 'zod';
import { DEFAULT_SCALE_TARGET } from '../kinds/kinds';
import { objectSource } from '../objects/objectIndex';
import {
  listOf,
  metadataSchema,
  optional,
  optionalText,
} from '../objects/schema';
import { workloadKey } from '../workloads/ref';

export const scaleTargetRef = z.object({
  kind: z.string().default(DEFAULT_SCALE_TARGET),
  name: z.string(),
});

const metric = optional(
  z.object({
    name: z.string(),
    target: optional(z.object({ type: optionalText })),
  }),
);

const schema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    scaleTargetRef,
    minReplicas: optional(z.number()),
    maxReplicas: optional(z.number()),
    metrics: listOf(z.object({ resource: metric, containerResource: metric })),
  }),
  status: optional(z.object({ lastScaleTime: optionalText })),
});

function readHpa(object: unknown) {
  const { metadata, spec, status } = schema.parse(object);
  const { namespace, name } = metadata;
  const keys = [workloadKey({ namespace, ...spec.scaleTargetRef })];
  return {
    namespace,
    name,
    keys,
    target: { namespace, ...spec.scaleTargetRef },
    /** The resources whose use it compares with the pods' requests. */
    utilisationOf: spec.metrics.flatMap(
      ({ resource, containerResource: its = resource }) =>
        its?.target?.type === 'Utilization' ? its.name : [],
    ),
    min: spec.minReplicas ?? 1,
    max: spec.maxReplicas,
    lastScaledAt: status?.lastScaleTime,
  };
}

export type Hpa = ReturnType<typeof readHpa>;

export const HPAS = objectSource(
  'HorizontalPodAutoscaler',
  'horizontalpodautoscalers.autoscaling',
  ['v2'],
  readHpa,
);

export const withinRange = (count: number, { min, max = Infinity }: Hpa) =>
  Math.max(1, Math.min(Math.max(count, min), max));
