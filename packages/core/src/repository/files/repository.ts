import { dig, groupOf } from '../../model';
import { Document, documentsIn } from '../yaml/documents';
import { Operation } from '../yaml/operations';
import { rewrite } from '../yaml/rewrite';
import { blockLines, styleOf } from '../yaml/style';
import { folderOf, fromRoot } from './paths';
import { fact } from './reasons';
import { Refusal, Spot } from './refusal';

export const isOfKind = (
  value: unknown,
  { kind, group }: { kind: string; group: string },
) =>
  dig(value, 'kind') === kind &&
  groupOf(String(dig(value, 'apiVersion'))) === group;

export interface RepositoryLimits {
  files: number;
  megabytes: number;
}

export const tooLarge = ({ files, megabytes }: RepositoryLimits) =>
  `The repository has more than ${files.toLocaleString('en')} YAML and JSON files, or more than ${megabytes} MB of them, which is the limit.`;

/** Whether a file can matter, and so is worth reading. */
export const isRelevantFile = (path: string) =>
  /(\.(ya?ml|json)|(^|\/)Kustomization)$/i.test(path) &&
  !/(^|\/)(\.git|node_modules)\//.test(path);

/** A file as it was, if it was there, and as it is to be. */
export interface Edit {
  path: string;
  before?: string;
  after: string;
}

