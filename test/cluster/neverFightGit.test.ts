import { withBackend } from '../harness/backend';
import { application, RULE } from '../harness/objects';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';

const sandbox = withSandbox();
const backend = withBackend(sandbox);

async function inConflict(manager = 'argocd-controller', options = {}) {
  const workload = await backend.running({ manager, ...options });
  await backend.pause(workload);
  await workload.applyAs(manager);
  await workload.untilStatus({ conflict: {} });
  return workload;
}

it.each([
  ['argocd-controller', 'Argo CD'],
  ['kustomize-controller', 'Flux'],
  ['helm-controller', 'Flux'],
  ['fleetagent', 'Fleet'],
  ['kapp', 'kapp'],
  ['kluctl', 'Kluctl'],
])(
  'a pause that %s undoes is a conflict that names %s, the next pause and the fix',
  async (manager, tool) => {
    const workload = await inConflict(manager);
    const { lastScaledUp, conflict, nextPause, message } =
      await workload.status();
    expect(lastScaledUp).toMatchObject({ fieldManager: manager, replicas: 3 });
    expect(Date.parse(nextPause.time) - Date.parse(conflict.time)).toBe(HOUR);
    const at = `${nextPause.time.slice(11, 16)} UTC`;
    expect(message).toBe(
      `pauses at ${at} (another try, after it was scaled back up)`,
    );

    const condition = await workload.condition('GitOpsConflict');
    expect(condition).toMatchObject({ status: 'True', reason: 'PauseUndone' });
    expect(condition.message).toMatch(
      new RegExp(
        `^${tool} scaled it back up .* again at ${at}\\. To let it stay asleep.* https://portal.example.com/catalog/default/component/${workload.name}/napwake$`,
      ),
    );
    await eventually(async () =>
      expect(await workload.events('GitOpsConflict')).toEqual([
        expect.objectContaining({
          type: 'Warning',
          message: condition.message,
        }),
      ]),
    );
    await eventually(async () =>
      expect(await workload.record()).toBeUndefined(),
    );
  },
);

it('the next pause waits out the hour, across a restart, and the conflict clears once it has held an hour with the fix in', async () => {
  const workload = await inConflict();
  const { name, namespace } = workload;
  await sandbox.api.create(
    application({
      name,
      namespace,
      rules: [RULE],
      destination: { namespace },
      status: { resources: [{ kind: 'Deployment', name, namespace }] },
    }),
  );
  await workload.untilReady();
  await backend.restart();
  await backend.pass(1000);
  await backend.pass(59 * MINUTE);
  await throughout(async () => expect(await workload.replicas()).toBe(3));
  await backend.pass(2 * MINUTE);
  await workload.untilStatus({ phase: 'Paused' });

  await backend.restart();
  await backend.pass(58 * MINUTE);
  await throughout(async () =>
    expect(await workload.condition('GitOpsConflict')).toMatchObject({
      status: 'True',
    }),
  );
  await backend.pass(3 * MINUTE);
  await eventually(async () =>
    expect(await workload.condition('GitOpsConflict')).toMatchObject({
      status: 'False',
    }),
  );
  await eventually(async () =>
    expect(await workload.events('GitOpsConflictResolved')).toHaveLength(1),
  );
  expect(await workload.events('GitOpsConflict')).toHaveLength(1);
});

it('a sync while Backstage was down is a conflict when it returns', async () => {
  const workload = await backend.paused({ manager: 'kustomize-controller' });
  await backend.restart(() => workload.applyAs('kustomize-controller'));
  await workload.untilStatus({ phase: 'Running', conflict: { tool: 'flux' } });
});

it('a pause and a wake do not erase the proof that Git sets replicas', async () => {
  const workload = await backend.paused({
    manager: 'kluctl',
    labels: { 'kluctl.io/discriminator': 'shop' },
  });
  await backend.wake(workload);
  expect(await workload.replicasOwners()).toEqual([]);
  await backend.untilView(workload, {
    state: 'awake',
    gitops: { tool: 'kluctl', verdict: 'reverts-on-sync' },
  });
});
