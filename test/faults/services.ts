import { setTimeout as sleep } from 'node:timers/promises';
import { component } from '../harness/backendProcess';
import { kustomization, REPLICAS } from '../harness/objects';
import { SHRINK } from '../harness/pods';
import { FAR_OFF_HOURS } from '../harness/waiting';
import {
  ensureNamespace,
  handleOf,
  manifest,
  usersResource,
} from '../harness/workloads';

const BY_HAND = { 'napwake.dev/idle-after': 'never' };
const BY_ITSELF = {
  'napwake.dev/idle-after': '2s',
  'napwake.dev/off-hours': 'sleep',
  'napwake.dev/awake-hours': FAR_OFF_HOURS,
};

const FLOOR = { 'napwake.dev/sleep-replicas': '1' };

const COPIED = 'copied';

const SERVICES = [
  { name: 'manual-a', settings: BY_HAND },
  { name: 'manual-b', settings: BY_HAND, kind: 'StatefulSet' },
  { name: 'manual-c', settings: BY_HAND, tool: 'argocd-controller' },
  { name: 'timed-a', settings: BY_ITSELF },
  { name: 'timed-b', settings: BY_ITSELF },
  { name: 'timed-c', settings: BY_ITSELF, kind: 'StatefulSet' },
  { name: 'synced-a', settings: BY_ITSELF, tool: 'argocd-controller' },
  { name: 'synced-b', settings: BY_ITSELF, tool: 'kustomize-controller' },
  {
    name: 'synced-c',
    settings: BY_ITSELF,
    tool: 'kustomize-controller',
    kind: 'StatefulSet',
  },
  { name: 'preview', settings: BY_ITSELF, namespace: 'preview' },
  // Its Kustomization ignores the count, so Flux writes back the one that it read a moment before.
  {
    name: COPIED,
    settings: BY_HAND,
    namespace: 'shop',
    tool: 'kustomize-controller',
    labels: {
      'kustomize.toolkit.fluxcd.io/name': 'shop',
      'kustomize.toolkit.fluxcd.io/namespace': 'shop',
    },
  },
  // The checker knows each way by the start of the name.
  { name: 'floor-a', settings: { ...BY_HAND, ...FLOOR } },
  {
    name: 'floor-b',
    settings: { ...BY_ITSELF, ...FLOOR },
    tool: 'kustomize-controller',
  },
  {
    name: 'shrunk-a',
    settings: { ...BY_HAND, ...SHRINK },
    kind: 'StatefulSet',
  },
  {
    name: 'shrunk-b',
    settings: { ...BY_ITSELF, ...SHRINK },
    tool: 'argocd-controller',
  },
  {
    name: 'switched-a',
    settings: BY_HAND,
    kind: 'Cluster',
    annotations: { 'cnpg.io/hibernation': 'off' },
  },
  { name: 'switched-b', settings: BY_ITSELF, kind: 'Cluster' },
  // The pods of the first never get ready, and those of the second stay until somebody removes their finalizer.
  {
    name: 'unready',
    settings: BY_HAND,
    podAnnotations: { 'sandbox.napwake.dev/never-ready': 'true' },
  },
  { name: 'hanging', settings: BY_HAND, hangs: true },
  // Two that Napwake must never scale.
  { name: 'stopped', settings: BY_ITSELF, replicas: 0, isUntouchable: true },
  {
    name: 'live',
    settings: BY_ITSELF,
    namespace: 'shop-production',
    isUntouchable: true,
  },
];

export const ENTITIES = SERVICES.map(({ name, settings }) =>
  component(name, settings),
);

function manifestOf({ hangs, ...fields }) {
  const usual = manifest(fields);
  if (hangs) usual.spec.template.metadata.finalizers = ['example.com/hold'];
  return fields.kind === 'Cluster'
    ? {
        ...usual,
        apiVersion: 'postgresql.cnpg.io/v1',
        spec: { instances: 1, template: usual.spec.template },
      }
    : usual;
}

export async function createServices(sandbox) {
  const services = SERVICES.map(
    ({ settings, tool, isUntouchable, ...fields }, index) => ({
      ...handleOf(
        sandbox,
        manifestOf({
          namespace: 'staging',
          replicas: 2 + (index % 3),
          ...fields,
        }),
      ),
      tool,
      isUntouchable,
    }),
  );
  for (const service of services) {
    await ensureNamespace(sandbox, service.namespace);
    await service.applyAs(service.tool ?? 'kubectl');
  }
  await sandbox.api.create({
    ...kustomization({ ignore: [{ paths: REPLICAS.jsonPointers }] }),
    metadata: { name: 'shop', namespace: 'shop' },
  });
  await sandbox.api.create(usersResource(services.at(-1)));
  return services;
}

/** The answer may take as long as the fault, or never come. */
const asking =
  ({ random, backends }) =>
  (kind, body = undefined) =>
  service =>
    void random
      .pick(backends)
      .call('POST', `${service.route}/${kind}`, { body })
      .catch(() => {});

/** One sync of a tool that reads the count, is overtaken by a pause or a wake, and then writes what it read. */
export async function staleSync({ random, backends, sandbox }, services) {
  const service = services.find(({ name }) => name === COPIED);
  const { manifest: wanted, tool: manager } = service;
  const replicas = await service.replicas();
  asking({ random, backends })(replicas === 0 ? 'wake' : 'pause')(service);
  await sleep(random.below(1500));
  if (replicas === 0 || random.below(3) === 0)
    await sandbox.api.apply(
      { ...wanted, spec: { ...wanted.spec, replicas } },
      { manager, force: true },
    );
}

/** What people and tools do to a service while the faults go on. */
export function everydayActions({ random, backends, sandbox }) {
  const ask = asking({ random, backends });
  const sync = service =>
    service.tool && service.name !== COPIED && service.applyAs(service.tool);
  const deploy = service =>
    service.isUntouchable ||
    service.patch({
      spec: {
        template: {
          metadata: { annotations: { revision: String(random.below(1e9)) } },
        },
      },
    });
  async function resize(service) {
    const { metadata, spec } = await service.read();
    if (spec.replicas > 1 && !service.tool)
      await service.patch({
        metadata: { resourceVersion: metadata.resourceVersion },
        spec: { replicas: 2 + random.below(4) },
      });
  }
  async function letPodsGo(service) {
    const pods = await sandbox.api.list(
      { apiVersion: 'v1', kind: 'Pod' },
      { labelSelector: `app=${service.name}` },
    );
    for (const pod of pods)
      if (pod.metadata.deletionTimestamp)
        await sandbox.api.patch(pod, { metadata: { finalizers: null } });
  }
  return [
    ask('pause'),
    ask('pause', { for: '40s' }),
    ask('wake'),
    ask('wake', { for: '10s' }),
    letPodsGo,
    sync,
    sync,
    deploy,
    resize,
  ];
}
