import { fact, isAsleep, isoTime } from '../../model';
import {
  amend,
  answer,
  emit,
  enter,
  forEachPending,
  markActivity,
  removeCondition,
} from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { allPendingIn, pendingIn } from '../record/requests';
import { A_DEPLOY } from '../record/status';
import { changeSinceStatus, marksOfUse } from '../rules/changes';
import { useOutsideHours } from '../rules/timetable';
import { forgetWrongPauses, noteCallersWait } from './callers';
import { forgetOldConflict } from './conflict';
import { forgetPauseOthersRepeat } from './echo';
import { noteWakeTime } from './intents';
import { shortenKeepAwake } from './keepAwake';
import { noteMarkers } from './markers';
import { noteRelease, noteSync } from './release';

/** Of two requests that both wait, the later wins. When that cannot be told, the wake does. */
const dropOvertakenRequest: Step = reconcile => {
  const pause = pendingIn(reconcile, 'pause');
  const wake = allPendingIn(reconcile, 'wake').toSorted(
    (a, b) => (b.at ?? Infinity) - (a.at ?? Infinity),
  )[0];
  if (!pause || !wake) return {};
  const pauseIsLater =
    pause.at !== undefined && wake.at !== undefined && pause.at > wake.at;
  return run(
    reconcile,
    pauseIsLater
      ? reconcile.status.phase === 'Paused' &&
          forEachPending(
            'wake',
            answer('wake', 'refused', fact('replaced-by-pause')),
          )
      : next =>
          run(
            next,
            answer('pause', 'refused', fact('replaced-by-wake')),
            dropOvertakenRequest,
          ),
  );
};

const noteChange: Step = reconcile => {
  const { workload, settings, now } = reconcile;
  const change = changeSinceStatus(reconcile);
  const seen = amend({ seen: marksOfUse(reconcile) });
  if (change === 'deploy')
    return run(
      reconcile,
      seen,
      markActivity(A_DEPLOY),
      emit('Normal', 'Deployed', fact('template-changed')),
    );
  // A workload that this wakes must stay up for a while, even if the time given is long past.
  const mustStay =
    isAsleep(workload) && (settings.values['active-until'] ?? 0) <= now;
  return run(reconcile, seen, change && mustStay && markActivity(change));
};

/** So that a restart does not forget that somebody is working late. */
const noteUseOutsideHours: Step = reconcile => {
  const use = useOutsideHours(reconcile);
  return use?.isNews
    ? amend({ activity: { time: isoTime(use.time), reason: use.by } })(
        reconcile,
      )
    : {};
};

/** To offer it, should something else take the workload to zero. An autoscaler's counts would each cost a write. */
const noteCount: Step = reconcile => {
  const { workload, status } = reconcile;
  if (
    status.pause ||
    isAsleep(workload) ||
    !workload.way.countsPods ||
    status.lastReplicas === workload.replicas
  )
    return {};
  const { hpa, keda } = reconcile.autoscalers();
  return status.lastReplicas && (hpa || keda)
    ? {}
    : amend({ lastReplicas: workload.replicas })(reconcile);
};

/** What is noted in every state. */
export const takeNote: Step = reconcile =>
  run(
    reconcile,
    !reconcile.status.phase && enter('awake'),
    removeCondition('TargetMissing'),
    reconcile.workload.ofKind.definition &&
      amend({ definition: reconcile.workload.ofKind.definition }),
    dropOvertakenRequest,
    shortenKeepAwake,
    noteWakeTime,
    noteUseOutsideHours,
    forgetWrongPauses,
    forgetOldConflict,
    noteCallersWait,
    noteMarkers,
    forgetPauseOthersRepeat,
    noteCount,
    reconcile.status.pause && noteSync,
    noteRelease,
    noteChange,
  );
