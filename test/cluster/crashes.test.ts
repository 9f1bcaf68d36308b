import { startBackend } from '../harness/backend';
import { testCatalog } from '../harness/catalog';
import { killAfter } from '../harness/kills';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';

// Without kube-controller-manager no write meets a conflict, so the nth write is always the same one.
const sandbox = withSandbox({ controllers: false });
const catalog = testCatalog();
const napwake = { lease: { duration: '2s' } };

const describeWrite = ({ url }) =>
  /\/(scale|status|events)\b/.exec(url)?.[1] ?? 'annotation';

const killedAfter = (count, prepare, request) =>
  killAfter(
    sandbox,
    { catalog, napwake },
    { count, prepare, request, describeWrite },
  );

async function expectCountKept(workload) {
  const [replicas, record, status] = [
    await workload.replicas(),
    await workload.record(),
    await workload.status(),
  ];
  // At zero both records must stand, since either may be wiped.
  expect(
    replicas === 0
      ? [Number(record), status.pause?.previousReplicas]
      : [replicas, replicas],
  ).toEqual([7, 7]);
}

const PAUSE = ['annotation', 'status', 'scale', 'status', 'events'];
const WAKE = ['scale', 'status', 'status', 'annotation', 'events'];
const gapsOf = writes => [0, ...writes.keys().map(index => index + 1)];

it.each(gapsOf(PAUSE))(
  'killed after %i writes of a pause, the next backend finishes it and wakes it to its count',
  async count => {
    const { workload, landed } = await killedAfter(
      count,
      backend => backend.managed({ replicas: 7 }),
      'pause',
    );
    expect(landed).toEqual(PAUSE.slice(0, count));
    await expectCountKept(workload);

    const backend = await startBackend(sandbox, { catalog, napwake });
    await workload.untilStatus({
      phase: 'Paused',
      pause: { previousReplicas: 7 },
      answers: { pause: { outcome: 'paused' } },
    });
    await backend.untilView(workload, { state: 'asleep' });
    expect(await backend.wake(workload)).toMatchObject({ outcome: 'woken' });
    expect(await workload.replicas()).toBe(7);
    expect(await workload.events('Paused')).toHaveLength(1);
    await backend.stop();
  },
);

it.each(gapsOf(WAKE))(
  'killed after %i writes of a wake, the next backend finishes it and blames nobody',
  async count => {
    const { workload, landed } = await killedAfter(
      count,
      backend => backend.paused({ replicas: 7 }),
      'wake',
    );
    // The second status waits for the watch, so the Event may overtake it.
    const orders = [2, 3, 4].map(at =>
      WAKE.slice(0, -1).toSpliced(at, 0, 'events').slice(0, count),
    );
    expect(orders).toContainEqual(landed);
    await expectCountKept(workload);

    const backend = await startBackend(sandbox, { catalog, napwake });
    await workload.untilStatus({ answers: { wake: { outcome: 'woken' } } });
    await eventually(async () =>
      expect([
        await workload.replicas(),
        await workload.record(),
        (await workload.events('Woken')).length,
      ]).toEqual([7, undefined, 1]),
    );
    expect((await workload.status()).lastScaledUp).toBeUndefined();
    await backend.stop();
  },
);

it.each([1, 2])(
  'a count that changes while the backend is dead after %i writes is the one recorded',
  async count => {
    const { workload } = await killedAfter(
      count,
      backend => backend.managed({ replicas: 7 }),
      'pause',
    );
    await workload.scale(9);
    const backend = await startBackend(sandbox, { catalog, napwake });
    await workload.untilStatus({
      phase: 'Paused',
      pause: { previousReplicas: 9 },
    });
    expect(await workload.record()).toBe('9');
    await backend.stop();
  },
);

it('a sync just after a scale to zero that was never reported is a conflict, and is not fought', async () => {
  const { workload } = await killedAfter(
    3,
    backend => backend.managed({ replicas: 7, manager: 'kluctl' }),
    'pause',
  );
  await workload.untilReplicas(0);
  await workload.applyAs('kluctl');
  const backend = await startBackend(sandbox, { catalog, napwake });
  await workload.untilStatus({
    phase: 'Running',
    conflict: { tool: 'kluctl' },
  });
  await throughout(async () => expect(await workload.replicas()).toBe(7));
  await backend.stop();
});
