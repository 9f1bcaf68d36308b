import { ManagedWorkload } from '@napwake/core';
import { annotate, MANAGED_WORKLOADS, pathOf } from '@napwake/kube';
import { KnownCluster } from './knownCluster';

/** The cache has the result at once, so the next read need not wait for the watch. `null` removes one. */
export async function annotateResource(
  { cache, client }: Pick<KnownCluster, 'cache' | 'client'>,
  resource: ManagedWorkload,
  annotations: Record<string, string | null>,
): Promise<void> {
  cache.resources.remember(
    await annotate(client, pathOf(MANAGED_WORKLOADS, resource), annotations),
  );
}
