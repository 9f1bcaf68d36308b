import { withBackend } from '../harness/backend';
import { deployService } from '../harness/gitServices';
import { REPLICAS, RESPECT, RULE } from '../harness/objects';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE } from '../harness/waiting';
import { uniqueName } from '../harness/workloads';

// The stand-ins share no code with the advisor, and render through the real kustomize and helm.
const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox);

const adviceOn = async service =>
  (await backend.get(service.route)).body.gitops;

async function onboard(tool, options) {
  const service = await deployService(sandbox, tool, options);
  backend.catalog.put(service.name);
  await service.untilStatus({ entities: [expect.any(String)] });
  return service;
}

/** What really becomes of a pause. */
async function outcomeOfPause(service) {
  await backend.untilView(service, {
    replicas: await service.replicas(),
    phase: expect.stringMatching(/Running|Resuming/),
  });
  await backend.pause(service);
  await service.wait();
  if ((await service.replicas()) > 0) return 'reverts';
  await service.deploy();
  return (await service.replicas()) > 0 ? 'reverts-on-sync' : 'holds';
}

const OPTION = { options: [RESPECT] };
const withRule = rule => ({ ...OPTION, rules: [{ ...RULE, ...rule }] });
const DRIFT = { driftDetection: { mode: 'enabled' } };
const CORRECT_DRIFT = { correctDrift: { enabled: true } };
const IN_A_SET = {
  metadata: {
    ownerReferences: [
      {
        apiVersion: 'argoproj.io/v1alpha1',
        kind: 'ApplicationSet',
        name: 'set',
        uid: '1',
      },
    ],
  },
};

it.each([
  ['argocd', 'rule and option', withRule({})],
  [
    'argocd',
    'a jq rule',
    withRule({
      jsonPointers: undefined,
      jqPathExpressions: ['.spec.replicas'],
    }),
  ],
  [
    'argocd',
    'rule and option, with Replace',
    { ...withRule({}), options: [RESPECT, 'Replace=true'] },
  ],
  [
    'argocd',
    'a rule in argocd-cm',
    {
      ...OPTION,
      config: { 'resource.customizations.ignoreDifferences.all': REPLICAS },
    },
  ],
  ['argocd', 'no replicas in Git', { replicas: null }],
  [
    'argocd',
    'no replicas in Git, applied server-side',
    { replicas: null, options: ['ServerSideApply=true'] },
  ],
  ['kustomization', 'no replicas in Git', { replicas: null }],
  [
    'kustomization',
    'spec.ignore',
    { ignore: [{ paths: ['/spec/replicas'], target: { kind: 'Deployment' } }] },
  ],
  [
    'kustomization',
    'ssa: IfNotPresent',
    {
      workload: {
        annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' },
      },
    },
  ],
  ['helmRelease', 'no replicas in the chart', { ...DRIFT, replicas: null }],
  ['fleet', 'no replicas in the chart', { ...CORRECT_DRIFT, replicas: null }],
  ['kluctl', 'no replicas in Git', { deployInterval: '5m', replicas: null }],
  ['helm', 'no replicas in the chart', { replicas: null }],
])('%s with %s is said to hold, and holds', async (tool, _case, options) => {
  const service = await onboard(tool, options);
  await backend.untilView(service, {
    gitops: { verdict: 'holds', tool: expect.any(String) },
  });
  expect(await outcomeOfPause(service)).toBe('holds');
});

