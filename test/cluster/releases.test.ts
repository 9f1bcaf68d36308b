import { runKeda } from '@napwake/sandbox';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  configMap,
  inWave,
  NEVER_READY,
  postgres,
  scaledObject,
} from '../conformance/manifests';
import { withBackend } from '../harness/backend';
import { deployService } from '../harness/gitServices';
import { REPLICAS, RESPECT, RULE } from '../harness/objects';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload, handleOf } from '../harness/workloads';

// The stand-ins do here what the real tools were seen to do in test/conformance.

const sandbox = withSandbox({ values: { kinds: ['cloudnative-pg'] } });
const backend = withBackend(sandbox, () => ({
  napwake: { defaults: { 'idle-after': 'never' } },
}));

const ARGO_CD = { rules: [RULE], options: [RESPECT] };
const FLUX = { ignore: [{ paths: REPLICAS.jsonPointers }] };

async function onboard(tool, options, settings = {}) {
  const service = await deployService(sandbox, tool, options);
  backend.catalog.put(service.name, settings);
  await service.untilStatus({ entities: [expect.any(String)] });
  await service.untilReady();
  return service;
}

async function pause(workload) {
  await backend.pause(workload);
  await backend.untilView(workload, { state: 'asleep' });
}

const untilWakeIsOver = workload =>
  eventually(async () =>
    expect([await workload.record(), (await workload.status()).phase]).toEqual([
      undefined,
      'Running',
    ]),
  );

describe('R1: a second sync that writes back what it read during sleep', () => {
  it.each([
    ['client-side', ARGO_CD, {}],
    [
      'server-side',
      { ...ARGO_CD, options: [RESPECT, 'ServerSideApply=true'] },
      {},
    ],
    ['at a floor', ARGO_CD, { 'napwake.dev/sleep-replicas': '1' }],
  ])(
    '%s, leaves a release awake at its count',
    async (_name, options, settings) => {
      const service = await onboard('argocd', options, settings);
      await pause(service);
      service.release();
      await service.deploy();
      await untilWakeIsOver(service);
      await service.runOnce({ again: true, stale: true });
      await service.untilReplicas(3);
      await service.untilStatus({ lastPause: { echoes: 1 } });
    },
  );

  it('leaves a database awake that a switch had put to sleep', async () => {
    const service = await onboard('argocd', {
      options: [RESPECT],
      rules: [
        {
          group: '*',
          kind: 'Cluster',
          jsonPointers: ['/metadata/annotations/cnpg.io~1hibernation'],
        },
        RULE,
      ],
      beside: name => [postgres(name, { 'cnpg.io/hibernation': 'off' })],
    });
    const database = handleOf(sandbox, postgres(service.name));
    await database.untilStatus({ phase: 'Running' });
    await pause(database);
    await service.runOnce();
    await backend.wake(database);
    await untilWakeIsOver(database);
    await service.runOnce({ again: true, stale: true });
    await database.untilStatus({ lastPause: { echoes: 1 } });
    expect((await database.read()).metadata.annotations).toMatchObject({
      'cnpg.io/hibernation': 'off',
    });
  });

  it("leaves a person's zero alone, and the last count is offered", async () => {
    const service = await onboard('argocd', ARGO_CD);
    await pause(service);
    await backend.wake(service);
    await untilWakeIsOver(service);
    await service.scale(0);
    await backend.untilView(service, {
      state: 'stopped',
      lastKnownReplicas: 3,
    });
    await service.runOnce({ again: true });
    await throughout(async () => expect(await service.replicas()).toBe(0));
    expect((await backend.wake(service)).error.message).toContain(
      'It last ran with 3 replicas',
    );

    const restore = as =>
      backend.call('POST', `${service.route}/dropped-count`, {
        as,
        body: { restore: true },
      });
    expect([
      (await restore('outsider')).status,
      (await restore('owner')).body,
    ]).toEqual([403, { replicas: 3 }]);
    expect(await service.replicas()).toBe(3);
  });
});

it('R1: a sync that read the count before a pause does not end that pause', async () => {
  const service = await onboard('argocd', ARGO_CD);
  await service.runOnce();
  await pause(service);
  await service.runOnce({ again: true, stale: true });
  await service.untilStatus({
    phase: 'Paused',
    lastPause: { wasEchoed: true },
  });
  expect([await service.replicas(), (await service.status()).conflict]).toEqual(
    [0, undefined],
  );
});

it("the last sync's results wake nothing when the next begins, so a conflict still shows", async () => {
  const service = await onboard('argocd', { automated: null });
  await pause(service);
  const resources = [
    {
      kind: 'Deployment',
      name: service.name,
      namespace: service.name,
      hookPhase: 'Running',
    },
  ];
  await sandbox.api.patch(service.owner, {
    status: { operationState: { phase: 'Running', syncResult: { resources } } },
  });
  await throughout(async () => expect(await service.replicas()).toBe(0));
  await service.deploy();
  await service.untilStatus({ conflict: { tool: 'argocd' } });
});

