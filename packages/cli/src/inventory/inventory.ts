import {
  advisorSourcesOf,
  annotationKeysOf,
  asDeployed,
  asMarked,
  asPartOf,
  asRecorded,
  assess,
  Assessment,
  BUILT_IN_KINDS,
  builtInTools,
  definitionsInForce,
  DependencyGraph,
  DeployedWorkload,
  Fact,
  GraphNode,
  inOrderOfCharge,
  isPartOf,
  KindAdapter,
  KindDefinition,
  ManagedWorkload,
  markedAround,
  Namespace,
  ObjectIndex,
  ObjectSource,
  optOutOf,
  originalsOf,
  pastPausesIn,
  placeIn,
  Pod,
  protectionOf,
  readManagedWorkload,
  readNamespace,
  readWorkload,
  Settings,
  settingsOf,
  Subject,
  taughtKind,
  withCopy,
  withParts,
  withPods,
  withWork,
  Workload,
  workloadKey,
  WorkloadRef,
  WorkReading,
} from '@napwake/core';
import { JqEvaluator } from '@napwake/jq';

/** The CLI knows the built-in tools, and none that a backend module adds. */
export const OBJECT_SOURCES = advisorSourcesOf(builtInTools);

export type InventoryKind =
  KindAdapter | 'ManagedWorkload' | 'Namespace' | ObjectSource;

export const isWorkloadKind = (kind: InventoryKind) =>
  typeof kind !== 'string' && 'way' in kind;

export const nameOfKind = (kind: InventoryKind) =>
  typeof kind === 'string' ? kind : kind.kind;

const MODES = ['owned-mode', 'sleep-mode'] as const;

/** One reading of a cluster, or of files. Of two objects with the same name, the later counts. */
export class Inventory {
  readonly index = new ObjectIndex();
  readonly namespaces = new Map<string, Namespace>();
  /** The built-in ones, and those that WorkloadKinds or records have taught. */
  readonly kinds = [...BUILT_IN_KINDS];
  readonly #stored = new Map<string, Workload>();
  readonly #pods = new Map<string, Pod[]>();
  readonly #work = new Map<string, WorkReading>();
  #joined: Map<string, Workload> | undefined;
  readonly #resources = new Map<string, Map<string, ManagedWorkload>>();

  constructor(readonly cluster: string) {}

  /** Throws for an object of another shape. */
  add(kind: InventoryKind, object: unknown, cluster = this.cluster): void {
    this.#joined = undefined;
    if (isWorkloadKind(kind)) {
      const workload = readWorkload(
        kind,
        object,
        builtInTools.bulkyAnnotations,
      );
      this.#stored.set(workloadKey(workload), workload);
    } else if (typeof kind !== 'string') {
      this.index.set(cluster, kind, kind.read(object));
    } else if (kind === 'ManagedWorkload') {
      const resource = readManagedWorkload(object);
      const key = workloadKey(resource.target);
      this.#resources.set(
        key,
        (this.#resources.get(key) ?? new Map()).set(resource.name, resource),
      );
    } else {
      const namespace = readNamespace(object);
      this.namespaces.set(namespace.name, namespace);
    }
  }

  get size(): number {
    return this.#stored.size;
  }

