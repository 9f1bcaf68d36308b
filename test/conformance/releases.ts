import { dump } from 'js-yaml';
import { mkdirSync, writeFileSync } from 'node:fs';
import { deployService } from '../harness/gitServices';
import { eventually, MINUTE, throughout } from '../harness/waiting';
import { handleOf, uniqueName } from '../harness/workloads';
import { COUNT, merge, onboardFixed } from './fixed';
import {
  cache,
  configMap,
  inApplicationSet,
  inWave,
  migration,
  needing,
  NEVER_READY,
  postgres,
  scaledObject,
} from './manifests';
import {
  backend,
  cluster,
  has,
  hasSimulatedNodes,
  namespace,
  onboard,
  pause,
} from './stage';

const ARGO_CD = 'Argo CD, client-side';
const WAITING = 'a Kustomization with wait';

/** A scenario needs these tools, and pods that fail or wait when they are told to. */
const canRun = (...needs) => hasSimulatedNodes && has(...needs);

/** Pauses a service, and then the other workload of its component. */
async function pauseWith(service, object) {
  const other = handleOf(cluster, object(service.name));
  await other.untilStatus({ entities: [expect.any(String)] });
  for (const one of [service, other]) {
    await pause(one);
    await backend.untilView(one, { state: 'asleep' });
  }
  return other;
}

/** The release goes through, and what it only needed sleeps again. */
async function untilReleased(service, other) {
  service.release();
  await service.deploy();
  await backend.untilView(service, { replicas: COUNT, readyReplicas: COUNT });
  await other.untilStatus({ phase: 'Paused', lastWake: { reason: 'sync' } });
  await cluster.retire(service);
}

const HOOKS = {
  [ARGO_CD]: { 'argocd.argoproj.io/hook': 'PreSync' },
  'a HelmRelease': { 'helm.sh/hook': 'pre-upgrade' },
};

if (canRun('argocd'))
  it('releases: a wave that waits for a hibernated database wakes it', async () => {
    const service = await onboardFixed(ARGO_CD, {
      beside: name => [postgres(name, inWave(-1))],
    });
    await untilReleased(service, await pauseWith(service, postgres));
  });

if (canRun('argocd'))
  it('releases: a PreSync hook finds the workloads of its app awake', async () => {
    const service = await onboardFixed(ARGO_CD, {
      beside: (name, revision) => [
        cache(name),
        ...migration(name, revision, HOOKS[ARGO_CD]),
      ],
    });
    await untilReleased(service, await pauseWith(service, cache));
  });

if (canRun('helmRelease'))
  it('releases: a pre-upgrade hook finds the workloads of its chart awake', async () => {
    const service = await onboardFixed('a HelmRelease', {
      beside: (name, revision) => [
        cache(name),
        ...migration(name, revision, HOOKS['a HelmRelease']),
      ],
    });
    await service.scale(COUNT);
    await untilReleased(service, await pauseWith(service, cache));
  });

if (canRun('argocd'))
  it('releases: a wave whose pods need a sleeping workload of a later wave wakes that', async () => {
    const service = await onboardFixed(ARGO_CD, {
      beside: name => [cache(name, inWave(1))],
    });
    const other = await pauseWith(service, cache);
    await untilReleased(
      { ...service, release: () => service.release(needing('app=cache')) },
      other,
    );
  });

if (canRun('argocd', 'keda'))
  it('releases: a wave that waits for a pinned ScaledObject wakes its workload', async () => {
    const service = await onboardFixed(ARGO_CD, {
      replicas: 2,
      beside: (name, revision) => [
        scaledObject(name, 2),
        configMap(name, revision, inWave(1)),
      ],
    });
    await pause(service);
    await backend.untilView(service, {
      state: 'asleep',
      gitops: { deployedBy: { health: 'Suspended' } },
    });
    await service.deploy();
    await service.untilStatus({
      phase: 'Paused',
      lastWake: { reason: 'sync' },
    });
    await cluster.retire(service);
  });

if (canRun('argocd', 'applicationSet'))
  it('releases: a RollingSync that waits for an app with a hibernated database wakes it', async () => {
    const step = value => ({
      matchExpressions: [{ key: 'step', operator: 'In', values: [value] }],
    });
    const service = await onboardFixed(ARGO_CD, {
      beside: name => [postgres(name)],
      real: inApplicationSet,
    });
    const database = await pauseWith(service, postgres);
    await cluster.api.patch(service.owner, {
      spec: {
        strategy: {
          type: 'RollingSync',
          rollingSync: { steps: [step('first')] },
        },
      },
    });
    service.release();
    await merge(service);
    await eventually(async () =>
      expect(
        (await cluster.api.get(service.owner)).status.applicationStatus,
      ).toMatchObject([
        { status: 'Healthy', targetRevisions: [service.head()] },
      ]),
    );
    await database.untilStatus({
      phase: 'Paused',
      lastWake: { reason: 'sync' },
    });
    await cluster.retire(service);
  });

const WHILE_NOT_HIBERNATED = [
  {
    apiVersion: 'postgresql.cnpg.io/v1',
    kind: 'Cluster',
    current:
      "has(status.conditions) && status.conditions.all(one, one.type != 'cnpg.io/hibernation')",
  },
];

