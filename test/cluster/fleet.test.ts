import { createServiceFactory } from '@backstage/backend-plugin-api';
import { mockCredentials, mockServices } from '@backstage/backend-test-utils';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
import { withBackend } from '../harness/backend';
import { application, argoConfig, trackedBy } from '../harness/objects';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';
import { ensureNamespace, uniqueName } from '../harness/workloads';

const sandbox = withSandbox();
const [published, audited] = [[], []];
const signals = createServiceFactory({
  service: signalsServiceRef,
  deps: {},
  factory: () => ({ publish: async signal => published.push(signal) }),
});
const auditor = mockServices.auditor.mock({
  createEvent: async ({ eventId, meta }) => ({
    success: async () => audited.push([eventId, meta.user, 'succeeded']),
    fail: async () => audited.push([eventId, meta.user, 'failed']),
  }),
});
const backend = withBackend(sandbox, () => ({
  features: [signals, auditor.factory],
}));

const idOf = ({ namespace, name }) => ({
  cluster: 'sandbox',
  namespace,
  kind: 'Deployment',
  name,
});
const untilNames = (query, names, as = 'owner') =>
  eventually(async () =>
    expect(
      (await backend.get(`/workloads?${query}`, { as })).body.items.map(
        ({ name }) => name,
      ),
    ).toEqual(names),
  );

it('the summary counts, and the list filters by owner, system and conflict', async () => {
  await backend.paused({ name: 'cart', system: 'shop' });
  const undone = await backend.paused({ name: 'feed', manager: 'kapp' });
  await backend.managed({ name: 'audit', owner: 'risk-team', system: 'risk' });
  await undone.applyAs('kapp');

  const summary = {
    managed: 3,
    asleep: 1,
    awake: 2,
    failed: 0,
    inConflict: 1,
    owners: ['group:default/shop-team', 'group:default/risk-team'],
    systems: ['system:default/risk', 'system:default/shop'],
    clusters: ['sandbox'],
  };
  await eventually(async () =>
    expect((await backend.get('/summary')).body).toEqual(summary),
  );
  await untilNames('owner=mine', ['cart', 'feed']);
  await untilNames('owner=mine', [], 'outsider');
  await untilNames('owner=Risk-Team', ['audit']);
  await untilNames('system=shop,system:default/risk', ['audit', 'cart']);
  await untilNames('conflict=true', ['feed']);
});

it('fixes group workloads by the one change that fixes them, the most valuable first', async () => {
  await ensureNamespace(sandbox, 'argocd');
  await sandbox.api.apply(argoConfig());
  for (const name of ['one', 'two', 'three']) {
    await sandbox.api.apply(
      application({ name, destination: { namespace: 'argo' } }),
    );
    await backend.managed({
      name,
      namespace: 'argo',
      manager: 'argocd-controller',
      annotations: trackedBy(name, `apps/Deployment:argo/${name}`),
    });
  }
  await eventually(async () =>
    expect((await backend.get('/fixes')).body.fixes).toMatchObject([
      {
        tool: 'argocd',
        fix: { id: 'argocd-cm' },
        count: 3,
        inConflict: 0,
        perHour: { cpuHours: expect.closeTo(0.9) },
      },
      { tool: 'kapp', count: 1, inConflict: 1, workloads: [{ name: 'feed' }] },
    ]),
  );
  const [{ fix }] = (await backend.get('/fixes')).body.fixes;
  await sandbox.plane.kubectl(['apply', '-f', '-'], fix.yaml);
  await eventually(async () =>
    expect((await backend.get('/fixes')).body.fixes).toMatchObject([
      { tool: 'kapp' },
    ]),
  );
});

it('in the CSV, text that looks like a formula stays text', async () => {
  const workload = await backend.paused({ name: 'sheet' });
  await workload.applyAs('=HYPERLINK("x"),<b>');
  await eventually(async () => {
    const [heading, row, end] = (
      await backend.get('/workloads.csv?name=sheet')
    ).body.split('\r\n');
    expect([heading, end]).toEqual([
      'cluster,namespace,kind,name,entities,owners,managed,state,replicas,conflict,tool,verdict,lastScaledUpBy,message,monthlyCostAwake,currency',
      '',
    ]);
    expect(row).toContain(
      'sheet,component:default/sheet,group:default/shop-team,true,awake,3,false,none,unknown,"\'=HYPERLINK(""x""),<b>",',
    );
  });
});

it('a bulk request gives an outcome for each, also for those that are unknown or not allowed', async () => {
  const [mine, theirs] = [
    await backend.managed(),
    await backend.managed({ owner: 'risk-team' }),
  ];
  const { outcomes } = (
    await backend.post('/workloads/pause', {
      body: {
        workloads: [
          idOf(mine),
          idOf(theirs),
          idOf({ namespace: 'staging', name: 'nothing' }),
        ],
      },
    })
  ).body;
  expect(outcomes).toMatchObject([
    { outcome: 'paused' },
    { outcome: 'refused', message: expect.stringContaining('Only its owners') },
    { outcome: 'refused', message: expect.stringContaining('There is no') },
  ]);
  expect(
    (
      await backend.post('/workloads/wake', {
        body: { workloads: Array(1001).fill(idOf(mine)) },
      })
    ).status,
  ).toBe(400);
});

