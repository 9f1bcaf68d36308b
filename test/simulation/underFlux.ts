import { builtInTools } from '@napwake/core';

const sourceOf = kind => builtInTools.objects.find(one => one.kind === kind);

/** Simulated: puts a service under a Kustomization that ignores its count. Returns ways to act as Flux does. */
export function underFlux(world, service, spec = {}) {
  const { name } = service;
  const kustomization = {
    metadata: { name, namespace: 'flux-system' },
    spec: { ignore: [{ paths: ['/spec/replicas'] }], ...spec },
    status: { lastAppliedRevision: 'old' },
  };
  world.objects.push([sourceOf('Kustomization'), kustomization]);
  service.labels['kustomize.toolkit.fluxcd.io/name'] = name;
  service.generation++;
  const write = count =>
    service.apply('kustomize-controller', count, ++world.now);
  write(service.replicas);
  return {
    kustomization,
    write,
    begin(revision = 'new') {
      const message = `Fetching manifests for revision ${revision}`;
      kustomization.status.conditions = [
        { type: 'Reconciling', status: 'True', reason: 'Progressing', message },
      ];
    },
    finish: () => (kustomization.status.conditions = []),
  };
}
