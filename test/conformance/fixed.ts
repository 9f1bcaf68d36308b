import { REPLICAS, RESPECT, RULE } from '../harness/objects';
import { eventually } from '../harness/waiting';
import { activeService, BLUE_GREEN, CANARY } from './manifests';
import { REPORTS_SUCCESS } from './realTools';
import { cluster, onboard } from './stage';

const argoCd = (...options) => ({
  tool: 'argocd',
  rules: [{ ...RULE, group: '*', kind: '*' }],
  options: [RESPECT, ...options],
});
const kustomization = {
  tool: 'kustomization',
  ignore: [{ paths: REPLICAS.jsonPointers }],
};

/** Services with the fix that Napwake recommends. */
export const FIXED = {
  'Argo CD, client-side': argoCd(),
  'Argo CD, server-side': argoCd('ServerSideApply=true'),
  'a Kustomization': kustomization,
  'a Kustomization with wait': { ...kustomization, wait: true },
  'a HelmRelease': { tool: 'helmRelease', replicas: null },
  'a canary under Argo CD': { ...argoCd(), workload: CANARY },
  'a canary under Flux': { ...kustomization, workload: CANARY },
  'blue-green under Argo CD': {
    ...argoCd(),
    workload: BLUE_GREEN,
    beside: name => [activeService(name)],
  },
};

export const COUNT = 3;

/** It runs with three replicas, also where Git has no count. */
export async function onboardFixed(name, more = {}) {
  const { tool, ...options } = { replicas: COUNT, ...FIXED[name], ...more };
  const service = await onboard(tool, options);
  if (options.replicas === null && !more.beside) await service.scale(COUNT);
  await service.untilReady();
  return service;
}

/** Commits, and tells the tool as a webhook would. */
export const merge = service => service.deploy({}, { isAwaited: false });

export const untilToolSucceeds = service =>
  eventually(async () => {
    const object = await cluster.api.get(service.owner);
    if (!REPORTS_SUCCESS[service.tool](object, service.head()))
      throw new Error(
        `${service.tool} has not finished: ${JSON.stringify(object.status)}`,
      );
  });