describe('a System', () => {
  async function system(options = {}) {
    const name = uniqueName('system');
    backend.catalog.put(
      name,
      { 'backstage.io/kubernetes-id': undefined },
      { kind: 'System' },
    );
    const db = await backend.managed({
      namespace: name,
      system: name,
      replicas: 1,
      ...options,
    });
    const api = await backend.managed({
      namespace: name,
      system: name,
      replicas: 1,
      dependsOn: [db.name],
    });
    return { name, route: `/entities/system/default/${name}`, db, api };
  }

  it('pauses one environment, and leaves the parts of other owners', async () => {
    const { name, route, db, api } = await system();
    const theirs = await backend.managed({
      namespace: name,
      system: name,
      owner: 'risk-team',
    });
    const elsewhere = await backend.managed({ system: name });
    expect((await backend.get(route)).body.workloads).toHaveLength(4);
    await backend.post(`${route}/pause`, { body: { namespace: name } });
    expect(
      await Promise.all(
        [db, api, theirs, elsewhere].map(({ replicas }) => replicas()),
      ),
    ).toEqual([0, 0, 3, 3]);
  });

  it("is woken by a CI job's service token, which waits until it is ready", async () => {
    const { name, route, db, api } = await system();
    await backend.post(`${route}/pause`);
    expect(
      await backend.post(`${route}/wake`, {
        as: 'service',
        body: { namespace: name, for: '1h', wait: '1m' },
      }),
    ).toMatchObject({
      status: 200,
      body: { outcomes: [{ ready: true }, { ready: true }] },
    });
    expect([
      (await db.read()).status.readyReplicas,
      (await api.read()).status.readyReplicas,
    ]).toEqual([1, 1]);
    expect(
      (
        await backend.post(`${route}/wake`, {
          as: 'service',
          body: { namespace: 'misspelt', wait: '1m' },
        })
      ).status,
    ).toBe(404);
  });

  it('that does not get ready in time is 504', async () => {
    const { route } = await system({
      podAnnotations: { 'sandbox.napwake.dev/never-ready': 'true' },
    });
    await backend.post(`${route}/pause`);
    expect(
      await backend.post(`${route}/wake`, {
        as: 'service',
        body: { wait: '1s' },
      }),
    ).toMatchObject({
      status: 504,
      body: { outcomes: [{ ready: false }, { ready: false }] },
    });
  });
});

it('status, pause and wake are registered actions, under the same permissions', async () => {
  const workload = await backend.managed();
  async function invoke(action, user, input = {}) {
    const headers = {
      authorization: mockCredentials.user.header(`user:default/${user}`),
      'content-type': 'application/json',
    };
    const response = await fetch(
      `${backend.url}/api/napwake/.backstage/actions/v1/actions/napwake:${action}/invoke`,
      {
        method: 'POST',
        headers,
        body: JSON.stringify({ entityRef: workload.name, ...input }),
      },
    );
    return { status: response.status, ...(await response.json()) };
  }
  expect(await invoke('pause', 'outsider')).toMatchObject({ status: 403 });
  expect(await invoke('pause', 'owner')).toMatchObject({
    output: { outcomes: [{ outcome: 'paused' }] },
  });
  await backend.untilView(workload, { state: 'asleep' });
  expect(await invoke('status', 'outsider')).toMatchObject({
    output: { workloads: [{ state: 'asleep', verdict: 'holds' }] },
  });
  expect(await invoke('wake', 'outsider', { wait: '1m' })).toMatchObject({
    output: { outcomes: [{ outcome: 'woken', ready: true }] },
  });
});

it('pauses, wakes and policy changes go to the auditor, with the user', async () => {
  const workload = await backend.managed();
  audited.length = 0;
  await backend.post(`${workload.route}/pause`, { as: 'outsider' });
  await backend.post(`${workload.route}/wake`, { as: 'owner' });
  await backend.call('PUT', '/policies/sandbox/audited', {
    as: 'admin',
    body: { spec: {} },
  });
  expect(audited).toEqual([
    ['workload-pause', 'user:default/outsider', 'failed'],
    ['workload-wake', 'user:default/owner', 'succeeded'],
    ['policy-save', 'user:default/admin', 'succeeded'],
  ]);
});

it('a preview says whom a policy would match and where it would lose, and saves nothing', async () => {
  const [won, lost] = [
    await backend.managed({ namespace: 'previewed' }),
    await backend.managed({ namespace: 'previewed', labels: { tier: 'db' } }),
  ];
  await backend.call('PUT', '/policies/sandbox/databases', {
    as: 'admin',
    body: { spec: { priority: 9, selector: { matchLabels: { tier: 'db' } } } },
  });
  const { body } = await backend.post('/policies/sandbox/draft/preview', {
    as: 'admin',
    body: { spec: { priority: 1, selector: { namespaces: ['preview*'] } } },
  });
  expect(body).toEqual({
    matches: 2,
    wins: 1,
    matchesAll: false,
    pastFreezes: [],
    changed: 0,
    changes: [],
    workloads: [
      { ...idOf(won), winner: 'draft' },
      { ...idOf(lost), winner: 'databases' },
    ],
  });
  expect(await sandbox.kubectl('get', 'sleeppolicies')).not.toContain('draft');
});

it('a change gives a signal, and no signal says anything about an entity', async () => {
  const workload = await backend.managed();
  const before = published.length;
  await backend.pause(workload);
  await eventually(() => expect(published.length).toBeGreaterThan(before));
  expect(new Set(published.map(signal => JSON.stringify(signal)))).toEqual(
    new Set([
      '{"recipients":{"type":"broadcast"},"channel":"napwake","message":{}}',
    ]),
  );
});
