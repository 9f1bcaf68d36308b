import {
  CpuDay,
  fixedThresholdOf,
  memoryFor,
  requestedCoresOf,
  riseAbove,
  thresholdInCores,
  verdictOnLevel,
} from '@napwake/core';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { CpuDays } from '../activity/cpuDays';
import { unavailable } from './historyApi';

/** By the status, since only the leader has the readings. */
export async function cpuDayOf(
  observed: ObservedWorkload,
  cpuDays: CpuDays,
): Promise<CpuDay> {
  const { cluster, workload, resource, settings } = observed;
  const threshold = settings.values['cpu-threshold'];
  const { learned } = memoryFor(workload, undefined, resource?.status).model;
  const fixed = fixedThresholdOf(workload);
  const rule = threshold === 'auto' ? verdictOnLevel(learned, fixed) : 'set';
  return {
    rule,
    idleLevel: rule === 'set' ? undefined : learned?.level,
    riseAbove: learned && rule === 'learned' ? riseAbove(learned) : undefined,
    burstAbove:
      thresholdInCores(threshold, requestedCoresOf(workload), learned) ||
      undefined,
    steps: await cpuDays.of(idOf(observed), cluster.now()).catch(unavailable),
  };
}
