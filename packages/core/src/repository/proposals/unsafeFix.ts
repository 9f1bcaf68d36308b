import { Fact, isAsleep, recordedCount, say } from '../../model';
import { DeployedWorkload } from '../descriptors/descriptor';

/** Why this fix must not be made at all, not even by hand. `neverPaused` is a protection or an opt-out. */
export function whyFixIsUnsafe(
  { workload, gitops }: DeployedWorkload,
  id: string,
  neverPaused: Fact | undefined,
): string | undefined {
  if (neverPaused)
    return `Napwake never pauses it, so it needs no fix. ${say(neverPaused, 0)}`;
  const isStopped =
    isAsleep(workload) && recordedCount(workload, undefined) === undefined;
  return isStopped &&
    gitops.fixes.some(fix => fix.id === id && fix.removesField)
    ? 'Something other than Napwake keeps it stopped, and without its replica count in Git it would start.'
    : undefined;
}
