import { dig } from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { inSlices } from '../pacing/pacing';
import { pathOf, Resource } from '../resources/resources';

export const MOST_WORKLOADS = 50_000;
/** Parsing one page holds up the event loop, and the lists of several kinds arrive together. */
const PAGE_SIZE = 100;
const PAGE_TIMEOUT_MS = 30_000;

export class LimitError extends Error {}

export function refuseTooManyWorkloads(count: number): void {
  if (count > MOST_WORKLOADS)
    throw new LimitError(
      "The cluster has more than 50,000 workloads, which is Napwake's limit. Wake what is asleep with `kubectl napwake restore -n NAMESPACE`.",
    );
}

export interface ListOptions {
  namespace?: string;
  labelSelector?: string;
  signal?: AbortSignal;
}

interface Page {
  metadata: {
    resourceVersion: string;
    continue?: string;
    remainingItemCount?: number;
  };
  items?: unknown[];
}

export const fieldSelectorOf = ({ onlyNamed }: Resource) =>
  onlyNamed && `metadata.name=${onlyNamed}`;

/** Discovery needs no rights, so this tells an absent kind from a forbidden one. */
export async function serves(
  client: KubeClient,
  resource: Resource,
  version?: string,
): Promise<boolean> {
  try {
    const discovery = await client.request({
      path: pathOf({ ...resource, plural: '' }, undefined, version),
    });
    const served = dig(discovery, 'resources');
    return (
      Array.isArray(served) &&
      served.some(entry => dig(entry, 'name') === resource.plural)
    );
  } catch (error) {
    if (hasStatus(error, 404)) return false;
    throw error;
  }
}

/**
 * Hands over one page at a time, so that whole objects never pile up.
 * Returns `undefined` if the server has no such kind.
 */
export async function listPages(
  client: KubeClient,
  resource: Resource,
  { namespace, labelSelector, signal }: ListOptions,
  onPage: (items: unknown[], remaining: number) => void | Promise<void>,
): Promise<{ path: string; resourceVersion: string } | undefined> {
  for (const version of resource.versions) {
    const path = pathOf(resource, { namespace }, version);
    const query = {
      limit: PAGE_SIZE,
      labelSelector,
      fieldSelector: fieldSelectorOf(resource),
    };
    let hasBegun = false;
    // In a call of its own, so that a page is garbage while the next is awaited.
    const readPage = async (from: string | undefined) => {
      const { metadata, items } = (await client.request({
        path,
        query: { ...query, continue: from },
        timeout: PAGE_TIMEOUT_MS,
        signal,
      })) as Page;
      hasBegun = true;
      await onPage(items ?? [], metadata.remainingItemCount ?? 0);
      return metadata;
    };
    try {
      let last = await readPage(undefined);
      while (last.continue) last = await readPage(last.continue);
      return { path, resourceVersion: last.resourceVersion };
    } catch (error) {
      // Rights are checked first, so a kind that is not installed is forbidden too.
      const isAbsent =
        hasStatus(error, 404) ||
        (hasStatus(error, 403) &&
          !(await serves(client, resource, version).catch(() => true)));
      if (hasBegun || !isAbsent) throw error;
    }
  }
  return undefined;
}

/** `undefined` if there is no such object. */
export async function getObject(
  client: KubeClient,
  resource: Resource,
  where: { namespace?: string; name: string },
): Promise<unknown> {
  try {
    return await client.request({ path: pathOf(resource, where) });
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

/** Each object is cut by `read` as its page arrives. `undefined` if the server has no such kind. */
export async function listAll<T>(
  client: KubeClient,
  resource: Resource,
  read: (object: unknown) => T,
  options: ListOptions = {},
): Promise<T[] | undefined> {
  const all: T[] = [];
  const listed = await listPages(client, resource, options, items =>
    // metrics-server has no pages.
    inSlices(items, item => all.push(read(item))),
  );
  return listed && all;
}
