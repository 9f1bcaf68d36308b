import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import {
  eventually,
  FAR_OFF_HOURS,
  HOUR,
  MINUTE,
  throughout,
} from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox();
const backend = withBackend(sandbox);

const ONE = { replicas: 1 };
const ALWAYS = 'Mon-Sun 00:00-24:00 UTC';
const LEASE = {
  apiVersion: 'coordination.k8s.io/v1',
  kind: 'Lease',
  metadata: { namespace: 'napwake-system', name: 'napwake' },
};

const versionsOf = workloads =>
  Promise.all(
    workloads.map(async one => (await one.resource()).metadata.resourceVersion),
  );

async function untilLeaseIsCurrent() {
  const now = backend.clock.now();
  await eventually(async () => {
    const { annotations } = (await sandbox.api.get(LEASE)).metadata;
    for (const key of ['signals-read-at', 'events-sent-until'])
      expect(Date.parse(annotations[`napwake.dev/${key}`])).toBeGreaterThan(
        now,
      );
  });
}

it('a new leader rewrites no status, and goes on counting the idle time', async () => {
  const hours = { 'napwake.dev/awake-hours': ALWAYS };
  const all = [
    await backend.running(ONE),
    await backend.running(ONE),
    await backend.running({ ...ONE, entity: hours }),
    await backend.paused(ONE),
    await backend.running({
      ...ONE,
      containers: [{ name: 'main', image: 'example/no-request:1' }],
    }),
  ];
  const [unused, used, , , unreadable] = all;
  await used.useCpu('11m');
  await backend.pass(50 * MINUTE);
  await unused.untilStatus({ phase: 'Idle' });
  await used.untilStatus({ phase: 'Running' });
  expect(await unreadable.condition('SignalUnreadable')).toBeDefined();
  await untilLeaseIsCurrent();
  const before = await versionsOf(all);

  await backend.restart(() => backend.clock.advance(2 * MINUTE));
  await backend.pass(1000);
  await untilLeaseIsCurrent();
  expect(await versionsOf(all)).toEqual(before);

  await backend.pass(9 * MINUTE);
  await unused.untilStatus({ phase: 'Paused', pause: { reason: 'idle' } });
  expect(await used.replicas()).toBe(1);
});

it('a new leader does not send the Events of the last one again, and sends its own', async () => {
  const repeatedEvents = async () =>
    /^apiserver_request_total\{code="409".*resource="events".* (\d+)$/m.exec(
      await sandbox.api.send('GET', '/metrics'),
    )?.[1];
  const workload = await backend.paused(ONE);
  await untilLeaseIsCurrent();
  const before = await repeatedEvents();

  await backend.restart();
  await untilLeaseIsCurrent();
  await workload.ask('wake');
  await eventually(async () =>
    expect(await workload.events('Woken')).toHaveLength(1),
  );
  expect(await repeatedEvents()).toBe(before);
});

it('a new leader counts anew if the Lease does not say until when the signals were read', async () => {
  const workload = await backend.running(ONE);
  await backend.pass(50 * MINUTE);
  await workload.untilStatus({ phase: 'Idle' });
  await backend.restart(() => sandbox.api.delete(LEASE));
  await backend.pass(1000);
  await backend.pass(20 * MINUTE);
  await throughout(async () => expect(await workload.replicas()).toBe(1));
});

it('workloads of a namespace that a rule pauses or wakes together share their Events', async () => {
  const [namespace, all] = ['crowded', []];
  while (all.length < 40)
    all.push(await createWorkload(sandbox, { ...ONE, namespace }));
  const setOnNamespace = metadata =>
    sandbox.api.patch(
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
      { metadata },
    );
  const setHours = hours =>
    setOnNamespace({
      annotations: {
        'napwake.dev/awake-hours': hours,
        'napwake.dev/off-hours': 'sleep',
      },
    });
  const expectFewToCoverAll = reason =>
    eventually(async () => {
      const covered = (
        await sandbox.api.list(
          { apiVersion: 'v1', kind: 'Event', metadata: { namespace } },
          { fieldSelector: `reason=${reason}` },
        )
      ).map(({ message }) => Number(/(\d+) workloads/.exec(message)?.[1] ?? 1));
      expect(covered.reduce((sum, count) => sum + count, 0)).toBe(all.length);
      expect(covered.length).toBeLessThan(all.length);
    });
  await setHours(ALWAYS);
  await setOnNamespace({ labels: { 'napwake.dev/managed': 'true' } });
  for (const one of all) await one.untilReady();
  await backend.pass(2 * HOUR);

  await setHours(FAR_OFF_HOURS);
  await expectFewToCoverAll('Paused');
  await setHours(ALWAYS);
  await expectFewToCoverAll('Woken');
});
