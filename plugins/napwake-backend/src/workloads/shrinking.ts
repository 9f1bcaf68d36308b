import { ConflictError } from '@backstage/errors';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import {
  conditionOf,
  fact,
  isShrunk,
  ManagedWorkload,
  Observation,
  quote,
  runsReplicas,
  say,
  SLEEP_MODE,
} from '@napwake/core';
import { deniedOf, describeError, evictPod, toShrink } from '@napwake/kube';
import { ObservedWorkload } from '../access/observedWorkload';
import { annotateResource } from '../connections/annotateResource';

/** Only the leader hears the API server's refusals, so every replica goes by its condition. */
export const unGrownPodsOf = ({ workload, resource }: Observation) =>
  conditionOf(resource?.status, 'CannotGrow') &&
  workload.pods?.filter(isShrunk);

export function shrinkUntilFixedOf({
  workload,
  resource,
  settings,
  gitops,
}: Observation): WorkloadView['shrinkUntilFixed'] {
  const on = resource?.annotations[SLEEP_MODE] === 'auto';
  const offered =
    !on &&
    resource?.status.conflict !== undefined &&
    gitops().verdict !== 'holds' &&
    runsReplicas(workload) &&
    settings.values['sleep-mode'] === 'scale';
  return on || offered ? { on, offered } : undefined;
}

export function inCharge({
  cluster,
  workload: { namespace },
  resource,
}: ObservedWorkload): ManagedWorkload {
  if (!cluster.mayWriteIn(namespace))
    throw new ConflictError(
      say(fact('read-only', { namespace, cluster: cluster.name }), 0),
    );
  if (!resource) throw new ConflictError('Napwake does not manage it.');
  return resource;
}

export const asConflict = (what: string) => (error: unknown) =>
  Promise.reject(
    new ConflictError(`Could not ${what}: ${describeError(error)}`),
  );

/** On the ManagedWorkload, which no GitOps tool deploys unless a user wrote it. */
export async function setShrinkUntilFixed(
  observed: ObservedWorkload,
  on: boolean,
): Promise<{ on: boolean }> {
  const {
    cluster: { client },
    workload,
  } = observed;
  const resource = inCharge(observed);
  if (on && !runsReplicas(workload))
    throw new ConflictError(
      say(fact('kind-cannot-shrink', { kind: workload.kind }), 0),
    );
  if (on && 'sleepMode' in resource.settings)
    throw new ConflictError(
      `The ManagedWorkload ${resource.name} sets sleepMode itself. Change it there.`,
    );
  const denied = on
    ? await deniedOf(client, toShrink(workload.namespace)).catch(
        asConflict('check its right to shrink'),
      )
    : [];
  if (denied.length > 0)
    throw new ConflictError(
      say(
        fact('may-not-shrink', { problem: `it lacks ${denied.join(' and ')}` }),
        0,
      ),
    );
  await annotateResource(observed.cluster, resource, {
    [SLEEP_MODE]: on ? 'auto' : null,
  }).catch(asConflict('change its sleep-mode'));
  return { on };
}

export async function replacePod(
  observed: ObservedWorkload,
  name: string,
): Promise<{ message: string }> {
  inCharge(observed);
  const pod = unGrownPodsOf(observed)?.find(one => one.name === name);
  if (!pod)
    throw new ConflictError(
      `It has no pod ${quote(name)} that is stuck with lowered resource requests, and Napwake replaces only such pods.`,
    );
  await evictPod(observed.cluster.client, pod).catch(
    asConflict(`evict the pod ${name}`),
  );
  return {
    message: `The pod ${name} was evicted. Its replacement starts with the full resource requests, once the cluster has room for it.`,
  };
}
