import { Reading, Workload } from '@napwake/core';

/**
 * A source that says whether workloads are in use. A workload is idle only while every signal says so.
 * @public
 */
export interface ActivitySignal {
  /** Begins the sentence "… cannot be read". */
  name: string;
  /** The milliseconds that one reading covers, if use between two readings would be missed. It is then asked that often too. */
  resolution?: number;
  /**
   * Called for each cluster at every `activity.interval`. What it returns is asked about each managed workload, asleep
   * or awake, and answers `blind` for one that it cannot see, or `undefined` where it has nothing to say. If that throws, or takes a minute, no idle pause starts.
   */
  beginRound(cluster: {
    name: string;
    /** With Napwake's own rights. `undefined` if the cluster has no such kind. */
    list<T>(
      resource: { group: string; versions: readonly string[]; plural: string },
      read: (object: unknown) => T,
    ): Promise<T[] | undefined>;
  }): (
    workload: Workload,
    /** The percentage that was set, or else 10. */
    settings: { 'cpu-threshold': number },
  ) => Promise<Reading | undefined>;
}
