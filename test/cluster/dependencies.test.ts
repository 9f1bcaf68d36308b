import { withBackend } from '../harness/backend';

import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import { createCronJob, createWorkload } from '../harness/workloads';

const sandbox = withSandbox();
const backend = withBackend(sandbox);

const countsOf = (...workloads) =>
  Promise.all(workloads.map(({ replicas }) => replicas()));
const untilCounts = (workloads, counts) =>
  eventually(async () => expect(await countsOf(...workloads)).toEqual(counts));
const pauseTogether = (...workloads) =>
  Promise.all(workloads.map(workload => backend.pause(workload)));

it('a service goes idle, sleeps with its database, and wakes by the clock, after that database', async () => {
  backend.clock.set('2030-01-07T17:00:00Z');
  const db = await backend.running({ kind: 'StatefulSet', replicas: 1 });
  const orders = await backend.running({
    name: 'orders',
    replicas: 2,
    dependsOn: [db.name],
    entity: { 'napwake.dev/awake-hours': 'Mon-Fri 08:00-19:00 UTC' },
  });
  const production = await createWorkload(sandbox, {
    name: 'orders',
    namespace: 'production',
  });
  await backend.pass(110 * MINUTE);
  await db.untilStatus({
    message: 'kept awake because it is needed by orders',
  });
  await backend.pass(11 * MINUTE);
  await untilCounts([orders, db, production], [0, 0, 3]);

  backend.clock.set('2030-01-08T08:00:00Z');
  await untilCounts([orders, db], [2, 1]);
  await orders.untilStatus({ lastWake: { reason: 'hours' } });
  const [first, second] = [
    (await db.status()).lastWake,
    (await orders.status()).lastWake,
  ];
  expect([first.reason, first.time < second.time]).toEqual(['dependent', true]);
});

it('a wake waits a bounded time for a dependency that never gets ready, across a restart', async () => {
  const db = await backend.managed({
    podAnnotations: { 'sandbox.napwake.dev/never-ready': 'true' },
  });
  const api = await backend.managed({
    annotations: { 'napwake.dev/depends-on': db.name },
  });
  await pauseTogether(db, api);
  expect(await backend.wake(api)).toMatchObject({
    outcome: 'pending',
    message: expect.stringContaining(`once ${db.name} is ready, or at`),
  });
  await backend.untilView(api, { state: 'waking' });
  await backend.restart();
  await untilCounts([db, api], [3, 0]);
  await throughout(async () => expect(await api.replicas()).toBe(0));
  backend.clock.advance(2 * MINUTE);
  await api.untilReplicas(3);
});

it('a dependency is not paused alone, and wakes when something else wakes its dependent', async () => {
  const db = await backend.managed();
  const api = await backend.managed({ dependsOn: [db.name] });
  await db.untilStatus({
    message: `kept awake because it is needed by ${api.name}`,
  });
  expect((await backend.post(`${db.route}/pause`)).body.error.message).toBe(
    `It is kept awake because it is needed by ${api.name}. Pause them together.`,
  );
  await pauseTogether(db, api);
  await api.scale(1);
  await db.untilReplicas(3);
});

it('a dependency wakes with its dependent even when the catalog cannot be read', async () => {
  const db = await backend.managed();
  const api = await backend.managed({ dependsOn: [db.name] });
  await pauseTogether(db, api);
  backend.catalog.broken = true;
  await backend.restart();
  await api.ask('wake');
  await untilCounts([db, api], [3, 3]);
  backend.catalog.broken = false;
  await backend.untilView(api, { entities: [expect.any(String)] });
  await backend.pass(MINUTE);
});

describe('a CronJob', () => {
  it('is suspended with its component, resumed only if we suspended it, and never makes a deploy conflict', async () => {
    const api = await backend.running({ replicas: 1 });
    const nightly = await createCronJob(sandbox, {
      id: api.name,
      spec: { suspend: false },
    });
    const disabled = await createCronJob(sandbox, {
      id: api.name,
      spec: { suspend: true },
    });
    await nightly.untilStatus({
      message: `kept awake because it is needed by ${api.name}`,
    });
    await backend.pass(HOUR + MINUTE);
    await nightly.untilSuspended(true);
    await eventually(() =>
      sandbox.api.send(
        'PATCH',
        `/apis/batch/v1/namespaces/staging/cronjobs/${nightly.name}?fieldManager=sandbox&dryRun=All`,
        nightly.manifest,
        'application/apply-patch+yaml',
      ),
    );

    await backend.wake(api);
    await nightly.untilSuspended(false);
    await throughout(async () =>
      expect(await disabled.isSuspended()).toBe(true),
    );
  });

  it("is paused with its entity's button, and a tool that resumes it is a conflict about suspend", async () => {
    const api = await backend.managed();
    const nightly = await createCronJob(sandbox, {
      id: api.name,
      manager: 'kluctl',
      spec: { suspend: false },
    });
    await backend.untilView(nightly, {
      phase: 'Running',
      gitops: { verdict: 'reverts-on-sync' },
    });
    const { outcomes } = (
      await backend.post(`/entities/component/default/${api.name}/pause`)
    ).body;
    expect(outcomes).toMatchObject([
      { kind: 'CronJob', outcome: 'paused', message: 'Suspended.' },
      { outcome: 'paused' },
    ]);
    await nightly.applyAs('kluctl');
    await eventually(async () =>
      expect((await nightly.condition('GitOpsConflict')).message).toContain(
        'stop Git from setting spec.suspend',
      ),
    );
    await throughout(async () =>
      expect(await nightly.isSuspended()).toBe(false),
    );
  });
});
