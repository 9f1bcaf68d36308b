import { withBackend } from '../harness/backend';
import { startFaultProxy } from '../harness/faultProxy';
import { permissionPolicy } from '../harness/permissions';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const { denied, factory: permissions } = permissionPolicy();
let proxy;
beforeAll(async () => (proxy = await startFaultProxy(sandbox)));
afterAll(() => proxy.close());
const backend = withBackend(sandbox, () => ({
  kubeconfig: proxy.kubeconfig,
  features: [permissions],
}));

const errorOf = (status, name, message = '') => ({
  status,
  body: {
    error: { name, message: expect.stringMatching(message) },
    response: { statusCode: status },
  },
});
const entityRoute = ({ name }) => `/entities/component/default/${name}`;

it('every route needs credentials', async () => {
  const workload = await backend.managed();
  for (const route of [
    entityRoute(workload),
    workload.route,
    '/workloads',
    '/clusters',
  ])
    expect(await backend.get(route, { as: 'nobody' })).toMatchObject(
      errorOf(401, 'AuthenticationError'),
    );
  for (const route of [entityRoute(workload), workload.route].flatMap(base => [
    `${base}/pause`,
    `${base}/wake`,
  ])) {
    expect(await backend.post(route, { as: 'nobody' })).toMatchObject(
      errorOf(401, 'AuthenticationError'),
    );
  }
});

it.each([
  [
    '/workloads/sandbox/staging/Deployment/nothing',
    /no Deployment staging\/nothing/,
  ],
  ['/workloads/sandbox/staging/Pod/nothing', /no Pod/],
  [
    '/workloads/elsewhere/staging/Deployment/nothing',
    /The known clusters are: sandbox/,
  ],
  [
    '/entities/component/default/nothing',
    /no entity component:default\/nothing/,
  ],
  ['/nothing', /no route/],
])('%s is 404', async (route, message) => {
  expect(await backend.get(route, { as: 'admin' })).toMatchObject(
    errorOf(404, 'NotFoundError', message),
  );
  expect(await backend.post(`${route}/pause`, { as: 'admin' })).toMatchObject(
    errorOf(404, 'NotFoundError'),
  );
});

it.each([
  ['{"for": ', /not a JSON object/],
  ['[]', /expected object/],
  ['for=2h', /not a JSON object/],
  [{ for: '30' }, /for: A bare number is ambiguous/],
  [{ for: 'soon' }, /Use a duration/],
  [{ for: '31d' }, /at most 30 days/],
  [{ for: 2 }, /expected string/],
  [{ four: '2h' }, /four/],
])('the body %j is 400, and wakes nothing', async (body, message) => {
  const workload = await backend.paused();
  expect(await backend.post(`${workload.route}/wake`, { body })).toMatchObject(
    errorOf(400, 'InputError', message),
  );
  expect(await workload.replicas()).toBe(0);
});

it('a body over 64 KB is refused by name', async () => {
  const workload = await backend.managed();
  expect(
    await backend.post(`${workload.route}/wake`, {
      body: { for: 'x'.repeat(65_536) },
    }),
  ).toMatchObject(errorOf(413, 'PayloadTooLargeError', /64 KB/));
});

it("a user's 61st call in a minute is refused, and another user's is not", async () => {
  const { route } = await backend.managed();
  const calls = await Promise.all(
    Array.from({ length: 61 }, () =>
      backend.post(`${route}/pause`, { as: 'hasty' }),
    ),
  );
  expect(calls.filter(({ status }) => status === 429)).toMatchObject([
    errorOf(429, 'TooManyRequestsError', /60 pause or wake calls a minute/),
  ]);
  expect((await backend.post(`${route}/wake`)).status).toBe(200);
});

it("kinds and names are taken in kubectl's spellings", async () => {
  const { name } = await backend.managed();
  for (const kind of ['deploy', 'deployments.apps', 'DEPLOYMENT']) {
    expect(
      (
        await backend.get(
          `/workloads/sandbox/staging/${kind}/${name.toUpperCase()}`,
        )
      ).body,
    ).toMatchObject({ kind: 'Deployment', name });
  }
});

