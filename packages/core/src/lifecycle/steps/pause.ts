import { pinFor } from '../../autoscalers/keda';
import { Assessment, pauseWarning } from '../../gitops/assessment';
import { evidenceBeforePause, needsProbe } from '../../gitops/evidence';
import { Fact } from '../../messages/fact';
import { fact, say } from '../../messages/say';
import { namesOf } from '../../messages/voice';
import { wayToSleep } from '../../sleep/choice';
import { floorIn, shrinks } from '../../sleep/way';
import { formatDuration, MINUTE, SECOND } from '../../text/duration';
import { isSameJson } from '../../text/json';
import { isoTime } from '../../text/time';
import { noteFreed, requestsOf } from '../freed';
import { gitopsIn, Look, Observation, subjectIn } from '../observation';
import { ensureRecord } from '../record/annotation';
import { keepAwakesIn } from '../record/keepAwake';
import { pendingIn } from '../record/requests';
import { parseEndOfPause, Request } from '../record/requestValue';
import { Pause, PauseCause, wakeTimeIn } from '../record/status';
import { drainWarningOf } from '../rules/budgets';
import { inTheWayOfPause, keptAwakeBy } from '../rules/dependents';
import { unconfirmedLosses } from '../rules/losses';
import { obstacleToPause } from '../rules/obstacles';
import { syncIn, toolMisledByPause } from '../rules/release';
import { amend, answer, emit, enter } from '../statusSteps';
import { run, Step, StepResult } from '../step';
import { overrideKeepAwakes, replaceWakeTime } from './intents';
import { inOwnedMode } from './ownedMode';
import { routesSettleAt, routeToDoorman } from './routes';
import { goOnShrinking } from './shrink';

/** A pause asked for while no controller ran must not surprise anyone hours later. */
const REQUEST_LIFETIME = 10 * MINUTE;
/** A pause of a service and its database reaches the two as separate requests. */
const WAIT_FOR_COMPANIONS = 3 * SECOND;

const endOf = (look: Pick<Look, 'now'>, request: Omit<Request, 'value'>) =>
  parseEndOfPause(request, request.at ?? look.now);

export function causeOfRequest(look: Look, request: Request): PauseCause {
  const end = endOf(look, request);
  return {
    reason: 'request',
    requestedBy: request.by,
    despiteUse: look.signals().demand && true,
    until: end.ok && end.value ? isoTime(end.value) : undefined,
  };
}

