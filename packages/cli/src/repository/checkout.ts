import { Edit, isRelevantFile, Repository, tooLarge } from '@napwake/core';
import {
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { UsageError } from '../session/terminal';

const LIMITS = { files: 100_000, megabytes: 256 };

const isUtf16 = (bytes: Buffer) => bytes[0] === 0xff && bytes[1] === 0xfe;

/** A repository's working folder. Its symbolic links are only noted, so nothing outside it is read or written. */
export class Checkout {
  readonly repository: Repository;
  readonly #root: string;
  readonly #sizes = new Map<string, number>();
  readonly #links = new Map<string, string>();
  readonly #encodings = new Map<string, BufferEncoding>();
  readonly #attachments = new Map<string, () => Buffer>();
  #bytes = 0;

  /** `option` is the one that named the folder. */
  constructor(folder: string, option = '--repo') {
    if (!folder.trim()) throw new UsageError(`${option} needs a folder.`);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`${option} names ${folder}, which is not a folder.`);
    this.#root = realpathSync(folder);
    this.#walk('');
    this.repository = new Repository(
      new Map([...this.#sizes.keys()].map(file => [file, this.#read(file)])),
      { links: this.#links, attachments: this.#attachments },
    );
  }

  /** Nothing is written if any file has changed since it was read. */
  write(edits: Edit[]): void {
    const changed = edits.find(
      ({ path: file, before }) =>
        before !== undefined && this.#read(file) !== before,
    );
    if (changed)
      throw new Error(
        `${changed.path} has changed meanwhile. Nothing was written.`,
      );
    // New files first, since only they can turn out to be in the way of a link.
    for (const { path: file, before, after } of edits.toSorted(
      (a, b) => Number(a.before !== undefined) - Number(b.before !== undefined),
    )) {
      const target = path.join(this.#root, file);
      if (realpathSync(path.dirname(target)) !== path.dirname(target))
        throw new Error(`${file} is behind a symbolic link.`);
      writeFileSync(target, after, {
        encoding: this.#encodings.get(file),
        flag: before === undefined ? 'wx' : 'w',
      });
    }
  }

  #walk(folder: string): void {
    for (const entry of readdirSync(path.join(this.#root, folder), {
      withFileTypes: true,
    })) {
      const file = path.posix.join(folder, entry.name);
      const absolute = path.join(this.#root, file);
      if (entry.isSymbolicLink()) {
        this.#links.set(file, readlinkSync(absolute));
      } else if (entry.isDirectory()) {
        if (isRelevantFile(`${file}/any.yaml`)) this.#walk(file);
      } else if (entry.isFile() && isRelevantFile(file)) {
        const { size } = statSync(absolute);
        this.#bytes += size;
        if (
          this.#sizes.set(file, size).size > LIMITS.files ||
          this.#bytes > LIMITS.megabytes * 2 ** 20
        )
          throw new UsageError(tooLarge(LIMITS));
      } else if (entry.isFile()) {
        this.#attachments.set(file, () => readFileSync(absolute));
      }
    }
  }

  /** With its byte order mark, so that writing it back changes nothing else. */
  #read(file: string): string {
    const bytes = readFileSync(path.join(this.#root, file));
    this.#encodings.set(file, isUtf16(bytes) ? 'utf16le' : 'utf8');
    return bytes.toString(this.#encodings.get(file));
  }
}
