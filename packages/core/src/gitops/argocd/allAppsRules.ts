import { toYaml } from '../../text/yaml';
import { isOptionalKind, workloadKinds } from '../../workloads/kinds';
import { readWorkload } from '../../workloads/workload';
import { Subject } from '../tool';
import { globalEntry } from './configEntries';
import { anyCovers, isCovered } from './coverage';
import { globalCoverages } from './ignoreRules';

/** For each `argocd-cm` of a cluster: the kinds whose replicas it does not ignore, and the entries to add. */
export function allAppsRules(world: Pick<Subject, 'cluster' | 'index' | 'jq'>) {
  const samples = workloadKinds
    .filter(kind => !isOptionalKind(kind))
    .map(kind => readWorkload(kind, { metadata: { name: 'any' }, spec: {} }));
  return world.index
    .find('ConfigMap', 'argocd-cm', world.cluster)
    .map(config => {
      const lacking = samples.filter(
        workload =>
          !isCovered(
            anyCovers(globalCoverages(config, { ...world, workload })),
          ),
      );
      return {
        namespace: config.namespace,
        lacking: lacking.map(({ kind }) => kind),
        yaml: toYaml({
          data: Object.assign(
            {},
            ...lacking.map(workload => globalEntry(workload, config)),
          ),
        }),
      };
    });
}
