import { LoggerService } from '@backstage/backend-plugin-api';
import {
  ClusterView,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';
import { ActivitySignal } from '@napwake/backstage-plugin-napwake-node';
import {
  authoritiesOver,
  GraphNode,
  isoTime,
  Jq,
  Knowledge,
  matchesGlob,
  mayWrite,
  mayWriteInCluster,
  ObjectIndex,
  Observation,
  observe,
  observeSettings,
  Origin,
  placeIn,
  Policy,
  Settings,
  SOONEST_ABANDONED,
  Toolbox,
  Touched,
  Workload,
  WorkloadRef,
} from '@napwake/core';
import {
  ClusterCache,
  Credentials,
  findOwnPod,
  KubeClient,
  Lease,
  ReadScope,
} from '@napwake/kube';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CpuDays } from '../activity/cpuDays';
import { Sampler } from '../activity/sampler';
import { EntityDirectory } from '../catalog/directory';
import { healthOf } from '../connections/health';
import { KnownCluster } from '../connections/knownCluster';
import { fixUrl, Links, manualUrl } from '../connections/links';
import { Controller } from '../controller/controller';
import { DropWatch } from '../controller/dropWatch';
import { KindReporter } from '../controller/kindReporter';
import { Metrics } from '../controller/metrics';
import { performer } from '../controller/perform';
import { Tally } from '../controller/tally';
import { Recorder } from '../history/recorder';
import { HistorySpooler } from '../history/spooler';
import { Clock } from '../runtime/clock';
import { NapwakeConfig } from '../runtime/config';
import { Dependencies } from './dependencies';
import { ManagedNamespaces } from './managedNamespaces';
import { Term } from './term';

const LAST_CHANCE_MS = 3000;

export interface ClusterServices {
  clock: Clock;
  config: NapwakeConfig;
  cpuDays: CpuDays;
  directory: EntityDirectory;
  extensions: { signals: ActivitySignal[] };
  index: ObjectIndex;
  tools: Toolbox;
  jq: Jq;
  links: Links;
  logger: LoggerService;
  metrics: Metrics;
  dependencies: Dependencies;
  emergencyStop(): string | undefined;
  recorder: Recorder;
  onWorkload(place: WorkloadId): void;
  /** A Namespace or a connection changed. */
  onSurroundings(): void;
  onPolicy(): void;
  onToolObject(touched?: Touched[]): void;
}

/** One cluster's connection, cache and controller. Whatever goes wrong in it stays in it. */
export class Cluster implements KnownCluster {
  readonly name: string;
  readonly note: string | undefined;
  readonly scope: ReadScope | undefined;
  readonly client: KubeClient;
  readonly cache: ClusterCache;
  readonly lease: Lease;
  readonly controller: Controller;
  readonly tally = new Tally();
  // Hours that had stopped for an abandoned namespace count again.
  readonly namespaces = new ManagedNamespaces((namespace, before) => {
    if (this.now() - before >= SOONEST_ABANDONED)
      this.controller.enqueueAll(namespace);
  });
  readonly #sampler: Sampler;
  readonly #spooler: HistorySpooler;
  readonly #knowledge: Knowledge;

  readonly #stopping = new AbortController();
  readonly #loops: Promise<void>[];
  #election: Promise<void> | undefined;
  #term: Term | undefined;
  #loggedState = '';
  #hasBeenReady = false;
  #lastHeardAt: string | undefined;

