import { ConflictError } from '@backstage/errors';
import { EmergencyStopView } from '@napwake/backstage-plugin-napwake-common';
import {
  deletePolicy,
  describeError,
  hasStatus,
  savePolicy,
} from '@napwake/kube';
import { until } from '../api/until';
import { Cluster } from '../clusters/cluster';
import { Clusters } from '../clusters/clusters';

/** The switch is kept in the clusters, so that it outlives a restart, reaches every replica, and needs no database. */
export const EMERGENCY_STOP_POLICY = 'napwake-emergency-stop';

const WATCH_SHOWS_WITHIN_MS = 2000;

const stopsIn = ({ cache }: Cluster) =>
  [...cache.policies()].filter(
    ({ emergencyStop }) => emergencyStop !== undefined,
  );

export function emergencyStopView(clusters: Clusters): EmergencyStopView {
  const by = clusters.emergencyStop();
  return { on: by !== undefined, by };
}

async function turnOn(cluster: Cluster, by: string): Promise<void> {
  try {
    cluster.cache.rememberPolicy(
      await savePolicy(
        cluster.client,
        EMERGENCY_STOP_POLICY,
        { emergencyStop: { by } },
        undefined,
      ),
    );
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
  }
}

async function turnOff(cluster: Cluster): Promise<void> {
  for (const policy of stopsIn(cluster)) {
    if (policy.source === 'git')
      throw new Error(`the SleepPolicy ${policy.name} from Git has it on`);
    await deletePolicy(cluster.client, policy);
  }
}

/** One cluster that has it on stops all of them, so it is on as soon as any write works. */
export async function setEmergencyStop(
  clusters: Clusters,
  on: boolean,
  by: string,
): Promise<EmergencyStopView> {
  const attempt = (cluster: Cluster) =>
    (on ? turnOn(cluster, by) : turnOff(cluster)).then(
      () => [],
      error => [`${cluster.name}: ${describeError(error)}`],
    );
  const failures = (
    await Promise.all(
      clusters
        .all()
        .filter(({ hasWrites }) => hasWrites)
        .map(attempt),
    )
  ).flat();
  await until(
    () => emergencyStopView(clusters).on === on || undefined,
    performance.now() + WATCH_SHOWS_WITHIN_MS,
  );

  const view = emergencyStopView(clusters);
  if (view.on === on) return view;
  const cause =
    failures.join('; ') ||
    (on ? 'no cluster may be written to' : `${view.by} has it on`);
  throw new ConflictError(
    `The emergency stop is still ${view.on ? 'on' : 'off'} (${cause}).${on ? ' Set napwake.emergencyStop in app-config.' : ''}`,
  );
}
