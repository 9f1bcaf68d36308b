import { parseEntityRef } from '@backstage/catalog-model';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';

/** Base URLs. */
export interface Links {
  portal?: string;
  api: string;
}

const join = (base: string, ...parts: string[]) =>
  [base.replace(/\/$/, ''), ...parts.map(encodeURIComponent)].join('/');

export const manualUrl = ({ portal, api }: Links, tool: string) =>
  portal
    ? `${join(portal, 'napwake')}?manual=${tool}`
    : join(api, 'v1', 'manual', tool);

/** Where a person finds the fix: the entity's tab, or else its environment's page. Without a portal it is the API. */
export function fixUrl(
  { portal, api }: Links,
  workload: WorkloadId,
  entityRef: string | undefined,
): string {
  if (portal && !entityRef)
    return join(
      portal,
      'napwake',
      'environments',
      workload.cluster,
      workload.namespace,
    );
  if (!portal || !entityRef)
    return join(
      api,
      'v1',
      'workloads',
      workload.cluster,
      workload.namespace,
      workload.kind,
      workload.name,
    );
  const { kind, namespace, name } = parseEntityRef(entityRef);
  return join(portal, 'catalog', namespace, kind, name, 'napwake');
}
