import {
  API_GROUP,
  dig,
  KindFacts,
  listAt,
  PAUSED_FROM,
  WorkloadRef,
} from '@napwake/core';
import {
  KubeClient,
  listPages,
  Resource,
  resourceName,
  workloadResource,
} from '@napwake/kube';
import pLimit from 'p-limit';
import { Session } from '../session/session';
import { OBJECT_SOURCES } from './inventory';

const AT_ONCE = 8;

/** A WorkloadKind is for an operator's group, which is none of Kubernetes' own. */
const isCustom = (group: string) =>
  group.includes('.') && !group.endsWith('.k8s.io') && group !== API_GROUP;

/** The kinds of one group that a WorkloadKind could have taught, each in the first version that has it. */
async function kindsIn(client: KubeClient, group: unknown) {
  const name = String(dig(group, 'name'));
  const kinds = new Map<string, Resource & { kind: string }>();
  for (const entry of listAt(group, 'versions')) {
    const version = String(dig(entry, 'version'));
    const served = await client.request({ path: `/apis/${name}/${version}` });
    for (const resource of listAt(served, 'resources')) {
      const plural = String(dig(resource, 'name'));
      const verbs = listAt(resource, 'verbs');
      if (
        dig(resource, 'namespaced') &&
        ['list', 'patch'].every(verb => verbs.includes(verb)) &&
        !kinds.has(plural)
      )
        kinds.set(plural, {
          group: name,
          versions: [version],
          plural,
          kind: String(dig(resource, 'kind')),
        });
    }
  }
  return [...kinds.values()];
}

/**
 * Objects that have the record of a pause, although no WorkloadKind or ManagedWorkload tells of their kind any more.
 * `unlisted` names the kinds and groups that could not be searched.
 */
export async function findStrays(
  { home: { client }, namespace, options, terminal }: Session,
  known: KindFacts[],
) {
  const strays: (WorkloadRef & { resource: string })[] = [];
  const unlisted: string[] = [];
  const limit = pLimit(AT_ONCE);
  const attempt = <T>(name: string, read: () => Promise<T>) =>
    limit(read).catch(() => void unlisted.push(name));
  const seen = new Set(
    [...known.map(workloadResource), ...OBJECT_SOURCES].map(resourceName),
  );

  async function search(kind: Resource & { kind: string }) {
    const resource = resourceName(kind);
    if (seen.has(resource)) return;
    const where = { namespace, labelSelector: options.selector };
    await attempt(resource, () =>
      listPages(client, kind, where, items => {
        terminal.progress(`Looking through ${resource}`);
        for (const metadata of items.map(item => dig(item, 'metadata')))
          if (dig(metadata, 'annotations', PAUSED_FROM) !== undefined)
            strays.push({
              resource,
              kind: kind.kind,
              namespace: String(dig(metadata, 'namespace')),
              name: String(dig(metadata, 'name')),
            });
      }),
    );
  }

  const discovery = await attempt("the cluster's custom kinds", () =>
    client.request({ path: '/apis' }),
  );
  await Promise.all(
    listAt(discovery, 'groups').map(async group => {
      const name = String(dig(group, 'name'));
      if (!isCustom(name)) return;
      const kinds = await attempt(name, () => kindsIn(client, group));
      await Promise.all((kinds ?? []).map(search));
    }),
  );
  return { strays, unlisted };
}
