import { fact, isoTime, isPinned } from '../../model';
import { firstOf } from '../decision/actions';
import { amend, answer, enter, NO_PLAN } from '../decision/statusSteps';
import { run, Step, StepResult } from '../decision/step';
import { Reconcile } from '../observation/observation';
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
  reconcile => {
    const request = pendingIn(reconcile, 'pause');
    if (!request) return {};
    const [why, cause] = [
      whyRequestIsRefused(reconcile, request),
      causeOfRequest(reconcile, request),
    ];
    if (why) return answer('pause', 'refused', why)(reconcile);
    const earlier = wakeTimeIn(reconcile.status);
    const done = withEnd(fact('already-asleep'), {
      until: cause.until ?? earlier?.until,
    });
    return run(
      reconcile,
      replaceWakeTime(earlier, cause),
      cause.until !== undefined && amend({ pause: { ...pause, ...cause } }),
      answer('pause', cause.until ? 'paused' : 'unchanged', done),
      { requeueAt: Date.parse(cause.until ?? '') },
    );
  };

function stayAsleep(reconcile: Reconcile, pause: Pause): StepResult {
  const { demand, readAt = 0 } = reconcile.signals();
  const isQuietAgain =
    pause.despiteUse && !demand && readAt > Date.parse(pause.pausedAt);
  return run(
    reconcile,
    isQuietAgain && amend({ pause: { ...pause, despiteUse: undefined } }),
    answerAsleep(pause),
    notePodsLeft,
    noteFreed,
    stagesOf(reconcile.workload.way).whileAsleep(pause),
  );
}

export const stayOrWake =
  (pause: Pause): Step =>
  first =>
    // Before a wake too: the deploy that wakes it may be the one that the pause survived.
    run(first, learnFromPause(pause), reconcile => {
      const { cause, requeueAt } = causeToWake(reconcile, pause);
      return cause
        ? run(
            reconcile,
            answer('pause', 'refused', fact('is-waking', { why: cause.why })),
            noteWrongPause(pause, cause),
            goOnWaking(cause),
          )
        : run(reconcile, stayAsleep(reconcile, pause), { requeueAt });
    });

/** A person may call off a wake that only waits. */
export const callOffOrWake =
  (pause: Pause): Step =>
  reconcile => {
    const request = pendingIn(reconcile, 'pause');
    if (
      !request ||
      pendingIn(reconcile, 'wake') ||
      whyRequestIsRefused(reconcile, request) ||
      isPinned(reconcile.autoscalers()) ||
      keptAwakeBy(reconcile).length > 0
    )
      return stayOrWake(pause)(reconcile);
    const renewed = {
      ...pause,
      ...causeOfRequest(reconcile, request),
      pausedAt: isoTime(reconcile.now),
    };
    const earlier = wakeTimeIn(reconcile.status);
    return run(
      reconcile,
      amend({
        pauseIntent: isAhead(earlier?.until, reconcile.now)
          ? earlier
          : undefined,
      }),
      completePause(renewed),
      stayOrWake(renewed),
    );
  };

export const leaveStopped: Step = reconcile => {
  const { workload } = reconcile;
  const { writes } = nextWakeStage({
    workload,
    autoscalers: reconcile.autoscalers(),
    isKeptAwake: isKeptAwake(reconcile) && !reasonToLetGo(reconcile),
  });
  return run(
    reconcile,
    conditionOf(reconcile.status, 'Paused')?.reason !== STOPPED_BY_OTHERS &&
      tellOfStop,
    enter('awake', NO_PLAN),
    forgetSizes,
    isKeptAwake(reconcile) && {
      requeueAt: Date.parse(reconcile.status.awakeUntil?.time ?? ''),
    },
    answer('pause', 'unchanged', fact('already-stopped')),
    answer('wake', 'refused', whyNotWoken(workload, reconcile.status)),
    {
      writes: firstOf(writes, routeBack(reconcile), settleOwnership(reconcile)),
    },
  );
};