describe('the owner floor', () => {
  it('lets owners and admins pause, and anyone wake', async () => {
    const workload = await backend.managed();
    for (const route of [entityRoute(workload), workload.route]) {
      for (const as of ['outsider', 'service'])
        expect(await backend.post(`${route}/pause`, { as })).toMatchObject(
          errorOf(
            403,
            'NotAllowedError',
            /Only its owners \(group:default\/shop-team\)/,
          ),
        );
    }
    expect(
      (await backend.tab(workload.name, { as: 'outsider' })).permissions,
    ).toMatchObject({ pause: { allowed: false }, wake: { allowed: true } });
    for (const [pauser, waker] of [
      ['owner', 'outsider'],
      ['admin', 'service'],
    ]) {
      expect(
        (await backend.post(`${workload.route}/pause`, { as: pauser })).body
          .outcome,
      ).toBe('paused');
      expect(
        (await backend.post(`${entityRoute(workload)}/wake`, { as: waker }))
          .body.outcomes,
      ).toMatchObject([{ outcome: 'woken' }]);
    }
  });

  it('keeps a workload without an entity for the admins', async () => {
    const workload = await createWorkload(sandbox, {
      labels: { 'napwake.dev/managed': 'true' },
    });
    await workload.untilStatus({ phase: 'Running' });
    expect((await backend.get(workload.route)).status).toBe(404);
    expect((await backend.post(`${workload.route}/wake`)).status).toBe(404);
    expect(
      (await backend.get(`/workloads?name=${workload.name}`)).body.total,
    ).toBe(0);
    expect(
      (await backend.post(`${workload.route}/pause`, { as: 'admin' })).body
        .outcome,
    ).toBe('paused');
  });
});

it.each(['pause', 'wake'])(
  'the permission policy can deny a %s, to an owner too',
  async kind => {
    const workload = await backend.managed();
    denied.add(`napwake.workload.${kind} component:default/${workload.name}`);
    for (const route of [entityRoute(workload), workload.route])
      expect(await backend.post(`${route}/${kind}`)).toMatchObject(
        errorOf(
          403,
          'NotAllowedError',
          `do not have the permission napwake.workload.${kind}`,
        ),
      );
  },
);

it.each([
  [
    'that the catalog hides',
    ({ name }) => backend.catalog.hidden.add(name),
    404,
  ],
  [
    'that the policy does not let them read',
    ({ name }) => denied.add(`napwake.workload.read component:default/${name}`),
    403,
  ],
])('an entity %s shows on no route', async (_how, hide, status) => {
  const workload = await backend.managed();
  hide(workload);
  expect((await backend.get(entityRoute(workload))).status).toBe(status);
  expect((await backend.get(workload.route)).status).toBe(404);
  expect((await backend.post(`${workload.route}/wake`)).status).toBe(404);
  expect(
    (await backend.get(`/workloads?name=${workload.name}`)).body,
  ).toMatchObject({
    items: [],
    total: 0,
    totals: { awake: 0, asleep: 0, perHour: { cpuHours: 0 } },
  });
});

it('a hidden entity that claims the same workload is not named', async () => {
  const workload = await backend.managed();
  backend.catalog.hidden.add('a-secret');
  backend.catalog.put('a-secret', {
    'backstage.io/kubernetes-id': workload.name,
    'napwake.dev/dry-run': 'maybe',
  });
  await eventually(async () =>
    expect(await workload.condition('InvalidSetting')).toBeDefined(),
  );
  await backend.untilView(workload, {
    conditions: expect.arrayContaining([
      expect.objectContaining({ type: 'InvalidSetting' }),
    ]),
  });
  const answers = [
    await backend.tab(workload.name),
    await backend.post(`${workload.route}/pause`),
    await backend.post(`${entityRoute(workload)}/pause`),
  ];
  expect(JSON.stringify(answers)).not.toContain('a-secret');
});

