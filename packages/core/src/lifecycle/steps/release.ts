import { fact, isAsleep, isoTime, MINUTE, shellCommand } from '../../model';
import { LONGEST_START } from '../decision/state';
import { amend, removeCondition, warnWhile } from '../decision/statusSteps';
import { Step } from '../decision/step';
import { hasNoReadyPod } from '../observation/podReport';
import { conditionOf } from '../record/status';
import { changeSinceStatus } from '../rules/changes';
import { syncIn } from '../rules/release';

/** Pods often crash a few times while what they need is still starting. */
const TROUBLE_PASSES_WITHIN = 2 * MINUTE;

/** Notes when a sync was first seen, for one that may wake it or puts off its pause. One that only passes by costs no write. */
export const noteSync: Step = reconcile => {
  const sync = syncIn(reconcile);
  return sync && (!reconcile.status.pause || sync.need !== 'none')
    ? amend({ sync: { id: sync.id, since: isoTime(sync.since) } })(reconcile)
    : {};
};

/** Keeps track of a version until one of its pods has been ready. */
export const noteRelease: Step = reconcile => {
  const { workload, status, now } = reconcile;
  if (workload.runsPresentVersion !== false)
    return amend({ release: undefined })(reconcile);
  const isFirstSight =
    !status.seen && !isAsleep(workload) && !workload.readyReplicas;
  if (!isFirstSight && changeSinceStatus(reconcile) !== 'deploy') return {};
  const wasAsleep = status.pause !== undefined || status.phase === 'Resuming';
  const inSleep = (wasAsleep && !workload.way.stillServes) || undefined;
  return amend({ release: { since: isoTime(now), inSleep } })(reconcile);
};

/** Kubernetes starts only the newest version of a workload that had no pods, so nothing serves while that fails. */
export const describeRelease: Step = reconcile => {
  const { workload, status, now } = reconcile;
  const { since = '', inSleep } = status.release ?? {};
  if (
    !inSleep ||
    status.pause ||
    !hasNoReadyPod(workload) ||
    workload.olderPods
  )
    return removeCondition('ReleaseFailed')(reconcile);
  const isInTrouble = workload.podStates?.some(pod => pod.trouble);
  const requeueAt =
    Math.max(Date.parse(since), Date.parse(status.lastWake?.time ?? since)) +
    (isInTrouble ? TROUBLE_PASSES_WITHIN : LONGEST_START);
  if (requeueAt > now && !conditionOf(status, 'ReleaseFailed'))
    return { requeueAt };
  const { ofKind, name, namespace } = workload;
  const undo = shellCommand(
    'kubectl',
    ...(ofKind.undoArguments?.(name) ?? []),
    '-n',
    namespace,
  );
  return warnWhile(
    'ReleaseFailed',
    'NeverReady',
    fact('release-failed', { undo, tool: reconcile.judgement()?.by.name }),
  )(reconcile);
};
