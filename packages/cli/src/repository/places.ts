import { matchesGlob, RepositoryPlace as Place } from '@napwake/core';

/** `clusters/staging/eu` is also `staging`, `staging/eu` and so on. */
function namesOf(environment: string): string[] {
  const parts = environment.toLowerCase().split('/');
  return parts.flatMap((_, from) =>
    parts
      .slice(from)
      .map((__, more) => parts.slice(from, from + more + 1).join('/')),
  );
}

const isLike = (glob: string | undefined, names: string[] | undefined) =>
  glob === undefined ||
  names === undefined ||
  names.some(name => matchesGlob(glob, name));

const isIn = (pattern: Place, { environment, namespace }: Place) =>
  isLike(
    pattern.namespace,
    namespace === undefined ? undefined : [namespace],
  ) &&
  isLike(
    pattern.environment,
    environment === undefined ? undefined : namesOf(environment),
  );

/** What `--in` and `-n` choose. */
export class Places {
  readonly #patterns: Place[];

  /** A word means namespaces if it matches one that is `known`, or else environments, or else both with a slash between. */
  constructor(
    globs: string | undefined,
    private readonly namespace: string | undefined,
    known: Place[],
  ) {
    const [environments, namespaces] = (
      ['environment', 'namespace'] as const
    ).map(key => [...new Set(known.flatMap(place => place[key] ?? []))]);
    const words = globs
      ?.toLowerCase()
      .split(/[\s,;]+/)
      .map(word => word.replace(/^\.\/|\/$/g, ''))
      .filter(Boolean);
    this.#patterns = (words ?? ['*']).map(word => {
      const [, environment, last] = /^(.+)\/([^/]+)$/.exec(word) ?? [];
      if (!environment && isLike(word, namespaces)) return { namespace: word };
      if (isLike(word, environments?.flatMap(namesOf)))
        return { environment: word };
      return { environment, namespace: last ?? word };
    });
  }

  /** By what it is chosen, if it is. */
  choiceOf(place: Place): 'namespace' | 'environment' | undefined {
    const fitting = this.#patterns.filter(pattern => isIn(pattern, place));
    if (fitting.length === 0 || !isIn({ namespace: this.namespace }, place))
      return undefined;
    return fitting.some(({ environment }) => environment)
      ? 'environment'
      : 'namespace';
  }
}
