import { installKinds, installNapwake } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { podsOf } from '../harness/pods';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  handleOf,
  uniqueName,
} from '../harness/workloads';

const VALUES = { kinds: ['cloudnative-pg'] };
const sandbox = withSandbox({ values: VALUES });
const backend = withBackend(sandbox);
const HIBERNATION = 'cnpg.io/hibernation';
const KIND = { apiVersion: 'napwake.dev/v1alpha1', kind: 'WorkloadKind' };
const cli = (...args) =>
  napwake([
    ...args,
    '-n',
    'staging',
    '--kubeconfig',
    sandbox.plane.adminKubeconfig,
  ]);

async function create(
  apiVersion,
  kind,
  { spec, annotations, manager = 'kubectl', entity = {}, system = undefined },
) {
  const name = uniqueName('db');
  const handle = handleOf(sandbox, {
    apiVersion,
    kind,
    metadata: {
      name,
      namespace: 'staging',
      labels: { 'backstage.io/kubernetes-id': name },
      annotations,
    },
    spec,
  });
  await ensureNamespace(sandbox, 'staging');
  await handle.applyAs(manager);
  backend.catalog.put(name, entity, {
    relations: system
      ? [{ type: 'partOf', targetRef: `system:default/${system}` }]
      : [],
  });
  await handle.untilStatus({ entities: [`component:default/${name}`] });
  return handle;
}

async function database(options = {}) {
  const db = await create('postgresql.cnpg.io/v1', 'Cluster', {
    spec: { instances: 2, resources: { requests: { cpu: '500m' } } },
    ...options,
  });
  await backend.untilView(db, { readyReplicas: 1 });
  return {
    ...db,
    pods: podsOf(sandbox, db, 'cnpg.io/cluster'),
    switch: async () => (await db.read()).metadata.annotations?.[HIBERNATION],
  };
}

const untilCondition = (name, expected) =>
  eventually(async () =>
    expect(
      (await sandbox.api.get({ ...KIND, metadata: { name } })).status
        .conditions[0],
    ).toMatchObject(expected),
  );

const exampleSpec = (kind, more = {}) => ({
  group: 'example.com',
  version: 'v1',
  kind,
  plural: `${kind.toLowerCase()}s`,
  ...more,
});

