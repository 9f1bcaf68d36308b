import { Integer, IsoTime } from '../model';
import { Proof, RefusalReason } from '../repository';
import { Allowance } from './workloadTypes';

/**
 * What a change would do to a repository. `repository` is `host/owner/name`.
 * @public
 */
export type ChangePreview =
  | {
      outcome: 'edits';
      repository: string;
      title: string;
      /** As `git apply` takes it. */
      diff: string;
      /** To send back when opening the pull request. */
      digest: string;
      notes: string[];
      /** That the deploy takes a workload down to one replica. To be shown first. */
      warning?: string;
      /** Of a fix. */
      proof?: Proof;
      /** Of a whole repository's fixes, the workloads that are left out. */
      skipped?: { workload: string; why: string }[];
      /** Whether Backstage's credentials can open one. */
      open: Allowance;
      /** Of the one that is open already. */
      url?: string;
    }
  | { outcome: 'unchanged'; repository: string }
  | {
      outcome: 'refused';
      repository?: string;
      reason: RefusalReason | 'unreachable';
      why: string;
      candidates: string[];
      snippet?: string;
      /** Nothing shows that it reaches another environment, and nothing rules it out. Ask again with `mayReachOthers` if it may. */
      mayReachOthers?: boolean;
    };

/** @public */
export interface PullRequest {
  /** The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`. */
  change: string;
  url: string;
  time: IsoTime;
  /** `merged` is not yet seen in the cluster, and `in-place` is. `reverted` was merged, and then undone in Git. Only in a list. */
  state?: 'open' | 'merged' | 'in-place' | 'reverted' | 'closed' | 'unknown';
  /** Why the state is unknown. */
  problem?: string;
  /** Only in the answer to opening one. */
  isNew?: boolean;
}

/**
 * A branch that holds the place for some workloads' fixes.
 * @public
 */
export interface RepositoryToFix {
  /** As `host/owner/name`. */
  repository: string;
  /** Absent for the default branch. */
  revision?: string;
  count: Integer;
  /** The last that was opened for all of them. */
  pullRequest?: PullRequest;
}