it('the workload of a hidden entity is not named by those that it needs', async () => {
  const db = await backend.managed();
  const seen = await backend.managed({ dependsOn: [db.name] });
  const secret = await backend.managed({
    name: 'unannounced',
    dependsOn: [db.name],
  });
  backend.catalog.hidden.add(secret.name);
  await db.untilStatus({
    message: `kept awake because it is needed by ${seen.name}, unannounced`,
  });
  const refusal = await backend.post(`${db.route}/pause`);
  const shown = `kept awake because it is needed by ${seen.name}, (hidden)`;

  for (const route of [
    db.route,
    entityRoute(db),
    `${db.route}/history`,
    `/workloads?name=${db.name}`,
    `/workloads.csv?name=${db.name}`,
  ])
    await eventually(async () => {
      const answer = JSON.stringify(
        await backend.get(route, { as: 'newcomer' }),
      );
      expect(answer).toContain(shown);
      expect(answer).not.toContain('unannounced');
    });
  expect(refusal.body.error.message).toContain(shown);
});

describe('GET /workloads', () => {
  const namesIn = async query =>
    (await backend.get(`/workloads?namespace=listed&${query}`)).body.items.map(
      ({ name }) => name,
    );
  beforeAll(async () => {
    for (const name of ['c', 'a', 'e'])
      await backend.managed({ namespace: 'listed', name });
    await backend.paused({
      namespace: 'listed',
      name: 'b',
      kind: 'StatefulSet',
      manager: 'kapp',
    });
  });

  it('filters and sorts', async () => {
    expect(await namesIn('sort=name')).toEqual(['a', 'b', 'c', 'e']);
    expect(await namesIn('sort=name&order=DESC&state=Awake')).toEqual([
      'e',
      'c',
      'a',
    ]);
    expect(await namesIn('kind=sts')).toEqual(['b']);
    expect(await namesIn('tool=kapp,flux&verdict=unknown')).toEqual(['b']);
  });

  it('pages by a cursor that a new row does not shift', async () => {
    const first = (
      await backend.get('/workloads?namespace=listed&sort=name&limit=2')
    ).body;
    await backend.managed({ namespace: 'listed', name: 'aa' });
    const second = (
      await backend.get(
        `/workloads?namespace=listed&sort=name&limit=2&cursor=${first.nextCursor}`,
      )
    ).body;
    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual([
      'a',
      'b',
      'c',
      'e',
    ]);
    expect(second.total).toBe(5);
    expect(second.nextCursor).toBeUndefined();
  });

  it.each([
    'state=sleepy',
    'limit=0',
    'limit=501',
    'cursor=nonsense',
    'sort=colour',
    'namspace=x',
  ])('refuses %s', async query => {
    expect(await backend.get(`/workloads?${query}`)).toMatchObject(
      errorOf(400, 'InputError'),
    );
  });
});

it('a page view costs the API server nothing', async () => {
  const workload = await backend.managed({ name: 'viewed' });
  const before = proxy.requests.length;
  for (let view = 0; view < 20; view++) await backend.tab(workload.name);
  const others = proxy.requests
    .slice(before)
    .filter(({ isWatch, url }) => !isWatch && !/leases|[?&]limit=/.test(url));
  // The health probe, and the discovery that follows a refused list, come by the clock.
  const isProbe = ({ url }) =>
    /^\/(version|api\/v1|apis\/[^/]+\/[^/]+)$/.test(url);
  expect(others.filter(request => !isProbe(request))).toEqual([]);
  expect(others.length).toBeLessThan(20);
});

it('app-config can lift the floor', async () => {
  const workload = await backend.managed();
  await backend.restart(undefined, { napwake: { ownerFloor: false } });
  await backend.untilView(workload, { actions: { pause: { allowed: true } } });
  await eventually(async () =>
    expect(
      (await backend.post(`${workload.route}/pause`, { as: 'outsider' })).body
        .outcome,
    ).toBe('paused'),
  );
});