if (canRun('kustomization'))
  it('releases: a Kustomization that waits for a hibernated database wakes it', async () => {
    const service = await onboardFixed(WAITING, {
      beside: name => [postgres(name)],
      healthCheckExprs: WHILE_NOT_HIBERNATED,
    });
    await untilReleased(service, await pauseWith(service, postgres));
  });

if (canRun('kustomization'))
  it('releases: a release whose pods need a workload of a Kustomization in dependsOn wakes that', async () => {
    const service = await onboardFixed(WAITING);
    const { name, owner } = service;
    mkdirSync(service.file('../cache'));
    writeFileSync(
      service.file('../cache/cache.yaml'),
      dump(cache(name), { skipInvalid: true }),
    );
    await cluster.api.create({
      ...owner,
      metadata: { name: 'cache', namespace: name },
      spec: { ...owner.spec, path: 'flux/cache', wait: false },
    });
    await cluster.api.patch(owner, {
      spec: { dependsOn: [{ name: 'cache' }] },
    });
    await service.deploy();
    const other = await pauseWith(service, cache);
    await untilReleased(
      { ...service, release: () => service.release(needing('app=cache')) },
      other,
    );
  });

if (canRun('kustomization'))
  it('releases: a commit that changes nothing of a workload leaves it asleep in the end', async () => {
    const service = await onboardFixed(WAITING);
    await pause(service);
    await service.deploy();
    await service.untilStatus({
      phase: 'Paused',
      lastWake: { reason: 'sync' },
      pause: { reason: 'request' },
    });
    await cluster.retire(service);
  });

if (canRun('helmRelease'))
  it('releases: a HelmRelease rolls a broken release back, and the old version runs', async () => {
    const service = await onboardFixed('a HelmRelease', {
      timeout: '15s',
      upgrade: { remediation: { retries: 0, remediateLastFailure: true } },
    });
    await pause(service);
    service.release(NEVER_READY);
    await merge(service);
    await eventually(async () =>
      expect(
        (await cluster.api.get(service.owner)).status.conditions,
      ).toContainEqual(
        expect.objectContaining({ type: 'Remediated', status: 'True' }),
      ),
    );
    await backend.untilView(service, { replicas: COUNT, readyReplicas: COUNT });
    await cluster.retire(service);
  });

if (canRun('kustomization'))
  it('releases: a marker that Flux removes from a Namespace still protects it', async () => {
    const service = await onboard('kustomization', {
      replicas: null,
      interval: '3s',
      beside: name => [
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name } },
      ],
    });
    const labels = async () =>
      (
        await cluster.api.get({
          apiVersion: 'v1',
          kind: 'Namespace',
          metadata: { name: service.name },
        })
      ).metadata.labels;
    const protect = (...flags) =>
      cluster.kubectl(
        'label',
        'namespace',
        service.name,
        'napwake.dev/protected=true',
        ...flags,
      );
    await protect();
    await eventually(async () =>
      expect(await labels()).not.toHaveProperty(['napwake.dev/protected']),
    );
    await backend.untilView(service, {
      actions: { pause: { allowed: false } },
      conditions: expect.arrayContaining([
        expect.objectContaining({ type: 'MarkerRemoved' }),
      ]),
    });

    await protect('--field-manager=flux-client-side-apply');
    await throughout(
      async () =>
        expect(await labels()).toHaveProperty(['napwake.dev/protected']),
      8000,
    );
    expect(await service.condition('MarkerRemoved')).toBeUndefined();
    await cluster.retire(service);
  });

if (canRun('flagger', 'kustomization'))
  it("releases: Napwake pauses neither Flagger's primary nor its original, so a canary runs", async () => {
    const service = await deployService(cluster, 'kustomization', {
      name: uniqueName(namespace),
      replicas: null,
      beside: name => [
        {
          apiVersion: 'flagger.app/v1beta1',
          kind: 'Canary',
          metadata: { name, namespace: name },
          spec: {
            provider: 'kubernetes',
            targetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name },
            service: { port: 80 },
            analysis: { interval: '2s', iterations: 1, threshold: 2 },
          },
        },
      ],
    });
    const canary = {
      apiVersion: 'flagger.app/v1beta1',
      kind: 'Canary',
      metadata: service.manifest.metadata,
    };
    const untilPhase = phase =>
      eventually(async () =>
        expect((await cluster.api.get(canary)).status?.phase).toBe(phase),
      );
    backend.catalog.put(service.name);
    await untilPhase('Initialized');
    for (const route of [service.route, `${service.route}-primary`])
      await backend.untilView(
        { route },
        { managed: false, actions: { pause: { allowed: false } } },
      );
    service.release();
    await service.deploy();
    await untilPhase('Succeeded');
    await cluster.retire(service);
  });

if (canRun('kustomization'))
  it('releases: a release that never starts says so, and gives the way back', async () => {
    const service = await onboardFixed('a Kustomization');
    await pause(service);
    await backend.untilView(service, { state: 'asleep' });
    service.release(NEVER_READY);
    await service.deploy();
    await service.untilStatus({
      release: { inSleep: true },
      phase: 'Resuming',
    });
    backend.clock.advance(10 * MINUTE);
    await backend.untilView(service, {
      state: 'failed',
      message: expect.stringContaining('the old version is not running'),
    });
    backend.clock.advance(-10 * MINUTE);
    service.release();
    await service.deploy();
    await backend.untilView(service, { state: 'awake', readyReplicas: COUNT });
    await cluster.retire(service);
  });
