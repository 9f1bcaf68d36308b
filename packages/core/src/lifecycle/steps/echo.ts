import {
  fact,
  hasAnnotation,
  isAsleep,
  isoTime,
  isPinned,
  isShrink,
  pinFor,
} from '../../model';
import { amend, emit } from '../decision/statusSteps';
import { Moment, run, Step } from '../decision/step';
import { countToWakeTo } from '../decision/wakeStage';
import { asLastPaused, echoOfEndedPause } from '../observation/echo';
import { EndedPause } from '../record/status';
import { inOwnedMode } from './ownedMode';

/** Comes before the record of a pause goes, whatever ended it. */
export const rememberPause =
  (replicas: number, wasEchoed?: boolean): Step<Moment> =>
  seen => {
    const { pause } = seen.status;
    if (!pause) return {};
    const way = isShrink(pause) ? undefined : pause.way;
    const [{ pausedAt, reason }, endedAt] = [pause, isoTime(seen.now)];
    return amend({
      lastPause: { pausedAt, endedAt, replicas, reason, way, wasEchoed },
    })(seen);
  };

/** Once somebody else has chosen the count of the last pause, a tool that writes it back echoes them, and not us. */
export const forgetPauseOthersRepeat: Step = reconcile => {
  const { status, workload } = reconcile;
  const isTheirs =
    status.lastPause &&
    !status.pause &&
    isAsleep(asLastPaused(workload, status)) &&
    !hasAnnotation(workload) &&
    !isPinned(reconcile.autoscalers()) &&
    !echoOfEndedPause(reconcile);
  return isTheirs ? amend({ lastPause: undefined })(reconcile) : {};
};

/** Makes the wake again. */
export const undoEcho =
  (lastPause: EndedPause, tool: string): Step =>
  reconcile => {
    const { way } = asLastPaused(reconcile.workload, reconcile.status);
    const autoscalers = reconcile.autoscalers();
    const up = way.up(countToWakeTo(lastPause.replicas, autoscalers));
    const pin = isPinned(autoscalers) ? pinFor(up, autoscalers.keda) : [];
    return run(
      reconcile,
      amend({
        lastPause: { ...lastPause, echoes: (lastPause.echoes ?? 0) + 1 },
      }),
      emit('Normal', 'WakeRepeated', fact('wake-repeated', { tool })),
      {
        writes: [...pin, ...inOwnedMode(reconcile, [up])],
        outlook: fact('starting'),
      },
    );
  };
