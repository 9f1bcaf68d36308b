import { workloadKey, WorkloadRef } from '@napwake/core';
import { ClusterCache, inSlices } from '@napwake/kube';
import { setImmediate as turn } from 'node:timers/promises';

/** A sweep may hold wakes, so changes that never cease must not starve it. */
const SWEEP_GETS_ONE_IN = 4;

/** Which workloads to reconcile, and in what order: one that has just changed overtakes a sweep of thousands. */
export class WorkQueue {
  readonly #changed = new Map<string, WorkloadRef>();
  readonly #swept = new Map<string, WorkloadRef>();
  /** By the decisions' clock. Checked on a tick, so that a clock that jumps misses none. */
  readonly #due = new Map<string, { ref: WorkloadRef; time: number }>();
  /** Nothing is due before this. */
  #soonest = Infinity;
  #namespaces: Set<string> | 'all' = new Set();
  #working: Promise<void> | undefined;

  /** `reconcile` must not throw. */
  constructor(
    private readonly cache: ClusterCache,
    private readonly reconcile: (ref: WorkloadRef) => void,
  ) {}

  get size(): number {
    return this.#changed.size + this.#swept.size + Number(this.#hasSweep);
  }

  add(ref: WorkloadRef): void {
    this.#changed.set(workloadKey(ref), ref);
    this.#work();
  }

  addLast(ref: WorkloadRef): void {
    this.#swept.set(workloadKey(ref), ref);
    this.#work();
  }

  addAll(namespace?: string): void {
    if (namespace === undefined) this.#namespaces = 'all';
    else if (this.#namespaces !== 'all') this.#namespaces.add(namespace);
    this.#work();
  }

  /** For one that is being reconciled anyway. */
  remove(ref: WorkloadRef): void {
    const key = workloadKey(ref);
    this.#changed.delete(key);
    this.#swept.delete(key);
  }

  setDue(ref: WorkloadRef, time: number | undefined): void {
    if (time === undefined) this.#due.delete(workloadKey(ref));
    else this.#due.set(workloadKey(ref), { ref, time });
    this.#soonest = Math.min(this.#soonest, time ?? Infinity);
  }

  addDue(now: number): void {
    if (now < this.#soonest) return;
    this.#soonest = Infinity;
    for (const [key, { ref, time }] of this.#due) {
      if (time > now) {
        this.#soonest = Math.min(this.#soonest, time);
      } else {
        this.#due.delete(key);
        this.addLast(ref);
      }
    }
  }

  get #hasSweep(): boolean {
    return this.#namespaces === 'all' || this.#namespaces.size > 0;
  }

  #work(): void {
    this.#working ??= turn().then(() => inSlices(this.#refs(), this.reconcile));
  }

  *#refs(): Generator<WorkloadRef> {
    for (let turns = 1; ; turns++) {
      if (this.#hasSweep) this.#sweep();
      const isSweepsTurn =
        this.#swept.size > 0 && turns % SWEEP_GETS_ONE_IN === 0;
      const waiting =
        this.#changed.size > 0 && !isSweepsTurn ? this.#changed : this.#swept;
      const [next] = waiting.values();
      if (!next) break;
      this.remove(next);
      yield next;
    }
    this.#working = undefined;
  }

  #sweep(): void {
    const namespaces = this.#namespaces;
    this.#namespaces = new Set();
    const add = (ref: WorkloadRef) => {
      if (namespaces === 'all' || namespaces.has(ref.namespace))
        this.#swept.set(workloadKey(ref), ref);
    };
    // Those asleep come first, since only they can need a wake.
    for (const { target, status } of this.cache.resources.all())
      if (status.pause) add(target);
    for (const workload of this.cache.workloads.all()) add(workload);
    for (const { target } of this.cache.resources.all()) add(target);
  }
}
