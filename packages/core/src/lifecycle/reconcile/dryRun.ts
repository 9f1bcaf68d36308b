import { Fact, fact, formatDuration, SECOND } from '../../model';
import { State } from '../decision/state';
import { amend, emit } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { sleepsByTimetable } from '../onboarding/settingsOf';
import { AUTOMATIC_WAKES, causeToWake } from '../rules/awakeWins';
import { isKeptAwake } from '../rules/times';
import { answerRunning } from '../steps/wake';
import { afterRequests, pretendAsleep, stayOrPause } from './awake';

function whyItWouldWake(
  reconcile: Reconcile,
  pausedAt: string,
): { why?: Fact; requeueAt?: number } {
  const { activity } = reconcile.status;
  if (!reconcile.settings.values['dry-run'])
    return { why: fact('dry-run-ended') };
  if (isKeptAwake(reconcile)) return { why: fact('kept-awake') };
  if (activity && activity.time > pausedAt)
    return { why: fact('was-used', { by: activity.reason }) };
  // Its pods still run, so here their CPU shows who would have found it asleep.
  const { active } = reconcile.signals();
  // A timetable wakes for no use, and counts it instead.
  if (
    active &&
    active.time > Date.parse(pausedAt) &&
    !sleepsByTimetable(reconcile.settings)
  )
    return { why: fact('was-used', { by: active.by }) };
  const reason =
    reconcile.neighbours().component.length > 0 ? 'component' : 'idle';
  const { cause, requeueAt } = causeToWake(
    reconcile,
    { pausedAt, reason },
    AUTOMATIC_WAKES,
  );
  return { why: cause?.why, requeueAt };
}

export const followDryRun =
  ({ dryRun, since }: Extract<State, { name: 'dry-run-asleep' }>): Step =>
  first =>
    // A wake request is a use, so it is answered before the rules are asked.
    run(first, answerRunning, reconcile => {
      const { why, requeueAt } = whyItWouldWake(reconcile, since);
      if (!why)
        return run(
          reconcile,
          { requeueAt },
          afterRequests(pretendAsleep(since)),
        );
      const slept = Math.max(0, reconcile.now - Date.parse(since));
      const secondsAsleep = dryRun.secondsAsleep + Math.round(slept / SECOND);
      return run(
        reconcile,
        amend({
          dryRun: {
            pauses: dryRun.pauses,
            pausesInUse: dryRun.pausesInUse,
            secondsAsleep,
          },
        }),
        emit(
          'Normal',
          'WouldWake',
          fact('would-wake', { slept: formatDuration(slept), why }),
        ),
        stayOrPause,
      );
    });
