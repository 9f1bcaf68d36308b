import { createServiceFactory } from '@backstage/backend-plugin-api';
import { mockServices } from '@backstage/backend-test-utils';
import { notificationService } from '@backstage/plugin-notifications-node';
import { AuthorizeResult } from '@backstage/plugin-permission-common';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startSqlite } from '../harness/databases';
import { MINOR, since } from '../harness/kubernetes';
import { withSandbox } from '../harness/sandbox';
import { createService } from '../harness/services';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  uniqueName,
} from '../harness/workloads';

const DAY = 24 * HOUR;
const sandbox = withSandbox({
  values: MINOR >= 30 ? { onlyNamespacesLike: ['preview-*', '*-staging'] } : {},
});
const sent = [];
const published = [];
const policy = { result: AuthorizeResult.ALLOW };
const database = {};
beforeAll(async () => {
  Object.assign(database, await startSqlite());
  await sandbox.api.create({
    apiVersion: 'napwake.dev/v1alpha1',
    kind: 'SleepPolicy',
    metadata: { name: 'previews' },
    spec: { optIn: true, selector: { namespaces: ['preview-*'] } },
  });
});
const backend = withBackend(sandbox, () => ({
  napwake: {
    prices: {
      cpuHour: 1,
      memoryGibHour: 0,
      volumeGibHour: 0.5,
      loadBalancerHour: 2,
    },
    activity: { interval: '300ms', longestGap: '30d' },
  },
  features: [
    database.factory,
    createServiceFactory({
      service: notificationService,
      deps: {},
      factory: () => ({ send: async one => void sent.push(one) }),
    }),
    mockServices.events.mock({ publish: async one => void published.push(one) })
      .factory,
    mockServices.permissions.mock({
      authorize: async all =>
        all.map(() => ({ result: AuthorizeResult.ALLOW })),
      authorizeConditional: async all => all.map(() => policy),
    }).factory,
  ],
}));
afterAll(() => backend.stop().then(database.remove));

async function preview(
  settings = {},
  workloads = [{ name: 'web' }],
  labels = {},
) {
  const namespace = uniqueName('preview');
  const annotations = Object.fromEntries(
    Object.entries({ owner: 'Shop-Team', ...settings }).map(([name, value]) => [
      `napwake.dev/${name}`,
      value,
    ]),
  );
  await ensureNamespace(sandbox, namespace, { annotations, labels });
  const all = [];
  for (const options of workloads)
    all.push(
      await createWorkload(sandbox, { namespace, replicas: 1, ...options }),
    );
  for (const one of all)
    await one.untilStatus({ phase: expect.any(String) }).then(one.untilReady);
  const route = `/environments/sandbox/${namespace}`;
  return {
    namespace,
    route,
    all,
    untilRow: expected =>
      eventually(async () =>
        expect(
          (await backend.get('/environments')).body.environments.find(
            one => one.namespace === namespace,
          ),
        ).toMatchObject(expected),
      ),
    told: () =>
      sent.filter(({ payload }) => payload.link.endsWith(`/${namespace}`)),
  };
}

const cli = command =>
  napwake(`${command} --kubeconfig ${sandbox.plane.adminKubeconfig}`);

since(30, () => {
  it("Napwake's account can scale nothing outside the namespaces that the chart's globs name", async () => {
    const scaleIn = async namespace => {
      const { name } = await createWorkload(sandbox, { namespace });
      return sandbox
        .kubectl(
          'scale',
          `deploy/${name}`,
          '--replicas=0',
          '-n',
          namespace,
          '--as=system:serviceaccount:napwake-system:napwake',
        )
        .catch(String);
    };
    expect(await scaleIn('shop-staging')).toContain('scaled');
    for (const namespace of ['shop', 'no-preview-1', 'shop-staging-2'])
      expect(await scaleIn(namespace)).toContain('denied request');
  });
});

