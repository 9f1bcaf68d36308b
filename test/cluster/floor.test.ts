import { runKeda } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { restoreByCli } from '../harness/cli';
import { withSandbox } from '../harness/sandbox';
import { createService, routesOf } from '../harness/services';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';

const sandbox = withSandbox({ doorman: { args: [] } });
const backend = withBackend(sandbox);
const FLOOR = { 'napwake.dev/sleep-replicas': '1' };
const onFloor = options =>
  backend.paused({ replicas: 12, entity: FLOOR, ...options });

it('goes from 12 to 1 and back, keeps no field, and the doorman stays out of the way', async () => {
  const workload = await backend.managed({ replicas: 12, entity: FLOOR });
  await createService(sandbox, workload);
  expect((await backend.pause(workload)).message).toBe(
    'Scaled down from 12 replicas to 1.',
  );
  expect([
    await workload.replicas(),
    await routesOf(sandbox, workload),
    await workload.condition('WakeOnRequest'),
  ]).toEqual([1, [], undefined]);
  await backend.untilView(workload, {
    state: 'asleep',
    floor: 1,
    message: expect.stringContaining(
      'scaled down to 1 replica and still serving',
    ),
  });
  const untilReleased = () =>
    eventually(async () =>
      expect(
        (await workload.replicasOwners()).map(({ manager }) => manager),
      ).not.toContain('napwake'),
    );
  await untilReleased();

  await backend.pass(HOUR);
  await backend.wake(workload);
  expect(await workload.replicas()).toBe(12);
  await untilReleased();
  await eventually(async () =>
    expect(
      Object.keys((await workload.read()).metadata.annotations).join(),
    ).not.toContain('napwake'),
  );
  await eventually(async () =>
    expect(
      (
        await backend.get('/savings/report?from=2020-01&by=workload')
      ).body.rows.find(({ name }) => name === workload.name).freed.cpuHours,
    ).toBeCloseTo(1.1, 1),
  );
});

it('wakes by its record, whatever the setting says by then, and by the annotation alone', async () => {
  const [changed, orphaned] = [await onFloor(), await onFloor()];
  await changed.annotate({ 'napwake.dev/sleep-replicas': '0' });
  await backend.restart(async () => {
    await sandbox.api.delete(await orphaned.resource());
    expect((await restoreByCli(sandbox, orphaned)).stdout).toContain(
      'Scaled up to 12 replicas',
    );
  });
  await backend.untilView(changed, { state: 'asleep', replicas: 1 });
  await backend.wake(changed);
  expect([await changed.replicas(), await orphaned.replicas()]).toEqual([
    12, 12,
  ]);
});

it('an HPA would scale it up again, so it is refused', async () => {
  const workload = await backend.managed({ entity: FLOOR });
  await sandbox.kubectl(
    'autoscale',
    'deploy',
    workload.name,
    '-n',
    'staging',
    '--min=3',
    '--max=5',
  );
  await backend.untilView(workload, {
    actions: {
      pause: { reason: expect.stringContaining('stops scaling only at zero') },
    },
  });
});

it('KEDA is pinned at the floor', async () => {
  const workload = await backend.managed({ replicas: 4, entity: FLOOR });
  const { name, namespace } = workload;
  const scaledObject = await sandbox.api.create({
    apiVersion: 'keda.sh/v1alpha1',
    kind: 'ScaledObject',
    metadata: { name, namespace },
    spec: { scaleTargetRef: { name }, minReplicaCount: 4 },
  });
  await throughout(() => {}, 300);
  await backend.pause(workload);
  await runKeda(sandbox.api);
  expect(await workload.replicas()).toBe(1);
  await backend.wake(workload);
  await workload.untilReplicas(4);
  await eventually(async () =>
    expect(
      (await sandbox.api.get(scaledObject)).metadata.annotations,
    ).toBeUndefined(),
  );
});

it('the one pod that is left wakes it only by more than the idle load of all', async () => {
  const workload = await onFloor({ replicas: 4 });
  await workload.untilReady();
  await workload.useCpu('35m');
  await backend.pass(MINUTE);
  await throughout(async () => expect(await workload.replicas()).toBe(1), 500);
  await workload.useCpu('45m');
  await backend.pass(MINUTE);
  await workload.untilReplicas(4);
});
