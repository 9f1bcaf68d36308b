import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPortal } from '../../harness/npmStart';
import {
  application,
  argoConfig,
  RULE,
  trackedBy,
} from '../../harness/objects';
import { startSandbox } from '../../harness/sandbox';
import { inParallel } from '../measuring';
import { realisticWorkload } from '../realisticWorkload';

const PER_NAMESPACE = 50;
const TEAMS = 250;
/** The guest is in the first 200 teams, and the permission policy shows each user only what their teams own. */
const GROUPS = 200;
const ENTITIES_IN_A_FILE = 500;
const servicesUpTo = size =>
  Array.from({ length: size }, (_, index) => ({
    index,
    name: `service-${index}`,
    namespace: `team-${index % (size / PER_NAMESPACE)}`,
    team: index % TEAMS,
  }));

async function fill({ api }, services) {
  const namespaces = [...new Set(services.map(one => one.namespace))];
  await inParallel(['argocd', ...namespaces], name =>
    api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }),
  );
  await api.create(argoConfig());
  await inParallel([...namespaces.entries()], ([index, namespace]) =>
    api.create(
      application({
        name: namespace,
        destination: { namespace },
        source: {
          repoURL: `https://git.example.com/shop/deploy-${index % 10}.git`,
          path: 'chart',
        },
        rules: index % 2 ? [RULE] : undefined,
      }),
    ),
  );
  await inParallel(services, ({ name, namespace }) => {
    const object = realisticWorkload({
      name,
      namespace,
      labels: { 'backstage.io/kubernetes-id': name },
      annotations: trackedBy(namespace, `apps/Deployment:${namespace}/${name}`),
    });
    return api.create(
      { ...object, metadata: { ...object.metadata, managedFields: undefined } },
      { manager: 'argocd-controller' },
    );
  });
}

const entityOf = ({ index, name, team }) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'Component',
  metadata: {
    name,
    annotations: {
      'backstage.io/kubernetes-id': name,
      'napwake.dev/managed': 'true',
      'napwake.dev/idle-after': 'never',
    },
  },
  spec: {
    type: 'service',
    lifecycle: 'production',
    owner: `team-${team}`,
    system: `system-${index % 50}`,
  },
});

function writeConfig(folder, services) {
  const files = Map.groupBy(services, ({ index }) =>
    path.join(folder, `catalog-${Math.floor(index / ENTITIES_IN_A_FILE)}.yaml`),
  );
  for (const [file, some] of files)
    writeFileSync(
      file,
      some.map(service => JSON.stringify(entityOf(service))).join('\n---\n'),
    );
  const ownershipEntityRefs = Array.from(
    { length: GROUPS },
    (_, team) => `group:default/team-${team}`,
  );
  const config = path.join(folder, 'app-config.yaml');
  writeFileSync(
    config,
    JSON.stringify({
      auth: { providers: { guest: { ownershipEntityRefs } } },
      catalog: {
        locations: [...files.keys()].map(target => ({ type: 'file', target })),
        // On its default the catalog would process these entities without a rest, in the process that is measured.
        processingInterval: { hours: 24 },
      },
      backend: { logger: { overrides: [] } },
      portal: {
        ownersOnly: [
          'catalog.entity.read',
          'napwake.workload.read',
          'napwake.workload.pause',
          'napwake.workload.wake',
        ],
      },
      napwake: {
        writes: [{ clusters: ['*'], namespaces: ['*'] }],
        catalog: { refresh: '30s' },
      },
    }),
  );
  return config;
}

async function untilTakenOn({ api }, size) {
  const takenOn = async () =>
    (
      await api.list({
        apiVersion: 'napwake.dev/v1alpha1',
        kind: 'ManagedWorkload',
      })
    ).filter(({ status }) => status?.phase).length;
  while ((await takenOn()) < size) await sleep(15_000);
  // The history of those first statuses is still being written.
  await sleep(5000);
}

/** The real portal, with its real catalog and permission backend, and an API server without controllers. */
export async function startFleet(size) {
  const services = servicesUpTo(size);
  const sandbox = await startSandbox({ controllers: false });
  await fill(sandbox, services);
  const config = writeConfig(sandbox.plane.folder, services);
  const { url, pressCtrlC } = await startPortal(
    ['--context', 'sandbox', '--config', config],
    { KUBECONFIG: sandbox.napwakeKubeconfig },
  );
  await untilTakenOn(sandbox, size);
  return {
    url,
    sandbox,
    visible: services.filter(({ team }) => team < GROUPS),
    remove: () => pressCtrlC().then(sandbox.remove),
  };
}
