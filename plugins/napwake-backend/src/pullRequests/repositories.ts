import { UrlReaderService } from '@backstage/backend-plugin-api';
import { InputError } from '@backstage/errors';
import {
  GitHost,
  GitHostProvider,
} from '@napwake/backstage-plugin-napwake-node';
import {
  GitSource,
  MINUTE,
  quote,
  repositoryName,
  SECOND,
} from '@napwake/core';
import parseGitUrl from 'git-url-parse';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { NapwakeConfig } from '../runtime/config';
import { Snapshot, Snapshots } from './snapshots';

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
  readonly #snapshots: Snapshots;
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
      config: Pick<NapwakeConfig, 'pullRequests'>;
    },
  ) {
    this.#snapshots = new Snapshots(services.urlReader);
  }

  /** As `host/owner/name`, with the host's name in `integrations` for its name for SSH. */
  nameOf(url: string): string {
    const { sshHosts } = this.services.config.pullRequests;
    return repositoryName(url).replace(
      /^[^/]+/,
      typed =>
        sshHosts.find(({ ssh }) => ssh === typed.toLowerCase())?.host ?? typed,
    );
  }

  /** Throws an `InputError` that says why there is none. */
  hostOf({ url = '', revision }: GitSource): GitHost {
    const [typed = '', ...parts] = this.nameOf(url).split('/');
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

  async read(host: GitHost, revision: string | undefined): Promise<Snapshot> {
    // In a URL, nothing tells a branch with a slash from a folder.
    const ref = revision?.includes('/')
      ? ((await host.branch(revision))?.commit ?? revision)
      : revision;
    return this.#snapshots.of(host.treeUrl(ref)).catch(error => {
      throw /^Reading from .* is not allowed/.test(error.message)
        ? notIntegrated(host.name.replace(/\/.*/, ''))
        : error;
    });
  }
}
