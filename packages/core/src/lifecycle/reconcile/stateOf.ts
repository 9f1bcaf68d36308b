import { State, StateWithoutStatus } from '../decision/state';
import { echoOfEndedPause } from '../observation/echo';
import { Reconcile } from '../observation/observation';
import { isStatusAhead } from '../record/status';
import { stagesOf } from '../stages/stages';
import { nextWakeStage } from '../ways/wake';

export function stateWithoutStatus(
  reconcile: Reconcile,
): StateWithoutStatus | undefined {
  const { workload, resource, otherResources, status } = reconcile;
  if (workload.deleting || isStatusAhead(status, workload))
    return { name: 'out-of-date' };
  const donor = otherResources.find(
    other =>
      (other.status.phase && !status.phase) ||
      (other.generated && other.status.pause && !status.pause),
  );
  if (resource && (donor || otherResources.some(other => other.generated)))
    return { name: 'handing-over', resource, donor };
  if (status.phase) return undefined;
  if (
    nextWakeStage({ workload, autoscalers: reconcile.autoscalers() }).writes
      .length > 0
  )
    return { name: 'orphaned' };
  if (resource) return undefined;
  return {
    name:
      reconcile.crdInstalled && reconcile.enrolment.kind === 'managed'
        ? 'new'
        : 'unmanaged',
  };
}

export function stateWithStatus(reconcile: Reconcile): State {
  const { lastPause } = reconcile.status;
  const tool = echoOfEndedPause(reconcile);
  return tool && lastPause
    ? { name: 'wake-echoed', lastPause, tool }
    : stagesOf(reconcile.workload.way).stateOf(reconcile);
}

export const stateOf = (reconcile: Reconcile) =>
  stateWithoutStatus(reconcile) ?? stateWithStatus(reconcile);
