import { createServiceFactory } from '@backstage/backend-plugin-api';
import { notificationService } from '@backstage/plugin-notifications-node';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { podsOf } from '../harness/pods';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE } from '../harness/waiting';
import { createCronJob } from '../harness/workloads';

// What only Kubernetes' own controllers can show. The rules themselves are tested in test/lifecycle.

const sandbox = withSandbox();
const sent = [];
const backend = withBackend(sandbox, () => ({
  napwake: { defaults: { 'idle-after': 'never' } },
  features: [
    createServiceFactory({
      service: notificationService,
      deps: {},
      factory: () => ({ send: async notification => sent.push(notification) }),
    }),
  ],
}));

const NEVER_READY = { 'sandbox.napwake.dev/never-ready': 'true' };
const cli = (args, namespace = 'staging') =>
  napwake(
    `${args} -n ${namespace} --kubeconfig ${sandbox.plane.adminKubeconfig}`,
  );
const ask = async (workload, kind, body = {}, as = 'owner') =>
  (await backend.post(`${workload.route}/${kind}`, { body, as })).body;
const toldOf = ({ name }) =>
  sent.filter(({ payload }) => payload.title.includes(`${name} in`));
const setPod = (pod, status) =>
  sandbox.api.patch(
    pod,
    { status },
    { manager: 'kubelet', subresource: 'status' },
  );

it('a database on an emptyDir is paused only with force, and scan, the plan and the CLI name the same loss', async () => {
  const volumeMounts = [
    { name: 'pgdata', mountPath: '/var/lib/postgresql/data' },
  ];
  const workload = await backend.managed({
    kind: 'StatefulSet',
    containers: [{ name: 'main', image: 'postgres:17', volumeMounts }],
    volumes: [{ name: 'pgdata', emptyDir: {} }],
  });
  const loss = expect.stringMatching(/volume pgdata.*napwake\.dev\/data/);
  await eventually(async () =>
    expect(
      await ask(workload, 'pause', { dryRun: true }, 'admin'),
    ).toMatchObject({
      outcome: 'refused',
      plan: { losses: [{ message: loss }] },
    }),
  );
  expect(
    (await cli(`scan ${workload.name} -o json`)).json().workloads[0].losses,
  ).toMatchObject([{ message: loss }]);
  expect(await cli(`pause ${workload.name}`)).toMatchObject({
    code: 1,
    stdout: loss,
  });
  expect(await workload.replicas()).toBe(3);
  expect(await cli(`pause ${workload.name} --force`)).toMatchObject({
    code: 0,
  });
  await workload.untilReplicas(0);
});

it.each(['Deployment', 'StatefulSet'])(
  'a %s whose new pods never get ready keeps its older ones',
  async kind => {
    const workload = await backend.running({ kind, replicas: 2 });
    await workload.patch({
      spec: { template: { metadata: { annotations: NEVER_READY } } },
    });
    await workload.annotate({ 'napwake.dev/idle-after': '1m' });
    await backend.untilView(workload, {
      message: expect.stringContaining('older revision'),
    });
    expect([
      (await backend.post(`${workload.route}/pause`)).status,
      await workload.replicas(),
    ]).toEqual([409, 2]);
  },
);

