import {
  Fact,
  fact,
  floorIn,
  formatDuration,
  isoTime,
  MINUTE,
  say,
} from '../../model';
import { Assessment, pauseWarning } from '../../repository';
import { answer, emit, enter } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { gitopsIn, Observation, Reconcile } from '../observation/observation';
import { keepAwakesIn } from '../record/keepAwake';
import { pendingIn } from '../record/requests';
import { parseEndOfPause, Request } from '../record/requestValue';
import { Pause, PauseCause, wakeTimeIn } from '../record/status';
import { drainWarningOf } from '../rules/budgets';
import { toolMisledByPause } from '../rules/release';
import { overrideKeepAwakes, replaceWakeTime } from './intents';

const endOf = (
  reconcile: Pick<Reconcile, 'now'>,
  request: Omit<Request, 'value'>,
) => parseEndOfPause(request, request.at ?? reconcile.now);

export function causeOfRequest(
  reconcile: Reconcile,
  request: Request,
): PauseCause {
  const end = endOf(reconcile, request);
  return {
    reason: 'request',
    requestedBy: request.by,
    despiteUse: reconcile.signals().demand && true,
    until: end.ok && end.value ? isoTime(end.value) : undefined,
  };
}

/** Also for a workload that is asleep already, whose pause a request would only give another end. */
export function whyRequestIsRefused(
  reconcile: Pick<Reconcile, 'now' | 'crdIsOld'>,
  request: Omit<Request, 'value'>,
): Fact | undefined {
  const end = endOf(reconcile, request);
  if (!end.ok) return fact('bad-end', { problem: end.problem });
  return reconcile.crdIsOld ? fact('old-crd') : undefined;
}

export const withEnd = (done: Fact, { until }: PauseCause) =>
  until ? fact('asleep-until', { done, until }) : done;

export const whyPaused = ({ reason = 'request', requestedBy }: PauseCause) =>
  reason === 'request'
    ? fact('asked', { by: requestedBy })
    : fact(`was-${reason}`);

/** What whoever asks for a pause should know of it. */
export function warningsOfPause(
  observation: Observation,
  gitops: Assessment,
  now: number,
): string | undefined {
  // A warning is plain text, so it gives a length, which is the same in every time zone.
  const all = keepAwakesIn(observation.resource?.status, now).map(
    ({ by, until }) => ({
      by,
      left: formatDuration(
        Math.ceil((Date.parse(until) - now) / MINUTE) * MINUTE,
      ),
    }),
  );
  const tool = toolMisledByPause(observation);
  const facts = [
    tool ? fact('pause-would-mislead', { tool }) : undefined,
    all.length > 0 ? fact('would-end-keep-awakes', { all }) : undefined,
    drainWarningOf(observation),
  ];
  return (
    [pauseWarning(gitops), ...facts.map(what => what && say(what, now))]
      .filter(Boolean)
      .join(' ') || undefined
  );
}

/** A request that joins a pause under way brings its end along, even if the way down is already written. */
function joinedBy(request: Request, pause: Pause, reconcile: Reconcile): Pause {
  const cause = causeOfRequest(reconcile, request);
  return cause.until || pause.until
    ? { ...pause, ...cause, despiteUse: pause.despiteUse ?? cause.despiteUse }
    : pause;
}

export const completePause =
  (begun: Pause): Step =>
  reconcile => {
    const request = pendingIn(reconcile, 'pause');
    const isAsked = request && !whyRequestIsRefused(reconcile, request);
    const pause = isAsked ? joinedBy(request, begun, reconcile) : begun;
    const done = {
      way: reconcile.workload.way.id,
      replicas: pause.previousReplicas,
      floor: floorIn(pause.way) || undefined,
    };
    return run(
      reconcile,
      overrideKeepAwakes(whyPaused(pause), pause.requestedBy),
      replaceWakeTime(reconcile.status.pauseIntent, pause),
      enter('asleep', {
        pause: { ...pause, pausedAt: isoTime(reconcile.now) },
      }),
      emit(
        'Normal',
        'Paused',
        fact('paused', { ...done, why: whyPaused(pause), until: pause.until }),
      ),
      isAsked &&
        answer(
          'pause',
          'paused',
          withEnd(
            fact('paused', done),
            wakeTimeIn({ ...reconcile.status, pause }) ?? {},
          ),
          warningsOfPause(reconcile, gitopsIn(reconcile), reconcile.now),
        ),
    );
  };
