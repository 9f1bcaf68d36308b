import { fact, isoTime, MINUTE, namesOf } from '../../model';
import { firstOf } from '../decision/actions';
import { amend, emit, enter, warnWhile } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { sleepsByTimetable } from '../onboarding/settingsOf';
import {
  AutomaticReason,
  interruptedPauseIn,
  PauseCause,
} from '../record/status';
import { planPause } from '../rules/awakeWins';
import { cycleMembersInUse } from '../rules/dependents';
import { reasonToLetGo } from '../rules/obstacles';
import { isKeptAwake } from '../rules/times';
import { whyPaused } from '../steps/completePause';
import { forgetSizes } from '../steps/growth';
import { settleOwnership } from '../steps/ownedMode';
import { noteSync } from '../steps/release';
import { routeBack } from '../steps/routes';
import { answerRunning } from '../steps/wake';
import { nextWakeStage } from '../ways/wake';
import { goOnPausing, pauseIfAsked } from './pause';

/** Use this shortly before the end of its hours is use that the pause would have cut off. */
const JUST_BEFORE = MINUTE;

/** Calls off a pause that was under way, and clears what the last one left. */
const stayUp: Step = reconcile => {
  const { workload, status, tools } = reconcile;
  const owner = tools.ofManager(tools.fieldOwnerAmong(workload.managers));
  const wake = nextWakeStage({
    workload,
    autoscalers: reconcile.autoscalers(),
    isStarting: status.phase === 'Resuming',
    isKeptAwake: isKeptAwake(reconcile) && !reasonToLetGo(reconcile),
  });
  return run(
    reconcile,
    status.phase === 'Pausing' && enter('awake'),
    forgetSizes,
    // A tool that owns the field again speaks for itself.
    owner && !owner.alwaysOwnsField && amend({ evidence: undefined }),
    {
      writes: firstOf(
        wake.writes,
        routeBack(reconcile),
        settleOwnership(reconcile),
      ),
    },
  );
};

/** A timetable would leave it asleep under its users, and only now can that be seen. */
const countUseMet =
  (since: string): Step =>
  reconcile => {
    const { dryRun } = reconcile.status;
    const { active } = reconcile.signals();
    const isInUse = active && active.time > Date.parse(since) - JUST_BEFORE;
    if (!dryRun || dryRun.metUse || !isInUse) return {};
    const { by } = active;
    const pausesInUse = (dryRun.pausesInUse ?? 0) + 1;
    return run(
      reconcile,
      amend({ dryRun: { ...dryRun, pausesInUse, metUse: by } }),
      emit('Warning', 'WouldMeetUse', fact('would-meet-use', { by })),
    );
  };

function dryRunOutlook(
  { status, settings, signals }: Reconcile,
  since: string,
) {
  const by = status.dryRun?.metUse;
  if (by) return fact('would-sleep-in-use', { since, by });
  return sleepsByTimetable(settings) && signals().problem
    ? fact('would-sleep-unseen', { since })
    : fact('would-be-asleep', { since });
}

export const pretendAsleep =
  (since: string): Step =>
  first =>
    run(
      first,
      sleepsByTimetable(first.settings) && countUseMet(since),
      reconcile =>
        run(
          reconcile,
          enter(reconcile.status.dryRun?.metUse ? 'awake' : 'idle', {
            nextPause: undefined,
            awakeUntil: undefined,
          }),
          { outlook: dryRunOutlook(reconcile, since) },
          stayUp,
        ),
    );

/** A pause that takes up a person's interrupted one is theirs again, and has its end. */
function causeOfRule(
  { status }: Reconcile,
  reason: AutomaticReason,
): PauseCause {
  const { by, until, interruptedAt } = interruptedPauseIn(status) ?? {};
  // After a conflict it is still a rule that chose the time, and that may take the pause back.
  const followsBackup =
    interruptedAt !== undefined && interruptedAt === status.lastWake?.time;
  return {
    reason: followsBackup ? 'request' : reason,
    requestedBy: followsBackup || until ? by : undefined,
    until,
  };
}

const pauseByRule =
  (reason: AutomaticReason): Step =>
  reconcile => {
    const inUse = cycleMembersInUse(reconcile);
    if (inUse.length > 0)
      return run(
        reconcile,
        amend({ readyToPause: true, nextPause: undefined }),
        { outlook: fact('kept-by-dependents', namesOf(inUse)) },
        stayUp,
      );
    if (!reconcile.settings.values['dry-run'])
      return goOnPausing(causeOfRule(reconcile, reason))(reconcile);
    const {
      pauses = 0,
      secondsAsleep = 0,
      pausesInUse,
    } = reconcile.status.dryRun ?? {};
    const asleepSince = isoTime(reconcile.now);
    return run(
      reconcile,
      amend({
        dryRun: { pauses: pauses + 1, secondsAsleep, pausesInUse, asleepSince },
      }),
      emit(
        'Normal',
        'WouldPause',
        fact('would-pause', { why: whyPaused({ reason }) }),
      ),
      pretendAsleep(asleepSince),
    );
  };

const followPlan: Step = reconcile => {
  const { outlook, requeueAt, signalProblem, pause } = planPause(reconcile);
  const nextPause = pause?.time
    ? {
        time: isoTime(pause.time),
        reason: pause.reason,
        quietSince: pause.quietSince ? isoTime(pause.quietSince) : undefined,
      }
    : undefined;
  const isSettled =
    reconcile.status.phase === 'Running' || reconcile.status.phase === 'Idle';
  return run(
    reconcile,
    { outlook, requeueAt },
    warnWhile('SignalUnreadable', 'StaysAwake', signalProblem),
    isSettled
      ? enter(pause?.isIdle ? 'idle' : 'awake', { nextPause })
      : amend({ nextPause }),
    pause && pause.time <= reconcile.now && noteSync,
    pause?.isDue ? pauseByRule(pause.reason) : stayUp,
  );
};

/** People's requests come before `byRules`. */
export const afterRequests =
  (byRules: Step): Step =>
  reconcile =>
    run(
      reconcile,
      answerRunning,
      reconcile.status.readyToPause && amend({ readyToPause: undefined }),
      pauseIfAsked(byRules),
    );

export const stayOrPause = afterRequests(followPlan);