it('a StatefulSet that cannot remove its pods is not asleep and saves nothing, until they go', async () => {
  const workload = await backend.running({ kind: 'StatefulSet' });
  const pods = podsOf(sandbox, workload);
  const setReady = (pod, status) =>
    setPod(pod, { conditions: [{ type: 'Ready', status }] });
  const [, second, third] = await pods.list();
  const saved = async () =>
    (
      await backend.get('/savings/report?by=workload&from=2020-01&to=2099-01', {
        as: 'admin',
      })
    ).body.rows.filter(row =>
      JSON.stringify(row).includes(`${workload.name}"`),
    );
  for (const pod of [second, third]) await setReady(pod, 'False');
  await backend.untilView(workload, { readyReplicas: 1 });
  await backend.pause(workload);
  await backend.untilView(workload, {
    state: 'falling-asleep',
    message: expect.stringMatching(/3 pods still run.*OrderedReady/),
  });
  expect((await cli(`status ${workload.name}`)).stdout).toContain(
    '3 pods still run',
  );
  backend.clock.advance(2 * HOUR);
  await eventually(async () =>
    expect(await saved()).toMatchObject([{ freed: { cpuHours: 0 } }]),
  );
  await setReady(second, 'True');
  await backend.untilView(workload, {
    state: 'asleep',
    pause: { freed: { cpu: 0.3 } },
  });
  backend.clock.advance(10 * HOUR);
  await eventually(async () =>
    expect(await saved()).toMatchObject([
      { freed: { cpuHours: expect.closeTo(3, 1) } },
    ]),
  );
  expect(toldOf(workload)[0].payload.title).toContain('did not stop');
});

it('a pod that hangs in Terminating is not gone', async () => {
  const workload = await backend.running({ replicas: 2 });
  const [pod] = await podsOf(sandbox, workload).list();
  await sandbox.api.patch(pod, {
    metadata: { finalizers: ['example.com/hold'] },
  });
  await backend.pause(workload);
  backend.clock.advance(MINUTE);
  await backend.untilView(workload, {
    state: 'falling-asleep',
    message: expect.stringMatching(
      /1 pod still exists.*finalizer example.com\/hold/,
    ),
    pause: { freed: { cpu: 0.1 } },
  });
  await sandbox.api.patch(pod, { metadata: { finalizers: null } });
  await backend.untilView(workload, {
    state: 'asleep',
    pause: { freed: { cpu: 0.2 } },
  });
});

it("a wake whose pods cannot start fails with the pods' own reason, until they are ready", async () => {
  const workload = await backend.paused({
    replicas: 1,
    podAnnotations: NEVER_READY,
  });
  const pods = podsOf(sandbox, workload);
  await backend.untilView(workload, { state: 'asleep' });
  await backend.wake(workload);
  const [pod] = await eventually(async () => {
    const all = await pods.list();
    expect(all).toHaveLength(1);
    return all;
  });
  await setPod(pod, {
    containerStatuses: [
      {
        name: 'main',
        image: 'example/api:1',
        imageID: '',
        ready: false,
        restartCount: 0,
        state: { waiting: { reason: 'ErrImagePull' } },
      },
    ],
  });
  const message = expect.stringContaining(
    'the image example/api:1 cannot be pulled',
  );
  await backend.untilView(workload, { state: 'waking', message });
  backend.clock.advance(11 * MINUTE);
  await backend.untilView(workload, { state: 'failed', message });
  await pods.annotate('sandbox.napwake.dev/never-ready-');
  await backend.untilView(workload, { state: 'awake' });
  await eventually(async () =>
    expect(await workload.condition('PodsNotReady')).toBeUndefined(),
  );
});

it('a wake to a count within the floor ends, and the budget that the floor defeats is named', async () => {
  const workload = await backend.managed({
    replicas: 5,
    annotations: { 'napwake.dev/sleep-replicas': '2' },
  });
  const { name, namespace } = workload;
  await sandbox.kubectl(
    ...`create pdb ${name} -n ${namespace} --selector app=${name} --min-available 2`.split(
      ' ',
    ),
  );
  await eventually(async () =>
    expect((await workload.condition('BlocksDrain')).message).toContain(
      `PodDisruptionBudget ${name}`,
    ),
  );
  await backend.pause(workload);
  await sandbox.kubectl(
    ...`autoscale deploy/${name} -n ${namespace} --max 2`.split(' '),
  );
  await eventually(async () =>
    expect(
      (await ask(workload, 'pause', { dryRun: true }, 'admin')).outcome,
    ).toBe('unchanged'),
  );
  await eventually(async () =>
    expect((await backend.wake(workload)).outcome).toBe('woken'),
  );
  await workload.untilStatus({ phase: 'Running' });
  expect([
    await workload.record(),
    (await backend.wake(workload)).outcome,
  ]).toEqual([undefined, 'unchanged']);
});

