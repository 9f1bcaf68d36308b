import { withBackend } from '../harness/backend';
import { since } from '../harness/kubernetes';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import { createWorkload, usersResource } from '../harness/workloads';

const sandbox = withSandbox();
const backend = withBackend(sandbox);

it.each(['Deployment', 'StatefulSet'])(
  'a %s is recorded in both places, paused, and woken to its count',
  async kind => {
    const workload = await backend.managed({ kind, replicas: 4 });
    expect(
      (await backend.post(`${workload.route}/pause`, { as: 'owner' })).body,
    ).toMatchObject({
      outcome: 'paused',
      message: 'Scaled down from 4 replicas to 0.',
    });
    expect(await workload.replicas()).toBe(0);
    expect(await workload.record()).toBe('4');
    expect(await workload.status()).toMatchObject({
      phase: 'Paused',
      pause: { previousReplicas: 4, requestedBy: 'user:default/owner' },
    });
    await backend.untilView(workload, {
      state: 'asleep',
      pause: { previousReplicas: 4 },
    });

    expect(
      (await backend.post(`${workload.route}/wake`, { as: 'outsider' })).body,
    ).toMatchObject({ outcome: 'woken' });
    expect(await workload.replicas()).toBe(4);
    await workload.untilStatus({
      phase: 'Running',
      lastWake: { replicas: 4, requestedBy: 'user:default/outsider' },
    });
    await eventually(async () =>
      expect(await workload.record()).toBeUndefined(),
    );
    expect((await workload.status()).lastScaledUp).toBeUndefined();
    expect(
      [await workload.events('Paused'), await workload.events('Woken')].map(
        events => events.length,
      ),
    ).toEqual([1, 1]);
  },
);

it('a pause leaves replicas without an owner, so that it blocks no deploy', async () => {
  const workload = await backend.paused();
  expect(await workload.replicasOwners()).toEqual([]);
  await sandbox.api.apply(workload.manifest, { manager: 'some-pipeline' });
  await workload.untilStatus({
    phase: 'Running',
    lastScaledUp: { fieldManager: 'some-pipeline', replicas: 3 },
  });
  expect(await workload.condition('GitOpsConflict')).toBeUndefined();
});

it("the ManagedWorkload copies none of the workload's labels, has no finalizer, and prints columns", async () => {
  const workload = await backend.paused({
    labels: { 'argocd.argoproj.io/instance': 'shop' },
  });
  const { metadata } = await workload.resource();
  expect(metadata.labels).toEqual({ 'napwake.dev/generated': 'true' });
  expect(metadata.finalizers).toBeUndefined();
  expect(
    await sandbox.kubectl(
      'get',
      'managedworkload',
      metadata.name,
      '-n',
      'staging',
    ),
  ).toMatch(/PHASE +PAUSED FROM[^]*Deployment +\S+ +Paused +3/);
});

it('a request left with kubectl is answered once for each new value', async () => {
  const workload = await backend.managed();
  await workload.ask('pause', 'first');
  await workload.untilStatus({
    phase: 'Paused',
    answers: { pause: { request: 'first', outcome: 'paused' } },
  });
  await workload.scale(2);
  await workload.untilStatus({
    phase: 'Running',
    lastScaledUp: { fieldManager: 'unknown', replicas: 2 },
  });
  await throughout(async () => expect(await workload.replicas()).toBe(2));
  await workload.ask('pause', 'second');
  await workload.untilStatus({
    pause: { previousReplicas: 2 },
    answers: { pause: { request: 'second' } },
  });
});

it('a second pause changes nothing, and never records zero', async () => {
  const workload = await backend.paused();
  expect((await backend.post(`${workload.route}/pause`)).body).toMatchObject({
    outcome: 'unchanged',
  });
  expect((await workload.status()).pause.previousReplicas).toBe(3);
});

it('many pauses and wakes at once end with the count intact', async () => {
  const workload = await backend.managed({ replicas: 5 });
  await Promise.all(
    Array.from({ length: 12 }, (_, index) =>
      backend.post(`${workload.route}/${index % 2 ? 'wake' : 'pause'}`),
    ),
  );
  await backend.wake(workload);
  await workload.untilReplicas(5);
});

