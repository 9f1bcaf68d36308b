import { Router } from 'express';
import { z } from 'zod';
import { insist } from '../api/allowance';
import { readInput } from '../api/input';
import { CallOf } from '../api/routing';
import { Api } from '../api/services';
import { emergencyStopView, setEmergencyStop } from './emergencyStop';

const POLICY = '/v1/policies/:cluster/:name';
const stopBody = z.strictObject({ on: z.boolean() });

export function addPolicyRoutes(
  router: Router,
  { services: { clusters }, operations, policies }: Api,
  callOf: CallOf,
): void {
  router.get('/v1/policies', async (request, response) => {
    const { caller } = await callOf(request);
    response.json({
      policies: policies.list(),
      write: await caller.mayWritePolicies(),
    });
  });

  router.put(POLICY, async (request, response) => {
    const { cluster, name } = request.params;
    response.json(
      await operations.govern('policy-save', await callOf(request), () =>
        policies.save(cluster, name, request.body),
      ),
    );
  });

  router.post(`${POLICY}/preview`, async (request, response) => {
    const { cluster, name } = request.params;
    const { caller } = await callOf(request);
    insist(await caller.mayWritePolicies());
    response.json(await policies.preview(caller, cluster, name, request.body));
  });

  router.delete(POLICY, async (request, response) => {
    const { cluster, name } = request.params;
    await operations.govern('policy-delete', await callOf(request), () =>
      policies.delete(cluster, name),
    );
    response.status(204).end();
  });

  router.get('/v1/emergency-stop', async (request, response) => {
    await callOf(request);
    response.json(emergencyStopView(clusters));
  });

  router.put('/v1/emergency-stop', async (request, response) => {
    const call = await callOf(request);
    const { on } = readInput(stopBody, request.body, 'body');
    response.json(
      await operations.govern('emergency-stop', call, () =>
        setEmergencyStop(clusters, on, call.caller.name),
      ),
    );
  });
}
