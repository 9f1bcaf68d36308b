import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  uniqueName,
  usersResource,
} from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox, () => ({
  napwake: { defaults: { 'idle-after': '9h' } },
}));

const put = (name, spec, as = 'admin') =>
  backend.call('PUT', `/policies/sandbox/${name}`, { as, body: { spec } });
const remove = (name, as = 'admin') =>
  backend.call('DELETE', `/policies/sandbox/${name}`, { as });
const setStop = (on, as = 'admin') =>
  backend.call('PUT', '/emergency-stop', { as, body: { on } });
const fromGit = (name, spec) =>
  sandbox.api.apply(
    {
      apiVersion: 'napwake.dev/v1alpha1',
      kind: 'SleepPolicy',
      metadata: { name },
      spec,
    },
    { manager: 'kustomize-controller' },
  );
const untilIdleAfter = (workload, value, source) =>
  backend.untilView(workload, {
    settings: expect.arrayContaining([
      { name: 'idle-after', value, source: expect.objectContaining(source) },
    ]),
  });
const refusal = (status, message) => ({
  status,
  body: { error: { message: expect.stringMatching(message) } },
});

it('each source wins over those after it, and of policies the highest priority, then the first name', async () => {
  const namespace = uniqueName('team');
  const workload = await backend.managed({
    namespace,
    labels: { tier: 'web' },
  });
  const policy = (priority, idleAfter, selector = {}) => ({
    priority,
    selector: { namespaces: [namespace], ...selector },
    settings: { idleAfter },
  });
  await untilIdleAfter(workload, '9h', { kind: 'app-config' });
  await put('low', policy(1, '8h'));
  await put(
    'elsewhere',
    policy(99, '1m', {
      matchExpressions: [{ key: 'tier', operator: 'NotIn', values: ['web'] }],
    }),
  );
  await untilIdleAfter(workload, '8h', { kind: 'SleepPolicy', name: 'low' });
  await fromGit('b-high', policy(5, '7h', { matchLabels: { tier: 'web' } }));
  await untilIdleAfter(workload, '7h', { name: 'b-high' });
  await put('a-high', policy(5, '6h'));
  await untilIdleAfter(workload, '6h', { name: 'a-high' });
  await ensureNamespace(sandbox, namespace, {
    annotations: { 'napwake.dev/idle-after': '5h' },
  });
  await untilIdleAfter(workload, '5h', { kind: 'Namespace' });
  backend.catalog.put(workload.name, { 'napwake.dev/idle-after': '4h' });
  await untilIdleAfter(workload, '4h', { kind: 'entity' });
  await workload.annotate({ 'napwake.dev/idle-after': '3h' });
  await untilIdleAfter(workload, '3h', { kind: 'workload' });
  await sandbox.api.create(usersResource(workload, { idleAfter: '2h' }));
  await untilIdleAfter(workload, '2h', { kind: 'ManagedWorkload' });
});

it("a portal policy can be changed and deleted by admins alone, and Git's by nobody", async () => {
  const nowhere = { selector: { namespaces: ['nowhere'] } };
  const git = await fromGit('theirs', nowhere);
  expect(await put('ours', nowhere, 'owner')).toMatchObject(
    refusal(403, /admins/),
  );
  expect((await put('ours', nowhere)).body).toMatchObject({
    source: 'portal',
    matches: 0,
  });
  expect(
    (await put('ours', { ...nowhere, priority: 2 })).body.spec.priority,
  ).toBe(2);
  expect(await put('theirs', { priority: 1 })).toMatchObject(
    refusal(400, /from Git is already named theirs/),
  );
  expect(await remove('theirs')).toMatchObject(refusal(403, /read-only/));
  expect(await sandbox.api.get(git)).toEqual(git);
  expect([
    (await remove('ours', 'owner')).status,
    (await remove('ours')).status,
    (await remove('ours')).status,
  ]).toEqual([403, 204, 404]);
});

it.each([
  ['Bad Name', {}, /cannot be named/],
  [
    'p',
    { settings: { idleAftr: '1h' } },
    /Did you mean napwake.dev\/idle-after/,
  ],
  [
    'p',
    { settings: { awakeHours: 'Mon-Fri 08:00-19:00 IST' } },
    /Asia\/Kolkata/,
  ],
  [
    'p',
    {
      freezeWindows: [
        { from: '2030-01-02T00:00:00Z', until: '2030-01-01T00:00:00Z' },
      ],
    },
    /ends before it starts/,
  ],
  [
    'p',
    { freezeWindows: [{ from: '2030-01-02', until: '2030-01-03' }] },
    /with its offset/,
  ],
  ['p', { selector: { namespace: ['a'] } }, /namespace/],
  ['p', { emergencyStop: {} }, /emergencyStop/],
])('the policy %s %j is refused', async (name, spec, message) => {
  expect(await put(encodeURIComponent(name), spec)).toMatchObject(
    refusal(400, message),
  );
});

