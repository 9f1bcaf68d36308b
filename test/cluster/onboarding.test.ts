import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  uniqueName,
} from '../harness/workloads';

const sandbox = withSandbox();
const other = withSandbox({ controllers: false });
const backend = withBackend(sandbox, () => ({
  napwake: {
    clusters: [
      { name: 'sandbox', kubeconfig: sandbox.napwakeKubeconfig },
      { name: 'Edge', kubeconfig: other.napwakeKubeconfig },
    ],
    writes: [{ clusters: ['*'], namespaces: ['*staging', 'team-*'] }],
    catalog: {
      refresh: '150ms',
      removalGrace: '500ms',
      selectorsIn: ['Team-Open-*'],
    },
  },
}));

const placesOn = async name =>
  (await backend.tab(name)).workloads.map(
    ({ cluster, namespace, name: workload }) =>
      `${cluster}/${namespace}/${workload}`,
  );
const untilPlaces = (name, places) =>
  eventually(async () => expect(await placesOn(name)).toEqual(places));
const pauseEntity = async name =>
  (await backend.post(`/entities/component/default/${name}/pause`)).body;

it('an id in staging and production shows both, and a pause stops staging alone and says so', async () => {
  const staging = await backend.managed({
    name: 'checkout',
    namespace: 'shop-staging',
  });
  const production = await createWorkload(sandbox, {
    name: 'checkout',
    namespace: 'shop-production',
  });
  await untilPlaces('checkout', [
    'sandbox/shop-production/checkout',
    'sandbox/shop-staging/checkout',
  ]);
  expect(
    (await backend.tab('checkout')).workloads.map(
      ({ actions }) => actions.pause,
    ),
  ).toEqual([
    {
      allowed: false,
      reason: expect.stringContaining('not allowed to change shop-production'),
      fact: {
        code: 'read-only',
        values: { cluster: 'sandbox', namespace: 'shop-production' },
      },
    },
    { allowed: true },
  ]);

  const { outcomes } = await pauseEntity('checkout');
  expect(outcomes).toMatchObject([
    { namespace: 'shop-production', outcome: 'refused' },
    { namespace: 'shop-staging', outcome: 'paused' },
  ]);
  expect([
    await staging.replicas(),
    await production.replicas(),
    await production.resource(),
  ]).toEqual([0, 3, undefined]);
  expect(
    (await production.read()).metadata.managedFields.map(
      ({ manager }) => manager,
    ),
  ).not.toContain('napwake');
});

it('a label on the pod template alone is no match, and is pointed out', async () => {
  const { name } = await createWorkload(sandbox, {
    labels: { 'backstage.io/kubernetes-id': 'other' },
    podLabels: { 'backstage.io/kubernetes-id': 'mailer' },
  });
  backend.catalog.put('mailer');
  await eventually(async () =>
    expect(await backend.tab('mailer')).toMatchObject({
      workloads: [],
      onboarding: { selector: 'backstage.io/kubernetes-id=mailer' },
      labelledOnPodsOnly: [{ name }],
    }),
  );
});

describe('backstage.io/kubernetes-cluster', () => {
  it('left out, every cluster is shown and paused', async () => {
    const here = await backend.managed();
    const there = await createWorkload(other, { name: here.name, replicas: 2 });
    await untilPlaces(here.name, [
      `sandbox/staging/${here.name}`,
      `Edge/staging/${here.name}`,
    ]);
    await pauseEntity(here.name);
    expect([await here.record(), await there.record()]).toEqual(['3', '2']);
  });

  it('names the only cluster that is shown or touched, in any letter case', async () => {
    const here = await createWorkload(sandbox);
    const there = await createWorkload(other, { name: here.name });
    backend.catalog.put(here.name, {
      'backstage.io/kubernetes-cluster': ' edge ',
    });
    await untilPlaces(here.name, [`Edge/staging/${here.name}`]);
    expect((await pauseEntity(here.name)).clusters).toMatchObject([
      { name: 'Edge' },
    ]);
    expect([
      await here.replicas(),
      await here.resource(),
      await there.replicas(),
    ]).toEqual([3, undefined, 0]);
  });

  it('with an unknown name is an error that lists the known ones', async () => {
    const { name } = await createWorkload(sandbox);
    backend.catalog.put(name, { 'backstage.io/kubernetes-cluster': 'egde' });
    expect(await backend.tab(name)).toMatchObject({
      workloads: [],
      onboarding: {
        problems: [
          expect.stringContaining('The known clusters are: sandbox, Edge.'),
        ],
      },
    });
    expect((await pauseEntity(name)).error).toMatchObject({
      name: 'InputError',
    });
  });
});

