import { KubeObject } from '../cluster/api';

export function withMarks(
  object: KubeObject,
  marks: Pick<KubeObject['metadata'], 'namespace' | 'labels' | 'annotations'>,
): KubeObject {
  const { metadata } = object;
  return {
    ...object,
    metadata: {
      ...metadata,
      namespace:
        object.kind === 'Namespace'
          ? undefined
          : (metadata.namespace ?? marks.namespace),
      labels: { ...metadata.labels, ...marks.labels },
      annotations: { ...metadata.annotations, ...marks.annotations },
    },
  };
}

export const asHelmRelease = (
  object: KubeObject,
  name: string,
  namespace: string,
) =>
  withMarks(object, {
    namespace,
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: {
      'meta.helm.sh/release-name': name,
      'meta.helm.sh/release-namespace': namespace,
    },
  });
