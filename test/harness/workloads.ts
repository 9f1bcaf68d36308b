import { eventually } from './waiting';

const MANAGED_WORKLOAD = {
  apiVersion: 'napwake.dev/v1alpha1',
  kind: 'ManagedWorkload',
};
let made = 0;

export const uniqueName = (stem = 'api') => `${stem}-${++made}`;

/** `replicas: null` leaves the field out. */
export function manifest({
  kind = 'Deployment',
  name,
  namespace,
  replicas = 3,
  labels = {},
  annotations = {},
  image = 'example/api:1',
  spec = {},
  podLabels = {},
  podAnnotations,
  containers,
  volumes,
  nodeSelector,
}) {
  const metadata = {
    name,
    namespace,
    labels: { 'backstage.io/kubernetes-id': name, ...labels },
    annotations,
  };
  if (kind === 'CronJob') {
    const template = {
      spec: { restartPolicy: 'Never', containers: [{ name: 'main', image }] },
    };
    return {
      apiVersion: 'batch/v1',
      kind,
      metadata,
      spec: {
        schedule: '0 0 29 2 *',
        suspend: false,
        jobTemplate: { spec: { template } },
        ...spec,
      },
    };
  }
  return {
    apiVersion: kind === 'Rollout' ? 'argoproj.io/v1alpha1' : 'apps/v1',
    kind,
    metadata,
    spec: {
      ...(replicas !== null && kind !== 'DaemonSet' && { replicas }),
      selector: { matchLabels: { app: name } },
      template: {
        metadata: {
          labels: { app: name, ...podLabels },
          annotations: podAnnotations,
        },
        spec: {
          volumes,
          nodeSelector,
          containers: containers ?? [
            {
              name: 'main',
              image,
              resources: { requests: { cpu: '100m', memory: '128Mi' } },
            },
          ],
        },
      },
      ...spec,
    },
  };
}

export const ensureNamespace = (sandbox, name, metadata = {}) =>
  sandbox.api.apply({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name, ...metadata },
  });

/** A workload as an administrator sees and changes it, apart from Napwake. */
export function handleOf(sandbox, object) {
  const { api } = sandbox;
  const { name, namespace } = object.metadata;
  const resources = async () =>
    (await api.list({ ...MANAGED_WORKLOAD, metadata: { namespace } })).filter(
      ({ spec }) =>
        spec.target.name === name && spec.target.kind === object.kind,
    );
  const handle = {
    name,
    namespace,
    manifest: object,
    route: `/workloads/sandbox/${namespace}/${object.kind}/${name}`,
    read: () => api.get(object),
    replicas: async () => (await handle.read()).spec.replicas,
    record: async () =>
      (await handle.read()).metadata.annotations?.['napwake.dev/paused-from'],
    replicasOwners: async () =>
      (await handle.read()).metadata.managedFields.filter(
        entry => entry.fieldsV1['f:spec']?.['f:replicas'],
      ),
    resources,
    resource: async () => (await resources())[0],
    status: async () => (await handle.resource())?.status,
    condition: async type =>
      (await handle.status())?.conditions?.find(
        condition => condition.type === type,
      ),
    events: async reason =>
      (
        await api.list({
          apiVersion: 'v1',
          kind: 'Event',
          metadata: { namespace },
        })
      ).filter(
        event =>
          event.source?.component === 'napwake' &&
          event.reason === reason &&
          [name, `${object.kind.toLowerCase()}-${name}`].includes(
            event.involvedObject.name,
          ),
      ),
    /** As `kubectl scale`, an HPA and KEDA do. */
    scale: replicas =>
      api.patch(
        object,
        { spec: { replicas } },
        { subresource: 'scale', manager: 'kubectl' },
      ),
    /** As a GitOps tool does. */
    applyAs: manager => api.apply(object, { manager, force: true }),
    deployNewImage: () =>
      sandbox.kubectl(
        'set',
        'image',
        `${object.kind}/${name}`,
        'main=example/api:2',
        '-n',
        namespace,
      ),
    patch: patch => api.patch(object, patch),
    annotate: annotations => handle.patch({ metadata: { annotations } }),
    ask: async (kind, value = uniqueName('request')) =>
      api.patch(await handle.resource(), {
        metadata: { annotations: { [`napwake.dev/${kind}-requested`]: value } },
      }),
    untilReplicas: count =>
      eventually(async () => expect(await handle.replicas()).toBe(count)),
    untilReady: () =>
      eventually(async () => {
        const { spec, status } = await handle.read();
        expect(status.readyReplicas).toBe(spec.replicas);
      }),
    /** What the simulated metrics will say that each container of its pods uses. */
    useCpu: cpu =>
      sandbox.kubectl(
        'annotate',
        'pods',
        '-n',
        namespace,
        '-l',
        `app=${name}`,
        '--overwrite',
        `sandbox.napwake.dev/cpu=${cpu}`,
      ),
    untilStatus: expected =>
      eventually(async () =>
        expect(await handle.status()).toMatchObject(expected),
      ),
  };
  return handle;
}

export async function createWorkload(
  sandbox,
  {
    name = uniqueName(),
    namespace = 'staging',
    manager = 'kubectl',
    ...rest
  } = {},
) {
  if (
    !(await sandbox.api.get({
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name: namespace },
    }))
  )
    await ensureNamespace(sandbox, namespace);
  const handle = handleOf(sandbox, manifest({ name, namespace, ...rest }));
  await handle.applyAs(manager);
  return handle;
}

export async function createCronJob(sandbox, { id, ...options }) {
  const handle = await createWorkload(sandbox, {
    kind: 'CronJob',
    name: uniqueName('job'),
    labels: { 'backstage.io/kubernetes-id': id },
    ...options,
  });
  const isSuspended = async () => (await handle.read()).spec.suspend;
  return {
    ...handle,
    isSuspended,
    untilSuspended: wanted =>
      eventually(async () => expect(await isSuspended()).toBe(wanted)),
  };
}

export const usersResource = (workload, spec = {}) => ({
  ...MANAGED_WORKLOAD,
  metadata: { name: `own-${workload.name}`, namespace: workload.namespace },
  spec: {
    target: { kind: workload.manifest.kind, name: workload.name },
    ...spec,
  },
});