it('a label selector wins over the id, and namespaces narrow it', async () => {
  for (const [namespace, name, tier] of [
    ['team-a', 'web', 'front'],
    ['team-b', 'web', 'front'],
    ['team-c', 'web', 'front'],
    ['team-a', 'db', 'data'],
  ]) {
    await createWorkload(sandbox, { namespace, name, labels: { tier } });
  }
  backend.catalog.put('db', {
    'backstage.io/kubernetes-label-selector': 'tier in (front, edge), !canary',
    'backstage.io/kubernetes-namespace': 'team-a, Team-B',
  });
  await untilPlaces('db', ['sandbox/team-a/web', 'sandbox/team-b/web']);
});

describe('an entity with only a selector', () => {
  const selecting = (name, tier) =>
    backend.catalog.put(name, {
      'backstage.io/kubernetes-id': undefined,
      'backstage.io/kubernetes-label-selector': `tier=${tier}`,
    });

  it('shows the workload read-only, owns it once it points back, and wakes it when it no longer does', async () => {
    const workload = await createWorkload(sandbox, { labels: { tier: 'any' } });
    const pointAt = id =>
      workload.patch({
        metadata: { labels: { 'backstage.io/kubernetes-id': id } },
      });
    selecting('greedy', 'any');
    await untilPlaces('greedy', [`sandbox/staging/${workload.name}`]);
    expect((await backend.tab('greedy')).workloads).toMatchObject([
      {
        managed: false,
        owners: [],
        labelToAdd: { key: 'backstage.io/kubernetes-id', value: 'greedy' },
        actions: { pause: { allowed: false }, wake: { allowed: false } },
      },
    ]);
    expect((await pauseEntity('greedy')).outcomes).toMatchObject([
      {
        outcome: 'refused',
        message: expect.stringContaining('kubernetes-id: greedy'),
      },
    ]);
    expect((await backend.post(`${workload.route}/pause`)).status).toBe(404);
    expect(await workload.resource()).toBeUndefined();

    await pointAt('greedy');
    await workload.untilStatus({ entities: ['component:default/greedy'] });
    await backend.pause(workload);
    await pointAt(null);
    await workload.untilReplicas(3);
  });

  it("neither disputes nor pauses another entity's workload, even for its owner", async () => {
    const workload = await backend.managed({ labels: { tier: 'taken' } });
    selecting('second', 'taken');
    await untilPlaces('second', [`sandbox/staging/${workload.name}`]);
    expect((await pauseEntity('second')).outcomes).toMatchObject([
      { outcome: 'refused' },
    ]);
    expect(await workload.status()).toMatchObject({
      entities: [`component:default/${workload.name}`],
    });
    await backend.pause(workload);
  });

  it('is enough in a namespace that an admin has opened', async () => {
    const workload = await createWorkload(sandbox, {
      namespace: 'team-open-1',
      labels: { tier: 'open' },
    });
    selecting('trusted', 'open');
    await workload.untilStatus({ entities: ['component:default/trusted'] });
  });
});

it('a marker on a ManagedWorkload that Napwake made wakes the workload, and stays', async () => {
  const workload = await backend.paused();
  const labels = { 'napwake.dev/ignore': 'true' };
  await sandbox.api.patch(await workload.resource(), { metadata: { labels } });
  await workload.untilReplicas(3);
  await throughout(async () =>
    expect((await workload.resource()).metadata.labels).toMatchObject(labels),
  );
});

it("a bad selector or setting is named on that entity's tab, and affects nothing else", async () => {
  backend.catalog.put('broken', {
    'backstage.io/kubernetes-label-selector': 'app in (a',
    'napwake.dev/idle-afer': '2h',
  });
  expect((await backend.tab('broken')).onboarding.problems).toEqual([
    expect.stringMatching(
      /^backstage.io\/kubernetes-label-selector is "app in \(a"/,
    ),
    expect.stringContaining('Did you mean napwake.dev/idle-after?'),
  ]);
  expect(await (await backend.paused()).replicas()).toBe(0);
});

