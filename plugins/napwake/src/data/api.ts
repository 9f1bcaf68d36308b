import {
  createApiRef,
  discoveryApiRef,
  fetchApiRef,
} from '@backstage/core-plugin-api';
import { NapwakeClient } from '@napwake/backstage-plugin-napwake-common';

/** @public */
export type NapwakeApi = Pick<NapwakeClient, keyof NapwakeClient>;

/**
 * How the pages reach the backend.
 * @public
 */
export const napwakeApiRef = createApiRef<NapwakeApi>({
  id: 'plugin.napwake.api',
});

const deps = { discoveryApi: discoveryApiRef, fetchApi: fetchApiRef };

/** The client is fetched at its first call, so that the portal's first load does not carry it. */
function factory(apis: ConstructorParameters<typeof NapwakeClient>[0]) {
  const lazy =
    (method: keyof NapwakeApi) =>
    async (...args: never[]) => {
      const client = (await import('./client')).createClient(apis);
      return Reflect.apply(client[method], client, args);
    };
  // With a `then`, it would pass for a promise.
  return new Proxy({} as NapwakeApi, {
    get: (own, name) =>
      name in own || name === 'then'
        ? Reflect.get(own, name)
        : lazy(name as keyof NapwakeApi),
  });
}

export const napwakeApiFactory = { api: napwakeApiRef, deps, factory };
