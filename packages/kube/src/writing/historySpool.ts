import { dig } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { getObject } from '../reading/list';
import { CONFIG_MAPS, pathOf } from '../resources/resources';
import { AS_NAPWAKE } from './annotate';

// The chart makes this ConfigMap. Each process has a key of its own in it, so none overwrites another.

export const HISTORY_SPOOL = 'napwake-history';

export async function readHistorySpool(
  client: KubeClient,
  namespace: string,
): Promise<Map<string, Buffer>> {
  const object = await getObject(client, CONFIG_MAPS, {
    namespace,
    name: HISTORY_SPOOL,
  });
  return new Map(
    Object.entries(dig(object, 'binaryData') ?? {}).map(([key, base64]) => [
      key,
      Buffer.from(String(base64), 'base64'),
    ]),
  );
}

/** A key without bytes is removed. */
export function writeHistorySpool(
  client: KubeClient,
  namespace: string,
  parts: Map<string, Buffer | undefined>,
): Promise<unknown> {
  const binaryData = Object.fromEntries(
    [...parts].map(([key, bytes]) => [key, bytes?.toString('base64') ?? null]),
  );
  return client.request({
    method: 'PATCH',
    path: pathOf(CONFIG_MAPS, { namespace, name: HISTORY_SPOOL }),
    query: AS_NAPWAKE,
    body: { binaryData },
  });
}
