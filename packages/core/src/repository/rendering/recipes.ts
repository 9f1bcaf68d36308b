import { dig, isSameJson, listAt, toYaml } from '../../model';
import {
  folderOf,
  inFolder,
  isUnder,
  nameOf,
  relativePath,
  resolvePath,
} from '../files/paths';
import { Repository } from '../files/repository';
import {
  isManifestFile,
  kustomizationIn,
  resourcesUnder,
} from '../kustomize/kustomization';
import { textAt } from '../yaml/operations';
import { Recipe } from './delivery';
import { KustomizeInputs, readableIn } from './inputs';

export const isChartFolder = (repository: Repository, folder: string) =>
  repository.files.has(inFolder(folder, 'Chart.yaml'));

export function ofFiles(repository: Repository, paths: string[]): Recipe {
  const there = paths.filter(path => repository.hasFile(path));
  return {
    files: repository.only(there),
    reads: new Map(there.map(path => [path, path])),
    unseen: [],
  };
}

export const ofManifests = (
  repository: Repository,
  paths: string[],
): Recipe => {
  const manifests = paths.filter(isManifestFile);
  return { ...ofFiles(repository, manifests), manifests };
};

/** `paths` are the files of this repository that go into it all the same. */
export const ofUnseen = (
  repository: Repository,
  why: string,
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

/** The folder's kustomization with `extra` in it. Without one, it lists all that is in the folder. */
export function ofKustomization(
  repository: Repository,
  folder: string,
  extra: object = {},
): Recipe {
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
      ? readableIn(own)
      : {
          kind: 'Kustomization',
          resources: resourcesUnder(repository, folder)
            .filter(holdsObjects)
            .map(one => relativePath(folder, one)),
        },
    extra,
  );
  const { paths, cut, unseen, unsafe } = new KustomizeInputs(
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
    kustomizations: [folder],
    unseen,
    unsafe: own?.problem ? `${path} is a template, or not YAML` : unsafe,
  };
}

/** `valueFiles` are paths in the repository, and `values` come after them. */
export function ofChart(
  repository: Repository,
  folder: string,
  {
    name,
    namespace = 'default',
    valueFiles = [],
    values = [],
  }: {
    name: string;
    namespace?: string;
    valueFiles?: string[];
    values?: unknown[];
  },
): Recipe {
  const [about] = repository.documentsAt(inFolder(folder, 'Chart.yaml'));
  const vendored = listAt(about?.value, 'dependencies').flatMap(dependency => {
    const [, relative] =
      /^file:\/\/(.+)/.exec(textAt(dependency, 'repository') ?? '') ?? [];
    const home = relative && resolvePath(folder, relative);
    const to = resolvePath(folder, `charts/${textAt(dependency, 'name')}`);
    return home && to && !isUnder(home, folder)
      ? repository
          .filesUnder(home)
          .map(path => [`${to}/${relativePath(home, path)}`, path] as const)
      : [];
  });
  const given = valueFiles.filter(path => repository.files.has(path));
  // Helm reads no other environment's values, though they lie in the chart.
  const isOthers = (path: string) =>
    folderOf(path) === folder && /^values.+\.ya?ml$/.test(nameOf(path));
  const own = [
    ...repository.filesUnder(folder).filter(path => !isOthers(path)),
    ...given,
  ];
  const reads = new Map([
    ...own.map(path => [path, path] as const),
    ...vendored,
  ]);
  return {
    files: repository.only(reads),
    reads,
    unseen: [],
    chart: {
      folder,
      name,
      namespace,
      valueFiles: [inFolder(folder, 'values.yaml'), ...given],
      values: [
        ...given.map(path => repository.files.get(path) ?? ''),
        ...values.flatMap(value =>
          value ? [typeof value === 'string' ? value : toYaml(value)] : [],
        ),
      ],
    },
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
    kustomizations: [
      ...(first.kustomizations ?? []),
      ...(next.kustomizations ?? []),
    ],
    unseen: [...first.unseen, ...next.unseen],
    unsafe: first.unsafe ?? next.unsafe,
  };
}

/** Whether the two must give the same objects. */
export function isSameRecipe(a: Recipe, b: Recipe): boolean {
  const steps = ({
    given,
    manifests,
    chart,
    kustomizations,
    variables,
    unseen,
  }: Recipe) => [
    given?.map(({ value }) => value),
    manifests,
    chart,
    kustomizations,
    variables,
    unseen,
  ];
  return (
    a.files.files.size === b.files.files.size &&
    [...a.files.files].every(
      ([path, text]) => b.files.files.get(path) === text,
    ) &&
    isSameJson(steps(a), steps(b))
  );
}
