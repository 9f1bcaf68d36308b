import { GitHost } from '@napwake/backstage-plugin-napwake-node';
import { isReverted, PullRequest } from '@napwake/core';
import { LRUCache } from 'lru-cache';
import { explainHostError } from '../gitHosts/hostErrors';
import { PullRequestStore, StoredRequest } from './pullRequestStore';
import { Repositories } from './repositories';

/** However many tabs are open, a host is asked about one request no more often. */
const KNOWN_FOR_MS = 5000;
/** A host that is in trouble is left alone for longer. */
const FAILED_FOR_MS = 20_000;

type State = Pick<PullRequest, 'state' | 'problem'>;

/** Asks the hosts what has become of the requests. A merge is final, and so is asked about once, but its change may be undone. */
export class RequestStates {
  readonly #known = new LRUCache<string, State, string>({
    max: 1000,
    ttl: KNOWN_FOR_MS,
    fetchMethod: async (url, _stale, { context: repository, options }) => {
      const state = await this.#ask(url, repository);
      if (state.problem) options.ttl = FAILED_FOR_MS;
      return state;
    },
  });

  readonly #reverted = new LRUCache<
    string,
    boolean,
    Required<Pick<StoredRequest, 'repository' | 'base' | 'diff'>>
  >({
    max: 1000,
    ttl: KNOWN_FOR_MS,
    fetchMethod: async (
      _key,
      _stale,
      { context: { repository, base, diff }, options },
    ) => {
      try {
        const host = this.repositories.hostOf({ url: repository });
        const branch = await host.branch(base.name);
        // A host may tell of a merge before its branch shows it.
        return (
          branch !== undefined &&
          branch.commit !== base.commit &&
          (await isReverted(diff, path => host.fileAt(path, branch.commit)))
        );
      } catch {
        options.ttl = FAILED_FOR_MS;
        return false;
      }
    },
  });

  constructor(
    private readonly repositories: Repositories,
    private readonly store: PullRequestStore,
  ) {}

  async follow(
    { repository, isMerged, base, diff, ...request }: StoredRequest,
    isInPlace: (change: string) => boolean,
  ): Promise<PullRequest> {
    const known: State | undefined = isMerged
      ? { state: 'merged' }
      : await this.#known.fetch(request.url, { context: repository });
    if (known?.state !== 'merged') return { ...request, ...known };
    if (isInPlace(request.change)) return { ...request, state: 'in-place' };
    const isUndone =
      base &&
      diff &&
      (await this.#reverted.fetch(request.url + diff, {
        context: { repository, base, diff },
      }));
    return { ...request, state: isUndone ? 'reverted' : 'merged' };
  }

  async #ask(url: string, repository: string): Promise<State> {
    let host: GitHost | undefined;
    try {
      host = this.repositories.hostOf({ url: repository });
      const state = await host.stateOf?.(url);
      if (state === 'merged') await this.store.setMerged(url).catch(() => {});
      return state
        ? { state }
        : {
            state: 'unknown',
            problem: `${host.name} does not report the state of this pull request.`,
          };
    } catch (error) {
      return {
        state: 'unknown',
        problem: (host
          ? explainHostError(host, error as Error)
          : (error as Error)
        ).message,
      };
    }
  }
}
