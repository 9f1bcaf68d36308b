/** Items under keys that several may share. */
export class Groups<T> {
  readonly #byKey = new Map<string, T[]>();

  /** An item without a key is in no group. */
  constructor(private readonly keyOf: (item: T) => string | undefined) {}

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  get(key: string): T[] {
    return this.#byKey.get(key) ?? [];
  }

  /** A group that changes meanwhile keeps its place, and so comes once. */
  values(): Iterable<[T, ...T[]]> {
    return this.#byKey.values() as Iterable<[T, ...T[]]>;
  }

  replace(before: T | undefined, now: T | undefined): void {
    const [oldKey, key] = [
      before && this.keyOf(before),
      now && this.keyOf(now),
    ];
    if (oldKey !== undefined) {
      const rest = this.get(oldKey).filter(item => item !== before);
      if (rest.length > 0 || oldKey === key) this.#byKey.set(oldKey, rest);
      else this.#byKey.delete(oldKey);
    }
    // A spread would leave room for sixteen more.
    if (now && key !== undefined)
      this.#byKey.set(key, this.get(key).concat([now]));
  }
}
