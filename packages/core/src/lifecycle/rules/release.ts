import { fact, HOUR, MINUTE, SECOND } from '../../model';
import { SleepRule, Wait, WakeRule } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { hasNoReadyPod } from '../observation/podReport';
import {
  interruptedPauseIn,
  isUsedSince,
  WorkloadStatus,
} from '../record/status';
import { timeOf, wait } from './use';

/** A sync that is stuck for another cause must not keep a workload awake for good. */
const LONGEST_SYNC = HOUR;
/** Most syncs are over sooner, and then needed nothing that was asleep. */
const QUICK_SYNC = 10 * SECOND;
/** After a longer wake, somebody may have begun to use it. */
const BRIEF_WAKE = 10 * MINUTE;

/** The sync that concerns it now, with the times between which it counts. */
export function syncIn({
  sync: read,
  status,
  now,
}: Pick<Reconcile, 'sync' | 'status' | 'now'>) {
  const sync = read();
  if (!sync) return undefined;
  const since =
    status.sync?.id === sync.id ? Date.parse(status.sync.since) : now;
  // A pause would let a sync that waits for its health pass, however long it has waited.
  const end = sync.need === 'waits-for-it' ? Infinity : since + LONGEST_SYNC;
  const why = fact('syncing', { tool: sync.tool, ...sync.by });
  return end > now
    ? { need: sync.need, id: sync.id, since, end, why }
    : undefined;
}

export const syncWakes: WakeRule = reconcile => {
  const sync = syncIn(reconcile);
  const { way, ofKind } = reconcile.workload;
  if (!sync || sync.need === 'none') return undefined;
  const looksHealthy = way.stillServes || ofKind.isScheduled;
  if (looksHealthy && sync.need !== 'waits-for-it') return undefined;
  // A tool that sets the count wakes it by itself, and that has to show as the conflict that it is.
  const wakesIt = () => reconcile.judgement()?.verdict.startsWith('reverts');
  const mayPass =
    looksHealthy ||
    sync.need === 'may-need-it' ||
    (sync.need === 'changes-it' && wakesIt());
  return {
    reason: 'sync',
    why: fact('sync-needs-it', { sync: sync.why }),
    at: mayPass ? sync.since + QUICK_SYNC : undefined,
  };
};

/** The tool that would call a release that has not started healthy, once it has no pods. */
export const toolMisledByPause = ({
  resource,
  workload,
  judgement,
}: Pick<Reconcile, 'resource' | 'workload' | 'judgement'>) =>
  resource?.status.release &&
  hasNoReadyPod(workload) &&
  judgement()?.activity?.checksHealth
    ? judgement()?.by.name
    : undefined;

export const releaseKeepsAwake: SleepRule = reconcile => {
  const [sync, tool] = [syncIn(reconcile), toolMisledByPause(reconcile)];
  if (tool) {
    const why = fact('pause-would-mislead', { tool });
    return [{ kind: 'stay', why: fact('stays-awake', { why }) }];
  }
  return sync
    ? [
        { kind: 'doubt', why: sync.why },
        { kind: 'recheck', end: sync.end },
      ]
    : [];
};

/** A sync woke it, and nobody has used it since its pause began. */
export const isAwakeOnlyForSync = (status: WorkloadStatus) =>
  status.lastWake?.reason === 'sync' && !isUsedSince(status, status.lastPause);

/** A sync that changed nothing is no use, so the pause goes on, and for the same reason. */
export function afterSync(reconcile: Reconcile): Wait | undefined {
  const { lastWake, lastPause } = reconcile.status;
  if (!isAwakeOnlyForSync(reconcile.status)) return undefined;
  const { reason = 'request' } = lastPause ?? {};
  const goesOn =
    reason === 'request'
      ? interruptedPauseIn(reconcile.status)
      : reconcile.now < timeOf(lastWake) + BRIEF_WAKE &&
        !reconcile.signals().demand;
  if (!goesOn) return undefined;
  return wait(
    0,
    reason === 'request' ? 'wake-expired' : reason,
    fact('as-before-sync'),
  );
}
