import { installKinds, reportMetrics } from '@napwake/sandbox';
import { withBackendsPerTest } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { createService, keepPodsFromStarting } from '../harness/services';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import { createWorkload, uniqueName } from '../harness/workloads';

const sandbox = withSandbox();
const start = withBackendsPerTest(sandbox);
const cli = (command, kubeconfig = sandbox.plane.adminKubeconfig) =>
  napwake(`${command} --kubeconfig ${kubeconfig}`);

it("a quota that refuses the pods is in the answer, the tab and status, in the quota's own words", async () => {
  const backend = await start();
  const namespace = uniqueName('quota');
  const [byApi, byCli] = [
    await backend.running({ namespace }),
    await backend.running({ namespace }),
  ];
  for (const workload of [byApi, byCli]) await backend.pause(workload);
  const letPodsStart = await keepPodsFromStarting(sandbox, byApi);
  const why = expect.stringContaining('exceeded quota: no-pods');

  expect(await backend.wake(byApi)).toMatchObject({
    outcome: 'pending',
    message: why,
  });
  expect(await cli(`wake -n ${namespace} ${byCli.name}`)).toMatchObject({
    code: 1,
    stdout: why,
  });
  await backend.untilView(byApi, { state: 'waking', message: why });
  backend.clock.advance(HOUR / 2);
  await backend.untilView(byApi, { state: 'failed', message: why });
  expect((await cli(`status -n ${namespace} ${byApi.name}`)).stdout).toEqual(
    why,
  );
  await eventually(async () =>
    expect(await byApi.condition('PodsRefused')).toMatchObject({
      message: why,
    }),
  );

  await letPodsStart();
  await byApi.deployNewImage();
  await backend.untilView(byApi, { state: 'awake' });
});

it("a Rollout that borrows a Deployment's template has its pods and its deploys, and the Deployment is never woken", async () => {
  const backend = await start();
  const lender = await createWorkload(sandbox, {
    replicas: 0,
    labels: { 'napwake.dev/managed': 'true' },
  });
  const rollout = await backend.paused({
    kind: 'Rollout',
    spec: {
      template: undefined,
      selector: undefined,
      workloadRef: {
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        name: lender.name,
      },
    },
  });
  await backend.untilView(lender, {
    managed: false,
    message: `part of the Rollout ${rollout.name}, which runs its pod template`,
  });
  await lender.deployNewImage();
  await rollout.untilStatus({ lastWake: { reason: 'deploy' } });
  expect([await rollout.replicas(), await lender.replicas()]).toEqual([3, 0]);
});

it('a workload that serves an admission webhook is left alone', async () => {
  const backend = await start();
  const workload = await backend.paused();
  await createService(sandbox, workload);
  const { name, namespace } = workload;
  await sandbox.api.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name },
    webhooks: [
      {
        name: 'checks.example.com',
        sideEffects: 'None',
        admissionReviewVersions: ['v1'],
        clientConfig: { service: { name, namespace } },
      },
    ],
  });
  await workload.untilReplicas(3);
  await backend.untilView(workload, {
    actions: {
      pause: {
        allowed: false,
        reason: expect.stringContaining('admission webhook'),
      },
    },
  });
});

it('a last-activity at the end of time wakes it, and leaves no record to scale it again', async () => {
  const backend = await start();
  const workload = await backend.paused({ replicas: 2 });
  await workload.annotate({
    'napwake.dev/last-activity': '9999-12-31T23:59:59Z',
  });
  await workload.untilStatus({ phase: 'Running', lastWake: { replicas: 2 } });
  await eventually(async () => expect(await workload.record()).toBeUndefined());
  await workload.scale(5);
  await workload.scale(0);
  await backend.untilView(workload, { state: 'stopped' });
});

it('a status that cannot be written is shown, and its stale record never scales anything twice', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await start({ kubeconfig: proxy.kubeconfig });
  const workload = await backend.paused({ replicas: 2 });
  proxy.intercept = ({ url, method }) =>
    method !== 'GET' && /managedworkloads.*\/status/.test(url)
      ? 422
      : undefined;
  await workload.ask('wake');
  await eventually(async () =>
    expect(await workload.events('WriteFailed')).toMatchObject([
      {
        message: expect.stringContaining(
          'Could not write its status: injected 422',
        ),
      },
    ]),
  );
  await workload.untilReady();
  await backend.untilView(workload, { state: 'awake', message: 'awake' });

  await workload.scale(5);
  await workload.scale(0);
  await throughout(async () => expect(await workload.replicas()).toBe(0), 2000);
  proxy.intercept = () => undefined;
  await workload.untilStatus({ phase: 'Running' });
  await throughout(async () => expect(await workload.replicas()).toBe(0));
  await backend.stop();
  proxy.close();
});

it('use between two rounds of the signals counts', async () => {
  const backend = await start({
    napwake: { activity: { interval: '10m', longestGap: '2h' } },
  });
  const workload = await backend.managed();
  await workload.untilReady();
  const reportUse = async cpu => {
    await workload.useCpu(cpu);
    await reportMetrics(sandbox.api);
  };
  await reportUse('1m');
  await backend.pass(30 * MINUTE);
  await reportUse('90m');
  backend.clock.advance(20_000);
  await throughout(() => {}, 1500);
  await reportUse('1m');
  await backend.pass(45 * MINUTE);
  await throughout(async () => expect(await workload.replicas()).toBe(3));
  await backend.pass(30 * MINUTE);
  await workload.untilReplicas(0);
});

it.each(['rollouts', 'cronjobs'])(
  'restore wakes what it can see, names the %s that it may not list, and exits 1',
  async plural => {
    const namespace = uniqueName('unseen');
    const workload = await createWorkload(sandbox, {
      namespace,
      replicas: 0,
      annotations: { 'napwake.dev/paused-from': '2' },
      manager: 'napwake',
    });
    const proxy = await startFaultProxy(sandbox);
    proxy.intercept = ({ url }) =>
      url.includes(`/${plural}?`) ? 403 : undefined;
    const result = await cli(`restore -n ${namespace}`, proxy.kubeconfig);
    proxy.close();
    expect([result.code, result.stderr, await workload.replicas()]).toEqual([
      1,
      expect.stringContaining(`could not see: ${plural}.`),
      2,
    ]);
  },
);

it('a policy nested 30,000 deep is a bad request', async () => {
  const backend = await start();
  const body = `{"spec":${'['.repeat(30_000)}${']'.repeat(30_000)}}`;
  expect(
    await backend.call('PUT', '/policies/sandbox/deep', { as: 'admin', body }),
  ).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringContaining('deep') } },
  });
});

it('on OpenShift, doctor checks the right to route to pods', async () => {
  await installKinds(sandbox.plane, [
    { apiVersion: 'route.openshift.io/v1', kind: 'Route' },
  ]);
  await eventually(async () =>
    expect(
      (await cli('doctor -o json', sandbox.napwakeKubeconfig)).stdout,
    ).toContain('endpointslices.discovery.k8s.io/restricted'),
  );
});
