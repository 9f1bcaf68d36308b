import { freezesAround } from '../policies/policy';
import { periodAt } from '../schedules/periods';
import { shownSetting } from '../settings/settingsOf';
import { describeSource } from '../settings/source';
import { clockTime } from '../text/time';
import { Observation } from './observation';
import { isDoormanDown } from './routes';

/** Why a pause cannot start. One that `passes` is waited out, and any other is a refusal. */
export interface Obstacle {
  reason: string;
  why: string;
  passes?: boolean;
}

function handsOff({
  standing,
  emergencyStop,
}: Observation): Obstacle | undefined {
  if (standing.kind === 'left-out') return standing;
  return emergencyStop
    ? { reason: 'EmergencyStop', why: 'The emergency stop is on.' }
    : undefined;
}

/** Why Napwake must give the replicas back, and keep its hands off. */
export function reasonToLetGo(observation: Observation): Obstacle | undefined {
  const { standing, settings } = observation;
  const obstacle = handsOff(observation);
  if (obstacle || !settings.values['dry-run']) return obstacle;
  const { source } = shownSetting(settings, 'dry-run');
  // The entity that the catalog has not yet shown may override any weaker source.
  const certain =
    standing.kind === 'managed' ||
    ['ManagedWorkload', 'workload', 'entity'].includes(source.kind);
  return certain
    ? {
        reason: 'DryRun',
        why: `It is in dry-run, set by ${describeSource(source)}, so nothing is scaled.`,
      }
    : undefined;
}

export const freezeAt = ({ policies }: Observation, time: number) =>
  periodAt(freezesAround(policies, time), time);

/** What stops a pause in dry-run too, which runs the same decisions. */
export function obstacleToDeciding(
  observation: Observation,
): Obstacle | undefined {
  const { workload, standing, fresh } = observation;
  const obstacle = handsOff(observation);
  if (obstacle) return obstacle;
  if (standing.kind !== 'managed' || standing.catalog === 'unread') {
    return {
      reason: 'CatalogUnread',
      why: 'Napwake is waiting for the catalog to say who owns it.',
      passes: true,
    };
  }
  if (standing.disputed) {
    return {
      reason: 'DisputedOwnership',
      why: 'Catalog entities with different owners claim this workload. It can be paused once their selectors no longer overlap.',
    };
  }
  if (workload.kind === 'Rollout' && workload.busy)
    return {
      reason: 'RolloutUnderWay',
      why: 'It is in the middle of a rollout.',
    };
  return fresh
    ? undefined
    : {
        reason: 'StaleCache',
        why: "Napwake's view of the cluster is out of date.",
        passes: true,
      };
}

/** For a pause that a person asks for. Its dependents are weighed apart, since they may be about to pause too. */
export function obstacleToPause(
  observation: Observation,
  now: number,
): Obstacle | undefined {
  const freeze = freezeAt(observation, now);
  const frozen = freeze && {
    reason: 'Frozen',
    why: `Nothing is paused during ${freeze.by}, which ends at ${clockTime(freeze.end, now)}.`,
  };
  return (
    reasonToLetGo(observation) ?? frozen ?? obstacleToDeciding(observation)
  );
}

export function obstacleToAutomaticPause(
  observation: Observation,
): Obstacle | undefined {
  const { standing, settings } = observation;
  const obstacle = obstacleToDeciding(observation);
  if (obstacle && !obstacle.passes) return obstacle;
  if (settings.inDoubt)
    return { reason: 'InvalidSetting', why: 'A setting cannot be honoured.' };
  if (isDoormanDown(observation.routing()))
    return {
      reason: 'DoormanDown',
      why: 'The doorman has no ready pod, so a request could not wake it.',
    };
  const settling =
    standing.kind === 'managed' && standing.catalog === 'settling';
  return (
    obstacle ??
    (settling
      ? {
          reason: 'CatalogSettling',
          why: 'The catalog may still be filling.',
          passes: true,
        }
      : undefined)
  );
}