describe("an operator's database", () => {
  it.each([[undefined], ['off']])(
    'sleeps by its switch, and gets back what was there: %s',
    async was => {
      const db = await database({ annotations: was && { [HIBERNATION]: was } });
      await backend.untilView(db, {
        way: 'switch',
        parts: [{ kind: 'Pod', name: `${db.name}-1` }, { kind: 'Pod' }],
      });
      await backend.pause(db);
      expect(await db.switch()).toBe('on');
      await backend.untilView(db, {
        state: 'asleep',
        parts: [],
        pause: { freed: { cpu: 1 } },
      });

      expect(await backend.wake(db, { wait: '20s' })).toMatchObject({
        outcome: 'woken',
        ready: true,
      });
      expect([await db.switch(), (await db.pods.list()).length]).toEqual([
        was,
        2,
      ]);
      await eventually(async () =>
        expect(
          JSON.stringify(
            (await db.read()).metadata.managedFields.filter(
              ({ manager }) => manager === 'napwake',
            ),
          ),
        ).not.toContain(HIBERNATION),
      );
      // So a deploy that sets the switch meets no conflict.
      await sandbox.api.apply(
        {
          ...db.manifest,
          metadata: {
            ...db.manifest.metadata,
            annotations: { [HIBERNATION]: 'no' },
          },
        },
        { manager: 'kubectl' },
      );
      expect((await db.status()).lastScaledUp).toBeUndefined();
    },
  );

  it('sleeps with its System, and is ready before its service wakes, though the operator says Ready all along', async () => {
    backend.catalog.put('books', {}, { kind: 'System' });
    const db = await database({ system: 'books' });
    const api = await backend.managed({
      dependsOn: [db.name],
      system: 'books',
    });
    const ask = async kind =>
      (
        await backend.post(`/entities/system/default/books/${kind}`)
      ).body.outcomes.map(({ outcome }) => outcome);
    expect(await ask('pause')).toEqual(['paused', 'paused']);
    await backend.untilView(db, { parts: [] });

    // A change of its spec is a deploy, which wakes it.
    await db.patch({
      spec: {
        inheritedMetadata: {
          annotations: { 'sandbox.napwake.dev/never-ready': 'true' },
        },
      },
    });
    await db.untilStatus({ lastWake: { reason: 'deploy' } });
    expect(await backend.wake(api)).toMatchObject({
      outcome: 'pending',
      message: expect.stringContaining(`${db.name} is ready`),
    });
    await eventually(async () => expect(await db.pods.list()).toHaveLength(2));
    await throughout(async () => expect(await api.replicas()).toBe(0));
    await db.pods.annotate('sandbox.napwake.dev/never-ready-');
    await api.untilReplicas(3);
  });

  it('can be named in depends-on, and in the list', async () => {
    const db = await database();
    await backend.pause(db);
    await backend.managed({
      entity: { 'napwake.dev/depends-on': `cluster/${db.name}` },
    });
    await db.untilStatus({ lastWake: { reason: 'dependent' } });
    expect(
      (
        await backend.get(
          `/workloads?kind=clusters.postgresql.cnpg.io&name=${db.name}`,
        )
      ).body.total,
    ).toBe(1);
  });

  it("is idle by its pods' CPU", async () => {
    const [idle, busy] = [await database(), await database()];
    await busy.pods.annotate('sandbox.napwake.dev/cpu=60m');
    await backend.pass(2 * HOUR);
    await idle.untilStatus({ phase: 'Paused', pause: { reason: 'idle' } });
    expect((await busy.status()).message).toContain('in use');
  });

  it('has a verdict, a conflict and a fix that are about its switch', async () => {
    const db = await database({
      annotations: { [HIBERNATION]: 'off' },
      manager: 'kustomize-controller',
    });
    await backend.pause(db);
    await db.applyAs('kustomize-controller');
    await db.untilStatus({ conflict: { tool: 'flux' } });
    const { gitops } = (
      await cli('scan', `cluster/${db.name}`, '-o', 'json')
    ).json().workloads[0];
    expect(gitops.checklist[0].action).toBe(
      `stop Git from setting metadata.annotations.${HIBERNATION}`,
    );
    expect(gitops.fixes[0].yaml).toContain(
      `  annotations:\n    # Delete the ${HIBERNATION} line`,
    );
  });

  it('is restored without Backstage, by either record', async () => {
    const options = { annotations: { [HIBERNATION]: 'off' } };
    const both = [await database(options), await database(options)];
    for (const db of both) await backend.pause(db);
    await backend.restart(async () => {
      await sandbox.api.delete(await both[0].resource());
      await both[1].annotate({
        'napwake.dev/paused-from': null,
        'napwake.dev/paused-way': null,
      });
      expect((await cli('restore', ...both.map(({ name }) => name))).code).toBe(
        0,
      );
      expect(await Promise.all(both.map(db => db.switch()))).toEqual([
        'off',
        'off',
      ]);
    });
  });

  it('that somebody else hibernated is left so', async () => {
    const db = await database();
    await db.annotate({ [HIBERNATION]: 'on' });
    await backend.untilView(db, {
      state: 'stopped',
      actions: { wake: { allowed: false } },
    });
  });
});

