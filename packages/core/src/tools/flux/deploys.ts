import { dig, listAt } from '../../model';
import {
  ChartSource,
  Delivery,
  fixedPartOf,
  fromRoot,
  gap,
  Gap,
  isChartFolder,
  isOfKind,
  isTarget,
  isTemplated,
  ofChart,
  ofKustomization,
  ofUnseen,
  Placed,
  Recipe,
  refTo,
  remoteChart,
  Repository,
  Site,
  stringsAt,
  textAt,
  then,
  ToolDeploys,
  valueFileAt,
  Vicinity,
} from '../../repository';
import { valuesOf, variablesOf } from './inputs';
import { HELM_RELEASES, KUSTOMIZATIONS } from './objects';
import { Found, Sources } from './sources';

function deliveriesOf(
  owner: Placed,
  controller: 'kustomize' | 'helm',
  home: string | undefined,
  found: (Found & Pick<Delivery, 'wantsCluster'>)[],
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

/** Patches for objects that cannot be seen still tell that something changed. */
const patched = (
  site: Site,
  recipe: Recipe,
  kustomization: unknown,
  step = 0,
) =>
  then(
    recipe,
    ofKustomization(
      { ...site, repository: new Repository(new Map()) },
      `.post-renderer-${step}`,
      {
        patches: listAt(kustomization, 'patches'),
      },
    ),
  );

function whyNotHere(
  owner: Placed,
  path: string,
  isOurs: boolean | undefined,
): Gap {
  const subject = `The Kustomization ${refTo(owner.value).name} deploys ${path}`;
  const { kind, name } = stringsAt(owner.value, 'spec', 'sourceRef');
  if (isTemplated({ text: path }))
    return gap(
      'variable',
      `${subject}, which has a variable with no value here.`,
      {
        mayRead: isOurs === false ? undefined : fixedPartOf(path),
      },
    );
  return isOurs
    ? gap('missing', `${subject}, which is no folder of this repository.`)
    : gap(
        'remote-source',
        `${subject} from the ${kind} ${name}, which Napwake cannot find in this repository.`,
      );
}

function ofKustomizationObject(
  owner: Placed,
  site: Site,
  vicinity: Vicinity,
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
  const { variables, wantsCluster } = variablesOf(owner, site, vicinity);
  const sources = new Sources(owner, site, vicinity);
  const found = sources.at(source, path, (files, folder) => ({
    ...ofKustomization(files, folder, extra),
    variables,
  }));
  const unseen = () =>
    ofUnseen(site.repository, whyNotHere(owner, path, sources.isOurs(source)));
  return deliveriesOf(
    owner,
    'kustomize',
    vicinity.namespace,
    found.length > 0
      ? found.map(one => ({ ...one, wantsCluster }))
      : [{ recipe: patched(site, unseen(), spec) }],
  );
}

function ofHelmRelease(
  owner: Placed,
  site: Site,
  vicinity: Vicinity,
): Delivery[] {
  const spec = dig(owner.value, 'spec');
  const { name, namespace } = refTo(owner.value, vicinity.namespace);
  const target = textAt(spec, 'targetNamespace');
  const sources = new Sources(owner, site, vicinity);
  const chartRef = dig(spec, 'chartRef');
  const chart =
    dig(chartRef, 'kind') === 'HelmChart'
      ? sources.specOf(chartRef)
      : dig(spec, 'chart', 'spec');
  const [source, path] = [
    dig(chart, 'sourceRef') ?? chartRef,
    textAt(chart, 'chart') ?? '',
  ];
  const { unsure, ...values } = valuesOf(owner, site, vicinity);
  const install = (where: Site, from: ChartSource | Gap) => {
    const names =
      'cause' in from
        ? []
        : [
            ...listAt(chart, 'valuesFiles'),
            ...[textAt(chart, 'valuesFile') ?? []].flat(),
          ];
    const files = names.map(file =>
      'cause' in from
        ? undefined
        : valueFileAt(
            from.files,
            fromRoot(String(file)) ?? '\0',
            Boolean(from.remote),
          ),
    );
    const missing = dig(chart, 'ignoreMissingValuesFiles')
      ? undefined
      : names.find((_, at) => !files[at]);
    const why = `The HelmRelease ${name} takes values from ${missing}, which does not exist.`;
    return ofChart(
      where,
      missing ? gap('outside-values', why, { mayRead: fromRoot(path) }) : from,
      {
        name:
          textAt(spec, 'releaseName') ?? (target ? `${target}-${name}` : name),
        namespace: target ?? (namespace || undefined),
        valueFiles: files.flatMap(file => file ?? []),
        replacesDefaults: files.some(Boolean),
        unsure,
        ...values,
      },
    );
  };
  const found = sources.at(source, path, (where, folder) =>
    isChartFolder(where.repository, folder)
      ? install(where, { files: where.repository, folder })
      : undefined,
  );
  const remote = () =>
    install(
      site,
      remoteChart(
        site,
        sources.chartIn(source, path, textAt(chart, 'version')),
        `The HelmRelease ${name} deploys`,
      ),
    );
  return deliveriesOf(
    owner,
    'helm',
    vicinity.namespace,
    (found.length > 0 ? found : [{ recipe: remote() }]).map(one => ({
      ...one,
      wantsCluster: unsure.length > 0,
      recipe: listAt(spec, 'postRenderers').reduce<Recipe>(
        (recipe, renderer, step) =>
          patched(site, recipe, dig(renderer, 'kustomize'), step),
        one.recipe,
      ),
    })),
  );
}

export const fluxDeploys: ToolDeploys = {
  home: 'flux-system',
  follows: {
    pattern: /(kustomize|helm)\.toolkit\.fluxcd\.io\/v/,
    kinds: [KUSTOMIZATIONS, HELM_RELEASES],
    from: (object, site, vicinity) =>
      (isOfKind(object.value, KUSTOMIZATIONS)
        ? ofKustomizationObject
        : ofHelmRelease)(object, site, vicinity),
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
