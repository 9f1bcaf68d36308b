import { EnvironmentView, MINUTE } from '@napwake/core';
import { readLeftovers } from '@napwake/kube';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Cluster } from '../clusters/cluster';
import { NapwakeConfig } from '../runtime/config';

type Found = Awaited<ReturnType<typeof readLeftovers>>;

const PATIENCE_MS = 300;

/** What abandoned environments still hold. It is read when somebody asks, and a slow cluster holds up no page. */
export class Leftovers {
  readonly #inTurn = pLimit(4);
  readonly #known = new LRUCache<
    string,
    { found: Found },
    () => Promise<Found>
  >({
    max: 10_000,
    ttl: 10 * MINUTE,
    allowStale: true,
    fetchMethod: async (_key, _stale, { context: read }) => ({
      found: await this.#inTurn(read),
    }),
  });

  constructor(private readonly prices: NapwakeConfig['prices']) {}

  async of(
    cluster: Cluster,
    namespace: string,
  ): Promise<NonNullable<EnvironmentView['abandoned']>['leftovers']> {
    const known = await Promise.race([
      this.#known
        .fetch(`${cluster.name}/${namespace}`, {
          context: () => readLeftovers(cluster.client, namespace),
        })
        .catch(() => undefined),
      sleep(PATIENCE_MS, undefined, { ref: false }),
    ]);
    if (!known?.found) return undefined;
    const { volumeGib, loadBalancers } = known.found;
    const costOf = (count: number, price = NaN) =>
      count > 0 ? count * price : 0;
    const cost =
      costOf(volumeGib, this.prices?.volumeGibHour) +
      costOf(loadBalancers, this.prices?.loadBalancerHour);
    return {
      ...known.found,
      costPerHour: this.prices && !Number.isNaN(cost) ? cost : undefined,
    };
  }
}
