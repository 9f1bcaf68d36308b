import { dig, listAt } from '../../model';
import { refuseIfDeployedTwice, theWorkload } from '../deployMap/editTargets';
import { DeployedWorkload } from '../descriptors/descriptor';
import { editDeployed } from '../editing/editDeployed';
import { Environments } from '../editing/environments';
import { locate, SoughtObject } from '../editing/locate';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { Repository } from '../files/repository';
import { isCountedBy } from '../kustomize/build';
import { kustomizationIn } from '../kustomize/kustomization';
import { objectWith } from '../verdicts/fixes';

/** The overlay's `replicas:` list is applied after its patches, and would put the field back. */
function withoutListEntry(
  repository: Repository,
  sought: SoughtObject,
): Repository {
  const environments = new Environments(repository);
  const { entry, object, siblings } = locate(repository, sought, environments);
  const kustomization =
    entry === undefined ? undefined : kustomizationIn(repository, entry);
  const list = listAt(kustomization?.value, 'replicas');
  const index = list.findLastIndex(item => isCountedBy(item, object));
  if (!kustomization || entry === undefined || index < 0) return repository;
  environments.refuseIfShared(entry, entry);
  if (siblings.filter(sibling => isCountedBy(list[index], sibling)).length > 1)
    throw new Refusal('ambiguous', fact('replicas-entry-shared'), [
      kustomization,
    ]);
  const path = list.length === 1 ? ['replicas'] : ['replicas', index];
  return withoutListEntry(
    repository.withOperations(kustomization, [{ op: 'remove', path }]),
    sought,
  );
}

export function omitReplicas(
  repository: Repository,
  deployed: DeployedWorkload,
  where: Partial<SoughtObject> = {},
  how?: { prefersPatch?: boolean },
): Repository {
  const { workload, origins } = deployed;
  const { path } = workload.way;
  refuseIfDeployedTwice(origins.workload);
  if (origins.workload.some(({ overridesReplicas }) => overridesReplicas))
    throw new Refusal(
      'ambiguous',
      fact('owner-sets-replicas', { kind: origins.owner?.kind ?? 'tool' }),
    );
  const sought: SoughtObject = {
    ...theWorkload(repository, deployed),
    ifUnseen: name => objectWith(workload, { name }, 1),
    ...where,
  };
  const { value } = locate(
    repository,
    sought,
    new Environments(repository),
  ).object;
  if (dig(value, ...path) === 0)
    throw new Refusal('ambiguous', fact('zero-in-git'));
  return editDeployed(
    withoutListEntry(repository, sought),
    sought,
    object =>
      dig(object, ...path) === undefined ? [] : [{ op: 'remove', path }],
    how,
  );
}
