import {
  annotationKeysOf,
  Change,
  DeployedWorkload,
  isGitOps,
  KUBERNETES_ID,
  Marked,
  SettingSource,
  Workload,
} from '@napwake/core';
import { Inventory } from '../inventory/inventory';

function dryRunSource(
  inventory: Inventory | undefined,
  workload: Workload,
): SettingSource {
  const reported = inventory
    ?.resourcesFor(workload)[0]
    ?.status.settings?.find(({ name }) => name === 'dry-run');
  const isSetOn = ({ labels, annotations }: Marked = {}) =>
    annotationKeysOf('dry-run', { ...labels, ...annotations }).length > 0;
  if (reported) return reported.source;
  if (isSetOn(workload)) return { kind: 'workload' };
  return {
    kind: isSetOn(inventory?.namespaces.get(workload.namespace))
      ? 'Namespace'
      : 'entity',
  };
}

/** The changes to try for one workload, best first. There is an `inventory` if it was found in a cluster. */
export function changesFor(
  inventory: Inventory | undefined,
  deployed: DeployedWorkload,
  wanted: string | undefined,
): Change[] {
  const { workload, gitops } = deployed;
  switch (wanted) {
    case 'onboard':
      return [
        {
          type: wanted,
          entity: {
            kubernetesId: workload.labels[KUBERNETES_ID] ?? workload.name,
          },
        },
      ];
    case 'end-dry-run':
      return [
        { type: wanted, setBy: dryRunSource(inventory, workload), deployed },
      ];
    case 'opt-in-namespace':
      return [{ type: wanted, deployed }];
    default:
      return gitops.fixes
        .filter(({ id, forAll }) =>
          wanted ? id === wanted : isGitOps(gitops) && !forAll,
        )
        .map(({ id }) => ({ type: 'fix', id, deployed }));
  }
}
