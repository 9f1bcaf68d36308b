import { Integer, IsoTime } from '../model';
import { Proof, RefusalReason } from '../repository';
import { Allowance } from './workloadTypes';

/**
 * What a change would do to a repository. `repository` has the form `host/owner/name`.
 * @public
 */
export type ChangePreview =
  | {
      outcome: 'edits';
      repository: string;
      title: string;
      /** The edits, in the format that `git apply` reads. */
      diff: string;
      /** Send this back when you open the pull request, so that it has exactly these edits. */
      digest: string;
      notes: string[];
      /** A warning that deploying the change takes a workload down to one replica. Show it before anything else. */
      warning?: string;
      /** For a fix, the comparison of the rendered manifests before and after. */
      proof?: Proof;
      /** When a whole repository is fixed, the workloads that the edits leave out. */
      skipped?: { workload: string; why: string }[];
      /** Whether Backstage's credentials can open a pull request in this repository. */
      open: Allowance;
      /** The address of the pull request, if one is already open. */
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
      /** Napwake cannot tell whether the edit affects another environment. To make it anyway, ask again with `mayReachOthers`. */
      mayReachOthers?: boolean;
    };

/** @public */
export interface PullRequest {
  /** The change that it makes: the id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`. */
  change: string;
  url: string;
  time: IsoTime;
  /** With `merged`, Napwake has not yet seen the change in the cluster, and with `in-place` it has. With `reverted`, it was merged and then undone in Git. Only lists have this field. */
  state?: 'open' | 'merged' | 'in-place' | 'reverted' | 'closed' | 'unknown';
  /** Why Napwake cannot tell the state of the pull request. */
  problem?: string;
  /** Whether this call opened the pull request. Only the answer to such a call has it. */
  isNew?: boolean;
}

/**
 * A branch of a repository in which some workloads need fixes.
 * @public
 */
export interface RepositoryToFix {
  /** The repository, in the form `host/owner/name`. */
  repository: string;
  /** The branch. It is absent for the default branch. */
  revision?: string;
  count: Integer;
  /** The latest pull request that was opened for all of these fixes. */
  pullRequest?: PullRequest;
}
