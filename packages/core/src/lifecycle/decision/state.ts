import { MINUTE } from '../../model';
import { ManagedWorkload } from '../record/managedWorkload';
import { EndedPause, Pause, WakeCause, WorkloadStatus } from '../record/status';

/** Pods that never get ready are the workload's own trouble, and no longer a wake under way. */
export const LONGEST_START = 10 * MINUTE;

/** In these there is no status of ours to write. */
export type StateWithoutStatus =
  /** It is being deleted, or the watch has yet to show what the status knows of. */
  | { name: 'out-of-date' }
  /** A user's own ManagedWorkload takes the record over from ours, which then goes. */
  | { name: 'handing-over'; resource: ManagedWorkload; donor?: ManagedWorkload }
  /** Its ManagedWorkload was deleted, and something of a pause is left. */
  | { name: 'orphaned' }
  | { name: 'new' }
  | { name: 'unmanaged' };

export type State =
  | StateWithoutStatus
  | { name: 'awake' }
  | {
      name: 'dry-run-asleep';
      dryRun: Required<WorkloadStatus>['dryRun'];
      since: string;
    }
  | { name: 'pausing' }
  | { name: 'asleep'; pause: Pause }
  | { name: 'waking'; pause: Pause }
  | { name: 'starting'; until: number }
  /** Some of its pods are shrunk, and no pause stands. */
  | { name: 'left-shrunk' }
  /** Somebody else put it to sleep. */
  | { name: 'stopped' }
  /** Something took it to zero between our wake and the removal of its annotation. */
  | { name: 'wake-undone' }
  /** A GitOps tool has written back the count of a pause that is over. */
  | { name: 'wake-echoed'; lastPause: EndedPause; tool: string }
  // In the rest, the workload is ahead of the status. One step catches up, and the same reconcile goes on.
  | { name: 'pause-overtaken' }
  | { name: 'just-paused'; pause: Pause }
  | { name: 'just-woken'; pause: Pause; cause: WakeCause }
  | { name: 'just-started' }
  | { name: 'pause-undone' }
  | { name: 'restarted' };
