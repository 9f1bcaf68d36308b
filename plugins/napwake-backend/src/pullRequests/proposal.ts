import { GitHost } from '@napwake/backstage-plugin-napwake-node';
import {
  Attempt,
  Change,
  DeployedWorkload,
  Equipment,
  GitSource,
  isSameRepository,
  meansFor,
  planChanges,
  Planned,
  repositoriesFor,
} from '@napwake/core';
import { whyUnread } from '../gitHosts/hostErrors';
import { Repositories } from './repositories';
import { Snapshot } from './snapshots';

/** A change that somebody asked for, with the repositories that may hold its place, the likeliest first. */
export interface RequestedChange {
  id: string;
  /** For each workload or entity, the changes that would do, best first. */
  items: { subject: string; label: string; changes: Change[] }[];
  /** The workloads that one rule may cover. */
  peers: DeployedWorkload[];
  sources: GitSource[];
  /** Tells what it is about from everything else in the portal. */
  subject: string;
  /** The workload's or the entity's own name, for the branch. */
  name: string;
  title: string;
  why: string;
  /** Why it must not be made. */
  unsafe?: string;
}

export interface Proposed extends Planned {
  host: GitHost;
  revision?: string;
  /** Of the snapshot that the edits were made in. */
  etag: string;
}

export type Proposal = Proposed | { unavailable: string };

export const refusalsIn = (attempts: Attempt[]) =>
  attempts.flatMap(({ plan }) => (plan.ok ? [] : [plan]));

/** Why nothing is proposed, if nothing is and something was refused. */
export const refusalOf = ({ edits, attempts }: Planned) =>
  edits.length > 0
    ? undefined
    : attempts.filter(tried => !tried.at(-1)?.plan.ok).flatMap(refusalsIn)[0];

function whyNotIn(
  repositories: Repositories,
  host: GitHost,
  change: Change,
): string | undefined {
  const sources =
    change.type === 'fix' ? repositoriesFor(change.deployed, change.id) : [];
  return sources.length === 0 ||
    sources.some(source =>
      isSameRepository(repositories.nameOf(source), host.name),
    )
    ? undefined
    : `The cluster deploys it from ${sources.join(' and ')}, and not from ${host.name}.`;
}

/** From the first repository that has the place. */
export async function propose(
  repositories: Repositories,
  { items, peers, sources, unsafe }: RequestedChange,
  equipment: Omit<Equipment, 'remotes'>,
  mayReachOthers: boolean | undefined,
): Promise<Proposal> {
  if (unsafe) return { unavailable: unsafe };
  const tried = new Set<string>();
  const problems = new Set<string>();
  const lists = items.map(({ changes }) => changes);
  let notFound: Proposal | undefined;
  for (const source of sources.filter(({ url }) => url)) {
    const { revision } = source;
    let host: GitHost | undefined;
    let snapshot: Snapshot;
    try {
      const found = (host = repositories.hostOf(source));
      if (
        tried.has(`${host.name}@${revision}`) ||
        lists.flat().every(change => whyNotIn(repositories, found, change))
      )
        continue;
      tried.add(`${host.name}@${revision}`);
      snapshot = await repositories.read(host, revision);
    } catch (error) {
      problems.add(whyUnread(host, error as Error));
      continue;
    }
    const here = host;
    const planned = await planChanges(snapshot.repository, lists, {
      means: meansFor({ ...equipment, remotes: [host.name] }),
      peers,
      mayReachOthers,
      whyNotHere: change => whyNotIn(repositories, here, change),
    });
    const proposed = { ...planned, host, revision, etag: snapshot.etag };
    if (refusalOf(planned)?.reason !== 'not-found') return proposed;
    notFound ??= proposed;
  }
  if (problems.size > 0) return { unavailable: [...problems].join(' ') };
  return (
    notFound ?? {
      unavailable:
        "Neither the cluster nor the entity's location names a repository.",
    }
  );
}
