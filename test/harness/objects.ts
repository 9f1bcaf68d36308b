import { dump } from 'js-yaml';

// Objects as `kubectl get --show-managed-fields` prints them, about one workload: `tools` in `shop`.

export function wrote(
  manager,
  {
    replicas = true,
    operation = 'Apply',
    time = '2030-01-01T10:00:00Z',
    subresource = undefined,
    fields = {},
    annotations = [],
  } = {},
) {
  return {
    manager,
    operation,
    time,
    subresource,
    fieldsV1: {
      'f:spec': { ...(replicas && { 'f:replicas': {} }), ...fields },
      ...(annotations.length > 0 && {
        'f:metadata': {
          'f:annotations': Object.fromEntries(
            annotations.map(key => [`f:${key}`, {}]),
          ),
        },
      }),
    },
  };
}

export function workload({
  kind = 'Deployment',
  name = 'tools',
  namespace = 'shop',
  replicas = 2,
  generation = 1,
  labels = {},
  annotations = {},
  by = [],
  spec = {},
} = {}) {
  return {
    apiVersion:
      { Rollout: 'argoproj.io/v1alpha1', CronJob: 'batch/v1' }[kind] ??
      'apps/v1',
    kind,
    metadata: {
      name,
      namespace,
      generation,
      labels,
      annotations,
      managedFields: by,
    },
    spec: {
      ...(kind !== 'CronJob' && {
        replicas,
        template: {
          spec: { containers: [{ name: 'main', image: 'example/tools:1' }] },
        },
      }),
      ...spec,
    },
  };
}

export const trackedBy = (app, target = 'apps/Deployment:shop/tools') => ({
  'argocd.argoproj.io/tracking-id': `${app}:${target}`,
});
export const argoWorkload = (fields = {}) =>
  workload({
    by: [wrote('argocd-controller', { operation: 'Update' })],
    ...fields,
    annotations: { ...trackedBy('shop'), ...fields.annotations },
  });
export const lastApplied = spec => ({
  'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ spec }),
});

export const RESPECT = 'RespectIgnoreDifferences=true';
export const REPLICAS = { jsonPointers: ['/spec/replicas'] };
export const RULE = { group: 'apps', kind: 'Deployment', ...REPLICAS };

export function application({
  name = 'shop',
  namespace = 'argocd',
  rules = undefined,
  options = [RESPECT],
  automated = { selfHeal: true },
  destination = {},
  source = undefined,
  metadata = {},
  status = undefined,
} = {}) {
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace, ...metadata },
    spec: {
      destination: {
        server: 'https://kubernetes.default.svc',
        namespace: 'shop',
        ...destination,
      },
      source,
      ignoreDifferences: rules,
      syncPolicy: { automated, syncOptions: options },
    },
    status,
  };
}

/** A value that is not text is written as YAML, as the ConfigMap holds it. */
export function argoConfig(data = {}, namespace = 'argocd') {
  const entries = Object.entries(data).map(([key, value]) => [
    key,
    typeof value === 'string' ? value : dump(value),
  ]);
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'argocd-cm', namespace },
    data: Object.fromEntries(entries),
  };
}

const custom =
  (apiVersion, kind, namespace) =>
  (spec = {}, status = undefined) => ({
    apiVersion,
    kind,
    metadata: { name: 'shop', namespace },
    spec: { interval: '10m', ...spec },
    status,
  });

export const kustomization = custom(
  'kustomize.toolkit.fluxcd.io/v1',
  'Kustomization',
  'flux-system',
);
export const helmRelease = custom(
  'helm.toolkit.fluxcd.io/v2',
  'HelmRelease',
  'shop',
);
export const bundleDeployment = spec =>
  custom(
    'fleet.cattle.io/v1alpha1',
    'BundleDeployment',
    'cluster-1',
  )(spec, { release: 'shop/shop:3' });
export const kluctlDeployment = spec =>
  custom(
    'gitops.kluctl.io/v1beta1',
    'KluctlDeployment',
    'kluctl-system',
  )(spec, { targetKey: { discriminator: 'shop-staging' } });
export const scaledObject = () =>
  custom(
    'keda.sh/v1alpha1',
    'ScaledObject',
    'shop',
  )({ scaleTargetRef: { name: 'tools' } });
export const autoscaler = () =>
  custom(
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    'shop',
  )({ scaleTargetRef: { kind: 'Deployment', name: 'tools' }, maxReplicas: 9 });

export const recorded = evidence => ({
  apiVersion: 'napwake.dev/v1alpha1',
  kind: 'ManagedWorkload',
  metadata: { name: 'deployment-tools', namespace: 'shop' },
  spec: { target: { kind: 'Deployment', name: 'tools' } },
  status: { evidence: { toolAppliedAt: '2030-01-01T10:00:00Z', ...evidence } },
});
