import { Amounts, SpanType } from '@napwake/backstage-plugin-napwake-common';
import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import { SavingsReport, SavingsTotal, worthOf } from '@napwake/core';
import { NodeUsage, Usage } from '../history/store';
import { nodesOfCluster } from '../prices/monthPrices';
import { amountOf } from '../prices/prices';

/** A part of a report. `period` is its day or month. */
export type Dated<T> = T & { period: string; prices?: PriceList };
/** `isInShare`: it lies in the time in which reservations were recorded. */
export type Part = Dated<Usage> & { isInShare: boolean };

function shareOf(
  usage: Part[],
  prices: PriceList | undefined,
): Amounts['share'] {
  const parts = usage.filter(({ type }) => type === 'reserved');
  if (parts.length === 0) return undefined;
  const freed = usage.filter(
    ({ type, isInShare, sample }) => type === 'asleep' && isInShare && !sample,
  );
  const reserved = amountOf(parts, prices);
  // The hours that it slept are among those that were recorded.
  const wouldHaveReserved = {
    ...amountOf([...parts, ...freed], prices),
    hours: reserved.hours,
  };
  const unit =
    wouldHaveReserved.cost && !wouldHaveReserved.unpricedClusters
      ? 'cost'
      : 'cpuHours';
  const [whole = 0, left = 0] = [wouldHaveReserved[unit], reserved[unit]];
  return {
    wouldHaveReserved,
    reserved,
    percent: whole > 0 ? 100 * (1 - left / whole) : 0,
  };
}

export function amountsOf(
  usage: Part[],
  prices: PriceList | undefined,
): Amounts {
  const of = (type: SpanType) =>
    amountOf(
      usage.filter(part => part.type === type),
      prices,
    );
  return {
    freed: of('asleep'),
    dryRun: of('dry-run'),
    conflicts: of('conflict'),
    share: shareOf(usage, prices),
  };
}

/** What one core and one GiB cost for an hour, on the nodes and in the months of this usage. */
export function ratesIn(
  usage: Part[],
  prices: PriceList | undefined,
): SavingsReport['rates'] {
  const rangeOf = (cpuHours: number, memoryGibHours: number) => {
    let [least, most] = [Infinity, -Infinity];
    for (const part of usage) {
      const hour = { ...part, hours: 0, cpuHours, memoryGibHours };
      const { cost } = amountOf([hour], prices);
      if (cost === undefined) continue;
      [least, most] = [Math.min(least, cost), Math.max(most, cost)];
    }
    return least <= most ? { least, most } : undefined;
  };
  const [cpuHour, memoryGibHour] = [rangeOf(1, 0), rangeOf(0, 1)];
  return cpuHour && memoryGibHour && { cpuHour, memoryGibHour };
}

const weightOf = ({ freed, dryRun, conflicts }: Amounts) =>
  worthOf(freed) + worthOf(dryRun) + worthOf(conflicts);

/** The largest first. */
export function grouped<T extends object>(
  usage: Part[],
  keyOf: (usage: Part) => T,
  prices: PriceList | undefined,
) {
  return [...Map.groupBy(usage, part => JSON.stringify(keyOf(part)))]
    .map(([key, group]) => ({
      ...(JSON.parse(key) as T),
      ...amountsOf(group, prices),
    }))
    .sort((a, b) => weightOf(b) - weightOf(a));
}

/** By cluster. There is a cost only if the size of every node that went is known. */
export function nodesGoneIn(
  usage: Dated<NodeUsage>[],
  prices: PriceList | undefined,
): NonNullable<SavingsTotal['nodesGone']> {
  return Array.from(
    Map.groupBy(usage, ({ cluster }) => cluster),
    ([cluster, own]) => {
      const gone = own.filter(({ nodeHours }) => nodeHours > 0);
      const parts = gone.flatMap(({ offer, nodeHours, ...part }) =>
        offer
          ? {
              ...nodesOfCluster(cluster),
              prices: part.prices,
              footprint: offer.footprint,
              hours: nodeHours,
              cpuHours: nodeHours * offer.cpu,
              memoryGibHours: nodeHours * offer.memory,
            }
          : [],
      );
      const { cost, unpricedClusters } = amountOf(parts, prices);
      const sum = (key: 'nodeHours' | 'hoursCounted') =>
        own.reduce((total, one) => total + one[key], 0);
      return {
        cluster,
        nodeHours: sum('nodeHours'),
        hoursCounted: sum('hoursCounted'),
        cost:
          parts.length === gone.length && !unpricedClusters ? cost : undefined,
      };
    },
  );
}