describe('kinds that are taught while it runs', () => {
  const scale = {
    specReplicasPath: '.spec.count',
    statusReplicasPath: '.status.count',
  };
  const pods = { matchLabels: { app: '{{name}}' } };
  const specs = {
    scaled: exampleSpec('Viewer'),
    counted: exampleSpec('Broker', {
      sleep: { pointer: '/spec/members', value: 0 },
      pods,
      stateful: true,
    }),
  };
  const teach = (...more) =>
    installNapwake(sandbox.plane, { kinds: [...VALUES.kinds, ...more] });
  const broker = (members, more) =>
    create('example.com/v1', 'Broker', { spec: { members }, ...more });

  beforeAll(async () => {
    await installKinds(sandbox.plane, [
      {
        apiVersion: 'example.com/v1',
        kind: 'Viewer',
        spec: { count: { type: 'integer' } },
        subresources: { status: {}, scale },
      },
      ...['Broker', 'Unlisted'].map(kind => ({
        apiVersion: 'example.com/v1',
        kind,
        spec: { members: { type: 'integer' } },
        subresources: { status: {} },
      })),
    ]);
    await teach(specs.scaled, specs.counted);
    for (const name of ['viewers', 'brokers'])
      await untilCondition(`${name}.example.com`, { status: 'True' });
  }, 90_000);

  it('one with a scale subresource sleeps through that, wherever its count is, also on a floor', async () => {
    const viewer = await create('example.com/v1', 'Viewer', {
      spec: { count: 5 },
      entity: { 'napwake.dev/sleep-replicas': '2' },
    });
    await backend.pause(viewer);
    expect((await viewer.read()).spec).toEqual({ count: 2 });
    const files = await sandbox.kubectl(
      'get',
      'workloadkinds,viewers',
      '-A',
      '-o',
      'yaml',
      '--show-managed-fields',
    );
    expect(
      (await napwake('scan -f - -o json', files)).json().workloads,
    ).toMatchObject([{ kind: 'Viewer', replicas: 2 }]);
    await backend.wake(viewer);
    expect((await viewer.read()).spec).toEqual({ count: 5 });
  });

  it('its StatefulSet shows as a part, is never scaled, and must keep its data', async () => {
    const whole = await broker(3);
    const part = await createWorkload(sandbox, {
      kind: 'StatefulSet',
      name: whole.name,
    });
    await backend.untilView(whole, {
      parts: expect.arrayContaining([
        { kind: 'StatefulSet', name: whole.name },
      ]),
      message: expect.stringContaining('would lose its data'),
    });
    expect(
      (await backend.tab(whole.name)).workloads.map(({ kind }) => kind),
    ).toEqual(['Broker']);
    expect(
      (await backend.post(`${part.route}/pause`)).body.error.message,
    ).toContain(`Broker ${whole.name} controls this workload`);
  });

  it('says so while the operator has not stopped its pods, and counts nothing as freed', async () => {
    const whole = await broker(3);
    await (
      await createWorkload(sandbox, { name: whole.name, replicas: 1 })
    ).untilReady();
    await backend.untilView(whole, { readyReplicas: 1 });
    await backend.pause(whole);
    await backend.untilView(whole, {
      message: expect.stringContaining('its operator still runs 1 of its pods'),
      pause: { freed: { cpu: 0 } },
    });
    await backend.wake(whole);
  });

  it('is offered no fix that takes its count out of Git', async () => {
    await backend.untilView(
      await broker(3, { manager: 'kustomize-controller' }),
      { gitops: { tool: 'flux', fixes: [] } },
    );
  });

  it.each([
    ['CrdMissing', 'is not installed', exampleSpec('Absent')],
    ['CrdMissing', 'It serves: v1', exampleSpec('Unlisted', { version: 'v2' })],
    ['NoScaleSubresource', 'Name its switch', exampleSpec('Unlisted')],
    [
      'InvalidDefinition',
      'type number',
      exampleSpec('Unlisted', {
        sleep: { pointer: '/spec/members', value: '0' },
      }),
    ],
    [
      'InvalidDefinition',
      'pod template',
      exampleSpec('Unlisted', {
        sleep: { pointer: '/spec/template/spec/hostNetwork', value: true },
      }),
    ],
    ['DuplicateKind', 'brokers.example.com', specs.counted],
    [
      'Forbidden',
      'patch unlisteds.example.com',
      exampleSpec('Unlisted', {
        sleep: { pointer: '/spec/members', value: 0 },
      }),
    ],
  ])(
    'a definition gets the reason %s (%s), and harms no other kind',
    async (reason, words, spec) => {
      const wrong = await sandbox.api.create({
        ...KIND,
        metadata: { name: uniqueName('wrong') },
        spec,
      });
      await untilCondition(wrong.metadata.name, {
        status: 'False',
        reason,
        message: expect.stringContaining(words),
      });
      const doctor = await napwake([
        'doctor',
        '--kubeconfig',
        sandbox.napwakeKubeconfig,
      ]);
      expect(doctor.stdout).toContain(
        `kubectl describe workloadkind ${wrong.metadata.name}`,
      );
      const other = await broker(3);
      await backend.pause(other);
      await backend.wake(other);
      await sandbox.api.delete(wrong);
    },
  );

  it('a changed switch wakes what sleeps by the old one first', async () => {
    const sleeper = await broker(3);
    await backend.pause(sleeper);
    await teach(specs.scaled, {
      ...specs.counted,
      sleep: { pointer: '/spec/paused', value: true },
    });
    await eventually(async () =>
      expect((await sleeper.read()).spec).toEqual({ members: 3 }),
    );
    await eventually(() => backend.pause(sleeper));
    expect((await sleeper.read()).spec).toEqual({ members: 3, paused: true });
    await backend.wake(sleeper);
  });

  it('taking a kind out of the chart leaves none asleep, even while Backstage is down', async () => {
    const [byController, byRestore] = [await broker(3), await broker(4)];
    for (const sleeper of [byController, byRestore])
      await backend.pause(sleeper);
    await backend.restart(async () => {
      await teach();
      expect(
        (await sandbox.api.list(KIND)).map(({ spec }) => spec.kind),
      ).toEqual(['Cluster']);
      expect((await cli('restore', byRestore.name)).code).toBe(0);
      expect((await byRestore.read()).spec).toEqual({ members: 4 });
    });
    await eventually(async () =>
      expect([
        (await byController.read()).spec,
        await byController.resources(),
      ]).toEqual([{ members: 3 }, []]),
    );
    expect(await byController.record()).toBeUndefined();
  });
});