it.each([
  ['argocd', 'self-heal', {}, 'reverts', 'argocd-application'],
  ['argocd', 'self-heal', {}, 'reverts', 'argocd-cm'],
  ['argocd', 'self-heal', {}, 'reverts', 'argocd-helm-values'],
  ['argocd', 'self-heal', {}, 'reverts', 'omit-replicas'],
  ['argocd', 'an ApplicationSet', IN_A_SET, 'reverts', 'argocd-applicationset'],
  [
    'argocd',
    'server-side apply',
    { options: ['ServerSideApply=true'] },
    'reverts',
    'argocd-application',
  ],
  [
    'argocd',
    'a StatefulSet',
    { workload: { kind: 'StatefulSet' } },
    'reverts',
    'argocd-cm',
  ],
  [
    'argocd',
    'a rule without its group',
    withRule({ group: undefined }),
    'reverts',
    'argocd-application',
  ],
  [
    'argocd',
    'a pointer without its slash',
    withRule({ jsonPointers: ['spec/replicas'] }),
    'reverts',
    'argocd-application',
  ],
  [
    'argocd',
    'a rule by field manager',
    withRule({ jsonPointers: undefined, managedFieldsManagers: ['napwake'] }),
    'reverts',
    'argocd-application',
  ],
  [
    'argocd',
    'a rule without the option',
    { rules: [RULE] },
    'reverts-on-sync',
    'argocd-application',
  ],
  [
    'argocd',
    'manual sync',
    { automated: null },
    'reverts-on-sync',
    'argocd-application',
  ],
  ['kustomization', 'replicas in Git', {}, 'reverts', 'flux-ignore'],
  ['kustomization', 'replicas in Git', {}, 'reverts', 'flux-patch'],
  ['kustomization', 'replicas in Git', {}, 'reverts', 'omit-replicas'],
  ['helmRelease', 'drift correction', DRIFT, 'reverts', 'flux-post-renderer'],
  [
    'helmRelease',
    'no drift correction',
    {},
    'reverts-on-sync',
    'omit-replicas',
  ],
  [
    'helmRelease',
    'drift correction that ignores replicas',
    {
      driftDetection: {
        mode: 'enabled',
        ignore: [{ paths: ['/spec/replicas'] }],
      },
    },
    'reverts-on-sync',
    'flux-post-renderer',
  ],
  ['fleet', 'correctDrift', CORRECT_DRIFT, 'reverts', 'fleet-patch'],
  ['fleet', 'no correctDrift', {}, 'reverts-on-sync', 'omit-replicas'],
  [
    'fleet',
    'comparePatches',
    {
      ...CORRECT_DRIFT,
      options: {
        diff: { comparePatches: [{ kind: 'Deployment', ...REPLICAS }] },
      },
    },
    'reverts-on-sync',
    'fleet-patch',
  ],
  [
    'kluctl',
    'a deployInterval',
    { deployInterval: '5m' },
    'reverts',
    'kluctl-patch',
  ],
  ['kluctl', 'no deployInterval', {}, 'reverts-on-sync', 'omit-replicas'],
  ['helm', 'replicas in the chart', {}, 'reverts-on-sync', 'omit-replicas'],
])(
  '%s with %s does as its verdict says, and then holds with a fix (%#)',
  async (tool, _case, options, verdict, fixId) => {
    const service = await onboard(tool, options);
    await backend.untilView(service, { gitops: { verdict } });
    const fix = (await adviceOn(service)).fixes.find(({ id }) => id === fixId);
    expect(await outcomeOfPause(service)).toBe(verdict);
    await service.untilStatus({
      lastScaledUp: { fieldManager: expect.not.stringMatching('unknown') },
    });
    expect((await service.status()).conflict === undefined).toBe(
      tool === 'helm',
    );

    await service.applyFix(fix);
    await service.deploy();
    expect(await outcomeOfPause(service)).toBe('holds');
    // A manager's time has whole seconds, so it may take a deploy in the next second to show.
    await eventually(async () => {
      await service.deploy();
      expect(await adviceOn(service)).toMatchObject({
        verdict: 'holds',
        missing: [],
      });
    });
  },
);

it.each([
  ['argocd', 'argocd-application'],
  ['argocd', 'argocd-cm'],
  ['kustomization', 'flux-ignore'],
  ['kustomization', 'flux-patch'],
])(
  '%s resumes a suspended CronJob, until %s covers /spec/suspend',
  async (tool, fixId) => {
    const service = await onboard(tool, { workload: { kind: 'CronJob' } });
    const suspendedAfterSync = async () => {
      await backend.pause(service);
      await service.wait();
      await service.deploy();
      return (await service.read()).spec.suspend;
    };
    await backend.untilView(service, { gitops: { verdict: 'reverts' } });
    const advice = await adviceOn(service);
    expect(
      JSON.stringify([
        advice.reason,
        advice.checklist.map(({ text }) => text),
        advice.fixes.map(({ yaml, sideEffects }) => [yaml, sideEffects]),
      ]),
    ).not.toContain('replica');
    expect(await suspendedAfterSync()).toBe(false);
    await service.untilStatus({ conflict: {} });
    await service.applyFix(advice.fixes.find(({ id }) => id === fixId));
    await service.deploy();
    expect(await suspendedAfterSync()).toBe(true);
    await backend.untilView(service, { gitops: { verdict: 'holds' } });
  },
);

