import { dig, GIB, parseQuantity } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { Resource, SERVICES } from '../resources/resources';
import { listAll } from './list';

const CLAIMS: Resource = {
  group: '',
  versions: ['v1'],
  plural: 'persistentvolumeclaims',
};

/** What a namespace costs while everything in it sleeps. `undefined` if that may not be listed. */
export async function readLeftovers(client: KubeClient, namespace: string) {
  try {
    const [sizes = [], types = []] = await Promise.all([
      listAll(
        client,
        CLAIMS,
        claim =>
          parseQuantity(dig(claim, 'status', 'capacity', 'storage')) ?? 0,
        { namespace },
      ),
      listAll(client, SERVICES, service => dig(service, 'spec', 'type'), {
        namespace,
      }),
    ]);
    return {
      // A claim that is not bound has no volume.
      volumes: sizes.filter(Boolean).length,
      volumeGib: sizes.reduce((sum, size) => sum + size, 0) / GIB,
      loadBalancers: types.filter(type => type === 'LoadBalancer').length,
    };
  } catch (error) {
    if (hasStatus(error, 403)) return undefined;
    throw error;
  }
}
