import { eraseRecord, hasAnnotation, isAsleep } from '../../model';
import { Action, changesSpec, Decision } from '../decision/actions';
import { State } from '../decision/state';
import { enter } from '../decision/statusSteps';
import { run, statusWrite, Step, StepResult } from '../decision/step';
import { echoPossibleUntil } from '../observation/echo';
import { Observation, Reconcile } from '../observation/observation';
import { wakeTimeIn } from '../record/status';
import { freezeAt } from '../rules/obstacles';
import { isKeptAwake } from '../rules/times';
import { awaitWatch } from '../steps/awaitWatch';
import { noteWrongPause } from '../steps/callers';
import { completePause } from '../steps/completePause';
import { noteRestart, noteUndonePause } from '../steps/conflict';
import { describeOutcome } from '../steps/describe';
import { undoEcho } from '../steps/echo';
import { handOver } from '../steps/handOver';
import { letGo } from '../steps/letGo';
import { settleOwnership } from '../steps/ownedMode';
import { takeNote } from '../steps/takeNote';
import {
  completeStart,
  completeWake,
  growLeftovers,
  wakeAgain,
} from '../steps/wake';
import { callOffOrWake, leaveStopped, stayOrWake } from './asleep';
import { stayOrPause } from './awake';
import { followDryRun } from './dryRun';
import { stateWithoutStatus, stateWithStatus } from './stateOf';

/** Goes on from the status that a step has just caught up. */
const again: Step = reconcile => stepFor(stateWithStatus(reconcile), reconcile);

// eslint-disable-next-line consistent-return -- tsc proves that every state has its case
function stepFor(state: State, reconcile: Reconcile): StepResult {
  // eslint-disable-next-line default-case
  switch (state.name) {
    case 'out-of-date':
      return run(reconcile, awaitWatch);
    case 'handing-over':
      return run(reconcile, handOver(state));
    case 'orphaned':
      return run(reconcile, letGo);
    case 'new':
      return run(reconcile, { writes: [{ type: 'create-resource' }] });
    case 'unmanaged':
      return run(reconcile, { writes: settleOwnership(reconcile) });
    case 'awake':
    case 'pausing':
      return run(reconcile, stayOrPause);
    case 'starting':
      return run(
        reconcile,
        { requeueAt: state.until },
        !isAsleep(reconcile.workload) && stayOrPause,
      );
    case 'dry-run-asleep':
      return run(reconcile, followDryRun(state));
    case 'asleep':
      return run(reconcile, stayOrWake(state.pause));
    case 'waking':
      return run(reconcile, callOffOrWake(state.pause));
    case 'left-shrunk':
      return run(reconcile, growLeftovers);
    case 'stopped':
      return run(reconcile, leaveStopped);
    case 'wake-undone':
      return run(reconcile, wakeAgain);
    case 'wake-echoed':
      return run(reconcile, undoEcho(state.lastPause, state.tool));
    case 'pause-overtaken':
      return run(reconcile, enter('awake'), again);
    case 'just-paused':
      return run(reconcile, completePause(state.pause), again);
    case 'just-woken':
      return run(
        reconcile,
        noteWrongPause(state.pause, state.cause),
        completeWake(reconcile.workload, state.cause),
        again,
      );
    case 'just-started':
      return run(reconcile, completeStart, again);
    case 'pause-undone':
      return run(reconcile, noteUndonePause, again);
    case 'restarted':
      return run(reconcile, noteRestart, again);
  }
}

/**
 * A scale to zero may still be on its way, from a leader that froze or a request that timed out. It is
 * conditional on the workload's version, so a pause is called off on the workload before the status says so.
 */
function fenceOf(
  { workload, status: before }: Reconcile,
  { status }: StepResult,
): Action[] {
  const couldStillLand =
    before.phase === 'Pausing' &&
    before.observed?.generation === workload.generation;
  return couldStillLand && !status.pause && hasAnnotation(workload)
    ? eraseRecord(workload)
    : [];
}

/** Puts the status write in its place among a step's own writes. */
function actionsOf(reconcile: Reconcile, result: StepResult): Action[] {
  const { workload, resource, enrolment, status: before } = reconcile;
  const { status, writes, events } = result;
  const scales = writes.some(changesSpec);
  const isInSpec = workload.way.path[0] === 'spec';
  // A write of the count that it has already makes no new version to wait for.
  const changes = writes.some(
    one => changesSpec(one) && one.replicas !== workload.replicas,
  );
  const write = statusWrite(reconcile, result, {
    uid: workload.uid,
    generation: workload.generation + Number(changes && isInSpec),
    newerThan: changes && !isInSpec ? workload.resourceVersion : undefined,
  });
  if (
    writes.length + write.length === 0 &&
    enrolment.kind === 'left-out' &&
    resource?.generated &&
    // The garbage collector would take a route that callers still need.
    !reconcile.routing()?.routes.length &&
    !status.pause &&
    !status.markers &&
    echoPossibleUntil(reconcile) <= reconcile.now &&
    !wakeTimeIn(status) &&
    !isKeptAwake({ status, now: reconcile.now })
  )
    return [{ type: 'delete-resource', resource }];
  // A pause's own status follows its annotation at once, so one that only rewords the plan is a write too many.
  const beginsPause =
    ['record', 'record-pod'].includes(writes[0]?.type ?? '') &&
    !isAsleep(workload) &&
    before.phase &&
    !before.pause;
  if (beginsPause && events.length === 0 && status.answers === before.answers)
    return writes;
  const comeFirst = scales || writes[0]?.type === 'grow-pod';
  // A scale comes before the status, so that no other write can stand between a workload and its replicas.
  // Anything else waits for the next reconcile, so that its failure hides no conflict and no answer.
  return [
    ...(comeFirst || write.length === 0 ? writes : fenceOf(reconcile, result)),
    ...write,
  ];
}

/** What to do next about one workload. It depends on the observation and the time alone. */
export function decide(observation: Observation, now: number): Decision {
  const reconcile = {
    ...observation,
    now,
    status: observation.resource?.status ?? {},
  };
  const requeueAt = freezeAt(reconcile, now)?.end;
  const early = stateWithoutStatus(reconcile);
  if (early) {
    const result = run(reconcile, stepFor(early, reconcile), { requeueAt });
    return { actions: result.writes, requeueAt: result.requeueAt };
  }
  const stepped = run(
    reconcile,
    takeNote,
    again,
    { requeueAt },
    reconcile.enrolment.kind === 'left-out' && {
      requeueAt: echoPossibleUntil(reconcile),
    },
  );
  const result = run(reconcile, stepped, describeOutcome(stepped));
  return { actions: actionsOf(reconcile, result), requeueAt: result.requeueAt };
}
