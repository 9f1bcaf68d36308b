import {
  Fact,
  fact,
  HOUR,
  isoTime,
  isReady,
  kindOf,
  namesOf,
  quote,
  said,
  say,
  SECOND,
  Workload,
} from '../../model';
import { StatusWrite } from '../decision/actions';
import {
  amend,
  answer,
  delayPause,
  emit,
  enter,
  forEachPending,
  markActivity,
  setCondition,
  warnWhile,
} from '../decision/statusSteps';
import { Moment, run, statusWrite, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { podsRefusedIn } from '../observation/podReport';
import { NODE_ANSWERS_WITHIN } from '../observation/report';
import { ManagedWorkload } from '../record/managedWorkload';
import { pendingIn } from '../record/requests';
import { parseWakeDuration } from '../record/requestValue';
import {
  isUsedSince,
  WakeCause,
  WAKES_BY_USE,
  WorkloadStatus,
} from '../record/status';
import { reasonToLetGo } from '../rules/obstacles';
import { syncIn } from '../rules/release';
import { noteFreed } from '../ways/freed';
import { nextWakeStage } from '../ways/wake';
import { rememberPause } from './echo';
import { whyNotGrowing } from './growth';
import { outlivePause, yieldToWake } from './intents';
import { keepAwake } from './keepAwake';
import { learnStart } from './learn';
import { inOwnedMode } from './ownedMode';
import { notePast } from './past';
import { noteFailedWake } from './pods';
import { routeToDoorman } from './routes';

const RECHECK_KEDA = 2 * SECOND;
const RECHECK_OPERATOR = 30 * SECOND;
const LONGEST_WAIT_FOR_KEDA = 30 * SECOND;
/** A run that was missed starts at once, and fails without what it needs. */
const LONGEST_WAIT_OF_A_SCHEDULE = HOUR;

/** A plain wake is activity. A wake for a time keeps it awake until then, and never shortens what was granted before. */
const answerOneWake =
  (outcome: 'woken' | 'pending' | 'unchanged', done: Fact): Step<Moment> =>
  seen => {
    const request = pendingIn(seen, 'wake');
    if (!request) return {};
    const yielded = yieldToWake(request.by);
    const before = seen.status.awakeUntil;
    const duration =
      request.for === undefined ? undefined : parseWakeDuration(request.for);
    if (!duration?.ok) {
      const typed = quote(request.for ?? '');
      const warning =
        duration &&
        say(fact('plain-wake', { typed, problem: duration.problem }), seen.now);
      return run(
        seen,
        yielded,
        markActivity('a wake request'),
        amend({ awakeUntil: before && { ...before, thenPause: undefined } }),
        answer('wake', outcome, done, warning),
      );
    }
    const asked = { by: request.by, until: isoTime(seen.now + duration.value) };
    // Never for a workload that nobody had paused, since more people may wake than may pause.
    const thenPause = outcome !== 'unchanged' || before?.thenPause;
    return run(seen, yielded, keepAwake(asked, thenPause), next =>
      answer(
        'wake',
        outcome,
        fact('awake-until', {
          done,
          until: next.status.awakeUntil?.time ?? asked.until,
        }),
      )(next),
    );
  };

const answerWake: typeof answerOneWake = (outcome, done) =>
  forEachPending('wake', answerOneWake(outcome, done));

/** What a wake does to a workload that has its replicas. */
export function wakeOfRunning(
  workload: Workload,
  { conflict, activity, nextPause }: WorkloadStatus = {},
): Fact {
  const problem = podsRefusedIn(workload);
  if (problem) return fact('no-pods', { problem });
  const isRetried = nextPause && conflict && conflict.time === activity?.time;
  return fact(isRetried ? 'retry-cancelled' : 'already-awake');
}

export const answerRunning: Step = reconcile => {
  return answerWake(
    'unchanged',
    wakeOfRunning(reconcile.workload, reconcile.status),
  )(reconcile);
};

export const completeWake =
  (
    { way, replicas }: Pick<Workload, 'way' | 'replicas'>,
    { reason, why, requestedBy, service, visitor, isEcho }: WakeCause,
  ): Step<Moment> =>
  seen =>
    run(
      seen,
      outlivePause(why, {
        by: requestedBy,
        isInterruption:
          reason === 'maintenance' ||
          (reason === 'sync' && !isUsedSince(seen.status, seen.status.pause)),
      }),
      rememberPause(replicas, isEcho),
      enter('starting', {
        lastWake: {
          time: isoTime(seen.now),
          replicas,
          reason,
          requestedBy,
          service,
          visitor,
        },
      }),
      emit('Normal', 'Woken', fact('woken', { way: way.id, replicas, why })),
      // Or the idle rule would undo it at once.
      reason === 'pause-ended' && delayPause('the end of a pause'),
      answerWake('woken', fact('woken', { way: way.id, replicas })),
    );

/** The stay that a use earns begins when its pods are ready. */
export const completeStart: Step = reconcile => {
  const { activity, lastWake, awakeUntil } = reconcile.status;
  const wasUse = WAKES_BY_USE.includes(lastWake?.reason) && !awakeUntil;
  return run(
    reconcile,
    enter('awake'),
    learnStart,
    wasUse &&
      reconcile.workload.readyReplicas > 0 &&
      activity &&
      amend({ activity: { ...activity, time: isoTime(reconcile.now) } }),
    !isReady(reconcile.workload) && noteFailedWake,
  );
};

/** What a wake has to wait for, and until when at most. */
function waitOf(reconcile: Reconcile, since: number) {
  const { dependencies, component, depth } = reconcile.neighbours();
  const wait = reconcile.waits.dependencies * depth;
  return kindOf(reconcile.workload).isScheduled
    ? {
        slow: [
          ...dependencies.filter(one => one.worthWaitingFor || one.isUnready),
          ...component.filter(
            one => one.isUnready || (one.awake && !one.running),
          ),
        ],
        deadline: since + Math.max(wait, LONGEST_WAIT_OF_A_SCHEDULE),
      }
    : {
        slow: dependencies.filter(
          one => one.worthWaitingFor && !one.holdsCalls,
        ),
        deadline: since + wait,
      };
}

const isBeingChecked = (reconcile: Reconcile) =>
  reconcile.workload.way.countsPods &&
  (['waits-for-it', 'changes-it'].includes(syncIn(reconcile)?.need ?? '') ||
    (reconcile.status.release !== undefined &&
      reconcile.judgement()?.activity?.checksHealth));

/** A request is answered once the pods have grown, or as soon as one cannot. */
const awaitGrowth: Step = reconcile => {
  const why = whyNotGrowing(reconcile);
  return run(
    reconcile,
    warnWhile('CannotGrow', 'PodStaysShrunk', why),
    why && answerWake('pending', why),
    why && noteFreed,
    {
      outlook: why ? fact('wake-stuck') : fact('growing'),
      requeueAt:
        Date.parse(reconcile.status.waking?.since ?? '') + NODE_ANSWERS_WITHIN,
    },
  );
};

/** Until the way up is written, the status keeps both the count and the cause. */
export const goOnWaking =
  (cause: WakeCause): Step =>
  reconcile => {
    const { workload, status, now } = reconcile;
    const since = status.waking?.since ?? isoTime(now);
    const { slow, deadline } = waitOf(reconcile, Date.parse(since));
    const mayWait = !reasonToLetGo(reconcile);
    const stage = nextWakeStage({
      workload,
      status,
      autoscalers: reconcile.autoscalers(),
      // A health check would pass while it waited at zero.
      awaitsDependencies:
        mayWait &&
        slow.length > 0 &&
        now < deadline &&
        !isBeingChecked(reconcile),
      awaitsKeda: mayWait && now < Date.parse(since) + LONGEST_WAIT_FOR_KEDA,
    });
    const { reason, why, requestedBy, service, visitor } = cause;
    const begin = (waitingFor?: string) =>
      enter('waking', {
        // Under a timetable nothing else would keep it up after its own use has woken it.
        ...(workload.way.stillServes &&
          reason === 'activity' && {
            activity: { time: since, reason: 'use while asleep' },
          }),
        waking: {
          reason,
          why: say(why, now),
          fact: why,
          requestedBy,
          service,
          visitor,
          since,
          waitingFor,
        },
      });
    const waitFor = (what: Fact, requeueAt: number) =>
      run(
        reconcile,
        begin(say(what, now)),
        answerWake('pending', fact('will-wake', { why: what })),
        next => ({
          writes: routeToDoorman(next),
          requeueAt,
          outlook: fact('wakes-once', { why: what }),
        }),
      );

    switch (stage.name) {
      case 'keda-unreadable':
        return waitFor(
          fact('keda-readable', { name: stage.scaledObject }),
          now + RECHECK_KEDA,
        );
      case 'switch-in-use':
        return waitFor(stage.why, now + RECHECK_OPERATOR);
      case 'dependencies':
        return waitFor(
          fact('dependencies-ready', {
            ...namesOf(slow),
            since,
            until: isoTime(deadline),
          }),
          deadline,
        );
      case 'growing':
        return run(reconcile, begin(), awaitGrowth, { writes: stage.writes });
      case 'pin':
        return run(
          reconcile,
          begin(),
          answerWake(
            'woken',
            fact('woken', { way: workload.way.id, replicas: stage.replicas }),
          ),
          { writes: stage.writes },
        );
      case 'up':
        return run(
          reconcile,
          completeWake({ way: workload.way, replicas: stage.replicas }, cause),
          stage.unseen !== undefined &&
            warnWhile(
              'KedaUnreadable',
              'WokenUnseen',
              fact('woken-unseen', { name: stage.unseen }),
            ),
          { writes: inOwnedMode(reconcile, stage.writes) },
        );
      default:
        return { writes: stage.writes };
    }
  };

/** A pause that was given up, or whose status was lost, ends as any other does. */
export const growLeftovers: Step = reconcile => {
  const pause = {
    previousReplicas: reconcile.workload.replicas,
    pausedAt: isoTime(reconcile.now),
    way: reconcile.workload.way.record,
  };
  return run(
    reconcile,
    amend({ pause }),
    goOnWaking({ reason: 'settings', why: fact('left-shrunk') }),
  );
};

/** Zero is no pause of ours here, so the wake is made once more. */
export const wakeAgain: Step = reconcile => {
  const { writes } = nextWakeStage({
    workload: reconcile.workload,
    autoscalers: reconcile.autoscalers(),
  });
  return { writes: inOwnedMode(reconcile, writes) };
};

/** For `kubectl napwake restore`, which wakes with no controller to write the status. */
export function writeAfterRestore(
  resource: ManagedWorkload,
  woken: Pick<Workload, 'way' | 'replicas'>,
  by: string,
  now: number,
): StatusWrite[] {
  const seen = { resource, now, status: resource.status };
  if (!seen.status.pause) return [];
  return statusWrite(
    seen,
    run(
      seen,
      completeWake(woken, {
        reason: 'restore',
        requestedBy: by,
        why: fact('restored-by', { by }),
      }),
      markActivity('a restore'),
      forEachPending(
        'pause',
        answer('pause', 'refused', fact('replaced-by-restore')),
      ),
      enter('awake', {
        shrunkPods: undefined,
        nextPause: undefined,
        message: say(fact('restored'), now),
      }),
      setCondition('Paused', false, 'Awake', fact('restored')),
      notePast([
        {
          type: 'Normal',
          reason: 'Woken',
          ...said(fact('restored-by', { by }), now),
        },
      ]),
    ),
  );
}
