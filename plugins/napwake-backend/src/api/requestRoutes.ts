import { ConflictError } from '@backstage/errors';
import { Outcome } from '@napwake/backstage-plugin-napwake-common';
import { Router } from 'express';
import {
  BULK_BODIES,
  ENTITY_BODIES,
  readInput,
  WORKLOAD_BODIES,
} from './input';
import { CallOf, ENTITY, WORKLOAD } from './routing';
import { Api } from './services';

function statusOf(outcomes: Outcome[]): number {
  if (outcomes.some(({ ready }) => ready === false)) return 504;
  return outcomes.some(({ outcome }) => outcome === 'pending') ? 202 : 200;
}

/** Pausing and waking: an entity, a workload, or a list of workloads. */
export function addRequestRoutes(
  router: Router,
  { services, entities, operations, workloads }: Api,
  callOf: CallOf,
): void {
  for (const kind of ['pause', 'wake'] as const) {
    router.post(`${ENTITY}/${kind}`, async (request, response) => {
      const call = await callOf(request);
      const { cluster, namespace, ...options } = readInput(
        ENTITY_BODIES[kind],
        request.body,
        'body',
      );
      const result = await operations.request(kind, call, () =>
        entities.request(
          call.caller,
          request.params,
          { ...options, kind },
          { cluster, namespace },
        ),
      );
      response.status(statusOf(result.outcomes)).json(result);
    });

    router.post(`${WORKLOAD}/${kind}`, async (request, response) => {
      const call = await callOf(request);
      const options = readInput(WORKLOAD_BODIES[kind], request.body, 'body');
      const result = await operations.request(kind, call, () =>
        workloads.request(call.caller, request.params, { ...options, kind }),
      );
      if (result.outcome === 'refused') throw new ConflictError(result.message);
      response.status(statusOf([result])).json(result);
    });

    router.post(`/v1/workloads/${kind}`, async (request, response) => {
      const call = await callOf(request);
      const { workloads: addresses, ...options } = readInput(
        BULK_BODIES[kind],
        request.body,
        'body',
      );
      const outcomes = await operations.request(kind, call, () =>
        workloads.requestEach(call.caller, addresses, { ...options, kind }),
      );
      response
        .status(statusOf(outcomes))
        .json({ outcomes, clusters: services.clusters.views() });
    });
  }
}
