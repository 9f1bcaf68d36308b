import {
  changesSpec,
  countInScale,
  nested,
  ourEntries,
  pointerTo,
  SCALED_OBJECTS,
  SpecWrite,
  Workload,
  WorkloadRef,
  WorkloadWrite,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { KubeError } from '../connection/errors';
import { pathOf, workloadResource } from '../resources/resources';
import { annotate, AS_NAPWAKE } from './annotate';
import { writePod } from './pods';

export const workloadPath = (
  workload: WorkloadRef & Pick<Workload, 'ofKind'>,
) => pathOf(workloadResource(workload.ofKind), workload);

/** With `owned`, by a server-side apply that leaves Napwake the owner of the field. */
async function changeSpec(
  client: KubeClient,
  workload: Workload,
  { value, subresource, replicas, owned }: SpecWrite & { owned?: boolean },
): Promise<unknown> {
  const spec = { replicas };
  const patch = (subresource ? { spec } : nested(workload.way.path, value)) as {
    metadata?: object;
  };
  const { name, namespace, resourceVersion } = workload;
  const form = owned
    ? {
        query: { ...AS_NAPWAKE, force: true },
        contentType: 'application/apply-patch+yaml',
        body: {
          apiVersion: 'autoscaling/v1',
          kind: 'Scale',
          metadata: { name, namespace, resourceVersion },
          spec,
        },
      }
    : {
        query: AS_NAPWAKE,
        body: { ...patch, metadata: { ...patch.metadata, resourceVersion } },
      };
  const path = [workloadPath(workload), subresource].filter(Boolean).join('/');
  const reply = await client.request({ method: 'PATCH', path, ...form });
  const stored = subresource
    ? countInScale(reply)
    : workload.way.countIn(reply);
  if (stored !== replicas)
    throw new KubeError(
      `an admission webhook changed the replica count to ${stored}`,
      422,
    );
  return subresource ? undefined : reply;
}

/**
 * One write of a pause or a wake. It fails with 409 if its object has changed since it was read.
 * Returns the object that it changed, unless that was through the scale subresource.
 */
export function applyWrite(
  client: KubeClient,
  workload: Workload,
  write: WorkloadWrite,
): Promise<unknown> {
  if (changesSpec(write)) return changeSpec(client, workload, write);
  if ('pod' in write) return writePod(client, write);
  if ('scaledObject' in write) {
    const { scaledObject, annotations } = write;
    return annotate(
      client,
      pathOf(SCALED_OBJECTS, scaledObject),
      annotations,
      scaledObject.resourceVersion,
    ).catch(error => {
      // A write made unseen may be refused for the same cause, and the wake goes on.
      if (scaledObject.resourceVersion !== undefined) throw error;
    });
  }

  return annotate(
    client,
    workloadPath(workload),
    write.annotations,
    workload.resourceVersion,
  );
}

/** Takes our claim out of `managedFields`. Applying an empty Scale would release the field too, and set it to zero. */
export function releaseField(
  client: KubeClient,
  workload: Workload,
): Promise<unknown> {
  const removals = ourEntries(workload).map(entry => {
    const path = `/metadata/managedFields/${workload.managers.indexOf(entry)}`;
    return {
      op: 'remove',
      path: entry.throughScale
        ? path
        : `${path}/fieldsV1${pointerTo(workload.way.path.map(part => `f:${part}`))}`,
    };
  });
  const body = [
    {
      op: 'replace',
      path: '/metadata/resourceVersion',
      value: workload.resourceVersion,
    },
    ...removals.reverse(),
  ];
  return client.request({
    method: 'PATCH',
    path: workloadPath(workload),
    query: AS_NAPWAKE,
    contentType: 'application/json-patch+json',
    body,
  });
}
