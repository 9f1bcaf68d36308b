import { ManagedWorkload } from '@napwake/core';

interface Known {
  resources: Set<ManagedWorkload>;
  /** `undefined` while it has to be worked out again. */
  lastUse?: number;
}

const useOf = (resource?: ManagedWorkload) =>
  Date.parse(resource?.status.unusedSince ?? '') || 0;

/** The namespaces of one cluster that have ManagedWorkloads, and when each was last used. */
export class ManagedNamespaces {
  readonly #known = new Map<string, Known>();

  /** `onUse` gets the time of the use before. */
  constructor(
    private readonly onUse: (namespace: string, before: number) => void,
  ) {}

  names(): string[] {
    return [...this.#known.keys()];
  }

  has(namespace: string): boolean {
    return this.#known.has(namespace);
  }

  resourcesIn(namespace: string): ManagedWorkload[] {
    return [...(this.#known.get(namespace)?.resources ?? [])];
  }

  unusedSince(namespace: string): number | undefined {
    const known = this.#known.get(namespace);
    if (!known) return undefined;
    known.lastUse ??= [...known.resources].reduce(
      (last, one) => Math.max(last, useOf(one)),
      0,
    );
    return known.lastUse || undefined;
  }

  replace(
    before: ManagedWorkload | undefined,
    now: ManagedWorkload | undefined,
  ): void {
    const namespace = (now ?? before)?.namespace ?? '';
    const known = this.#known.get(namespace) ?? { resources: new Set() };
    if (before) known.resources.delete(before);
    if (now) known.resources.add(now);
    if (known.resources.size > 0) this.#known.set(namespace, known);
    else this.#known.delete(namespace);
    const { lastUse } = known;
    if (lastUse === undefined) return;
    if (useOf(now) >= lastUse) known.lastUse = useOf(now);
    else if (useOf(before) === lastUse) known.lastUse = undefined;
    if (lastUse > 0 && useOf(now) > lastUse) this.onUse(namespace, lastUse);
  }
}
