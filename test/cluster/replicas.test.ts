import {
  bundleBackend,
  component,
  leaderAmong,
  startBackendProcess,
  startCatalogServer,
} from '../harness/backendProcess';
import { startPostgres } from '../harness/databases';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { createService } from '../harness/services';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const backends = [];
let shared;

async function addBackend() {
  const proxy = await startFaultProxy(sandbox);
  const backend = await startBackendProcess({
    ...shared,
    kubeconfig: proxy.kubeconfig,
  });
  backends.push(Object.assign(backend, { proxy }));
}

async function remove(backend, signal) {
  backends.splice(backends.indexOf(backend), 1);
  await backend.stop(signal);
  backend.proxy.close();
}

beforeAll(async () => {
  shared = {
    bundle: await bundleBackend(),
    catalog: await startCatalogServer(),
    postgres: await startPostgres(),
    napwake: {
      lease: { duration: '6s' },
      catalog: { refresh: '300ms', removalGrace: '1s' },
      defaults: { 'idle-after': 'never' },
    },
  };
  await Promise.all([addBackend(), addBackend(), addBackend()]);
}, 180_000);

afterAll(async () => {
  await Promise.all([...backends].map(backend => remove(backend, 'SIGKILL')));
  await shared.postgres.remove();
  shared.catalog.close();
  shared.bundle.remove();
});

const leader = (among = backends) => eventually(() => leaderAmong(among));
const ask = async (backend, workload, kind) =>
  (await backend.call('POST', `${workload.route}/${kind}`)).body.outcome;

async function managed(options) {
  const workload = await createWorkload(sandbox, options);
  shared.catalog.entities.push(component(workload.name));
  for (const backend of backends)
    await eventually(async () =>
      expect((await backend.call('GET', workload.route)).body).toMatchObject({
        phase: 'Running',
        actions: { pause: { allowed: true } },
      }),
    );
  return workload;
}

it('a backend whose start fails is reported at once, with the cause', async () => {
  await expect(
    startBackendProcess({ ...shared, napwake: { mispelt: true } }),
  ).rejects.toThrow(/The backend ended with code 1:.*mispelt/s);
});

it('of three, any serves any request, one alone scales, and history is written once', async () => {
  const workload = await managed();
  const outcomes = [];
  for (const [index, backend] of backends.entries())
    outcomes.push(
      await ask(backend, workload, 'pause'),
      await ask(backends[(index + 1) % 3], workload, 'wake'),
    );
  expect(outcomes).toEqual(Array(3).fill(['paused', 'woken']).flat());
  expect(
    backends.filter(({ proxy }) =>
      proxy.requests.some(({ url }) => url.includes('/scale?')),
    ),
  ).toEqual([await leader()]);
  for (const backend of backends)
    await eventually(async () => {
      const { events } = (
        await backend.call('GET', `${workload.route}/history`)
      ).body;
      expect(events.map(({ reason }) => reason)).toEqual(
        Array(3).fill(['Woken', 'Paused']).flat(),
      );
    });
});

it('the metrics of all replicas add up to what is so', async () => {
  const [asleep, synced] = [
    await managed(),
    await managed({ manager: 'kluctl' }),
  ];
  await ask(backends[0], asleep, 'pause');
  await ask(backends[0], synced, 'pause');
  await synced.applyAs('kluctl');
  const total = async (...series) =>
    (
      await Promise.all(backends.map(backend => backend.metric(...series)))
    ).reduce((sum, value = 0) => sum + value, 0);
  await eventually(async () =>
    expect({
      asleep: await total('napwake_workloads', {
        cluster: 'sandbox',
        phase: 'Paused',
      }),
      conflicts: await total('napwake_conflicts', { tool: 'kluctl' }),
      wakes: await total('napwake_wake_duration_count', { stage: 'scale' }),
      waiting: await (await leader()).metric('napwake_queue_depth'),
    }).toEqual({ asleep: 1, conflicts: 1, wakes: 3, waiting: 0 }),
  );
  expect(await backends[0].metric('napwake_cache_age')).toBeGreaterThan(0);
});

