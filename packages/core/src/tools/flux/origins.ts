import { ObjectLookup } from '../../model';
import {
  DeployedBy,
  GitSource,
  Origins,
  Repository,
  repositoryName,
  sourceKey,
  Subject,
} from '../../repository';
import { foldersOfArtifact } from './artifacts';
import { GIT_REPOSITORIES, HELM_RELEASES, KUSTOMIZATIONS } from './objects';
import { beforeRenaming, patchesSetReplicas } from './targets';

/** Of the Kustomization `namespace/name`. */
function sourcesOfKustomization(
  key: string | undefined,
  cluster: string,
  index: ObjectLookup,
): GitSource[] {
  type Applier = { sourceKind: string; sourceRef?: string; cluster: string };
  const isFromGit = (one: Applier) => one.sourceKind === GIT_REPOSITORIES.kind;
  const repositoryOf = (one: Applier) =>
    isFromGit(one)
      ? index.find(GIT_REPOSITORIES, one.sourceRef ?? '', one.cluster)[0]
      : undefined;
  // A generator's artifact is most often cut from the repository that holds the generator.
  const gitBehind = (one: Applier & { parent?: string }) => {
    const [parent] =
      one.sourceKind === 'ExternalArtifact'
        ? index.find(KUSTOMIZATIONS, one.parent ?? '', one.cluster)
        : [];
    return repositoryOf(parent ?? one);
  };
  const nameOf = (one: Applier) =>
    repositoryName(
      repositoryOf(one)?.url ?? `${one.sourceKind} ${one.sourceRef}`,
    );
  return index.find(KUSTOMIZATIONS, key ?? '', cluster).map(kustomization => ({
    url: gitBehind(kustomization)?.url,
    revision: gitBehind(kustomization)?.revision,
    // A path in an artifact says nothing of where its files are in Git.
    ...(isFromGit(kustomization)
      ? {
          path: kustomization.path ?? '',
          release: repositoryOf(kustomization)?.release,
        }
      : {
          release:
            kustomization.sourceKind === 'ExternalArtifact'
              ? undefined
              : `the ${kustomization.sourceKind} ${kustomization.sourceRef}`,
          foldersIn: (repository: Repository) =>
            foldersOfArtifact(
              repository,
              kustomization.sourceRef?.replace(/.*\//, '') ?? '',
              kustomization.path,
            ),
        }),
    // Only when an edit is planned, since thousands of repositories may have the same path.
    get deployers() {
      return index
        .find(KUSTOMIZATIONS, sourceKey('', kustomization.path))
        .filter(other => nameOf(other) === nameOf(kustomization))
        .map(other => `Kustomization ${other.name} in ${other.cluster}`);
    },
  }));
}

export function fluxOrigins(
  { index, workload }: Subject,
  deployer: DeployedBy | undefined,
): Origins | undefined {
  if (!deployer) return undefined;
  const { kind, cluster, namespace, name } = deployer;
  const key = `${namespace}/${name}`;
  const [release] =
    kind === HELM_RELEASES.kind ? index.find(HELM_RELEASES, key, cluster) : [];
  const { group } = release ? HELM_RELEASES : KUSTOMIZATIONS;
  const owner = release ?? index.find(KUSTOMIZATIONS, key, cluster)[0];
  const overridesReplicas = index
    .find(KUSTOMIZATIONS, key, cluster)
    .some(one =>
      patchesSetReplicas(one.patches, beforeRenaming(workload, one)),
    );
  return {
    workload: release
      ? []
      : sourcesOfKustomization(key, cluster, index).map(source =>
          Object.assign(source, { overridesReplicas }),
        ),
    owner: { group, kind, namespace, name },
    ofOwner: sourcesOfKustomization(owner?.parent, cluster, index),
    createsNamespace: release?.install?.createNamespace,
  };
}
