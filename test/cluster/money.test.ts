import { parse } from 'csv-parse/sync';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startPostgres, startSqlite } from '../harness/databases';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import { ensureNamespace, uniqueName } from '../harness/workloads';

// No controller runs, so the tests make the pods and the nodes.
const sandbox = withSandbox({
  controllers: false,
  values: { read: { nodes: true } },
});
const prices = {
  cpuHour: 1,
  memoryGibHour: 0,
  resources: [{ name: 'nvidia.com/gpu', hour: 10 }],
  nodes: [{ selector: 'pool=spot', cpuHour: 0.25, memoryGibHour: 0 }],
};
const container = (name, requests) => ({
  name,
  image: 'example/api:1',
  resources: { requests, limits: requests },
});
const ONE_CORE = { replicas: 1, containers: [container('main', { cpu: '1' })] };

async function addNode(labels = {}) {
  const node = await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: uniqueName('node'), labels },
    status: {
      capacity: { cpu: '8', pods: '110' },
      conditions: [{ type: 'Ready', status: 'True' }],
    },
  });
  await sandbox.api.patch(
    node,
    { spec: { taints: null } },
    { manager: 'test' },
  );
  return node;
}

async function place(
  { name, namespace },
  node,
  containers = ONE_CORE.containers,
) {
  await sandbox.api.apply({
    apiVersion: 'v1',
    kind: 'ServiceAccount',
    metadata: { name: 'default', namespace },
  });
  return sandbox.api.create({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      generateName: `${name}-5d8f7c-`,
      namespace,
      labels: { app: name },
    },
    spec: { nodeName: node.metadata.name, containers },
  });
}

