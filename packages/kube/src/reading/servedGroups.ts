import { dig, MINUTE } from '@napwake/core';
import { KubeClient } from '../connection/client';

export const GROUPS_KEPT_FOR = 2 * MINUTE;

const known = new WeakMap<
  KubeClient,
  { groups: Promise<unknown>; until: number }
>();

/** Whether the server is known to lack this API group. One request answers that for all the kinds that are not installed. */
export async function lacksGroup(
  client: KubeClient,
  group: string,
): Promise<boolean> {
  let entry = known.get(client);
  if (!entry || entry.until < performance.now()) {
    entry = {
      groups: client.request({ path: '/apis' }).then(
        list => dig(list, 'groups'),
        () => undefined,
      ),
      until: performance.now() + GROUPS_KEPT_FOR,
    };
    known.set(client, entry);
  }
  const groups = await entry.groups;
  return (
    group !== '' &&
    Array.isArray(groups) &&
    !groups.some(one => dig(one, 'name') === group)
  );
}
