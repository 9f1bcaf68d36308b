import { manifest } from '../harness/workloads';

const own = (name, annotations = {}) => ({
  name,
  namespace: name,
  annotations,
});

export const inWave = wave => ({
  'argocd.argoproj.io/sync-wave': String(wave),
});

/** Its one trigger is active for a minute in every four years. */
export const scaledObject = (name, minReplicaCount, annotations = {}) => ({
  apiVersion: 'keda.sh/v1alpha1',
  kind: 'ScaledObject',
  metadata: own(name, annotations),
  spec: {
    scaleTargetRef: { name },
    minReplicaCount,
    maxReplicaCount: 2,
    pollingInterval: 1,
    cooldownPeriod: 1,
    triggers: [
      {
        type: 'cron',
        metadata: {
          timezone: 'Etc/UTC',
          start: '0 0 29 2 *',
          end: '1 0 29 2 *',
          desiredReplicas: '2',
        },
      },
    ],
  },
});

export const autoscaler = name => ({
  apiVersion: 'autoscaling/v2',
  kind: 'HorizontalPodAutoscaler',
  metadata: own(name),
  spec: {
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name },
    minReplicas: 2,
    maxReplicas: 4,
  },
});

/** It changes with every commit. */
export const configMap = (name, revision, annotations) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: own(name, annotations),
  data: { revision: String(revision) },
});

const ofComponent = name => ({ 'backstage.io/kubernetes-id': name });

export const postgres = (name, annotations = {}) => ({
  apiVersion: 'postgresql.cnpg.io/v1',
  kind: 'Cluster',
  metadata: {
    name: 'db',
    namespace: name,
    labels: ofComponent(name),
    annotations,
  },
  spec: { instances: 1 },
});

/** A second Deployment of the component, which Napwake is not told that the first needs. */
export const cache = (name, annotations = {}) =>
  manifest({
    name: 'cache',
    namespace: name,
    replicas: null,
    labels: ofComponent(name),
    annotations,
  });

export const needing = labelSelector => ({
  'sandbox.napwake.dev/needs': labelSelector,
});
export const NEVER_READY = { 'sandbox.napwake.dev/never-ready': 'true' };

/** It ends only once the cache runs. The first deploy has none, since nothing runs before it. */
export const migration = (name, revision, annotations) =>
  revision === 0
    ? []
    : [
        {
          apiVersion: 'batch/v1',
          kind: 'Job',
          metadata: own(name, annotations),
          spec: {
            template: {
              metadata: {
                annotations: {
                  ...needing('app=cache'),
                  'sandbox.napwake.dev/completes': 'true',
                },
              },
              spec: {
                restartPolicy: 'Never',
                containers: [{ name: 'main', image: 'example/migrate:1' }],
              },
            },
          },
        },
      ];

export const CANARY = {
  kind: 'Rollout',
  spec: {
    strategy: { canary: { steps: [{ setWeight: 50 }, { setWeight: 100 }] } },
  },
};

export const BLUE_GREEN = {
  kind: 'Rollout',
  spec: { strategy: { blueGreen: { activeService: 'active' } } },
};

export const activeService = name => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'active', namespace: name },
  spec: { selector: { app: name }, ports: [{ port: 80 }] },
});

/** Puts an ApplicationSet in the place of an Application. */
export const inApplicationSet = ([{ apiVersion, metadata, spec }], name) => [
  {
    apiVersion,
    kind: 'ApplicationSet',
    metadata,
    spec: {
      generators: [{ list: { elements: [{ name }] } }],
      template: {
        metadata: { name: '{{name}}', labels: { step: 'first' } },
        spec,
      },
    },
  },
];
