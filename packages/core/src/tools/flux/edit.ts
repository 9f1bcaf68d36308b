import { describeReadError, dig, listAt, MANAGED, Workload } from '../../model';
import {
  DeployedWorkload,
  editDeployed,
  Editing,
  ensure,
  Environments,
  folderOf,
  inFolder,
  isCountedBy,
  kustomizationIn,
  locate,
  Refusal,
  removalPatch,
  Repository,
  textAt,
  theOwner,
  theWorkload,
} from '../../repository';
import { KUSTOMIZATIONS, readHelmRelease, readKustomization } from './objects';
import { fact } from './reasons';
import {
  beforeRenaming,
  ignoresReplicas,
  patchesRemoveReplicas,
  postRenderersRemoveReplicas,
  replicasIgnoreRule,
} from './targets';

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
        fact('flux.list-malformed', { problem: describeReadError(error) }),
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
  { isNarrow }: Editing,
): Repository {
  const { workload } = deployed;
  return extend(repository, deployed, readKustomization, {
    list: 'ignore',
    item: replicasIgnoreRule(
      workload,
      isNarrow ? workload.namespace : undefined,
    ),
    isDone: ({ ignore }) => ignoresReplicas(ignore, workload),
  });
}

/** The workload under the name that the Kustomization's patches see. */
function asPatched(
  repository: Repository,
  deployed: DeployedWorkload,
): Workload {
  const { cluster, namespace, name } = deployed.gitops.deployedBy ?? {};
  const [owner] = deployed.index.find(
    KUSTOMIZATIONS,
    `${namespace}/${name}`,
    cluster,
  );
  const workload = beforeRenaming(deployed.workload, owner);
  let found;
  try {
    found = locate(
      repository,
      theWorkload(repository, { ...deployed, workload }),
      new Environments(repository),
    );
  } catch (error) {
    // Its files may be in another repository, and the fix's notes say what to check there.
    if (error instanceof Refusal) return workload;
    throw error;
  }
  const { entry, object } = found;
  const kustomization =
    entry === undefined ? undefined : kustomizationIn(repository, entry);
  if (!kustomization) return workload;
  if (
    listAt(kustomization.value, 'replicas').some(item =>
      isCountedBy(item, object),
    )
  )
    throw new Refusal('ambiguous', fact('flux.replicas-list-wins'), [
      kustomization,
    ]);
  return { ...workload, name: object.atPatches.names.at(-1) ?? workload.name };
}

export function fixFluxPatch(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const workload = asPatched(repository, deployed);
  return extend(repository, deployed, readKustomization, {
    list: 'patches',
    item: removalPatch(workload),
    isDone: ({ patches }) => patchesRemoveReplicas(patches, workload),
  });
}

/** An upgrade that replaces the object would set the count whatever the chart has, so that goes too. */
export const fixPostRenderer = (
  repository: Repository,
  deployed: DeployedWorkload,
) =>
  extend(
    deployed.gitops.missing.includes('no-force')
      ? fixForce(repository, deployed)
      : repository,
    deployed,
    readHelmRelease,
    {
      list: 'postRenderers',
      item: { kustomize: { patches: [removalPatch(deployed.workload)] } },
      isDone: release =>
        postRenderersRemoveReplicas(release, deployed.workload),
    },
  );

export function fixForce(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  return editDeployed(repository, theOwner(repository, deployed), object =>
    ensure(object, ['spec', 'upgrade', 'force'], false),
  );
}

/** A HelmRelease can create its namespace, and cannot label it. */
export function addNamespaceManifest(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository | undefined {
  if (!deployed.origins.createsNamespace) return undefined;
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
    repository.hasFile(inFolder(folder, file)) ||
    (textAt(kustomization?.value, 'namespace') ?? name) !== name
  )
    throw new Refusal(
      'ambiguous',
      fact('flux.no-place-for-namespace', { name }),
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
