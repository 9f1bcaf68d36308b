import {
  movesAtOnce,
  placeKey,
  Policy,
  PolicyEffects,
  said,
  Workload,
} from '@napwake/core';
import { Caller } from '../access/caller';
import { idOf, ObservedWorkload, observeIn } from '../access/observedWorkload';
import { refsAround } from '../access/viewpoint';
import { Cluster } from '../clusters/cluster';

export interface Compared {
  before: ObservedWorkload;
  after: ObservedWorkload;
}

export const compare = (
  cluster: Cluster,
  policies: Policy[],
  workload: Workload,
): Compared => ({
  before: observeIn(cluster, workload),
  after: { ...cluster.observeUnder(policies, workload), cluster },
});

export const isManaged = ({ enrolment }: ObservedWorkload) =>
  enrolment.kind !== 'left-out';

/** A workload that the policy does not select may still wake or sleep with one that it does. */
function withRelated(
  cluster: Cluster,
  policies: Policy[],
  selected: Compared[],
): Compared[] {
  const all = new Map(selected.map(one => [placeKey(idOf(one.before)), one]));
  for (const { before } of all.values())
    for (const place of cluster.relatedTo(before.workload)) {
      const workload =
        place.cluster === cluster.name &&
        !all.has(placeKey(place)) &&
        cluster.cache.workloads.get(place);
      if (workload)
        all.set(placeKey(place), compare(cluster, policies, workload));
    }
  return [...all.values()];
}

/** What would happen at once if `policies` came into force. `selected` are the workloads on which the change bears. */
export async function effectsOf(
  caller: Caller,
  cluster: Cluster,
  policies: Policy[],
  selected: Compared[],
): Promise<PolicyEffects> {
  const now = cluster.now();
  const writable = withRelated(cluster, policies, selected).filter(
    ({ before }) => cluster.mayWriteIn(before.workload.namespace),
  );
  const { wakes, sleeps } = movesAtOnce(writable, now);
  const viewpoint = await caller.viewpoint(
    refsAround([...wakes, ...sleeps].map(({ before }) => before)),
  );
  const isSeen = ({ before }: Compared) => viewpoint.seesWorkload(before);
  const effects: PolicyEffects = {
    wakes: wakes.filter(isSeen).map(({ before, why }) => ({
      ...idOf(before),
      reason: viewpoint.censorOf(before)(said(why, now)).message,
    })),
    sleeps: sleeps.filter(isSeen).map(({ before }) => idOf(before)),
    unseen: [...wakes, ...sleeps].filter(one => !isSeen(one)).length,
    optsIn: writable.filter(
      one => !isManaged(one.before) && isManaged(one.after),
    ).length,
    letsGo: writable.filter(
      one => isManaged(one.before) && !isManaged(one.after),
    ).length,
  };
  return Object.fromEntries(
    Object.entries(effects).filter(([, some]) =>
      Array.isArray(some) ? some.length > 0 : some > 0,
    ),
  );
}
