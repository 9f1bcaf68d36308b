import { UrlReaderService } from '@backstage/backend-plugin-api';
import { InputError } from '@backstage/errors';
import {
  GitHost,
  GitHostProvider,
} from '@napwake/backstage-plugin-napwake-node';
import {
  GitSource,
  isRelevantFile,
  MINUTE,
  quote,
  Repository,
  repositoryName,
  SECOND,
  tooLarge,
} from '@napwake/core';
import { inSlices } from '@napwake/kube';
import parseGitUrl from 'git-url-parse';
import { LRUCache } from 'lru-cache';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const READ_TIMEOUT_MS = 60_000;
const LIMITS = { files: 20_000, megabytes: 64 };
/** Of the other files, which a chart or a kustomization may read. Without one, its rendering fails and says so. */
const ATTACHMENTS = { largest: 2 ** 20, bytes: 32 * 2 ** 20, files: 20_000 };

const notIntegrated = (host: string) =>
  new InputError(
    `${quote(host)} is not among the hosts in Backstage's integrations.`,
  );

/** Anyone who can write an Application or a catalog file chooses these, and they end up in URLs. */
const isPlainPath = (text: string) =>
  text.split('/').every(part => /^[\w+.-]+$/.test(part) && !/^\.+$/.test(part));

/** From an entity's `url:` location. */
export function sourceAt(location: string | undefined): GitSource[] {
  if (!location || !/^https?:\/\//.test(location)) return [];
  try {
    const {
      resource,
      port,
      full_name: name,
      ref,
    } = parseGitUrl(
      // The library would take Gitea's word for the kind of ref as the ref.
      location.replace(/\/src\/(?:branch|tag|commit)\/(?=[^/])/, (found, at) =>
        /\/(blob|tree|src)\//.test(location.slice(0, at + 1)) ? found : '/src/',
      ),
    );
    return [
      {
        url: `https://${resource}${port ? `:${port}` : ''}/${name}`,
        revision: ref || undefined,
      },
    ];
  } catch {
    return [];
  }
}

/** The repositories that the Git hosts reach. */
export class Repositories {
  readonly #defaultBranches = new LRUCache<string, { name?: string }>({
    max: 1000,
    ttl: 10 * MINUTE,
    ignoreFetchAbort: true,
    fetchMethod: async (url, _stale, { options }) => {
      try {
        return { name: (await this.hostOf({ url }).details()).defaultBranch };
      } catch {
        options.ttl = 20 * SECOND;
        return {};
      }
    },
  });

  constructor(
    private readonly services: {
      extensions: { gitHosts: GitHostProvider[] };
      urlReader: UrlReaderService;
    },
  ) {}

  /** Throws an `InputError` that says why there is none. */
  hostOf({ url = '', revision }: GitSource): GitHost {
    const [typed = '', ...parts] = repositoryName(url).split('/');
    const [host, path] = [typed.toLowerCase(), parts.join('/')];

    if (
      parts.length < 2 ||
      !isPlainPath(path) ||
      !isPlainPath(revision ?? 'HEAD')
    )
      throw new InputError(
        `${quote(`${host}/${path}`)} at ${quote(revision ?? 'HEAD')} is no repository that Napwake can read.`,
      );
    for (const provide of this.services.extensions.gitHosts) {
      const found = provide(host, path);
      if (found) return found;
    }
    throw notIntegrated(host);
  }

  /** `undefined` while its host does not say. */
  async defaultBranchOf(url: string): Promise<string | undefined> {
    const branch = await Promise.race([
      this.#defaultBranches.fetch(url),
      sleep(2 * SECOND, undefined, { ref: false }),
    ]);
    return branch?.name;
  }

  async read(host: GitHost, revision: string | undefined): Promise<Repository> {
    // In a URL, nothing tells a branch with a slash from a folder.
    const ref = revision?.includes('/')
      ? ((await host.branch(revision))?.commit ?? revision)
      : revision;
    const overflow = new AbortController();
    const [total, attached] = [
      { files: 0, bytes: 0 },
      { files: 0, bytes: 0 },
    ];
    const filter = (path: string, { size } = { size: 0 }) => {
      if (!isRelevantFile(path))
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
    const signal = AbortSignal.any([
      overflow.signal,
      AbortSignal.timeout(READ_TIMEOUT_MS),
    ]);
    const tree = this.services.urlReader
      .readTree(host.treeUrl(ref), { filter, signal })
      .then(read => read.files());
    // Not every reader heeds the signal.
    const files = await Promise.race([
      tree,
      once(signal, 'abort').then(() =>
        Promise.reject<Awaited<typeof tree>>(signal.reason),
      ),
    ]).catch(error => {
      if (overflow.signal.aborted) return [];
      throw /^Reading from .* is not allowed/.test(error.message)
        ? notIntegrated(host.name.replace(/\/.*/, ''))
        : error;
    });
    if (overflow.signal.aborted) throw new InputError(tooLarge(LIMITS));

    const contents = await Promise.all(
      files.map(async file => ({
        path: file.path,
        bytes: await file.content(),
      })),
    );
    const { texts = [], others = [] } = Object.groupBy(contents, ({ path }) =>
      isRelevantFile(path) ? 'texts' : 'others',
    );
    const repository = new Repository(
      new Map(texts.map(({ path, bytes }) => [path, bytes.toString()])),
      {
        attachments: new Map(
          others.map(({ path, bytes }) => [path, () => bytes]),
        ),
      },
    );
    // Parsing is most of a search, and all at once it would hold up the portal.
    await inSlices(repository.files.keys(), path =>
      repository.documentsAt(path),
    );
    return repository;
  }
}