describe.each([
  ['SQLite', startSqlite, 2030],
  ['PostgreSQL', startPostgres, 2031],
])('on %s', (_name, start, year) => {
  const [database, proxy] = [{}, {}];
  beforeAll(async () => {
    Object.assign(database, await start());
    proxy.it = await startFaultProxy(sandbox);
  });
  const options = (config = {}) => ({
    kubeconfig: proxy.it.kubeconfig,
    napwake: {
      prices,
      defaults: { 'idle-after': 'never' },
      catalog: { refresh: '50ms', removalGrace: '500ms' },
      ...config,
    },
    features: [database.factory],
  });
  const backend = withBackend(sandbox, options);
  beforeAll(() => backend.clock.set(`${year}-01-31T22:00:00Z`));
  afterAll(async () => {
    await backend.stop().then(database.remove).then(proxy.it.close);
    // The next database's backend shares the cluster, and would count the pauses and conflicts that are left in it.
    await sandbox.kubectl(
      'delete',
      'deployments,managedworkloads',
      '--all',
      '-n',
      'staging',
    );
  });
  const report = async (query = `from=${year}-01`, as = 'admin') =>
    (await backend.get(`/savings/report?${query}`, { as })).body;
  const rowOf = async ({ name }) =>
    (await report()).rows.find(row => row.name === name);
  const surveyed = async () => {
    const lists = () =>
      proxy.it.requests.filter(({ url }) => url.includes('/nodes')).length;
    const before = lists();
    await eventually(() => expect(lists()).toBeGreaterThan(before + 1));
  };
  const untilOpen = (workload, ...open) =>
    eventually(async () =>
      expect(
        (await backend.get(`${workload.route}/history`)).body.spans.map(
          ({ isOpen }) => isOpen,
        ),
      ).toEqual(open),
    );

  it('prices pods by their nodes, with what was injected and their GPUs, for any day or month', async () => {
    const main = container('main', { cpu: '1', 'nvidia.com/gpu': '1' });
    const workload = await backend.managed({ replicas: 2, containers: [main] });
    for (const labels of [{ pool: 'spot' }, {}])
      await place(workload, await addNode(labels), [
        main,
        container('istio-proxy', { cpu: '1' }),
      ]);
    await surveyed();
    await backend.pause(workload);
    await untilOpen(workload, true);
    backend.clock.advance(5 * HOUR);
    // Two cores at 0.25, two at 1, and two GPUs at 10.
    const near = hours => ({
      cpuHours: expect.closeTo(4 * hours, 0),
      cost: expect.closeTo(22.5 * hours, -1),
      resourceHours: { 'nvidia.com/gpu': expect.closeTo(2 * hours, 0) },
    });
    const { freed } = await rowOf(workload);
    expect(freed).toMatchObject(near(5));
    expect(freed.cost / freed.hours).toBeCloseTo(22.5);
    expect(
      (await report(`from=${year}-01&to=${year}-01&by=Owner`)).rows,
    ).toMatchObject([{ owner: 'group:default/shop-team', freed: near(2) }]);
    expect(
      (await report(`from=${year}-01-31&by=day,cluster,namespace`)).rows,
    ).toMatchObject([
      {
        day: `${year}-01-31`,
        cluster: 'sandbox',
        namespace: 'staging',
        freed: near(2),
      },
      { day: `${year}-02-01`, freed: near(3) },
    ]);
    const { body } = await backend.get(
      `/savings/report.csv?from=${year}-01&by=month`,
    );
    expect(parse(body, { columns: true, cast: true })).toMatchObject([
      {
        month: `${year}-01`,
        'freed.cpuHours': near(2).cpuHours,
        currency: 'USD',
      },
      { month: `${year}-02` },
    ]);
    for (const query of [
      'from=yesterday',
      'by=colour',
      `from=${year}-01-31&to=${year}-01-01`,
    ])
      expect((await backend.get(`/savings/report?${query}`)).status).toBe(400);
    await backend.wake(workload);
  });

  it('a report has every row', async () => {
    const started = Date.parse(`${year}-01-10T00:00:00Z`);
    await database.client('spans').insert(
      Array.from({ length: 60 }, (_, at) => ({
        id: `old-${at}`,
        cluster: 'old',
        namespace: 'old',
        kind: 'Deployment',
        name: `=old-${at}`,
        type: 'asleep',
        started,
        ended: started + HOUR,
        cpu: 1,
        memory: 0,
        entity: '',
        owner: '',
      })),
    );
    const day = `from=${year}-01-10&to=${year}-01-10`;
    expect((await report(day)).rows).toHaveLength(60);
    expect(
      (await backend.get(`/savings/report.csv?${day}`, { as: 'admin' })).body,
    ).toContain(",'=old-59,1,1,0,1,");
    expect(await report(day, 'owner')).toMatchObject({
      rows: [],
      total: { freed: { hours: 0 } },
    });
  });

  it('node-hours count a node that went away after a pause, and not one that was replaced', async () => {
    const [workload, node] = [await backend.managed(ONE_CORE), await addNode()];
    const pod = await place(workload, node);
    await surveyed();
    const { nodes } = (
      await napwake(
        `nodes ${workload.name} -o json --kubeconfig ${sandbox.plane.adminKubeconfig}`,
      )
    ).json();
    expect(nodes).toContainEqual({
      name: node.metadata.name,
      outlook: 'empties',
      autoscaler: 'Cluster Autoscaler',
      sleepingPods: 1,
      reasons: [],
    });
    expect(nodes).toContainEqual(
      expect.objectContaining({
        outlook: 'pinned',
        reasons: [expect.stringContaining('no controller')],
      }),
    );
    await backend.pause(workload);
    await untilOpen(workload, true);
    const nodeHoursAfterTenMinutes = async () => {
      await surveyed();
      backend.clock.advance(10 * MINUTE);
      await surveyed();
      return (await report()).nodesGone[0].nodeHours;
    };
    expect(await nodeHoursAfterTenMinutes()).toBe(0);
    await sandbox.api.delete(pod, { gracePeriodSeconds: 0 });
    await sandbox.api.delete(node);
    expect(await nodeHoursAfterTenMinutes()).toBeCloseTo(1 / 6, 1);
    await addNode();
    expect(await nodeHoursAfterTenMinutes()).toBeCloseTo(1 / 6, 1);
    // The node had eight cores.
    const [{ nodeHours, cost }] = (await report()).nodesGone;
    expect(cost).toBeCloseTo(8 * nodeHours);
    const { body } = await backend.get(
      `/savings/report.csv?from=${year}-01&by=month`,
      { as: 'admin' },
    );
    expect(parse(body, { columns: true, cast: true }).at(-1)).toMatchObject({
      month: `${year}-02`,
      'nodesGone.cluster': 'sandbox',
      'nodesGone.cost': expect.closeTo(cost),
      'freed.cost': '',
    });
    expect((await report(undefined, 'owner')).nodesGone).toBeUndefined();
    await backend.wake(workload);
  });

  it.each([
    [
      'leaves the config',
      () => backend.restart(undefined, options({ clusters: [] })),
    ],
    [
      'stops answering',
      () => backend.restart(() => (proxy.it.intercept = () => 'drop')),
    ],
  ])(
    'a span ends when its cluster %s, and goes on when it is back',
    async (_how, lose) => {
      const workload = await backend.paused(ONE_CORE);
      await untilOpen(workload, true);
      backend.clock.advance(HOUR);
      await surveyed();
      await lose();
      backend.clock.advance(10 * HOUR);
      const hours = async () => (await rowOf(workload)).freed.hours;
      await eventually(async () => expect(await hours()).toBeCloseTo(1, 1));
      await backend.restart(() => (proxy.it.intercept = () => undefined));
      await untilOpen(workload, false, true);
      backend.clock.advance(HOUR);
      expect(await hours()).toBeCloseTo(2, 1);
      await backend.wake(workload);
      await untilOpen(workload, false, false);
    },
  );

  it('a conflict costs nothing under the emergency stop', async () => {
    const workload = await backend.paused({ ...ONE_CORE, manager: 'kluctl' });
    await untilOpen(workload, true);
    await workload.applyAs('kluctl');
    await untilOpen(workload, false, true);
    const stop = on =>
      backend.call('PUT', '/emergency-stop', { as: 'admin', body: { on } });
    await stop(true);
    await untilOpen(workload, false, false);
    backend.clock.advance(5 * HOUR);
    await stop(false);
    await throughout(async () =>
      expect((await rowOf(workload)).conflicts.hours).toBeLessThan(0.1),
    );
  });

  it('OpenCost, which is simulated, prices what it knows, and while it fails its cluster has no cost', async () => {
    const [known, other] = [
      await backend.paused(ONE_CORE),
      await backend.paused(ONE_CORE),
    ];
    let status = 500;
    const properties = {
      namespace: 'staging',
      controllerKind: 'deployment',
      controller: known.name,
    };
    const server = createServer((_request, response) =>
      response.writeHead(status).end(
        JSON.stringify({
          code: 200,
          data: [
            {
              any: {
                properties,
                cpuCoreHours: 100,
                cpuCost: 300,
                ramCost: null,
              },
            },
          ],
        }),
      ),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await untilOpen(other, true);
    const openCost = [
      { cluster: 'sandbox', url: `http://127.0.0.1:${server.address().port}` },
    ];
    await backend.restart(
      undefined,
      options({ prices: { ...prices, openCost } }),
    );
    const perHour = async workload =>
      rowOf(workload).then(
        ({ freed }) => freed.cost && freed.cost / freed.hours,
      );
    expect(await perHour(known)).toBeUndefined();
    status = 200;
    await eventually(async () =>
      expect([await perHour(known), await perHour(other)]).toEqual([
        expect.closeTo(3),
        expect.closeTo(1),
      ]),
    );
    server.close().closeAllConnections();
    for (const workload of [known, other]) await backend.wake(workload);
  });

  it('gives the share by month and by a label of the Namespace, and a closed month keeps its prices', async () => {
    await backend.restart(() => backend.clock.set(`${year}-05-31T14:00:00Z`));
    const namespace = uniqueName('budget');
    await ensureNamespace(sandbox, namespace, {
      labels: { 'example.com/Centre': 'cc-42' },
    });
    const [sleeper] = [
      await backend.managed({ ...ONE_CORE, namespace, replicas: 3 }),
      await backend.managed({ ...ONE_CORE, namespace }),
    ];
    const passHours = async hours => {
      await surveyed();
      backend.clock.advance(hours * HOUR);
      await surveyed();
    };
    await passHours(4);
    await backend.pause(sleeper);
    await passHours(8);
    await backend.restart(
      undefined,
      options({ prices: { ...prices, cpuHour: 5 } }),
    );
    const query = `from=${year}-05&by=month,label:example.com/Centre`;
    const share = (cores, left, price) => ({
      wouldHaveReserved: {
        cpuHours: expect.closeTo(cores, 0),
        cost: expect.closeTo(cores * price, 0),
      },
      reserved: { cpuHours: expect.closeTo(left, 0) },
      percent: expect.closeTo(100 * (1 - left / cores), 0),
    });
    expect(
      (await report(query)).rows.filter(
        ({ labels }) => labels['example.com/centre'] === 'cc-42',
      ),
    ).toMatchObject([
      {
        month: `${year}-05`,
        share: share(40, 22, 1),
        freed: { cost: expect.closeTo(18, 0) },
      },
      { month: `${year}-06`, share: share(8, 2, 5) },
    ]);
    const { body } = await backend.get(`/savings/report.csv?${query}`, {
      as: 'admin',
    });
    expect(parse(body, { columns: true, cast: true })).toContainEqual(
      expect.objectContaining({
        'label:example.com/centre': 'cc-42',
        'share.percent': expect.closeTo(45, 0),
      }),
    );
    await sandbox.kubectl(
      'delete',
      'deployments,managedworkloads',
      '--all',
      '-n',
      namespace,
    );
  });
});