  constructor(
    {
      name,
      note,
      credentials,
    }: { name: string; note?: string; credentials: Credentials },
    private readonly services: ClusterServices,
  ) {
    const { clock, config, index, logger, metrics, recorder, tools } = services;
    this.name = name;
    this.note = note;
    this.scope = config.reads.find(({ clusters }) =>
      clusters.some(glob => matchesGlob(glob, name)),
    );
    this.client = new KubeClient(credentials);
    this.lease = new Lease(
      this.client,
      config.lease.namespace,
      config.lease.duration,
      {
        portal: services.links.portal ?? services.links.api,
        onRivals: () => this.#logState(),
        annotations: () => this.#term?.annotationsForLease() ?? {},
      },
    );
    this.cache = new ClusterCache(
      name,
      this.client,
      index,
      {
        onWorkload: ref => {
          services.onWorkload(placeIn(name, ref));
          this.controller.enqueue(ref);
        },
        onResource: (now, before) => {
          this.tally.replace(before, now);
          this.namespaces.replace(before, now);
        },
        onDependents: job => services.dependencies.dependentsChanged(name, job),
        onNamespace: namespace => {
          services.onSurroundings();
          this.controller.enqueueAll(namespace);
        },
        onServices: namespace => {
          services.dependencies.dependentsChanged(name);
          this.controller.enqueueAll(namespace);
        },
        onPolicy: services.onPolicy,
        onToolObject: services.onToolObject,
        onState: () => this.#stateChanged(),
        onBadObject: description =>
          logger.warn(`Left out an object that cannot be read: ${description}`),
      },
      { doormanNamespace: config.lease.namespace, tools, scope: this.scope },
    );
    this.#knowledge = this.#gatherKnowledge();
    services.directory.letJudge(
      name,
      workload => authoritiesOver(workload, this.#knowledge).claims,
    );
    this.#sampler = new Sampler(this, {
      clock,
      logger,
      activity: config.activity,
      signals: services.extensions.signals,
      cpuDays: services.cpuDays,
      onRead: workload => this.controller.enqueueLast(workload),
    });
    this.#spooler = new HistorySpooler(this, services);
    const drops = new DropWatch(this, services, (workload, event) =>
      recorder.addEvent(
        placeIn(name, workload),
        { ...event, time: clock.now() },
        `${event.reason}/${workload.uid}/${workload.generation}/0`,
      ),
    );
    this.controller = new Controller(this, {
      clock,
      logger,
      writesPerSecond: config.writesPerSecond,
      perform: performer(this, {
        clock,
        logger,
        doormanNamespace: config.lease.namespace,
        onEvent: (...event) => recorder.addEvent(...event),
      }),
      onTick: () => {
        services.dependencies.current();
        this.#followTerm();
      },
      isCatchingUp: () => this.#term?.isCatchingUp ?? true,
      onReconcile: ref => {
        recorder.notice(this, ref);
        drops.notice(ref);
      },
      ...metrics.wakeTimer(name),
    });

