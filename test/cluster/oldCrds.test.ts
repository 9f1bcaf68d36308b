import { startBackend } from '../harness/backend';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';

const sandbox = withSandbox({ controllers: false });
const STATUS =
  '/spec/versions/0/schema/openAPIV3Schema/properties/status/properties';

it('on the CRDs of an older release, it wakes, pauses nothing, and does not repeat a status that they cut', async () => {
  const proxy = await startFaultProxy(sandbox);
  const backend = await startBackend(sandbox, { kubeconfig: proxy.kubeconfig });
  const workload = await backend.paused();
  const removals = ['lastPause', 'lastReplicas', 'pauseIntent'].map(field => ({
    op: 'remove',
    path: `${STATUS}/${field}`,
  }));
  await sandbox.kubectl(
    'patch',
    'crd',
    'managedworkloads.napwake.dev',
    '--type=json',
    '-p',
    JSON.stringify(removals),
  );

  await backend.wake(workload);
  await backend.untilView(workload, {
    replicas: 3,
    actions: {
      pause: {
        allowed: false,
        reason: expect.stringContaining("upgrade Napwake's Helm chart"),
      },
    },
  });
  await eventually(async () => expect(await workload.record()).toBeUndefined());
  await workload.scale(2);
  let writes = 0;
  proxy.intercept = ({ url }) =>
    void (writes += Number(url.includes('/status')));
  await throughout(() => expect(writes).toBeLessThan(5), 2000);
  await backend.stop();
  proxy.close();
});
