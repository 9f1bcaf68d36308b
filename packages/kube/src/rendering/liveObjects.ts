import { Outside } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { listAll } from '../reading/list';
import { USUAL_NAMESPACES } from '../resources/resources';

const together = (lists: (object[] | undefined)[]) =>
  lists.some(Boolean) ? lists.flatMap(one => one ?? []) : undefined;

/** From these clusters together. What may not be read is not known, and stays a gap. */
export const liveObjectsIn =
  (clients: KubeClient[]): NonNullable<Outside['objects']> =>
  async ({ kind, group, versions, plural, name, namespace, labelSelector }) => {
    const list = async (
      client: KubeClient,
      within: string | undefined,
    ): Promise<object[] | undefined> => {
      const apiVersion = group ? `${group}/${versions[0]}` : versions[0];
      // The items of a list of Kubernetes' own kinds do not say what they are.
      const read = (object: unknown) => ({
        apiVersion,
        kind,
        ...(object as object),
      });
      try {
        return (
          (await listAll(
            client,
            { group, versions, plural, onlyNamed: name },
            read,
            { namespace: within, labelSelector },
          )) ?? []
        );
      } catch (error) {
        if (!hasStatus(error, 403)) throw error;
        return within
          ? undefined
          : together(
              await Promise.all(USUAL_NAMESPACES.map(one => list(client, one))),
            );
      }
    };
    return together(
      await Promise.all(clients.map(client => list(client, namespace))),
    );
  };