/** Also for a workload that is asleep already, whose pause a request would only give another end. */
export function whyRequestIsRefused(
  look: Pick<Look, 'now' | 'crdIsOld'>,
  request: Omit<Request, 'value'>,
): Fact | undefined {
  const end = endOf(look, request);
  if (!end.ok) return fact('bad-end', { problem: end.problem });
  return look.crdIsOld ? fact('old-crd') : undefined;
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
function joinedBy(request: Request, pause: Pause, look: Look): Pause {
  const cause = causeOfRequest(look, request);
  return cause.until || pause.until
    ? { ...pause, ...cause, despiteUse: pause.despiteUse ?? cause.despiteUse }
    : pause;
}

export const completePause =
  (begun: Pause): Step =>
  look => {
    const request = pendingIn(look, 'pause');
    const isAsked = request && !whyRequestIsRefused(look, request);
    const pause = isAsked ? joinedBy(request, begun, look) : begun;
    const done = {
      way: look.workload.way.id,
      replicas: pause.previousReplicas,
      floor: floorIn(pause.way) || undefined,
    };
    return run(
      look,
      overrideKeepAwakes(whyPaused(pause), pause.requestedBy),
      replaceWakeTime(look.status.pauseIntent, pause),
      enter('asleep', { pause: { ...pause, pausedAt: isoTime(look.now) } }),
      emit(
        'Normal',
        'Paused',
        fact('paused', { ...done, why: whyPaused(pause) }),
      ),
      isAsked &&
        answer(
          'pause',
          'paused',
          withEnd(
            fact('paused', done),
            wakeTimeIn({ ...look.status, pause }) ?? {},
          ),
          warningsOfPause(look, gitopsIn(look), look.now),
        ),
    );
  };

/** The record's two homes, the routes, KEDA's pin, and then the way down. Each is chosen from what the cluster holds, so a crash between two is the ordinary path. */
function nextPauseWrite(look: Look, cause: PauseCause): Partial<StepResult> {
  const {
    workload,
    status: { pause },
  } = look;
  const { keda } = look.autoscalers();
  // A switch may have been set to another value since the pause began.
  const way =
    pause && workload.way.countsPods
      ? workload.way
      : wayToSleep(workload, look.settings.values, look.gitops);
  const record = ensureRecord(
    workload,
    workload.replicas,
    way.record,
    needsProbe(look.subject, look.tools),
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
        pausedAt: isoTime(look.now),
        ...cause,
        scaledObject: keda?.name,
        usersPin: keda?.usersValue,
        way: way.record,
        requested:
          workload.ofKind.definition && requestsOf(workload, workload.replicas),
      },
      evidence: evidenceBeforePause(subjectIn(look), look.tools),
    })(look);
  const [route, lookAgainAt] = [routeToDoorman(look), routesSettleAt(look)];
  if (route.length > 0 || lookAgainAt > look.now)
    return { writes: route, lookAgainAt };
  const down = way.down();
  const pin = pinFor(down, keda);
  return pin.length > 0
    ? { writes: pin }
    : run(look, completePause(pause), noteFreed, {
        writes: inOwnedMode(look, [down]),
      });
}

export const goOnPausing =
  (cause: PauseCause): Step =>
  look =>
    run(
      look,
      look.neighbours().cycle.length > 0 && amend({ readyToPause: true }),
      shrinks({ way: look.way() })
        ? goOnShrinking(cause, completePause)
        : next => nextPauseWrite(next, cause),
    );

/** Carries out a person's request if it can be now. If not, it is refused or left waiting, and `otherwise` decides. */
export const pauseIfAsked =
  (otherwise: Step): Step =>
  look => {
    const request = pendingIn(look, 'pause');
    if (!request) return otherwise(look);
    const { at = Infinity } = request;
    const refuse = (why: Fact) =>
      run(look, answer('pause', 'refused', why), otherwise);
    const expiry = { lookAgainAt: at + REQUEST_LIFETIME };
    if (expiry.lookAgainAt <= look.now) return refuse(fact('request-expired'));
    const badEnd = whyRequestIsRefused(look, request);
    if (badEnd) return refuse(badEnd);
    const obstacle = obstacleToPause(look, look.now);
    if (obstacle)
      return obstacle.passes
        ? run(look, expiry, otherwise)
        : refuse(obstacle.why);

    const losses = unconfirmedLosses(look, request);
    if (losses) return refuse(losses);

    // A pause in the middle of a sync would be undone by it, or let its health check pass.
    const sync = syncIn(look);
    if (sync)
      return run(look, expiry, otherwise, {
        outlook: fact('pauses-after-sync', { sync: sync.why }),
      });

    const needing = inTheWayOfPause(look);
    if (needing.length === 0)
      return run(look, expiry, goOnPausing(causeOfRequest(look, request)));
    const mayStillCome =
      at <= look.now + WAIT_FOR_COMPANIONS &&
      look.now < at + WAIT_FOR_COMPANIONS;
    if (!mayStillCome && !needing.every(({ aboutToPause }) => aboutToPause))
      return refuse(fact('needed', namesOf(needing)));
    return run(
      look,
      expiry,
      { lookAgainAt: at + WAIT_FOR_COMPANIONS },
      keptAwakeBy(look).length === 0 && amend({ readyToPause: true }),
      otherwise,
    );
  };
