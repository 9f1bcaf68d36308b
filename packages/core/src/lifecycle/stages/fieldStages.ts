import {
  ensureRecord,
  isoTime,
  isPinned,
  isSameJson,
  pinFor,
  requestsOf,
} from '../../model';
import { evidenceBeforePause, needsProbe } from '../../repository';
import { Action, firstOf } from '../decision/actions';
import { enter } from '../decision/statusSteps';
import { run, StepResult } from '../decision/step';
import { WayStages } from '../decision/way';
import { Reconcile, subjectIn } from '../observation/observation';
import { wayToSleep } from '../observation/wayToSleep';
import { PauseCause } from '../record/status';
import { completePause } from '../steps/completePause';
import { inOwnedMode, settleOwnership } from '../steps/ownedMode';
import { routesSettleAt, routeToDoorman } from '../steps/routes';
import { noteFreed } from '../ways/freed';
import { stateOfField } from './fieldStates';

/** The record's two homes, the routes, KEDA's pin, and then the way down. Each is chosen from what the cluster holds, so a crash between two is the ordinary path. */
function nextPauseWrite(
  reconcile: Reconcile,
  cause: PauseCause,
): Partial<StepResult> {
  const {
    workload,
    status: { pause },
  } = reconcile;
  const { keda } = reconcile.autoscalers();
  // A switch may have been set to another value since the pause began.
  const way =
    pause && workload.way.countsPods
      ? workload.way
      : wayToSleep(workload, reconcile.settings.values, reconcile.gitops);
  const record = ensureRecord(
    workload,
    workload.replicas,
    way.record,
    needsProbe(reconcile.subject, reconcile.tools),
  );
  if (record.length > 0) return { writes: record };
  if (
    pause?.previousReplicas !== workload.replicas ||
    pause.scaledObject !== keda?.name ||
    !isSameJson(pause.way, way.record)
  )
    return enter('pausing', {
      pause: {
        previousReplicas: workload.replicas,
        pausedAt: isoTime(reconcile.now),
        ...cause,
        scaledObject: keda?.name,
        usersPin: keda?.usersValue,
        way: way.record,
        requested:
          workload.ofKind.definition || workload.podsPerReplica
            ? requestsOf(workload, workload.replicas)
            : undefined,
      },
      evidence: evidenceBeforePause(subjectIn(reconcile), reconcile.tools),
    })(reconcile);
  const [route, requeueAt] = [
    routeToDoorman(reconcile),
    routesSettleAt(reconcile),
  ];
  if (route.length > 0 || requeueAt > reconcile.now)
    return { writes: route, requeueAt };
  const down = way.down();
  const pin = pinFor(down, keda);
  return pin.length > 0
    ? { writes: pin }
    : run(reconcile, completePause(pause), noteFreed, {
        writes: inOwnedMode(reconcile, [down]),
      });
}

/** For a scale and a switch, which both write one field of the workload. */
export const fieldStages: WayStages = {
  stateOf: stateOfField,
  down: cause => reconcile => nextPauseWrite(reconcile, cause),
  whileAsleep: pause => reconcile => {
    const [{ workload }, autoscalers] = [reconcile, reconcile.autoscalers()];
    return {
      writes: firstOf<Action>(
        // A replace wipes the annotation, and a rollback may bring back an older one.
        ensureRecord(workload, pause.previousReplicas, pause.way),
        isPinned(autoscalers)
          ? pinFor(workload.way.down(), autoscalers.keda)
          : [],
        routeToDoorman(reconcile),
        settleOwnership(reconcile, true),
      ),
    };
  },
};
