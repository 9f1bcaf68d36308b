import {
  CONTROL_PLANE_SOURCES,
  IndexedObject,
  isJobRunning,
  job,
  ManagedWorkload,
  Namespace,
  ObjectIndex,
  ObjectSource,
  Policy,
  readNamespace,
  readPolicy,
  readWorkload,
  SCALED_OBJECTS,
  selectorOf,
  SLEEP_INFOS,
  Toolbox,
  Touched,
  Workload,
  WorkloadKind,
  WorkloadRef,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { DEFINITIONS, OwnDefinition } from '../resources/definitions';
import {
  MANAGED_WORKLOADS,
  NAMESPACES,
  resourceName,
  SLEEP_POLICIES,
  workloadResource,
} from '../resources/resources';
import { ConfigMapMentions } from './configMaps';
import { HealthProbe } from './healthProbe';
import { Informer, Watch } from './informer';
import { KindCache } from './kindCache';
import { getObject } from './list';
import { NetworkCache } from './networkCache';
import { watchObjects } from './objectCache';
import { DEFAULT_TIMING, WatchState, WatchTiming } from './reflector';
import { ResourceCache } from './resourceCache';
import { ReadScope } from './scope';
import { Store } from './store';
import { Transients } from './transient';
import { WorkloadCache } from './workloadCache';

const GUARDS = [SLEEP_INFOS, SCALED_OBJECTS, ...CONTROL_PLANE_SOURCES];

export interface CacheListener {
  /** The workload, or a ManagedWorkload for it, changed. */
  onWorkload(ref: WorkloadRef): void;
  /** Either is `undefined` for an addition or a removal. */
  onResource?(
    now: ManagedWorkload | undefined,
    before: ManagedWorkload | undefined,
  ): void;
  onNamespace(name: string): void;
  /** A Service in this namespace changed, or with none, the doorman. */
  onServices(namespace?: string): void;
  /** A Job began or ended, or a ConfigMap names other Services. */
  onDependents?(job?: Workload): void;
  onPolicy(): void;
  /** An object of a GitOps tool or an autoscaler changed. */
  onToolObject(touched?: Touched[]): void;
  onState(): void;
  onBadObject(description: string): void;
}

/** All that Napwake knows of one cluster, kept current by watches. Reading it costs the API server nothing. */
export class ClusterCache {
  readonly network: NetworkCache;
  readonly healthProbe: HealthProbe;
  readonly kinds: KindCache;
  readonly resources: ResourceCache;
  readonly workloads: WorkloadCache;
  /** Those that run. Credentials that may not read them do without. */
  readonly jobs: Informer<Workload>;
  readonly configMaps: ConfigMapMentions;
  readonly #transients = new Transients();
  readonly #namespaces: Informer<Namespace>;
  readonly #policies: Informer<Policy>;
  readonly #definitions: Informer<OwnDefinition>[];
  readonly #objects: Map<ObjectSource, Informer<IndexedObject>>;
  #hasSeenPause = false;
  #hasReadKinds = false;
  /** Every look asks, so a yes stands until a watch changes its state. */
  #known = { isWhole: false, isFresh: false };

  constructor(
    cluster: string,
    private readonly client: KubeClient,
    index: ObjectIndex,
    private readonly listener: CacheListener,
    private readonly options: {
      doormanNamespace: string;
      tools: Toolbox;
      scope?: ReadScope;
      timing?: WatchTiming;
    },
  ) {
    this.healthProbe = new HealthProbe(client, () => listener.onState());
    const [watch, transients] = [this.#watch, this.#transients];
    this.workloads = new WorkloadCache({
      client,
      watch,
      transients,
      bulkyAnnotations: options.tools.bulkyAnnotations,
      onChange: ref => listener.onWorkload(ref),
    });
    this.kinds = new KindCache({
      watch,
      transients,
      onDefinitions: inForce => this.workloads.teach(inForce),
    });
    this.#namespaces = this.#watch(NAMESPACES, readNamespace, (now, before) =>
      listener.onNamespace((now ?? before)?.name ?? ''),
    );
    this.resources = new ResourceCache(watch, (now, before) => {
      this.kinds.resourceChanged(now, before);
      listener.onResource?.(now, before);
      const target = (now ?? before)?.target;
      if (target)
        this.workloads.statusChanged(
          target,
          this.resources.of(target)[0]?.status,
        );
      if (now?.status.pause && !this.#hasSeenPause) {
        this.#hasSeenPause = true;
        listener.onState();
      }
    });
    this.network = new NetworkCache({
      namespaces: options.scope?.namespaces,
      doormanNamespace: options.doormanNamespace,
      watch: this.#watch,
      onService: namespace => listener.onServices(namespace),
      onDoorman: () => listener.onServices(),
      onRoute: ref => listener.onWorkload(ref),
      onPods: ({ namespace, selector }) =>
        this.workloads
          .matching(selectorOf(selector), 'podLabels')
          .filter(workload => workload.namespace === namespace)
          .forEach(workload => listener.onWorkload(workload)),
    });
    this.jobs = watch(
      workloadResource(job),
      object => readWorkload(job, object, options.tools.bulkyAnnotations),
      (now, before) =>
        (!now || !before) && listener.onDependents?.(now ?? before),
      { keeps: isJobRunning },
    );
    this.configMaps = new ConfigMapMentions(client, () =>
      listener.onDependents?.(),
    );
    this.#policies = this.#watch(
      SLEEP_POLICIES,
      object => readPolicy(object, options.tools),
      () => listener.onPolicy(),
    );
    this.#definitions = DEFINITIONS.map(({ resource, read }) =>
      this.#watch(resource, read, () => listener.onState()),
    );
    this.#objects = watchObjects({
      cluster,
      index,
      tools: options.tools,
      scope: options.scope,
      watch: this.#watch,
      onChange: touched => listener.onToolObject(touched),
      onWorkload: ref => listener.onWorkload(ref),
      onNamespace: name => listener.onNamespace(name),
    });
  }

  async run(signal: AbortSignal): Promise<void> {
    this.#transients.endWith(signal);
    const informers = [
      ...this.workloads.builtIn.map(({ informer }) => informer),
      this.kinds.informer,
      this.workloads.pods,
      this.jobs,
      this.#namespaces,
      this.resources.informer,
      this.#policies,
      ...this.#definitions,
      ...this.#objects.values(),
      ...this.network.informers,
    ];
    await Promise.all(
      [this.healthProbe, ...informers].map(one => one.run(signal)),
    );
  }

  /** Whether the workloads can be shown. */
  get state(): WatchState {
    if (this.isFresh) return { kind: 'live' };
    const why = this.healthProbe.problem;
    if (why) return { kind: 'failed', why };
    const states = this.#usableWorkloads.map(
      ({ state, hasListed }): WatchState =>
        state.kind === 'connecting' && hasListed ? { kind: 'live' } : state,
    );
    return (
      states.find(state => 'why' in state) ??
      states.find(state => state.kind === 'connecting') ?? { kind: 'live' }
    );
  }

  /** Before this, a missing record might only be one that has not been read. */
  get isWhole(): boolean {
    // Any other kind may fail without stopping the wakes of those that can be read.
    return (this.#known.isWhole ||=
      this.#namespaces.hasListed &&
      this.resources.informer.hasListed &&
      this.#knowsKinds &&
      [...this.#essential, ...this.#guards].every(
        ({ hasListed, problem }) => hasListed || problem,
      ));
  }

  /** Where the CRDs cannot be read, a pause that Napwake recorded vouches for them, since it has to end. */
  get knowsDefinitions(): boolean {
    return this.#definitions.every(
      ({ isSettled, problem }) => isSettled || (problem && this.#hasSeenPause),
    );
  }

  /** Why a CRD with one of our names is not ours, if there is one. */
  get foreignDefinition(): string | undefined {
    for (const { store } of this.#definitions)
      for (const { foreign } of store.all) if (foreign) return foreign;
    return undefined;
  }

  get crdIsOld(): boolean {
    return this.#definitions.some(({ store }) =>
      store.all.some(({ isOld }) => isOld),
    );
  }

  /** Whether a pause may rely on it. */
  get isFresh(): boolean {
    return (
      !this.healthProbe.problem &&
      (this.#known.isFresh ||=
        this.network.isSettled &&
        this.#guards.every(({ isSettled }) => isSettled) &&
        this.#essential.every(({ isCurrent }) => isCurrent))
    );
  }

  /** Milliseconds since the quietest watch last heard from the server. Under a minute while all is well. */
  get age(): number {
    return (
      performance.now() -
      Math.min(...this.#essential.map(({ heardAt }) => heardAt))
    );
  }

  /** Why the controller cannot work with what it may read, if it cannot. */
  get obstacle(): { why: string; isForbidden: boolean } | undefined {
    if (this.isFresh) return undefined;
    const unsettled = [
      ...this.#guards,
      ...(this.network.isSettled ? [] : this.network.informers),
    ].filter(({ isSettled }) => !isSettled);
    const failing = [...this.#essential, ...unsettled].find(
      ({ problem }) => problem,
    );
    return (
      failing && {
        why: `${resourceName(failing.resource)} cannot be read (${failing.problem})`,
        isForbidden: failing.state.kind === 'forbidden',
      }
    );
  }

  /** Those of the scope in which it sees only a part, so that nothing may be decided there. */
  get refusedNamespaces(): string[] {
    if (!this.options.scope) return [];
    const needed = [
      ...this.workloads.kinds.flatMap(
        ({ kind }) => this.workloads.watchOf(kind)?.informer ?? [],
      ),
      this.resources.informer,
      this.workloads.pods.informer,
      ...this.network.informers,
      ...this.#objects.values(),
    ];
    return this.options.scope.namespaces.filter(namespace =>
      needed.some(({ refusedIn }) => refusedIn.includes(namespace)),
    );
  }

  /** Whether a workload of this kind that the cache lacks is really gone. */
  isSureOf(kind: WorkloadKind): boolean {
    const informer =
      this.workloads.watchOf(kind)?.informer ?? this.kinds.informer;
    return this.isFresh && informer.isCurrent;
  }

  /** Before this, a missing policy might only be one that has not been read. */
  get knowsPolicies(): boolean {
    return this.#policies.isCurrent;
  }

  policies(): readonly Policy[] {
    return this.#policies.store.all;
  }

  rememberPolicy(object: unknown): void {
    this.#policies.store.remember(object);
  }

  rememberScaledObject(object: unknown): void {
    this.#objects.get(SCALED_OBJECTS)?.store.remember(object);
  }

  /** Those that have a ManagedWorkload. */
  *managedWorkloads(): Generator<Workload> {
    for (const target of this.resources.targets()) {
      const workload = this.workloads.get(target);
      if (workload) yield workload;
    }
  }

  namespace(name: string): Namespace | undefined {
    return this.#namespaces.store.get({ name });
  }

  /** After a conflict, which means that the watch is behind. */
  async refetch(ref: WorkloadRef): Promise<void> {
    const resourceOfKind = this.workloads.watchOf(ref.kind)?.informer.resource;
    const [workload, ...resources] = await Promise.all([
      resourceOfKind && getObject(this.client, resourceOfKind, ref),
      ...this.resources
        .of(ref)
        .map(resource => getObject(this.client, MANAGED_WORKLOADS, resource)),
    ]);
    if (workload) this.workloads.remember(ref.kind, workload);
    resources
      .filter(Boolean)
      .forEach(resource => this.resources.remember(resource));
  }

  /** Only the start waits for the taught kinds, so that nothing wakes without its database. A later one holds up no other. */
  get #knowsKinds(): boolean {
    return (this.#hasReadKinds ||=
      this.kinds.hasDecided &&
      this.workloads.kinds.every(
        ({ kind, definition }) =>
          !definition || this.workloads.stateOf(kind)?.kind !== 'connecting',
      ));
  }

  get #usableWorkloads(): Informer<Workload>[] {
    return this.workloads.builtIn
      .filter(
        ({ adapter, informer }) =>
          !adapter.isOptional || informer.state.kind !== 'forbidden',
      )
      .map(({ informer }) => informer);
  }

  /** What says that Napwake must keep its hands off. Credentials that may not read these do without. */
  get #guards(): Informer<unknown>[] {
    return [
      ...this.#definitions,
      ...GUARDS.flatMap(source => this.#objects.get(source) ?? []),
    ];
  }

  get #essential(): Informer<unknown>[] {
    return [
      ...this.#usableWorkloads,
      this.#namespaces,
      this.resources.informer,
      this.#policies,
    ];
  }

  readonly #watch: Watch = (resource, read, onChange, options) => {
    const onBadObject = (key: string, why: string) =>
      this.listener.onBadObject(`${resourceName(resource)} ${key}: ${why}`);
    return new Informer(
      this.client,
      resource,
      new Store({ read, onChange, onBadObject, keeps: options?.keeps }),
      {
        namespaces: this.options.scope?.namespaces,
        ...options,
        timing: this.options.timing ?? DEFAULT_TIMING,
        onState: state => {
          this.#known = { isWhole: false, isFresh: false };
          options?.onState?.(state);
          this.listener.onState();
        },
      },
    );
  };
}
