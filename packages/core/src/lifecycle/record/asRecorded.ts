import {
  annotatedCount,
  annotatedWay,
  cameFromRollback,
  hasEnded,
  isAsleep,
  isShrink,
  isShrunk,
  parseSizes,
  runsReplicas,
  shrinkInPlace,
  Workload,
} from '../../model';
import { WorkloadStatus } from './status';

function withRecordedSizes(
  workload: Workload,
  { shrunkPods }: WorkloadStatus,
): Workload {
  if (!shrunkPods || !workload.pods) return workload;
  const pods = workload.pods.map(pod => ({
    ...pod,
    record: parseSizes(shrunkPods[pod.uid]) ?? pod.annotated,
  }));
  return { ...workload, pods };
}

/** A shrink is over once a wake has begun, and every pod is known to have its sizes back. */
function isStillShrunk(
  { pods }: Workload,
  { phase, waking }: WorkloadStatus,
): boolean {
  if (phase === 'Pausing') return false;
  return !waking || (pods?.some(isShrunk) ?? true);
}

/**
 * The workload with the way that its record names, whatever its settings say by now. One replica is then asleep under a
 * floor of one, and so are pods that are shrunk.
 */
export function asRecorded(
  given: Workload,
  status: WorkloadStatus = {},
): Workload {
  const workload = withRecordedSizes(given, status);
  const { way } = workload.ofKind;
  const pause = hasEnded(workload, status) ? undefined : status.pause;
  if (isShrink(pause))
    return {
      ...workload,
      way: shrinkInPlace(way, isStillShrunk(workload, status)),
    };
  const annotated =
    annotatedCount(workload) && !cameFromRollback(workload)
      ? annotatedWay(workload)
      : undefined;
  const record = pause ? pause.way : annotated;
  const recorded = record ? { ...workload, way: way.with(record) } : workload;
  return !pause && !isAsleep(recorded) && workload.pods?.some(isShrunk)
    ? { ...workload, way: shrinkInPlace(way, true) }
    : recorded;
}

export const mayShrink = ({ shrunkPods, pause, settings }: WorkloadStatus) =>
  shrunkPods !== undefined ||
  isShrink(pause) ||
  (settings?.some(
    ({ name, value }) =>
      name === 'sleep-mode' && value.toLowerCase() !== 'scale',
  ) ??
    false);

/** Whether `asRecorded` or `needsPods` makes anything of this status. */
export const changesTheView = (status: WorkloadStatus) =>
  status.pause?.way !== undefined || mayShrink(status);

/** Whether its pods must be known. The status has the settings, so that every replica can tell. */
export const needsPods = (
  { ofKind, podSelector }: Workload,
  status: WorkloadStatus = {},
) =>
  ofKind.definition
    ? podSelector.length > 0
    : runsReplicas({ ofKind }) && mayShrink(status);
