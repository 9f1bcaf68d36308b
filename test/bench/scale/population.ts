import { component } from '../../harness/backendProcess';
import {
  application,
  argoConfig,
  RULE,
  trackedBy,
} from '../../harness/objects';
import { FAR_OFF_HOURS } from '../../harness/waiting';
import { inParallel } from '../measuring';
import { realisticWorkload } from '../realisticWorkload';

const PER_ENTITY = 5;
const PER_NAMESPACE = 20;
export const MANAGED_WORKLOADS = {
  apiVersion: 'napwake.dev/v1alpha1',
  kind: 'ManagedWorkload',
};

export function service(index, generation = '') {
  const namespace = `team-${Math.floor(index / PER_NAMESPACE)}`;
  const entity = `service-${Math.floor(index / PER_ENTITY)}`;
  const name = `${entity}-${index % PER_ENTITY}${generation}`;
  return {
    index,
    namespace,
    entity,
    name,
    replicas: 1 + (index % 2),
    hasRule: Math.floor(index / PER_ENTITY) % 2 === 1,
    ref: {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { namespace, name },
    },
    resource: {
      ...MANAGED_WORKLOADS,
      metadata: { namespace, name: `deployment-${name}` },
    },
    route: `/workloads/sandbox/${namespace}/Deployment/${name}`,
  };
}

export const servicesUpTo = count =>
  Array.from({ length: count }, (_, index) => service(index));

/** With the status and the pod metrics that Kubernetes would have given it. */
export async function createService(
  api,
  { namespace, entity, name, replicas, ref, index },
) {
  const { metadata, spec } = realisticWorkload({
    name,
    namespace,
    labels: { 'backstage.io/kubernetes-id': entity, part: String(index) },
    annotations: trackedBy(entity, `apps/Deployment:${namespace}/${name}`),
  });
  await api.create(
    {
      ...ref,
      metadata: { ...metadata, managedFields: undefined },
      spec: { ...spec, replicas },
    },
    { manager: 'argocd-controller' },
  );
  await api.patch(
    ref,
    { status: { replicas, readyReplicas: replicas } },
    { manager: 'kube-controller-manager', subresource: 'status' },
  );
  for (let pod = 0; pod < replicas; pod++)
    await api.apply({
      apiVersion: 'metrics.k8s.io/v1beta1',
      kind: 'PodMetrics',
      metadata: {
        namespace,
        name: `pod-${index}-${pod}`,
        labels: { app: name },
      },
      containers: [{ name: 'main', usage: { cpu: '1m' } }],
    });
}

const createNamespace = (api, name) =>
  api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });

export async function installArgoCd(api) {
  await createNamespace(api, 'argocd');
  await api.create(argoConfig());
}

/** Each entity has an Application, and half of those ignore replicas. */
export async function grow({ sandbox: { api }, catalog }, services) {
  await inParallel(
    [...new Set(services.map(({ namespace }) => namespace))],
    name => createNamespace(api, name),
  );
  await inParallel(services, async one => {
    await createService(api, one);
    if (one.index % PER_ENTITY !== 0) return;
    catalog.entities.push(component(one.entity));
    await api.create(
      application({
        name: one.entity,
        destination: { namespace: one.namespace },
        rules: one.hasRule ? [RULE] : undefined,
      }),
    );
  });
}
const HOURS = {
  asleep: FAR_OFF_HOURS,
  awake: 'Mon-Sun 00:00-24:00 UTC',
};

const TIMETABLE = {
  apiVersion: 'napwake.dev/v1alpha1',
  kind: 'SleepPolicy',
  metadata: { name: 'timetable' },
};

/** One write, which is to all workloads what an evening or a morning is. */
export const setTimetable = (api, state) =>
  api.apply({
    ...TIMETABLE,
    spec: {
      settings: {
        awakeHours: HOURS[state],
        offHours: 'sleep',
        idleAfter: '1ms',
      },
    },
  });

export const removeTimetable = api => api.delete(TIMETABLE);

/** Reads the cluster itself, so that no figure rests on the controller's own word. */
export async function verify(api, services, state) {
  const byName = async kind =>
    new Map(
      (await api.list(kind)).map(object => [object.metadata.name, object]),
    );
  const workloads = await byName({ apiVersion: 'apps/v1', kind: 'Deployment' });
  const resources = state === 'asleep' && (await byName(MANAGED_WORKLOADS));
  const wrong = services.find(({ name, replicas }) => {
    const { metadata, spec } = workloads.get(name);
    return resources
      ? spec.replicas !== 0 ||
          metadata.annotations['napwake.dev/paused-from'] !==
            String(replicas) ||
          resources.get(`deployment-${name}`).status.pause.previousReplicas !==
            replicas
      : spec.replicas !== replicas;
  });
  if (wrong) throw new Error(`${wrong.name} is not ${state} as it should be.`);
}
