import { dig, isSameJson, listAt, toYaml } from '../../model';
import { inFolder, relativePath, resolvePath } from '../files/paths';
import { Repository } from '../files/repository';
import {
  isManifestFile,
  kustomizationIn,
  resourcesUnder,
} from '../kustomize/kustomization';
import { textAt } from '../yaml/operations';
import { isChartFolder, ofChart, remoteChart, valueFileAt } from './charts';
import { Recipe, Site } from './delivery';
import { brokenLink, gap, Gap } from './gaps';
import { KustomizeInputs, readableIn } from './inputs';

export function ofFiles(repository: Repository, paths: string[]): Recipe {
  // A link that leads nowhere is read too, and is a gap.
  const there = paths.filter(
    path => repository.hasFile(path) || repository.extras.links?.has(path),
  );
  return {
    files: repository.only(there),
    reads: new Map(there.map(path => [path, repository.real(path) ?? path])),
    unseen: [],
  };
}

export const ofManifests = (
  repository: Repository,
  paths: string[],
): Recipe => {
  const manifests = paths.filter(isManifestFile);
  return {
    ...ofFiles(repository, manifests),
    manifests,
    unseen: manifests.filter(path => !repository.hasFile(path)).map(brokenLink),
  };
};

/** `paths` are the files of this repository that go into it all the same. */
export const ofUnseen = (
  repository: Repository,
  why: Gap,
  paths: string[] = [],
): Recipe => ({
  ...ofFiles(repository, paths),
  unseen: [why],
});

/** As a tool adds its own fields: lists grow, and the rest is replaced. */
function extended(own: unknown, extra: object): object {
  const fields = Object.entries(extra)
    .filter(([, value]) => value !== undefined && !isSameJson(value, []))
    .map(([key, value]) => [
      key,
      Array.isArray(value) ? [...listAt(own, key), ...value] : value,
    ]);
  return { ...(own as object), ...Object.fromEntries(fields) };
}

/** An entry of `helmCharts`. kustomize takes the chart from `chartHome` if it is there. */
function ofInflated(
  site: Site,
  { entry, within, folder }: KustomizeInputs['charts'][number],
): Recipe {
  const { repository: files } = site;
  const [name = '', version, repo] = ['name', 'version', 'repo'].map(field =>
    textAt(entry, field),
  );
  const home =
    resolvePath(
      folder,
      `${textAt(entry, 'chartHome') ?? textAt(within, 'helmGlobals', 'chartHome') ?? 'charts'}/${name}`,
    ) ?? '\0';
  const local = [`${home}-${version}/${name}`, home].find(one =>
    isChartFolder(files, one),
  );
  const subject = `The kustomization in ${folder || '.'}`;
  const unsure: Gap[] = [];
  const filesOf = (names: unknown[]) =>
    names.flatMap(file => {
      const found = valueFileAt(
        files,
        resolvePath(folder, String(file)) ?? '\0',
      );
      if (!found)
        unsure.push(
          gap(
            'outside-values',
            `${subject} takes values from ${file}, which is not in this repository.`,
          ),
        );
      return found ?? [];
    });
  const inline = dig(entry, 'valuesInline');
  return ofChart(
    site,
    local
      ? { files, folder: local }
      : remoteChart(
          site,
          { name, version, repository: repo },
          `${subject} takes`,
        ),
    {
      name: textAt(entry, 'releaseName') ?? 'release-name',
      namespace: textAt(entry, 'namespace') ?? textAt(within, 'namespace'),
      valueFiles: [
        ...filesOf([textAt(entry, 'valuesFile') ?? []].flat()),
        ...(inline ? [{ text: toYaml(inline) }] : []),
        ...filesOf(listAt(entry, 'additionalValuesFiles')),
      ],
      unsure,
    },
  );
}

/** The folder's kustomization with `extra` in it. Without one, it lists all that is in the folder. */
export function ofKustomization(
  site: Site,
  folder: string,
  extra: object = {},
): Recipe {
  const { repository } = site;
  const own = kustomizationIn(repository, folder);
  const path = own?.path ?? inFolder(folder, 'kustomization.yaml');
  const holdsObjects = (file: string) =>
    !repository.hasFile(file) ||
    (/\.ya?ml$/.test(file) &&
      repository
        .documentsAt(file)
        .some(({ value, problem }) => problem || dig(value, 'kind')));
  const value = extended(
    own
      ? readableIn(repository, own)
      : {
          kind: 'Kustomization',
          resources: resourcesUnder(repository, folder)
            .filter(holdsObjects)
            .map(one => relativePath(folder, one)),
        },
    extra,
  );
  const { paths, cut, charts, unseen, unsafe } = new KustomizeInputs(
    repository,
    path,
    value,
  );
  if (!cut.has(path) && !isSameJson(value, own?.value)) cut.set(path, value);
  const recipe = ofFiles(repository, [...paths]);
  return {
    ...recipe,
    files: [...cut].reduce(
      (files, [at, written]) => files.withFile(at, toYaml(written)),
      recipe.files,
    ),
    inflated: charts.map(chart => ({
      path: chart.path,
      recipe: ofInflated(site, chart),
    })),
    kustomizations: [folder],
    unseen: own?.problem
      ? [...unseen, gap('template', `${path} is a template, or not YAML.`)]
      : unseen,
    unsafe: own?.problem ? `${path} is a template, or not YAML` : unsafe,
  };
}

/** `next` is a kustomization, which gets the objects of `first` among its resources. */
export function then(first: Recipe, next: Recipe): Recipe {
  const both = <T>(
    of: (files: Repository) => ReadonlyMap<string, T> | undefined,
  ) => new Map([...(of(first.files) ?? []), ...(of(next.files) ?? [])]);
  return {
    ...first,
    files: new Repository(
      both(({ files }) => files),
      { attachments: both(({ extras }) => extras.attachments) },
    ),
    reads: new Map([...first.reads, ...next.reads]),
    inflated: [...(first.inflated ?? []), ...(next.inflated ?? [])],
    kustomizations: [
      ...(first.kustomizations ?? []),
      ...(next.kustomizations ?? []),
    ],
    unseen: [...first.unseen, ...next.unseen],
    unsafe: first.unsafe ?? next.unsafe,
  };
}
