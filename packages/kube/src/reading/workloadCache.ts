import {
  asPartOf,
  asRecorded,
  BUILT_IN_KINDS,
  changesTheView,
  definitionsInForce,
  isPartOf,
  isSameJson,
  KindAdapter,
  LabelIndex,
  needsPods,
  originalsOf,
  readWorkload,
  refOf,
  relatedObjectsOf,
  Selector,
  selectorOf,
  taughtKind,
  withCopy,
  withParts,
  withWork,
  Workload,
  workloadKey,
  WorkloadKind,
  WorkloadRef,
  WorkloadStatus,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { resourceName, workloadResource } from '../resources/resources';
import { Borrowings } from './borrowings';
import { Groups } from './groups';
import { Informer, Watch } from './informer';
import { refuseTooManyWorkloads } from './list';
import { PodCache } from './podCache';
import { WatchState } from './reflector';
import { objectKey } from './store';
import { Transients } from './transient';
import { WorkCache } from './workCache';

export interface WorkloadCacheOptions {
  client: KubeClient;
  watch: Watch;
  transients: Transients;
  bulkyAnnotations: string[];
  onChange(workload: WorkloadRef): void;
}

interface Watched {
  adapter: KindAdapter;
  informer: Informer<Workload>;
  work: WorkCache;
}

/** The workloads of every kind, each joined to its record, its pods, and what it is part of. */
export class WorkloadCache {
  readonly pods: PodCache;
  readonly builtIn: Watched[];
  readonly #kinds = new Map<WorkloadKind, Watched>();
  readonly #borrowings = new Borrowings(ref => this.#storedAt(ref));
  readonly #byLabel = new LabelIndex(
    () => this.#stored(),
    ({ labels }) => labels,
  );
  readonly #byPodLabel = new LabelIndex(
    () => this.#stored(),
    ({ podLabels }) => podLabels,
  );
  readonly #byController = new Groups<Workload>(
    ({ namespace, controlledBy }) =>
      controlledBy && workloadKey({ namespace, ...controlledBy }),
  );
  readonly #taughtByNamespace = new Groups<Workload>(
    ({ ofKind, namespace }) => ofKind.definition && namespace,
  );
  /** By the namespace and name of what they serve in place of. */
  readonly #copies = new Groups<Workload>(copy => {
    const [original] = originalsOf(copy);
    return original && objectKey(original);
  });
  /** Only the statuses that change how a workload is seen. */
  readonly #statuses = new Map<string, WorkloadStatus>();
  #joined = new WeakMap<Workload, Workload>();

  constructor(private readonly options: WorkloadCacheOptions) {
    this.pods = new PodCache(
      options.client,
      options.watch,
      ref => this.#changed(ref),
      () => (this.#joined = new WeakMap()),
    );
    this.builtIn = BUILT_IN_KINDS.map(adapter => this.#watch(adapter));
  }

  get kinds(): KindAdapter[] {
    return Array.from(this.#kinds.values(), ({ adapter }) => adapter);
  }

  watchOf(kind: WorkloadKind): Watched | undefined {
    return this.#kinds.get(kind);
  }

  stateOf(kind: WorkloadKind): WatchState | undefined {
    return this.watchOf(kind)?.informer.state;
  }

  /** The kinds that would tell of its operator's work, and that the cluster does not have. */
  absentSourcesOf(kind: WorkloadKind): string[] {
    return (this.watchOf(kind)?.work.watched ?? [])
      .filter(({ informer }) => informer.state.kind === 'absent')
      .map(({ source }) => resourceName(source));
  }

  remember(kind: WorkloadKind, object: unknown): void {
    this.watchOf(kind)?.informer.store.remember(object);
  }

  /** Starts and stops the watches of taught kinds. */
  teach(inForce: ReturnType<typeof definitionsInForce>): void {
    const { transients } = this.options;
    for (const { adapter, informer, work } of this.#kinds.values()) {
      const { kind, definition, isRetired } = adapter;
      if (
        !definition ||
        inForce.some(one => isSameJson(one, { definition, isRetired }))
      )
        continue;
      transients.stop(informer);
      for (const one of work.watched) transients.stop(one.informer);
      this.#kinds.delete(kind);
      informer.store.clear();
    }
    for (const { definition, isRetired } of inForce) {
      if (this.#kinds.has(definition.kind)) continue;
      const { informer, work } = this.#watch(taughtKind(definition, isRetired));
      transients.start(informer);
      for (const one of work.watched) transients.start(one.informer);
    }
  }

  /** That of the ManagedWorkload in charge. */
  statusChanged(ref: WorkloadRef, status: WorkloadStatus | undefined): void {
    if (status && changesTheView(status))
      this.#statuses.set(workloadKey(ref), status);
    else this.#statuses.delete(workloadKey(ref));
    this.#reconsider(ref);
  }

  get(ref: WorkloadRef): Workload | undefined {
    const stored = this.#storedAt(ref);
    return stored && this.#join(stored);
  }

  *all(): Generator<Workload> {
    for (const workload of this.#stored()) yield this.#join(workload);
  }

  matching(selector: Selector, by: 'labels' | 'podLabels'): Workload[] {
    const matching =
      by === 'labels'
        ? this.#byLabel.matching(selector)
        : this.#byPodLabel
            .matching(selector)
            .flatMap(one => [one, ...this.#borrowings.borrowersFrom(one)]);
    return matching.map(one => this.#join(one));
  }

  #storedAt(ref: WorkloadRef): Workload | undefined {
    return this.#kinds.get(ref.kind)?.informer.store.get(ref);
  }

  *#stored(): Generator<Workload> {
    for (const { informer } of this.#kinds.values())
      yield* informer.store.values();
  }

  #statusOf(ref: WorkloadRef): WorkloadStatus | undefined {
    return this.#statuses.size > 0
      ? this.#statuses.get(workloadKey(ref))
      : undefined;
  }

  #wholeOf(part: Workload): Workload | undefined {
    return this.#taughtByNamespace
      .get(part.namespace)
      .find(whole => isPartOf(part, whole));
  }

  #partsOf(whole: Workload): Workload[] {
    if (!whole.ofKind.definition) return [];
    const selected =
      whole.podSelector.length > 0
        ? this.#byPodLabel.matching(whole.podSelector)
        : [];
    const workers = relatedObjectsOf(whole.ofKind.definition).flatMap(
      ({ matchLabels }) =>
        matchLabels ? this.#byLabel.matching(selectorOf(matchLabels)) : [],
    );
    const owned = this.#byController.get(workloadKey(whole));
    return [...new Set([...owned, ...selected, ...workers])].filter(part =>
      isPartOf(part, whole),
    );
  }

  #copyOf(original: Workload): Workload | undefined {
    return this.#copies.isEmpty
      ? undefined
      : this.#copies
          .get(objectKey(original))
          .find(copy =>
            originalsOf(copy).some(({ kind }) => kind === original.kind),
          );
  }

  /** The same object for as long as nothing that goes into it changes. */
  #join(stored: Workload): Workload {
    const base = this.#borrowings.joined(stored);
    const known = this.#joined.get(base);
    if (known) return known;
    const whole = this.#wholeOf(base);
    let workload = whole ? asPartOf(base, whole) : base;
    if (base.ofKind.definition)
      workload = withParts(workload, this.#partsOf(base));
    const work = base.work && this.#kinds.get(base.kind)?.work;
    if (work) workload = withWork(workload, work.about(base));
    workload = this.pods.joinedTo(workload);
    const copy = this.#copyOf(base);
    if (copy) workload = withCopy(workload, copy);
    workload = asRecorded(workload, this.#statusOf(base));
    if (workload !== base) this.#joined.set(base, workload);
    return workload;
  }

  #changed(ref: WorkloadRef): void {
    const stored = this.#storedAt(ref);
    if (stored) this.#joined.delete(this.#borrowings.joined(stored));
    this.options.onChange(ref);
  }

  #reconsider(ref: WorkloadRef): void {
    const stored = this.#storedAt(ref);
    const workload = stored && this.#borrowings.joined(stored);
    this.pods.want(
      ref,
      workload && needsPods(workload, this.#statusOf(ref))
        ? workload
        : undefined,
    );
    this.#changed(ref);
  }

  #watch(adapter: KindAdapter): Watched {
    const { watch, bulkyAnnotations } = this.options;
    // A taught kind that is too large fails alone.
    const others = () =>
      this.builtIn.reduce(
        (sum, other) =>
          sum + (other.adapter === adapter ? 0 : other.informer.store.size),
        0,
      );
    const informer = watch(
      workloadResource(adapter),
      object => readWorkload(adapter, object, bulkyAnnotations),
      (now, before) => {
        for (const index of [
          this.#byLabel,
          this.#byPodLabel,
          this.#byController,
          this.#taughtByNamespace,
          this.#copies,
        ])
          index.replace(before, now);
        const related = [before, now].flatMap(one =>
          one
            ? [this.#wholeOf(one), ...this.#partsOf(one), ...originalsOf(one)]
            : [],
        );
        for (const ref of [
          now ?? before,
          ...this.#borrowings.replace(before, now),
          ...new Set(related),
        ])
          if (ref) this.#reconsider(ref);
      },
      { checkCount: count => refuseTooManyWorkloads(count + others()) },
    );
    const work = new WorkCache(adapter.definition, {
      watch,
      onChange: resource => {
        for (const one of resource ? [resource] : informer.store.values())
          if (informer.store.get(one))
            this.#changed(refOf({ ...one, kind: adapter.kind }));
      },
    });
    const watched = { adapter, informer, work };
    this.#kinds.set(adapter.kind, watched);
    return watched;
  }
}
