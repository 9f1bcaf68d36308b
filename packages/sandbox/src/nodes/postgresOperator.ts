import { isEqual } from 'lodash';
import { Api, KubeObject } from '../cluster/api';

type Cluster = KubeObject & {
  status?: { conditions?: object[] };
  spec: {
    instances: number;
    resources?: object;
    inheritedMetadata?: { annotations?: Record<string, string> };
  };
};

const HIBERNATION = 'cnpg.io/hibernation';

function podOf(
  { apiVersion, kind, metadata, spec }: Cluster,
  number: number,
): KubeObject {
  const { name, namespace, uid } = metadata;
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: `${name}-${number}`,
      namespace,
      labels: { 'cnpg.io/cluster': name, 'cnpg.io/podRole': 'instance' },
      annotations: spec.inheritedMetadata?.annotations,
      ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
    },
    spec: {
      containers: [
        {
          name: 'postgres',
          image: 'example/cloudnative-pg:17',
          resources: spec.resources,
        },
      ],
    },
  };
}

/** Simulated: CloudNativePG's hibernation. As with the real one, the condition Ready stays true all through it. */
export async function runPostgresOperator(api: Api): Promise<void> {
  for (const cluster of await api.list<Cluster>({
    apiVersion: 'postgresql.cnpg.io/v1',
    kind: 'Cluster',
  })) {
    const { name, namespace, annotations } = cluster.metadata;
    const hibernates = annotations?.[HIBERNATION] === 'on';
    const pods = await api.list(
      { apiVersion: 'v1', kind: 'Pod', metadata: { namespace } },
      { labelSelector: `cnpg.io/cluster=${name}` },
    );
    const wanted = Array.from(
      { length: hibernates ? 0 : cluster.spec.instances },
      (_, index) => podOf(cluster, index + 1),
    );
    const isAmong = (all: KubeObject[], pod: KubeObject) =>
      all.some(other => other.metadata.name === pod.metadata.name);
    for (const pod of pods) if (!isAmong(wanted, pod)) await api.delete(pod);
    for (const pod of wanted) if (!isAmong(pods, pod)) await api.create(pod);
    const conditions = [
      { type: 'Ready', status: 'True' },
      ...(hibernates && pods.length === 0
        ? [{ type: HIBERNATION, status: 'True' }]
        : []),
    ];
    if (!isEqual(cluster.status?.conditions, conditions))
      await api.patch(
        cluster,
        {
          status: {
            conditions,
            ...(!cluster.status && { phase: 'Cluster in healthy state' }),
          },
        },
        { manager: 'manager', subresource: 'status' },
      );
  }
}