it('in a freeze window nothing is paused, even under a higher policy, and wakes still work', async () => {
  backend.clock.set('2030-01-07T18:00:00Z');
  const selector = { namespaces: ['frozen'] };
  await put('timetable', {
    priority: 9,
    selector,
    settings: { awakeHours: 'Mon-Fri 08:00-19:00 UTC', offHours: 'sleep' },
  });
  const [awake, asleep] = [
    await backend.managed({ namespace: 'frozen' }),
    await backend.paused({ namespace: 'frozen' }),
  ];
  await put('release', {
    selector,
    freezeWindows: [{ hours: 'Mon 17:00-22:00 UTC', reason: 'release night' }],
  });

  expect(await backend.post(`${awake.route}/pause`)).toMatchObject(
    refusal(
      409,
      /SleepPolicy release \(release night\), which ends at 22:00 UTC/,
    ),
  );
  expect(await backend.wake(asleep)).toMatchObject({ outcome: 'woken' });
  backend.clock.advance(3 * HOUR);
  await awake.untilStatus({
    message: expect.stringMatching(
      /^kept awake by a freeze window of SleepPolicy release/,
    ),
  });
  await throughout(async () => expect(await awake.replicas()).toBe(3));
  backend.clock.advance(HOUR);
  await awake.untilReplicas(0);
});

it("a cluster's policy source decides whose policies count, and whether the portal may write", async () => {
  const workload = await backend.managed({ namespace: 'sourced' });
  const selector = { namespaces: ['sourced'] };
  await put('by-portal', {
    priority: 2,
    selector,
    settings: { idleAfter: '2h' },
  });
  await fromGit('by-git', {
    priority: 1,
    selector,
    settings: { idleAfter: '3h' },
  });

  await backend.restart(undefined, {
    napwake: { policies: { clusters: { sandbox: 'git' } } },
  });
  await untilIdleAfter(workload, '3h', { name: 'by-git' });
  expect(await put('another', {})).toMatchObject(
    refusal(403, /from Git alone/),
  );
  await fromGit('by-git', {
    priority: 3,
    selector,
    settings: { idleAfter: '3h' },
  });
  await backend.restart(undefined, {
    napwake: { policies: { source: 'portal' } },
  });
  await untilIdleAfter(workload, '2h', { name: 'by-portal' });
  expect((await backend.get('/policies')).body.policies).toContainEqual(
    expect.objectContaining({ name: 'by-git', inForce: false, matches: 1 }),
  );
});

describe('what a save does at once', () => {
  const preview = async (name, spec) =>
    (
      await backend.post(`/policies/sandbox/${name}/preview`, {
        as: 'admin',
        body: { spec },
      })
    ).body;
  const names = workloads => workloads.map(({ name }) => name).sort();
  const neverAwake = () => {
    const day = new Date(backend.clock.now() + 72 * HOUR)
      .toUTCString()
      .slice(0, 3);
    return {
      awakeHours: `${day} 08:00-09:00 UTC`,
      offHours: 'sleep',
      idleAfter: '1s',
    };
  };

  it('the preview names each workload that dry-run would wake, and none for a policy without settings', async () => {
    const namespace = uniqueName('team');
    const selector = { namespaces: [namespace] };
    const paused = await backend.paused({ namespace });
    await backend.managed({ namespace });
    const harmless = await preview('new', { selector });
    expect([
      harmless.matches,
      harmless.changed,
      harmless.wakes,
      harmless.sleeps,
    ]).toEqual([2, 0, undefined, undefined]);
    expect(
      (await preview('new', { selector, settings: { dryRun: true } })).wakes,
    ).toMatchObject([
      { name: paused.name, reason: expect.stringContaining('ry-run') },
    ]);
  });

  it('a policy opts in all but those that opted out, and they sleep and wake as its previews say', async () => {
    const namespace = uniqueName('team');
    const db = await createWorkload(sandbox, { namespace, name: 'db' });
    const api = await createWorkload(sandbox, {
      namespace,
      name: 'api',
      annotations: { 'napwake.dev/depends-on': 'db' },
    });
    const optedOut = await createWorkload(sandbox, {
      namespace,
      labels: { 'napwake.dev/managed': 'false' },
    });
    await backend.pass(60_000);
    const spec = {
      selector: { namespaces: [namespace] },
      settings: neverAwake(),
    };
    await eventually(async () => {
      const { optsIn, sleeps } = await preview('all', { ...spec, optIn: true });
      expect([optsIn, names(sleeps)]).toEqual([2, ['api', 'db']]);
    });
    await put('all', { ...spec, optIn: true });
    await api.untilReplicas(0);
    await db.untilStatus({ phase: 'Paused' });
    expect(await optedOut.resource()).toBeUndefined();

    await eventually(async () => {
      const { letsGo, wakes } = await preview('all', spec);
      expect([letsGo, names(wakes)]).toEqual([2, ['api', 'db']]);
    });
    await put('all', spec);
    await db.untilReplicas(3);
    await api.untilReplicas(3);
  });
});

