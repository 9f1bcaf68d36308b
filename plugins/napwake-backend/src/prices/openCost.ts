import { LoggerService } from '@backstage/backend-plugin-api';
import { PriceSource } from '@napwake/backstage-plugin-napwake-node';
import { GIB, HOUR, MINUTE, SECOND } from '@napwake/core';
import { describeError } from '@napwake/kube';
import { z } from 'zod';
import { BackgroundValue } from '../runtime/backgroundValue';
import { NapwakeConfig } from '../runtime/config';
import { configuredPrices } from './prices';

type Configured = NonNullable<NapwakeConfig['prices']>;

/** The rates are a week's mean, so an hour's delay hardly changes them. */
const FRESHNESS = {
  refreshAfter: 10 * MINUTE,
  retryAfter: 10 * SECOND,
  keptFor: HOUR,
  timeout: 2 * MINUTE,
  patience: SECOND,
};

const amount = z
  .number()
  .nullish()
  .transform(value => value ?? 0);
const allocation = z.object({
  properties: z
    .object({
      namespace: z.string(),
      controllerKind: z.string(),
      controller: z.string(),
    })
    .partial()
    .nullish(),
  cpuCoreHours: amount,
  cpuCost: amount,
  ramByteHours: amount,
  ramCost: amount,
  gpuHours: amount,
  gpuCost: amount,
});
const answerSchema = z.object({
  data: z.array(z.record(z.string(), allocation).nullable()),
});

const keyOf = (...parts: (string | undefined)[]) =>
  parts.join('/').toLowerCase();
const rate = (cost: number, hours: number) =>
  hours > 0 ? cost / hours : undefined;

async function allocationsAt({ url, headers }: Configured['openCost'][number]) {
  const query = new URLSearchParams({
    window: '7d',
    aggregate: 'namespace,controllerKind,controller',
    accumulate: 'true',
  });
  const response = await fetch(
    `${url.replace(/\/+$/, '')}/allocation/compute?${query}`,
    { headers, signal: AbortSignal.timeout(FRESHNESS.timeout) },
  );
  if (!response.ok) throw new Error(`it answers HTTP ${response.status}`);
  return answerSchema
    .parse(await response.json())
    .data.flatMap(set => Object.values(set ?? {}))
    .map(
      one =>
        [
          keyOf(
            one.properties?.namespace,
            one.properties?.controllerKind,
            one.properties?.controller,
          ),
          one,
        ] as const,
    );
}

/** Each server is read by itself, so that one that is slow or down holds up no other. */
function readerOf(
  server: Configured['openCost'][number],
  logger: LoggerService,
) {
  let lastProblem = '';
  return new BackgroundValue(
    async () => {
      const byWorkload = new Map(await allocationsAt(server));
      lastProblem = '';
      return byWorkload;
    },
    FRESHNESS,
    error => {
      if (describeError(error) !== lastProblem)
        logger.warn(
          `The OpenCost server of the cluster ${server.cluster} cannot be read, so that cluster's cost may be missing: ${describeError(error)}`,
        );
      lastProblem = describeError(error);
    },
  );
}

/** The configured prices. Where OpenCost saw a workload run in the last week, what it paid comes first. */
export function withOpenCost(
  prices: Configured | undefined,
  logger: LoggerService,
): PriceSource {
  const servers = (prices?.openCost ?? []).map(server => ({
    cluster: server.cluster,
    reader: readerOf(server, logger),
  }));
  // The first page after a start should find them read.
  for (const { reader } of servers) reader.get();
  return {
    async load() {
      if (!prices) return undefined;
      const answers = await Promise.all(
        servers.map(async ({ cluster, reader }) => ({
          cluster,
          byWorkload: await reader.get(),
        })),
      );
      const byCluster = Map.groupBy(answers, ({ cluster }) => keyOf(cluster));
      const list = configuredPrices(prices);
      return {
        ...list,
        unpricedClusters: answers
          .filter(({ byWorkload }) => !byWorkload)
          .map(({ cluster }) => cluster),
        of(workload, node) {
          const configured = list.of(workload, node);
          const key = keyOf(workload.namespace, workload.kind, workload.name);
          const paid = byCluster
            .get(keyOf(workload.cluster))
            ?.findLast(({ byWorkload }) => byWorkload?.has(key))
            ?.byWorkload?.get(key);
          if (!paid) return configured;
          const gpuHour = rate(paid.gpuCost, paid.gpuHours);
          return {
            cpuHour:
              rate(paid.cpuCost, paid.cpuCoreHours) ?? configured.cpuHour,
            memoryGibHour:
              rate(paid.ramCost, paid.ramByteHours / GIB) ??
              configured.memoryGibHour,
            resources: {
              ...configured.resources,
              ...(gpuHour && { 'nvidia.com/gpu': gpuHour }),
            },
          };
        },
      };
    },
  };
}
