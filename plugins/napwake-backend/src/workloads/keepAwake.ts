import {
  ConflictError,
  NotAllowedError,
  ServiceUnavailableError,
} from '@backstage/errors';
import { Allowance } from '@napwake/backstage-plugin-napwake-common';
import {
  clip,
  fact,
  isCutBy,
  isoTime,
  KeepAwake,
  keepAwakesIn,
  parseWakeDuration,
  say,
  SHORTEN_REQUESTED,
} from '@napwake/core';
import {
  annotate,
  describeError,
  MANAGED_WORKLOADS,
  pathOf,
} from '@napwake/kube';
import { ObservedWorkload } from '../access/observedWorkload';
import { ANSWER_TIMEOUT_MS, until } from '../runtime/until';

/** `mayCutAll` is for those who may pause it. Anyone else cuts only what they asked for. */
export async function shortenKeepAwake(
  { cluster, workload, resource }: ObservedWorkload,
  ask: { by: string; for?: string; mayCutAll: Allowance },
): Promise<{ keptAwake: KeepAwake[] }> {
  const standing = () =>
    keepAwakesIn(
      cluster.cache.resources.of(workload)[0]?.status,
      cluster.now(),
    );
  if (!resource || standing().length === 0)
    throw new ConflictError('Nobody keeps it awake.');
  const of = standing().filter(
    ({ by }) => ask.mayCutAll.allowed || by === ask.by,
  );
  if (of.length === 0)
    throw new NotAllowedError(
      'Only the person who asked to keep it awake, an owner or an admin may shorten that time.',
    );
  if (!cluster.mayWriteIn(workload.namespace))
    throw new NotAllowedError(
      say(
        fact('read-only', {
          namespace: workload.namespace,
          cluster: cluster.name,
          problem: cluster.cache.foreignDefinition,
        }),
        0,
      ),
    );
  const rest = ask.for === undefined ? undefined : parseWakeDuration(ask.for);
  const request = {
    by: clip(ask.by, 256),
    until: isoTime(cluster.now() + (rest?.ok ? rest.value : 0)),
    of,
  };
  const isDone = () =>
    !standing().some(one => isCutBy(request, one)) || undefined;
  if (isDone())
    throw new ConflictError(
      'It is already kept awake for less time than that.',
    );
  await annotate(cluster.client, pathOf(MANAGED_WORKLOADS, resource), {
    [SHORTEN_REQUESTED]: JSON.stringify(request),
  }).catch(error => {
    throw new ServiceUnavailableError(
      say(
        fact('request-not-left', {
          cluster: cluster.name,
          problem: describeError(error),
        }),
        0,
      ),
    );
  });
  if (!(await until(isDone, performance.now() + ANSWER_TIMEOUT_MS)))
    throw new ServiceUnavailableError(say(fact('unanswered'), 0));
  return { keptAwake: standing() };
}
