import { HttpAuthService } from '@backstage/backend-plugin-api';
import { NotFoundError } from '@backstage/errors';
import express, { Request } from 'express';
import Router from 'express-promise-router';
import type { RouteParameters } from 'express-serve-static-core';
import { addChangeRoutes } from '../changes/routes';
import { listQuery } from '../fleet/query';
import { historyQuery, savingsQuery } from '../history/historyApi';
import { addPolicyRoutes } from '../policies/routes';
import { Caller } from './caller';
import { jsonBody, readInput } from './input';
import { manualPage } from './manual';
import { readinessOf } from './readiness';
import { addRequestRoutes } from './requestRoutes';
import { callReader, ENTITY, WORKLOAD } from './routing';
import { Api } from './services';

export function createRouter(
  api: Api,
  httpAuth: HttpAuthService,
): express.Router {
  const { services, entities, fleet, history, workloads } = api;
  const callOf = callReader(services, httpAuth);
  const callerOf = async (request: Request) => (await callOf(request)).caller;

  const router = Router();
  const get = <Route extends string>(
    route: Route,
    read: (caller: Caller, request: Request<RouteParameters<Route>>) => unknown,
  ) =>
    router.get(route, async (request, response) =>
      response.json(await read(await callerOf(request as Request), request)),
    );

  get(ENTITY, (caller, { params }) => entities.view(caller, params));
  get(WORKLOAD, (caller, { params }) => workloads.view(caller, params));
  get(`${WORKLOAD}/history`, async (caller, { params, query }) => {
    const { sighting, viewpoint } = await workloads.find(caller, params);
    return history.history(
      sighting,
      viewpoint,
      readInput(historyQuery, query, 'query').days,
    );
  });
  get('/v1/workloads', (caller, { query }) =>
    fleet.list(caller, readInput(listQuery, query, 'query')),
  );
  get('/v1/summary', caller => fleet.summary(caller));
  get('/v1/fixes', caller => fleet.fixes(caller));
  get('/v1/savings', (caller, { query }) =>
    history.savings(caller, readInput(savingsQuery, query, 'query').months),
  );
  get('/v1/clusters', async () => ({
    clusters: await readinessOf(services.clusters),
  }));
  get('/v1/manual/:tool', (_caller, { params }) => manualPage(params.tool));
  router.get('/v1/workloads.csv', async (request, response) => {
    const csv = await fleet.csv(
      await callerOf(request),
      readInput(listQuery, request.query, 'query'),
    );
    response.attachment('napwake-workloads.csv').send(csv);
  });

  router.use(jsonBody());
  for (const addRoutes of [addRequestRoutes, addChangeRoutes, addPolicyRoutes])
    addRoutes(router, api, callOf);

  router.use('/v1', request =>
    Promise.reject(
      new NotFoundError(
        `Napwake's API has no route ${request.method} /v1${request.path}.`,
      ),
    ),
  );
  return router;
}
