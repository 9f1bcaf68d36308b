import { builtInTools, ObjectIndex } from '@napwake/core';
import { ClusterCache, KubeClient, Lease, openKubeconfig } from '@napwake/kube';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
let proxy;
let cache;
let stop;

function clientThrough({ kubeconfig }, isMetered) {
  const { credentials } = openKubeconfig(kubeconfig);
  return new KubeClient(Object.assign(credentials, { isMetered }));
}

async function watch(
  timing = { watchSeconds: 30, recheck: 15_000 },
  isMetered = false,
) {
  proxy = await startFaultProxy(sandbox);
  const client = clientThrough(proxy, isMetered);
  const ignore = () => {};
  cache = new ClusterCache(
    'sandbox',
    client,
    new ObjectIndex(),
    {
      onWorkload: ignore,
      onNamespace: ignore,
      onServices: ignore,
      onPolicy: ignore,
      onToolObject: ignore,
      onState: ignore,
      onBadObject: ignore,
    },
    { timing, tools: builtInTools },
  );
  const stopping = new AbortController();
  const running = cache.run(stopping.signal);
  stop = async () => {
    stopping.abort();
    await Promise.all([running, client.close()]);
    proxy.close();
  };
  // A cache is fresh once it has listed, which is before its watch is open.
  await eventually(() =>
    expect([cache.isFresh, proxy.isWatching('/deployments')]).toEqual([
      true,
      true,
    ]),
  );
  return client;
}
afterEach(() => stop());

const cachedReplicas = ({ name, namespace }) =>
  cache.workloads.get({ kind: 'Deployment', name, namespace })?.replicas;
const deploymentRequests = () =>
  proxy.requests.filter(({ url }) =>
    url.startsWith('/apis/apps/v1/deployments'),
  );
const lists = () => deploymentRequests().filter(({ isWatch }) => !isWatch);

it('a watch that dies in silence is noticed, and resumed with nothing missed', async () => {
  const workload = await createWorkload(sandbox);
  await watch({ watchSeconds: 2, recheck: 15_000 });
  proxy.silenceWatches();
  await workload.scale(5);
  await eventually(() => expect(cachedReplicas(workload)).toBe(5));
  expect(lists()).toHaveLength(1);
});

it('after an outage there is one watch for each kind, and no storm on the way', async () => {
  const workload = await createWorkload(sandbox);
  await watch();
  proxy.intercept = () => 'drop';
  proxy.closeWatches();
  const before = deploymentRequests().length;
  await eventually(() => expect(cache.state.kind).toBe('failed'));
  await workload.scale(6);
  await eventually(() =>
    expect(deploymentRequests().length).toBeGreaterThanOrEqual(before + 4),
  );
  const times = deploymentRequests()
    .slice(before)
    .map(({ time }) => time);
  // Waits of at least 125, 250 and 500 ms. Only a lower bound, so a slow machine cannot fail it.
  expect(times[3] - times[0]).toBeGreaterThanOrEqual(850);

  proxy.intercept = () => undefined;
  const sinceReturn = deploymentRequests().length;
  await eventually(() => expect(cachedReplicas(workload)).toBe(6));
  await eventually(() => expect(cache.state.kind).toBe('live'));
  const expectOneWatch = () =>
    expect(
      deploymentRequests()
        .slice(sinceReturn)
        .filter(({ isWatch }) => isWatch),
    ).toHaveLength(1);
  // After a new list it is live a moment before its watch opens.
  await eventually(expectOneWatch);
  await throughout(expectOneWatch);
});

it.each([
  ['abrupt closes', 'drop'],
  ['410', 410],
])(
  'a stale resource version answered by %s leads to a new list',
  async (_answer, fault) => {
    const gone = await createWorkload(sandbox);
    await watch();
    proxy.intercept = ({ isWatch }) =>
      isWatch && lists().length === 1 ? fault : undefined;
    proxy.closeWatches();
    await sandbox.api.delete(gone.manifest);
    await eventually(() =>
      expect([lists().length, cachedReplicas(gone), cache.state.kind]).toEqual([
        2,
        undefined,
        'live',
      ]),
    );
  },
);

it('a request that is throttled waits as told, and is sent again', async () => {
  const client = await watch();
  const tries = () => proxy.requests.filter(({ url }) => url === '/api');
  proxy.intercept = ({ url }) =>
    url === '/api' && tries().length === 1 ? 429 : undefined;
  expect(await client.request({ path: '/api' })).toMatchObject({
    versions: ['v1'],
  });
  expect(tries()[1].time - tries()[0].time).toBeGreaterThanOrEqual(990);
});

describe('where requests are metered', () => {
  const secondsOfWatches = () =>
    deploymentRequests()
      .filter(({ isWatch, status }) => isWatch && status === 200)
      .map(({ url }) => Number(/timeoutSeconds=(\d+)/.exec(url)[1]));

  it('watches last minutes, and after an outage a short one comes first', async () => {
    const workload = await createWorkload(sandbox);
    await watch(undefined, true);
    proxy.intercept = () => 'drop';
    proxy.closeWatches();
    await eventually(() => expect(cache.state.kind).toBe('failed'));
    await workload.scale(6);
    proxy.intercept = () => undefined;
    await eventually(() =>
      expect([
        cachedReplicas(workload),
        cache.state.kind,
        secondsOfWatches().map(seconds => seconds >= 300),
      ]).toEqual([6, 'live', [true, false, true]]),
    );
  });

  it('a leader that is cut off stops before another takes the Lease', async () => {
    const otherProxy = await startFaultProxy(sandbox);
    const clients = [
      await watch(undefined, true),
      clientThrough(otherProxy, true),
    ];
    const [first, second] = clients.map(
      client =>
        new Lease(client, 'napwake-system', 1000, {
          portal: 'https://portal.example.com',
          onRivals() {},
        }),
    );
    const stopping = new AbortController();
    const held = [];
    const stand = lease =>
      lease.run(stopping.signal, () =>
        held.push([first.isHeld, second.isHeld]),
      );
    const running = [stand(first)];
    await eventually(() => expect(first.isHeld).toBe(true));
    running.push(stand(second));
    await throughout(() => expect(second.isHeld).toBe(false), 5000);
    proxy.intercept = () => 'drop';
    await eventually(() => expect(second.isHeld).toBe(true));
    stopping.abort();
    await Promise.all([...running, clients[1].close()]);
    otherProxy.close();
    expect([held[0], held.at(-1)]).toEqual([
      [true, false],
      [false, true],
    ]);
  });
});
