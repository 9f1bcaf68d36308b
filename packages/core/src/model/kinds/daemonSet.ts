import { z } from 'zod';
import { dig, optional } from '../objects/schema';
import { labelSelectorSchema } from '../objects/selector';
import { awakeTemplateOf, selectNoNode } from '../ways/nodeSelector';
import { countSchema } from '../ways/scale';
import { KindAdapter, podTemplateSchema } from './adapter';
import { unsavedDataIn } from './unsavedData';

const schema = z.object({
  spec: z.object({
    selector: labelSelectorSchema,
    template: podTemplateSchema,
  }),
  status: optional(
    z.object({
      observedGeneration: countSchema,
      desiredNumberScheduled: countSchema,
      currentNumberScheduled: countSchema,
      updatedNumberScheduled: countSchema,
      numberMisscheduled: countSchema,
      numberReady: countSchema,
    }),
  ),
});

/** It counts as one replica, which is ready once every node that should have a pod has a ready one. */
export const daemonSet: KindAdapter = {
  kind: 'DaemonSet',
  group: 'apps',
  version: 'v1',
  plural: 'daemonsets',
  shortName: 'ds',
  way: selectNoNode,
  isOptional: true,
  needsOwnLabel: true,
  podSuffix: /^[a-z0-9]{5}$/,
  podsMadeBy: 'DaemonSet',
  read(object) {
    const { spec, status } = schema.parse(object);
    const {
      observedGeneration,
      desiredNumberScheduled: desired = 0,
      currentNumberScheduled: current = 0,
      updatedNumberScheduled: updated = 0,
      numberMisscheduled: leaving = 0,
      numberReady: ready = 0,
    } = status ?? {};
    const isCurrent =
      observedGeneration === dig(object, 'metadata', 'generation');
    return {
      podTemplate: spec.template,
      podSelector: spec.selector,
      revision: awakeTemplateOf(object),
      readyReplicas:
        isCurrent && ready >= desired ? selectNoNode.countIn(object) : 0,
      podsPerReplica: desired,
      podCount: observedGeneration ? current + leaving : undefined,
      olderPods: isCurrent ? Math.max(0, current - updated) : 0,
      unsavedData: unsavedDataIn(spec.template?.spec, []),
    };
  },
};
