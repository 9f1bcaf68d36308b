import { DeployedWorkload } from '../descriptors/descriptor';
import { editDeployed, Wish } from '../editing/editDeployed';
import { isNotFound } from '../files/refusal';
import { Repository } from '../files/repository';

/** In its manifest, or where it has none, in whatever of the tool's creates it. */
export function editNamespace(
  repository: Repository,
  { workload }: DeployedWorkload,
  wish: Wish,
  whereToolCreatesIt: (notFound: unknown) => Repository | undefined,
): Repository {
  try {
    const namespace = {
      group: '',
      kind: 'Namespace',
      name: workload.namespace,
    };
    return editDeployed(repository, namespace, wish);
  } catch (error) {
    const changed = isNotFound(error) && whereToolCreatesIt(error);
    if (!changed) throw error;
    return changed;
  }
}
