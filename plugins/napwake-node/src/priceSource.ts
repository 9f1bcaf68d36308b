import { WorkloadId } from '@napwake/core';

/** @public */
export interface PriceList {
  /** A code such as EUR. */
  currency: string;
  /** The clusters whose prices cannot be read just now. No cost is shown for them, and totals say that they leave them out. */
  unpricedClusters?: string[];
  /** For an hour: of one requested core, of one GiB, and of one unit of each extended resource. `node` has the labels that `prices.nodes` names. */
  of(
    workload: WorkloadId,
    node?: Record<string, string>,
  ): {
    cpuHour: number;
    memoryGibHour: number;
    resources?: Record<string, number>;
  };
}

/**
 * Asked for each report that shows money. The first source that has a list is used. If one fails, no cost is shown.
 * While one is slow, reports use the last list that it gave.
 * @public
 */
export interface PriceSource {
  load(): Promise<PriceList | undefined>;
}