it('a status that waits for a generation which never comes is put right', async () => {
  const workload = await backend.paused();
  await workload.untilReplicas(0);
  await eventually(async () => {
    const resource = await workload.resource();
    expect(resource.status.phase).toBe('Paused');
    await sandbox.api.patch(
      resource,
      { status: { observed: { generation: 99 } } },
      { subresource: 'status' },
    );
  });
  await workload.ask('wake');
  backend.clock.advance(MINUTE);
  await workload.untilReplicas(3);
});

it('of two wakes that are left while no controller runs, the longer counts, and a later pause tells its author', async () => {
  const workload = await backend.paused();
  const { name } = workload;
  await backend.restart(async () => {
    await cli(`wake ${name} --for 6h --timeout 1s`);
    await cli(`wake ${name} --timeout 1s`);
  });
  await backend.untilView(workload, {
    replicas: 3,
    keptAwake: [expect.anything()],
  });
  const outcomes = await Promise.all([
    ask(workload, 'wake', { for: '8h' }, 'outsider'),
    ask(workload, 'wake', {}, 'admin'),
  ]);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual([
    'unchanged',
    'unchanged',
  ]);
  const { plan, warning } = await ask(workload, 'pause', { dryRun: true });
  expect([plan.keptAwake[0].by, warning]).toEqual([
    'user:default/outsider',
    expect.stringContaining('user:default/outsider'),
  ]);
  await backend.pause(workload);
  await eventually(() =>
    expect(toldOf(workload)).toMatchObject([
      {
        recipients: { entityRef: ['user:default/outsider'] },
        payload: {
          description: expect.stringContaining('but it has been paused'),
        },
      },
    ]),
  );
});

it('whoever keeps a workload awake is told when its ManagedWorkload is deleted', async () => {
  const workload = await backend.managed();
  await ask(workload, 'wake', { for: '8h' }, 'outsider');
  await eventually(async () =>
    expect(await workload.events('KeptAwake')).toHaveLength(1),
  );
  await sandbox.api.delete(await workload.resource());
  await eventually(() =>
    expect(toldOf(workload)[0].payload.description).toContain(
      'ManagedWorkload was deleted',
    ),
  );
});

it('kubectl rollout restart does not end a pause', async () => {
  const workload = await backend.paused();
  await sandbox.kubectl(
    'rollout',
    'restart',
    `deploy/${workload.name}`,
    '-n',
    workload.namespace,
  );
  // The answer to this comes from a reconcile that has seen the restart.
  await eventually(async () => {
    await ask(workload, 'pause', { for: '48h' }, 'admin');
    expect((await workload.status()).observed.generation).toBe(
      (await workload.read()).metadata.generation,
    );
  });
  expect([
    await workload.replicas(),
    await workload.events('Deployed'),
  ]).toEqual([0, []]);
});

it('status says which runs a sleeping CronJob skips', async () => {
  const workload = await backend.managed();
  const job = await createCronJob(sandbox, {
    id: workload.name,
    spec: { schedule: '0 2 * * *', startingDeadlineSeconds: 600 },
  });
  await job.untilStatus({ phase: 'Running' });
  await backend.pause(workload);
  await eventually(async () =>
    expect((await cli(`status ${job.name}`)).stderr).toMatch(
      /skips the runs.*02:00 UTC.*napwake.dev\/ignore/,
    ),
  );
});

it.each([
  ['wake --all --wait', 'stagign'],
  ['wake -l app=nothing', 'staging'],
  ['pause --all', 'stagign'],
  ['enable --all', 'stagign'],
])('%s in %s matches nothing, and fails', async (args, namespace) =>
  expect(await cli(args, namespace)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('no such workload'),
  }),
);
