import { fact, isAsleep } from '../../model';
import { Obstacle, WakeRule } from '../decision/rule';
import { Observation } from '../observation/observation';
import { rulesOf } from '../ways/rules';

/** Why it cannot sleep in the way that its settings ask for. */
export function obstacleToWay(observation: Observation): Obstacle | undefined {
  const { workload, settings } = observation;
  if (isAsleep(workload)) return undefined;
  const rules = rulesOf(observation.way());
  const setting = (['sleep-mode', rules.setting] as const).find(
    name => settings.values[name] === undefined,
  );
  return setting
    ? { reason: 'WayUnreadable', why: fact('way-unreadable', { setting }) }
    : rules.obstacle(observation);
}

export const wayWakes: WakeRule = (reconcile, pause) =>
  rulesOf(reconcile.workload.way).wakes?.(reconcile, pause);
