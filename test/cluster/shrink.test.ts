import { createServiceFactory } from '@backstage/backend-plugin-api';
import { notificationService } from '@backstage/plugin-notifications-node';
import { installKinds, installNapwake } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { napwake, restoreByCli } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { deployService } from '../harness/gitServices';
import { skipFileBefore } from '../harness/kubernetes';
import { podsOf, SHRINK, SHRUNK_FROM } from '../harness/pods';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';

const SHRINKS = { shrink: { enabled: true } };
skipFileBefore(33);
const sandbox = withSandbox({ values: SHRINKS });
const notifications = [];
const backend = withBackend(sandbox, () => ({
  features: [
    createServiceFactory({
      service: notificationService,
      deps: {},
      factory: () => ({ send: async one => notifications.push(one.payload) }),
    }),
  ],
}));

async function running({ entity = {}, ...options } = {}) {
  const workload = await backend.managed({
    replicas: 2,
    entity: { ...SHRINK, ...entity },
    ...options,
  });
  await workload.untilReady();
  return { ...workload, pods: podsOf(sandbox, workload) };
}

async function shrunk(options) {
  const workload = await running(options);
  await backend.pause(workload);
  return workload;
}

const withResources = (resources, more = {}) => ({
  containers: [{ name: 'main', image: 'example/api:1', resources, ...more }],
});
const GUARANTEED = { limits: { cpu: '1', memory: '128Mi' } };

/** A pod may be ready a moment before Napwake has read it. */
const expectRefusal = (workload, words) =>
  eventually(async () => {
    const { status, body } = await backend.post(`${workload.route}/pause`);
    expect([status, body.error?.message]).toEqual([
      409,
      expect.stringContaining(words),
    ]);
  });

it.each(['Deployment', 'StatefulSet'])(
  'a %s shrinks and grows back with the same pods, and is never written to',
  async kind => {
    const workload = await running({ kind });
    const uids = async () =>
      (await workload.pods.list()).map(({ metadata }) => metadata.uid);
    const [before, pods] = [await workload.read(), await uids()];
    expect(await backend.pause(workload)).toMatchObject({
      message: 'Shrunk: its pods keep running, with lower resource requests.',
    });
    expect(await workload.pods.resources()).toEqual(
      Array(2).fill({ requests: { cpu: '10m', memory: '128Mi' } }),
    );
    await backend.untilView(workload, {
      state: 'asleep',
      way: 'shrink',
      replicas: 2,
      message: expect.stringContaining(
        'still running, with lower resource requests',
      ),
      pause: { freed: { cpu: 0.18, memory: 0 } },
    });

    expect(await backend.wake(workload)).toMatchObject({ outcome: 'woken' });
    expect(await workload.pods.cpu()).toEqual(['100m', '100m']);
    await workload.pods.untilNoRecord();
    expect((await workload.status()).shrunkPods).toBeUndefined();
    expect(await uids()).toEqual(pods);
    expect((await workload.read()).metadata.resourceVersion).toBe(
      before.metadata.resourceVersion,
    );
  },
);

it('a pod that is created meanwhile is shrunk once it is ready, and a deploy wakes it', async () => {
  const workload = await shrunk();
  await workload.scale(3);
  await workload.pods.untilCpu('10m', '10m', '10m');
  await workload.untilStatus({
    phase: 'Paused',
    pause: { freed: { cpu: 0.27 } },
  });
  await workload.deployNewImage();
  await workload.untilStatus({ lastWake: { reason: 'deploy' } });
  await workload.pods.untilCpu('100m', '100m', '100m');
});

it('its CPU wakes it, measured against its full request, also with idle-after: never', async () => {
  const workload = await shrunk({
    entity: { 'napwake.dev/idle-after': 'never' },
  });
  await workload.useCpu('9m');
  await backend.pass(MINUTE);
  await throughout(
    async () => expect((await workload.status()).phase).toBe('Paused'),
    500,
  );
  await workload.useCpu('11m');
  await backend.pass(MINUTE);
  await workload.untilStatus({
    phase: 'Running',
    lastWake: { reason: 'activity' },
  });
  expect(await workload.pods.cpu()).toEqual(['100m', '100m']);
});

