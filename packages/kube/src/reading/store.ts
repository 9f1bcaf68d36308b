import { describeReadError, dig } from '@napwake/core';
import { inSlices } from '../pacing/pacing';

export interface StoreOptions<T> {
  /** Cuts an object to the fields that we use. One that throws is left out. */
  read(object: unknown): T;
  /** What this refuses takes up no memory at all. */
  keeps?(object: unknown): boolean;
  /** Either is `undefined` for an addition or a removal. */
  onChange(now: T | undefined, before: T | undefined): void;
  onBadObject(key: string, why: string): void;
}

interface Entry<T> {
  version: string;
  item?: T;
}

export const objectKey = ({
  namespace = '',
  name,
}: {
  namespace?: string;
  name: string;
}) => [namespace, name].join('/');

const metadataText = (object: unknown, field: string) =>
  String(dig(object, 'metadata', field) ?? '');
const versionOf = (object: unknown) => metadataText(object, 'resourceVersion');
const keyOf = (object: unknown) =>
  objectKey({
    namespace: metadataText(object, 'namespace'),
    name: metadataText(object, 'name'),
  });

/** Resource versions of one kind are whole numbers that only grow. */
const isNewer = (a: string, b: string) =>
  a.length === b.length ? a > b : a.length > b.length;

/** The objects of one kind, fed by a watch and by the replies to our own writes. */
export class Store<T> {
  readonly #options: StoreOptions<T>;
  readonly #entries = new Map<string, Entry<T>>();
  /** The versions at which the watch dropped objects, for each `fill` that is under way. */
  readonly #fills = new Set<Map<string, string>>();
  /** How far each watch has got, by its namespace. That of the whole cluster has none. */
  readonly #positions = new Map<string | undefined, string>();
  #all: readonly T[] | undefined;

  constructor(options: StoreOptions<T>) {
    this.#options = options;
  }

  get size(): number {
    return this.#entries.size;
  }

  get(where: { namespace?: string; name: string }): T | undefined {
    return this.#entries.get(objectKey(where))?.item;
  }

  *values(): Generator<T> {
    for (const { item } of this.#entries.values()) if (item) yield item;
  }

  /** For a kind of few objects, which every reconcile reads. */
  get all(): readonly T[] {
    return (this.#all ??= [...this.values()]);
  }

  positionIn(namespace: string | undefined): string {
    return (
      this.#positions.get(namespace) ?? this.#positions.get(undefined) ?? ''
    );
  }

  applyEvent(type: string, object: unknown, watchedIn?: string): void {
    const version = versionOf(object);
    this.#positions.set(watchedIn, version);
    if (type === 'BOOKMARK') return;
    const key = keyOf(object);
    if (!isNewer(version, this.#entries.get(key)?.version ?? '')) return;
    const isKept = type !== 'DELETED' && this.#keeps(object);
    if (!isKept) for (const dropped of this.#fills) dropped.set(key, version);
    this.#set(key, isKept ? this.#entryOf(object) : undefined);
  }

  /** Reads objects again from a list beside the watch, after `keeps` or `read` has come to want more of them. */
  async fill(
    list: (add: (objects: unknown[]) => Promise<void>) => Promise<unknown>,
  ): Promise<void> {
    const dropped = new Map<string, string>();
    this.#fills.add(dropped);
    await list(objects =>
      inSlices(objects, object => {
        const key = keyOf(object);
        const [version, entry] = [versionOf(object), this.#entries.get(key)];
        const isCurrent =
          (entry?.item && entry.version === version) ||
          isNewer(version, entry?.version ?? dropped.get(key) ?? '');
        if (isCurrent && this.#keeps(object))
          this.#set(key, this.#entryOf(object));
      }),
    ).finally(() => this.#fills.delete(dropped));
  }

  clear(namespace?: string): void {
    for (const key of this.#keysIn(namespace)) this.#set(key, undefined);
  }

  /** For an object that a request returned. What the watch has passed is left to the watch, or a deleted object would come back. */
  remember(object: unknown): void {
    const version = versionOf(object);
    const key = keyOf(object);
    if (
      isNewer(version, this.positionIn(metadataText(object, 'namespace'))) &&
      isNewer(version, this.#entries.get(key)?.version ?? '')
    )
      this.#set(key, this.#keeps(object) ? this.#entryOf(object) : { version });
  }

  /** Takes an object for what its version holds, until the watch brings a later one. */
  assume(object: unknown): void {
    const key = keyOf(object);
    if (this.#entries.get(key)?.version === versionOf(object))
      this.#set(key, this.#entryOf(object));
  }

  /** For an object that a request deleted. */
  forget(object: {
    namespace?: string;
    name: string;
    resourceVersion: string;
  }): void {
    const version = object.resourceVersion;
    if (this.#entries.get(objectKey(object))?.version === version)
      this.#set(objectKey(object), { version });
  }

  /** Collects a list's pages. Nothing changes until the list is whole. */
  startReplacing(namespace?: string) {
    const listed = new Map<string, Entry<T>>();
    return {
      add: async (objects: unknown[]): Promise<number> => {
        await inSlices(objects, object => {
          if (!this.#keeps(object)) return;
          const known = this.#entries.get(keyOf(object));
          listed.set(
            keyOf(object),
            known?.version === versionOf(object)
              ? known
              : this.#entryOf(object),
          );
        });
        return listed.size;
      },
      finish: async (position: string): Promise<void> => {
        this.#positions.set(namespace, position);
        for (const key of this.#keysIn(namespace))
          if (!listed.has(key)) this.#set(key, undefined);
        await inSlices(listed, ([key, entry]) => {
          if (this.#entries.get(key) !== entry) this.#set(key, entry);
        });
      },
    };
  }

  *#keysIn(namespace: string | undefined): Generator<string> {
    const prefix = namespace === undefined ? '' : `${namespace}/`;
    for (const key of this.#entries.keys())
      if (key.startsWith(prefix)) yield key;
  }

  #keeps(object: unknown): boolean {
    return this.#options.keeps?.(object) ?? true;
  }

  #entryOf(object: unknown): Entry<T> {
    const version = versionOf(object);
    try {
      return { version, item: this.#options.read(object) };
    } catch (error) {
      this.#options.onBadObject(keyOf(object), describeReadError(error));
      return { version };
    }
  }

  #set(key: string, entry: Entry<T> | undefined): void {
    const before = this.#entries.get(key)?.item;
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
    this.#all = undefined;
    if (before || entry?.item) this.#options.onChange(entry?.item, before);
  }
}
