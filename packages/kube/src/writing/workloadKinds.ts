import { WorkloadKindResource } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { pathOf, WORKLOAD_KINDS } from '../resources/resources';
import { AS_NAPWAKE } from './annotate';

export const writeKindStatus = (
  client: KubeClient,
  { name, resourceVersion }: WorkloadKindResource,
  status: object,
) =>
  client.request({
    method: 'PATCH',
    path: `${pathOf(WORKLOAD_KINDS, { name })}/status`,
    query: AS_NAPWAKE,
    body: { metadata: { resourceVersion }, status },
  });
