import { ActivitySignal } from '@napwake/backstage-plugin-napwake-node';
import {
  CPU_READING,
  CpuMemory,
  cpuReading,
  CpuThreshold,
  indexByNamespace,
  isAsleep,
  readPodMetrics,
  servesAsleep,
  Workload,
} from '@napwake/core';
import { describeError, POD_METRICS } from '@napwake/kube';

/** The part of a sampler that reading CPU needs. */
export interface CpuKeeper {
  termsOf(workload: Workload): {
    threshold: CpuThreshold;
    memory: CpuMemory;
    now: number;
  };
  keep(workload: Workload, memory: CpuMemory, isUse: boolean): void;
}

/** One list for the whole cluster, and none while everything sleeps. */
export const cpuSignal = (keeper: CpuKeeper): ActivitySignal => ({
  name: 'CPU use',
  resolution: CPU_READING,
  beginRound(cluster) {
    async function podsByNamespace() {
      const all = await cluster.list(POD_METRICS, readPodMetrics);
      if (!all)
        throw new Error(
          'the cluster does not serve it. Install metrics-server, or use awake-hours with off-hours: sleep',
        );
      return indexByNamespace(all);
    }
    let listed: ReturnType<typeof podsByNamespace> | undefined;
    return async workload => {
      // With no pods there is no CPU to read, and that time counts as watched.
      if (isAsleep(workload) && !servesAsleep(workload)) return undefined;
      try {
        const pods = (await (listed ??= podsByNamespace())).get(
          workload.namespace,
        );
        const { threshold, ...past } = keeper.termsOf(workload);
        const { reading, memory } = cpuReading(
          workload,
          pods?.matching(workload.podSelector) ?? [],
          threshold,
          past,
        );
        if (memory) keeper.keep(workload, memory, reading.kind === 'active');
        return reading;
      } catch (error) {
        return {
          kind: 'unreadable',
          why: `CPU use cannot be read from metrics.k8s.io: ${describeError(error)}.`,
        };
      }
    };
  },
});
