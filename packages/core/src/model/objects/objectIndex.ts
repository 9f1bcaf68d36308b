/** An object beside the workloads, cut to what a rule needs of it. */
export interface IndexedObject {
  namespace: string;
  name: string;
  /** What it is looked up by. */
  keys: string[];
}

/** A kind of such objects, and where the API server has it. */
export interface ObjectSource<T extends IndexedObject = IndexedObject> {
  kind: string;
  group: string;
  /** Newest first. The first that the server has is used. */
  versions: string[];
  plural: string;
  /** Only the object of this name is read, which lets RBAC be that narrow too. */
  onlyNamed?: string;
  /** One that throws is left out. */
  read(object: unknown): T;
}

export type Located<T> = T & { cluster: string };

/** The objects of every known cluster, since a hub deploys to others. */
export interface ObjectLookup {
  /** Leaves out what is no longer readable: a stale rule could give a wrong `holds`. */
  find<T extends IndexedObject>(
    source: ObjectSource<T>,
    key: string,
    cluster?: string,
  ): Located<T>[];
  isReadable(cluster: string, source: ObjectSource): boolean;
  /** Ends the sentence "The Application shop …" when it was looked for in vain. */
  whyMissing(source: ObjectSource, cluster?: string): string;
  /** The known cluster with this address, or else this name. */
  clusterAt(destination: {
    server?: string;
    name?: string;
  }): string | undefined;
}

class Shelf {
  readonly byIdentity = new Map<string, Located<IndexedObject>>();
  readonly byKey = new Map<string, Located<IndexedObject>[]>();
  readonly unreadable = new Map<
    string,
    { why: string; isPartlyRead: boolean }
  >();
}

export class ObjectIndex implements ObjectLookup {
  readonly #shelves = new Map<ObjectSource, Shelf>();
  readonly #servers = new Map<string, string>();

  set(cluster: string, source: ObjectSource, object: IndexedObject): void {
    this.delete(cluster, source, object);
    const { byIdentity, byKey } = this.#shelf(source);
    const located = { ...object, cluster };
    byIdentity.set(`${object.namespace}/${object.name}/${cluster}`, located);
    for (const key of new Set(object.keys))
      if (!byKey.get(key)?.push(located)) byKey.set(key, [located]);
  }

  delete(cluster: string, source: ObjectSource, object: IndexedObject): void {
    const { byIdentity, byKey } = this.#shelf(source);
    const identity = `${object.namespace}/${object.name}/${cluster}`;
    const known = byIdentity.get(identity);
    if (!known) return;
    byIdentity.delete(identity);
    for (const key of known.keys) {
      const rest = byKey.get(key)?.filter(other => other !== known) ?? [];
      if (rest.length > 0) byKey.set(key, rest);
      else byKey.delete(key);
    }
  }

  find<T extends IndexedObject>(
    source: ObjectSource<T>,
    key: string,
    cluster?: string,
  ) {
    const { byKey, unreadable } = this.#shelf(source);
    return (byKey.get(key) ?? []).filter(
      object =>
        (cluster ?? object.cluster) === object.cluster &&
        (unreadable.get(object.cluster)?.isPartlyRead ?? true),
    ) as Located<T>[];
  }

  /** `why` is `undefined` once the source can be read. Of one that was read in part, what was read still counts. */
  setUnreadable(
    cluster: string,
    source: ObjectSource,
    why: string | undefined,
    isPartlyRead = false,
  ): void {
    const { unreadable } = this.#shelf(source);
    if (why === undefined) unreadable.delete(cluster);
    else unreadable.set(cluster, { why, isPartlyRead });
  }

  isReadable(cluster: string, source: ObjectSource): boolean {
    return !this.#shelf(source).unreadable.has(cluster);
  }

  whyMissing(source: ObjectSource, cluster?: string): string {
    const reasons = [...this.#shelf(source).unreadable].filter(
      ([name]) => (cluster ?? name) === name,
    );
    return reasons.length === 0
      ? 'was not found'
      : `could not be read (${reasons.map(([, { why }]) => why).join('; ')})`;
  }

  setServer(cluster: string, url: string): void {
    this.#servers.set(cluster, url);
  }

  clusterAt({ server, name }: { server?: string; name?: string }) {
    const plain = (url: string) => url.toLowerCase().replace(/(:443)?\/*$/, '');
    return [...this.#servers].find(([cluster, url]) =>
      server ? plain(server) === plain(url) : name === cluster,
    )?.[0];
  }

  #shelf(source: ObjectSource): Shelf {
    let shelf = this.#shelves.get(source);
    if (!shelf) this.#shelves.set(source, (shelf = new Shelf()));
    return shelf;
  }
}

/** `resource` is spelt as kubectl takes it: `plural.group`. */
export function objectSource<T extends IndexedObject>(
  kind: string,
  resource: string,
  versions: string[],
  read: (object: unknown) => T,
): ObjectSource<T> {
  const [plural = '', ...group] = resource.split('.');
  return { kind, plural, group: group.join('.'), versions, read };
}
