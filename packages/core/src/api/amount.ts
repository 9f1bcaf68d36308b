/**
 * Requested capacity over time. `cost` needs prices in app-config.
 * @public
 */
export interface Amount {
  hours: number;
  cpuHours: number;
  memoryGibHours: number;
  /** Of GPUs and other extended resources, by name. */
  resourceHours?: Record<string, number>;
  cost?: number;
  /** The clusters whose prices cannot be read just now. `cost` leaves them out, and is absent if that leaves nothing. */
  unpricedClusters?: string[];
}

export const HOURS_IN_MONTH = 730;

/** There are prices, but none for any part of this amount. */
export const lacksCost = ({ cost, unpricedClusters }: Amount) =>
  cost === undefined && unpricedClusters !== undefined;

/** Money where there are prices, and otherwise core-hours. */
export const worthOf = (amount: Amount) =>
  lacksCost(amount) ? 0 : (amount.cost ?? amount.cpuHours);
