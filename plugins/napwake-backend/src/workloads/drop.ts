import { ConflictError } from '@backstage/errors';
import { droppedFrom, isAsleep, lastKnownCount } from '@napwake/core';
import { applyWrite } from '@napwake/kube';
import { ObservedWorkload } from '../access/observedWorkload';
import { noteDrop } from '../controller/dropWatch';
import { asConflict, inCharge } from './shrinking';

export async function answerDrop(
  observed: ObservedWorkload,
  restore: boolean,
): Promise<{ replicas: number }> {
  const { cluster, workload } = observed;
  const resource = inCharge(observed);
  const dropped = droppedFrom(workload, resource);
  if (dropped && restore && isAsleep(workload))
    throw new ConflictError(
      'The workload is asleep. Wake it first, and then scale it back.',
    );
  const from =
    dropped ??
    (restore ? lastKnownCount(workload, resource.status) : undefined);
  if (!from)
    throw new ConflictError(
      'Napwake knows no earlier replica count to go back to. The workload did not drop to 1 replica after a fix, and was not scaled to zero by something else.',
    );
  // The write names the version that was read, so it cannot undo a pause or a scale that came between.
  if (restore)
    await applyWrite(cluster.client, workload, workload.way.up(from)).catch(
      asConflict(`scale it to ${from}`),
    );
  // After a scale, the controller clears the notice and records the repair.
  else
    await noteDrop(cluster, resource, undefined).catch(
      asConflict('clear the notice'),
    );
  return { replicas: restore ? from : 1 };
}
