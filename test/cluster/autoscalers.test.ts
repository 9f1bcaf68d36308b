import { runKeda } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { restoreByCli } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { uniqueName } from '../harness/workloads';

// With no controllers, each test says when pods are ready, and the real HPA cannot be what fixes a count.
const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox);

const PAUSED_REPLICAS = 'autoscaling.keda.sh/paused-replicas';
const reportStatus = (workload, status) =>
  sandbox.api.patch(workload.manifest, { status }, { subresource: 'status' });

it.each([
  [5, 8, 5],
  [1, 2, 2],
  [1, 8, 3],
])(
  'a workload paused from 3 wakes within an HPA range of %i to %i',
  async (minReplicas, maxReplicas, woken) => {
    const workload = await backend.paused();
    const { name, namespace } = workload;
    const spec = {
      minReplicas,
      maxReplicas,
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name },
    };
    await backend.restart(() =>
      sandbox.api.create({
        apiVersion: 'autoscaling/v2',
        kind: 'HorizontalPodAutoscaler',
        metadata: { name, namespace },
        spec,
      }),
    );
    await eventually(async () =>
      expect(
        (await backend.get('/clusters')).body.clusters[0].signalsReadAt,
      ).toBeDefined(),
    );
    await backend.wake(workload);
    expect(await workload.replicas()).toBe(woken);
  },
);

describe('under KEDA', () => {
  async function underKeda(annotations = {}, minReplicaCount = 3) {
    const namespace = uniqueName('keda');
    const workload = await backend.managed({ namespace, manager: 'helm' });
    const object = await sandbox.api.create({
      apiVersion: 'keda.sh/v1alpha1',
      kind: 'ScaledObject',
      metadata: { name: 'queue', namespace, annotations },
      spec: { minReplicaCount, scaleTargetRef: { name: workload.name } },
    });
    await throughout(() => {}, 300);
    const marks = async () =>
      (await sandbox.api.get(object)).metadata.annotations ?? {};
    const afterKeda = () =>
      runKeda(sandbox.api, namespace).then(workload.replicas);
    return {
      workload,
      object,
      marks,
      afterKeda,
      untilMarks: wanted =>
        eventually(async () => expect(await marks()).toEqual(wanted)),
    };
  }

  it.each([[{}], [{ [PAUSED_REPLICAS]: '3' }]])(
    "a pause holds, a wake is held until it is ready, and then the user's own %j is given back",
    async own => {
      const keda = await underKeda(own, 0);
      const { workload, marks, afterKeda } = keda;
      await backend.pause(workload);
      expect([(await marks())[PAUSED_REPLICAS], await afterKeda()]).toEqual([
        '0',
        0,
      ]);

      await backend.wake(workload);
      await workload.untilReplicas(3);
      await throughout(async () =>
        expect([
          (await marks())['napwake.dev/keda-hold'],
          await afterKeda(),
        ]).toEqual([expect.any(String), 3]),
      );
      await reportStatus(workload, { replicas: 3, readyReplicas: 3 });
      await keda.untilMarks(own);
    },
  );

  it('what KEDA itself took to zero is left alone', async () => {
    const { workload, marks, afterKeda } = await underKeda({}, 0);
    await afterKeda();
    await backend.untilView(workload, { state: 'stopped' });
    await workload.ask('wake');
    await workload.ask('pause');
    await workload.untilStatus({ answers: { wake: { outcome: 'refused' } } });
    expect([await workload.replicas(), await marks()]).toEqual([0, {}]);
  });

  it('a value that the user sets during the pause stays theirs', async () => {
    const keda = await underKeda();
    await backend.pause(keda.workload);
    await sandbox.api.patch(keda.object, {
      metadata: { annotations: { [PAUSED_REPLICAS]: '7' } },
    });
    expect(await keda.afterKeda()).toBe(7);
    await keda.untilMarks({ [PAUSED_REPLICAS]: '7' });
  });

  it.each([
    [
      'deleting the ManagedWorkload',
      async ({ workload }) => sandbox.api.delete(await workload.resource()),
    ],
    [
      'restore',
      ({ workload }) => backend.restart(() => restoreByCli(sandbox, workload)),
    ],
  ])('%s gives the ScaledObject back', async (_way, letGo) => {
    const keda = await underKeda();
    await backend.pause(keda.workload);
    await letGo(keda);
    await keda.untilMarks({});
    await keda.workload.untilReplicas(3);
  });

  it('a wake keeps its record while the ScaledObject cannot be read', async () => {
    await eventually(async () =>
      expect(
        (await backend.get('/clusters')).body.clusters[0].signalsReadAt,
      ).toBeDefined(),
    );
    const { workload, afterKeda } = await underKeda();
    await backend.pause(workload);
    const proxy = await startFaultProxy(sandbox);
    proxy.intercept = ({ url }) =>
      url.includes('scaledobjects') ? 500 : undefined;
    await backend.restart(undefined, { kubeconfig: proxy.kubeconfig });
    await workload.ask('wake');
    await workload.untilStatus({
      pause: { previousReplicas: 3 },
      message: expect.stringContaining('its ScaledObject queue can be read'),
    });
    proxy.intercept = () => undefined;
    await workload.untilReplicas(3);
    expect(await afterKeda()).toBe(3);
    await backend.restart(() => proxy.close());
  });
});

it('a Rollout that promotes its releases keeps one pod, unless it is told not to', async () => {
  const rollout = (strategy, more) =>
    backend.managed({
      kind: 'Rollout',
      replicas: 3,
      spec: { strategy },
      ...more,
    });
  const steps = { canary: { steps: [{ setWeight: 50 }] } };
  const asleepAt = async (...given) => {
    const one = await rollout(...given);
    await backend.post(`${one.route}/pause`);
    await one.untilStatus({ phase: 'Paused' });
    return one.replicas();
  };
  expect(
    await Promise.all([
      asleepAt(steps),
      asleepAt({ blueGreen: { activeService: 'active' } }),
      asleepAt({ canary: {} }),
      asleepAt(steps, { annotations: { 'napwake.dev/sleep-replicas': '0' } }),
    ]),
  ).toEqual([1, 1, 0, 0]);
  await backend.untilView(await rollout(steps, { replicas: 1 }), {
    actions: {
      pause: {
        allowed: false,
        reason: expect.stringContaining('keeps one pod'),
      },
    },
  });
});

it('a Rollout is paused and woken, but not in the middle of a rollout', async () => {
  const rollout = await backend.managed({ kind: 'Rollout', replicas: 4 });
  await reportStatus(rollout, {
    stableRS: 'old',
    currentPodHash: 'new',
    phase: 'Paused',
  });
  await backend.untilView(rollout, {
    actions: {
      pause: { allowed: false, reason: 'It is in the middle of a rollout.' },
    },
  });
  await reportStatus(rollout, { stableRS: 'new', phase: 'Healthy' });
  await backend.untilView(rollout, { actions: { pause: { allowed: true } } });

  await backend.pause(rollout);
  await eventually(async () =>
    expect([await rollout.replicas(), await rollout.replicasOwners()]).toEqual([
      0,
      [],
    ]),
  );
  await backend.wake(rollout);
  expect(await rollout.replicas()).toBe(4);
});
