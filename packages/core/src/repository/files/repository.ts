import { decodeText, dig, groupOf } from '../../model';
import { Document, documentsIn } from '../yaml/documents';
import { Operation } from '../yaml/operations';
import { rewrite } from '../yaml/rewrite';
import { blockLines, styleOf } from '../yaml/style';
import { folderOf, fromRoot, inFolder, isUnder, resolvePath } from './paths';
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
  /(\.(ya?ml|json|tpl)|(^|\/)Kustomization)$/i.test(path) &&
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

/** What the repository deploys where, as far as an editor needs it. */
export interface Uses {
  readersOf(path: string): Reader[];
  isDeployed(folder: string): boolean;
}

interface Extras {
  /** What each symbolic link says, by its path. */
  links?: ReadonlyMap<string, string>;
  /** The files that are never edited, and that a chart or a kustomization may read. */
  attachments?: ReadonlyMap<string, () => Uint8Array>;
  uses?: Uses;
}

/** As many as Linux follows. */
const MOST_LINKS_IN_A_ROW = 40;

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
    const links = [...(this.extras.links?.keys() ?? [])];
    for (const link of links) entryOf(folderOf(link));
    for (const link of links)
      if (!tree.has(this.real(link) ?? '\0'))
        entryOf(folderOf(link)).files.push(link);
    return (this.#children = tree);
  }

  /** With every symbolic link followed. `undefined` if one leads out of the repository, or in a circle. */
  real(path: string, followed = 0): string | undefined {
    const { links } = this.extras;
    if (!links?.size) return path;
    let link = '';
    for (const part of path.split('/')) {
      link = inFolder(link, part);
      const target = links.get(link);
      if (target === undefined) continue;
      const next = resolvePath(
        folderOf(link),
        target + path.slice(link.length),
      );
      return next === undefined || followed >= MOST_LINKS_IN_A_ROW
        ? undefined
        : this.real(next, followed + 1);
    }
    return path;
  }

  /** What a file in `folder` means by `name`. */
  resolve(folder: string, name: string): string | undefined {
    const path = resolvePath(folder, name);
    return path === undefined ? undefined : this.real(path);
  }

  /** Each link to a folder, with that folder. */
  get linkedFolders(): [link: string, folder: string][] {
    return [...(this.extras.links?.keys() ?? [])].flatMap(link =>
      this.hasFolder(link) ? [[link, this.real(link) ?? '']] : [],
    );
  }

  textOf(path: string): string | undefined {
    const real = this.real(path) ?? '\0';
    const read = this.extras.attachments?.get(real);
    return this.files.get(real) ?? (read && decodeText(read()));
  }

  get folders(): string[] {
    return [...this.#tree.keys()];
  }

  hasFolder(path: string): boolean {
    return this.#tree.has(this.real(path) ?? '\0');
  }

  hasFile(path: string): boolean {
    const real = this.real(path) ?? '\0';
    return this.files.has(real) || this.extras.attachments?.has(real) === true;
  }

  /** Among them are the links that lead to no folder. */
  filesIn(folder: string): string[] {
    return this.#tree.get(this.real(folder) ?? '\0')?.files ?? [];
  }

  /** No link is among them. */
  foldersIn(folder: string): string[] {
    return this.#tree.get(this.real(folder) ?? '\0')?.folders ?? [];
  }

  /** As Helm walks, through the links to folders too: each file's path from `folder`, with its path here. */
  filesThrough(folder: string, above: string[] = []): [string, string][] {
    const home = this.real(folder) ?? '\0';
    const from = (path: string) => path.slice(home ? home.length + 1 : 0);
    return [
      ...this.filesUnder(home).map((path): [string, string] => [
        from(path),
        path,
      ]),
      ...this.linkedFolders
        .filter(
          ([link, target]) =>
            isUnder(link, home) &&
            ![...above, link].some(inner => isUnder(inner, target)),
        )
        .flatMap(([link]) =>
          this.filesThrough(link, [...above, link]).map(
            ([name, path]): [string, string] => [`${from(link)}/${name}`, path],
          ),
        ),
    ];
  }

  filesUnder(folder: string): string[] {
    return [
      ...this.filesIn(folder),
      ...this.foldersIn(folder).flatMap(inner => this.filesUnder(inner)),
    ];
  }

  /** Only these files, with a copy in place of a link. A pair puts the second under the name of the first. */
  only(paths: Iterable<string | readonly [string, string]>): Repository {
    const files = new Map<string, string>();
    const attachments = new Map<string, () => Uint8Array>();
    for (const path of paths) {
      const [to, name] = typeof path === 'string' ? [path, path] : path;
      const from = this.real(name) ?? '\0';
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
      .flatMap(path => this.real(fromRoot(path) ?? '\0') ?? [])
      .filter(folder => this.hasFolder(folder));
  }

  documentsAt(path: string): Document[] {
    const text = this.textOf(path) ?? '';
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
      new Map(this.files).set(this.real(path) ?? path, text),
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
    const style = styleOf(this.textOf(neighbour.path) ?? '');
    const file = this.hasFile(path) ? this.#textToChange({ path }) : '';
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
    const text = this.files.get(this.real(spot.path) ?? '\0');
    if (text === undefined)
      throw new Refusal('unreadable', fact('not-a-manifest'), [spot]);
    if (text.includes('\uFFFD'))
      throw new Refusal('unreadable', fact('not-utf-8'), [spot]);
    return text;
  }
}
