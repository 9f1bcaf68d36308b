import { fact } from '../../model/messages/say';
import { isSameJson } from '../../model/parsing/json';
import { hasLetGo, isLowered } from '../../model/sleep/shrinkSizes';
import {
  podsToShrink,
  recordPods,
  recordsOf,
  shrinkPods,
} from '../../model/sleep/shrinkWrites';
import { isoTime } from '../../model/time/time';
import { isAsleep } from '../../model/ways/way';
import { eraseRecord } from '../../model/workloads/pauseAnnotations';
import { Pod } from '../../model/workloads/pod';
import { firstOf, WorkloadWrite } from '../decision/actions';
import { State } from '../decision/state';
import { amend, enter, warnWhile } from '../decision/statusSteps';
import { run, Step, StepResult } from '../decision/step';
import { WayStages } from '../decision/way';
import { Look } from '../observation/observation';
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
function whileShrinking(look: Look, pause: Pause): State {
  const { phase, waking } = look.status;
  if (phase === 'Pausing') return { name: 'pausing' };
  if (!waking) return { name: 'asleep', pause };
  const cause = !isAsleep(look.workload) && causeToWake(look, pause).cause;
  return cause
    ? { name: 'just-woken', pause, cause }
    : { name: 'waking', pause };
}

const podsOf = (look: Look) =>
  podsToShrink(look.workload.pods ?? [], shrinkTermsOf(look), seesCpu(look));

/** Each pod's annotation, then the status, and only then a resize. `undefined` once none is left to make. */
function nextPodWrite(
  look: Look,
  pods: Pod[],
): Partial<StepResult> | undefined {
  const record = recordPods(look.workload, pods);
  if (record.length > 0) return { writes: record };
  const shrunkPods = recordsOf(pods);
  if (!isSameJson(shrunkPods, look.status.shrunkPods))
    return amend({ shrunkPods })(look);
  const writes = shrinkPods(
    pods,
    shrinkTermsOf(look),
    look.status.phase === 'Paused',
  );
  return writes.length > 0 ? { writes } : undefined;
}

/** It is asleep once every node has reported its part. */
const goOnShrinking =
  (cause: PauseCause): Step =>
  look => {
    const {
      workload,
      status: { pause },
      now,
    } = look;
    const pods = podsOf(look);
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
          })(look);
    }
    const next = nextPodWrite(look, pods);
    if (next) return next;
    const slow = pods.filter(pod => !hasLetGo(pod));
    const late = slow.find(pod => pod.nodeSays) ?? slow[0];
    if (!late) return run(look, completePause(pause), noteFreed);
    const lookAgainAt = Date.parse(pause.pausedAt) + NODE_ANSWERS_WITHIN;
    if (!late.nodeSays && lookAgainAt > now) return { lookAgainAt };
    return giveUpPause(
      fact('not-resized', { pod: late.name, problem: late.nodeSays }),
    )(look);
  };

/** A drain or a restart replaces each pod once. Beyond that, or beyond this many, the shrinking itself may be the cause. */
const MOST_REPLACED = 5;

/** Counts the shrunk pods that have gone, and drops their records. */
const noteReplacedPods: Step = look => {
  const { pause, shrunkPods = {} } = look.status;
  const uids = new Set(look.workload.pods?.map(({ uid }) => uid));
  const kept = Object.entries(shrunkPods).filter(([uid]) => uids.has(uid));
  const gone = Object.keys(shrunkPods).length - kept.length;
  if (!pause || gone === 0) return {};
  return amend({
    pause: { ...pause, podsReplaced: (pause.podsReplaced ?? 0) + gone },
    shrunkPods: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  })(look);
};

const shrinkNewPods: Step = look => {
  const { podsReplaced: replaced = 0, previousReplicas = 0 } =
    look.status.pause ?? {};
  const isLoop = replaced > Math.min(previousReplicas, MOST_REPLACED);
  const mayShrinkMore =
    !isLoop && !freezeAt(look, look.now) && look.settings.values['shrink-to'];
  return run(
    look,
    isLoop &&
      !conditionOf(look.status, 'ShrinkLoop') &&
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
const keepShrunk: Step = look => {
  const { workload, fresh } = look;
  return workload.pods && !workload.podsProblem && fresh
    ? run(look, noteReplacedPods, shrinkNewPods)
    : {};
};

export const shrinkStages: WayStages = {
  stateOf(look) {
    const { pause } = look.status;
    if (pause) return whileShrinking(look, pause);
    return isAsleep(look.workload)
      ? { name: 'left-shrunk' }
      : whileRunning(look);
  },
  down: goOnShrinking,
  whileAsleep: () => keepShrunk,
};
