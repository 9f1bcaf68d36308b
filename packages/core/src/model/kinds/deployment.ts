import { z } from 'zod';
import { dig, listAt, listOf, optional, optionalText } from '../objects/schema';
import { labelSelectorSchema } from '../objects/selector';
import { clip } from '../printing/clip';
import { countSchema, scaleToZero } from '../ways/scale';
import { KindAdapter, podTemplateSchema } from './adapter';
import { unsavedDataIn } from './unsavedData';

const schema = z.object({
  spec: z.object({
    selector: labelSelectorSchema,
    template: podTemplateSchema,
  }),
  status: optional(
    z.object({
      // A Rollout's is text.
      observedGeneration: z.unknown().optional(),
      replicas: countSchema,
      updatedReplicas: countSchema,
      readyReplicas: countSchema,
      conditions: listOf(
        z.object({
          type: optionalText,
          status: optionalText,
          message: optionalText,
        }),
      ),
    }),
  ),
});

export const deployment: KindAdapter = {
  kind: 'Deployment',
  group: 'apps',
  version: 'v1',
  plural: 'deployments',
  shortName: 'deploy',
  way: scaleToZero,
  podSuffix: /^[a-z0-9]+-[a-z0-9]{5}$/,
  podsMadeBy: 'ReplicaSet',
  revisionLabel: 'pod-template-hash',
  undoArguments: name => ['rollout', 'undo', `deployment/${name}`],
  read(object) {
    const { spec, status } = schema.parse(object);
    const conditions = status?.conditions ?? [];
    const refusal = conditions.find(
      one => one.type === 'ReplicaFailure' && one.status === 'True',
    );
    const {
      replicas = 0,
      updatedReplicas = 0,
      readyReplicas = 0,
      observedGeneration,
    } = status ?? {};
    const olderPods = observedGeneration
      ? Math.max(0, replicas - updatedReplicas)
      : 0;
    const isBehind =
      Number(observedGeneration) <
      Number(dig(object, 'metadata', 'generation'));
    const claims = listAt(object, 'spec', 'volumeClaimTemplates').map(claim =>
      String(dig(claim, 'metadata', 'name')),
    );
    return {
      podTemplate: spec.template,
      podSelector: spec.selector,
      revision: dig(object, 'spec', 'template'),
      readyReplicas,
      podCount: observedGeneration ? replicas : undefined,
      olderPods,
      runsPresentVersion: !isBehind && readyReplicas > olderPods,
      unsavedData: unsavedDataIn(spec.template?.spec, claims),
      podsRefused:
        refusal && clip(refusal.message ?? 'no reason is given', 1000),
      // Without conditions, no controller reports on it.
      awaitsPods: conditions.length > 0 && !status?.replicas && !refusal,
    };
  },
};
