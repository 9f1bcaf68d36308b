import { COUNTED_BY_KUSTOMIZE, dig, listAt, parseYaml } from '../../model';
import { folderOf, inFolder, resolvePath } from '../files/paths';
import { fact } from '../files/reasons';
import { Refusal, Spot } from '../files/refusal';
import { Repository } from '../files/repository';
import { Document, lineWith } from '../yaml/documents';
import { Path, textAt } from '../yaml/operations';
import { kustomizationIn, resourcesUnder } from './kustomization';
import { applyPatch, merge, Patchable } from './patches';

const MOST_STEPS = 50_000;
const MOST_DEPTH = 50;

export interface Built extends Patchable {
  /** The patch or the list that last gave it a count, if its own document did not. */
  countSetAt?: Spot;
  /** Absent for one that comes from a chart or from another repository. */
  document?: Document;
  /** Where in that document it is, if that is a List. */
  within?: Path;
  /** The object as the outermost kustomization's own patches see it. */
  atPatches: Patchable;
}

export const builtFrom = (value: unknown, document?: Document): Built => {
  const names = [textAt(value, 'metadata', 'name') ?? ''];
  return { value, names, document, atPatches: { value, names } };
};

/** The object of a document, or the items of a List. */
export function builtIn(document: Document): Built[] {
  const { value } = document;
  if (dig(value, 'kind') !== 'List')
    return dig(value, 'kind') ? [builtFrom(value, document)] : [];
  return listAt(value, 'items').map((item, index) => ({
    ...builtFrom(item, document),
    within: ['items', index],
  }));
}

function renamed(object: Built, kustomization: unknown): Built {
  const field = (name: string) => textAt(kustomization, name);
  const isNamespace = dig(object.value, 'kind') === 'Namespace';
  const current = object.names.at(-1) ?? '';
  const name = isNamespace
    ? (field('namespace') ?? current)
    : `${field('namePrefix') ?? ''}${current}${field('nameSuffix') ?? ''}`;
  const annotations = dig(kustomization, 'commonAnnotations');
  const labels = Object.assign(
    {},
    dig(kustomization, 'commonLabels'),
    ...listAt(kustomization, 'labels').map(entry => dig(entry, 'pairs')),
  );
  const metadata = {
    name,
    ...(field('namespace') && !isNamespace
      ? { namespace: field('namespace') }
      : {}),
    ...(annotations ? { annotations } : {}),
    ...(Object.keys(labels).length > 0 && { labels }),
  };
  const { value, names } = object;
  return {
    ...object,
    atPatches: { value, names },
    names: [...names, name],
    value: merge(value, { metadata }),
  };
}

function withCountsFrom(
  patch: Document,
  before: Built[],
  after: Built[],
): Built[] {
  if (!patch.text.includes('replicas')) return after;
  const countOf = ({ value }: Built) => dig(value, 'spec', 'replicas');
  const counts = new Map(before.map(object => [object.names, countOf(object)]));
  return after.map(object =>
    countOf(object) === counts.get(object.names)
      ? object
      : { ...object, countSetAt: lineWith(patch, /replicas\b(?!:\s*null)/) },
  );
}

export const isCountedBy = (entry: unknown, { value, names }: Patchable) =>
  COUNTED_BY_KUSTOMIZE.includes(textAt(value, 'kind') ?? '') &&
  names.includes(textAt(entry, 'name') ?? '');

/** What a folder deploys, as far as reading tells: as much of kustomize as decides an object's name and the fields that we edit. */
export class Build {
  readonly objects: Built[];
  /** Documents on the way that are not YAML. */
  readonly unreadable: Document[] = [];
  /** It has a chart or a remote base, whose objects cannot be seen. */
  isPartial = false;
  #steps = 0;

  /** `unseen` are objects that are known to come into the folder's kustomization from elsewhere. */
  constructor(
    private readonly repository: Repository,
    folder: string,
    unseen: Built[] = [],
  ) {
    this.objects = this.#folder(folder, unseen, 0);
  }

  #file(path: string): Built[] {
    return this.repository.documentsAt(path).flatMap(document => {
      if (document.problem) this.unreadable.push(document);
      return builtIn(document);
    });
  }

  #folder(folder: string, given: Built[], depth: number): Built[] {
    if (depth > MOST_DEPTH || ++this.#steps > MOST_STEPS)
      throw new Refusal(
        'unreadable',
        fact('kustomizations-nest', { limit: MOST_DEPTH }),
        [{ path: folder }],
      );
    const kustomization = kustomizationIn(this.repository, folder);
    if (kustomization?.problem) this.unreadable.push(kustomization);
    return kustomization
      ? this.#kustomize(folder, kustomization, given, depth)
      : this.#plain(folder, depth);
  }

  #plain(folder: string, depth: number): Built[] {
    return resourcesUnder(this.repository, folder).flatMap(path =>
      this.repository.hasFile(path)
        ? this.#file(path)
        : this.#folder(path, [], depth + 1),
    );
  }

  #resource(
    folder: string,
    name: unknown,
    given: Built[],
    depth: number,
  ): Built[] {
    const path = resolvePath(folder, String(name));
    if (path !== undefined && this.repository.hasFile(path))
      return this.#file(path);
    const inner = this.repository.resolve(folder, String(name));
    if (inner !== undefined && kustomizationIn(this.repository, inner))
      return this.#folder(inner, given, depth + 1);
    this.isPartial = true;
    return given;
  }

  #patch(objects: Built[], own: Document, entry: unknown): Built[] {
    const folder = folderOf(own.path);
    const text =
      textAt(entry) ?? textAt(entry, 'patch') ?? textAt(entry, 'path') ?? '';
    const path = resolvePath(folder, text) ?? inFolder(folder, text);
    const documents = parseYaml(this.repository.textOf(path) ?? text);
    const after = (documents.ok ? documents.value : []).reduce<Built[]>(
      (patched, patch) => applyPatch(patched, patch, dig(entry, 'target')),
      objects,
    );
    return withCountsFrom(
      this.repository.documentsAt(path)[0] ?? own,
      objects,
      after,
    );
  }

  /** In kustomize's own order. */
  #kustomize(
    folder: string,
    own: Document,
    given: Built[],
    depth: number,
  ): Built[] {
    const kustomization = own.value;
    const entries = (...fields: string[]) =>
      fields.flatMap(field => listAt(kustomization, field));
    this.isPartial ||= entries('helmCharts', 'generators').length > 0;
    let objects = [
      ...given,
      ...entries('resources', 'bases').flatMap(name =>
        this.#resource(folder, name, [], depth),
      ),
    ];
    for (const name of entries('components'))
      objects = this.#resource(folder, name, objects, depth);
    for (const entry of entries('patchesStrategicMerge', 'patches'))
      objects = this.#patch(objects, own, entry);
    objects = objects.map(object => renamed(object, kustomization));
    for (const entry of entries('patchesJson6902'))
      objects = this.#patch(objects, own, entry);
    for (const entry of entries('replicas'))
      objects = objects.map(object =>
        isCountedBy(entry, object)
          ? {
              ...object,
              countSetAt: lineWith(own, /^replicas:/m),
              value: merge(object.value, {
                spec: { replicas: dig(entry, 'count') },
              }),
            }
          : object,
      );
    return objects;
  }
}
