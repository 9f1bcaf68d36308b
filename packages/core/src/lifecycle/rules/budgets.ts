import {
  allowsEviction,
  DISRUPTION_BUDGETS,
  Fact,
  fact,
  floorIn,
} from '../../model';
import { Observation } from '../observation/observation';

/** At a floor, a PodDisruptionBudget that was made for more replicas may allow no eviction at all. */
export function drainWarningOf({
  workload,
  enrolment,
  subject: { index, cluster },
  way,
}: Observation): Fact | undefined {
  const floor = enrolment.kind === 'left-out' ? 0 : floorIn(way().record);
  if (!floor) return undefined;
  if (!index.isReadable(cluster, DISRUPTION_BUDGETS))
    return fact('budgets-unseen', {
      problem: index.whyMissing(DISRUPTION_BUDGETS, cluster),
    });
  const budget = index
    .find(DISRUPTION_BUDGETS, workload.namespace, cluster)
    .find(one => !allowsEviction(one, workload.podLabels, floor));
  return budget && fact('budget-blocks-drain', { budget: budget.name, floor });
}
