import { withBackendsPerTest } from '../harness/backend';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';

const sandbox = withSandbox({ controllers: false });
const start = withBackendsPerTest(sandbox);

/** The follower reaches the cluster through the proxy. */
async function twoReplicas() {
  const leader = await start();
  const workload = await leader.managed();
  const proxy = await startFaultProxy(sandbox);
  const follower = await start({
    kubeconfig: proxy.kubeconfig,
    catalog: leader.catalog,
  });
  await follower.untilView(workload, {
    phase: 'Running',
    entities: [expect.any(String)],
  });
  return { leader, follower, proxy, workload };
}

it('of two replicas one writes, either serves requests, and the other takes over after a clean stop', async () => {
  const { leader, follower, proxy, workload } = await twoReplicas();
  await follower.pause(workload);
  expect(proxy.requests.filter(({ isWrite }) => isWrite)).toEqual([
    expect.objectContaining({
      method: 'PATCH',
      url: expect.stringContaining('managedworkloads'),
    }),
  ]);
  await leader.stop();
  expect(await follower.wake(workload)).toMatchObject({ outcome: 'woken' });
  await follower.stop();
  proxy.close();
});

it('a plan just after a pause waits for the watch to deliver the count', async () => {
  const { follower, proxy, workload } = await twoReplicas();
  await eventually(() => expect(proxy.isWatching('/deployments')).toBe(true));

  proxy.silenceWatches('/deployments');
  await follower.pause(workload);
  const plan = follower.wake(workload, { dryRun: true });
  proxy.closeWatches();
  expect(await plan).toMatchObject({
    outcome: 'woken',
    message: 'It is scaled up to 3 replicas.',
  });
  await follower.stop();
  proxy.close();
});

it('scaling back gets past a change that the watch has not delivered, unless that was to the count', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await start({ kubeconfig: proxy.kubeconfig });
  const dropped = async () => {
    const workload = await backend.managed({ replicas: 1 });
    await sandbox.api.patch(await workload.resource(), {
      metadata: { annotations: { 'napwake.dev/dropped-from': '3' } },
    });
    await backend.untilView(workload, { droppedFrom: 3 });
    return workload;
  };
  const [touched, stopped] = [await dropped(), await dropped()];
  const scaleBack = async ({ route, replicas }) => {
    const body = { restore: true };
    const { status } = await backend.post(`${route}/dropped-count`, { body });
    return [status, await replicas()];
  };

  proxy.silenceWatches('/deployments');
  await Promise.all([touched.annotate({ note: 'new' }), stopped.scale(0)]);
  expect(await scaleBack(touched)).toEqual([200, 3]);
  expect(await scaleBack(stopped)).toEqual([409, 0]);
  await backend.stop();
  proxy.close();
});

it('with a lost lease or a broken watch, a pause waits, and a wake needs only the lease', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await start({
    kubeconfig: proxy.kubeconfig,
    napwake: { lease: { duration: '2s' } },
  });
  const [awake, asleep] = [await backend.managed(), await backend.paused()];

  proxy.intercept = ({ url }) =>
    /\/api\/v1\/namespaces\?/.test(url) ? 500 : undefined;
  proxy.closeWatches();
  await eventually(async () =>
    expect((await backend.tab(awake.name)).clusters).toMatchObject([
      { state: 'ready', message: expect.stringContaining('injected 500') },
    ]),
  );
  await Promise.all([awake.ask('pause'), asleep.ask('wake')]);
  await asleep.untilReplicas(3);
  await throughout(async () => expect(await awake.replicas()).toBe(3));

  proxy.intercept = ({ url }) =>
    /leases|\/api\/v1\/namespaces\?/.test(url) ? 500 : undefined;
  await throughout(async () => expect(await awake.replicas()).toBe(3), 2000);
  proxy.intercept = ({ url }) => (/leases/.test(url) ? 500 : undefined);
  await eventually(async () =>
    expect((await backend.tab(awake.name)).clusters[0].message).toContain(
      'Lease',
    ),
  );
  await throughout(async () => expect(await awake.replicas()).toBe(3));

  proxy.intercept = () => undefined;
  await awake.untilReplicas(0);
  await backend.stop();
  proxy.close();
});

it('a wake that the API server fails is reported, and tried until it works', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await start({ kubeconfig: proxy.kubeconfig });
  const workload = await backend.paused();
  proxy.intercept = ({ url }) => (url.includes('/scale?') ? 403 : undefined);
  await workload.ask('wake');
  await eventually(async () =>
    expect(await workload.condition('WriteFailed')).toMatchObject({
      reason: 'WakeFailed',
      message: expect.stringContaining('injected 403'),
    }),
  );
  expect((await workload.status()).pause.previousReplicas).toBe(3);

  proxy.intercept = () => undefined;
  await workload.untilReplicas(3);
  await eventually(async () =>
    expect(await workload.condition('WriteFailed')).toBeUndefined(),
  );
  await backend.stop();
  proxy.close();
});

it('a cluster with more than 50,000 workloads is refused at its first page', async () => {
  const proxy = await startFaultProxy(sandbox);
  const page = {
    metadata: { continue: 'more', remainingItemCount: 50_001 },
    items: [],
  };
  proxy.intercept = ({ url }) =>
    url.includes('/deployments?') ? { body: page } : undefined;
  const backend = await start({ kubeconfig: proxy.kubeconfig });
  expect((await backend.get('/clusters')).body.clusters[0].message).toContain(
    '50,000',
  );
  expect(
    proxy.requests.filter(({ url }) => url.includes('continue=more')),
  ).toEqual([]);
  await backend.stop();
  proxy.close();
});

it.each(['sleepinfos', 'customresourcedefinitions'])(
  'a watch of %s that fails is named, since no pause can start without it, and a wake still works',
  async resource => {
    const proxy = await startFaultProxy(sandbox);
    const backend = await start({ kubeconfig: proxy.kubeconfig });
    const [awake, asleep] = [await backend.managed(), await backend.paused()];
    proxy.intercept = ({ url }) =>
      url.includes(`/${resource}?`) ? 500 : undefined;
    proxy.closeWatches();

    await backend.untilView(awake, {
      actions: {
        pause: { allowed: false, reason: expect.stringContaining(resource) },
      },
    });
    expect(await backend.wake(asleep)).toMatchObject({ outcome: 'woken' });
    await backend.stop();
    proxy.close();
  },
);

it.each([
  'sleepinfos',
  'customresourcedefinitions',
  'sleeppolicies',
  'scaledobjects',
  'horizontalpodautoscalers',
  'endpointslices',
  'applications',
  'rollouts',
  'statefulsets',
])(
  'a replica that has never been able to read %s takes over, and wakes what its leader paused',
  async resource => {
    const leader = await start();
    const proxy = await startFaultProxy(sandbox);
    proxy.intercept = ({ url }) =>
      url.includes(`/${resource}?`) ? 500 : undefined;
    const follower = await start({
      kubeconfig: proxy.kubeconfig,
      catalog: leader.catalog,
    });
    const workload = await leader.paused();
    await leader.stop();

    await workload.ask('wake');
    await workload.untilReplicas(3);
    expect(proxy.requests).toContainEqual(
      expect.objectContaining({
        url: expect.stringContaining(`/${resource}?`),
      }),
    );
    await follower.stop();
    proxy.close();
  },
);
