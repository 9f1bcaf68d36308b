import { z } from 'zod';
import { objectSource } from '../objects/objectIndex';
import { metadataSchema, optional, optionalText } from '../objects/schema';
import { workloadKey } from '../workloads/ref';
import { scaleTargetRef } from './hpa';

const schema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    targetRef: scaleTargetRef,
    updatePolicy: optional(z.object({ updateMode: optionalText })),
  }),
});

export const VPAS = objectSource(
  'VerticalPodAutoscaler',
  'verticalpodautoscalers.autoscaling.k8s.io',
  ['v1'],
  object => {
    const {
      metadata: { namespace, name },
      spec,
    } = schema.parse(object);
    const target = { namespace, ...spec.targetRef };
    return {
      namespace,
      name,
      target,
      keys: [workloadKey(target)],
      /** It evicts or resizes running pods, which is its default. */
      resizes: !['Off', 'Initial'].includes(
        spec.updatePolicy?.updateMode ?? '',
      ),
    };
  },
);