    const { signal } = this.#stopping;
    // Every watch listens to it, which is more than Node.js 22 takes without a warning.
    setMaxListeners(0, signal);
    this.#loops = [this.cache.run(signal)];
    // A cluster that is only read gets no write at all, not even a Lease.
    if (this.hasWrites)
      this.#loops.push(
        this.controller.run(signal),
        this.#sampler.run(signal),
        this.#spooler.run(signal),
        new KindReporter(this, services).run(signal),
      );
  }

  get hasWrites(): boolean {
    return (
      !this.cache.foreignDefinition &&
      mayWriteInCluster(this.services.config.writes, this.name)
    );
  }

  mayWriteIn(namespace: string): boolean {
    return (
      !this.cache.foreignDefinition &&
      mayWrite(this.services.config.writes, this.name, namespace)
    );
  }

  takesPoliciesFrom(source: Policy['source']): boolean {
    const { policies } = this.services.config;
    return [source, 'both'].includes(
      policies.clusters[this.name] ?? policies.source,
    );
  }

  policiesInForce(): Policy[] {
    return this.cache
      .policies()
      .filter(({ source }) => this.takesPoliciesFrom(source));
  }

  observe(workload: Workload): Observation {
    return observe(workload, this.#knowledge);
  }

  /** As it would be if these were the policies in force. */
  observeUnder(policies: Policy[], workload: Workload): Observation {
    return observe(workload, { ...this.#knowledge, policies: () => policies });
  }

  settingsOf(workload: Workload): Settings {
    return observeSettings(workload, this.#knowledge);
  }

  needsOf(ref: WorkloadRef): GraphNode[] {
    const { dependencies, cycle } = this.services.dependencies
      .current()
      .relationsOf(placeIn(this.name, ref));
    return [...dependencies, ...cycle];
  }

  originsOf(ref: WorkloadRef): [GraphNode, Origin][] {
    return this.services.dependencies
      .current()
      .originsOf(placeIn(this.name, ref));
  }

  isPreview(namespace: string): boolean {
    return this.services.config.previews.some(glob =>
      matchesGlob(glob, namespace),
    );
  }

  /** The workloads that its messages may name. */
  relatedTo(ref: WorkloadRef): GraphNode[] {
    const [graph, place] = [
      this.services.dependencies.current(),
      placeIn(this.name, ref),
    ];
    if (!graph.has(place)) return [];
    const { dependents, dependencies, cycle, component } =
      graph.relationsOf(place);
    return [
      ...dependents,
      ...graph.above(place),
      ...dependencies,
      ...graph.below(place),
      ...cycle,
      ...component,
    ].map(node => (node.holders ? { ...node, claims: node.holders } : node));
  }

  /** By the decisions' clock. */
  now(): number {
    return this.services.clock.now();
  }

  view(): ClusterView {
    return {
      name: this.name,
      note: this.note,
      namespaces: this.scope?.namespaces,
      lastHeardAt: this.#lastHeardAt,
      ...healthOf(this, this.#sampler.lastRoundAt),
    };
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    const finished = Promise.all([...this.#loops, this.#election])
      .then(() => this.#spooler.handOver())
      .then(() => this.lease.release());
    // A cluster that does not answer must not hold up the portal's shutdown.
    await Promise.race([
      finished,
      sleep(LAST_CHANCE_MS, undefined, { ref: false }),
    ]);
    await this.client.close();
  }

  #gatherKnowledge(): Knowledge {
    const { name: cluster, cache, services } = this;
    const { config, dependencies, directory, index, jq, links, tools } =
      services;
    return {
      cluster,
      index,
      jq,
      now: () => this.now(),
      tools,
      catalog: {
        get state() {
          return directory.state;
        },
        has: ref => directory.has(ref),
        claimsOn: (...about) => directory.selecting(...about),
      },
      selectorsIn: config.catalog.selectorsIn,
      network: cache.network,
      ownPod: findOwnPod(),
      defaults: config.defaults,
      waits: {
        ...config.gitops,
        dependencies: config.dependencies.wait,
        routeSettle: config.doorman.settle,
      },
      resourcesFor: ref => cache.resources.of(ref),
      resourcesWithMarkersIn: name => cache.resources.withMarkersIn(name),
      namespace: name => cache.namespace(name),
      policies: () => this.policiesInForce(),
      health: () => ({
        crdInstalled: cache.resources.informer.state.kind !== 'absent',
        emergencyStop: services.emergencyStop() !== undefined,
        fresh: cache.isFresh,
        crdIsOld: cache.crdIsOld,
      }),
      isWatched: kind => cache.workloads.stateOf(kind)?.kind === 'live',
      signalsOf: workload => this.#sampler.signalsOf(workload),
      neighboursOf: workload => dependencies.neighboursOf(cluster, workload),
      unusedSince: namespace => this.namespaces.unusedSince(namespace),
      fixUrl: (place, entityRef) => fixUrl(links, place, entityRef),
      manualUrl: tool => manualUrl(links, tool),
    };
  }

  /** Not before the CRDs are known: where they are another program's, the Lease may be too. */
  #standForElection(): void {
    if (this.hasWrites && this.cache.knowsDefinitions)
      this.#election ??= this.lease.run(this.#stopping.signal, found => {
        this.#term = new Term(found);
        this.#sampler.takeOver(this.#term.inheritedUntil);
        this.#spooler.takeOver();
        this.controller.takeOver(this.#term.announcedUntil);
      });
  }

  #followTerm(): void {
    const { lastRoundAt } = this.#sampler;
    const knowsEnough =
      lastRoundAt !== undefined && this.services.directory.state !== 'unread';
    if (this.#term?.noteKnowledge(knowsEnough)) this.controller.enqueueAll();
    else if (this.#term?.isCatchingUp === false && this.controller.isIdle)
      this.#term.noteWritten(lastRoundAt);
    if (this.controller.isDone) this.#term?.noteAnnounced(this.now());
  }

  #stateChanged(): void {
    this.#standForElection();
    this.services.onSurroundings();
    this.controller.enqueueAll();
    const { state } = this.view();
    if (state === 'ready') {
      this.#hasBeenReady = true;
      this.#lastHeardAt = undefined;
    } else if (state !== 'connecting' && this.#hasBeenReady)
      this.#lastHeardAt ??= isoTime(
        this.cache.healthProbe.answeredAt ?? Date.now(),
      );
    this.#logState();
  }

  #logState(): void {
    const { state, message: trouble = '', warnings = [] } = this.view();
    const message = [trouble, ...warnings].join(' ').trim();
    if (state === 'connecting' || state + message === this.#loggedState) return;
    this.#loggedState = state + message;
    this.services.logger[message ? 'warn' : 'info'](
      `The cluster ${this.name} is ${state}. ${message}`.trim(),
    );
  }
}
