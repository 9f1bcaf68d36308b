import {
  dig,
  isSameJson,
  Pod,
  PodWrite,
  readPod,
  SHRUNK_FROM,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus, KubeError } from '../connection/errors';
import { getObject } from '../reading/list';
import { pathOf, PODS } from '../resources/resources';
import { annotate, AS_NAPWAKE } from './annotate';

/** Fails with 409 if the pod has changed since it was read. Returns the pod. */
export async function writePod(
  client: KubeClient,
  write: PodWrite,
): Promise<unknown> {
  const { pod } = write;
  const [path, { resourceVersion }] = [pathOf(PODS, pod), pod];
  // The subresource drops annotations, so the record is a write of its own.
  if ('annotation' in write)
    return annotate(
      client,
      path,
      { [SHRUNK_FROM]: write.annotation },
      resourceVersion,
    );
  const containers = Object.entries(write.sizes).map(
    ([name, { cpu, memory, cpuLimit }]) => ({
      name,
      resources: {
        requests: { cpu, memory },
        limits: cpuLimit && { cpu: cpuLimit },
      },
    }),
  );
  const reply = await client
    .request({
      method: 'PATCH',
      path: `${path}/resize`,
      query: AS_NAPWAKE,
      contentType: 'application/strategic-merge-patch+json',
      body: { metadata: { resourceVersion }, spec: { containers } },
    })
    .catch(async error => {
      const isThere =
        hasStatus(error, 404) &&
        dig(await getObject(client, PODS, pod), 'metadata', 'uid') === pod.uid;
      throw isThere
        ? new KubeError(
            'the cluster has no pods/resize, which came with Kubernetes 1.33',
            422,
          )
        : error;
    });
  if (isSameJson(readPod(reply).sizes, pod.sizes))
    throw new KubeError('an admission webhook kept its sizes', 422);
  return reply;
}

/** Through the eviction API, which heeds PodDisruptionBudgets. */
export function evictPod(
  client: KubeClient,
  { namespace, name, uid }: Pod,
): Promise<unknown> {
  return client.request({
    method: 'POST',
    path: `${pathOf(PODS, { namespace, name })}/eviction`,
    body: {
      apiVersion: 'policy/v1',
      kind: 'Eviction',
      metadata: { namespace, name },
      deleteOptions: { preconditions: { uid } },
    },
    // Here a 429 is the answer of a disruption budget, and no flow control.
    heedsThrottling: false,
  });
}