it('an unreadable setting gives one warning that names the key, the value, the source and what is accepted', async () => {
  const workload = await backend.managed({
    annotations: { 'napwake.dev/idle-after': '30' },
  });
  expect((await workload.condition('InvalidSetting')).message).toBe(
    'napwake.dev/idle-after on the workload is "30". A bare number is ambiguous: write "30m" for minutes or "30h" for hours.',
  );
  await eventually(async () =>
    expect(await workload.events('InvalidSetting')).toHaveLength(1),
  );
  await workload.annotate({ 'napwake.dev/idle-after': '30m' });
  await eventually(async () =>
    expect(await workload.condition('InvalidSetting')).toBeUndefined(),
  );
});

it('an entity that does not opt in is shown, and nothing is written', async () => {
  const workload = await createWorkload(sandbox);
  backend.catalog.put(workload.name, { 'napwake.dev/managed': undefined });
  await untilPlaces(workload.name, [`sandbox/staging/${workload.name}`]);
  expect((await pauseEntity(workload.name)).outcomes).toMatchObject([
    {
      outcome: 'refused',
      message: expect.stringContaining('napwake.dev/managed'),
    },
  ]);
  await throughout(async () =>
    expect(await workload.resource()).toBeUndefined(),
  );
});

it('a label on a workload or its Namespace opts in, and a workload can opt back out', async () => {
  const namespace = uniqueName('team');
  const optedOut = await createWorkload(sandbox, {
    namespace,
    labels: { 'napwake.dev/managed': 'false' },
  });
  const byNamespace = await createWorkload(sandbox, { namespace });
  await ensureNamespace(sandbox, namespace, {
    labels: { 'napwake.dev/managed': 'true' },
  });
  const byLabel = await createWorkload(sandbox, {
    labels: { 'napwake.dev/managed': 'true' },
  });
  await byNamespace.untilStatus({ phase: 'Running' });
  await byLabel.untilStatus({ phase: 'Running' });
  expect(await optedOut.resource()).toBeUndefined();
});

it('a workload that entities with different owners claim can be woken, is not paused, and says why', async () => {
  const workload = await backend.paused();
  backend.catalog.put(
    'grabber',
    { 'backstage.io/kubernetes-id': workload.name },
    { owner: 'other-team' },
  );
  await eventually(async () =>
    expect(await workload.condition('DisputedOwnership')).toMatchObject({
      status: 'True',
    }),
  );
  expect(await backend.wake(workload)).toMatchObject({ outcome: 'woken' });
  expect((await pauseEntity(workload.name)).outcomes).toMatchObject([
    {
      outcome: 'refused',
      message: expect.stringContaining('different owners'),
    },
  ]);
  await workload.ask('pause');
  await workload.untilStatus({ answers: { pause: { outcome: 'refused' } } });
  expect(await workload.replicas()).toBe(3);
});

it('a workload with the longest name allowed gets a ManagedWorkload', async () => {
  const name = 'n'.repeat(253);
  const workload = await createWorkload(other, {
    name,
    labels: {
      'backstage.io/kubernetes-id': 'long',
      'napwake.dev/managed': 'true',
    },
    podLabels: { app: 'long' },
    spec: { selector: { matchLabels: { app: 'long' } } },
  });
  await workload.untilStatus({ phase: 'Running' });
  expect((await workload.resource()).metadata.name).toHaveLength(253);
});

it('a cluster that dies shows as unreachable, and the other goes on', async () => {
  const workload = await backend.managed();
  await other.plane.stopApiServer();
  await eventually(async () =>
    expect((await backend.tab(workload.name)).clusters).toMatchObject([
      { state: 'ready' },
      { name: 'Edge', state: 'unreachable' },
    ]),
  );
  expect((await pauseEntity(workload.name)).outcomes).toMatchObject([
    { outcome: 'paused' },
  ]);
  expect(
    (
      await backend.get('/workloads/Edge/staging/Deployment/unseen', {
        as: 'admin',
      })
    ).status,
  ).toBe(503);

  await other.plane.startApiServer();
  await eventually(
    async () =>
      expect((await backend.tab(workload.name)).clusters).toMatchObject([
        { state: 'ready' },
        { state: 'ready' },
      ]),
    60_000,
  );
});
