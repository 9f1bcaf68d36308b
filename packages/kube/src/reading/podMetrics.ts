import { LabelIndex, PodMetrics, readPodMetrics } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { POD_METRICS } from '../resources';
import { listPages } from './list';

/** One list for the whole cluster, by namespace. */
export async function listPodMetrics(
  client: KubeClient,
): Promise<Map<string, LabelIndex<PodMetrics>>> {
  const all: PodMetrics[] = [];
  const listed = await listPages(client, POD_METRICS, {}, items => {
    all.push(...items.map(readPodMetrics));
  });
  if (!listed)
    throw new Error(
      'the cluster does not serve it. Install metrics-server, or use awake-hours with off-hours: sleep',
    );
  const byNamespace = Map.groupBy(all, ({ namespace }) => namespace);
  return new Map(
    Array.from(byNamespace, ([namespace, pods]) => [
      namespace,
      new LabelIndex(
        () => pods,
        ({ labels }) => labels,
      ),
    ]),
  );
}
