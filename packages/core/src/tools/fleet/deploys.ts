import { dig, listAt } from '../../model';
import {
  Delivery,
  Document,
  fromRoot,
  inFolder,
  isChartFolder,
  isUnder,
  kustomizationIn,
  merge,
  nameOf,
  ofChart,
  ofKustomization,
  ofManifests,
  ofUnseen,
  Recipe,
  Repository,
  resolvePath,
  Site,
  textAt,
  then,
  ToolDeploys,
} from '../../repository';
import { HELM_RELEASE_NAME } from '../helm/tool';
import { BUNDLES, GIT_REPOS } from './objects';

export const fleetFileIn = (
  repository: Repository,
  folder: string,
): Document | undefined =>
  repository
    .filesIn(folder)
    .filter(path => /^fleet\.ya?ml$/.test(nameOf(path)))
    .map(
      (path): Document =>
        repository.documentsAt(path)[0] ?? {
          path,
          line: 1,
          offset: 0,
          text: '',
        },
    )
    // A manifest may have that name too.
    .find(({ value }) => !dig(value, 'kind'));

/** Fleet renders the chart or takes the plain files, and hands that to the kustomization if there is one. */
function recipeOf(
  repository: Repository,
  home: string,
  options: unknown,
  name: string,
  namespace: string | undefined,
): Recipe {
  const inside = (path: unknown) =>
    resolvePath(home, String(path ?? '.')) ?? '\0';
  const [chart, folder] = [
    inside(dig(options, 'helm', 'chart')),
    inside(dig(options, 'kustomize', 'dir')),
  ];
  const built =
    kustomizationIn(repository, folder) && ofKustomization(repository, folder);
  let first: Recipe | undefined;
  if (isChartFolder(repository, chart))
    first = ofChart(repository, chart, {
      name: textAt(options, 'helm', 'releaseName') ?? name,
      namespace,
      valueFiles: listAt(options, 'helm', 'valuesFiles').map(inside),
      values: [dig(options, 'helm', 'values')],
    });
  else if (dig(options, 'helm', 'chart'))
    first = ofUnseen(
      repository,
      `The bundle in ${home || '.'} deploys the chart ${textAt(options, 'helm', 'chart')}, which is not in this repository.`,
    );
  if (first) return built ? then(first, built) : first;
  return (
    built ??
    ofManifests(
      repository,
      repository
        .filesUnder(home)
        .filter(path => !isUnder(path, inFolder(home, 'overlays'))),
    )
  );
}

function bundlesIn({ repository, isHere }: Site): Delivery[] {
  const repos = repository
    .ofKind(GIT_REPOS.kind, GIT_REPOS.group)
    .flatMap(({ value }) =>
      (dig(value, 'spec', 'paths') ? listAt(value, 'spec', 'paths') : [''])
        .map(path => fromRoot(String(path)))
        .flatMap(folder =>
          isHere(textAt(value, 'spec', 'repo'), folder)
            ? [{ folder, correctDrift: dig(value, 'spec', 'correctDrift') }]
            : [],
        ),
    );
  const described = repository.folders.filter(folder =>
    fleetFileIn(repository, folder),
  );
  const bare = repos
    .map(({ folder }) => folder)
    .filter(folder => !described.some(other => isUnder(other, folder)));
  return [...new Set([...described, ...bare])].flatMap(home => {
    const file = fleetFileIn(repository, home);
    const targets = listAt(file?.value, 'targetCustomizations');
    // Where each target has an overlay and there is no default one, the files of all of them are no bundle.
    const hasDefault =
      targets.length === 0 ||
      targets.some(one => !dig(one, 'kustomize', 'dir')) ||
      Boolean(dig(file?.value, 'kustomize', 'dir'));
    return [...(hasDefault ? [undefined] : []), ...targets].map(
      (target, index): Delivery => {
        const options = merge(file?.value ?? {}, target ?? {});
        const namespace =
          textAt(options, 'namespace') ?? textAt(options, 'defaultNamespace');
        const name = textAt(file?.value, 'name') ?? (nameOf(home) || 'bundle');
        const cluster = target
          ? (textAt(target, 'name') ?? `target ${index}`)
          : undefined;
        const release = `${namespace ?? 'default'}/${name}`;
        const correctDrift =
          dig(options, 'correctDrift') ??
          repos.find(({ folder }) => isUnder(home, folder))?.correctDrift;
        return {
          name: `Bundle ${home || '.'}${cluster ? ` for ${cluster}` : ''}`,
          recipe: recipeOf(repository, home, options, name, namespace),
          folder: home,
          cluster: cluster ?? 'Fleet',
          namespace,
          unsure: dig(options, 'yaml', 'overlays')
            ? [`The overlays of the bundle in ${home || '.'} were not applied.`]
            : [],
          marks: () => ({
            manager: 'fleetagent',
            annotations: {
              'meta.helm.sh/release-namespace': namespace ?? 'default',
              [HELM_RELEASE_NAME]: name,
              'objectset.rio.cattle.io/id': name,
            },
          }),
          beside: [
            {
              apiVersion: `${BUNDLES.group}/v1alpha1`,
              kind: BUNDLES.kind,
              metadata: { name },
              spec: { correctDrift, options },
              status: { release },
            },
          ],
        };
      },
    );
  });
}

export const fleetDeploys: ToolDeploys = { roots: bundlesIn };
