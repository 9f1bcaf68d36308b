import { z } from 'zod';
import { dig, listAt, optional } from '../objects/schema';
import { KindAdapter } from './adapter';
import { deployment } from './deployment';

const borrowing = z.object({
  spec: z.object({
    workloadRef: optional(
      z.object({ kind: z.string().default('Deployment'), name: z.string() }),
    ),
  }),
});

export const rollout: KindAdapter = {
  ...deployment,
  kind: 'Rollout',
  group: 'argoproj.io',
  version: 'v1alpha1',
  plural: 'rollouts',
  shortName: 'ro',
  isOptional: true,
  revisionLabel: 'rollouts-pod-template-hash',
  undoArguments: name => ['argo', 'rollouts', 'undo', name],
  read(object) {
    const details = deployment.read(object);
    const status = (field: string) => dig(object, 'status', field) ?? undefined;
    return {
      ...details,
      // Once a Rollout has promoted its pods, the older ones only wait to be removed.
      olderPods: 0,
      // For as long as the Deployment whose template it borrows cannot be read.
      revision: details.revision ?? status('currentPodHash'),
      templateFrom: borrowing.parse(object).spec.workloadRef,
      promotesReleases:
        listAt(object, 'spec', 'strategy', 'canary', 'steps').length > 0 ||
        Boolean(dig(object, 'spec', 'strategy', 'blueGreen')),
      isRollingOut:
        status('stableRS') !== status('currentPodHash') ||
        status('phase') === 'Paused',
    };
  },
};