export const isTemplated = ({ text }: { text: string }) =>
  /\{\{|\{%|#@|\$\{/.test(text);

export function refusalToRead(document: Document): Refusal {
  return isTemplated(document)
    ? new Refusal('templated', fact('templated'), [document])
    : new Refusal(
        'unreadable',
        fact('not-yaml', { problem: document.problem }),
        [document],
      );
}

/** An environment that deploys a file, at the place that says so. */
export interface Reader extends Spot {
  folder?: string;
}

/** A tool's object that a chart of this repository renders. */
export interface ChartMade {
  value: unknown;
  template: string;
  /** In Helm's order: the last one wins. */
  valueFiles: string[];
}

/** What the repository deploys where, as far as an editor needs it. */
export interface Uses {
  readersOf(path: string): Reader[];
  isDeployed(folder: string): boolean;
  chartMade(kind: string, name: string): ChartMade[];
}

interface Extras {
  /** Paths that a symbolic link leads to. */
  linked?: readonly string[];
  /** The files that are never edited, and that a chart or a kustomization may read. */
  attachments?: ReadonlyMap<string, () => Uint8Array>;
  uses?: Uses;
}

/** The text of a repository's files, by path. It never changes: an edit gives another. */
export class Repository {
  #children: Map<string, { files: string[]; folders: string[] }> | undefined;
  readonly #byKind = new Map<string, Document[]>();

  constructor(
    readonly files: ReadonlyMap<string, string>,
    readonly extras: Extras = {},
    private readonly parsed = new Map<
      string,
      { text: string; documents: Document[] }
    >(),
  ) {}

  get #tree() {
    if (this.#children) return this.#children;
    const tree = new Map([
      ['', { files: [] as string[], folders: [] as string[] }],
    ]);
    const entryOf = (folder: string) => {
      let entry = tree.get(folder);
      if (!entry) {
        tree.set(folder, (entry = { files: [], folders: [] }));
        entryOf(folderOf(folder)).folders.push(folder);
      }
      return entry;
    };
    for (const path of [
      ...this.files.keys(),
      ...(this.extras.attachments?.keys() ?? []),
    ])
      entryOf(folderOf(path)).files.push(path);
    return (this.#children = tree);
  }

  get folders(): string[] {
    return [...this.#tree.keys()];
  }

  hasFolder(path: string): boolean {
    return this.#tree.has(path);
  }

  hasFile(path: string): boolean {
    return this.files.has(path) || this.extras.attachments?.has(path) === true;
  }

  filesIn(folder: string): string[] {
    return this.#tree.get(folder)?.files ?? [];
  }

  foldersIn(folder: string): string[] {
    return this.#tree.get(folder)?.folders ?? [];
  }

  filesUnder(folder: string): string[] {
    return [
      ...this.filesIn(folder),
      ...this.foldersIn(folder).flatMap(inner => this.filesUnder(inner)),
    ];
  }

  /** Only these files. A pair puts the second under the name of the first. */
  only(paths: Iterable<string | readonly [string, string]>): Repository {
    const files = new Map<string, string>();
    const attachments = new Map<string, () => Uint8Array>();
    for (const path of paths) {
      const [to, from] = typeof path === 'string' ? [path, path] : path;
      const [text, read] = [
        this.files.get(from),
        this.extras.attachments?.get(from),
      ];
      if (text !== undefined) files.set(to, text);
      else if (read) attachments.set(to, read);
    }
    return new Repository(files, { attachments }, this.parsed);
  }

  /** Those of a tool's paths that are folders here. */
  foldersAmong(paths: string[]): string[] {
    return paths
      .flatMap(path => fromRoot(path) ?? [])
      .filter(folder => this.hasFolder(folder));
  }

  documentsAt(path: string): Document[] {
    const text = this.files.get(path) ?? '';
    let known = this.parsed.get(path);
    if (known?.text !== text)
      this.parsed.set(
        path,
        (known = { text, documents: documentsIn(path, text) }),
      );
    return known.documents;
  }

  /** Only files that have the word are parsed. */
  mentioning(word: string): Document[] {
    return [...this.files].flatMap(([path, text]) =>
      text.includes(word)
        ? this.documentsAt(path).filter(document =>
            document.text.includes(word),
          )
        : [],
    );
  }

  ofKind(kind: string, group: string): Document[] {
    const key = `${kind}.${group}`;
    const found =
      this.#byKind.get(key) ??
      this.mentioning(kind).filter(({ value }) =>
        isOfKind(value, { kind, group }),
      );
    this.#byKind.set(key, found);
    return found;
  }

  withFile(path: string, text: string): Repository {
    return new Repository(
      new Map(this.files).set(path, text),
      this.extras,
      this.parsed,
    );
  }

  withUses(uses: Uses): Repository {
    return new Repository(this.files, { ...this.extras, uses }, this.parsed);
  }

  withOperations(document: Document, operations: Operation[]): Repository {
    if (operations.length === 0) return this;
    const { value, problem } = document;
    const file = this.#textToChange(document);
    if (problem || document.text.includes('#@')) throw refusalToRead(document);
    if (dig(value, 'sops', 'mac'))
      throw new Refusal('encrypted', fact('file-encrypted'), [document]);
    let { text } = document;
    for (const operation of operations) {
      const changed = rewrite(text, operation, styleOf(file));
      if (changed === undefined && isTemplated(document))
        throw refusalToRead(document);
      if (changed === undefined)
        throw new Refusal(
          'ambiguous',
          fact('yaml-shared', { field: operation.path.join('.') }),
          [document],
        );
      text = changed;
    }
    return this.withText(document, text);
  }

  withText({ path, offset, text: old }: Document, text: string): Repository {
    const file = this.#textToChange({ path });
    return text === old
      ? this
      : this.withFile(
          path,
          file.slice(0, offset) + text + file.slice(offset + old.length),
        );
  }

  /** At the end of the file, which is created if need be. It is written like `neighbour`. */
  withDocument(path: string, value: object, neighbour: Document): Repository {
    const style = styleOf(this.files.get(neighbour.path) ?? '');
    const file = this.files.has(path) ? this.#textToChange({ path }) : '';
    const lines = [
      ...(/[^\n]$/.test(file) ? [''] : []),
      ...(file ? ['---'] : []),
      ...blockLines(value, style),
      '',
    ];
    return this.withFile(path, file + lines.join(style.newline));
  }

  editsSince(earlier: Repository): Edit[] {
    return [...this.files].flatMap(([path, after]) => {
      const before = earlier.files.get(path);
      return before === after ? [] : [{ path, before, after }];
    });
  }

  #textToChange(spot: { path: string }): string {
    const text = this.files.get(spot.path) ?? '';
    if (text.includes('\uFFFD'))
      throw new Refusal('unreadable', fact('not-utf-8'), [spot]);
    return text;
  }
}
