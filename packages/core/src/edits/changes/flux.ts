import { readHelmRelease, readKustomization } from '../../gitops/flux/objects';
import {
  ignoresReplicas,
  patchesRemoveReplicas,
  postRenderersRemoveReplicas,
  replicasIgnoreRule,
} from '../../gitops/flux/targets';
import { removalPatch } from '../../gitops/omitReplicas';
import { describeReadError, dig } from '../../workloads/schema';
import { DeployedWorkload } from '../change';
import { editDeployed } from '../editDeployed';
import { Refusal } from '../refusal';
import { Repository } from '../repository';
import { theOwner } from './targets';

/** Appends `item` to a list in the Flux object's spec, unless `isDone`. */
function extend<T>(
  repository: Repository,
  deployed: DeployedWorkload,
  read: (object: unknown) => T,
  {
    list,
    item,
    isDone,
  }: { list: string; item: object; isDone(owner: T): boolean },
): Repository {
  return editDeployed(repository, theOwner(repository, deployed), object => {
    let owner: T;
    try {
      owner = read({
        metadata: { name: '' },
        spec: { [list]: dig(object, 'spec', list) },
      });
    } catch (error) {
      throw new Refusal(
        'unreadable',
        `The list to extend has a mistake (${describeReadError(error)}).`,
      );
    }
    return isDone(owner)
      ? []
      : [{ op: 'append', path: ['spec', list], value: item }];
  });
}

export function fixFluxIgnore(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const { workload } = deployed;
  return extend(repository, deployed, readKustomization, {
    list: 'ignore',
    item: replicasIgnoreRule(workload),
    isDone: ({ ignore }) => ignoresReplicas(ignore, workload),
  });
}

export const fixFluxPatch = (
  repository: Repository,
  deployed: DeployedWorkload,
) =>
  extend(repository, deployed, readKustomization, {
    list: 'patches',
    item: removalPatch(deployed.workload),
    isDone: ({ patches }) => patchesRemoveReplicas(patches, deployed.workload),
  });

export const fixPostRenderer = (
  repository: Repository,
  deployed: DeployedWorkload,
) =>
  extend(repository, deployed, readHelmRelease, {
    list: 'postRenderers',
    item: { kustomize: { patches: [removalPatch(deployed.workload)] } },
    isDone: release => postRenderersRemoveReplicas(release, deployed.workload),
  });