describe('a preview without an entity', () => {
  it('is paused by its owners, seen and woken by anybody, and awaited by CI in one call', async () => {
    const { route, namespace, all, untilRow } = await preview(
      { 'idle-after': 'never' },
      [{ name: 'web' }, { name: 'api', replicas: 2 }],
    );
    await untilRow({
      owners: ['group:default/shop-team'],
      state: 'awake',
      mode: 'live',
      workloads: 2,
      perHour: { cost: expect.closeTo(0.3) },
    });
    expect((await backend.get(route, { as: 'outsider' })).body).toMatchObject({
      permissions: { pause: { allowed: false }, wake: { allowed: true } },
      enable: { allowed: false },
      workloads: [
        { name: 'api', entities: [], isPreview: true },
        { name: 'web' },
      ],
    });
    expect(
      (await backend.post(`${route}/pause`, { as: 'outsider' })).status,
    ).toBe(403);
    expect(
      (await backend.post(`${route}/pause`, { body: { namespace: 'other' } }))
        .status,
    ).toBe(400);
    expect((await backend.post(`${route}/pause`)).body.outcomes).toMatchObject([
      { outcome: 'paused' },
      { outcome: 'paused' },
    ]);
    await untilRow({ state: 'asleep' });
    expect(
      await backend.post(`${route}/wake`, {
        as: 'service',
        body: { wait: '1m' },
      }),
    ).toMatchObject({
      status: 200,
      body: { outcomes: [{ ready: true }, { ready: true }] },
    });
    expect(await all[1].replicas()).toBe(2);
    await eventually(() =>
      expect(published).toContainEqual({
        topic: 'napwake',
        eventPayload: expect.objectContaining({
          reason: 'Woken',
          workload: {
            cluster: 'sandbox',
            namespace,
            kind: 'Deployment',
            name: 'api',
          },
          owners: ['group:default/shop-team'],
          entities: [],
        }),
      }),
    );
    expect(
      (await backend.get('/savings/report?by=namespace')).body.rows,
    ).toContainEqual(expect.objectContaining({ namespace }));
    expect(
      (await backend.get(`${all[0].route}/changes/end-dry-run`)).status,
    ).toBe(403);
  });

  it('is for admins alone without an owner, and for its owners under a policy with conditions', async () => {
    const [unowned, owned] = [
      await preview({ owner: 'none', 'idle-after': 'never' }),
      await preview({ 'idle-after': 'never' }),
    ];
    const statuses = ({ route }) =>
      Promise.all(
        ['outsider', 'owner', 'admin'].map(
          async as => (await backend.get(route, { as })).status,
        ),
      );
    expect(await statuses(unowned)).toEqual([404, 404, 200]);
    expect(
      JSON.stringify((await backend.get('/environments')).body),
    ).not.toContain(`"${unowned.namespace}"`);
    policy.result = AuthorizeResult.CONDITIONAL;
    const underConditions = await statuses(owned);
    policy.result = AuthorizeResult.DENY;
    const denied = await statuses(owned);
    policy.result = AuthorizeResult.ALLOW;
    expect([underConditions, denied]).toEqual([
      [404, 200, 200],
      [404, 404, 404],
    ]);
  });

  it('leaves no row behind when it is deleted asleep, and starts afresh under the same name', async () => {
    const { route, namespace } = await preview({ 'idle-after': 'never' });
    await backend.post(`${route}/pause`);
    await sandbox.kubectl('delete', 'namespace', namespace);
    await eventually(async () =>
      expect((await backend.post(`${route}/wake`)).status).toBe(404),
    );
    await eventually(async () =>
      expect(
        JSON.stringify(
          (await backend.get('/environments', { as: 'admin' })).body,
        ),
      ).not.toContain(`"${namespace}"`),
    );
    const again = await createWorkload(sandbox, {
      namespace,
      name: 'web',
      replicas: 2,
      annotations: { 'napwake.dev/idle-after': 'never' },
    });
    await again.untilStatus({ phase: 'Running' }).then(again.untilReady);
    await eventually(async () =>
      expect(
        (await backend.get(route, { as: 'admin' })).body.environment,
      ).toMatchObject({ state: 'awake', owners: [] }),
    );
  });
});

