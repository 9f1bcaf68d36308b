import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { isNamespaced, Resource } from '../resources/resources';
import { listAll } from './list';

/** The namespaces that credentials without cluster-wide rights may read. */
export interface ReadScope {
  /** Of the workloads, and all that belongs to them. */
  namespaces: string[];
  /** Further ones, for the objects of GitOps tools. */
  toolNamespaces: string[];
}

/** Where to list `resource`. `undefined` stands for the whole cluster. */
export const placesOf = (
  resource: Resource,
  namespaces: string[] | undefined,
): (string | undefined)[] =>
  namespaces && isNamespaced(resource) ? [...new Set(namespaces)] : [undefined];

export const withToolNamespaces = (scope: ReadScope | undefined) =>
  scope && [...new Set([...scope.namespaces, ...scope.toolNamespaces])];

/** As `listAll`. A namespace that refuses is left out, unless all do: its rights go when it is deleted. */
export async function listAllIn<T>(
  client: KubeClient,
  resource: Resource,
  read: (object: unknown) => T,
  namespaces: string[] | undefined,
): Promise<T[] | undefined> {
  const places = placesOf(resource, namespaces);
  let refusals = 0;
  const lists = await Promise.all(
    places.map(namespace =>
      listAll(client, resource, read, { namespace }).catch(error => {
        if (!hasStatus(error, 403) || ++refusals === places.length) throw error;
        return [];
      }),
    ),
  );
  return lists.includes(undefined)
    ? undefined
    : lists.flatMap(list => list ?? []);
}
