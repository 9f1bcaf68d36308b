import { BUILT_IN_KINDS, readWorkload, toYaml } from '../../model';
import { ReadinessCheck, Surroundings } from '../../repository';
import { ARGO_CONFIGS } from './config';
import { globalEntry } from './configEntries';
import { isCovered } from './coverage';
import { globalCoverages } from './ignoreRules';
import { inOperatorResource, operatorRules } from './operator';
import { RESPECT_OPTION } from './reasons';

/** Whether each `argocd-cm` of a cluster ignores the replicas of all apps. */
export function checkArgoConfig(surroundings: Surroundings): ReadinessCheck {
  const { cluster, index } = surroundings;
  const id = 'argocd-cm';
  const configs = index.find(ARGO_CONFIGS, 'argocd-cm', cluster);
  if (configs.length === 0 && !index.isReadable(cluster, ARGO_CONFIGS))
    return {
      id,
      status: 'warning',
      message: `argocd-cm ${index.whyMissing(ARGO_CONFIGS, cluster)}.`,
      remedy:
        'Allow list and watch on the ConfigMap named argocd-cm, as the chart does.',
    };
  const samples = BUILT_IN_KINDS.filter(kind => !kind.isOptional).map(kind =>
    readWorkload(kind, { metadata: { name: 'any' }, spec: {} }),
  );
  for (const config of configs) {
    const lacking = samples.filter(
      workload =>
        !globalCoverages(config, { ...surroundings, workload }).some(isCovered),
    );
    const entries = lacking.map(workload => globalEntry(workload, config));
    if (lacking.length === 0) continue;
    const inOperator = config.operatorResource
      ? inOperatorResource(config, operatorRules(config, lacking))
      : undefined;
    const place = inOperator
      ? `the ArgoCD resource ${config.operatorResource}`
      : 'argocd-cm';
    const advice = `To cover all apps, add this to ${place}. Each app still needs the sync option ${RESPECT_OPTION}.`;
    const yaml =
      inOperator?.yaml ?? toYaml({ data: Object.assign({}, ...entries) });
    return {
      id,
      status: 'warning',
      message: `argocd-cm in ${config.namespace} does not ignore the replicas of: ${lacking.map(({ kind }) => kind).join(', ')}. Each app needs a rule of its own.`,
      remedy: `${advice}\n${yaml}`,
      remedyParts: { advice, yaml },
    };
  }
  const message =
    configs.length > 0
      ? 'argocd-cm ignores replicas for all apps.'
      : 'This cluster has no argocd-cm.';
  return { id, status: 'ok', message };
}
