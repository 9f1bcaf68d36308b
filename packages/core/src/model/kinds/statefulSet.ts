import { dig } from '../objects/schema';
import { KindAdapter } from './adapter';
import { deployment } from './deployment';

export const statefulSet: KindAdapter = {
  ...deployment,
  kind: 'StatefulSet',
  plural: 'statefulsets',
  shortName: 'sts',
  podSuffix: /^\d+$/,
  podsMadeBy: 'StatefulSet',
  revisionLabel: undefined,
  undoArguments: name => ['rollout', 'undo', `statefulset/${name}`],
  read: object => ({
    ...deployment.read(object),
    // It leaves a terminating pod out of updatedReplicas, whatever its revision.
    ...(dig(object, 'status', 'currentRevision') ===
      dig(object, 'status', 'updateRevision') && { olderPods: 0 }),
    stopsInOrder: dig(object, 'spec', 'podManagementPolicy') !== 'Parallel',
    claimsNoVolumes: !dig(object, 'spec', 'volumeClaimTemplates', '0'),
    deletesVolumesWhenScaled:
      dig(
        object,
        'spec',
        'persistentVolumeClaimRetentionPolicy',
        'whenScaled',
      ) === 'Delete',
  }),
};