it('the emergency stop wakes everything and refuses pauses, outlives a restart, and ends when an admin says so', async () => {
  const workload = await backend.paused();
  expect(await setStop(true, 'owner')).toMatchObject(refusal(403, /admins/));
  expect((await setStop(true)).body).toEqual({
    on: true,
    by: 'user:default/admin',
    clusters: [expect.objectContaining({ name: 'sandbox' })],
  });
  await workload.untilReplicas(3);
  await backend.restart();
  await eventually(async () =>
    expect(await backend.post(`${workload.route}/pause`)).toMatchObject(
      refusal(409, /turned on "Wake everything"/),
    ),
  );
  await eventually(async () =>
    expect(
      await sandbox.kubectl(
        'get',
        'managedworkloads',
        '-A',
        '-o',
        'jsonpath={.items[*].status.pause}',
      ),
    ).toBe(''),
  );
  expect((await setStop(false)).body).toEqual({
    on: false,
    clusters: [{ name: 'sandbox', state: 'off', asleep: 0 }],
  });
  await backend.pause(workload);
});

it('the emergency stop in app-config cannot be turned off through the API', async () => {
  const workload = await backend.paused();
  await backend.restart(undefined, { napwake: { emergencyStop: true } });
  await workload.untilReplicas(3);
  expect(await setStop(false)).toMatchObject(
    refusal(409, /still on \(app-config has it on\)/),
  );
});

it('a save or a delete with a version is refused once the policy has changed or gone', async () => {
  const spec = priority => ({
    priority,
    selector: { namespaces: ['nowhere'] },
  });
  const save = (priority, version) =>
    backend.call('PUT', '/policies/sandbox/shared', {
      as: 'admin',
      body: { spec: spec(priority), version },
    });
  const { version } = (await save(1, '')).body;
  expect(await save(2, '')).toMatchObject(refusal(409, /already named/));
  const second = (await save(2, version)).body;
  expect(await save(3, version)).toMatchObject(
    refusal(409, /changed since it was opened, last by user:default\/admin/),
  );
  expect((await remove(`shared?version=${version}`)).status).toBe(409);
  expect((await remove(`shared?version=${second.version}`)).status).toBe(204);
  expect(await save(3, second.version)).toMatchObject(
    refusal(409, /has been deleted/),
  );
});

it('a preview shows what is taken from the workloads that an edit no longer selects', async () => {
  const namespace = uniqueName('team');
  const workload = await backend.managed({ namespace });
  const settings = { awakeHours: 'daily 08:00-19:00 UTC' };
  await put('hours', {
    priority: 1000,
    selector: { namespaces: [namespace] },
    settings,
  });
  const { body } = await backend.post('/policies/sandbox/hours/preview', {
    as: 'admin',
    body: { spec: { selector: { namespaces: ['nowhere'] }, settings } },
  });
  expect(body).toMatchObject({
    matches: 0,
    matchesAll: false,
    changed: 1,
    changes: [{ workloads: [{ name: workload.name }], after: { awake: [] } }],
  });
  expect(body.changes[0].settings).toContainEqual({
    name: 'awake-hours',
    before: settings.awakeHours,
    after: '',
    takenFrom: 'hours',
  });
  expect(body.changes[0].before.awake.length).toBeGreaterThanOrEqual(7);
  await remove('hours');
});
