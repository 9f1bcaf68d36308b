import { isPinned } from '../../autoscalers/autoscalers';
import { pinFor } from '../../autoscalers/keda';
import { fact } from '../../messages/say';
import { isAsleep, isShrink } from '../../sleep/way';
import { isoTime } from '../../text/time';
import { asLastPaused, echoOfEndedPause } from '../echo';
import { hasAnnotation } from '../record/annotation';
import { EndedPause } from '../record/status';
import { amend, emit } from '../statusSteps';
import { Moment, run, Step } from '../step';
import { countToWakeTo } from '../wakeStage';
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
export const forgetPauseOthersRepeat: Step = look => {
  const { status, workload } = look;
  const isTheirs =
    status.lastPause &&
    !status.pause &&
    isAsleep(asLastPaused(workload, status)) &&
    !hasAnnotation(workload) &&
    !isPinned(look.autoscalers()) &&
    !echoOfEndedPause(look);
  return isTheirs ? amend({ lastPause: undefined })(look) : {};
};

/** Makes the wake again. */
export const undoEcho =
  (lastPause: EndedPause, tool: string): Step =>
  look => {
    const { way } = asLastPaused(look.workload, look.status);
    const autoscalers = look.autoscalers();
    const up = way.up(countToWakeTo(lastPause.replicas, autoscalers));
    const pin = isPinned(autoscalers) ? pinFor(up, autoscalers.keda) : [];
    return run(
      look,
      amend({
        lastPause: { ...lastPause, echoes: (lastPause.echoes ?? 0) + 1 },
      }),
      emit('Normal', 'WakeRepeated', fact('wake-repeated', { tool })),
      {
        writes: [...pin, ...inOwnedMode(look, [up])],
        outlook: fact('starting'),
      },
    );
  };
