import { dig, listAt, MANAGED } from '../../model';
import {
  DeployedWorkload,
  Document,
  Editing,
  ensure,
  folderOf,
  inFolder,
  kustomizationIn,
  omitReplicas,
  Refusal,
  refusalToRead,
  removalPatch,
  Repository,
  resolvePath,
  textAt,
  theOnly,
} from '../../repository';
import { HELM_RELEASE_NAME } from '../helm/tool';
import { fleetFileIn } from './deploys';
import { BUNDLES, bundlesOf } from './objects';
import { fact } from './reasons';

const slugOf = (text: string) => text.toLowerCase().replace(/[^a-z0-9]+/g, '-');

/** Fleet names a bundle after its GitRepo and its folder, unless fleet.yaml names it. A folder needs no such file. */
function theBundle(
  repository: Repository,
  deployed: DeployedWorkload,
): Document {
  const seen = bundlesOf(deployed).bundle;
  // A downstream cluster has only the release, which is named like its bundle.
  const name =
    seen?.name ?? deployed.workload.annotations[HELM_RELEASE_NAME] ?? '';
  const isNamedAfter = (folder: string) =>
    seen?.repoName
      ? slugOf([seen.repoName, folder].filter(Boolean).join('-')) === name
      : folder !== '' && `-${name}`.endsWith(`-${slugOf(folder)}`);
  const bundles = repository.folders.flatMap(folder => {
    const file = fleetFileIn(repository, folder);
    const given =
      textAt(file?.value, 'name') ??
      (seen ? undefined : textAt(file?.value, 'helm', 'releaseName'));
    return (given ? given === name : isNamedAfter(folder))
      ? [
          file ?? {
            path: inFolder(folder, 'fleet.yaml'),
            line: 1,
            offset: 0,
            text: '',
          },
        ]
      : [];
  });
  const bundle = theOnly(
    bundles,
    `The folder of the bundle ${name || 'that deploys it'}`,
  );
  if (bundle.problem) throw refusalToRead(bundle);
  return bundle;
}

/** What no target customization has for itself goes to every cluster of the bundle. */
function refuseIfForAllTargets(
  bundle: Document,
  deployed: DeployedWorkload,
  folder?: string,
): void {
  const { workspace, name, cluster } = bundlesOf(deployed).bundle ?? {};
  const targets = deployed.index.find(
    BUNDLES,
    `bundle:${workspace}/${name}`,
    cluster,
  );
  const customizations = listAt(bundle.value, 'targetCustomizations');
  const own = customizations.filter(
    target =>
      folder !== undefined && textAt(target, 'kustomize', 'dir') === folder,
  );
  const isOwn =
    own.length === 1 && textAt(bundle.value, 'kustomize', 'dir') !== folder;
  if (!isOwn && (customizations.length > 0 || targets.length > 1))
    throw new Refusal('shared', fact('fleet.shared-by-targets'), [bundle]);
}

export function fixFleet(
  repository: Repository,
  deployed: DeployedWorkload,
  { doubts }: Editing,
): Repository {
  const bundle = theBundle(repository, deployed);
  if (!bundlesOf(deployed).bundle)
    doubts.push(
      `Its BundleDeployment is in Fleet's management cluster and ${deployed.index.whyMissing(BUNDLES)}, so Napwake cannot tell which other clusters get this bundle. Let Napwake read that cluster too: for the kubectl plugin, add --hub-context.`,
    );
  const dir =
    bundlesOf(deployed).bundle?.kustomizeDir ??
    textAt(bundle.value, 'kustomize', 'dir');
  const home = folderOf(bundle.path);
  refuseIfForAllTargets(bundle, deployed, dir);
  const folder = resolvePath(home, dir ?? '.');
  if (folder === undefined)
    throw new Refusal('not-found', fact('fleet.folder-outside', { dir }), [
      bundle,
    ]);

  const isChart =
    repository.files.has(inFolder(home, 'Chart.yaml')) ||
    Boolean(dig(bundle.value, 'helm', 'chart'));
  if (!isChart || kustomizationIn(repository, folder))
    return omitReplicas(repository, deployed, {
      folders: [folder],
      comesFromOutside: isChart,
    });
  const pointed = bundle.value
    ? repository.withOperations(
        bundle,
        dir ? [] : [{ op: 'set', path: ['kustomize', 'dir'], value: '.' }],
      )
    : repository.withDocument(bundle.path, { kustomize: { dir: '.' } }, bundle);
  return pointed.withDocument(
    inFolder(folder, 'kustomization.yaml'),
    { patches: [removalPatch(deployed.workload)] },
    bundle,
  );
}

export function labelInBundle(
  repository: Repository,
  deployed: DeployedWorkload,
): Repository {
  const bundle = theBundle(repository, deployed);
  refuseIfForAllTargets(bundle, deployed);
  if (!bundlesOf(deployed).bundle)
    throw new Refusal('shared', fact('fleet.clusters-unseen'), [bundle]);
  if (!bundle.value)
    return repository.withDocument(
      bundle.path,
      { namespaceLabels: { [MANAGED]: 'true' } },
      bundle,
    );
  return repository.withOperations(
    bundle,
    ensure(bundle.value, ['namespaceLabels', MANAGED], 'true'),
  );
}
