import { Fact, fact, lossesOfStopping } from '../../model';
import { SleepRule } from '../decision/rule';
import { Observation } from '../observation/observation';

/** What the next pause would destroy. */
export const lossesOf = ({
  workload,
  settings,
  way,
}: Pick<Observation, 'workload' | 'settings' | 'way'>): Fact[] =>
  way().stopsPods ? lossesOfStopping(workload, settings.values) : [];

/** Why a person's pause is refused, unless they have confirmed what it destroys. */
export function unconfirmedLosses(
  observation: Observation,
  { force }: { force?: boolean },
): Fact | undefined {
  const losses = force ? [] : lossesOf(observation);
  return losses.length > 0 ? fact('losses-unconfirmed', { losses }) : undefined;
}

export const nothingIsLost: SleepRule = reconcile =>
  lossesOf(reconcile).map(why => ({
    kind: 'stay',
    why: fact('stays-awake', { why }),
  }));
