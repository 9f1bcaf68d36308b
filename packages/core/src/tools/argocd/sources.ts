import { dig, listAt, matchesGlob } from '../../model';
import {
  Delivery,
  fixedPartOf,
  fromRoot,
  gap,
  Gap,
  inFolder,
  isChartFolder,
  kustomizationIn,
  merge,
  nameOf,
  ofKustomization,
  ofManifests,
  ofUnseen,
  Placed,
  Recipe,
  refTo,
  relativePath,
  remoteChart,
  repositoryName,
  Site,
  stringsAt,
  textAt,
  Vicinity,
} from '../../repository';
import { TRACKING_ID } from './application';
import { ofHelmSource } from './helmSource';
import { isFilledIn } from './variables';

const KUSTOMIZE_FIELDS = [
  'namePrefix',
  'nameSuffix',
  'namespace',
  'commonLabels',
  'commonAnnotations',
  'patches',
  'components',
];

function ofDirectory(
  { repository }: Site,
  source: unknown,
  folder: string,
): Recipe {
  const isNamedBy = (field: string, file: string) => {
    const glob = textAt(source, 'directory', field);
    return glob ? matchesGlob(glob, relativePath(folder, file)) : undefined;
  };
  const paths = (
    dig(source, 'directory', 'recurse')
      ? repository.filesUnder(folder)
      : repository.filesIn(folder)
  ).filter(
    file => isNamedBy('include', file) !== false && !isNamedBy('exclude', file),
  );
  const recipe = ofManifests(repository, paths);
  const jsonnet = paths
    .filter(file => file.endsWith('.jsonnet'))
    .map(file =>
      gap('not-run', `${file} is Jsonnet, which was not run.`, { file }),
    );
  return { ...recipe, unseen: [...recipe.unseen, ...jsonnet] };
}

function ofFolder(
  site: Site,
  app: unknown,
  written: unknown,
  folder: string,
): Recipe {
  const { repository } = site;
  const { name } = refTo(app);
  // Files in the folder may override the source's settings.
  const source = ['.argocd-source.yaml', `.argocd-source-${name}.yaml`]
    .map(file => repository.documentsAt(inFolder(folder, file))[0]?.value ?? {})
    .reduce(merge, written);
  if (dig(source, 'plugin'))
    return ofUnseen(
      repository,
      gap(
        'not-run',
        `The Application ${name} is rendered by a plugin, which was not run.`,
      ),
      repository.filesUnder(folder),
    );
  const isChart = isChartFolder(repository, folder);
  if (
    kustomizationIn(repository, folder) &&
    !(isChart && dig(source, 'helm'))
  ) {
    const extra = Object.fromEntries(
      KUSTOMIZE_FIELDS.map(field => [field, dig(source, 'kustomize', field)]),
    );
    const replicas = listAt(source, 'kustomize', 'replicas').map(one => ({
      name: dig(one, 'name'),
      count: Number(dig(one, 'count')),
    }));
    return ofKustomization(site, folder, { ...extra, replicas });
  }
  return isChart
    ? ofHelmSource(site, app, source, { files: repository, folder })
    : ofDirectory(site, source, folder);
}

function recipeOf(
  site: Site,
  app: unknown,
  source: unknown,
): { recipe: Recipe; folder?: string } {
  const { repository } = site;
  const [url, path, chart, version] = [
    'repoURL',
    'path',
    'chart',
    'targetRevision',
  ].map(field => textAt(source, field));
  const subject = `The Application ${refTo(app).name} deploys`;
  const unseen = (why: Gap, paths?: string[]) => ({
    recipe: ofUnseen(repository, why, paths),
  });
  const what = chart ?? path;
  if (what === undefined)
    return unseen(
      gap(
        'template',
        `${subject} a source with no path and no chart that can be read.`,
      ),
    );
  if (!isFilledIn(what)) {
    const fixed = fixedPartOf(what);
    return unseen(
      gap(
        'generator',
        `${subject} ${what}, which only its generator can fill in.`,
      ),
      !chart && site.isHere(url, fixed) ? repository.filesUnder(fixed) : [],
    );
  }
  const folder = chart ? undefined : repository.real(fromRoot(what) ?? '\0');
  if (site.isHere(url, folder))
    return { folder, recipe: ofFolder(site, app, source, folder) };
  if (!chart && site.isOurs(url))
    return unseen(
      gap(
        'missing',
        `${subject} ${path}, which is no folder of this repository.`,
      ),
    );
  if (!chart && !dig(source, 'helm') && !url?.startsWith('oci://'))
    return unseen(
      gap(
        'remote-source',
        `${subject} ${path} from ${url}, which is not in this repository.`,
      ),
    );
  // A chart in another Git repository goes by the name of its folder.
  const name = nameOf(fromRoot(what) || repositoryName(url ?? ''));
  const registry = url?.includes('://') ? url : `oci://${url}`;
  const ref = chart
    ? { name: chart, version, repository: registry }
    : {
        name,
        ...(url?.startsWith('oci://') && {
          version,
          repository: url.replace(/\/[^/]+\/?$/, ''),
        }),
      };
  return {
    recipe: ofHelmSource(site, app, source, remoteChart(site, ref, subject)),
  };
}

const sourcesIn = (app: unknown) => {
  const spec = dig(app, 'spec');
  const several = listAt(spec, 'sources');
  return several.length > 0
    ? several.filter(
        source =>
          dig(source, 'path') ?? dig(source, 'chart') ?? !dig(source, 'ref'),
      )
    : [dig(spec, 'sourceHydrator', 'drySource') ?? dig(spec, 'source')];
};

export function sourcesDeployedBy(
  { value: app }: Placed,
  site: Site,
  { live }: Vicinity,
): Delivery[] {
  const {
    server,
    name: named,
    namespace,
  } = stringsAt(app, 'spec', 'destination');
  const isLocal =
    /^https:\/\/kubernetes\.default\.svc\b/.test(server ?? '') ||
    named === 'in-cluster';
  const { name } = refTo(app);
  return sourcesIn(app).map((own, index) => {
    // The cluster's Application has the values that its parent got from outside.
    const helm = live?.twin
      ? dig(sourcesIn(live.twin)[index], 'helm')
      : undefined;
    const { recipe, folder } = recipeOf(
      site,
      app,
      helm ? { ...(own as object), helm } : own,
    );
    return {
      recipe,
      folder,
      name: `Application ${name}${index > 0 ? `, source ${index + 1}` : ''}`,
      cluster: isLocal ? undefined : (named ?? server),
      namespace,
      wantsCluster: recipe.unseen.some(
        ({ cause }) => cause === 'outside-values',
      ),
      marks: object => ({
        manager: 'argocd-controller',
        annotations: {
          [TRACKING_ID]: `${name}:${object.group}/${object.kind}:${object.namespace}/${object.name}`,
        },
      }),
    };
  });
}
