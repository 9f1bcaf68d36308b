import { HttpAuthService } from '@backstage/backend-plugin-api';
import { Request } from 'express';
import { Caller, CallerServices } from './caller';
import { Call } from './operations';

export const ENTITY = '/v1/entities/:kind/:namespace/:name';
export const WORKLOAD = '/v1/workloads/:cluster/:namespace/:kind/:name';

/** Says who made a request, with what the audit keeps of it. */
export type CallOf = (request: Request) => Promise<Call>;

export const callReader =
  (services: CallerServices, httpAuth: HttpAuthService): CallOf =>
  async request => ({
    caller: await Caller.of(
      services,
      await httpAuth.credentials(request, { allow: ['user', 'service'] }),
    ),
    request,
    details: { ...request.params, body: request.body },
  });