it('a workload that someone else set to zero stays there', async () => {
  const workload = await backend.managed();
  await workload.scale(0);
  await backend.untilView(workload, { state: 'stopped' });
  expect(await backend.post(`${workload.route}/wake`)).toMatchObject({
    status: 409,
    body: {
      error: {
        message: expect.stringContaining('by something other than Napwake'),
      },
    },
  });
  await workload.ask('wake');
  await workload.untilStatus({ answers: { wake: { outcome: 'refused' } } });
  backend.catalog.put(workload.name, { 'napwake.dev/managed': 'false' });
  await eventually(async () =>
    expect(await workload.resource()).toBeUndefined(),
  );
  expect(await workload.replicas()).toBe(0);
});

it('a wake for two hours returns to sleep what is only ever paused by hand', async () => {
  const workload = await backend.paused({
    entity: { 'napwake.dev/idle-after': 'never' },
  });
  expect(await backend.wake(workload, { for: '2 hours' })).toMatchObject({
    outcome: 'woken',
    message: expect.stringContaining('stays awake until'),
  });
  backend.clock.advance(2 * HOUR - MINUTE);
  await throughout(async () => expect(await workload.replicas()).toBe(3));
  backend.clock.advance(2 * MINUTE);
  await workload.untilReplicas(0);
});

describe('the two records', () => {
  it('status wins when they differ, and the annotation is put right', async () => {
    const workload = await backend.paused();
    await workload.annotate({ 'napwake.dev/paused-from': '9' });
    await eventually(async () => expect(await workload.record()).toBe('3'));
    expect(await backend.wake(workload)).toMatchObject({
      message: 'Scaled up to 3 replicas.',
    });
  });

  it('a replace that wipes the annotation and leaves zero loses nothing', async () => {
    const workload = await backend.paused();
    await backend.restart(async () => {
      await sandbox.plane.kubectl(
        ['replace', '-f', '-'],
        JSON.stringify({
          ...workload.manifest,
          spec: { ...workload.manifest.spec, replicas: 0 },
        }),
      );
      expect(await workload.record()).toBeUndefined();
    });
    await workload.ask('wake');
    await workload.untilReplicas(3);
  });

  it('a workload that is deleted and created again at zero keeps its count', async () => {
    const workload = await backend.paused();
    await sandbox.api.delete(workload.manifest);
    await eventually(async () =>
      expect(await workload.condition('TargetMissing')).toMatchObject({
        status: 'True',
      }),
    );
    await sandbox.api.create({
      ...workload.manifest,
      spec: { ...workload.manifest.spec, replicas: 0 },
    });
    await workload.ask('wake');
    await workload.untilReplicas(3);
  });

  async function withOldReplicaSetThatHasTheRecord() {
    const workload = await backend.paused();
    const replicaSets = () =>
      sandbox.api.list(
        {
          apiVersion: 'apps/v1',
          kind: 'ReplicaSet',
          metadata: { namespace: 'staging' },
        },
        { labelSelector: `app=${workload.name}` },
      );
    await eventually(async () =>
      expect(
        (await replicaSets())[0].metadata.annotations[
          'napwake.dev/paused-from'
        ],
      ).toBe('3'),
    );
    await backend.wake(workload);
    await workload.deployNewImage();
    await eventually(async () =>
      expect([(await replicaSets()).length, await workload.record()]).toEqual([
        2,
        undefined,
      ]),
    );
    const rollBack = () =>
      sandbox.kubectl(
        'rollout',
        'undo',
        `deploy/${workload.name}`,
        '-n',
        'staging',
      );
    return { workload, rollBack };
  }

  it('a record that a rollback brings back to a running workload is removed', async () => {
    const { workload, rollBack } = await withOldReplicaSetThatHasTheRecord();
    await backend.restart(async () => {
      await rollBack();
      expect(await workload.record()).toBe('3');
    });
    await eventually(async () =>
      expect(await workload.record()).toBeUndefined(),
    );
    expect(await workload.replicas()).toBe(3);
  });

  it('a record that a rollback brings back does not wake what someone else stopped', async () => {
    const { workload, rollBack } = await withOldReplicaSetThatHasTheRecord();
    await workload.scale(0);
    await rollBack();
    await backend.untilView(workload, {
      state: 'stopped',
      message: expect.stringContaining('a rollback brought back'),
    });
    await sandbox.api.delete(await workload.resource());
    await throughout(async () => expect(await workload.replicas()).toBe(0));
  });
});

