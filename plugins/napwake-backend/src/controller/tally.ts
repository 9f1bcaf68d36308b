import { conditionOf, ManagedWorkload, WorkloadStatus } from '@napwake/core';

/** When its wake began, if the status says that one is unfinished. */
function wakingSince(status: WorkloadStatus): string | undefined {
  const failure = conditionOf(status, 'WriteFailed');
  if (failure?.reason === 'WakeFailed') return failure.lastTransitionTime;
  return (
    status.waking?.since ??
    (status.phase === 'Resuming' ? status.lastWake?.time : undefined)
  );
}

function add(counts: Map<string, number>, key: string | undefined, by: number) {
  if (key) counts.set(key, (counts.get(key) ?? 0) + by);
}

/** What the gauges say of one cluster's statuses. It follows each change, since counting at a scrape would hold up the portal. */
export class Tally {
  readonly byPhase = new Map<string, number>();
  readonly conflictsByTool = new Map<string, number>();
  /** The time at which each unfinished wake began. */
  readonly waking = new Map<ManagedWorkload, number>();
  readonly asleep = new Set<ManagedWorkload>();

  replace(
    before: ManagedWorkload | undefined,
    now: ManagedWorkload | undefined,
  ): void {
    if (before) {
      this.#count(before.status, -1);
      this.waking.delete(before);
      this.asleep.delete(before);
    }
    if (!now) return;
    this.#count(now.status, 1);
    const since = wakingSince(now.status);
    if (since) this.waking.set(now, Date.parse(since));
    else if (now.status.pause) this.asleep.add(now);
  }

  #count({ phase, conflict }: WorkloadStatus, by: number): void {
    add(this.byPhase, phase, by);
    add(this.conflictsByTool, conflict?.tool, by);
  }
}
