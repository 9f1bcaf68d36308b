import { isPinned } from '../../model/autoscalers/autoscalers';
import { fact } from '../../model/messages/say';
import { isoTime } from '../../model/time/time';
import { firstOf } from '../decision/actions';
import { amend, answer, enter, NO_PLAN } from '../decision/statusSteps';
import { run, Step, StepResult } from '../decision/step';
import { Look } from '../observation/observation';
import { whyNotWoken } from '../observation/report';
import { pendingIn } from '../record/requests';
import {
  conditionOf,
  Pause,
  STOPPED_BY_OTHERS,
  wakeTimeIn,
} from '../record/status';
import { causeToWake } from '../rules/awakeWins';
import { keptAwakeBy } from '../rules/dependents';
import { reasonToLetGo } from '../rules/obstacles';
import { isKeptAwake } from '../rules/times';
import { stagesOf } from '../stages/stages';
import { noteWrongPause } from '../steps/callers';
import {
  causeOfRequest,
  completePause,
  whyRequestIsRefused,
  withEnd,
} from '../steps/completePause';
import { learnFromPause } from '../steps/conflict';
import { forgetSizes } from '../steps/growth';
import { isAhead, replaceWakeTime, tellOfStop } from '../steps/intents';
import { settleOwnership } from '../steps/ownedMode';
import { notePodsLeft } from '../steps/pods';
import { routeBack } from '../steps/routes';
import { goOnWaking } from '../steps/wake';
import { noteFreed } from '../ways/freed';
import { nextWakeStage } from '../ways/wake';

/** A request may give a pause that stands an end, or another. */
const answerAsleep =
  (pause: Pause): Step =>
  look => {
    const request = pendingIn(look, 'pause');
    if (!request) return {};
    const [why, cause] = [
      whyRequestIsRefused(look, request),
      causeOfRequest(look, request),
    ];
    if (why) return answer('pause', 'refused', why)(look);
    const earlier = wakeTimeIn(look.status);
    const done = withEnd(fact('already-asleep'), {
      until: cause.until ?? earlier?.until,
    });
    return run(
      look,
      replaceWakeTime(earlier, cause),
      cause.until !== undefined && amend({ pause: { ...pause, ...cause } }),
      answer('pause', cause.until ? 'paused' : 'unchanged', done),
      { lookAgainAt: Date.parse(cause.until ?? '') },
    );
  };

function stayAsleep(look: Look, pause: Pause): StepResult {
  const { demand, readAt = 0 } = look.signals();
  const isQuietAgain =
    pause.despiteUse && !demand && readAt > Date.parse(pause.pausedAt);
  return run(
    look,
    isQuietAgain && amend({ pause: { ...pause, despiteUse: undefined } }),
    answerAsleep(pause),
    notePodsLeft,
    noteFreed,
    stagesOf(look.workload.way).whileAsleep(pause),
  );
}

export const stayOrWake =
  (pause: Pause): Step =>
  first =>
    // Before a wake too: the deploy that wakes it may be the one that the pause survived.
    run(first, learnFromPause(pause), look => {
      const { cause, lookAgainAt } = causeToWake(look, pause);
      return cause
        ? run(
            look,
            answer('pause', 'refused', fact('is-waking', { why: cause.why })),
            noteWrongPause(pause, cause),
            goOnWaking(cause),
          )
        : run(look, stayAsleep(look, pause), { lookAgainAt });
    });

/** A person may call off a wake that only waits. */
export const callOffOrWake =
  (pause: Pause): Step =>
  look => {
    const request = pendingIn(look, 'pause');
    if (
      !request ||
      pendingIn(look, 'wake') ||
      whyRequestIsRefused(look, request) ||
      isPinned(look.autoscalers()) ||
      keptAwakeBy(look).length > 0
    )
      return stayOrWake(pause)(look);
    const renewed = {
      ...pause,
      ...causeOfRequest(look, request),
      pausedAt: isoTime(look.now),
    };
    const earlier = wakeTimeIn(look.status);
    return run(
      look,
      amend({
        pauseIntent: isAhead(earlier?.until, look.now) ? earlier : undefined,
      }),
      completePause(renewed),
      stayOrWake(renewed),
    );
  };

export const leaveStopped: Step = look => {
  const { workload } = look;
  const { writes } = nextWakeStage({
    workload,
    autoscalers: look.autoscalers(),
    isKeptAwake: isKeptAwake(look) && !reasonToLetGo(look),
  });
  return run(
    look,
    conditionOf(look.status, 'Paused')?.reason !== STOPPED_BY_OTHERS &&
      tellOfStop,
    enter('awake', NO_PLAN),
    forgetSizes,
    isKeptAwake(look) && {
      lookAgainAt: Date.parse(look.status.awakeUntil?.time ?? ''),
    },
    answer('pause', 'unchanged', fact('already-stopped')),
    answer('wake', 'refused', whyNotWoken(workload, look.status)),
    { writes: firstOf(writes, routeBack(look), settleOwnership(look)) },
  );
};
