import { ConflictError } from '@backstage/errors';
import { droppedFrom, isAsleep, lastKnownCount } from '@napwake/core';
import { applyWrite, hasStatus } from '@napwake/kube';
import { ObservedWorkload, observeIn } from '../access/observedWorkload';
import { noteDrop } from '../controller/dropWatch';
import { asConflict, inCharge } from './shrinking';

const TRIES = 3;

/** A workload whose pods are starting changes several times a second, and that is no reason to refuse. */
async function withSameCount({ cluster, workload }: ObservedWorkload) {
  await cluster.cache.refetch(workload);
  const current = cluster.cache.workloads.get(workload);
  return current?.uid === workload.uid && current.replicas === workload.replicas
    ? observeIn(cluster, current)
    : undefined;
}

export async function answerDrop(
  observed: ObservedWorkload,
  restore: boolean,
  attempt = 1,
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
  if (!restore) {
    await noteDrop(cluster, resource, undefined).catch(
      asConflict('clear the notice'),
    );
    return { replicas: 1 };
  }
  // The write names the version that was read, so it cannot undo a pause or a scale that came between.
  // After it, the controller clears the notice and records the repair.
  return applyWrite(cluster.client, workload, workload.way.up(from)).then(
    () => ({ replicas: from }),
    async error => {
      const current =
        hasStatus(error, 409) &&
        attempt < TRIES &&
        (await withSameCount(observed));
      return current
        ? answerDrop(current, restore, attempt + 1)
        : asConflict(`scale it to ${from}`)(error);
    },
  );
}
