import { API_VERSION, Policy, POLICY_SOURCE_LABEL } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { pathOf, SLEEP_POLICIES } from '../resources/resources';
import { AS_NAPWAKE } from './annotate';

/** Fails with 409 unless the policy is still as `existing` says, or still absent. So it can never overwrite one from Git. */
export function savePolicy(
  client: KubeClient,
  name: string,
  spec: object,
  existing: Policy | undefined,
  annotations?: Record<string, string>,
): Promise<unknown> {
  const metadata = {
    name,
    labels: { [POLICY_SOURCE_LABEL]: 'portal' },
    annotations,
    resourceVersion: existing?.resourceVersion,
  };
  const body = { apiVersion: API_VERSION, kind: 'SleepPolicy', metadata, spec };
  return client.request({
    method: existing ? 'PUT' : 'POST',
    path: pathOf(SLEEP_POLICIES, existing && { name }),
    query: AS_NAPWAKE,
    body,
  });
}

export async function deletePolicy(
  client: KubeClient,
  { name, uid, resourceVersion }: Policy,
): Promise<void> {
  await client.request({
    method: 'DELETE',
    path: pathOf(SLEEP_POLICIES, { name }),
    body: { preconditions: { uid, resourceVersion } },
  });
}
