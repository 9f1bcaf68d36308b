import { StringMap } from './schema';
import { matchesSelector, Selector } from './selector';

/** Finds what a selector matches without trying everything. A label is indexed once it has been asked for. */
export class LabelIndex<T> {
  readonly #byLabel = new Map<string, Map<string, T[]>>();

  /** `all` gives the items as they are, and each later change must be told. */
  constructor(
    private readonly all: () => Iterable<T>,
    private readonly labelsOf: (item: T) => StringMap,
  ) {}

  replace(before: T | undefined, now: T | undefined): void {
    for (const [key, byValue] of this.#byLabel) {
      const value = (before && this.labelsOf(before)[key]) ?? '';
      const rest = byValue.get(value)?.filter(item => item !== before) ?? [];
      if (rest.length > 0) byValue.set(value, rest);
      else byValue.delete(value);
      if (now) this.#add(byValue, key, now);
    }
  }

  matching(selector: Selector): T[] {
    const choices = selector.flatMap(requirement =>
      requirement.operator === 'in'
        ? [
            [...new Set(requirement.values)].flatMap(
              value => this.#valuesOf(requirement.key).get(value) ?? [],
            ),
          ]
        : [],
    );
    const [fewest = [...this.all()]] = choices.sort(
      (a, b) => a.length - b.length,
    );
    return fewest.filter(item =>
      matchesSelector(selector, this.labelsOf(item)),
    );
  }

  #valuesOf(key: string): Map<string, T[]> {
    let byValue = this.#byLabel.get(key);
    if (!byValue) {
      byValue = new Map();
      for (const item of this.all()) this.#add(byValue, key, item);
      this.#byLabel.set(key, byValue);
    }
    return byValue;
  }

  #add(byValue: Map<string, T[]>, key: string, item: T): void {
    const value = this.labelsOf(item)[key];
    if (value !== undefined && !byValue.get(value)?.push(item))
      byValue.set(value, [item]);
  }
}

export const indexByNamespace = <
  T extends { namespace: string; labels: StringMap },
>(
  all: T[],
) =>
  new Map(
    Array.from(
      Map.groupBy(all, one => one.namespace),
      ([name, own]) => [
        name,
        new LabelIndex(
          () => own,
          one => one.labels,
        ),
      ],
    ),
  );
