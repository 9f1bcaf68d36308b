import { Edit } from '@napwake/core';

/** @public */
export interface Branch {
  name: string;
  commit: string;
}

/**
 * One repository. Nothing in here can write to a branch that exists.
 * @public
 */
export interface GitHost {
  /** As `host/owner/name`. */
  readonly name: string;
  /** For Backstage's URL reader. */
  treeUrl(revision: string | undefined): string;
  hasCredentials(): Promise<boolean>;
  details(): Promise<{ defaultBranch: string; mayPush: boolean }>;
  branch(name: string): Promise<Branch | undefined>;
  fileAt(path: string, commit: string): Promise<string | undefined>;
  /** Only those from the repository itself, since anyone can name a branch in a fork. */
  openRequests(): Promise<{ branch: string; url: string; base?: string }[]>;
  /** Of a request that `openRequest` gave this URL for. Without it, the tab says that the state is unknown. */
  stateOf?(url: string): Promise<'open' | 'merged' | 'closed'>;
  /** The commit from which an open request's diff is taken. Without it, two workloads never share a request. */
  forkPointOf?(
    request: { branch: string; url: string },
    base: string,
  ): Promise<string>;
  commitToNewBranch(
    name: string,
    from: Branch,
    message: string,
    edits: Edit[],
  ): Promise<void>;
  openRequest(request: {
    branch: string;
    base: string;
    title: string;
    body: string;
  }): Promise<string>;
}

/**
 * Gives the repository `host`/`path`, if that host is its own. The first provider that does is used.
 * @public
 */
export type GitHostProvider = (
  host: string,
  path: string,
) => GitHost | undefined;

/**
 * The host answered, and said no.
 * @public
 */
export class HostError extends Error {
  readonly name = 'HostError';
  constructor(
    message: string,
    readonly status: number,
    readonly isRateLimit = status === 429,
  ) {
    super(message);
  }
}
