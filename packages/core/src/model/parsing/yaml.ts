import { CORE_SCHEMA, dump, loadAll, mergeTag, YAMLException } from 'js-yaml';
import { LRUCache } from 'lru-cache';
import { parsed, Parsed, unreadable } from './parsed';

// js-yaml, because it is the faster reader. Only edits need the positions that `yaml` gives.

export const YAML_LIMITS = { maxDepth: 100, maxAliases: 1000 };
const MOST_ALIASED_VALUES = 100_000;
const schema = CORE_SCHEMA.withTags(mergeTag);

export function toYaml(value: unknown): string {
  return dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true });
}

const snippets = new LRUCache<string, string>({
  max: 10_000,
  memoMethod: json => toYaml(JSON.parse(json)),
});

/** For a few lines of JSON values that many workloads share, since writing YAML is the slow part of a verdict. */
export const toSnippet = (value: object): string =>
  snippets.memo(JSON.stringify(value));

/** How many values there are once every alias is followed. A cycle has no end. */
function expandedSize(value: unknown, sizes: Map<object, number>): number {
  if (typeof value !== 'object' || value === null) return 1;
  let size = sizes.get(value);
  if (size === undefined) {
    sizes.set(value, Infinity);
    size = Object.values(value).reduce<number>(
      (sum, inner) => sum + expandedSize(inner, sizes),
      1,
    );
    sizes.set(value, size);
  }
  return size;
}

/** Every document in `text`. As in Kubernetes' own tools, the last of two equal keys wins. */
export function parseYaml(text: string): Parsed<unknown[]> {
  try {
    const documents = loadAll(text, { ...YAML_LIMITS, schema, json: true });
    // A few aliases that name each other are enough for billions of values.
    const explodes =
      text.includes('&') &&
      /(^|[\s[,])&\S/.test(text) &&
      expandedSize(documents, new Map()) > text.length + MOST_ALIASED_VALUES;
    return explodes
      ? unreadable(
          'its aliases expand to more than 100,000 values, which is the limit',
        )
      : parsed(documents);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return unreadable(
      error.mark
        ? `line ${error.mark.line + 1}: ${error.reason}`
        : error.reason,
    );
  }
}
