import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import {
  isSameJson,
  placeOf,
  StringMap,
  WorkloadId,
  workloadKey,
} from '@napwake/core';
import { Footprint } from '../history/footprints';
import { Database } from '../runtime/database';
import { amountOf, hourOf } from './prices';

type Rates = ReturnType<PriceList['of']>;
type Priced = WorkloadId & { footprint?: Footprint };

/** One cluster's prices in one month. Most workloads have the `usual` ones. */
interface Kept {
  currency: string;
  usual: Rates;
  others: Record<string, Rates>;
}

const keyOf = (place: WorkloadId, node?: StringMap) =>
  JSON.stringify([workloadKey(place), node]);

/** A source is asked for the price of a node as for a workload of the kind `Node`. */
export const nodesOfCluster = (cluster: string): WorkloadId => ({
  cluster,
  namespace: '',
  kind: 'Node',
  name: '',
});

function keep(cluster: string, parts: Priced[], prices: PriceList): Kept {
  const usual = prices.of(nodesOfCluster(cluster));
  const all = parts.flatMap(part =>
    (part.footprint?.on ?? [{ labels: undefined }]).map(
      ({ labels }) =>
        [keyOf(part, labels), prices.of(placeOf(part), labels)] as const,
    ),
  );
  return {
    currency: prices.currency,
    usual,
    others: Object.fromEntries(
      all.filter(([, rates]) => !isSameJson(rates, usual)),
    ),
  };
}

/** Keeps the prices of the open month, so that a later change of prices leaves its report as it was. */
export class MonthPrices {
  constructor(private readonly database: Database) {}

  /** A cluster that has no prices just now keeps the last that it had. */
  async save(
    month: string,
    cluster: string,
    parts: Priced[],
    prices: PriceList,
  ): Promise<void> {
    if (
      amountOf([hourOf(nodesOfCluster(cluster), { cpu: 1, memory: 1 })], prices)
        .cost === undefined
    )
      return;
    const db = await this.database.connect();
    await db('month_prices')
      .insert({
        month,
        cluster,
        prices: JSON.stringify(keep(cluster, parts, prices)),
      })
      .onConflict(['month', 'cluster'])
      .merge();
  }

  /** What was kept of a month, by cluster. */
  async load(month: string): Promise<Map<string, PriceList>> {
    const db = await this.database.connect();
    const rows = await db('month_prices').where({ month });
    return new Map(
      rows.map((row): [string, PriceList] => {
        const { currency, usual, others }: Kept = JSON.parse(row.prices);
        return [
          row.cluster,
          {
            currency,
            of: (place, node) => others[keyOf(place, node)] ?? usual,
          },
        ];
      }),
    );
  }
}
