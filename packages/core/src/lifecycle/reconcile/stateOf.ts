import { State, StateWithoutStatus } from '../decision/state';
import { echoOfEndedPause } from '../observation/echo';
import { Look } from '../observation/observation';
import { isStatusAhead } from '../record/status';
import { stagesOf } from '../stages/stages';
import { nextWakeStage } from '../ways/wake';

export function stateWithoutStatus(look: Look): StateWithoutStatus | undefined {
  const { workload, resource, otherResources, status } = look;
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
    nextWakeStage({ workload, autoscalers: look.autoscalers() }).writes.length >
    0
  )
    return { name: 'orphaned' };
  if (resource) return undefined;
  return {
    name:
      look.crdInstalled && look.enrolment.kind === 'managed'
        ? 'new'
        : 'unmanaged',
  };
}

export function stateWithStatus(look: Look): State {
  const { lastPause } = look.status;
  const tool = echoOfEndedPause(look);
  return tool && lastPause
    ? { name: 'wake-echoed', lastPause, tool }
    : stagesOf(look.workload.way).stateOf(look);
}

export const stateOf = (look: Look) =>
  stateWithoutStatus(look) ?? stateWithStatus(look);
