import { dig, listAt, parseYaml, StringMap, toYaml } from '../../model';
import { inFolder, isUnder } from '../files/paths';
import { Refusal, Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import { Build, builtFrom } from '../kustomize/build';
import {
  isKustomizationFile,
  kustomizationIn,
} from '../kustomize/kustomization';
import { Document, documentsIn } from '../yaml/documents';
import { Chart, keyOfRef, Placed, Recipe, refTo } from './delivery';

export type FilesToRender = ReadonlyMap<string, string | Uint8Array>;

/** Runs the real programs on a copy of `files`, and resolves with their YAML. It rejects with why it could not. */
export interface Renderer {
  kustomize(files: FilesToRender, folder: string): Promise<string>;
  helm(files: FilesToRender, chart: Chart): Promise<string>;
}

export interface Rendered {
  objects: Placed[];
  /** Why there may be more. */
  unseen: string[];
  /** Why kustomize did not run, so that its work was only read. */
  unrendered: string[];
  /** The same, where reading cannot tell what it does. */
  unsure: string[];
}

const HANDED_ON = 'napwake-handed-on.yaml';
/** What `Build` does not follow. */
const BEYOND_READING =
  /^(replacements|transformers|generators|vars|configurations):/m;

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
    .map(({ path, line }) => `${path}:${line} is a template, or not YAML.`);

function substituted(value: unknown, variables: StringMap): unknown {
  const filled = toYaml(value).replace(
    /\$\{(\w+)(?::?[=-]([^}]*))?\}/g,
    (whole, name, fallback) => dig(variables, name) ?? fallback ?? whole,
  );
  const parsed = parseYaml(filled);
  return parsed.ok ? parsed.value[0] : value;
}

/** Turns recipes into objects. A chart is rendered once for the same inputs, so its random parts do not count as changes. */
export class Rendering {
  readonly #charts = new Map<string, Promise<string>>();

  constructor(readonly renderer: Renderer) {}

  /** With the real programs. */
  render(recipe: Recipe): Promise<Rendered> {
    return this.#run(recipe, true);
  }

  /** Runs kustomize only where reading cannot tell, since starting it takes a hundred times as long. */
  read(recipe: Recipe): Promise<Rendered> {
    return this.#run(recipe, false);
  }

  async #run(recipe: Recipe, isExact: boolean): Promise<Rendered> {
    const {
      files,
      given = [],
      manifests = [],
      kustomizations = [],
      variables,
      reads,
    } = recipe;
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
      unsure: [],
    };
    await this.#addChart(recipe, result);
    for (const folder of kustomizations)
      await this.#kustomize(recipe, folder, result, isExact);
    const atHome = <T extends Spot>(spot: T | undefined) => {
      const path = spot && reads.get(spot.path);
      return spot && path !== undefined ? { ...spot, path } : undefined;
    };
    const objects = result.objects.flatMap(withListsOpened).map(object => ({
      ...object,
      value: variables ? substituted(object.value, variables) : object.value,
      from: given.includes(object) ? object.from : atHome(object.from),
      countSetAt: atHome(object.countSetAt),
    }));
    return { ...result, objects };
  }

  async #addChart({ files, chart }: Recipe, result: Rendered): Promise<void> {
    if (!chart) return;
    const key = JSON.stringify([
      chart,
      [...files.files].filter(
        ([path]) => isUnder(path, chart.folder) && !isKustomizationFile(path),
      ),
    ]);
    const output =
      this.#charts.get(key) ?? this.renderer.helm(filesOf(files), chart);
    this.#charts.set(key, output);
    try {
      for (const { value, text } of documentsIn('', await output).filter(
        isObject,
      )) {
        const path = inFolder(
          chart.folder,
          /^# Source: [^/]+\/(.+)/m.exec(text)?.[1] ?? '',
        );
        result.objects.push({
          value,
          from: { path, line: 1, text: files.files.get(path) ?? '' },
        });
      }
    } catch (error) {
      result.unseen.push(
        `The chart in ${chart.folder || '.'} was not rendered: ${(error as Error).message}.`,
      );
    }
  }

  async #kustomize(
    { files, unsafe }: Recipe,
    folder: string,
    result: Rendered,
    isExact: boolean,
  ): Promise<void> {
    const handed = result.objects;
    const beyond = [...files.files].some(
      ([path, text]) => isKustomizationFile(path) && BEYOND_READING.test(text),
    );
    const notBuilt = (why: string) => {
      const sentence = `${folder || '.'} was read, and not built with kustomize: ${why}.`;
      result.unrendered.push(sentence);
      if (beyond) result.unsure.push(sentence);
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
      result.unseen.push(`${folder || '.'}: ${error.message}`);
      return;
    }
    if (!isExact && !beyond) return;
    if (unsafe) {
      notBuilt(unsafe);
      return;
    }
    try {
      const output = await this.renderer.kustomize(
        filesOf(withHandedOn(files, folder, handed)),
        folder,
      );
      const read = new Map(
        result.objects.map(object => [keyOfRef(refTo(object.value)), object]),
      );
      result.objects = documentsIn('', output)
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
  return files
    .withFile(
      inFolder(folder, HANDED_ON),
      objects.map(({ value }) => toYaml(value)).join('---\n'),
    )
    .withFile(
      own.path,
      toYaml({
        ...(own.value as object),
        resources: [HANDED_ON, ...listAt(own.value, 'resources')],
      }),
    );
}
