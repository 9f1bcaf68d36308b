import { NotFoundError } from '@backstage/errors';
import {
  Claim,
  GitSource,
  isGitOps,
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

/** For each branch that holds the place for a fix, the change that makes all of them. `managed` are those that the caller may see. */
export async function fixesByRepository(
  managed: { observed: ObservedWorkload; claims: Claim[] }[],
  defaultBranchOf: (url: string) => Promise<string | undefined>,
) {
  const parts = (
    await mapInSlices(managed, ({ observed, claims }) =>
      partOf(observed, claims),
    )
  ).filter(({ isWritable }) => isWritable);
  const toFix = parts.filter(
    ({ source, deployed }) => source && isGitOps(deployed.gitops),
  );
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
    const [url, revision] = [
      items[0]?.source?.url ?? '',
      branchOf(items[0]?.source),
    ];
    const requested: RequestedChange = {
      id: ALL_FIXES,
      subject,
      items,
      peers: parts.map(({ deployed }) => deployed),
      sources: [{ url, revision }],
      name: revision ?? 'all',
      title: 'Let workloads stay asleep when Napwake pauses them',
      why: 'Without this change, the GitOps tool wakes these workloads after Napwake has paused them.',
    };
    return { repository: repositoryName(url), revision, requested };
  });
}

export function fixesIn(
  all: Awaited<ReturnType<typeof fixesByRepository>>,
  wanted: { repository: string; revision?: string },
): RequestedChange {
  const found = all.find(
    ({ repository, revision }) =>
      isSameRepository(repository, repositoryName(wanted.repository)) &&
      revision === wanted.revision,
  );
  if (!found)
    throw new NotFoundError(
      `No managed workload needs a fix in ${quote(wanted.repository)}.`,
    );
  return found.requested;
}