it('what sleeps has a series of its own, and so have its Service and its budget, until it wakes', async () => {
  const [workload, other] = [await managed(), await managed()];
  const { name, namespace } = workload;
  await createService(sandbox, workload);
  await sandbox.kubectl(
    'create',
    'pdb',
    name,
    '-n',
    namespace,
    `--selector=app=${name}`,
    '--min-available=1',
  );
  await sandbox.kubectl(
    'create',
    'pdb',
    'shared',
    '-n',
    namespace,
    `--selector=app in (${name},${other.name})`,
    '--min-available=1',
  );
  const untilSeries = expected =>
    eventually(async () => {
      const { metric } = await leader();
      expect(
        await Promise.all([
          metric('napwake_asleep', {
            cluster: 'sandbox',
            namespace,
            kind: 'Deployment',
            name,
          }),
          metric('napwake_asleep_related', { kind: 'Service', name }),
          metric('napwake_asleep_related', {
            kind: 'PodDisruptionBudget',
            name,
          }),
          metric('napwake_asleep_related', { name: 'shared' }),
        ]),
      ).toEqual(expected);
    });
  await ask(backends[0], workload, 'pause');
  await untilSeries([1, 1, 1, undefined]);
  await ask(backends[0], workload, 'wake');
  await untilSeries([0, 0, 0, undefined]);
});

it("a caller's calls count towards one limit, whichever replicas they reach", async () => {
  const call = index =>
    backends[index % 3].call(
      'POST',
      '/workloads/sandbox/none/Deployment/none/wake',
      { as: 'greedy' },
    );
  const statuses = [];
  // Each replica learns of the others' calls through one more of its own.
  for (let index = 0; index < 90; index++)
    statuses.push((await call(index)).status);
  expect(statuses.slice(0, 50)).toEqual(Array(50).fill(404));
  expect(statuses.slice(-3)).toEqual([429, 429, 429]);
});

it('the scale of a leader that froze lands after the pause was called off, and is refused', async () => {
  const workload = await managed();
  const frozen = await leader();
  const others = backends.filter(backend => backend !== frozen);
  const [isOnItsWay, mayLand] = [
    Promise.withResolvers(),
    Promise.withResolvers(),
  ];
  frozen.proxy.intercept = seen => {
    if (!seen.url.includes('/scale?')) return undefined;
    frozen.signal('SIGSTOP');
    isOnItsWay.resolve(seen);
    return mayLand.promise;
  };
  await workload.ask('pause');
  const scale = await isOnItsWay.promise;
  await workload.ask('wake');

  // The late scale lands at the worst moment: just after the next leader has answered that it is awake.
  const untilScaleLands = () =>
    eventually(() => expect(scale.status).toBeDefined());
  for (const { proxy } of others) {
    let hasAnswered = false;
    proxy.intercept = async ({ isWrite, url }) => {
      if (isWrite && hasAnswered) await untilScaleLands();
      hasAnswered ||= isWrite && url.includes('/status');
    };
  }
  await workload.untilStatus({ answers: { wake: { outcome: 'unchanged' } } });
  const writesBefore = frozen.proxy.requests.filter(
    ({ isWrite }) => isWrite,
  ).length;
  mayLand.resolve();
  frozen.signal('SIGCONT');

  await eventually(() => expect(scale.status).toBe(409));
  await throughout(async () => expect(await workload.replicas()).toBe(3), 2000);
  expect(frozen.proxy.requests.filter(({ isWrite }) => isWrite)).toHaveLength(
    writesBefore,
  );
  expect(await frozen.isLeader()).toBe(false);
  for (const { proxy } of backends) proxy.intercept = () => undefined;
});

it('after kill -9 another leads, and wakes what the first paused', async () => {
  const workload = await managed({ replicas: 5 });
  await ask(backends[0], workload, 'pause');
  await remove(await leader(), 'SIGKILL');
  await workload.ask('wake');
  await workload.untilReplicas(5);
});

it('a leader that stops cleanly gives up the Lease, so that nobody waits for it to run out', async () => {
  const lease = {
    apiVersion: 'coordination.k8s.io/v1',
    kind: 'Lease',
    metadata: { namespace: 'napwake-system', name: 'napwake' },
  };
  const holder = async () => (await sandbox.api.get(lease)).spec.holderIdentity;
  const [stopping, before] = [await leader(), await holder()];
  const [other] = backends.filter(backend => backend !== stopping);
  other.proxy.intercept = ({ url }) =>
    url.includes('leases') ? 'drop' : undefined;
  await remove(stopping, 'SIGTERM');
  expect([before, await holder()]).toEqual([expect.any(String), undefined]);
  other.proxy.intercept = () => undefined;
  expect(await leader()).toBe(other);
});
