import {
  PAUSED_REPLICAS,
  SCALED_OBJECTS,
  ScaledObject,
  toYaml,
} from '../../model';
import { Fix } from '../descriptors/assessment';

export const pinStep = ({ name }: ScaledObject) => ({
  step: 'keda-annotation',
  done: false,
  text: `Git leaves ${PAUSED_REPLICAS} of the ScaledObject ${name} alone`,
  action: `stop Git from changing ${PAUSED_REPLICAS} on the ScaledObject ${name}`,
});

export function leavePinOutFix({ namespace, name }: ScaledObject): Fix {
  const head = toYaml({
    apiVersion: `${SCALED_OBJECTS.group}/${SCALED_OBJECTS.versions[0]}`,
    kind: SCALED_OBJECTS.kind,
    metadata: { name, namespace },
  });
  return {
    id: 'omit-paused-replicas',
    title: 'Remove paused-replicas from the ScaledObject',
    where: `The manifest of the ScaledObject ${name}`,
    yaml: `${head}  # Delete the annotation ${PAUSED_REPLICAS}, and keep the rest.\n`,
    sideEffects: [
      'KEDA then scales it by its triggers again. For a fixed replica count, set minReplicaCount and maxReplicaCount to it.',
    ],
  };
}
