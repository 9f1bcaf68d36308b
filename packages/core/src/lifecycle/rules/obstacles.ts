import {
  Fact,
  fact,
  isDoormanDown,
  isoTime,
  periodAt,
  SCALED_OBJECTS,
} from '../../model';
import { Obstacle, Ruling, SleepRule, WakeRule } from '../decision/rule';
import { Observation } from '../observation/observation';
import { sourceOf } from '../onboarding/settingsOf';
import { freezesAround } from '../policies/policy';
import { obstacleOfBackup, obstacleOfOperator } from './operator';
import { obstacleToWay } from './ways';

const refusal = (reason: string, why: Fact): Obstacle => ({ reason, why });
const passing = (reason: string, why: Fact) => ({ reason, why, passes: true });

function handsOff({
  enrolment,
  emergencyStop,
}: Observation): Obstacle | undefined {
  if (enrolment.kind === 'left-out') return enrolment;
  return emergencyStop
    ? refusal('EmergencyStop', fact('emergency-stop'))
    : undefined;
}

/** Why Napwake must give the replicas back, and keep its hands off. */
export function reasonToLetGo(observation: Observation): Obstacle | undefined {
  const { enrolment, settings } = observation;
  const obstacle = handsOff(observation);
  if (obstacle || !settings.values['dry-run']) return obstacle;
  const source = sourceOf(settings, 'dry-run');
  // The entity that the catalog has not yet shown may override any weaker source.
  const certain =
    enrolment.kind === 'managed' ||
    ['ManagedWorkload', 'workload', 'entity'].includes(source.kind);
  return certain ? refusal('DryRun', fact('dry-run', { source })) : undefined;
}

export const freezeAt = ({ policies }: Observation, time: number) =>
  periodAt(freezesAround(policies, time), time);

/** What stops a pause in dry-run too, which runs the same decisions. */
export function obstacleToDeciding(
  observation: Observation,
): Obstacle | undefined {
  const { workload, enrolment, fresh } = observation;
  const obstacle = handsOff(observation);
  if (obstacle) return obstacle;
  if (enrolment.kind !== 'managed' || enrolment.catalog === 'unread')
    return passing('CatalogUnread', fact('catalog-unread'));
  if (observation.crdIsOld) return refusal('OldCrd', fact('old-crd'));
  if (enrolment.disputed) return refusal('DisputedOwnership', fact('disputed'));
  if (workload.isRollingOut)
    return refusal('RolloutUnderWay', fact('rolling-out'));
  if (!fresh) return passing('StaleCache', fact('stale-cache'));
  const { index, cluster } = observation.subject;
  const way = observation.way();
  if (
    way.countsPods &&
    way.writesField &&
    !index.isReadable(cluster, SCALED_OBJECTS)
  )
    return refusal(
      'KedaUnreadable',
      fact('keda-unseen', {
        problem: index.whyMissing(SCALED_OBJECTS, cluster),
      }),
    );
  return obstacleOfOperator(observation) ?? obstacleToWay(observation);
}

/** For a pause that a person asks for. Its dependents are weighed apart, since they may be about to pause too. */
export function obstacleToPause(
  observation: Observation,
  now: number,
): Obstacle | undefined {
  const freeze = freezeAt(observation, now);
  const frozen =
    freeze &&
    refusal(
      'Frozen',
      fact('frozen', { by: freeze.by, until: isoTime(freeze.end) }),
    );
  return (
    reasonToLetGo(observation) ??
    frozen ??
    obstacleToDeciding(observation) ??
    obstacleOfBackup(observation, now)
  );
}

export const inDoubtStayAwake: SleepRule = reconcile => {
  const { enrolment, settings } = reconcile;
  const stay = (why: Fact): Ruling[] => [
    { kind: 'stay', why: fact('stays-awake', { why }) },
  ];
  const obstacle = obstacleToDeciding(reconcile);
  if (obstacle && !obstacle.passes) return stay(obstacle.why);
  if (settings.inDoubt || reconcile.neighbours().unresolved.length > 0)
    return stay(fact('setting-in-doubt'));
  if (isDoormanDown(reconcile.routing())) return stay(fact('doorman-down'));
  if (obstacle) return [{ kind: 'doubt', why: obstacle.why }];
  return enrolment.kind === 'managed' && enrolment.catalog === 'settling'
    ? [{ kind: 'doubt', why: fact('catalog-settling') }]
    : [];
};

export const lettingGoWakes: WakeRule = reconcile => {
  const why = reasonToLetGo(reconcile)?.why;
  return why && { reason: 'let-go', why };
};
