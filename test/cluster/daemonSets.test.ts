import { withBackend } from '../harness/backend';
import { restoreByCli } from '../harness/cli';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox();
const backend = withBackend(sandbox);
const ASLEEP = 'napwake.dev/asleep';
const POOL = { pool: 'staging' };

beforeAll(async () => {
  for (const name of ['one', 'two']) {
    const node = await sandbox.api.create({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name, labels: POOL },
    });
    await sandbox.api.patch(node, { spec: { taints: null } });
  }
});

async function running(options = {}) {
  const agent = await backend.managed({
    kind: 'DaemonSet',
    labels: { 'napwake.dev/managed': 'true' },
    nodeSelector: POOL,
    ...options,
  });
  const selector = async () =>
    (await agent.read()).spec.template.spec.nodeSelector;
  const untilPods = count =>
    eventually(async () =>
      expect(
        await sandbox.api.list(
          { apiVersion: 'v1', kind: 'Pod' },
          { labelSelector: `app=${agent.name}` },
        ),
      ).toHaveLength(count),
    );
  await backend.untilView(agent, { state: 'awake', readyReplicas: 1 });
  return { ...agent, selector, untilPods };
}

it('sleeps by one more key in its node selector, which is no deploy, and wakes with its own selector', async () => {
  const agent = await running();
  await agent.untilPods(2);
  await backend.pause(agent);
  await agent.untilPods(0);
  await backend.untilView(agent, {
    state: 'asleep',
    pause: { freed: { cpu: 0.2 } },
  });
  await backend.pass(HOUR);
  await throughout(async () =>
    expect(await agent.selector()).toEqual({ ...POOL, [ASLEEP]: 'true' }),
  );

  await backend.wake(agent);
  await agent.untilPods(2);
  await backend.untilView(agent, {
    state: 'awake',
    lastWake: { reason: 'request' },
  });
  expect([
    await agent.selector(),
    (await agent.status()).activity.reason,
  ]).toEqual([POOL, 'a wake request']);
});

it('is opted in by its own label alone, and wakes when that goes', async () => {
  const unlabelled = await createWorkload(sandbox, { kind: 'DaemonSet' });
  backend.catalog.put(unlabelled.name);
  await backend.untilView(unlabelled, {
    managed: false,
    actions: {
      pause: {
        allowed: false,
        reason: expect.stringContaining('itself has the label'),
      },
    },
  });

  const agent = await running();
  await backend.pause(agent);
  await agent.patch({ metadata: { labels: { 'napwake.dev/managed': null } } });
  await eventually(async () => expect(await agent.selector()).toEqual(POOL));
});

it('wakes for a new image, and after a rollback to the revision of its pause', async () => {
  const agent = await running({ nodeSelector: undefined });
  await backend.pause(agent);
  await backend.untilView(agent, { state: 'asleep' });
  await agent.deployNewImage();
  await backend.untilView(agent, {
    state: 'awake',
    lastWake: { reason: 'deploy' },
  });

  await eventually(async () => expect(await agent.record()).toBeUndefined());
  const { generation } = (await agent.read()).metadata;
  await sandbox.kubectl(
    'rollout',
    'undo',
    `ds/${agent.name}`,
    '-n',
    agent.namespace,
    '--to-revision=2',
  );
  await eventually(async () =>
    expect((await agent.read()).metadata.generation).toBe(generation + 2),
  );
  expect(await agent.selector()).toBeUndefined();
});

it.each([
  ['sets a node selector', POOL, 'unknown'],
  ['has none', undefined, 'holds'],
])(
  'under a tool whose manifest %s, the verdict is what its next apply does',
  async (_case, nodeSelector, verdict) => {
    const agent = await running({
      nodeSelector,
      manager: 'kustomize-controller',
    });
    const { gitops } = (await backend.get(agent.route)).body;
    expect([
      gitops.verdict,
      gitops.fixes.filter(fix => fix.removesField),
    ]).toEqual([verdict, []]);
    await backend.pause(agent);
    await agent.applyAs('kustomize-controller');
    expect(await agent.selector()).toEqual(
      nodeSelector ?? { [ASLEEP]: 'true' },
    );
    await agent.untilStatus(
      nodeSelector ? { conflict: { tool: 'flux' } } : { phase: 'Paused' },
    );
  },
);

it('is woken by restore, with no controller', async () => {
  const agent = await running();
  await backend.pause(agent);
  await backend.restart(async () => {
    await restoreByCli(sandbox, agent);
    expect([await agent.selector(), await agent.record()]).toEqual([
      POOL,
      undefined,
    ]);
  });
});
