import { describeReadError, dig } from '@napwake/core';
import { inSlices } from '../pacing';

export interface StoreOptions<T> {
  /** Cuts an object to the fields that we use. One that throws is left out. */
  read(object: unknown): T;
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
}) => `${namespace}/${name}`;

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
  /** How far the watch has got. */
  position = '';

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

  applyEvent(type: string, object: unknown): void {
    const version = versionOf(object);
    this.position = version;
    if (type === 'BOOKMARK') return;
    const key = keyOf(object);
    if (isNewer(version, this.#entries.get(key)?.version ?? ''))
      this.#set(key, type === 'DELETED' ? undefined : this.#entryOf(object));
  }

  /** For an object that a request returned. What the watch has passed is left to the watch, or a deleted object would come back. */
  remember(object: unknown): void {
    const version = versionOf(object);
    const key = keyOf(object);
    if (
      isNewer(version, this.position) &&
      isNewer(version, this.#entries.get(key)?.version ?? '')
    )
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
  startReplacing() {
    const listed = new Map<string, Entry<T>>();
    return {
      add: async (objects: unknown[]): Promise<number> => {
        await inSlices(objects, object => {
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
        this.position = position;
        for (const key of this.#entries.keys())
          if (!listed.has(key)) this.#set(key, undefined);
        await inSlices(listed, ([key, entry]) => {
          if (this.#entries.get(key) !== entry) this.#set(key, entry);
        });
      },
    };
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
    if (before || entry?.item) this.#options.onChange(entry?.item, before);
  }
}
