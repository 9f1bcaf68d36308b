import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { EntityOutcomes, RequestKind } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { Live, useLive } from '../data/useLive';

export interface Intent {
  kind: RequestKind;
  workloads: WorkloadId[];
  until?: string;
  for?: string;
  force?: boolean;
}

/** What the backend would do with a request now. `workloads` must keep its identity. */
export function usePlan({
  kind,
  workloads,
  until,
  force,
}: Intent): Live<EntityOutcomes> {
  return useLive(
    useCallback(
      (client: NapwakeApi) =>
        client.requestForWorkloads(workloads, kind, {
          until,
          force,
          dryRun: true,
        }),
      [kind, workloads, until, force],
    ),
    Math.max(1000, 10 * workloads.length),
  );
}
