import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';

const sandbox = withSandbox();
const backend = withBackend(sandbox);

const ONE = { replicas: 1 };
const setting = settings => ({
  ...ONE,
  entity: Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [
      `napwake.dev/${key}`,
      value,
    ]),
  ),
});
const stays = (workload, count) =>
  throughout(async () => expect(await workload.replicas()).toBe(count));

it('an unused workload goes idle, says when it will pause, and pauses then; one in use stays awake', async () => {
  const [unused, used] = [
    await backend.running(ONE),
    await backend.running(ONE),
  ];
  await used.useCpu('11m');
  await backend.pass(50 * MINUTE);
  await unused.untilStatus({
    phase: 'Idle',
    message: expect.stringMatching(
      /^pauses at .*\d\d:\d\d UTC \(no activity since .*\d\d:\d\d UTC\)$/,
    ),
  });
  await backend.pass(11 * MINUTE);
  await unused.untilStatus({ phase: 'Paused', pause: { reason: 'idle' } });
  expect(await used.status()).toMatchObject({
    phase: 'Running',
    message:
      'in use (CPU above 10% of its request), and pauses after 1h without activity',
  });

  const { resourceVersion } = (await used.resource()).metadata;
  await backend.pass(HOUR);
  expect((await used.resource()).metadata.resourceVersion).toBe(
    resourceVersion,
  );
});

it('time in which Napwake was not watching does not count as idle', async () => {
  const workload = await backend.running(ONE);
  await backend.pass(50 * MINUTE);
  await backend.restart(() => backend.clock.advance(5 * HOUR));
  await backend.pass(1000);
  await backend.pass(50 * MINUTE);
  backend.clock.advance(5 * HOUR);
  await backend.pass(1000);
  await backend.pass(50 * MINUTE);
  await stays(workload, 1);
  await backend.pass(11 * MINUTE);
  await workload.untilReplicas(0);
});

it.each([
  [
    'request no CPU',
    { containers: [{ name: 'main', image: 'example/api:1' }] },
    'SignalUnreadable',
    /request no CPU/,
  ],
  [
    'stay Pending',
    { podAnnotations: { 'sandbox.napwake.dev/never-ready': 'true' } },
    'PodsNotReady',
    /have not started.*Pending/,
  ],
])(
  'a workload whose pods %s stays awake, and a condition says why',
  async (_case, options, type, why) => {
    const workload = await backend.managed({ ...ONE, ...options });
    await backend.pass(90 * MINUTE);
    await eventually(async () =>
      expect(await workload.condition(type)).toMatchObject({
        status: 'True',
        message: expect.stringMatching(why),
      }),
    );
    expect(await workload.replicas()).toBe(1);
  },
);

it('a deploy wakes it, and an annotation that only raises the generation does not', async () => {
  const workload = await backend.paused();
  await workload.annotate({ 'example.com/note': 'hello' });
  await stays(workload, 0);
  await backend.restart(() => workload.deployNewImage());
  await workload.untilStatus({
    lastWake: { reason: 'deploy', replicas: 3 },
    activity: { reason: 'a deploy' },
  });
  expect(await workload.replicas()).toBe(3);
});

describe('a timetable', () => {
  // These pods request no CPU, so no signal could be read.
  const byTimetable = () =>
    backend.managed({
      ...setting({
        'awake-hours': 'Mon-Fri 08:00-19:00 Europe/Berlin',
        'off-hours': 'sleep',
      }),
      containers: [{ name: 'main', image: 'example/api:1' }],
    });

  it('pauses at once and needs no metrics, and wakes as soon as a controller that was down looks', async () => {
    backend.clock.set('2030-01-14T17:59:00Z');
    const workload = await byTimetable();
    await stays(workload, 1);
    backend.clock.advance(MINUTE);
    await workload.untilStatus({
      phase: 'Paused',
      message: expect.stringMatching(
        /^wakes at 2030-01-15 07:00 UTC \(the start of its awake-hours\)/,
      ),
    });
    expect(await workload.condition('SignalUnreadable')).toBeUndefined();
    expect(
      (await backend.get(workload.route)).body.awakePeriods.slice(0, 2),
    ).toEqual(
      [14, 15].map(day => ({
        start: `2030-01-${day}T07:00:00.000Z`,
        end: `2030-01-${day}T18:00:00.000Z`,
      })),
    );

    // Without the catalog too, which is where its hours come from.
    backend.catalog.broken = true;
    await backend.restart(() => backend.clock.set('2030-01-15T09:37:00Z'));
    await workload.untilStatus({ lastWake: { reason: 'hours' } });
    backend.catalog.broken = false;
  });
});

it('dry-run scales nothing, and counts the pauses and the hours', async () => {
  const workload = await backend.running(setting({ 'dry-run': 'true' }));
  await workload.untilStatus({
    message: expect.stringMatching(/^would pause at/),
  });
  await backend.pass(61 * MINUTE);
  await workload.untilStatus({
    dryRun: { pauses: 1 },
    message: expect.stringMatching(/^would be asleep since/),
  });
  await backend.pass(119 * MINUTE);
  await workload.useCpu('50m');
  await backend.pass(MINUTE);
  await eventually(async () =>
    expect(await workload.events('WouldWake')).toHaveLength(1),
  );
  expect((await backend.get(workload.route)).body.dryRun).toEqual({
    pauses: 1,
    hours: expect.closeTo(2, 1),
  });
  expect((await workload.read()).metadata.generation).toBe(1);
});
