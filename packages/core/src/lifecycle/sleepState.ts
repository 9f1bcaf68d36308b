import { Workload } from '../workloads/workload';
import { recordedCount } from './pauseRecord';
import { isStatusAhead, WorkloadStatus } from './status';

export const SLEEP_STATES = [
  'awake',
  'idle',
  'falling-asleep',
  'asleep',
  'waking',
  'stopped',
] as const;

/**
 * `stopped` is at zero by somebody else's hand.
 * @public
 */
export type SleepState = (typeof SLEEP_STATES)[number];

/** The workload's own count comes first, since a status may be behind, or have no controller to keep it. */
export function sleepStateOf(
  workload: Workload,
  status: WorkloadStatus | undefined,
): SleepState {
  const phase = status?.phase;
  const statusIsAhead = isStatusAhead(status, workload);
  if (
    phase === 'Resuming' &&
    (workload.replicas > 0 || statusIsAhead || status?.waking)
  )
    return 'waking';
  if (workload.replicas === 0)
    return recordedCount(workload, status) === undefined ? 'stopped' : 'asleep';
  if (phase === 'Pausing' || (phase === 'Paused' && statusIsAhead))
    return 'falling-asleep';
  return phase === 'Idle' ? 'idle' : 'awake';
}
