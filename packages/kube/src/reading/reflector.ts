import { dig } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { describeError, hasStatus, KubeError } from '../connection/errors';
import { rest } from '../pacing/pacing';
import { MANAGED_WORKLOADS, Resource } from '../resources/resources';
import { fieldSelectorOf, LimitError, listPages } from './list';
import { GROUPS_KEPT_FOR, lacksGroup } from './servedGroups';
import { Store } from './store';

export type WatchState =
  | { kind: 'connecting' | 'live' }
  /** The server has no such kind, so the store is rightly empty. */
  | { kind: 'absent' }
  | { kind: 'forbidden' | 'failed'; why: string };

export interface WatchTiming {
  /** The server ends each watch after between one and one and a half times this, so silence has a limit. */
  watchSeconds: number;
  /** How soon a kind that is absent or forbidden is tried again, in milliseconds. */
  recheck: number;
}

export const DEFAULT_TIMING: WatchTiming = {
  watchSeconds: 30,
  recheck: 15_000,
};

/** Where requests are metered. Wakes are asked for on ManagedWorkloads, so a silent end of that watch is noticed sooner. */
const meteredTiming = (resource: Resource): WatchTiming => ({
  watchSeconds: resource === MANAGED_WORKLOADS ? 60 : 300,
  recheck: 300_000,
});
/** A proxy may hold back a watch's headers until it ends, so a short one shows that a failure is over. */
const TRIAL_WATCH_SECONDS = 2;
/** Load balancers cut connections that have been silent for some time, and rarely for less than this. */
const IDLE_CUT_MS = 25_000;

const FIRST_BACK_OFF_MS = 250;
const LONGEST_BACK_OFF_MS = 15_000;
const CLOSES_BEFORE_LISTING = 3;
/** A watch that ends sooner than this, having said nothing, was not a real one. */
const ABRUPT_MS = 900;

export interface ReflectorOptions {
  timing: WatchTiming;
  onState(): void;
  /** Throws a `LimitError` for too many objects. */
  checkCount?(count: number): void;
}

/** Keeps a store equal to the cluster, or to one namespace: list, then watch, and never give up. */
export class Reflector<T> {
  state: WatchState = { kind: 'connecting' };
  /** The store has been whole at least once. */
  hasListed = false;
  readonly #timing: WatchTiming;
  #heardAt = performance.now();
  #path: string | undefined;
  #openedAt = 0;
  #failures = 0;

  constructor(
    private readonly client: KubeClient,
    private readonly resource: Resource,
    readonly namespace: string | undefined,
    private readonly store: Store<T>,
    private readonly options: ReflectorOptions,
  ) {
    this.#timing = client.isMetered ? meteredTiming(resource) : options.timing;
  }

