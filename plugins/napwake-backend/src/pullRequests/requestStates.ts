import { GitHost } from '@napwake/backstage-plugin-napwake-node';
import { PullRequest } from '@napwake/core';
import { LRUCache } from 'lru-cache';
import { explainHostError } from '../gitHosts/hostErrors';
import { PullRequestStore, StoredRequest } from './pullRequestStore';
import { Repositories } from './repositories';

/** However many tabs are open, a host is asked about one request no more often. */
const KNOWN_FOR_MS = 5000;
/** A host that is in trouble is left alone for longer. */
const FAILED_FOR_MS = 20_000;

type State = Pick<PullRequest, 'state' | 'problem'>;

/** Asks the hosts what has become of the requests. A merge is final, and so is asked about once. */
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

  constructor(
    private readonly repositories: Repositories,
    private readonly store: PullRequestStore,
  ) {}

  async follow(
    { repository, isMerged, ...request }: StoredRequest,
    isInPlace: (change: string) => boolean,
  ): Promise<PullRequest> {
    const known: State | undefined = isMerged
      ? { state: 'merged' }
      : await this.#known.fetch(request.url, { context: repository });
    return {
      ...request,
      ...(known?.state === 'merged' && isInPlace(request.change)
        ? { state: 'in-place' }
        : known),
    };
  }

  async #ask(url: string, repository: string): Promise<State> {
    let host: GitHost | undefined;
    try {
      host = this.repositories.hostOf({ url: repository });
      const state = await host.stateOf?.(url);
      if (state === 'merged') await this.store.setMerged(url).catch(() => {});
      return state
        ? { state }
        : { state: 'unknown', problem: `${host.name} does not tell.` };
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
