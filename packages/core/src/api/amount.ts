/**
 * Resource requests multiplied by time. It has a `cost` only if app-config gives prices.
 * @public
 */
export interface Amount {
  hours: number;
  cpuHours: number;
  memoryGibHours: number;
  /** The hours of GPUs and other extended resources, by the name of the resource. */
  resourceHours?: Record<string, number>;
  cost?: number;
  /** The clusters whose prices cannot be read just now. `cost` leaves them out, and is absent if no cluster remains. */
  unpricedClusters?: string[];
}

export const HOURS_IN_MONTH = 730;

/** There are prices, but none for any part of this amount. */
export const lacksCost = ({ cost, unpricedClusters }: Amount) =>
  cost === undefined && unpricedClusters !== undefined;

/** Money where there are prices, and otherwise core-hours. */
export const worthOf = (amount: Amount) =>
  lacksCost(amount) ? 0 : (amount.cost ?? amount.cpuHours);
