import { LoggerService } from '@backstage/backend-plugin-api';
import {
  Action,
  decide,
  decideWithoutWorkload,
  Decision,
  ManagedWorkload,
  MINUTE,
  refOf,
  selectorOf,
  Touched,
  Workload,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import { describeError, hasStatus, rest } from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { Announcer } from './announcer';
import { FailureReport } from './failureReport';
import { Perform } from './perform';
import {
  dropsEvents,
  onlyRewords,
  Priority,
  priorityOf,
  sooner,
} from './priority';
import { Retries } from './retries';
import { WorkQueue } from './workQueue';
import { WriteQueue } from './writeQueue';

const TICK_MS = 100;
const RESYNC_MS = 5 * MINUTE;

/** The writes of one decision, with the workload as that decision saw it. */
interface Writes {
  actions: Action[];
  workload: Workload | undefined;
}

type Step = { priority: Priority } & (Writes | { announce: ManagedWorkload });

interface ControllerServices {
  clock: Clock;
  logger: LoggerService;
  writesPerSecond?: number;
  perform: Perform;
  onTick(): void;
  /** While it is, no status is only reworded. */
  isCatchingUp(): boolean;
  /** Before each decision, and so for every status before the next replaces it. */
  onReconcile(ref: WorkloadRef): void;
  onQueued(key: string, priority: Priority | undefined): void;
  onWritten(key: string, action: Action): void;
}

/**
 * Reconciles a workload by queueing it at the priority of its next write. It is decided anew when its turn comes,
 * so that no decision grows old in the queue.
 */
export class Controller {
  readonly #workQueue: WorkQueue;
  readonly #queue: WriteQueue<WorkloadRef>;
  readonly #announcer: Announcer;
  readonly #failures: FailureReport;
  readonly #retries = new Retries();
  readonly #writing = new Set<string>();
  /** What a decision still has to write after its scale. It waits, so that a thousand wakes cost a thousand writes. */
  readonly #owed = new Map<string, Writes>();
  #toolsChanged = false;

  constructor(
    private readonly cluster: Pick<
      KnownCluster,
      'client' | 'cache' | 'lease' | 'mayWriteIn' | 'observe'
    >,
    private readonly services: ControllerServices,
  ) {
    this.#workQueue = new WorkQueue(cluster.cache, ref =>
      this.#reconcile(refOf(ref)),
    );
    this.#announcer = new Announcer(cluster.client, services);
    this.#failures = new FailureReport(cluster, this.#announcer, services);
    this.#queue = new WriteQueue({
      write: ref => this.#write(ref),
      perSecond: services.writesPerSecond,
      throttledUntil: () => cluster.client.throttledUntil,
    });
  }

  enqueue(ref: WorkloadRef): void {
    if (this.#isInCharge) this.#workQueue.add(ref);
  }

  /** For one of many, which must not hold up a workload that has just changed. */
  enqueueLast(ref: WorkloadRef): void {
    if (this.#isInCharge) this.#workQueue.addLast(ref);
  }

  enqueueAll(namespace?: string): void {
    if (this.#isInCharge) this.#workQueue.addAll(namespace);
  }

  /** Another leader may have written meanwhile. */
  takeOver(announcedUntil: number): void {
    this.#announcer.takeOver(announcedUntil);
    this.#owed.clear();
    this.enqueueAll();
  }

  /** Those that a sync touches do not wait for the tick, since their wake has to come before the tool's write. */
  toolsChanged(touched: Touched[] = []): void {
    const { cache } = this.cluster;
    this.#toolsChanged = true;
    for (const one of touched)
      for (const ref of 'labels' in one
        ? cache.workloads.matching(selectorOf(one.labels), 'labels')
        : [one])
        if (cache.resources.of(ref).length > 0) this.enqueue(ref);
  }

  depths(): [string, number][] {
    return [['reconcile', this.#workQueue.size], ...this.#queue.depths()];
  }

  get isIdle(): boolean {
    return this.#writing.size === 0 && this.depths().every(([, size]) => !size);
  }

  /** Idle, and with no write to try again. */
  get isDone(): boolean {
    return this.isIdle && this.#retries.isEmpty;
  }

  async run(signal: AbortSignal): Promise<void> {
    let resyncAt = performance.now() + RESYNC_MS;
    while (!signal.aborted) {
      if (performance.now() > resyncAt) {
        resyncAt = performance.now() + RESYNC_MS;
        this.enqueueAll();
        this.#announcer.keepOnly(this.cluster.cache.resources.all());
      }
      if (this.#isInCharge) this.#tick();
      await rest(TICK_MS, signal);
    }
    await this.#queue.stop();
  }

  get #isInCharge(): boolean {
    return this.cluster.lease.isHeld && this.cluster.cache.isWhole;
  }

  #tick(): void {
    const { cache } = this.cluster;
    this.services.onTick();
    this.#workQueue.addDue(this.services.clock.now());
    for (const ref of this.#retries.takeDue()) this.#workQueue.add(ref);
    if (!this.#toolsChanged) return;
    this.#toolsChanged = false;
    // A conflict's message names the steps that are still missing, and a pause proves nothing once its tool has stopped.
    for (const { target, status } of cache.resources.all())
      if (
        status.conflict ||
        (status.pause &&
          status.evidence?.toolRuns &&
          !status.evidence.heldSeconds)
      )
        this.#workQueue.addLast(target);
  }

  #reconcile(ref: WorkloadRef): void {
    const key = workloadKey(ref);
    // Each write ends with a reconcile.
    if (this.#writing.has(key) || this.#retries.isWaiting(ref)) return;
    try {
      const step = this.#nextStep(ref);
      this.services.onQueued(key, step?.priority);
      if (step) {
        this.#queue.set(key, step.priority, ref);
      } else {
        this.#queue.delete(key);
        this.#retries.forget(ref);
      }
    } catch (error) {
      this.#failed(ref, error);
    }
  }

  async #write(ref: WorkloadRef): Promise<void> {
    const key = workloadKey(ref);
    this.#writing.add(key);
    try {
      const step = this.#nextStep(ref);
      if (step && 'announce' in step)
        await this.#announcer.emitNext(step.announce);
      else if (step) await this.#performFirst(ref, step);
      this.#retries.forget(ref);
    } catch (error) {
      this.#failed(ref, error);
      if (hasStatus(error, 404, 409))
        await this.cluster.cache.refetch(ref).catch(() => {});
    }
    this.#writing.delete(key);
    this.#workQueue.remove(ref);
    this.#reconcile(ref);
  }

  async #performFirst(
    ref: WorkloadRef,
    { actions: [action, ...later], workload }: Writes,
  ): Promise<void> {
    const key = workloadKey(ref);
    this.#owed.delete(key);
    if (!action) return;
    try {
      await this.services.perform(action, workload);
    } catch (error) {
      if (!hasStatus(error, 404, 409))
        await this.#failures
          .record(ref, action, error, this.#retries.failuresOf(ref) + 1)
          .catch(() => {});
      throw error;
    }
    if (action.type === 'write-status') this.#failures.forget(key);
    this.services.onWritten(key, action);
    if (later.length > 0) this.#owed.set(key, { actions: later, workload });
  }

  #nextStep(ref: WorkloadRef): Step | undefined {
    const { cache } = this.cluster;
    if (
      !this.#isInCharge ||
      !this.cluster.mayWriteIn(ref.namespace) ||
      cache.refusedNamespaces.includes(ref.namespace)
    )
      return undefined;
    this.services.onReconcile(ref);
    if (cache.namespace(ref.namespace)?.deleting) {
      this.#owed.delete(workloadKey(ref));
      return undefined;
    }
    const [resource] = cache.resources.of(ref);
    const step = this.#owedStep(ref, resource) ?? this.#newStep(ref, resource);
    const mustAnnounce = !step || dropsEvents(step.actions[0]);
    return resource && this.#announcer.owes(resource) && mustAnnounce
      ? { priority: step?.priority ?? 'routine', announce: resource }
      : step;
  }

  #newStep(ref: WorkloadRef, resource: ManagedWorkload | undefined) {
    const { actions, requeueAt } = this.#decide(ref, resource);
    this.#workQueue.setDue(ref, requeueAt);
    const workload = this.cluster.cache.workloads.get(ref);
    const [first] = actions;
    return !first || (this.services.isCatchingUp() && onlyRewords(first))
      ? undefined
      : { priority: priorityOf(first, resource), actions, workload };
  }

  #owedStep(ref: WorkloadRef, resource: ManagedWorkload | undefined) {
    const owed = this.#owed.get(workloadKey(ref));
    const action = owed?.actions[0];
    if (!owed || !action) return undefined;
    if (action.type !== 'write-status')
      return { ...owed, priority: priorityOf(action, resource) };
    if (action.resource !== resource) {
      this.#owed.delete(workloadKey(ref));
      return undefined;
    }
    const priority = priorityOf(action, resource);
    // Until the watch shows our own scale, there is nothing more to decide.
    if (
      !action.status.pause ||
      this.cluster.cache.workloads.get(ref) === owed.workload
    )
      return { ...owed, priority };
    // A wake that waits behind this status lends it its place.
    const written = { ...resource, status: action.status };
    const [next] = this.#decide(ref, written).actions;
    return {
      ...owed,
      priority: next ? sooner(priority, priorityOf(next, written)) : priority,
    };
  }

  #decide(ref: WorkloadRef, resource: ManagedWorkload | undefined): Decision {
    const { cache } = this.cluster;
    const [workload, now] = [
      cache.workloads.get(ref),
      this.services.clock.now(),
    ];
    if (workload)
      return decide({ ...this.cluster.observe(workload), resource }, now);
    // With a broken watch, the workload may only seem to be gone.
    return resource && cache.isSureOf(ref.kind)
      ? decideWithoutWorkload(
          resource,
          cache.network.routesOf(ref),
          now,
          cache.workloads.stateOf(ref.kind) !== undefined,
        )
      : { actions: [] };
  }

  #failed(ref: WorkloadRef, error: unknown): void {
    const isBehind = hasStatus(error, 404, 409);
    if (this.#retries.failed(ref, isBehind) === 1 && !isBehind)
      this.services.logger.warn(
        `${workloadKey(ref)}: ${describeError(error)}. Napwake tries again.`,
      );
  }
}
