import { isSameJson } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { Resource } from '../resources/resources';
import { Reflector, ReflectorOptions, WatchState } from './reflector';
import { placesOf } from './scope';
import { Store, StoreOptions } from './store';

export interface InformerOptions extends Omit<ReflectorOptions, 'onState'> {
  /** Without it, the whole cluster. */
  namespaces?: string[];
  /** Also when only `refusedIn` has changed. */
  onState(state: WatchState): void;
}

/** Makes the informer of one kind, for a part of a cluster's cache. */
export type Watch = <T>(
  resource: Resource,
  read: StoreOptions<T>['read'],
  onChange: StoreOptions<T>['onChange'],
  options?: Partial<
    Pick<InformerOptions, 'onState' | 'checkCount' | 'namespaces'>
  > &
    Pick<StoreOptions<T>, 'keeps'>,
) => Informer<T>;

const WORST_FIRST = ['forbidden', 'failed', 'connecting', 'live', 'absent'];

/** The objects of one kind, from the whole cluster or from each of some namespaces. */
export class Informer<T> {
  state: WatchState = { kind: 'connecting' };
  /** Namespaces that refuse while others do not. They are left out, so that one deleted namespace stops no other. */
  refusedIn: string[] = [];
  readonly #reflectors: Reflector<T>[];

  constructor(
    client: KubeClient,
    readonly resource: Resource,
    readonly store: Store<T>,
    private readonly options: InformerOptions,
  ) {
    this.#reflectors = placesOf(resource, options.namespaces).map(
      namespace =>
        new Reflector(client, resource, namespace, store, {
          ...options,
          onState: () => this.#sumUp(),
        }),
    );
  }

  /** The store has been whole at least once. */
  get hasListed(): boolean {
    return this.#counted.every(({ hasListed }) => hasListed);
  }

  /** When the server last answered the quietest watch, by `performance.now()`. */
  get heardAt(): number {
    return Math.min(...this.#counted.map(({ heardAt }) => heardAt));
  }

  get isCurrent(): boolean {
    return this.state.kind === 'live' || this.state.kind === 'absent';
  }

  /** It is current, or these credentials must do without it. */
  get isSettled(): boolean {
    return this.isCurrent || this.state.kind === 'forbidden';
  }

  get problem(): string | undefined {
    return 'why' in this.state ? this.state.why : undefined;
  }

  async run(signal: AbortSignal): Promise<void> {
    await Promise.all(this.#reflectors.map(reflector => reflector.run(signal)));
  }

  get #counted(): Reflector<T>[] {
    return this.refusedIn.length === 0
      ? this.#reflectors
      : this.#reflectors.filter(({ state }) => state.kind !== 'forbidden');
  }

  #sumUp(): void {
    const before = [this.state, this.refusedIn];
    const refused = this.#reflectors.filter(
      ({ state }) => state.kind === 'forbidden',
    );
    this.refusedIn =
      refused.length === this.#reflectors.length
        ? []
        : refused.map(({ namespace = '' }) => namespace);
    this.state = this.#counted
      .map(({ state }) => state)
      .reduce((worst, state) =>
        WORST_FIRST.indexOf(state.kind) < WORST_FIRST.indexOf(worst.kind)
          ? state
          : worst,
      );
    if (!isSameJson(before, [this.state, this.refusedIn]))
      this.options.onState(this.state);
    // What was last seen there would be shown as if it were so.
    for (const namespace of this.refusedIn) this.store.clear(namespace);
  }
}
