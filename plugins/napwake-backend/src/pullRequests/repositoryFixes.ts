import { NotFoundError } from '@backstage/errors';
import {
  Claim,
  GitSource,
  isSameRepository,
  quote,
  repositoryKey,
  repositoryName,
} from '@napwake/core';
import { mapInSlices } from '@napwake/kube';
import { ObservedWorkload } from '../access/observedWorkload';
import { RequestedChange } from './proposal';
import { partOf } from './requestedChange';

export const ALL_FIXES = 'fixes';

type DefaultBranchOf = (url: string) => Promise<string | undefined>;

/** The workloads whose fixes are made in each branch. One without a `source` needs none, or has no place for it. */
export async function byBranch<T extends { source?: GitSource }>(
  workloads: T[],
  defaultBranchOf: DefaultBranchOf,
) {
  const toFix = workloads.filter(({ source }) => source);
  // One tool may name the branch that another follows as HEAD.
  const named = new Set(
    toFix.flatMap(({ source }) => (source?.revision && source.url) || []),
  );
  const defaults = new Map(
    await Promise.all(
      [...named].map(async url => [url, await defaultBranchOf(url)] as const),
    ),
  );
  const branchOf = ({ url = '', revision }: GitSource = {}) =>
    revision === defaults.get(url) ? undefined : revision;
  const groups = Map.groupBy(
    toFix,
    ({ source }) =>
      `${repositoryKey(repositoryName(source?.url ?? ''))}@${branchOf(source) ?? ''}`,
  );
  return Array.from(groups, ([subject, items]) => {
    const url = items[0]?.source?.url ?? '';
    const revision = branchOf(items[0]?.source);
    return { subject, url, repository: repositoryName(url), revision, items };
  });
}

/** The change that makes all the fixes in one branch. `managed` are those that the caller may see. */
export async function fixesIn(
  wanted: { repository: string; revision?: string },
  managed: { observed: ObservedWorkload; claims: Claim[] }[],
  defaultBranchOf: DefaultBranchOf,
): Promise<RequestedChange> {
  const parts = (
    await mapInSlices(managed, ({ observed, claims }) =>
      partOf(observed, claims),
    )
  ).filter(({ isWritable }) => isWritable);
  const found = (await byBranch(parts, defaultBranchOf)).find(
    ({ repository, revision }) =>
      isSameRepository(repository, repositoryName(wanted.repository)) &&
      revision === wanted.revision,
  );
  if (!found)
    throw new NotFoundError(
      `No managed workload needs a fix in ${quote(wanted.repository)}.`,
    );
  const { subject, items, url, revision } = found;
  return {
    id: ALL_FIXES,
    subject,
    items,
    peers: parts.map(({ deployed }) => deployed),
    sources: [{ url, revision }],
    name: revision ?? 'all',
    title: 'Let workloads stay asleep when Napwake pauses them',
    why: 'Without this change, the GitOps tool wakes these workloads after Napwake has paused them.',
  };
}
