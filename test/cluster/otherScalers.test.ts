import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox);
const OPTED_IN = { 'napwake.dev/managed': 'true' };
const refusedFor = text => ({
  actions: { pause: { allowed: false, reason: expect.stringContaining(text) } },
});

it('what kube-downscaler has scaled down is neither woken nor recorded, until it has its count back', async () => {
  const workload = await createWorkload(sandbox, {
    replicas: 1,
    labels: OPTED_IN,
    annotations: {
      'downscaler/original-replicas': '5',
      'downscaler/exclude': 'true',
    },
  });
  await backend.untilView(
    workload,
    refusedFor('restore its replica count of "5"'),
  );
  await workload.scale(0);
  await backend.untilView(workload, { state: 'stopped' });
  expect(
    (await backend.post(`${workload.route}/wake`, { as: 'admin' })).status,
  ).toBe(409);
  await throughout(async () =>
    expect(await workload.resource()).toBeUndefined(),
  );

  await workload.patch({
    spec: { replicas: 5 },
    metadata: { annotations: { 'downscaler/original-replicas': null } },
  });
  await workload.untilStatus({ phase: 'Running' });
  await workload.ask('pause');
  await workload.untilStatus({ pause: { previousReplicas: 5 } });
});

it('a SleepInfo makes Napwake give the replicas back and let go, until it excludes the workload', async () => {
  const workload = await backend.paused({ namespace: 'green' });
  const sleepInfo = {
    apiVersion: 'kube-green.com/v1alpha1',
    kind: 'SleepInfo',
    metadata: { name: 'nights', namespace: 'green' },
    spec: {
      weekdays: '1-5',
      sleepAt: '20:00',
      wakeUpAt: '08:00',
      timeZone: 'Europe/Rome',
    },
  };
  await sandbox.api.create(sleepInfo);
  await workload.untilReplicas(3);
  await eventually(async () =>
    expect(await workload.resource()).toBeUndefined(),
  );
  await backend.untilView(
    workload,
    refusedFor('kube-green scales it too, through the SleepInfo nights'),
  );
  expect(
    (
      await napwake([
        'scan',
        '-n',
        'green',
        '--kubeconfig',
        sandbox.napwakeKubeconfig,
      ])
    ).stdout,
  ).toContain('napwake.dev/awake-hours: Mon-Fri 08:00-20:00 Europe/Rome');

  await sandbox.api.patch(sleepInfo, {
    spec: {
      excludeRef: [
        { apiVersion: 'apps/v1', kind: 'Deployment', name: workload.name },
      ],
    },
  });
  await workload.untilStatus({ phase: 'Running' });
});