const untilSynced = (service, alongside = async () => {}) =>
  eventually(async () => {
    await alongside();
    await service.runOnce();
    expect(
      (await sandbox.api.get(service.owner)).status.operationState.phase,
    ).toBe('Succeeded');
  });

it('R2: a wave that waits for a hibernated database wakes it, and the release goes through', async () => {
  const service = await onboard('argocd', {
    ...ARGO_CD,
    beside: name => [postgres(name, inWave(-1))],
  });
  const database = handleOf(sandbox, postgres(service.name));
  await database.untilStatus({ phase: 'Running' });
  await pause(service);
  await pause(database);
  service.release();
  await service.deploy();
  await untilSynced(service);
  await service.untilStatus({
    phase: 'Running',
    activity: { reason: 'a deploy' },
  });
  await database.untilStatus({ phase: 'Paused', lastWake: { reason: 'sync' } });
});

it('R2: a wave that waits for a pinned ScaledObject wakes its workload', async () => {
  const service = await deployService(sandbox, 'argocd', {
    ...ARGO_CD,
    replicas: 2,
    beside: (name, revision) => [
      scaledObject(name, 2),
      configMap(name, revision, inWave(1)),
    ],
  });
  const keda = () => runKeda(sandbox.api, service.name);
  await untilSynced(service);
  backend.catalog.put(service.name);
  await service.untilStatus({ entities: [expect.any(String)] });
  await pause(service);
  await service.deploy();
  await untilSynced(service, keda);
  await service.untilStatus({ phase: 'Paused', lastWake: { reason: 'sync' } });
});

it('R4, R5: Flux finds it awake, so a broken release fails its check and the old version serves', async () => {
  const service = await onboard('kustomization', { ...FLUX, wait: true });
  await service.wait();
  await pause(service);
  service.release(NEVER_READY);
  const meanwhile = async () => {
    await service.untilReplicas(3);
    await service.untilReady();
  };
  await service.deploy({}, { meanwhile });
  await eventually(async () =>
    expect((await service.read()).status).toMatchObject({
      readyReplicas: 3,
      updatedReplicas: 1,
      replicas: 4,
    }),
  );
});

describe('R3: a marker that Flux removes', () => {
  const inNamespace = () =>
    onboard('kustomization', {
      ...FLUX,
      beside: name => [
        {
          apiVersion: 'v1',
          kind: 'Namespace',
          metadata: { name, labels: { 'napwake.dev/managed': 'true' } },
        },
      ],
    });
  async function setByHand(service, verb, kind, marker) {
    await sandbox.kubectl(
      verb,
      '--overwrite',
      '-n',
      service.name,
      kind,
      service.name,
      `napwake.dev/${marker}`,
    );
  }
  async function stripped(service, ...marker) {
    await setByHand(service, ...marker);
    await service.untilStatus({ markers: [{ state: 'set' }] });
    await service.wait();
    await service.untilStatus({ markers: [{ state: 'removed' }] });
  }
  const mayPause = allowed => ({ actions: { pause: { allowed } } });

  it.each([
    ['label', 'namespace', 'protected'],
    ['label', 'deployment', 'ignore'],
    ['annotate', 'namespace', 'dry-run'],
  ])(
    'still counts after kubectl %s %s, until the person sets %s to false',
    async (verb, kind, key) => {
      const service = await inNamespace();
      await stripped(service, verb, kind, `${key}=true`);
      await backend.restart();
      await backend.untilView(service, mayPause(false));
      expect((await service.condition('MarkerRemoved')).message).toContain(
        `in Git: napwake.dev/${key}: "true"`,
      );

      await setByHand(service, verb, kind, `${key}=false`);
      await eventually(async () =>
        expect((await service.status()).markers).toBeUndefined(),
      );
      await service.wait();
      await backend.untilView(service, mayPause(true));
    },
  );

  it('protects a workload that comes later, too', async () => {
    const service = await inNamespace();
    await stripped(service, 'label', 'namespace', 'protected=true');
    const later = await createWorkload(sandbox, { namespace: service.name });
    await backend.untilView(later, { managed: false });
    await throughout(async () =>
      expect(await later.resource()).toBeUndefined(),
    );
  });

  it('keeps it awake until the time of active-until', async () => {
    const service = await inNamespace();
    await stripped(
      service,
      'annotate',
      'deployment',
      'active-until=2099-01-01T00:00:00Z',
    );
    await service.untilStatus({
      message: expect.stringContaining(
        'kept awake by the active-until setting',
      ),
    });
  });

  it('is forgotten if the person removes it first', async () => {
    const service = await inNamespace();
    // The times of field managers have whole seconds.
    await sleep(1100);
    await setByHand(service, 'label', 'namespace', 'protected=true');
    await service.untilStatus({ markers: [{ state: 'set' }] });
    await setByHand(service, 'label', 'namespace', 'protected-');
    await backend.untilView(service, mayPause(true));
  });
});
