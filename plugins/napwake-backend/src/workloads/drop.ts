import { ConflictError } from '@backstage/errors';
import { droppedFrom, lastKnownCount } from '@napwake/core';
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
  const from =
    droppedFrom(workload, resource) ??
    (restore ? lastKnownCount(workload, resource.status) : undefined);
  if (!from)
    throw new ConflictError(
      'There is no count to go back to: it is neither at one replica after a fix, nor stopped with a count that Napwake knows.',
    );
  // The write names the version that was read, so it cannot undo a pause or a scale that came between.
  if (restore)
    await applyWrite(cluster.client, workload, workload.way.up(from)).catch(
      asConflict(`scale it to ${from}`),
    );
  await noteDrop(cluster, resource, undefined).catch(
    asConflict('clear the notice'),
  );
  return { replicas: restore ? from : 1 };
}
