import {
  BUILT_IN_KINDS,
  closest,
  isAsleep,
  KindFacts,
  lacksOwnLabel,
  matchesSelector,
  parseKind,
  parseSelector,
  quote,
  Selector,
  someOf,
  Workload,
  workloadKey,
} from '@napwake/core';
import { GlobalOptions } from '../session/session';
import { label, UsageError } from '../session/terminal';
import { Inventory } from './inventory';

interface Name {
  typed: string;
  /** As typed, since a taught kind is known only once the cluster is read. */
  kind?: string;
  name: string;
}

const notAWorkload = (typed: string, kinds: KindFacts[]) =>
  new UsageError(
    `${quote(typed)} is not a workload. Write NAME or KIND/NAME, where KIND is one of: ${[...new Set(kinds.map(({ kind }) => kind))].join(', ')}, or a kind that an admin has added with a WorkloadKind.`,
  );

function parseName(typed: string): Name {
  const [first = '', name, extra] = typed.trim().toLowerCase().split('/');
  if (extra !== undefined || !first || name === '')
    throw notAWorkload(typed, BUILT_IN_KINDS);
  return { typed, kind: name && first, name: name ?? first };
}

/** The workloads that a command line means. Made before anything is read, so that bad usage fails at once. */
export class Selection {
  readonly #names: Name[];
  readonly #selector: Selector;

  constructor(names: string[], { selector }: GlobalOptions) {
    // `deploy api`, as kubectl takes it.
    const [first = '', ...rest] = names;
    this.#names = (
      rest.length > 0 && parseKind(first)
        ? rest.map(name => `${first}/${name}`)
        : names
    ).map(parseName);
    const parsed = selector === undefined ? undefined : parseSelector(selector);
    if (parsed && !parsed.ok) throw new UsageError(`-l: ${parsed.problem}`);
    this.#selector = parsed?.value ?? [];
  }

  get hasNames(): boolean {
    return this.#names.length > 0;
  }

  get isEverything(): boolean {
    return !this.hasNames && this.#selector.length === 0;
  }

  /** So that a forgotten name does not change a whole namespace. */
  requireIntent(all: boolean | undefined): this {
    if (this.isEverything && !all)
      throw new UsageError('Name a workload, or give -l SELECTOR or --all.');
    if (this.hasNames && all)
      throw new UsageError('Give names or --all, but not both.');
    return this;
  }

  /** With `several`, a name may mean more than one workload, which is harmless for a command that only reads. */
  pick(
    { workloads, kinds }: Pick<Inventory, 'workloads' | 'kinds'>,
    namespace: string | undefined,
    several = false,
  ): Workload[] {
    const candidates = [...workloads.values()].filter(
      workload =>
        (namespace ?? workload.namespace) === workload.namespace &&
        matchesSelector(this.#selector, workload.labels),
    );
    const named = this.#names.flatMap(({ typed, kind: text, name }) => {
      const kind = text && parseKind(text, kinds);
      if (text && !kind) throw notAWorkload(typed, kinds);
      const found = candidates.filter(
        workload =>
          workload.name === name && (kind ?? workload.kind) === workload.kind,
      );
      if (found.length > 1 && !several)
        throw new UsageError(
          `${quote(typed)} is ambiguous: it may mean ${someOf(found.map(label))}. Write it as KIND/NAME, and give its namespace with -n.`,
        );
      if (found.length > 0) return found;
      const meant = closest(
        name,
        candidates
          .map(workload => workload.name)
          .filter(other => other !== name),
      );
      throw new Error(
        `There is no workload ${quote(typed)} in ${namespace ?? 'any namespace'}.${meant ? ` Did you mean ${meant}?` : ''}`,
      );
    });
    // One that sleeps stays in, or `restore` would miss it once its label is gone.
    const unnamed = () =>
      candidates.filter(one => !lacksOwnLabel(one) || isAsleep(one));
    return [...new Set(this.hasNames ? named : unnamed())]
      .map(workload => ({ workload, key: workloadKey(workload) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ workload }) => workload);
  }
}
