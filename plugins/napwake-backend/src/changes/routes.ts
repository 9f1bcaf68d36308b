import { NotFoundError } from '@backstage/errors';
import { placeKey } from '@napwake/core';
import { Request, Router } from 'express';
import { z } from 'zod';
import { insist } from '../api/allowance';
import { Caller } from '../api/caller';
import { readInput } from '../api/input';
import { CallOf, ENTITY, WORKLOAD } from '../api/routing';
import { Api } from '../api/services';
import { idOf, sight } from '../api/sighting';
import { WorkloadAddress } from '../api/workloads';
import { Wanted } from './proposal';
import { changeOf, onboardingOf } from './wanted';

const openBody = z.strictObject({ digest: z.string() });

/** What a route is about. `wanted` throws unless the caller may propose changes to it. */
type Subject = (
  caller: Caller,
  params: Request['params'],
) => Promise<{ key: string; wanted(id: string): Promise<Wanted> }>;

export function addChangeRoutes(
  router: Router,
  { services, changes, entities, operations, workloads }: Api,
  callOf: CallOf,
): void {
  const ofWorkload: Subject = async (caller, params) => {
    const { sighting, viewpoint } = await workloads.find(
      caller,
      params as WorkloadAddress,
    );
    const claims = viewpoint.among(sighting.claims);
    return {
      key: placeKey(idOf(sighting)),
      async wanted(id) {
        insist(await caller.may('propose', claims));
        await services.clusters.jq.settle(() =>
          sight(sighting.cluster, sighting.workload).gitops(),
        );
        return changeOf(sight(sighting.cluster, sighting.workload), claims, id);
      },
    };
  };
  const ofEntity: Subject = async (
    caller,
    { kind = '', namespace = '', name = '' },
  ) => {
    const { ref, own } = await entities.targetOf(caller, {
      kind,
      namespace,
      name,
    });
    return {
      key: ref,
      async wanted(id) {
        if (id !== 'onboard' || !own)
          throw new NotFoundError(
            'The one change for an entity is onboard, of a Component or a Resource.',
          );
        insist(await caller.may('propose', [own]));
        return onboardingOf(own);
      },
    };
  };

  for (const [route, subjectOf] of [
    [WORKLOAD, ofWorkload],
    [ENTITY, ofEntity],
  ] as const) {
    const wantedBy = async (caller: Caller, { params }: Request) =>
      (await subjectOf(caller, params)).wanted(params.change ?? '');
    router.get(`${route}/pull-requests`, async (request, response) => {
      const { caller } = await callOf(request);
      const { key } = await subjectOf(caller, request.params);
      response.json(await changes.pullRequests(key));
    });
    // A preview shows the repository's content, so it needs the same permission.
    router.get(`${route}/changes/:change`, async (request, response) => {
      const { caller } = await callOf(request);
      await operations.limitReads(caller);
      response.json(await changes.preview(await wantedBy(caller, request)));
    });
    router.post(`${route}/changes/:change`, async (request, response) => {
      const { caller } = await callOf(request);
      const { digest } = readInput(openBody, request.body, 'body');
      response.json(
        await operations.propose(
          { caller, request, details: request.params },
          async () =>
            changes.open(await wantedBy(caller, request), digest, caller.name),
        ),
      );
    });
  }
}
