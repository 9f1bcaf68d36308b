import { NotAllowedError } from '@backstage/errors';
import {
  Allowance,
  Fact,
  RequestKind,
} from '@napwake/backstage-plugin-napwake-common';
import {
  fact,
  isAsleep,
  kindAndName,
  obstacleToPause,
  recordedCount,
  say,
  shellCommand,
  whyNotWoken,
} from '@napwake/core';
import { ObservedWorkload } from './observedWorkload';

export const ALLOWED: Allowance = { allowed: true };

export const refused = (why: Fact, now = 0): Allowance => ({
  allowed: false,
  reason: say(why, now),
  fact: why,
});

export function insist(allowance: Allowance): void {
  if (!allowance.allowed) throw new NotAllowedError(allowance.reason);
}

/** Why the workload does not allow it, whoever asks. */
export function whyRefused(
  observed: ObservedWorkload,
  kind: RequestKind,
): Fact | undefined {
  const { cluster, workload, resource } = observed;
  const { namespace } = workload;
  const isOurs = recordedCount(workload, resource?.status) !== undefined;
  if (!cluster.mayWriteIn(namespace)) {
    const restore = isOurs
      ? shellCommand(
          'kubectl',
          'napwake',
          'restore',
          '-n',
          namespace,
          kindAndName(workload),
        )
      : undefined;
    return fact('read-only', {
      namespace,
      cluster: cluster.name,
      problem: cluster.cache.foreignDefinition,
      restore,
    });
  }
  // A wake is worth trying even when the cache is in doubt.
  // After a pause, only the controller can tell a tool's echo of it from somebody's own zero.
  if (kind === 'wake')
    return isAsleep(workload) && !isOurs && !resource?.status.lastPause
      ? whyNotWoken(workload, resource?.status)
      : undefined;
  const { state, message: problem } = cluster.view();
  if (state !== 'ready')
    return fact('cluster-not-ready', { cluster: cluster.name, state });
  const obstacle = obstacleToPause(observed, cluster.now());
  if (obstacle && !obstacle.passes) return obstacle.why;
  return problem ? fact('cluster-trouble', { problem }) : undefined;
}
