import { someOf } from '../../model';
import { DeployedWorkload } from '../descriptors/descriptor';
import { SoughtObject } from '../editing/locate';
import { fact } from '../files/reasons';
import { Refusal } from '../files/refusal';
import { Repository } from '../files/repository';
import { GitSource } from '../files/sources';

const foldersOf = (repository: Repository, sources: GitSource[]) =>
  sources.flatMap(
    ({ path, foldersIn }) => foldersIn?.(repository) ?? path ?? [],
  );

export function refuseIfDeployedTwice(sources: GitSource[]): void {
  const shared = sources.find(({ deployers = [] }) => deployers.length > 1);
  if (shared)
    throw new Refusal(
      'shared',
      fact('folder-shared', { deployers: someOf(shared.deployers ?? []) }),
      [{ path: shared.path ?? '' }],
    );
}

export function theWorkload(
  repository: Repository,
  { workload: { kind, ofKind, name, namespace }, origins }: DeployedWorkload,
): SoughtObject {
  return {
    group: ofKind.group,
    kind,
    name,
    namespace,
    folders: foldersOf(repository, origins.workload),
  };
}

/** The tool's own object: the Application or its set, the Kustomization, the HelmRelease. */
export function theOwner(
  repository: Repository,
  { origins }: DeployedWorkload,
): SoughtObject {
  if (!origins.owner) throw new Refusal('not-found', fact('owner-unread'));
  const folders = repository.foldersAmong(
    foldersOf(repository, origins.ofOwner),
  );
  if (folders.length > 0) refuseIfDeployedTwice(origins.ofOwner);
  return { ...origins.owner, folders, file: origins.ownerFile };
}
