import { dig, listAt } from '../../model';
import {
  Delivery,
  Document,
  fromRoot,
  gap,
  inFolder,
  isChartFolder,
  isUnder,
  kustomizationIn,
  merge,
  nameOf,
  ofChart,
  ofKustomization,
  ofManifests,
  Recipe,
  remoteChart,
  Repository,
  resolvePath,
  Site,
  textAt,
  then,
  ToolDeploys,
  valueFileAt,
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
  site: Site,
  home: string,
  options: unknown,
  name: string,
  namespace: string | undefined,
): Recipe {
  const { repository } = site;
  const inside = (path: unknown) =>
    resolvePath(home, String(path ?? '.')) ?? '\0';
  const [chart, folder] = [
    inside(dig(options, 'helm', 'chart')),
    inside(dig(options, 'kustomize', 'dir')),
  ];
  const built =
    kustomizationIn(repository, folder) && ofKustomization(site, folder);
  const helm = dig(options, 'helm');
  const subject = `The bundle in ${home || '.'}`;
  const [named, version, repo] = ['chart', 'version', 'repo'].map(field =>
    textAt(helm, field),
  );
  const isHere = isChartFolder(repository, chart) && !repo;
  const files = listAt(helm, 'valuesFiles').map(file =>
    valueFileAt(repository, inside(file)),
  );
  const ref = {
    name: nameOf(named ?? repo ?? ''),
    version,
    repository: repo ?? /^oci:.*(?=\/)/.exec(named ?? '')?.[0],
  };
  const first =
    (isHere || named || repo) &&
    ofChart(
      site,
      isHere
        ? { files: repository, folder: chart }
        : remoteChart(site, ref, `${subject} deploys`),
      {
        name: textAt(helm, 'releaseName') ?? name,
        namespace,
        valueFiles: files.flatMap(file => file ?? []),
        values: [dig(helm, 'values')],
        unsure:
          files.includes(undefined) || dig(helm, 'valuesFrom')
            ? [
                gap(
                  'outside-values',
                  `${subject} takes values that are not in this repository.`,
                ),
              ]
            : [],
      },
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

function bundlesIn(site: Site): Delivery[] {
  const { repository, isHere } = site;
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
          recipe: recipeOf(site, home, options, name, namespace),
          folder: home,
          cluster: cluster ?? 'Fleet',
          namespace,
          unsure: dig(options, 'yaml', 'overlays')
            ? [
                gap(
                  'not-run',
                  `The overlays of the bundle in ${home || '.'} were not applied.`,
                ),
              ]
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
