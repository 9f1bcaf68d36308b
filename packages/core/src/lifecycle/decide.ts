import { noteChanges } from './activity';
import { describeStatus } from './describe';
import { giveKedaBack } from './keda';
import { ManagedWorkload } from './managedWorkload';
import { Action, Decision, Observation } from './observation';
import { freezeAt } from './obstacles';
import { settleOwnership } from './ownedMode';
import { hasAnnotation, recordedCount } from './pauseRecord';
import { isStatusAhead, WorkloadStatus } from './status';
import { StatusDraft } from './statusDraft';
import { countToWakeTo, dropOvertakenRequest } from './wake';
import { whileAsleep, whileStoppedByOthers } from './whileAtZero';
import { whileAwake } from './whileAwake';
import { wokenText } from './words';
import { forgetWrongPauses, noteCallersWait } from './wrongPauses';

/**
 * A scale to zero may still be on its way, from a leader that froze or a request that timed out. It is
 * conditional on the workload's version, so a pause is called off on the workload before the status says so.
 */
function fenceOf(
  { workload, resource }: Observation,
  status: WorkloadStatus,
): Action[] {
  const { phase, observed } = resource?.status ?? {};
  const couldStillLand =
    phase === 'Pausing' && observed?.generation === workload.generation;
  return couldStillLand && !status.pause && hasAnnotation(workload)
    ? [{ type: 'annotate', replicas: null }]
    : [];
}

function decideWithStatus(
  observation: Observation,
  resource: ManagedWorkload,
  now: number,
): Decision {
  const { workload, standing } = observation;
  const draft = new StatusDraft(resource, now);
  const { status } = draft;
  status.phase ??= 'Running';
  draft.removeCondition('TargetMissing');
  dropOvertakenRequest(draft);
  forgetWrongPauses(draft, observation);
  noteCallersWait(draft);
  const change = noteChanges(draft, observation);

  const count = recordedCount(workload, status);
  let actions: Action[];
  if (workload.replicas > 0) actions = whileAwake(draft, observation, change);
  else if (count === undefined)
    actions = whileStoppedByOthers(draft, observation);
  else actions = whileAsleep(draft, observation, count, change);

  const scale = actions.find(action => action.type === 'scale');
  const replicas = scale?.replicas ?? workload.replicas;
  if (replicas === 0) draft.removeCondition('SignalUnreadable');
  if (scale || actions.length === 0) draft.removeCondition('WriteFailed');
  describeStatus(draft, observation, replicas);
  draft.reached(freezeAt(observation, now)?.end ?? now);

  const write = draft.write({
    uid: workload.uid,
    generation: workload.generation + (scale ? 1 : 0),
  });
  if (
    actions.length + write.length === 0 &&
    standing.kind === 'left-out' &&
    resource.generated &&
    !status.pause
  ) {
    return { actions: [{ type: 'delete-resource', resource }] };
  }
  // A pause's own status follows its annotation at once, so one that only rewords the plan is a write too many.
  const beginsPause =
    actions[0]?.type === 'annotate' &&
    actions[0].replicas !== null &&
    replicas > 0;
  if (
    beginsPause &&
    resource.status.phase &&
    !draft.hasEvents &&
    status.answers === resource.status.answers &&
    !resource.status.pause
  )
    return { actions, lookAgainAt: draft.lookAgainAt };
  // A scale comes before the status, so that no other write can stand between a workload and its replicas.
  // Anything else waits for the next look, so that its failure hides no conflict and no answer.
  const beforeStatus =
    scale || write.length === 0 ? actions : fenceOf(observation, status);
  return {
    actions: [...beforeStatus, ...write],
    lookAgainAt: draft.lookAgainAt,
  };
}

/** With no status, an annotation at zero means that the ManagedWorkload was deleted: letting go wakes. */
function decideWithoutStatus(observation: Observation, now: number): Action[] {
  const { workload, resource, standing, crdInstalled } = observation;
  const keda = giveKedaBack(observation);
  if (keda.length > 0) return keda;
  const recorded = recordedCount(workload, undefined);
  if (recorded !== undefined) {
    const replicas = countToWakeTo(recorded, observation.autoscalers());
    const message = `${wokenText(workload, replicas)} Its ManagedWorkload was deleted.`;
    return [
      { type: 'scale', replicas },
      { type: 'emit', event: { type: 'Normal', reason: 'Woken', message } },
    ];
  }
  if (workload.replicas > 0 && hasAnnotation(workload))
    return [{ type: 'annotate', replicas: null }];
  if (!resource && crdInstalled && standing.kind === 'managed')
    return [{ type: 'create-resource' }];
  return resource ? [] : settleOwnership(observation, now, false);
}

/** When a user brings their own ManagedWorkload, it takes over the record before ours goes. */
function handOver(
  resource: ManagedWorkload,
  others: ManagedWorkload[],
): Action[] {
  const { status } = resource;
  const donor = others.find(
    other =>
      (other.status.phase && !status.phase) ||
      (other.generated && other.status.pause && !status.pause),
  );
  if (donor)
    return [
      {
        type: 'write-status',
        resource,
        status: { ...donor.status, lastChange: status.lastChange },
      },
    ];
  return others
    .filter(other => other.generated)
    .map(other => ({ type: 'delete-resource', resource: other }));
}

/** What to do next about one workload. It depends on the observation and the time alone. */
export function decide(observation: Observation, now: number): Decision {
  const { workload, resource, otherResources } = observation;
  if (workload.deleting || isStatusAhead(resource?.status, workload))
    return { actions: [] };

  const handover = resource ? handOver(resource, otherResources) : [];
  if (handover.length > 0) return { actions: handover };

  const first = resource?.status.phase
    ? []
    : decideWithoutStatus(observation, now);
  return resource && first.length === 0
    ? decideWithStatus(observation, resource, now)
    : { actions: first, lookAgainAt: freezeAt(observation, now)?.end };
}
