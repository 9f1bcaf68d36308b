import { cpuReading, Period, readPodMetrics } from '@napwake/core';
import { listAll, POD_METRICS } from '@napwake/kube';
import { Session } from '../session/session';
import { UseOf } from './prometheusUse';

/** One look, taken to stand for the whole span. */
export async function useInSnapshot(
  { home, namespace }: Session,
  span: Period,
): Promise<UseOf> {
  const all = await listAll(home.client, POD_METRICS, readPodMetrics, {
    namespace,
  });
  if (!all)
    throw new Error(
      'The cluster does not serve metrics.k8s.io. Give --prometheus URL or --activity FILE.',
    );
  const byNamespace = Map.groupBy(all, pod => pod.namespace);
  return async (workload, threshold) => {
    const { reading } = cpuReading(
      workload,
      byNamespace.get(workload.namespace) ?? [],
      threshold,
    );
    if (reading.kind === 'blind')
      return 'Its pods request no CPU, so one reading cannot show whether they are idle. Set cpu-threshold to an amount such as 50m.';
    return reading.kind === 'unreadable'
      ? reading.why
      : { uses: reading.kind === 'active' ? [span] : [] };
  };
}
