import {
  eraseRecord,
  fact,
  hasLetGo,
  isAsleep,
  isLowered,
  isoTime,
  isSameJson,
  Pod,
  podsToShrink,
  recordPods,
  recordsOf,
  shrinkPods,
} from '../../model';
import { firstOf, WorkloadWrite } from '../decision/actions';
import { State } from '../decision/state';
import { amend, enter, warnWhile } from '../decision/statusSteps';
import { run, Step, StepResult } from '../decision/step';
import { WayStages } from '../decision/way';
import { Reconcile } from '../observation/observation';
import { NODE_ANSWERS_WITHIN } from '../observation/report';
import { conditionOf, Pause, PauseCause } from '../record/status';
import { causeToWake } from '../rules/awakeWins';
import { freezeAt } from '../rules/obstacles';
import { completePause } from '../steps/completePause';
import { giveUpPause } from '../steps/failures';
import { noteFreed } from '../ways/freed';
import { seesCpu, shrinkTermsOf } from '../ways/shrinkRules';
import { whileRunning } from './fieldStates';

/** Nothing can undo a shrink through the workload, so the status alone tells how far it has got. */
function whileShrinking(reconcile: Reconcile, pause: Pause): State {
  const { phase, waking } = reconcile.status;
  if (phase === 'Pausing') return { name: 'pausing' };
  if (!waking) return { name: 'asleep', pause };
  const cause =
    !isAsleep(reconcile.workload) && causeToWake(reconcile, pause).cause;
  return cause
    ? { name: 'just-woken', pause, cause }
    : { name: 'waking', pause };
}

const podsOf = (reconcile: Reconcile) =>
  podsToShrink(
    reconcile.workload.pods ?? [],
    shrinkTermsOf(reconcile),
    seesCpu(reconcile),
  );

/** Each pod's annotation, then the status, and only then a resize. `undefined` once none is left to make. */
function nextPodWrite(
  reconcile: Reconcile,
  pods: Pod[],
): Partial<StepResult> | undefined {
  const record = recordPods(reconcile.workload, pods);
  if (record.length > 0) return { writes: record };
  const shrunkPods = recordsOf(pods);
  if (!isSameJson(shrunkPods, reconcile.status.shrunkPods))
    return amend({ shrunkPods })(reconcile);
  const writes = shrinkPods(
    pods,
    shrinkTermsOf(reconcile),
    reconcile.status.phase === 'Paused',
  );
  return writes.length > 0 ? { writes } : undefined;
}

/** It is asleep once every node has reported its part. */
const goOnShrinking =
  (cause: PauseCause): Step =>
  reconcile => {
    const {
      workload,
      status: { pause },
      now,
    } = reconcile;
    const pods = podsOf(reconcile);
    if (!pause) {
      const writes = firstOf<WorkloadWrite>(
        eraseRecord(workload),
        recordPods(workload, pods),
      );
      return writes.length > 0
        ? { writes }
        : enter('pausing', {
            pause: {
              previousReplicas: workload.replicas,
              pausedAt: isoTime(now),
              ...cause,
              way: { way: 'shrink' },
            },
            shrunkPods: recordsOf(pods),
          })(reconcile);
    }
    const next = nextPodWrite(reconcile, pods);
    if (next) return next;
    const slow = pods.filter(pod => !hasLetGo(pod));
    const late = slow.find(pod => pod.nodeSays) ?? slow[0];
    if (!late) return run(reconcile, completePause(pause), noteFreed);
    const requeueAt = Date.parse(pause.pausedAt) + NODE_ANSWERS_WITHIN;
    if (!late.nodeSays && requeueAt > now) return { requeueAt };
    return giveUpPause(
      fact('not-resized', { pod: late.name, problem: late.nodeSays }),
    )(reconcile);
  };

/** A drain or a restart replaces each pod once. Beyond that, or beyond this many, the shrinking itself may be the cause. */
const MOST_REPLACED = 5;

/** Counts the shrunk pods that have gone, and drops their records. */
const noteReplacedPods: Step = reconcile => {
  const { pause, shrunkPods = {} } = reconcile.status;
  const uids = new Set(reconcile.workload.pods?.map(({ uid }) => uid));
  const kept = Object.entries(shrunkPods).filter(([uid]) => uids.has(uid));
  const gone = Object.keys(shrunkPods).length - kept.length;
  if (!pause || gone === 0) return {};
  return amend({
    pause: { ...pause, podsReplaced: (pause.podsReplaced ?? 0) + gone },
    shrunkPods: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  })(reconcile);
};

const shrinkNewPods: Step = reconcile => {
  const { podsReplaced: replaced = 0, previousReplicas = 0 } =
    reconcile.status.pause ?? {};
  const isLoop = replaced > Math.min(previousReplicas, MOST_REPLACED);
  const mayShrinkMore =
    !isLoop &&
    !freezeAt(reconcile, reconcile.now) &&
    reconcile.settings.values['shrink-to'];
  return run(
    reconcile,
    isLoop &&
      !conditionOf(reconcile.status, 'ShrinkLoop') &&
      warnWhile(
        'ShrinkLoop',
        'PodsReplaced',
        fact('shrink-loop', { replaced }),
      ),
    next =>
      nextPodWrite(
        next,
        podsOf(next).filter(pod => mayShrinkMore || isLowered(pod)),
      ) ?? {},
  );
};

/** A pod that was created meanwhile is shrunk once it is ready. Nothing is while that would be a new pause. */
const keepShrunk: Step = reconcile => {
  const { workload, fresh } = reconcile;
  return workload.pods && !workload.podsProblem && fresh
    ? run(reconcile, noteReplacedPods, shrinkNewPods)
    : {};
};

export const shrinkStages: WayStages = {
  stateOf(reconcile) {
    const { pause } = reconcile.status;
    if (pause) return whileShrinking(reconcile, pause);
    return isAsleep(reconcile.workload)
      ? { name: 'left-shrunk' }
      : whileRunning(reconcile);
  },
  down: goOnShrinking,
  whileAsleep: () => keepShrunk,
};
