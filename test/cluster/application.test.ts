import { createApplication } from '../harness/application';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { withSandbox } from '../harness/sandbox';
import { call, httpRequest, keepPodsFromStarting } from '../harness/services';
import { eventually, HOUR, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

// The real doorman and Kubernetes' own controllers, on a simulated node.
const sandbox = withSandbox({ doorman: { args: ['--linger=1s'] } });
const backend = withBackend(sandbox, () => ({
  napwake: { doorman: { settle: '200ms' } },
}));

const replicasOf = levels => Promise.all(levels.map(level => level.replicas()));

it('one request starts every level at once, and is answered by all of them', async () => {
  const application = await createApplication(sandbox, 'four-levels', [
    'web',
    'api',
    'orders',
    'stock',
  ]);
  await application.putToSleep(backend);
  const letPodsStart = await keepPodsFromStarting(
    sandbox,
    application.levels[0],
  );
  const { answer } = call(application.port, httpRequest());
  await eventually(async () =>
    expect(await replicasOf(application.levels)).toEqual([1, 1, 1, 1]),
  );
  await letPodsStart();
  expect((await answer).match(/Hello from [a-z]+/g)).toEqual(
    ['web', 'api', 'orders', 'stock'].map(name => `Hello from ${name}`),
  );
});

it('the caller of a headless Service still waits for it', async () => {
  const application = await createApplication(
    sandbox,
    'headless',
    ['web', 'api', 'db'],
    { services: { db: { clusterIP: 'None' } } },
  );
  const [web, api, db] = application.levels;
  await application.putToSleep(backend);
  const letPodsStart = await keepPodsFromStarting(sandbox, web);
  await web.ask('wake');
  await db.untilReplicas(1);
  await web.untilReplicas(1);
  await throughout(async () => expect(await api.replicas()).toBe(0));
  await letPodsStart();
  await api.untilReplicas(1);
});

it('the history names the caller without the query, and a robot no longer wakes it', async () => {
  const application = await createApplication(sandbox, 'night', ['web']);
  const [web] = application.levels;
  const visit = (target, agent) =>
    call(application.port, httpRequest(target, `User-Agent: ${agent}`)).answer;
  await application.putToSleep(backend);
  await visit('/feed?token=hunter2', 'Fetcher/2.1');
  const said =
    /It came from [\d.]+, for \/feed, with the user agent \\?"Fetcher\/2.1\\?"/;
  await eventually(async () =>
    expect(
      JSON.stringify((await backend.get(`${web.route}/history`)).body),
    ).toMatch(said),
  );
  const { stdout } = await napwake(
    `history -n night --kubeconfig ${sandbox.plane.adminKubeconfig}`,
  );
  expect(stdout).toMatch(said);
  expect(JSON.stringify(await web.resource())).not.toContain('hunter2');

  const setRobot = (as, on) =>
    backend.call('PUT', `${web.route}/robots`, {
      as,
      body: { robot: '/feed Fetcher/2.1', on },
    });
  expect((await setRobot('outsider', true)).status).toBe(403);
  expect((await setRobot('owner', true)).body).toEqual({
    robots: ['/feed Fetcher/2.1'],
  });
  await application.putToSleep(backend);
  expect(await visit('/feed', 'Fetcher/2.1')).toContain(
    'This service is asleep',
  );
  await throughout(async () => expect(await web.replicas()).toBe(0));
  expect(await visit('/cart', 'Fetcher/2.1')).toContain('Hello from web');
  expect((await setRobot('owner', false)).body).toEqual({ robots: [] });
});

it('together sleeps and wakes as one, with a worker that nobody calls, and without a database that would lose its data', async () => {
  const namespace = 'as-one';
  const application = await createApplication(
    sandbox,
    namespace,
    ['web', 'api'],
    { annotations: { 'napwake.dev/together': 'True' } },
  );
  const worker = await createWorkload(sandbox, {
    namespace,
    name: 'worker',
    replicas: 2,
  });
  const cache = await createWorkload(sandbox, {
    namespace,
    name: 'cache',
    replicas: 1,
    image: 'redis:7',
  });
  const all = [...application.levels, worker];
  for (const one of [...all, cache]) await one.untilReady();
  await worker.useCpu('90m');
  await backend.pass(2 * HOUR);
  await throughout(async () =>
    expect(await replicasOf(all)).toEqual([1, 1, 2]),
  );
  await worker.useCpu('1m');
  await backend.pass(2 * HOUR);
  await eventually(async () =>
    expect(await replicasOf([...all, cache])).toEqual([0, 0, 0, 1]),
  );
  await eventually(async () =>
    expect(
      (await backend.get(application.route)).body.environment,
    ).toMatchObject({
      state: 'partly-asleep',
      obstacles: [{ cause: 'data', workloads: [{ name: 'cache' }] }],
    }),
  );
  await application.levels[1].ask('wake');
  await eventually(async () =>
    expect(await replicasOf(all)).toEqual([1, 1, 2]),
  );
});

it('a running Job wakes what it names, and holds it until it ends', async () => {
  const application = await createApplication(sandbox, 'hook', ['db']);
  const [db] = application.levels;
  await application.putToSleep(backend);
  const hook = await sandbox.api.create({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name: 'migrate', namespace: 'hook' },
    spec: {
      template: {
        spec: {
          restartPolicy: 'Never',
          containers: [
            {
              name: 'main',
              image: 'example/migrate:1',
              env: [
                { name: 'DATABASE_URL', value: 'postgres://app@db:5432/app' },
              ],
            },
          ],
        },
      },
    },
  });
  await db.untilReplicas(1);
  await db.untilReady();
  expect(
    (await backend.post(`${db.route}/pause`)).body.error.message,
  ).toContain('migrate');
  await sandbox.api.patch(hook, { spec: { suspend: true } });
  await eventually(() => backend.pause(db));
});

it('a connection that the doorman still carries keeps it awake while it is used', async () => {
  const application = await createApplication(sandbox, 'carried', ['web']);
  const [web] = application.levels;
  await application.putToSleep(backend);
  const { socket } = call(application.port);
  const ask = () => socket.write('GET / HTTP/1.1\r\nHost: web\r\n\r\n');
  const asking = setInterval(ask, 500);
  await web.untilReplicas(1);
  await backend.pass(1000);
  await eventually(async () =>
    expect((await web.status()).message).toContain(
      'traffic through the doorman',
    ),
  ).finally(() => clearInterval(asking));
  socket.destroy();
  expect(await web.condition('InvalidSetting')).toBeUndefined();
  await backend.pass(3 * HOUR);
  await web.untilReplicas(0);
});
