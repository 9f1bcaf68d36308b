import { UrlReaderService } from '@backstage/backend-plugin-api';
import { InputError } from '@backstage/errors';
import { isRelevantFile, MINUTE, Repository, tooLarge } from '@napwake/core';
import { inSlices, repositoryOf } from '@napwake/kube';
import { LRUCache } from 'lru-cache';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, readlink, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

const READ_TIMEOUT_MS = 60_000;
const LIMITS = { files: 20_000, megabytes: 64 };
/** Of the other files, which a chart or a kustomization may read. Without one, its rendering fails and says so. */
const ATTACHMENTS = { largest: 2 ** 20, bytes: 32 * 2 ** 20, files: 20_000 };

/** A repository's files at one commit. */
export interface Snapshot {
  repository: Repository;
  /** On most hosts, the commit. */
  etag: string;
}

/** Lets files through up to the limits. Past the one for manifests, it aborts. */
function filterWithin(overflow: AbortController) {
  const [total, attached] = [
    { files: 0, bytes: 0 },
    { files: 0, bytes: 0 },
  ];
  return (file: string, { size } = { size: 0 }) => {
    if (!isRelevantFile(file))
      return (
        size <= ATTACHMENTS.largest &&
        ++attached.files <= ATTACHMENTS.files &&
        (attached.bytes += size) <= ATTACHMENTS.bytes
      );
    total.bytes += size;
    if (
      ++total.files > LIMITS.files ||
      total.bytes > LIMITS.megabytes * 2 ** 20
    )
      overflow.abort();
    return !overflow.signal.aborted;
  };
}

async function readFolder(root: string): Promise<Repository> {
  const files = [];
  const links = new Map<string, string>();
  const folders = [''];
  for (const folder of folders)
    for (const entry of await readdir(path.join(root, folder), {
      withFileTypes: true,
    })) {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) folders.push(name);
      else if (entry.isSymbolicLink())
        links.set(name, await readlink(path.join(root, name)));
      else if (entry.isFile())
        files.push({
          path: name,
          bytes: await readFile(path.join(root, name)),
        });
    }
  return repositoryOf(files, links);
}

/** Downloads a repository once for each commit, since GitLab.com gives only five archives a minute. */
export class Snapshots {
  readonly #latest = new LRUCache<string, Snapshot>({
    max: 3,
    ttl: 10 * MINUTE,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  readonly #underWay = new Map<string, Promise<Snapshot>>();

  constructor(private readonly urlReader: UrlReaderService) {}

  of(url: string): Promise<Snapshot> {
    const reading =
      this.#underWay.get(url) ??
      this.#read(url).finally(() => this.#underWay.delete(url));
    this.#underWay.set(url, reading);
    return reading;
  }

  async #read(url: string): Promise<Snapshot> {
    const known = this.#latest.get(url);
    const overflow = new AbortController();
    const signal = AbortSignal.any([
      overflow.signal,
      AbortSignal.timeout(READ_TIMEOUT_MS),
    ]);
    try {
      // Not every reader heeds the signal.
      const snapshot = await Promise.race([
        this.#download(url, {
          etag: known?.etag,
          filter: filterWithin(overflow),
          signal,
        }),
        once(signal, 'abort').then(() =>
          Promise.reject<Snapshot>(signal.reason),
        ),
      ]);
      this.#latest.set(url, snapshot);
      return snapshot;
    } catch (error) {
      if (known && (error as Error).name === 'NotModifiedError') return known;
      throw overflow.signal.aborted ? new InputError(tooLarge(LIMITS)) : error;
    }
  }

  /** By way of a folder, since only there does Backstage's reader keep symbolic links. */
  async #download(
    url: string,
    options: Parameters<UrlReaderService['readTree']>[1],
  ): Promise<Snapshot> {
    const tree = await this.urlReader.readTree(url, options);
    const targetDir = await mkdtemp(path.join(tmpdir(), 'napwake-read-'));
    try {
      const repository = await readFolder(await tree.dir({ targetDir }));
      // Parsing is most of a search, and all at once it would hold up the portal.
      await inSlices(repository.files.keys(), file =>
        repository.documentsAt(file),
      );
      return { repository, etag: tree.etag };
    } finally {
      await rm(targetDir, { recursive: true, force: true });
    }
  }
}
