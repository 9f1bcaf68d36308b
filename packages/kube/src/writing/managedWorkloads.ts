import {
  annotationsToAsk,
  API_VERSION,
  CALLER_WAITED,
  ManagedWorkload,
  newManagedWorkload,
  REQUEST_ANNOTATIONS,
  RequestKind,
  WorkloadRef,
  WorkloadStatus,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { MANAGED_WORKLOADS, pathOf } from '../resources/resources';
import { annotate, AS_NAPWAKE } from './annotate';
import { hashedName, LONGEST_NAME } from './objectNames';

export function createManagedWorkload(
  client: KubeClient,
  ref: WorkloadRef,
  isTaken: (name: string) => boolean,
): Promise<unknown> {
  const plain = `${ref.kind.toLowerCase()}-${ref.name}`;
  const name =
    plain.length > LONGEST_NAME || isTaken(plain)
      ? hashedName(plain, plain)
      : plain;
  return client.request({
    method: 'POST',
    path: pathOf(MANAGED_WORKLOADS, { namespace: ref.namespace }),
    query: AS_NAPWAKE,
    body: newManagedWorkload(ref, name),
  });
}

/** Fails with 409 if the resource has changed since it was read. */
export function writeStatus(
  client: KubeClient,
  resource: ManagedWorkload,
  status: WorkloadStatus,
): Promise<unknown> {
  const { namespace, name, resourceVersion, target } = resource;
  return client.request({
    method: 'PUT',
    path: `${pathOf(MANAGED_WORKLOADS, resource)}/status`,
    query: AS_NAPWAKE,
    body: {
      apiVersion: API_VERSION,
      kind: 'ManagedWorkload',
      metadata: { namespace, name, resourceVersion },
      spec: { target: { kind: target.kind, name: target.name } },
      status,
    },
  });
}

export async function deleteManagedWorkload(
  client: KubeClient,
  resource: ManagedWorkload,
): Promise<void> {
  const { uid, resourceVersion } = resource;
  await client.request({
    method: 'DELETE',
    path: pathOf(MANAGED_WORKLOADS, resource),
    body: { preconditions: { uid, resourceVersion } },
  });
}

/**
 * A wake withdraws the pauses that still wait. With only a resource's name, the request goes into the plain annotation,
 * where the next may replace it: that is enough for a wake that asks for nothing more.
 */
export function leaveRequest(
  client: KubeClient,
  resource: ManagedWorkload | { namespace: string; name: string },
  kind: RequestKind,
  value: string,
): Promise<unknown> {
  return annotate(client, pathOf(MANAGED_WORKLOADS, resource), {
    ...(kind === 'wake' && {
      [REQUEST_ANNOTATIONS.pause]: null,
      [CALLER_WAITED]: null,
    }),
    ...('status' in resource
      ? annotationsToAsk(resource, kind, value)
      : { [REQUEST_ANNOTATIONS[kind]]: value }),
  });
}
