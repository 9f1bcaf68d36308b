import { Fact, fact, isAsleep, isoTime, said } from '../../model';
import { amend, delayPause, emit } from '../decision/statusSteps';
import { Moment, run, Step } from '../decision/step';
import { keepAwakesIn } from '../record/keepAwake';
import {
  PauseCause,
  PauseIntent,
  wakeTimeIn,
  WorkloadStatus,
} from '../record/status';

export const isAhead = (
  time: string | undefined,
  now: number,
): time is string => Date.parse(time ?? '') > now;

/**
 * Comes before the record of a pause goes, and keeps what a person was told of it.
 * `by` is the person who woke it. After an interruption, their pause goes on.
 */
export const outlivePause =
  (
    why: Fact,
    { by, isInterruption }: { by?: string; isInterruption: boolean },
  ): Step<Moment> =>
  seen => {
    const { pause, pauseIntent } = seen.status;
    if (!pause) return {};
    const { until, requestedBy: whose, reason } = pause;
    const interruptedAt = isInterruption ? isoTime(seen.now) : undefined;
    if (isAhead(until, seen.now))
      return run(
        seen,
        amend({ pauseIntent: { by: whose, until, interruptedAt } }),
        (by === undefined || by !== whose) &&
          emit(
            'Normal',
            'PauseCutShort',
            fact('pause-cut-short', { whose, until, why }),
          ),
      );
    if (isAhead(pauseIntent?.until, seen.now)) return {};
    const goesOn = isInterruption && reason === 'request' && !until;
    return amend({
      pauseIntent: goesOn ? { by: whose, interruptedAt } : undefined,
    })(seen);
  };

/** Anybody's wake ends the wish for it to sleep. Only its own author's withdraws a wake time. */
export const yieldToWake =
  (by: string | undefined): Step<Moment> =>
  seen => {
    const { pauseIntent: intent } = seen.status;
    if (!intent) return {};
    const stays = intent.until !== undefined && intent.by !== by;
    return amend({
      pauseIntent: stays ? { by: intent.by, until: intent.until } : undefined,
    })(seen);
  };

/** A later request moves the wake time, and whoever was told the earlier one hears of that. */
export const replaceWakeTime =
  (
    earlier: PauseIntent | undefined,
    { until: instead, requestedBy: by }: PauseCause,
  ): Step<Moment> =>
  seen => {
    const { until, by: whose } = earlier ?? {};
    return run(
      seen,
      (instead !== undefined || !seen.status.pauseIntent?.until) &&
        amend({ pauseIntent: undefined }),
      instead !== undefined &&
        isAhead(until, seen.now) &&
        until !== instead &&
        emit(
          'Normal',
          'WakeTimeChanged',
          fact('wake-time-replaced', { whose, until, by, instead }),
        ),
    );
  };

/** For a pause that is complete. */
export const overrideKeepAwakes =
  (why: Fact, by: string | undefined): Step<Moment> =>
  seen =>
    run(
      seen,
      ...keepAwakesIn(seen.status, seen.now).map(({ by: whose, until }) =>
        emit(
          'Normal',
          'KeepAwakeEnded',
          fact('keep-awake-overridden', { whose, until, by, why }),
        ),
      ),
    );

/** The keep-awakes stay, in case it is started again. */
export const tellOfStop: Step<Moment> = seen =>
  run(
    seen,
    ...keepAwakesIn(seen.status, seen.now).map(({ by: whose, until }) =>
      emit(
        'Warning',
        'KeepAwakeBroken',
        fact('keep-awake-stopped', { whose, until }),
      ),
    ),
  );

/** A wake time that finds it awake earns it the same stay as one that wakes it. */
export const noteWakeTime: Step = reconcile => {
  const { status, workload, now } = reconcile;
  const { until, by: whose } =
    wakeTimeIn({ pauseIntent: status.pauseIntent }) ?? {};
  if (!until || (status.pause && isAsleep(workload))) return {};
  if (Date.parse(until) > now) return { requeueAt: Date.parse(until) };
  return run(
    reconcile,
    amend({ pauseIntent: undefined }),
    isAsleep(workload)
      ? emit(
          'Warning',
          'WakeTimeMissed',
          fact('wake-time-missed', { whose, until }),
        )
      : delayPause('the end of a pause'),
  );
};

/** For the last status of a ManagedWorkload that has been deleted, and has taken people's requests with it. */
export function eventsOfLostIntents(status: WorkloadStatus, now: number) {
  const wakeTime = wakeTimeIn(status);
  const all = [
    ...keepAwakesIn(status, now),
    ...(wakeTime && isAhead(wakeTime.until, now) ? [wakeTime] : []),
  ];
  return all.map(({ by: whose, until }) => ({
    type: 'Warning' as const,
    reason: 'RequestLost',
    ...said(fact('intent-deleted', { whose, until }), now),
  }));
}
