import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import {
  Claim,
  EnvironmentView,
  placeOf,
  standingOf,
  worthOf,
} from '@napwake/core';
import { Viewpoint } from '../access/viewpoint';
import { Cluster } from '../clusters/cluster';
import { amountOf } from '../prices/prices';
import { Row } from '../rows/rows';

const WORKLOADS_NAMED = 20;

export const ownersOf = (claims: Claim[]) =>
  [...new Set(claims.flatMap(({ owners }) => owners))].sort();

/** `rows` are those of its managed workloads that the caller may see. */
export function environmentView(
  cluster: Cluster,
  namespace: string,
  rows: Row[],
  viewpoint: Viewpoint,
  prices: PriceList | undefined,
): EnvironmentView {
  const perHourOf = (some: Row[]) =>
    amountOf(
      some.map(row => row.hourAwake),
      prices,
    );
  const {
    state,
    obstacles,
    abandonedSince: since,
    ...standing
  } = standingOf(
    rows.map(row => ({
      ...row.member,
      row,
      weight: worthOf(perHourOf([row])),
    })),
    cluster.now(),
  );
  const isUnheard = cluster.view().lastHeardAt !== undefined;
  // A workload that the caller may not see may have been used.
  const isAbandoned =
    since &&
    !isUnheard &&
    Date.parse(since) >=
      (cluster.namespaces.unusedSince(namespace) ?? Infinity);
  return {
    cluster: cluster.name,
    namespace,
    owners: ownersOf(rows.flatMap(row => viewpoint.among(row.claims))),
    state: isUnheard ? 'unknown' : state,
    workloads: rows.length,
    perHour: perHourOf(rows),
    ...standing,
    isReady: standing.isReady && !isUnheard,
    obstacles: obstacles.map(({ cause, members }) => ({
      cause,
      count: members.length,
      perHour: perHourOf(members.map(({ row }) => row)),
      workloads: members
        .slice(0, WORKLOADS_NAMED)
        .map(({ row }) => placeOf(row)),
    })),
    abandoned: isAbandoned ? { since } : undefined,
  };
}
