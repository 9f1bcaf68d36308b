import { HttpAuthService } from '@backstage/backend-plugin-api';
import { NotFoundError } from '@backstage/errors';
import { Outcome } from '@napwake/backstage-plugin-napwake-common';
import { dig, Operation, OperationId, OPERATIONS } from '@napwake/core';
import express from 'express';
import Router from 'express-promise-router';
import { Caller, CallerServices } from '../access/caller';
import { jsonBody, readInput } from '../access/input';
import { Handlers } from './handlers';

function statusOf(result: unknown): number {
  if (result === undefined) return 204;
  const outcomes = (dig(result, 'outcomes') ?? [result]) as Partial<Outcome>[];
  if (
    outcomes.some(({ ready }) => ready === false) ||
    dig(result, 'unanswered')
  )
    return 504;
  return outcomes.some(({ outcome }) => outcome === 'pending') ? 202 : 200;
}

export function createRouter(
  handlers: Handlers,
  services: CallerServices & { httpAuth: HttpAuthService },
): express.Router {
  const router = Router();
  for (const id of Object.keys(OPERATIONS) as OperationId[]) {
    const { method, path, query, body, csv, kilobytes }: Operation =
      OPERATIONS[id];
    router[method](
      `/v1${path}`,
      body ? jsonBody(kilobytes) : [],
      async (request: express.Request, response: express.Response) => {
        const credentials = await services.httpAuth.credentials(request, {
          allow: ['user', 'service'],
        });
        const result = await handlers[id]({
          caller: await Caller.of(services, credentials),
          request,
          details: { ...request.params, body: request.body },
          params: request.params,
          query: query && readInput(query, request.query, 'query'),
          body: body && readInput(body, request.body, 'body'),
        } as never);
        if (csv) response.attachment(csv).send(result);
        else response.status(statusOf(result)).json(result);
      },
    );
  }
  router.use('/v1', request =>
    Promise.reject(
      new NotFoundError(
        `Napwake's API has no route ${request.method} /v1${request.path}.`,
      ),
    ),
  );
  return router;
}