it('memory goes down only if named, not below its use and a quarter, and its limit stays', async () => {
  const workload = await running({
    entity: { 'napwake.dev/shrink-to': 'CPU = 10%, memory=10%' },
    ...withResources({
      requests: { cpu: '500m', memory: '512Mi' },
      limits: { memory: '1Gi' },
    }),
  });
  await backend.pass(MINUTE);
  await backend.pause(workload);
  // The simulated pods use 64Mi.
  expect((await workload.pods.resources())[0]).toEqual({
    requests: { cpu: '50m', memory: '80Mi' },
    limits: { memory: '1Gi' },
  });
  await backend.wake(workload);
  expect((await workload.pods.resources())[0].requests).toEqual({
    cpu: '500m',
    memory: '512Mi',
  });
});

it('a Guaranteed pod stays one, with a limit under which its use can still wake it', async () => {
  const workload = await running({
    entity: { 'napwake.dev/shrink-to': 'cpu=10m,memory=50%' },
    ...withResources(GUARANTEED),
  });
  await backend.pass(MINUTE);
  await backend.pause(workload);
  const size = { cpu: '200m', memory: '128Mi' };
  expect((await workload.pods.resources())[0]).toEqual({
    requests: size,
    limits: size,
  });
  await backend.wake(workload);
  expect((await workload.pods.resources())[0]).toEqual({
    requests: GUARANTEED.limits,
    limits: GUARANTEED.limits,
  });
});

it.each([
  [
    'could make the probes of main fail',
    withResources(GUARANTEED, { livenessProbe: { tcpSocket: { port: 80 } } }),
  ],
  [
    'would restart the container main',
    withResources(
      { requests: { cpu: '1' } },
      {
        resizePolicy: [
          { resourceName: 'cpu', restartPolicy: 'RestartContainer' },
        ],
      },
    ),
  ],
  ['would free nothing', withResources({})],
  [
    'does not resize pods in place',
    { podAnnotations: { 'sandbox.napwake.dev/resize': 'unsupported' } },
  ],
  [
    'sleep-mode setting is invalid',
    { entity: { 'napwake.dev/sleep-mode': 'shrnk' } },
  ],
])('is left as it is, and told: %s', async (words, options) => {
  const workload = await running(options);
  await expectRefusal(workload, words);
  expect([await workload.replicas(), await workload.pods.records()]).toEqual([
    2,
    [],
  ]);
});

describe('autoscalers', () => {
  const targeting = ({ name, namespace }, apiVersion, kind, specOf) =>
    sandbox.api.create({
      apiVersion,
      kind,
      metadata: { name, namespace },
      spec: specOf({ apiVersion: 'apps/v1', kind: 'Deployment', name }),
    });
  const hpaFor = (workload, target) =>
    targeting(
      workload,
      'autoscaling/v2',
      'HorizontalPodAutoscaler',
      scaleTargetRef => ({
        scaleTargetRef,
        minReplicas: 2,
        maxReplicas: 5,
        metrics: target && [
          { type: 'Resource', resource: { name: 'cpu', target } },
        ],
      }),
    );

  it('an HPA by value is no obstacle, and one by utilisation ends the shrink and prevents the next', async () => {
    const workload = await running();
    const byValue = await hpaFor(workload, {
      type: 'AverageValue',
      averageValue: '80m',
    });
    await backend.pause(workload);
    await sandbox.api.delete(byValue);
    await hpaFor(workload);
    await workload.untilStatus({ phase: 'Running' });
    expect(await workload.pods.cpu()).toEqual(['100m', '100m']);
    await expectRefusal(workload, 'targets utilisation');
  });

  it('a VPA prevents it, unless it only recommends', async () => {
    const VPA = {
      apiVersion: 'autoscaling.k8s.io/v1',
      kind: 'VerticalPodAutoscaler',
    };
    await backend.restart(() => installKinds(sandbox.plane, [VPA]));
    const workload = await running();
    const vpa = await targeting(
      workload,
      VPA.apiVersion,
      VPA.kind,
      targetRef => ({ targetRef }),
    );
    await backend.untilView(workload, {
      actions: {
        pause: { reason: expect.stringContaining('would resize or evict') },
      },
    });
    await sandbox.api.patch(vpa, {
      spec: { updatePolicy: { updateMode: 'Off' } },
    });
    await backend.untilView(workload, {
      actions: { pause: { allowed: true } },
    });
    await backend.pause(workload);
  });
});

it("a LimitRange's refusal ends the pause, with its message and no record left", async () => {
  const workload = await running({ namespace: 'limited' });
  await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: { name: 'least', namespace: 'limited' },
    spec: { limits: [{ type: 'Container', min: { cpu: '50m' } }] },
  });
  await throughout(() => {}, 300);
  await expectRefusal(workload, 'minimum cpu usage per Container is 50m');
  await workload.pods.untilNoRecord();
  expect(await workload.pods.cpu()).toEqual(['100m', '100m']);
});

