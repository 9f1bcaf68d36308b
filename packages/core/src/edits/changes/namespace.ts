import { MANAGED } from '../../names';
import { DeployedWorkload } from '../change';
import { editDeployed } from '../editDeployed';
import { Environments } from '../environments';
import { kustomizationIn } from '../kustomize/kustomization';
import { locate } from '../locate';
import { folderOf, inFolder } from '../paths';
import { isNotFound, Refusal } from '../refusal';
import { Repository } from '../repository';
import { ensure, textAt } from '../yaml/operations';
import { editApplication } from './argoApplication';
import { refuseIfForAllTargets, theBundle } from './fleet';
import { theOwner } from './targets';

/** A HelmRelease can create its namespace, and cannot label it. */
function besideHelmRelease(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const environments = new Environments(repository);
  const { entry, object } = locate(
    repository,
    theOwner(repository, deployed),
    environments,
  );
  const { namespace: name } = deployed.workload;
  const folder = entry ?? folderOf(object.document?.path ?? '');
  const kustomization = kustomizationIn(repository, folder);
  const file = `namespace-${name}.yaml`;
  environments.refuseIfShared(folder, folder);
  if (
    !object.document ||
    repository.files.has(inFolder(folder, file)) ||
    (textAt(kustomization?.value, 'namespace') ?? name) !== name
  )
    throw new Refusal(
      'ambiguous',
      `A manifest for the Namespace ${name} cannot be added here.`,
      [{ path: folder }],
    );
  // Flux would otherwise delete the namespace, with all in it, the day this file goes.
  const metadata = {
    name,
    labels: { [MANAGED]: 'true' },
    annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' },
  };
  const added = repository.withDocument(
    inFolder(folder, file),
    { apiVersion: 'v1', kind: 'Namespace', metadata },
    object.document,
  );
  return kustomization
    ? added.withOperations(kustomization, [
        { op: 'append', path: ['resources'], value: file },
      ])
    : added;
}

function whereToolCreatesIt(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository | undefined {
  const { gitops, origins } = deployed;
  if (gitops.tool === 'fleet') {
    const bundle = theBundle(repository, deployed);
    refuseIfForAllTargets(bundle, deployed);
    return repository.withOperations(
      bundle,
      ensure(bundle.value, ['namespaceLabels', MANAGED], 'true'),
    );
  }
  if (!origins.createsNamespace) return undefined;
  if (gitops.tool === 'flux') return besideHelmRelease(repository, deployed);
  return editApplication(repository, deployed, (spec, isSet) => {
    const operations = ensure(
      spec,
      ['syncPolicy', 'managedNamespaceMetadata', 'labels', MANAGED],
      'true',
    );
    if (isSet && operations.length > 0)
      throw new Refusal(
        'shared',
        "The ApplicationSet's template would opt in the namespaces of all its apps.",
      );
    return operations;
  });
}

export function optInNamespace(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const wanted = {
    group: '',
    kind: 'Namespace',
    name: deployed.workload.namespace,
  };
  try {
    return editDeployed(repository, wanted, object =>
      ensure(object, ['metadata', 'labels', MANAGED], 'true'),
    );
  } catch (error) {
    const changed =
      isNotFound(error) && whereToolCreatesIt(repository, deployed);
    if (!changed) throw error;
    return changed;
  }
}
