import { SpanType } from '@napwake/backstage-plugin-napwake-common';
import { isAsleep, Observation, reasonToLetGo } from '@napwake/core';

/** The span that the workload is in now, if any. */
export function currentSpan(
  observation: Observation,
): { type: SpanType; since: string } | undefined {
  const { workload, resource, signals } = observation;
  const { phase, pause, dryRun, conflict, activity, lastScaledUp } =
    resource?.status ?? {};
  // Each change of what is free begins another span.
  if (pause && phase !== 'Pausing')
    return { type: 'asleep', since: pause.freed?.since ?? pause.pausedAt };
  if (isAsleep(workload)) return undefined;
  if (dryRun?.asleepSince)
    return { type: 'dry-run', since: dryRun.asleepSince };
  // A conflict costs only until somebody uses the workload or Napwake lets go: it would be awake anyway.
  const isUnused =
    conflict &&
    !reasonToLetGo(observation) &&
    activity?.time === conflict.time &&
    (signals().active?.time ?? 0) <= Date.parse(conflict.time);
  return isUnused && lastScaledUp?.time === conflict.time
    ? { type: 'conflict', since: conflict.time }
    : undefined;
}

/** Whose savings these are. */
export const chargedTo = ({ claims, holders, resource }: Observation) => ({
  entity: claims[0]?.ref ?? resource?.status.entities?.[0] ?? '',
  owner: holders[0]?.owners[0] ?? '',
});
