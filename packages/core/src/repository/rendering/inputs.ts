import { dig, listAt, parseYaml } from '../../model';
import { folderOf, relativePath, resolvePath } from '../files/paths';
import { Repository } from '../files/repository';
import { kustomizationIn, pathsNamedBy } from '../kustomize/kustomization';
import { Document } from '../yaml/documents';
import { textAt } from '../yaml/operations';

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
  /** Kustomizations without what they take from elsewhere, by path. */
  readonly cut = new Map<string, unknown>();
  readonly unseen: string[] = [];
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
    const isMissing = (name: unknown) => {
      const target = resolvePath(folder, String(name));
      return (
        target === undefined ||
        !(
          this.repository.hasFile(target) ||
          kustomizationIn(this.repository, target)
        )
      );
    };
    const missing = INCLUDES.flatMap(key =>
      listAt(value, key).filter(isMissing),
    );
    const charts = listAt(value, 'helmCharts').map(
      chart => `the chart ${textAt(chart, 'name')}`,
    );
    this.unseen.push(
      ...[...missing, ...charts].map(
        name => `${path} takes ${name} from outside this repository.`,
      ),
    );
    let kept = value;
    if (missing.length + charts.length > 0) {
      const lists = INCLUDES.filter(key => dig(value, key)).map(key => [
        key,
        listAt(value, key).filter(name => !isMissing(name)),
      ]);
      kept = {
        kind: 'Kustomization',
        ...(value as object),
        ...Object.fromEntries(lists),
        helmCharts: undefined,
      };
      this.cut.set(path, kept);
    }
    this.#follow(path, kept, depth);
    for (const chart of listAt(value, 'helmCharts'))
      for (const name of [
        textAt(chart, 'valuesFile'),
        `${textAt(value, 'helmGlobals', 'chartHome') ?? 'charts'}/${textAt(chart, 'name')}`,
      ]) {
        const target = resolvePath(folder, name ?? '\0') ?? '\0';
        for (const file of [target, ...this.repository.filesUnder(target)])
          this.paths.add(file);
      }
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
    this.#add(own.path, readableIn(own), depth + 1);
  }
}

/** Of a templated kustomization only the lines can be read, and what it shares must still be known. */
export function readableIn(own: Document): unknown {
  const folder = folderOf(own.path);
  return own.problem
    ? {
        resources: pathsNamedBy(own, folder).map(path =>
          relativePath(folder, path),
        ),
      }
    : own.value;
}
