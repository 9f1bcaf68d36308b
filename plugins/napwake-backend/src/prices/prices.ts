import { LoggerService } from '@backstage/backend-plugin-api';
import { Amount, WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { PriceList, PriceSource } from '@napwake/backstage-plugin-napwake-node';
import {
  extendedIn,
  inGib,
  matchesSelector,
  MINUTE,
  Observation,
  placeOf,
  recordedCount,
  Requests,
  requestsAwake,
  Resources,
  resourcesTimes,
  SECOND,
  sumOfResources,
} from '@napwake/core';
import { describeError } from '@napwake/kube';
import { setTimeout as sleep } from 'node:timers/promises';
import { Footprint } from '../history/footprints';
import { BackgroundValue } from '../runtime/backgroundValue';
import { NapwakeConfig } from '../runtime/config';

type Hours = Pick<Amount, 'hours' | 'cpuHours' | 'memoryGibHours'> & {
  footprint?: Footprint;
  /** Those of a closed month, which come before today's. */
  prices?: PriceList;
};

/** `undefined` while there are none to trust. After `patience` milliseconds it gives the last list that was read. */
export type Prices = (patience?: number) => Promise<PriceList | undefined>;

/** A source is asked for each report, and keeps its own copy if it wants one. */
const FRESHNESS = {
  refreshAfter: 0,
  retryAfter: 0,
  keptFor: 0,
  timeout: MINUTE,
  patience: 2 * SECOND,
};

type Configured = NonNullable<NapwakeConfig['prices']>;

export function configuredPrices(prices: Configured): PriceList {
  const ratesOf = ({
    cpuHour,
    memoryGibHour,
    resources,
  }: Configured | Configured['nodes'][number]) => ({
    cpuHour,
    memoryGibHour,
    resources: Object.fromEntries(
      [...prices.resources, ...resources].map(({ name, hour }) => [name, hour]),
    ),
  });
  const usual = ratesOf(prices);
  const special = prices.nodes.map(entry => ({
    selector: entry.selector,
    rates: ratesOf(entry),
  }));
  return {
    currency: prices.currency,
    of: (_workload, node) =>
      (node &&
        special.find(({ selector }) => matchesSelector(selector, node))
          ?.rates) ??
      usual,
  };
}

function costOf(part: Hours & WorkloadId, prices: PriceList): number {
  const { extended = {}, on = [{ share: 1, labels: undefined }] } =
    part.footprint ?? {};
  let cost = 0;
  for (const { share, labels } of on) {
    const {
      cpuHour,
      memoryGibHour,
      resources = {},
    } = prices.of(placeOf(part), labels);
    cost +=
      share * (part.cpuHours * cpuHour + part.memoryGibHours * memoryGibHour);
    for (const [name, count] of Object.entries(extended))
      cost += share * part.hours * count * (resources[name] ?? 0);
  }
  return cost;
}

/** `undefined` if the list has no price for it. A module's list may also fail for one cluster. */
function costIfKnown(part: Hours & WorkloadId, prices: PriceList) {
  const isItsCluster = (name: string) =>
    name.toLowerCase() === part.cluster.toLowerCase();
  if (prices.unpricedClusters?.some(isItsCluster)) return undefined;
  try {
    const cost = costOf(part, prices);
    return Number.isFinite(cost) ? cost : undefined;
  } catch {
    return undefined;
  }
}

/** After a failure the next source is not asked, since its other numbers would pass for the same. */
export function pricesFrom(
  sources: PriceSource[],
  logger: LoggerService,
): Prices {
  let lastProblem = '';
  async function load() {
    for (const source of sources) {
      const list = await source.load();
      if (!list) continue;
      lastProblem = '';
      return list;
    }
    return undefined;
  }
  const list = new BackgroundValue(load, FRESHNESS, error => {
    // Every open page asks, every few seconds.
    if (describeError(error) !== lastProblem)
      logger.warn(
        `Prices cannot be read, so no cost is shown: ${describeError(error)}`,
      );
    lastProblem = describeError(error);
  });
  return async patience => {
    await (patience === undefined
      ? list.get()
      : Promise.race([list.get(), sleep(patience, undefined, { ref: false })]));
    return list.known;
  };
}

export function amountOf(
  parts: (Hours & WorkloadId)[],
  prices: PriceList | undefined,
): Amount {
  let [hours, cpuHours, memoryGibHours] = [0, 0, 0];
  let cost = prices && parts.length === 0 ? 0 : undefined;
  const unpriced = new Set<string>();
  const extended: Resources[] = [];
  // In one pass, since every query of the fleet adds up all its rows.
  for (const part of parts) {
    hours += part.hours;
    cpuHours += part.cpuHours;
    memoryGibHours += part.memoryGibHours;
    const costOfPart = prices && costIfKnown(part, part.prices ?? prices);
    if (costOfPart !== undefined) cost = (cost ?? 0) + costOfPart;
    else if (prices) unpriced.add(part.cluster);
    if (part.footprint?.extended)
      extended.push(resourcesTimes(part.footprint.extended, part.hours));
  }
  const resourceHours = sumOfResources(extended);
  return {
    hours,
    cpuHours,
    memoryGibHours,
    resourceHours:
      Object.keys(resourceHours).length > 0 ? resourceHours : undefined,
    cost,
    unpricedClusters: unpriced.size > 0 ? [...unpriced].sort() : undefined,
  };
}

/** An hour of these requests, in cores and GiB. */
export const hourOf = (
  place: WorkloadId,
  { cpu, memory, footprint }: Requests & { footprint?: Footprint },
) => ({
  ...placeOf(place),
  hours: 1,
  cpuHours: cpu,
  memoryGibHours: memory,
  footprint,
});

export function reservedAwake(
  observation: Observation,
): Requests & { footprint?: Footprint } {
  const { workload, resource } = observation;
  const pods = workload.ofKind.isScheduled
    ? 0
    : (recordedCount(workload, resource?.status) ?? workload.replicas);
  const extended = extendedIn(resourcesTimes(workload.reserved ?? {}, pods));
  return {
    ...inGib(requestsAwake(observation)),
    footprint: Object.keys(extended).length > 0 ? { extended } : undefined,
  };
}

const PATIENCE_MS = 50;

/** For answers whose point is not the money. */
export const unlessSlow = (prices: Prices) => prices(PATIENCE_MS);
