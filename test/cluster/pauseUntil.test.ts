import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { withSandbox } from '../harness/sandbox';
import { keepPodsFromStarting } from '../harness/services';
import { eventually, HOUR, throughout } from '../harness/waiting';

const sandbox = withSandbox();
const backend = withBackend(sandbox, () => ({
  napwake: { defaults: { 'idle-after': 'never' } },
}));
const cli = args =>
  napwake(`${args} -n staging --kubeconfig ${sandbox.plane.adminKubeconfig}`);

it('wake --wait returns when the pods are ready, and fails when they never are', async () => {
  const workload = await backend.paused();
  expect((await cli(`wake ${workload.name} --wait`)).code).toBe(0);
  expect((await workload.read()).status.readyReplicas).toBe(3);
  await backend.pause(workload);
  await eventually(async () =>
    expect((await workload.read()).status.replicas ?? 0).toBe(0),
  );
  const allow = await keepPodsFromStarting(sandbox, workload);
  expect((await cli(`wake ${workload.name} --wait --timeout 2s`)).code).toBe(1);
  await allow();
});

it.each([
  [{ until: '2001-01-01T00:00:00Z' }, 'has passed'],
  [{ until: '2030-01-01 08:00' }, 'offset'],
  [{ until: '2999-01-01T00:00:00Z' }, '365 days'],
  [{ for: '2' }, 'ambiguous'],
  [{ for: '2d', until: '2030-01-01T00:00:00Z' }, 'not both'],
])('a pause with %j is refused', async (body, cause) => {
  const workload = await backend.managed();
  expect(await backend.post(`${workload.route}/pause`, { body })).toMatchObject(
    {
      status: 400,
      body: { error: { message: expect.stringContaining(cause) } },
    },
  );
  expect(await workload.replicas()).toBe(3);
});

it('a pause ends at its time, also across a restart', async () => {
  const [byApi, byCli] = [await backend.running(), await backend.running()];
  const until = new Date(
    Math.round(Date.now() / HOUR + 48) * HOUR,
  ).toISOString();
  await backend.post(`${byApi.route}/pause`, { body: { until } });
  expect((await cli(`pause ${byCli.name} --for 2d`)).code).toBe(0);
  await backend.untilView(byApi, { state: 'asleep' });
  expect(Date.parse((await backend.get(byApi.route)).body.pause.until)).toBe(
    Date.parse(until),
  );
  backend.clock.advance(47 * HOUR);
  await throughout(async () =>
    expect([await byApi.replicas(), await byCli.replicas()]).toEqual([0, 0]),
  );
  await backend.restart(() => backend.clock.advance(2 * HOUR));
  await Promise.all([byApi.untilReplicas(3), byCli.untilReplicas(3)]);
});

it('idle-after: auto keeps its model in the status, and says that it is learning', async () => {
  const workload = await backend.running({
    entity: {
      'napwake.dev/idle-after': 'auto',
      'napwake.dev/days-off': `${new Date(Date.now() - 72 * HOUR).toISOString().slice(0, 10)}..${new Date(Date.now() + 480 * HOUR).toISOString().slice(0, 10)}`,
    },
  });
  await eventually(async () =>
    expect((await workload.status()).rhythm.since).toBeDefined(),
  );
  const { forecast, daysOff } = (await backend.get(workload.route)).body;
  expect(forecast).toMatchObject({ isLearning: true, expected: [] });
  expect(forecast.week).toHaveLength(336);
  expect(daysOff).toHaveLength(9);
});