  /** When the server last answered, by `performance.now()`. A metered watch is rightly silent for minutes, so any answer counts while it is live. */
  get heardAt(): number {
    const isWell = this.state.kind === 'live' || this.state.kind === 'absent';
    return this.client.isMetered && isWell
      ? Math.max(this.#heardAt, this.client.answeredAt)
      : this.#heardAt;
  }

  async run(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const wait = await this.#turn(signal).catch(error =>
        signal.aborted ? 0 : this.#afterFailure(error),
      );
      const asked = this.client.throttledUntil - performance.now();
      // Jitter keeps the watches of many kinds and replicas from returning together.
      if (wait > 0)
        await rest(
          Math.max(asked, 0) + wait * (0.5 + Math.random() / 2),
          signal,
        );
    }
  }

  /** Returns how long to wait before the next turn. */
  async #turn(signal: AbortSignal): Promise<number> {
    const isStillAbsent = async () =>
      this.client.isMetered &&
      this.state.kind === 'absent' &&
      lacksGroup(this.client, this.resource.group);
    if (await isStillAbsent()) return GROUPS_KEPT_FOR / 4;
    this.#path ??= await this.#list(signal);
    if (!this.#path) {
      this.#setState({ kind: 'absent' });
      return (await isStillAbsent())
        ? GROUPS_KEPT_FOR / 4
        : this.#timing.recheck;
    }
    const started = performance.now();
    const events = await this.#watch(this.#path, signal).catch(error => {
      if (this.#wasCutWhenIdle(error)) return 0;
      throw error;
    });
    if (events === 0 && performance.now() - started < ABRUPT_MS)
      throw new Error('the watch was closed at once');
    this.#failures = 0;
    return 0;
  }

  /** Such a watch is opened again from where it was, and the next one fails at once if the server has gone. */
  #wasCutWhenIdle(error: unknown): boolean {
    const isFromServer = error instanceof KubeError && !error.fromProxy;
    return (
      this.client.isMetered &&
      !isFromServer &&
      (error as NodeJS.ErrnoException).code !== 'ETIMEDOUT' &&
      this.state.kind === 'live' &&
      performance.now() - Math.max(this.#heardAt, this.#openedAt) > IDLE_CUT_MS
    );
  }

  async #list(signal: AbortSignal): Promise<string | undefined> {
    const replacement = this.store.startReplacing(this.namespace);
    const listed = await listPages(
      this.client,
      this.resource,
      { namespace: this.namespace, signal },
      async (items, remaining) => {
        const count = await replacement.add(items);
        this.options.checkCount?.(count + remaining);
      },
    );
    await replacement.finish(listed?.resourceVersion ?? '');
    this.#heardAt = performance.now();
    this.hasListed = true;
    // A proxy may hold back a watch's headers until its first event, so that cannot be waited for.
    if (listed) this.#setState({ kind: 'live' });
    return listed?.path;
  }

  async #watch(path: string, signal: AbortSignal): Promise<number> {
    const { watchSeconds } = this.#timing;
    const timeoutSeconds =
      this.client.isMetered && this.state.kind !== 'live'
        ? TRIAL_WATCH_SECONDS
        : Math.ceil(watchSeconds * (1 + Math.random() / 2));
    const query = {
      watch: true,
      resourceVersion: this.store.positionIn(this.namespace),
      allowWatchBookmarks: true,
      timeoutSeconds,
      fieldSelector: fieldSelectorOf(this.resource),
    };
    const timeout = (timeoutSeconds + Math.min(watchSeconds / 3, 20)) * 1000;
    this.#openedAt = performance.now();
    let events = 0;
    for await (const line of this.client.lines(
      { path, query, timeout, signal },
      () => {
        this.#heardAt = performance.now();
        this.#setState({ kind: 'live' });
      },
    )) {
      const { type, object } = JSON.parse(line) as {
        type: string;
        object: unknown;
      };
      if (type === 'ERROR')
        throw new KubeError(
          String(dig(object, 'message')),
          Number(dig(object, 'code')),
        );
      this.store.applyEvent(type, object, this.namespace);
      this.options.checkCount?.(this.store.size);
      this.#failures = 0;
      this.#heardAt = performance.now();
      events++;
    }
    return events;
  }

  #afterFailure(error: unknown): number {
    this.#failures++;
    const why = describeError(error);
    const lasting = hasStatus(error, 403) || error instanceof LimitError;
    const mustList =
      lasting ||
      hasStatus(error, 404, 410) ||
      this.#failures % CLOSES_BEFORE_LISTING === 0;
    if (mustList) this.#path = undefined;
    if (hasStatus(error, 404, 410)) this.#setState({ kind: 'connecting' });
    else
      this.#setState({
        kind: hasStatus(error, 403) ? 'forbidden' : 'failed',
        why,
      });
    return lasting
      ? this.#timing.recheck
      : Math.min(
          FIRST_BACK_OFF_MS * 2 ** (this.#failures - 1),
          LONGEST_BACK_OFF_MS,
        );
  }

  #setState(state: WatchState): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.options.onState();
  }
}
