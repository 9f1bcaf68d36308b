import { inFolder } from '../files/paths';
import {
  isManifestFile,
  kustomizationIn,
  pathsNamedBy,
} from '../kustomize/kustomization';
import { valueAt } from '../yaml/operations';
import {
  isChartFolder,
  isLibraryChart,
  nameOfChart,
  ofChart,
  valueFileAt,
  variantAt,
} from './charts';
import { mergedValues, scalarsIn } from './chartValues';
import { Delivery, keyOfRef, Recipe, refTo, Site } from './delivery';
import { gap } from './gaps';
import { mentions, WORKLOAD } from './mentions';
import { ofKustomization, ofManifests, ofUnseen } from './recipes';
import { Release } from './renderer';

/** Something that may be deployed although nothing in the repository says so. It is dropped once a tool's object is seen to read `files`. */
export interface Root {
  files: string[];
  delivery: Delivery;
  /** It holds objects of a tool, and so may deploy the others. */
  isParent: boolean;
  /** It is a chart, with values that somebody chose: an environment's file, or those from outside. */
  hasValues?: boolean;
  /** The user gave its values, so it also stands where a tool deploys it with values that are not seen. */
  isGiven?: boolean;
}

const TEMPLATE_FILE =
  /\.(j2|jinja2?|t(e?m)?pl|template|gotmpl|tf|tftpl|erb|jsonnet|libsonnet|cue|envsubst|ya?ml\.\w+)$/i;

/** Finds what a repository may deploy. `patterns` tell the objects of the tools. */
class Search {
  readonly #named: Set<string>;
  readonly #outside: Pick<Release, 'values' | 'options'>;

  constructor(
    private readonly site: Site,
    private readonly patterns: RegExp[],
    /** Whether a chart without objects of a tool gets the values from outside too. */
    private readonly isEveryChartRoot: boolean,
  ) {
    const { repository, answers } = site;
    const { values = [], sets = [] } = answers.outside;
    this.#outside = { values, options: sets.map(text => ['set', text]) };
    this.#named = new Set(
      repository.folders.flatMap(folder => {
        const own = kustomizationIn(repository, folder);
        return own ? pathsNamedBy(repository, own) : [];
      }),
    );
  }

  under(folder: string): Root[] {
    const { repository } = this.site;
    const own = kustomizationIn(repository, folder);
    const isChart = isChartFolder(repository, folder);
    if (!own && isChart) return this.#chart(folder);
    const files = repository.filesIn(folder);
    const loose = files.filter(
      path =>
        path !== own?.path &&
        isManifestFile(path) &&
        !this.#named.has(repository.real(path) ?? path) &&
        /\bapiVersion\b/.test(repository.textOf(path) ?? 'apiVersion'),
    );
    return [
      ...(own && !this.#named.has(folder)
        ? [
            this.#root(
              folder || '.',
              folder,
              [own.path],
              ofKustomization(this.site, folder),
            ),
          ]
        : []),
      ...(loose.length > 0
        ? this.#manifests(own ? `${folder}/*` : folder || '.', folder, loose)
        : []),
      ...files
        .filter(path => TEMPLATE_FILE.test(path))
        .flatMap(path => this.#template(folder, path)),
      ...repository
        .foldersIn(folder)
        .filter(inner => !(isChart && /(^|\/)(templates|charts)$/.test(inner)))
        .flatMap(inner => this.under(inner)),
    ];
  }

  #root(name: string, folder: string, files: string[], recipe: Recipe): Root {
    return {
      files: files.map(path => this.site.repository.real(path) ?? path),
      delivery: { name, folder, recipe },
      isParent: this.patterns.some(pattern => mentions(recipe, pattern)),
    };
  }

  /** Files with the same object of a tool cannot go to one cluster, so each is an environment. */
  #manifests(name: string, folder: string, paths: string[]): Root[] {
    const { repository } = this.site;
    const all = this.#root(name, folder, paths, ofManifests(repository, paths));
    const keys = paths
      .flatMap(path => (all.isParent ? repository.documentsAt(path) : []))
      .filter(
        ({ text, value }) =>
          value && this.patterns.some(pattern => pattern.test(text)),
      )
      .map(({ value }) => keyOfRef(refTo(value)));
    return new Set(keys).size === keys.length
      ? [all]
      : paths.map(path =>
          this.#root(
            path.replace(/\.\w+$/, ''),
            folder,
            [path],
            ofManifests(repository, [path]),
          ),
        );
  }

  #template(folder: string, file: string): Root[] {
    const { repository } = this.site;
    const text = repository.textOf(file) ?? '';
    const why = gap(
      'template',
      `${file} is in a language that Napwake does not run.`,
      { file, isAnywhere: true },
    );
    return [...this.patterns, WORKLOAD].some(pattern => pattern.test(text))
      ? [this.#root(file, folder, [file], ofUnseen(repository, why))]
      : [];
  }

  #chart(folder: string): Root[] {
    const { site } = this;
    const { repository: files } = site;
    if (isLibraryChart(files, folder)) return [];
    const installed = (
      valueFile?: string,
      outside?: Pick<Release, 'values' | 'options'>,
    ) =>
      ofChart(
        site,
        { files, folder },
        {
          name: nameOfChart(files, folder),
          valueFiles: [
            (valueFile && valueFileAt(files, valueFile)) || [],
          ].flat(),
          ...outside,
        },
      );
    const plain = this.#root(
      folder || '.',
      folder,
      [inFolder(folder, 'Chart.yaml')],
      installed(),
    );
    const outside =
      (plain.isParent || this.isEveryChartRoot) &&
      this.#outside.values.length + this.#outside.options.length > 0
        ? this.#outside
        : undefined;
    const variants = [
      ...files.filesIn(folder),
      ...files.filesIn(inFolder(folder, 'values')),
    ].flatMap(path => {
      const environment = variantAt(
        folder ? path.slice(folder.length + 1) : path,
      );
      return environment
        ? [{ path, environment, takesOutside: outside && this.#agrees(path) }]
        : [];
    });
    const withVariants = variants.map(
      ({ path, environment, takesOutside }) => ({
        ...plain,
        hasValues: true,
        // An app of apps has an environment for each file, whether or not anything here is seen to name it.
        files: plain.isParent ? [files.real(path) ?? path] : plain.files,
        delivery: {
          name: path,
          folder,
          environment: plain.isParent ? environment : undefined,
          recipe: installed(path, takesOutside ? outside : undefined),
        },
      }),
    );
    return variants.some(({ takesOutside }) => takesOutside || !outside)
      ? withVariants
      : [
          ...withVariants,
          {
            ...plain,
            hasValues: Boolean(outside),
            isGiven: Boolean(outside) && plain.isParent,
            delivery: {
              ...plain.delivery,
              recipe: installed(undefined, outside),
            },
          },
        ];
  }

  /** Values from outside that an environment's own file contradicts are another environment's. */
  #agrees(valueFile: string): boolean {
    const [own] = this.site.repository.documentsAt(valueFile);
    return [...scalarsIn(mergedValues(this.#outside))].every(
      ([path, value]) =>
        String(valueAt(own?.value, path) ?? value) === String(value),
    );
  }
}

/** Each chart, each kustomization that no other includes, each folder of files that no kustomization names, and each template. */
export function rootsIn(site: Site, patterns: RegExp[]): Root[] {
  const roots = new Search(site, patterns, false).under('');
  const { values = [], sets = [] } = site.answers.outside;
  return values.length + sets.length === 0 ||
    roots.some(({ isParent, delivery }) => isParent && delivery.recipe.chart)
    ? roots
    : new Search(site, patterns, true).under('');
}
