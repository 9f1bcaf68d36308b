import { dig, listAt, toYaml } from '../../model';
import { inFolder } from '../files/paths';
import { Refusal, Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import { Build, builtFrom } from '../kustomize/build';
import {
  isKustomizationFile,
  kustomizationIn,
} from '../kustomize/kustomization';
import { Document, documentsIn } from '../yaml/documents';
import { ABSENT_CHART } from './charts';
import { Chart, keyOfRef, Placed, Recipe, refTo } from './delivery';
import { gap, Gap } from './gaps';
import { WORKLOAD } from './mentions';
import { RecipeKeys } from './recipeKeys';
import { FilesToRender, Renderer } from './renderer';
import { substituted } from './substitution';

export interface Rendered {
  objects: Placed[];
  /** Why there may be more. */
  unseen: Gap[];
  /** Why kustomize did not run, so that its work was only read. */
  unrendered: Gap[];
  /** The same, where reading cannot tell what it does. */
  unsure: Gap[];
}

const HANDED_ON = 'napwake-handed-on.yaml';
/** Keeps a chart's own paths apart from the repository's. */
const IN_CHART = '\0';
/** What `Build` does not follow. */
const BEYOND_READING =
  /^(replacements|transformers|generators|vars|configurations):(?! \[\])|\ballow(Name|Kind)Change:/m;
const MOVES_OR_COPIES = /\bop\W+(move|copy)\b/;
const GENERATES = /^(configMap|secret)Generator:/m;
const READS_GENERATED = /\b(values|substitute)From\b/;

const filesOf = ({ files, extras }: Repository): FilesToRender =>
  new Map<string, string | Uint8Array>([
    ...files,
    ...Array.from(
      extras.attachments ?? [],
      ([path, read]) => [path, read()] as const,
    ),
  ]);

const isObject = ({ value }: { value?: unknown }) =>
  Boolean(dig(value, 'kind'));

const withListsOpened = (object: Placed): Placed[] =>
  dig(object.value, 'kind') === 'List'
    ? listAt(object.value, 'items').map(value => ({ ...object, value }))
    : [object];

const whyUnread = (documents: Document[]) =>
  documents
    .filter(({ problem }) => problem)
    .map(({ path, line }) =>
      gap('template', `${path}:${line} is a template, or not YAML.`, {
        file: path,
      }),
    );

/** Go reads some YAML that no other parser does, and it is no loss where that is plainly neither a workload nor a tool's. */
const isOfOtherKind = (text: string) =>
  /^kind: \w+\s*$/m.test(text) &&
  !WORKLOAD.test(text) &&
  !/^kind: (List|Application|HelmRelease|Kustomization)/m.test(text);

const asFile = (objects: Placed[]) =>
  objects.map(({ value }) => toYaml(value)).join('---\n');

/** Helm names a dependency's template by the alias, and not by the folder. */
function templateOf({ files }: Chart, source: string): string {
  if (files.hasFile(source)) return source;
  const inner = source.replace(/^.*\/(?=templates\/)/, '/');
  const [, name = ''] = /^charts\/([^/]+)/.exec(source) ?? [];
  const like = files.filesUnder('charts').filter(path => path.endsWith(inner));
  return (
    like.find(path => path.startsWith(`charts/${name}`)) ?? like[0] ?? source
  );
}

function isBeyondReading({ files }: Repository): boolean {
  const has = (pattern: RegExp) =>
    [...files].some(
      ([path, text]) => isKustomizationFile(path) && pattern.test(text),
    );
  const anyHas = (pattern: RegExp) =>
    [...files.values()].some(text => pattern.test(text));
  return (
    has(BEYOND_READING) ||
    (has(/^patches/m) && anyHas(MOVES_OR_COPIES)) ||
    (has(GENERATES) && anyHas(READS_GENERATED))
  );
}

const once = <K, V>(known: Map<K, V>, key: K, make: () => V) =>
  known.get(key) ?? (known.set(key, make()).get(key) as V);

/** Turns recipes into objects. Each is rendered once for the same inputs, so a chart's random parts do not count as changes. */
export class Rendering {
  readonly #keys = new RecipeKeys();
  readonly #recipes = new Map<string, Promise<Rendered>>();
  readonly #outputs = new Map<string, Promise<Document[]>>();
  readonly #copies = new Map<number, FilesToRender>();

  constructor(readonly renderer: Renderer) {}

  /** Whether the two must give the same objects. */
  isSame(a: Recipe, b: Recipe): boolean {
    return this.#keys.of(a) === this.#keys.of(b);
  }

  /** With the real programs. */
  render(recipe: Recipe): Promise<Rendered> {
    return this.#cached(recipe, true);
  }

  /** Runs kustomize only where reading cannot tell, since starting it takes a hundred times as long. */
  read(recipe: Recipe): Promise<Rendered> {
    return this.#cached(recipe, false);
  }

  #cached(recipe: Recipe, isExact: boolean): Promise<Rendered> {
    const run = () => this.#run(recipe, isExact);
    // The key leaves out where given objects come from.
    return recipe.given
      ? run()
      : once(this.#recipes, `${isExact}${this.#keys.of(recipe)}`, run);
  }

  async #run(recipe: Recipe, isExact: boolean): Promise<Rendered> {
    const {
      given = [],
      manifests = [],
      kustomizations = [],
      inflated = [],
      chart,
      variables,
      reads,
    } = recipe;
    let { files } = recipe;
    const documents = manifests.flatMap(path => files.documentsAt(path));
    const result: Rendered = {
      objects: [
        ...given,
        ...documents
          .filter(isObject)
          .map(from => ({ value: from.value, from })),
      ],
      unseen: [...recipe.unseen, ...whyUnread(documents)],
      unrendered: [],
      unsure: [...(recipe.unsure ?? [])],
    };
    if (chart) await this.#addChart(chart, result);
    for (const { path, recipe: inner } of inflated) {
      const { objects, unseen, unsure } = await this.read(inner);
      files = files.withFile(path, asFile(objects));
      result.unseen.push(...unseen);
      result.unsure.push(...unsure);
    }
    for (const folder of kustomizations)
      await this.#kustomize({ ...recipe, files }, folder, result, isExact);
    const atHome = <T extends Spot>(spot: T | undefined) => {
      const path =
        spot &&
        (reads.get(spot.path) ??
          chart?.homes.get(spot.path.replace(IN_CHART, '')));
      return spot && path !== undefined ? { ...spot, path } : undefined;
    };
    const objects = result.objects.flatMap(withListsOpened).map(object => {
      const { value, gaps } = variables
        ? substituted(object.value, variables)
        : { ...object, gaps: [] };
      return {
        ...object,
        value,
        unsure: [...(object.unsure ?? []), ...gaps],
        from: given.includes(object) ? object.from : atHome(object.from),
        countSetAt: atHome(object.countSetAt),
      };
    });
    return { ...result, objects };
  }

  async #addChart(chart: Chart, result: Rendered): Promise<void> {
    const { files, absent, title } = chart;
    try {
      const documents = await once(
        this.#outputs,
        this.#keys.ofChart(chart),
        async () => {
          const copy = once(this.#copies, this.#keys.ofFiles(files), () =>
            filesOf(files),
          );
          return documentsIn('', await this.renderer.helm(copy, chart));
        },
      );
      for (const { value, text, problem } of documents) {
        const path = templateOf(
          chart,
          /^# Source: [^/]+\/(.+)/m.exec(text)?.[1] ?? '',
        );
        const template = files.textOf(path) ?? '';
        if (problem && !isOfOtherKind(text))
          result.unseen.push(
            gap(
              'not-built',
              `What ${path} of the chart ${title} renders cannot be read: ${problem}.`,
            ),
          );
        else if (dig(value, 'kind') === ABSENT_CHART)
          result.unseen.push(
            ...absent.filter((_, index) => index === dig(value, 'index')),
          );
        else if (isObject({ value }))
          result.objects.push({
            value,
            template,
            from: { path: IN_CHART + path, line: 1, text: template },
          });
      }
    } catch (error) {
      const text = `The chart ${title} was not rendered: ${(error as Error).message}.`;
      // It may need a helper of a chart that is not there.
      result.unseen.push(...absent, gap(absent[0]?.cause ?? 'not-built', text));
    }
  }

  async #kustomize(
    { files, unsafe }: Recipe,
    folder: string,
    result: Rendered,
    isExact: boolean,
  ): Promise<void> {
    const handed = result.objects;
    const beyond = isBeyondReading(files);
    const notBuilt = (why: string) => {
      // A patch fails if its object was to come from elsewhere.
      const one = gap(
        result.unseen[0]?.cause ?? 'not-built',
        `${folder || '.'} was read, and not built with kustomize: ${why}.`,
      );
      result.unrendered.push(one);
      if (beyond) result.unsure.push(one);
    };
    try {
      const build = new Build(
        files,
        folder,
        handed.map(({ value, from, countSetAt }) => ({
          ...builtFrom(value, from && { ...from, offset: 0 }),
          countSetAt,
        })),
      );
      result.objects = build.objects.map(({ value, document, countSetAt }) => ({
        value,
        from: document,
        countSetAt,
      }));
      result.unseen.push(...whyUnread(build.unreadable));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.unseen.push(
        gap('not-built', `${folder || '.'}: ${error.message}`),
      );
      return;
    }
    if (!isExact && !beyond) return;
    if (unsafe) {
      notBuilt(unsafe);
      return;
    }
    try {
      const all = withHandedOn(files, folder, handed);
      const documents = await once(
        this.#outputs,
        `${this.#keys.ofFiles(all)} ${folder}`,
        async () =>
          documentsIn('', await this.renderer.kustomize(filesOf(all), folder)),
      );
      const read = new Map(
        result.objects.map(object => [keyOfRef(refTo(object.value)), object]),
      );
      result.objects = documents
        .filter(isObject)
        .map(({ value }) => ({ ...read.get(keyOfRef(refTo(value))), value }));
    } catch (error) {
      notBuilt((error as Error).message);
    }
  }
}

function withHandedOn(
  files: Repository,
  folder: string,
  objects: Placed[],
): Repository {
  const own = kustomizationIn(files, folder);
  if (!own || objects.length === 0) return files;
  return files.withFile(inFolder(folder, HANDED_ON), asFile(objects)).withFile(
    own.path,
    toYaml({
      ...(own.value as object),
      resources: [HANDED_ON, ...listAt(own.value, 'resources')],
    }),
  );
}