it('a suspended Kustomization undoes a pause when it is resumed', async () => {
  const service = await onboard('kustomization');
  await sandbox.api.patch(service.owner, { spec: { suspend: true } });
  await backend.untilView(service, { gitops: { verdict: 'reverts-on-sync' } });
  expect(await outcomeOfPause(service)).toBe('holds');
  await sandbox.api.patch(service.owner, { spec: { suspend: false } });
  await service.wait();
  expect(await service.replicas()).toBe(3);
});

it('kapp is unknown, with the fix shown, until a pause is seen to survive a deploy', async () => {
  const service = await onboard('kapp');
  const { verdict, fixes } = await adviceOn(service);
  expect([verdict, await outcomeOfPause(service)]).toEqual([
    'unknown',
    'reverts-on-sync',
  ]);
  await service.applyFix(fixes[0]);
  expect(await outcomeOfPause(service)).toBe('holds');
  await eventually(async () => {
    await service.deploy();
    expect(await adviceOn(service)).toMatchObject({ verdict: 'holds' });
  });
  expect(await backend.wake(service)).toMatchObject({
    message: 'Scaled up to 3 replicas.',
  });
});

it('a rule that cannot be evaluated gives unknown, and the fix that is still given works', async () => {
  const service = await onboard('argocd', {
    rules: [
      { ...RULE, jsonPointers: undefined, jqPathExpressions: ['.spec.['] },
    ],
  });
  await backend.untilView(service, { gitops: { verdict: 'unknown' } });
  await service.applyFix((await adviceOn(service)).fixes[0]);
  expect(await outcomeOfPause(service)).toBe('holds');
});

it("the fix ends an autoscaler's loop too: the app is Synced, and stays so after the next scale", async () => {
  const service = await deployService(sandbox, 'argocd');
  backend.catalog.put(service.name, { 'napwake.dev/managed': undefined });
  await sandbox.api.create({
    apiVersion: 'keda.sh/v1alpha1',
    kind: 'ScaledObject',
    metadata: { name: 'queue', namespace: service.name },
    spec: { scaleTargetRef: { name: service.name } },
  });
  await service.scale(0);
  await service.wait();
  expect(await service.replicas()).toBe(3);
  await backend.untilView(service, {
    managed: false,
    gitops: { tugOfWar: { autoscaler: "KEDA's ScaledObject queue" } },
  });

  await service.applyFix((await adviceOn(service)).fixes[0]);
  await service.scale(0);
  await service.wait();
  await backend.untilView(service, {
    replicas: 0,
    gitops: {
      verdict: 'holds',
      deployedBy: { syncStatus: 'Synced', health: 'Healthy' },
    },
  });
});

it('a sync with options of its own is named as the cause, and no fix is asked for that is in', async () => {
  const service = await onboard('argocd', withRule({}));
  await backend.pause(service);
  await service.deploy({ syncOptions: ['Prune=true'] });
  await eventually(async () =>
    expect((await service.condition('GitOpsConflict')).message).toContain(
      'was started with sync options of its own',
    ),
  );
  expect(await adviceOn(service)).toMatchObject({ missing: [], fixes: [] });
});

it("Flux's patch does not hold where a replicas list comes after it", async () => {
  const name = uniqueName('listed');
  const service = await onboard('kustomization', {
    name,
    kustomization: `replicas: [{ name: ${name}, count: 3 }]\n`,
  });
  await service.applyFix(
    (await adviceOn(service)).fixes.find(({ id }) => id === 'flux-patch'),
  );
  await service.deploy();
  await backend.pause(service);
  await backend.untilView(service, {
    replicas: 0,
    gitops: { verdict: 'reverts' },
  });
  await service.wait();
  expect(await service.replicas()).toBe(3);
});

it("once Fleet's fix is deployed, what its drift correction left is not taken for Git", async () => {
  const service = await onboard('fleet', CORRECT_DRIFT);
  await backend.untilView(service, { gitops: { verdict: 'reverts' } });
  expect(await outcomeOfPause(service)).toBe('reverts');
  await service.untilStatus({ conflict: { tool: 'fleet' } });
  await service.applyFix((await adviceOn(service)).fixes[0]);
  await service.wait();
  await backend.untilView(service, {
    gitops: {
      reason: expect.not.stringContaining('Git sets replicas.'),
      verdict: expect.stringMatching(/holds|unknown/),
    },
  });

  await backend.pause(service);
  await service.wait();
  backend.clock.advance(HOUR + MINUTE);
  await backend.untilView(service, {
    replicas: 0,
    gitops: { verdict: 'holds' },
  });
  await eventually(async () =>
    expect(await service.events('GitOpsConflictResolved')).toHaveLength(1),
  );
});