describe('a pod that cannot grow back', () => {
  it.each([
    ['deferred', "Deferred: Node didn't have enough resource: cpu"],
    ['infeasible', "Infeasible: Node didn't have enough capacity: cpu"],
  ])(
    '%s: it is not called awake, its owner is told, and it goes on by itself',
    async (state, words) => {
      const workload = await shrunk();
      await workload.pods.nodeIs(state);
      const message = expect.stringContaining(words);
      const answer = await backend.post(`${workload.route}/wake`, {
        body: { wait: '1s' },
      });
      expect(answer).toMatchObject({
        status: 504,
        body: { outcome: 'pending', ready: false, message },
      });
      await backend.untilView(workload, {
        state: 'waking',
        conditions: expect.arrayContaining([
          expect.objectContaining({ type: 'CannotGrow', message }),
        ]),
        stuckPods: [{ problem: message }, { problem: message }],
      });
      await eventually(() =>
        expect(
          notifications.filter(({ title }) =>
            title.startsWith(`${workload.name} in`),
          ),
        ).toMatchObject([{ description: message, severity: 'high' }]),
      );
      await workload.pods.nodeIs('roomy');
      await backend.untilView(workload, { state: 'awake' });
      expect(await workload.condition('CannotGrow')).toBeUndefined();
    },
  );

  it("a quota's refusal is shown in its own words, and tried again", async () => {
    const workload = await shrunk({ namespace: 'rationed' });
    await sandbox.kubectl(
      'create',
      'quota',
      'cpu',
      '-n',
      'rationed',
      '--hard=requests.cpu=50m',
    );
    await eventually(async () =>
      expect(await sandbox.kubectl('get', 'quota', '-n', 'rationed')).toContain(
        '20m/50m',
      ),
    );
    expect(await backend.wake(workload)).toMatchObject({
      outcome: 'pending',
      message: expect.stringContaining('exceeded quota: cpu'),
    });
    const restored = await restoreByCli(sandbox, workload);
    expect([restored.code, restored.stdout]).toEqual([
      1,
      expect.stringContaining('exceeded quota: cpu'),
    ]);
    await sandbox.kubectl('delete', 'quota', 'cpu', '-n', 'rationed');
    await backend.untilView(workload, { state: 'awake' });
    expect(await workload.pods.cpu()).toEqual(['100m', '100m']);
  });

  it('an owner may replace it, within its disruption budget, and nobody any other pod', async () => {
    const workload = await shrunk({ replicas: 1 });
    const [
      {
        metadata: { name },
      },
    ] = await workload.pods.list();
    const replace = options =>
      backend.post(`${workload.route}/pods/${name}/replace`, options);
    expect((await replace()).status).toBe(409);
    await workload.pods.nodeIs('deferred');
    await backend.wake(workload);
    expect((await replace({ as: 'outsider' })).status).toBe(403);

    const budget = ['pdb', workload.name, '-n', 'staging'];
    await sandbox.kubectl(
      'create',
      ...budget,
      `--selector=app=${workload.name}`,
      '--min-available=1',
    );
    expect((await replace()).body.error.message).toContain('disruption budget');
    await sandbox.kubectl('delete', ...budget);
    expect((await replace()).status).toBe(200);
    await backend.untilView(workload, { state: 'awake' });
    expect(await workload.pods.cpu()).toEqual(['100m']);
  });
});

it("a person's own resize is kept, and ends the shrink", async () => {
  const workload = await shrunk();
  const [pod] = await workload.pods.list();
  await sandbox.api.patch(
    pod,
    {
      spec: {
        containers: [
          { name: 'main', resources: { requests: { cpu: '300m' } } },
        ],
      },
    },
    { subresource: 'resize', type: 'strategic', manager: 'kubectl-patch' },
  );
  await workload.pods.untilCpu('300m', '100m');
});

it('a shrunk pod that stops being ready ends the shrink', async () => {
  const workload = await shrunk();
  const [pod] = await workload.pods.list();
  await sandbox.api.patch(
    pod,
    { status: { conditions: [{ type: 'Ready', status: 'False' }] } },
    { subresource: 'status' },
  );
  await workload.pods.untilCpu('100m', '100m');
});