  /** Each with its record, and what it is part of. */
  get workloads(): ReadonlyMap<string, Workload> {
    if (this.#joined) return this.#joined;
    const wholes = Map.groupBy(
      [...this.#stored.values()].filter(({ ofKind }) => ofKind.definition),
      ({ namespace }) => namespace,
    );
    const wholeOf = (part: Workload) =>
      wholes.get(part.namespace)?.find(one => isPartOf(part, one));
    const parts = Map.groupBy(this.#stored.values(), wholeOf);
    const copies = new Map(
      [...this.#stored.values()].flatMap(copy =>
        originalsOf(copy).map(original => [workloadKey(original), copy]),
      ),
    );
    const join = (key: string, stored: Workload) => {
      const whole = wholeOf(stored);
      const work = this.#work.get(stored.kind);
      const pods = this.#pods.get(key);
      const copy = copies.get(key);
      let workload = whole ? asPartOf(stored, whole) : stored;
      if (stored.ofKind.definition)
        workload = withParts(workload, parts.get(stored) ?? []);
      if (work) {
        const objects = work.objects.filter(
          ({ namespace }) => namespace === stored.namespace,
        );
        workload = withWork(workload, { ...work, objects });
      }
      if (pods) workload = withPods(workload, pods);
      if (copy) workload = withCopy(workload, copy);
      return asRecorded(workload, this.recordHolderOf(stored)?.status);
    };
    return (this.#joined = new Map(
      Array.from(this.#stored, ([key, stored]) => [key, join(key, stored)]),
    ));
  }

  /** What the operator of this taught kind is doing. */
  setWork(kind: string, reading: WorkReading): void {
    this.#work.set(kind, reading);
    this.#joined = undefined;
  }

  setPods(workload: WorkloadRef, pods: Pod[]): void {
    this.#pods.set(workloadKey(workload), pods);
    this.#joined = undefined;
  }

  /** Before the workloads are read. What sleeps is read by the definition that it was paused by. */
  teach(declared: KindDefinition[]): void {
    const statuses = [...this.#resources.values()].flatMap(byName =>
      Array.from(byName.values(), ({ status }) => status),
    );
    const taught = definitionsInForce(declared, statuses).map(
      ({ definition }) => taughtKind(definition),
    );
    this.kinds.splice(BUILT_IN_KINDS.length, Infinity, ...taught);
  }

  recordHolderOf(workload: WorkloadRef): ManagedWorkload | undefined {
    const resources = this.resourcesFor(workload);
    return resources.find(({ status }) => status.pause) ?? resources[0];
  }

  /** The one in charge comes first. */
  resourcesFor(workload: WorkloadRef): ManagedWorkload[] {
    return inOrderOfCharge(
      this.#resources.get(workloadKey(workload))?.values() ?? [],
    );
  }

  /** What the controller last resolved, or where there is none, what the objects themselves say. */
  settingsOf(workload: Workload): Settings {
    const [resource] = this.resourcesFor(workload);
    const defaults = Object.fromEntries(
      (resource?.status.settings ?? []).map(({ name, value }) => [name, value]),
    );
    return settingsOf({
      ...this.#carriersOf(workload),
      claims: [],
      policies: [],
      defaults,
    });
  }

  /** Its protection, or its opt-out. */
  whyNeverPaused(workload: Workload): Fact | undefined {
    const carriers = this.#carriersOf(workload);
    return (
      protectionOf(workload, { ...carriers, tools: builtInTools }) ??
      optOutOf(carriers)
    );
  }

  /** Without the catalog, which is not in the cluster. `moreOf` adds what takes further reading. */
  dependencies(
    moreOf?: (
      workload: Workload,
    ) => Pick<GraphNode, 'inferred' | 'together'> | undefined,
  ): DependencyGraph {
    return new DependencyGraph(
      Array.from(this.workloads.values(), workload => ({
        ...placeIn(this.cluster, workload),
        claims: [],
        dependsOn: this.settingsOf(workload).values['depends-on'],
        isScheduled: workload.ofKind.isScheduled,
        ...moreOf?.(workload),
      })),
    );
  }

  /** With the markers that a GitOps tool has removed, and that still count. */
  #carriersOf(workload: Workload) {
    const { cluster, index } = this;
    return markedAround(
      {
        workload,
        resource: this.resourcesFor(workload)[0],
        namespace: this.namespaces.get(workload.namespace),
      },
      { cluster, index, tools: builtInTools },
    );
  }

  #modesOf(workload: Workload): Pick<Subject, 'ownedMode' | 'sleepMode'> {
    const [resource] = this.resourcesFor(workload);
    const namespace = this.namespaces.get(workload.namespace);
    // Most workloads of a large scan have no settings to resolve.
    if (
      !resource &&
      ![asMarked(workload), namespace].some(
        holder =>
          holder &&
          MODES.some(
            mode =>
              annotationKeysOf(mode, {
                ...holder.labels,
                ...holder.annotations,
              }).length > 0,
          ),
      )
    )
      return {};
    const { values } = this.settingsOf(workload);
    return { ownedMode: values['owned-mode'], sleepMode: values['sleep-mode'] };
  }

  async asDeployed(workloads: Workload[]): Promise<DeployedWorkload[]> {
    return (await this.assess(workloads)).map(({ subject, gitops }) =>
      asDeployed(subject, gitops, builtInTools),
    );
  }

  async assess(
    workloads: Workload[],
    onProgress?: (done: number) => void,
  ): Promise<{ workload: Workload; subject: Subject; gitops: Assessment }[]> {
    const { cluster, index } = this;
    const evaluator = new JqEvaluator();
    const known = new Map<Workload, Assessment>();
    const judge = (workload: Workload) => {
      let isFinal = true;
      const jq = {
        delete(expression: string, inputs: unknown[]) {
          const answer = evaluator.delete(expression, inputs);
          isFinal &&= answer.state !== 'pending';
          return answer;
        },
      };
      const past = pastPausesIn(this.resourcesFor(workload)[0]?.status);

      const subject = {
        cluster,
        index,
        jq,
        now: Date.now,
        workload,
        ...past,
        ...this.#modesOf(workload),
      };
      const gitops = known.get(workload) ?? assess(subject, builtInTools);
      if (isFinal) onProgress?.(known.set(workload, gitops).size);
      return { workload, subject, gitops };
    };
    try {
      return await evaluator.settle(() => workloads.map(judge));
    } finally {
      await evaluator.close();
    }
  }
}
