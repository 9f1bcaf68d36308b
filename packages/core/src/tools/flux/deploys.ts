import { dig, listAt } from '../../model';
import {
  Delivery,
  folderOf,
  fromRoot,
  inFolder,
  isChartFolder,
  isOfKind,
  isTarget,
  ofChart,
  ofKustomization,
  ofUnseen,
  Placed,
  Recipe,
  refTo,
  relativePath,
  Repository,
  Site,
  Spot,
  stringsAt,
  textAt,
  then,
  ToolDeploys,
} from '../../repository';
import { artifactsNamed, foldersEndingIn, homeOf } from './artifacts';
import { GIT_REPOSITORIES, HELM_RELEASES, KUSTOMIZATIONS } from './objects';

/** Of several objects of one name, each cluster's own lies nearest to what refers to it. */
function nearest<T extends Spot>(
  candidates: T[],
  { from }: Placed,
): T | undefined {
  const distance = ({ path }: T) =>
    relativePath(folderOf(from?.path ?? ''), path).split('/').length;
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
}

function urlOf(
  source: unknown,
  owner: Placed,
  { repository }: Site,
): string | undefined {
  const named = repository
    .ofKind(GIT_REPOSITORIES.kind, GIT_REPOSITORIES.group)
    .filter(({ value }) => refTo(value).name === textAt(source, 'name'));
  return textAt(nearest(named, owner)?.value, 'spec', 'url');
}

/** The files that a source has at `path`, and what `make` makes of them. */
function fromSource(
  source: unknown,
  path: string,
  owner: Placed,
  site: Site,
  make: (files: Repository, folder: string) => Recipe | undefined,
): Pick<Delivery, 'recipe' | 'folder' | 'unsure'>[] {
  const { repository } = site;
  const { kind = GIT_REPOSITORIES.kind, name = '' } = stringsAt(source);
  const folder = fromRoot(path) ?? '\0';
  const at = (home: string, unsure: string[] = []) => {
    const recipe = make(repository, home);
    return recipe ? [{ recipe, folder: home, unsure }] : [];
  };
  if (kind === GIT_REPOSITORIES.kind) {
    const url = urlOf(source, owner, site);
    // `flux bootstrap` gives that name to the repository that holds its own files.
    const isBootstrapped =
      name === 'flux-system' &&
      repository.hasFolder(folder) &&
      repository.hasFolder(inFolder(folder, name));
    return site.isHere(url, folder) || isBootstrapped ? at(folder) : [];
  }
  if (kind === 'HelmRepository') return [];
  const artifact =
    kind === 'ExternalArtifact'
      ? nearest(artifactsNamed(repository, name), owner)
      : undefined;
  if (!artifact)
    return foldersEndingIn(repository, folder).flatMap(home =>
      at(home, [
        `Nothing here says what the ${kind} ${name} is made of. Its ${path} was taken to be ${home}.`,
      ]),
    );
  const { copies } = artifact;
  const files = repository.only(copies);
  const recipe = files.hasFolder(folder) ? make(files, folder) : undefined;
  return recipe
    ? [
        {
          folder: homeOf(copies, folder),
          recipe: {
            ...recipe,
            reads: new Map(
              [...recipe.reads].map(([to, from]) => [
                to,
                copies.get(from) ?? from,
              ]),
            ),
          },
        },
      ]
    : [];
}

function deliveriesOf(
  owner: Placed,
  controller: 'kustomize' | 'helm',
  home: string | undefined,
  found: Pick<Delivery, 'recipe' | 'folder' | 'unsure'>[],
): Delivery[] {
  const { kind, name, namespace } = refTo(owner.value, home ?? 'flux-system');
  const elsewhere = dig(owner.value, 'spec', 'kubeConfig');
  const labels = {
    [`${controller}.toolkit.fluxcd.io/name`]: name,
    [`${controller}.toolkit.fluxcd.io/namespace`]: namespace,
  };
  return found.map((one, index) => ({
    ...one,
    name: `${kind} ${name}${index > 0 ? `, from ${one.folder}` : ''}`,
    cluster:
      textAt(elsewhere, 'secretRef', 'name') ??
      textAt(elsewhere, 'configMapRef', 'name'),
    namespace:
      textAt(owner.value, 'spec', 'targetNamespace') ??
      (controller === 'helm' ? namespace : undefined),
    marks: () => ({ manager: `${controller}-controller`, labels }),
  }));
}

const notHere = (
  owner: Placed,
  what: string,
  source: unknown,
  { repository }: Site,
) => {
  const { kind, name } = refTo(owner.value);
  const from = source
    ? ` from the ${textAt(source, 'kind')} ${textAt(source, 'name')}`
    : '';
  return ofUnseen(
    repository,
    `The ${kind} ${name} deploys ${what}${from}, which is not seen to be in this repository.`,
  );
};

