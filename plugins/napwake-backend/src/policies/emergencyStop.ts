import { ConflictError } from '@backstage/errors';
import { ClusterView } from '@napwake/backstage-plugin-napwake-common';
import {
  ClusterStop,
  EmergencyStopView,
  isoTime,
  lastSwitch,
  recordedCount,
  STOP_ENDED_POLICY,
  STOP_POLICY,
  STOP_SWITCHED_AT,
  StopSwitch,
  writtenStops,
} from '@napwake/core';
import { deletePolicy, describeError, savePolicy } from '@napwake/kube';
import { Cluster } from '../clusters/cluster';
import { Clusters } from '../clusters/clusters';
import { until } from '../runtime/until';

const SLOW_CLUSTER_MS = 2000;
const LAST_CHANCE_MS = 16_000;

/** Makes one cluster's copy say the same. It is kept in the clusters, so that it outlives a restart, reaches every replica, and needs no database. */
async function copyInto(
  { cache, client }: Cluster,
  { at, by }: StopSwitch,
  hasPeers: boolean,
): Promise<void> {
  const named = (name: string) =>
    cache
      .policies()
      .find(policy => policy.name === name && policy.source === 'portal');
  const [name, spec] =
    by === undefined
      ? [STOP_ENDED_POLICY, {}]
      : [STOP_POLICY, { emergencyStop: { by } }];
  const existing = named(name);
  if ((by !== undefined || hasPeers) && (existing?.switchedAt ?? -1) < at)
    cache.rememberPolicy(
      await savePolicy(client, name, spec, existing, {
        [STOP_SWITCHED_AT]: isoTime(at),
      }),
    );
  const stop = named(STOP_POLICY);
  if (by === undefined && stop && (stop.switchedAt ?? 0) < at)
    await deletePolicy(client, stop);
}

const writable = (clusters: Clusters) =>
  clusters.all().filter(({ hasWrites }) => hasWrites);

/** Brings each cluster that was away up to date, so that the switch outlives the loss of any one. */
export async function spreadEmergencyStop(clusters: Clusters): Promise<void> {
  const last = lastSwitch(clusters.stopRecords());
  const led = writable(clusters).filter(
    ({ lease, cache }) => lease.isHeld && cache.knowsPolicies,
  );
  // What fails is tried again at the next call, and the cluster's own state says why.
  if (last)
    await Promise.allSettled(led.map(cluster => copyInto(cluster, last, true)));
}

function stateIn(
  view: ClusterView,
  cluster: Cluster | undefined,
  on: boolean,
): ClusterStop {
  const { name, message } = view;
  const asleep = [...(cluster?.cache.managedWorkloads() ?? [])].filter(
    workload =>
      recordedCount(
        workload,
        cluster?.cache.resources.of(workload)[0]?.status,
      ) !== undefined,
  ).length;
  if (!cluster || view.state !== 'ready')
    return {
      name,
      state: 'unknown',
      message: message ?? `It is ${view.state}.`,
    };
  if (!cluster.hasWrites) return { name, state: 'read-only', asleep };
  if (!on) return { name, state: 'off', asleep };
  return { name, state: asleep > 0 ? 'waking' : 'awake', asleep, message };
}

export function emergencyStopView(clusters: Clusters): EmergencyStopView {
  const by = clusters.emergencyStop();
  const on = by !== undefined;
  return {
    on,
    by,
    clusters: clusters
      .views()
      .map(view => stateIn(view, clusters.get(view.name), on)),
  };
}

/** It is switched as soon as one cluster has taken the write. */
export async function setEmergencyStop(
  clusters: Clusters,
  on: boolean,
  by: string,
): Promise<EmergencyStopView> {
  const last = lastSwitch(clusters.stopRecords());
  // Later than the last, whatever the clocks of the replicas say.
  const next =
    on && last?.by
      ? last
      : {
          at: Math.max(Date.now(), (last?.at ?? 0) + 1),
          by: on ? by : undefined,
        };
  const failures: string[] = [];
  const underWay = new Set(writable(clusters));
  const began = performance.now();
  const silent = new Set(underWay);
  const switchIn = async (cluster: Cluster) => {
    const heard = cluster.cache.healthProbe
      .answers()
      .then(answers => answers && silent.delete(cluster));
    await Promise.all([
      heard,
      copyInto(cluster, next, clusters.all().length > 1),
    ]);
    for (const policy of on ? [] : writtenStops(cluster.cache.policies())) {
      if (policy.source === 'git')
        throw new Error(`the SleepPolicy ${policy.name} from Git has it on`);
      await deletePolicy(cluster.client, policy);
    }
  };
  for (const cluster of underWay)
    switchIn(cluster)
      .catch(error => {
        failures.push(`${cluster.name}: ${describeError(error)}`);
      })
      .finally(() => underWay.delete(cluster));

  const isSwitched = () => (clusters.emergencyStop() !== undefined) === on;
  await until(() => {
    const isLate = performance.now() > began + SLOW_CLUSTER_MS;
    const isOver = underWay.size === 0;
    return (isSwitched() ? isOver || isLate : isOver && isLate) || undefined;
  }, began + LAST_CHANCE_MS);
  const view = emergencyStopView(clusters);
  if (view.on !== on) {
    const cause =
      failures.join('; ') ||
      (on
        ? 'Napwake is not allowed to change any cluster'
        : `${view.by} has it on`);
    throw new ConflictError(
      `"Wake everything" is still ${view.on ? 'on' : 'off'} (${cause}).${on ? ' Set napwake.emergencyStop in app-config.' : ''}`,
    );
  }
  // A cluster that has only just fallen silent still reads as ready.
  const names = [...silent, ...underWay].map(({ name }) => name);
  return {
    ...view,
    clusters: view.clusters.map(one =>
      names.includes(one.name)
        ? {
            name: one.name,
            state: 'unknown',
            message: 'It has not answered yet.',
          }
        : one,
    ),
  };
}
