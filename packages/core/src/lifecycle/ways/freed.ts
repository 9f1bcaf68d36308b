import { isoTime, recordedCount, Requests, requestsOf } from '../../model';
import { amend } from '../decision/statusSteps';
import { Step } from '../decision/step';
import { Observation } from '../observation/observation';
import { rulesOf } from './rules';

/** What it requests while it is awake. */
export function requestsAwake({
  workload,
  resource,
}: Pick<Observation, 'workload' | 'resource'>): Requests {
  const { pause } = resource?.status ?? {};
  return (
    pause?.requested ??
    requestsOf(
      workload,
      recordedCount(workload, resource?.status) ?? workload.replicas,
    )
  );
}

/** How many pods of its template go. `undefined` where what is freed is measured instead. */
export const podsFreedBy = (observation: Observation) =>
  rulesOf(observation.way()).podsFreed(observation);

/** What the pause that stands has freed, or else what the next would. */
export const freedBy = (observation: Observation): Requests =>
  observation.resource?.status.pause?.freed ??
  rulesOf(observation.way()).frees(observation);

export const noteFreed: Step = reconcile => {
  const {
    workload,
    status: { pause },
    now,
  } = reconcile;
  const seen = pause && rulesOf(workload.way).seenFree(workload, pause);
  if (!seen) return {};
  const [cpu, memory] = [
    Math.round(seen.cpu * 1000) / 1000,
    Math.round(seen.memory),
  ];
  // Pods that are found to stay have been there since the pause began.
  const since = pause.podsLeft && !pause.freed ? pause.pausedAt : isoTime(now);
  return pause.freed?.cpu === cpu && pause.freed.memory === memory
    ? {}
    : amend({
        pause: { ...pause, freed: { cpu, memory, since } },
      })(reconcile);
};
