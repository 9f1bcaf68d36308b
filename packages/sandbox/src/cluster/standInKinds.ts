import { setTimeout as sleep } from 'node:timers/promises';
import { KubeObject } from './api';
import { ControlPlane } from './controlPlane';

const ESTABLISH_TIMEOUT_MS = 30_000;
const CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
};

const ANY_OBJECT = {
  type: 'object',
  'x-kubernetes-preserve-unknown-fields': true,
};

/** The tools' kinds under their real names, without their real schemas. */
const STAND_IN_KINDS = [
  { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application' },
  { apiVersion: 'argoproj.io/v1alpha1', kind: 'ApplicationSet' },
  { apiVersion: 'argoproj.io/v1alpha1', kind: 'AppProject' },
  // kustomize-controller 1.9 added spec.ignore, and the advisor looks for it in the schema.
  {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    spec: { ignore: { type: 'array', items: ANY_OBJECT } },
  },
  { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' },
  {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'GitRepository',
    plural: 'gitrepositories',
  },
  { apiVersion: 'fleet.cattle.io/v1alpha1', kind: 'BundleDeployment' },
  {
    apiVersion: 'kube-green.com/v1alpha1',
    kind: 'SleepInfo',
    subresources: { status: {} },
  },
  { apiVersion: 'gitops.kluctl.io/v1beta1', kind: 'KluctlDeployment' },
  { apiVersion: 'keda.sh/v1alpha1', kind: 'ScaledObject' },
  {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Rollout',
    spec: { replicas: { type: 'integer' } },
    subresources: {
      status: {},
      scale: {
        specReplicasPath: '.spec.replicas',
        statusReplicasPath: '.status.replicas',
      },
    },
  },
  {
    apiVersion: 'postgresql.cnpg.io/v1',
    kind: 'Cluster',
    subresources: { status: {} },
  },
  { apiVersion: 'metrics.k8s.io/v1beta1', kind: 'PodMetrics', plural: 'pods' },
];

function crdOf({
  apiVersion,
  kind,
  spec,
  subresources,
  scope = 'Namespaced',
  plural = `${kind.toLowerCase()}s`,
}: {
  apiVersion: string;
  kind: string;
  spec?: object;
  subresources?: object;
  scope?: string;
  plural?: string;
}): KubeObject {
  const [group, version] = apiVersion.split('/');
  const schema = {
    openAPIV3Schema: {
      ...ANY_OBJECT,
      properties: { spec: { ...ANY_OBJECT, properties: spec } },
    },
  };
  return {
    ...CRD,
    metadata: {
      name: `${plural}.${group}`,
      annotations: { 'api-approved.kubernetes.io': 'unapproved, simulated' },
    },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [
        { name: version, served: true, storage: true, schema, subresources },
      ],
    },
  };
}

interface Definition {
  metadata: { name: string };
  status?: { conditions?: { type: string; status: string }[] | null };
}

const isEstablished = (definition: Definition) =>
  definition.status?.conditions?.some(
    ({ type, status }) => type === 'Established' && status === 'True',
  );

/** Not with `kubectl wait`, which fails on a CRD so new that its conditions are null. */
export async function untilEstablished(
  plane: Pick<ControlPlane, 'api'>,
): Promise<void> {
  const deadline = Date.now() + ESTABLISH_TIMEOUT_MS;
  for (;;) {
    const definitions = await plane.api.list<Definition>(CRD);
    const waiting = definitions.find(definition => !isEstablished(definition));
    if (!waiting) return;
    if (Date.now() > deadline)
      throw new Error(`The CRD ${waiting.metadata.name} was not established.`);
    await sleep(100);
  }
}

export async function installKinds(
  plane: Pick<ControlPlane, 'api'>,
  kinds: Parameters<typeof crdOf>[0][] = STAND_IN_KINDS,
): Promise<void> {
  await Promise.all(kinds.map(kind => plane.api.apply(crdOf(kind))));
  await untilEstablished(plane);
}
