import {
  Action,
  decideAfterFailure,
  decideWithoutStatus,
  StatusWrite,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import { describeError, hasStatus } from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { Announcer } from './announcer';
import { describeWrite, Perform } from './perform';

const TRIES_BY_CHANCE = 3;
const MOST_CONFLICTS = 8;

/** Makes a write that failed show: in the status, or where that cannot be written, in an Event. */
export class FailureReport {
  /** What was last said in an Event, by workload. */
  readonly #emitted = new Map<string, string>();

  constructor(
    private readonly cluster: Pick<KnownCluster, 'cache' | 'lease'>,
    private readonly announcer: Announcer,
    private readonly services: { clock: Clock; perform: Perform },
  ) {}

  forget(key: string): void {
    this.#emitted.delete(key);
  }

  /** Just after a scale the watch is behind and the workload's controller is writing too, so each try reads it anew. */
  async #goOnWithout(
    ref: WorkloadRef,
    failed: StatusWrite,
    tries = MOST_CONFLICTS,
  ): Promise<void> {
    const { cache } = this.cluster;
    if (
      !failed.resource.status.pause &&
      cache.network.routesOf(ref).length === 0
    )
      return;
    await cache.refetch(ref);
    const workload = cache.workloads.get(ref);
    try {
      for (const next of decideWithoutStatus(
        failed,
        workload,
        cache.network.routesOf(ref),
      ))
        await this.services.perform(next, workload);
    } catch (error) {
      if (!hasStatus(error, 409) || tries === 1) throw error;
      await this.#goOnWithout(ref, failed, tries - 1);
    }
  }

  async record(
    ref: WorkloadRef,
    action: Action,
    error: unknown,
    tries: number,
  ): Promise<void> {
    const { cache, lease } = this.cluster;
    const { clock, perform } = this.services;
    const [[resource], workload] = [
      cache.resources.of(ref),
      cache.workloads.get(ref),
    ];
    const write = describeWrite(action);
    if (!resource || !lease.isHeld || !write) return;
    const refused = hasStatus(error, 400, 403, 422);
    if (action.type === 'write-status') {
      await this.#goOnWithout(ref, action).catch(() => {});
      // One that failed by chance is written at the next try, and needs no word.
      if (!refused && tries < TRIES_BY_CHANCE) return;
    }
    const failure = { action, write, refused, problem: describeError(error) };
    while (this.announcer.owes(resource))
      await this.announcer.emitNext(resource);
    for (const next of decideAfterFailure(resource, failure, clock.now()))
      await perform(next).catch(async () => {
        const event = next.status.lastChange?.events.at(-1);
        if (!event || this.#emitted.get(workloadKey(ref)) === event.message)
          return;
        await perform({ type: 'emit', event }, workload);
        this.#emitted.set(workloadKey(ref), event.message);
      });
  }
}
