import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { guestOf, startPortal } from '../harness/npmStart';
import { application, argoConfig, RULE, trackedBy } from '../harness/objects';
import { startSandbox } from '../harness/sandbox';
import { figure, inParallel, median, percentile } from './measuring';
import { realisticWorkload } from './realisticWorkload';

const ENTITIES = 10_000;
const NAMESPACES = 200;
const TEAMS = 250;
/** The guest is in the first 200 teams, and the permission policy shows each user only what their teams own. */
const GROUPS = 200;
const VISIBLE = (ENTITIES * GROUPS) / TEAMS;
const ENTITIES_IN_A_FILE = 500;
const QUERIES = [
  'owner=mine',
  'verdict=reverts',
  'state=awake&sort=name',
  'namespace=team-7&tool=argocd',
  'system=system-3&managed=true',
  'cluster=sandbox&sort=verdict&order=desc',
  'search=service-17',
  'namespace=team-1*,*-7&verdict=reverts,reverts-on-sync,unknown',
];
const ROUNDS = 100;

const namespaces = Array.from(
  { length: NAMESPACES },
  (_, index) => `team-${index}`,
);
const services = Array.from({ length: ENTITIES }, (_, index) => ({
  index,
  name: `service-${index}`,
  namespace: namespaces[index % NAMESPACES],
  team: index % TEAMS,
}));

async function fill({ api }) {
  await inParallel(['argocd', ...namespaces], name =>
    api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }),
  );
  await api.create(argoConfig());
  await inParallel([...namespaces.entries()], ([index, namespace]) =>
    api.create(
      application({
        name: namespace,
        destination: { namespace },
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

function writeConfig(folder) {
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

async function untilTakenOn({ api }) {
  const takenOn = async () =>
    (
      await api.list({
        apiVersion: 'napwake.dev/v1alpha1',
        kind: 'ManagedWorkload',
      })
    ).filter(({ status }) => status?.phase).length;
  while ((await takenOn()) < ENTITIES) await sleep(15_000);
  // The history of those first statuses is still being written.
  await sleep(5000);
}

async function* measureCalls(guest) {
  async function timed(route, isRight, body = undefined) {
    const began = performance.now();
    const answer = await guest(body ? 'POST' : 'GET', route, body);
    if (answer.error || !isRight(answer))
      throw new Error(`${route} gave ${JSON.stringify(answer).slice(0, 1000)}`);
    return performance.now() - began;
  }
  const inMs = (what, value, below = undefined) =>
    figure(`Fleet of 10,000: ${what}`, value, 'ms', below);

  yield inMs(
    'the first query after a start',
    await timed('/workloads?limit=25', ({ total }) => total === VISIBLE),
  );
  const times = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const query of QUERIES)
      times.push(
        await timed(
          `/workloads?limit=25&${query}`,
          ({ items }) => items.length === 25,
        ),
      );
  yield inMs(`a filtered query, median of ${times.length}`, median(times));
  yield inMs('a filtered query, p99', percentile(times, 0.99), 100);
  yield inMs(
    'the summary',
    await timed('/summary', ({ managed }) => managed === VISIBLE),
  );
  yield inMs(
    'the environments',
    await timed('/environments', ({ environments }) => environments.length),
  );
  yield inMs(
    'the states of entities',
    await timed(
      '/entities',
      ({ states }) => Object.keys(states).length === VISIBLE,
    ),
  );
  yield inMs('the fixes', await timed('/fixes', ({ fixes }) => fixes.length));
  yield inMs(
    'the savings',
    await timed('/savings/report', ({ total }) => total),
  );
  const workloads = services
    .filter(({ team }) => team < GROUPS)
    .slice(0, 1000)
    .map(({ name, namespace }) => ({
      cluster: 'sandbox',
      kind: 'Deployment',
      namespace,
      name,
    }));
  yield inMs(
    'a dry-run of a wake of 1,000',
    await timed(
      '/workloads/wake',
      ({ outcomes }) =>
        outcomes.filter(({ outcome }) => outcome !== 'refused').length === 1000,
      { workloads, dryRun: true },
    ),
  );
}

/** The real portal, with its real catalog and permission backend, and an API server without controllers. */
export async function* measureFleet() {
  const sandbox = await startSandbox({ controllers: false });
  await fill(sandbox);
  const { url, pressCtrlC } = await startPortal(
    ['--context', 'sandbox', '--config', writeConfig(sandbox.plane.folder)],
    { KUBECONFIG: sandbox.napwakeKubeconfig },
  );
  try {
    await untilTakenOn(sandbox);
    yield* measureCalls(await guestOf(url));
  } finally {
    await pressCtrlC();
    await sandbox.remove();
  }
}
