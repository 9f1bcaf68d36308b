import { dig, isSameJson, listAt, parseYaml } from '../../model';
import { folderOf, inFolder, relativePath, resolvePath } from '../files/paths';
import { Repository } from '../files/repository';
import { kustomizationIn, pathsNamedBy } from '../kustomize/kustomization';
import { Document } from '../yaml/documents';
import { brokenLink, gap, Gap } from './gaps';

const INCLUDES = ['resources', 'bases', 'components'];
/** Their files configure kustomize's built-in plugins, and may name more files. */
const PLUGINS = ['generators', 'transformers', 'validators'];
const NAMING_FILES = [
  ...INCLUDES,
  ...PLUGINS,
  'crds',
  'configurations',
  'patchesstrategicmerge',
  'path',
  'paths',
  'targetfilepath',
  'files',
  'env',
  'envs',
];
/** Where `path` is a field of an object. */
const FIELD_LISTS = ['fields', 'fieldspecs', 'jsonop'];
const MOST_NESTING = 50;

/** In lower case, since kustomize reads keys in any. */
function* namesIn(
  value: unknown,
  key = '',
): Generator<[key: string, name: string]> {
  if (typeof value === 'string' && NAMING_FILES.includes(key))
    yield [key, key === 'files' ? value.replace(/^[^=]*=/, '') : value];
  else if (Array.isArray(value))
    for (const item of value) yield* namesIn(item, key);
  else if (typeof value === 'object' && value && !FIELD_LISTS.includes(key))
    for (const [inner, item] of Object.entries(value))
      yield* namesIn(item, inner.toLowerCase());
}

/** Every file that kustomize reads for a folder. What is not in the repository is taken out, so that kustomize never looks for it. */
export class KustomizeInputs {
  readonly paths = new Set<string>();
  /** Kustomizations without what they take from elsewhere, and with their links followed, by path. */
  readonly cut = new Map<string, unknown>();
  /** The entries of `helmCharts` and the generators that stand for one, each with its kustomization and the file that stands for its output. */
  readonly charts: {
    entry: unknown;
    within: unknown;
    folder: string;
    path: string;
  }[] = [];
  readonly unseen: Gap[] = [];
  unsafe: string | undefined;

  /** `value` stands in for the folder's own kustomization, at `path`. */
  constructor(
    private readonly repository: Repository,
    path: string,
    value: unknown,
  ) {
    this.#add(path, value, 0);
  }

  #add(path: string, value: unknown, depth: number): void {
    const folder = folderOf(path);
    this.paths.add(path);
    const inflationsOf = (name: unknown) =>
      this.repository
        .documentsAt(resolvePath(folder, String(name)) ?? '\0')
        .map(document => document.value)
        .filter(one => dig(one, 'kind') === 'HelmChartInflationGenerator');
    const generators = listAt(value, 'generators');
    const inflating = generators.filter(name => inflationsOf(name).length > 0);
    for (const name of inflating)
      this.paths.add(resolvePath(folder, String(name)) ?? '');
    const charts = [
      ...listAt(value, 'helmCharts'),
      ...inflating.flatMap(inflationsOf),
    ].map((entry, index) => ({
      entry,
      within: value,
      folder,
      path: inFolder(folder, `napwake-chart-${index}.yaml`),
    }));
    this.charts.push(...charts);
    const lists = Object.fromEntries(
      INCLUDES.filter(key => dig(value, key)).map(key => [
        key,
        listAt(value, key).flatMap(name => this.#included(path, String(name))),
      ]),
    );
    const kept = {
      kind: 'Kustomization',
      ...(value as object),
      ...lists,
      helmCharts: undefined,
      generators:
        inflating.length > 0
          ? generators.filter(name => !inflating.includes(name))
          : dig(value, 'generators'),
    };
    if (
      charts.length > 0 ||
      Object.entries(lists).some(
        ([key, names]) => !isSameJson(names, dig(value, key)),
      )
    )
      this.cut.set(path, {
        ...kept,
        resources: [
          ...(lists.resources ?? []),
          ...charts.map(chart => relativePath(folder, chart.path)),
        ],
      });
    this.#follow(path, kept, depth);
  }

  /** The name by which the copy has it. Nothing, if the repository lacks it. */
  #included(path: string, name: string): string[] {
    const { repository } = this;
    const folder = folderOf(path);
    const [written, real] = [
      resolvePath(folder, name),
      repository.resolve(folder, name),
    ];
    if (real !== undefined && repository.hasFile(real)) return [name];
    if (real !== undefined && kustomizationIn(repository, real))
      return [real === written ? name : relativePath(folder, real)];
    // A repository may take its own folder by URL.
    const [, inner = '\0'] = /[^:]\/\/([^?]*[^?/])/.exec(name) ?? [];
    if (written === undefined)
      this.unseen.push(
        gap(
          'remote-source',
          `${path} takes ${name} from outside this repository.`,
          {
            mayRead: repository.hasFolder(inner) ? inner : undefined,
          },
        ),
      );
    else
      this.unseen.push(
        real === written
          ? gap(
              'missing',
              `${path} names ${name}, which is no file and no kustomization of this repository.`,
            )
          : brokenLink(written),
      );
    return [];
  }

  #follow(path: string, value: unknown, depth: number): void {
    if (depth > MOST_NESTING) {
      this.unsafe = `${path} nests more than ${MOST_NESTING} deep`;
      return;
    }
    for (const [key, name] of namesIn(value)) {
      const isPlugin = PLUGINS.includes(key);
      const inline = /\n|^\s*\{/.test(name) ? parseYaml(name) : undefined;
      const target = resolvePath(folderOf(path), name);
      if (inline?.ok) {
        if (isPlugin) this.#follow(path, inline.value, depth + 1);
      } else if (target === undefined) {
        this.unsafe = `${path} names ${name}, which is outside this repository`;
      } else if (this.repository.hasFile(target)) {
        this.paths.add(target);
        if (isPlugin) this.#followPlugin(path, target, depth);
      } else {
        if (isPlugin) this.unsafe = `${path} builds its ${key} from ${name}`;
        this.#addFolder(target, depth);
      }
    }
  }

  #followPlugin(path: string, file: string, depth: number): void {
    const documents = this.repository.documentsAt(file);
    if (documents.length === 0 || documents.some(({ problem }) => problem))
      this.unsafe = `${file} cannot be read`;
    this.#follow(
      path,
      documents.map(({ value }) => value),
      depth + 1,
    );
  }

  #addFolder(folder: string, depth: number): void {
    const own = kustomizationIn(this.repository, folder);
    if (!own || this.paths.has(own.path)) return;
    if (own.problem) this.unsafe = `${own.path} is a template, or not YAML`;
    this.#add(own.path, readableIn(this.repository, own), depth + 1);
  }
}

/** Of a templated kustomization only the lines can be read, and what it shares must still be known. */
export function readableIn(repository: Repository, own: Document): unknown {
  const folder = folderOf(own.path);
  return own.problem
    ? {
        resources: pathsNamedBy(repository, own).map(path =>
          relativePath(folder, path),
        ),
      }
    : own.value;
}
