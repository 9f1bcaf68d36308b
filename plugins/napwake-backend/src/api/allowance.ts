import { NotAllowedError } from '@backstage/errors';
import { Allowance } from '@napwake/backstage-plugin-napwake-common';
import {
  describeStopped,
  kindAndName,
  obstacleToPause,
  RequestKind,
  shellCommand,
} from '@napwake/core';
import { recordOf, Sighting } from './sighting';

export const ALLOWED: Allowance = { allowed: true };
export const refused = (reason: string): Allowance => ({
  allowed: false,
  reason,
});

export function insist(allowance: Allowance): void {
  if (!allowance.allowed) throw new NotAllowedError(allowance.reason);
}

export function whyReadOnly({
  cluster,
  workload,
}: Sighting): string | undefined {
  return cluster.mayWriteIn(workload.namespace)
    ? undefined
    : `Read-only: ${cluster.cache.foreignDefinition ?? `napwake.writes in app-config does not cover ${workload.namespace} in ${cluster.name}.`}`;
}

/** Whether the workload allows it, whoever asks. */
export function allowanceOf(sighting: Sighting, kind: RequestKind): Allowance {
  const { cluster, workload } = sighting;
  const readOnly = whyReadOnly(sighting);
  if (readOnly) {
    const restore = shellCommand(
      'kubectl',
      'napwake',
      'restore',
      '-n',
      workload.namespace,
      kindAndName(workload),
    );
    return refused(
      recordOf(sighting) === undefined
        ? readOnly
        : `${readOnly} To wake it, run: ${restore}`,
    );
  }
  // A wake is worth trying even when the cache is in doubt.
  if (kind === 'wake')
    return workload.replicas === 0 && recordOf(sighting) === undefined
      ? refused(`It is ${describeStopped(workload)}.`)
      : ALLOWED;

  const { state, message } = cluster.view();
  if (state !== 'ready')
    return refused(`The cluster ${cluster.name} is ${state}.`);
  const obstacle = obstacleToPause(sighting, cluster.services.clock.now());
  if (obstacle && !obstacle.passes) return refused(obstacle.why);
  return message ? refused(message) : ALLOWED;
}
