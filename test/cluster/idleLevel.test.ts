import { reportMetrics } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startSqlite } from '../harness/databases';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';

// The metrics are simulated. test/traces has those of real programs.
const sandbox = withSandbox();
const database = {};
beforeAll(async () => Object.assign(database, await startSqlite()));
const backend = withBackend(sandbox, () => ({
  napwake: { activity: { interval: '15s' }, defaults: { 'idle-after': '30m' } },
  features: [database.factory],
}));
afterAll(() => backend.stop().then(database.remove));

/** The controller reads every 15 seconds of it. */
async function watch(minutes) {
  await reportMetrics(sandbox.api);
  for (let reading = 0; reading < 4 * minutes; reading++) {
    backend.clock.advance(15_000);
    const now = backend.clock.now();
    await eventually(async () =>
      expect(
        Date.parse(
          (await backend.get('/clusters')).body.clusters[0].signalsReadAt,
        ),
      ).toBeGreaterThanOrEqual(now - 1000),
    );
  }
}

it("by default it learns each one's idle level, keeps that over a restart, and obeys a threshold that is set", async () => {
  const requesting = cpu => ({
    replicas: 1,
    containers: [
      {
        name: 'main',
        image: 'example/api:1',
        resources: { requests: cpu && { cpu } },
      },
    ],
  });
  const all = {
    light: [requesting('100m'), '1m'],
    small: [requesting('50m'), '8m'],
    bare: [requesting(), '1m'],
    busy: [requesting('100m'), '40m'],
    set: [
      {
        ...requesting('100m'),
        annotations: { 'napwake.dev/cpu-threshold': '5m' },
      },
      '1m',
    ],
  };
  for (const [name, [options, cpu]] of Object.entries(all)) {
    all[name] = await backend.managed({ name, ...options });
    await all[name].untilReady();
    await all[name].useCpu(cpu);
  }
  const { light, small, bare, busy, set } = all;
  const cpuOf = async ({ route }) => (await backend.get(`${route}/cpu`)).body;
  await watch(1);
  await bare.untilStatus({
    signals: [
      { name: 'CPU use', blind: expect.stringContaining('yet to learn') },
    ],
  });
  expect(
    (
      await napwake(
        `doctor -o json --kubeconfig ${sandbox.plane.adminKubeconfig}`,
      )
    ).json().checks,
  ).toContainEqual(
    expect.objectContaining({
      id: 'signals',
      status: 'warning',
      message: 'CPU use can see 4 of 5 workloads, and not staging/bare.',
    }),
  );
  expect(await cpuOf(light)).toMatchObject({
    rule: 'learning',
    burstAbove: expect.closeTo(0.01, 5),
  });

  await watch(20);
  await light.untilStatus({ idleCpu: { level: 0.001 } });
  await bare.untilStatus({ idleCpu: { level: 0.001 } });
  expect(
    (await Promise.all([small, bare, busy, set].map(cpuOf))).map(
      ({ rule }) => rule,
    ),
  ).toEqual(['learned', 'learned', 'steady-load', 'set']);

  await backend.restart();
  for (const one of [light, set]) await one.useCpu('2m');
  await watch(7);
  expect((await light.status()).message).toContain('CPU above its idle level');
  const { resourceVersion } = (await light.resource()).metadata;
  await watch(25);
  await eventually(async () =>
    expect(
      await Promise.all(Object.values(all).map(one => one.replicas())),
    ).toEqual([1, 0, 0, 1, 0]),
  );
  expect((await light.resource()).metadata.resourceVersion).toBe(
    resourceVersion,
  );
  const { steps } = await cpuOf(light);
  expect([steps[1], steps.at(-1)]).toMatchObject([
    { cores: 0.001, isUse: false },
    { cores: 0.002, isUse: true },
  ]);

  await light.deployNewImage();
  await eventually(async () =>
    expect((await cpuOf(light)).rule).toBe('learning'),
  );
}, 180_000);