describe("a user's own ManagedWorkload", () => {
  it('opts the workload in, and its spec is never changed', async () => {
    const workload = await createWorkload(sandbox);
    const own = await sandbox.api.create(
      usersResource(workload, { idleAfter: 'never' }),
    );
    await workload.ask('pause');
    await workload.untilStatus({ phase: 'Paused' });
    expect(await workload.resources()).toEqual([
      expect.objectContaining({
        spec: own.spec,
        metadata: expect.objectContaining({ generation: 1 }),
      }),
    ]);
  });

  it('takes over the record of a pause that stands', async () => {
    const workload = await backend.paused({ replicas: 6 });
    await sandbox.api.create(usersResource(workload));
    await eventually(async () =>
      expect(
        (await workload.resources()).map(({ metadata, status }) => [
          metadata.name,
          status.pause.previousReplicas,
        ]),
      ).toEqual([[`own-${workload.name}`, 6]]),
    );
    expect(await workload.replicas()).toBe(0);
    expect(await backend.wake(workload)).toMatchObject({
      message: 'Scaled up to 6 replicas.',
    });
  });

  it('cannot be pointed at another workload', async () => {
    const own = await sandbox.api.create(
      usersResource(await createWorkload(sandbox)),
    );
    await expect(
      sandbox.api.patch(own, { spec: { target: { name: 'other' } } }),
    ).rejects.toThrow('The target cannot change');
  });
});

it('an upgrade of Kubernetes that respells the pod template is no deploy', async () => {
  const workload = await backend.paused();
  await workload.untilStatus({ phase: 'Paused' });
  const { seen } = await workload.status();
  await backend.restart(() =>
    sandbox.kubectl(
      'patch',
      `mwl/deployment-${workload.name}`,
      '-n',
      workload.namespace,
      '--subresource=status',
      '--type=merge',
      '-p',
      '{"status":{"seen":{"template":"as-printed-before"}}}',
    ),
  );
  await workload.untilStatus({ seen });
  expect(await workload.replicas()).toBe(0);
});

since(30, () => {
  it('a pause that an admission policy denies is refused with its reason, and leaves no record', async () => {
    const workload = await backend.managed({ namespace: 'guarded' });
    const apiVersion = 'admissionregistration.k8s.io/v1';
    const metadata = { name: 'no-scaling' };
    const resourceRules = [
      {
        apiGroups: ['apps'],
        apiVersions: ['v1'],
        operations: ['UPDATE'],
        resources: ['deployments/scale'],
      },
    ];
    const validations = [
      {
        expression: "request.namespace != 'guarded'",
        message: 'not in this namespace',
      },
    ];
    await sandbox.api.send(
      'POST',
      `/apis/${apiVersion}/validatingadmissionpolicies`,
      { metadata, spec: { matchConstraints: { resourceRules }, validations } },
    );
    await sandbox.api.send(
      'POST',
      `/apis/${apiVersion}/validatingadmissionpolicybindings`,
      {
        metadata,
        spec: { policyName: 'no-scaling', validationActions: ['Deny'] },
      },
    );
    await eventually(() =>
      expect(workload.scale(3)).rejects.toThrow('not in this namespace'),
    );

    expect(await backend.post(`${workload.route}/pause`)).toMatchObject({
      status: 409,
      body: {
        error: { message: expect.stringContaining('not in this namespace') },
      },
    });
    await eventually(async () =>
      expect([
        await workload.record(),
        (await workload.status()).pause,
      ]).toEqual([undefined, undefined]),
    );
    expect(await workload.replicas()).toBe(3);
  });
});

it('a namespace with a paused workload deletes while Backstage is down', async () => {
  await backend.paused({ namespace: 'preview' });
  await backend.restart(async () => {
    await expect(
      sandbox.kubectl('delete', 'namespace', 'preview', '--timeout=60s'),
    ).resolves.toContain('deleted');
  });
});