/** Patches for objects that cannot be seen still tell that something changed. */
const patched = (recipe: Recipe, kustomization: unknown, step = 0) =>
  then(
    recipe,
    ofKustomization(new Repository(new Map()), `.post-renderer-${step}`, {
      patches: listAt(kustomization, 'patches'),
    }),
  );

function ofKustomizationObject(
  owner: Placed,
  site: Site,
  home: string | undefined,
): Delivery[] {
  const spec = dig(owner.value, 'spec');
  const [source, path] = [dig(spec, 'sourceRef'), textAt(spec, 'path') ?? './'];
  const extra = {
    namespace: dig(spec, 'targetNamespace'),
    ...Object.fromEntries(
      ['patches', 'components', 'images', 'namePrefix', 'nameSuffix'].map(
        field => [field, dig(spec, field)],
      ),
    ),
  };
  const variables = dig(spec, 'postBuild')
    ? stringsAt(spec, 'postBuild', 'substitute')
    : undefined;
  const found = fromSource(source, path, owner, site, (files, folder) => ({
    ...ofKustomization(files, folder, extra),
    variables,
  }));
  return deliveriesOf(
    owner,
    'kustomize',
    home,
    found.length > 0
      ? found
      : [{ recipe: patched(notHere(owner, path, source, site), spec) }],
  );
}

function ofHelmRelease(
  owner: Placed,
  site: Site,
  home: string | undefined,
): Delivery[] {
  const spec = dig(owner.value, 'spec');
  const { name, namespace } = refTo(owner.value, home);
  const target = textAt(spec, 'targetNamespace');
  const chart = dig(spec, 'chart', 'spec');
  const source = dig(spec, 'chartRef') ?? dig(chart, 'sourceRef');
  const found = fromSource(
    source,
    textAt(chart, 'chart') ?? '',
    owner,
    site,
    (files, folder) =>
      isChartFolder(files, folder)
        ? ofChart(files, folder, {
            name:
              textAt(spec, 'releaseName') ??
              (target ? `${target}-${name}` : name),
            namespace: target ?? (namespace || undefined),
            valueFiles: listAt(chart, 'valuesFiles').flatMap(
              file => fromRoot(String(file)) ?? [],
            ),
            values: [dig(spec, 'values')],
          })
        : undefined,
  );
  const unsure = dig(spec, 'valuesFrom')
    ? [
        `The HelmRelease ${name} takes values from the cluster, which were not read.`,
      ]
    : [];
  const charts =
    found.length > 0
      ? found.map(one => ({
          ...one,
          unsure: [...(one.unsure ?? []), ...unsure],
        }))
      : [
          {
            recipe: notHere(
              owner,
              `the chart ${textAt(chart, 'chart') ?? textAt(source, 'name')}`,
              source,
              site,
            ),
          },
        ];
  return deliveriesOf(
    owner,
    'helm',
    home,
    charts.map(one => ({
      ...one,
      recipe: listAt(spec, 'postRenderers').reduce<Recipe>(
        (recipe, renderer, step) =>
          patched(recipe, dig(renderer, 'kustomize'), step),
        one.recipe,
      ),
    })),
  );
}

export const fluxDeploys: ToolDeploys = {
  home: 'flux-system',
  follows: {
    pattern: /(kustomize|helm)\.toolkit\.fluxcd\.io\/v/,
    from(object, site, namespace) {
      if (isOfKind(object.value, KUSTOMIZATIONS))
        return ofKustomizationObject(object, site, namespace);
      return isOfKind(object.value, HELM_RELEASES)
        ? ofHelmRelease(object, site, namespace)
        : [];
    },
  },
  settings: {
    Kustomization: ['/spec/patches', '/spec/ignore'],
    HelmRelease: ['/spec/postRenderers', '/spec/upgrade/force'],
  },
  leniencies: (owner, { objects, namespace = '', hasUnseen }) =>
    listAt(owner, 'spec', 'ignore').flatMap(rule => {
      const target = dig(rule, 'target');
      const {
        group = '',
        kind = '*',
        name = '*',
        namespace: only = namespace,
      } = stringsAt(target);
      return [
        ...objects
          .filter(value =>
            isTarget(target, { value, names: [refTo(value).name] }),
          )
          .map(value => refTo(value, namespace)),
        ...(hasUnseen
          ? [
              {
                group,
                kind,
                namespace: only,
                name: name.replaceAll('\\.', '.'),
              },
            ]
          : []),
      ].map(of => ({
        of,
        what: `Flux ignores ${listAt(rule, 'paths').join(', ')}`,
      }));
    }),
};