describe('either home of the record is enough', () => {
  const loseAnnotations = workload => workload.pods.annotate(`${SHRUNK_FROM}-`);
  const loseAllElse = async workload => {
    await sandbox.api.delete(await workload.resource());
    await workload.patch({
      metadata: { labels: { 'napwake.dev/ignore': 'true' } },
    });
  };

  it.each([loseAnnotations, loseAllElse])('for restore: %p', async lose => {
    const workload = await shrunk();
    await backend.restart(async () => {
      await lose(workload);
      const { stdout, code } = await napwake([
        'restore',
        '-n',
        'staging',
        '--kubeconfig',
        sandbox.plane.adminKubeconfig,
      ]);
      expect([code, stdout]).toEqual([
        0,
        expect.stringContaining(`${workload.name} in staging: woken`),
      ]);
      expect([
        await workload.pods.cpu(),
        await workload.pods.records(),
      ]).toEqual([['100m', '100m'], []]);
    });
  });

  it('for the controller', async () => {
    const [first, second] = [await shrunk(), await shrunk()];
    await backend.restart(() =>
      Promise.all([loseAnnotations(first), loseAllElse(second)]),
    );
    await second.pods.untilCpu('100m', '100m');
    await eventually(async () =>
      expect(await first.pods.records()).toHaveLength(2),
    );
    await backend.wake(first);
    expect(await first.pods.cpu()).toEqual(['100m', '100m']);
  });
});

it('savings count the requests that were freed', async () => {
  const workload = await shrunk();
  await backend.pass(2 * HOUR);
  await backend.wake(workload);
  await eventually(async () => {
    const { rows } = (
      await backend.get('/savings/report?from=2020-01&by=workload')
    ).body;
    expect(rows.find(({ name }) => name === workload.name).freed).toMatchObject(
      { cpuHours: expect.closeTo(0.36, 2), memoryGibHours: 0 },
    );
  });
});

it('what a shrunk service needs may shrink too, and is not stopped', async () => {
  const db = await backend.running();
  const api = await shrunk({ dependsOn: [db.name] });
  await expectRefusal(db, `kept awake because it is needed by ${api.name}`);
  await db.annotate(SHRINK);
  await backend.untilView(db, { way: 'shrink' });
  await backend.pause(db);
});

it('after a conflict, "until Git is fixed" shrinks under a self-healing Argo CD, and scales once the fix is in', async () => {
  const service = await deployService(sandbox, 'argocd', { replicas: 2 });
  const pods = podsOf(sandbox, service);
  backend.catalog.put(service.name);
  await service.untilStatus({ phase: 'Running' });
  await backend.pause(service);
  await service.wait();
  await backend.untilView(service, { shrinkUntilFixed: { offered: true } });
  const choose = options =>
    backend.call('PUT', `${service.route}/shrink-until-fixed`, {
      body: { on: true },
      ...options,
    });
  expect((await choose({ as: 'outsider' })).status).toBe(403);
  await choose();
  await service.untilReady();
  await backend.untilView(service, {
    way: 'shrink',
    actions: { pause: { allowed: true } },
  });
  await backend.pause(service);

  await service.wait();
  expect((await sandbox.api.get(service.owner)).status.sync.status).toBe(
    'Synced',
  );
  expect(await pods.cpu()).toEqual(['10m', '10m']);
  const { gitops, conditions } = (await backend.get(service.route)).body;
  expect(gitops).toMatchObject({ verdict: 'holds', shrinks: true });
  expect(conditions).toContainEqual(
    expect.objectContaining({ type: 'GitOpsConflict', status: 'False' }),
  );

  await service.applyFix(gitops.fixes[0]);
  await backend.wake(service);
  await backend.untilView(service, { way: 'scale', state: 'awake' });
  await backend.pause(service);
  expect(await service.replicas()).toBe(0);
});

it('without the right, the tab and doctor say so', async () => {
  const doctor = async () =>
    (
      await napwake([
        'doctor',
        '-o',
        'json',
        '--kubeconfig',
        sandbox.napwakeKubeconfig,
      ])
    )
      .json()
      .checks.find(({ id }) => id === 'resize');
  expect(await doctor()).toMatchObject({ status: 'ok' });
  await backend.restart(() => installNapwake(sandbox.plane));
  expect(await doctor()).toMatchObject({
    status: 'warning',
    message: expect.stringContaining('patch pods/resize'),
  });
  await expectRefusal(await running(), 'shrink.enabled');
});

it('doctor says when the cluster has no resize', async () => {
  const proxy = await startFaultProxy(sandbox);
  proxy.intercept = ({ url }) =>
    url === '/api/v1' ? { body: { resources: [{ name: 'pods' }] } } : undefined;
  expect(
    (await napwake(['doctor', '--kubeconfig', proxy.kubeconfig])).stdout,
  ).toContain('it has no pods/resize');
  proxy.close();
});
