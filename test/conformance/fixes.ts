import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, HOUR } from '../harness/waiting';
import { uniqueName } from '../harness/workloads';
import { scaledObject } from './manifests';
import {
  AN_IMAGE_THAT_RUNS,
  backend,
  cluster,
  namespace,
  onboard,
  pause,
  tools,
} from './stage';

const PAUSED_REPLICAS = 'autoscaling.keda.sh/paused-replicas';

const adviceOn = async ({ route }) => (await backend.get(route)).body.gitops;

/** The tool's id, the verdict before the fix, the fix, and the count that the fix leaves. */
const SCENARIOS = {
  argocd: [
    'argocd',
    'reverts-on-sync',
    'argocd-application',
    2,
    { automated: null },
  ],
  kustomization: ['flux', 'reverts', 'flux-patch', 1],
  helmRelease: ['flux', 'reverts-on-sync', 'flux-post-renderer', 1],
  fleet: ['fleet', 'reverts-on-sync', 'omit-replicas', 1],
  kluctl: ['kluctl', 'reverts-on-sync', 'kluctl-patch', 1],
  kapp: ['kapp', 'unknown', 'kapp-rebase-rule', 2],
  helm: ['helm', 'reverts-on-sync', 'omit-replicas', 1],
};

tools
  .filter(name => name in SCENARIOS)
  .forEach(tool => {
    const [id, verdict, fixId, count, options] = SCENARIOS[tool];
    it(`${tool}: a sync undoes a pause as the verdict says, the fix makes it hold, and a wake restores it`, async () => {
      const service = await onboard(tool, options);
      await backend.untilView(service, { gitops: { tool: id, verdict } });
      await pause(service);
      await service.deploy();
      await service.untilReplicas(2);
      await service.untilStatus({ lastScaledUp: { replicas: 2 } });
      expect((await service.status()).conflict?.tool).toBe(
        tool === 'helm' ? undefined : id,
      );

      await backend.untilView(service, { gitops: { tool: id, verdict } });
      await service.applyFix(
        (await adviceOn(service)).fixes.find(fix => fix.id === fixId),
      );
      await service.deploy();
      await service.untilReplicas(count);
      await pause(service);
      // A manager's time has whole seconds.
      await sleep(1000);
      await service.deploy();
      await backend.untilView(service, {
        replicas: 0,
        gitops: { verdict: 'holds', missing: [] },
      });
      // A real tool's sync may have woken it for a moment.
      await service.untilStatus({
        phase: 'Paused',
        pause: { previousReplicas: count },
      });
      expect(await service.replicas()).toBe(0);

      await backend.wake(service);
      expect(await service.replicas()).toBe(count);
    });
  });

async function afterKeda(service) {
  await cluster.tools.keda.runOnce({ only: service.name });
  return service.replicas();
}

const marksOf = async ({ name }) =>
  (await cluster.api.get(scaledObject(name))).metadata.annotations ?? {};

if (tools.includes('keda')) {
  const underKeda = async (minReplicaCount, annotations = undefined) => {
    const name = uniqueName(namespace);
    const service = await backend.managed({
      name,
      namespace: name,
      replicas: 2,
      image: AN_IMAGE_THAT_RUNS,
    });
    await cluster.api.create(scaledObject(name, minReplicaCount, annotations));
    expect(await afterKeda(service)).toBe(2);
    await sleep(300);
    await pause(service);
    expect(await afterKeda(service)).toBe(0);
    return service;
  };

  it.each([[{}], [{ [PAUSED_REPLICAS]: '2' }]])(
    'keda: a pause holds, and a wake gives back the annotations %j',
    async own => {
      const service = await underKeda(2, own);
      await backend.wake(service, { wait: '3m' });
      await eventually(async () => expect(await marksOf(service)).toEqual(own));
      expect(await afterKeda(service)).toBe(2);
    },
  );

  it('keda: a wake for two hours lasts for them, although KEDA would rest at zero', async () => {
    const service = await underKeda(2);
    await cluster.api.patch(scaledObject(service.name), {
      spec: { minReplicaCount: 0 },
    });
    await backend.wake(service, { for: '2h', wait: '3m' });
    await service.untilStatus({ phase: 'Running' });
    expect([await afterKeda(service), await afterKeda(service)]).toEqual([
      2, 2,
    ]);
    backend.clock.advance(2 * HOUR);
    await service.untilStatus({ phase: 'Paused' });
    expect(await afterKeda(service)).toBe(0);
  });
}

if (tools.includes('kapp'))
  it('kapp: a deploy that changes nothing proves the rule, and once the rule is gone nothing says that the fix is in', async () => {
    const service = await onboard('kapp');
    await service.applyFix((await adviceOn(service)).fixes[0]);
    await service.deploy();
    await pause(service);
    await service.runOnce({ again: true });
    await backend.untilView(service, {
      replicas: 0,
      gitops: { verdict: 'holds' },
    });
    expect(await service.record()).toBe('2');

    rmSync(service.file('config.yaml'));
    await service.deploy();
    await backend.untilView(service, {
      replicas: 2,
      gitops: { verdict: 'unknown', missing: ['rebase-rule'] },
    });
    await eventually(async () =>
      expect(await service.events('GitOpsConflict')).toMatchObject([
        { message: expect.stringContaining('add a kapp rebase rule') },
      ]),
    );
  });

if (tools.includes('kapp') && tools.includes('keda'))
  it('kapp with keda: a deploy takes the pin away, until the rebase rules keep it', async () => {
    const service = await onboard('kapp', {
      beside: name => [scaledObject(name, 2)],
    });
    await sleep(300);
    await pause(service);
    await service.deploy();
    expect(await afterKeda(service)).toBe(2);
    await service.untilStatus({ conflict: { tool: 'kapp' } });

    await service.applyFix((await adviceOn(service)).fixes[0]);
    await pause(service);
    await service.deploy();
    expect([
      await afterKeda(service),
      (await marksOf(service))[PAUSED_REPLICAS],
    ]).toEqual([0, '0']);
    await backend.untilView(service, { gitops: { verdict: 'holds' } });
    await backend.wake(service, { wait: '3m' });
    expect(await afterKeda(service)).toBe(2);
  });

if (tools.includes('kapp'))
  it('kapp: a release that keeps the count at zero proves the rule too, and wakes it', async () => {
    const service = await onboard('kapp');
    await service.applyFix((await adviceOn(service)).fixes[0]);
    await pause(service);
    await sleep(1000);
    service.release();
    await service.deploy();
    await backend.untilView(service, {
      replicas: 2,
      lastWake: { reason: 'deploy' },
      gitops: { verdict: 'holds' },
    });
    await pause(service);
    expect(await adviceOn(service)).toMatchObject({
      verdict: 'holds',
      missing: [],
    });
  });