it('a rollout says what stands in the way and who would have waited, and an admin ends dry-run on a date', async () => {
  const ready = await preview({ 'dry-run': 'true', together: 'true' }, [
    { name: 'web' },
    { name: 'careful', annotations: { 'napwake.dev/dry-run': 'true' } },
  ]);
  const blocked = await preview({ 'dry-run': 'true' }, [
    {
      name: 'busy',
      replicas: 3,
      annotations: { 'napwake.dev/depends-on': 'held' },
    },
    { name: 'held', replicas: 2 },
    { name: 'bare', containers: [{ name: 'main', image: 'example/bare:1' }] },
  ]);
  const [web, careful] = ready.all;
  await blocked.all[0].useCpu('90m');
  // The clock stands while a sleep is written, or that sleep would begin hours late.
  const fallAsleep = async () => {
    await backend.pass(HOUR + 5 * MINUTE);
    for (const one of ready.all)
      await one.untilStatus({ dryRun: { asleepSince: expect.any(String) } });
  };
  await fallAsleep();
  await ready.untilRow({ mode: 'dry-run', isReady: false });
  await backend.pass(11 * HOUR);
  await web.useCpu('90m');
  await backend.pass(MINUTE);
  await ready.untilRow({ lastWeek: { timesMetAsleep: 1 } });
  await web.useCpu('1m');
  await fallAsleep();
  await backend.pass(12 * HOUR);
  await ready.untilRow({
    isReady: true,
    obstacles: [],
    lastWeek: {
      percentAsleep: 0,
      percentInDryRun: expect.closeTo(92, -1),
      timesMetAsleep: 1,
    },
  });
  await blocked.untilRow({
    isReady: false,
    obstacles: [
      { cause: 'always-busy', perHour: { cost: expect.closeTo(0.3) } },
      { cause: 'held-awake' },
      { cause: 'no-cpu-request' },
    ],
  });
  expect((await cli(`environments -n ${blocked.namespace}`)).stdout).toMatch(
    /group:default\/shop-team +awake +dry-run +3 +0.5 .*without a CPU request: bare/,
  );

  const enable = (body, as = 'admin') =>
    backend.post(`${ready.route}/enable`, { as, body });
  const outcomesOf = async body =>
    (await enable(body)).body.outcomes.map(({ outcome }) => outcome);
  const at = new Date(backend.clock.now() + 2 * HOUR).toISOString();
  expect((await enable({}, 'owner')).status).toBe(403);
  expect((await enable({ at: '2020-01-01T00:00:00Z' })).status).toBe(400);
  expect(await outcomesOf({ dryRun: true })).toEqual(['refused', 'enabled']);
  expect(ready.told()).toEqual([]);
  expect(await outcomesOf({ at })).toEqual(['refused', 'scheduled']);
  await ready.untilRow({ goesLiveAt: at, mode: 'dry-run' });
  await eventually(() =>
    expect(ready.told()).toMatchObject([
      {
        recipients: { entityRef: ['group:default/shop-team'] },
        payload: { title: expect.stringContaining('starts to sleep on') },
      },
    ]),
  );
  await backend.restart();
  await backend.pass(HOUR);
  expect(await web.replicas()).toBe(1);
  await backend.pass(3 * HOUR);
  await web.untilReplicas(0);
  expect(await careful.replicas()).toBe(1);
  expect(await outcomesOf({ cancel: true })).toEqual([
    'unchanged',
    'cancelled',
  ]);
  await ready.untilRow({ mode: 'dry-run' });
}, 180_000);

it('an abandoned environment is listed with what it holds, its owner is told once, and its hours return with its users', async () => {
  const hour = offset =>
    `${new Date(backend.clock.now() + offset * HOUR).toISOString().slice(11, 13)}:00`;
  const {
    all: [web, api],
    namespace,
    untilRow,
    told,
  } = await preview(
    { 'awake-hours': `${hour(-2)}-${hour(3)} UTC`, 'off-hours': 'sleep' },
    [{ name: 'web' }, { name: 'api' }],
  );
  await createService(sandbox, web, { type: 'LoadBalancer' });
  await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'PersistentVolume',
    metadata: { name: namespace },
    spec: {
      accessModes: ['ReadWriteOnce'],
      capacity: { storage: '4Gi' },
      hostPath: { path: '/data' },
    },
  });
  const claim = await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data', namespace },
    spec: {
      accessModes: ['ReadWriteOnce'],
      resources: { requests: { storage: '4Gi' } },
    },
  });
  await eventually(async () =>
    expect((await sandbox.api.get(claim)).status.phase).toBe('Bound'),
  );
  const goOn = async time => {
    backend.clock.advance(time);
    await backend.pass(1000);
  };
  await goOn(12 * HOUR);
  await web.untilReplicas(0);
  await goOn(12.5 * DAY);
  await web.untilReplicas(1);
  await untilRow({ state: 'awake' });
  expect(told()).toEqual([]);
  await goOn(12 * HOUR);
  await untilRow({ state: 'asleep' });
  await goOn(2.5 * DAY);
  await untilRow({
    state: 'asleep',
    abandoned: {
      leftovers: { volumes: 1, volumeGib: 4, loadBalancers: 1, costPerHour: 4 },
    },
  });
  await eventually(() =>
    expect(told()).toMatchObject([
      { payload: { title: expect.stringContaining('Nobody uses') } },
    ]),
  );
  await backend.restart();
  await throughout(
    async () => expect([told().length, await web.replicas()]).toEqual([1, 0]),
    3000,
  );
  await backend.wake(web);
  await api.untilReplicas(1);
  await eventually(async () =>
    expect(
      (await backend.get(`/environments/sandbox/${namespace}`)).body.environment
        .abandoned,
    ).toBeUndefined(),
  );
});
