import {
  crdNameOf,
  invalidDefinition,
  KindDefinition,
  KindProblem,
  readWorkloadKind,
  Resolved,
  resolveDefinition,
  resolveUnseen,
  taughtKind,
  unreadSource,
  withoutDuplicates,
  WorkloadKindResource,
  WorkReading,
  workSourcesOf,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { describeError, hasStatus } from '../connection/errors';
import { CRDS, WORKLOAD_KINDS, workloadResource } from '../resources/resources';
import { deniedIn, toPatch, toWatch } from '../resources/rights';
import { getObject, listAll } from './list';

/** The WorkloadKinds as they are now, for whoever does not watch them. */
export async function readKinds(
  client: KubeClient,
): Promise<{ resource: WorkloadKindResource; resolved: Resolved }[]> {
  async function resolve(resource: WorkloadKindResource): Promise<Resolved> {
    if (!resource.spec.ok) return invalidDefinition(resource.spec.problem);
    const spec = resource.spec.value;
    return getObject(client, CRDS, { name: crdNameOf(spec) }).then(
      crd => resolveDefinition(spec, crd),
      error => resolveUnseen(resource, spec, describeError(error)),
    );
  }
  const all = (await listAll(client, WORKLOAD_KINDS, readWorkloadKind)) ?? [];
  return withoutDuplicates(
    await Promise.all(
      all.map(async resource => ({
        resource,
        resolved: await resolve(resource),
      })),
    ),
  );
}

/** What the operator of a taught kind is doing now, for whoever does not watch it. */
export async function readWork(
  client: KubeClient,
  definition: KindDefinition,
  namespace: string | undefined,
): Promise<WorkReading> {
  const reading: WorkReading = { objects: [], unread: [] };
  for (const source of workSourcesOf(definition))
    await listAll(client, source, source.read, { namespace }).then(
      objects => (reading.objects = reading.objects.concat(objects ?? [])),
      error =>
        reading.unread.push(
          unreadSource(source, describeError(error), hasStatus(error, 403)),
        ),
    );
  return reading;
}

/** Why these credentials cannot put a taught kind to sleep, if they cannot. */
export async function rightsProblemOf(
  client: KubeClient,
  definition: KindDefinition,
  namespace: string | undefined,
): Promise<KindProblem | undefined> {
  const kind = taughtKind(definition);
  const denied = await deniedIn(
    client,
    place => [
      ...toWatch(workloadResource(kind), place),
      ...toPatch(kind, place),
      ...workSourcesOf(definition).flatMap(source => toWatch(source, place)),
    ],
    namespace,
  );
  return denied.length > 0
    ? {
        reason: 'Forbidden',
        message: `Napwake lacks the rights: ${denied.join(', ')}. To grant them, add this kind to the value "kinds" of Napwake's Helm chart.`,
      }
    : undefined;
}
