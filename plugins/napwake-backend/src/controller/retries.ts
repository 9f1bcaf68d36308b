import { workloadKey, WorkloadRef } from '@napwake/core';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 15_000;
/** Kubernetes' own controllers write to a workload just after we do, so a conflict or two is usual. */
const CONFLICTS_WITHOUT_WAIT = 4;

/** The workloads whose last write failed, and when each may be tried again. */
export class Retries {
  readonly #failing = new Map<
    string,
    { ref: WorkloadRef; count: number; retryAt?: number }
  >();

  get isEmpty(): boolean {
    return this.#failing.size === 0;
  }

  isWaiting(ref: WorkloadRef): boolean {
    return this.#failing.get(workloadKey(ref))?.retryAt !== undefined;
  }

  /** In a row, so far. */
  failuresOf(ref: WorkloadRef): number {
    return this.#failing.get(workloadKey(ref))?.count ?? 0;
  }

  forget(ref: WorkloadRef): void {
    this.#failing.delete(workloadKey(ref));
  }

  /** Returns how many times in a row it has failed. */
  failed(ref: WorkloadRef, isConflict: boolean): number {
    const count = this.failuresOf(ref) + 1;
    const wait =
      Math.min(FIRST_RETRY_MS * 2 ** (count - 1), LONGEST_RETRY_MS) *
      (0.5 + Math.random() / 2);
    const atOnce = isConflict && count <= CONFLICTS_WITHOUT_WAIT;
    this.#failing.set(workloadKey(ref), {
      ref,
      count,
      retryAt: atOnce ? undefined : performance.now() + wait,
    });
    return count;
  }

  *takeDue(): Generator<WorkloadRef> {
    for (const failure of this.#failing.values()) {
      if (failure.retryAt === undefined || failure.retryAt > performance.now())
        continue;
      failure.retryAt = undefined;
      yield failure.ref;
    }
  }
}
