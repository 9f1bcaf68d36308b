import { apiVersionOf, fieldOf } from '../../workloads/kinds';
import { dig } from '../../workloads/schema';
import { DeployedWorkload } from '../change';
import { editDeployed } from '../editDeployed';
import { Environments } from '../environments';
import { isCountedBy } from '../kustomize/build';
import { kustomizationIn } from '../kustomize/kustomization';
import { locate, Wanted } from '../locate';
import { Refusal } from '../refusal';
import { Repository } from '../repository';
import { listAt } from '../yaml/operations';
import { refuseIfDeployedTwice, theWorkload } from './targets';

/** The overlay's `replicas:` list is applied after its patches, and would put the field back. */
function withoutListEntry(repository: Repository, wanted: Wanted): Repository {
  const environments = new Environments(repository);
  const { entry, object, siblings } = locate(repository, wanted, environments);
  const kustomization =
    entry === undefined ? undefined : kustomizationIn(repository, entry);
  const list = listAt(kustomization?.value, 'replicas');
  const index = list.findLastIndex(item => isCountedBy(item, object));
  if (!kustomization || entry === undefined || index < 0) return repository;
  environments.refuseIfShared(entry, entry);
  if (siblings.filter(sibling => isCountedBy(list[index], sibling)).length > 1)
    throw new Refusal(
      'ambiguous',
      'Its entry in the replicas list sets another workload of that name too.',
      [kustomization],
    );
  const path = list.length === 1 ? ['replicas'] : ['replicas', index];
  return withoutListEntry(
    repository.withOperations(kustomization, [{ op: 'remove', path }]),
    wanted,
  );
}

export function omitReplicas(
  repository: Repository,
  deployed: DeployedWorkload,
  where: Partial<Wanted> = {},
): Repository {
  const { workload, origins } = deployed;
  const field = fieldOf(workload);
  refuseIfDeployedTwice(origins.workload);
  if (origins.workload.some(({ overridesReplicas }) => overridesReplicas))
    throw new Refusal(
      'ambiguous',
      "The Application's own source sets replicas, whatever the files say.",
    );
  const wanted: Wanted = {
    ...theWorkload(deployed),
    ifUnseen: name => ({
      apiVersion: apiVersionOf(workload.kind),
      kind: workload.kind,
      metadata: { name },
      spec: { [field]: 1 },
    }),
    ...where,
  };
  return editDeployed(withoutListEntry(repository, wanted), wanted, object =>
    dig(object, 'spec', field) === undefined
      ? []
      : [{ op: 'remove', path: ['spec', field] }],
  );
}
