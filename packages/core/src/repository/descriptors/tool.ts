import { ObjectLookup, ObjectSource, Reason, Workload } from '../../model';
import { Assessment, GitOpsTool, Verdict } from './assessment';

/** What `del(expression)` does to each input, as far as is known yet. */
export type JqAnswer =
  | { state: 'done'; outputs: unknown[] }
  | { state: 'failed'; why: string }
  | { state: 'pending' };

export interface Jq {
  delete(expression: string, inputs: unknown[]): JqAnswer;
}

/** Scaling to zero erases who owned `spec.replicas`, so this is recorded before each pause. */
export interface PauseEvidence {
  gitReplicas: 'sets' | 'omits' | 'unknown';
  replicasOwner?: string;
  /** The time on the tool's managedFields entry. When it moves, the tool has applied again. */
  toolAppliedAt?: string;
  /** The tool applied a change during a pause, and the pause stood. */
  survivedApply?: boolean;
  /** How long a pause stood while the tool corrected drift. */
  heldSeconds?: number;
  /** As in `ToolActivity`, when the pause began. */
  deployMark?: string;
  /** The tool has corrected drift ever since the pause began. */
  toolRuns?: boolean;
  /** The workload had the deploy probe when the pause began. */
  probed?: boolean;
}

/** What earlier pauses showed, as a status keeps it. */
export interface PastPauses {
  evidence?: PauseEvidence;
  /** `tool` is a tool's id, or else a field manager. */
  conflict?: {
    tool: GitOpsTool;
    time: string;
    deployMark?: string;
    /** The tool's rules said that this pause would hold. */
    despiteFix?: { explanation?: string };
  };
  /** The field manager that last undid a pause, if it is no tool's. A second time is a conflict. */
  undoneBy?: string;
  /** The last scale from zero by something other than Napwake. */
  lastScaledUp?: { time: string; replicas: number; fieldManager: string };
}

export const pastPausesIn = (holder: PastPauses = {}): PastPauses => ({
  evidence: holder.evidence,
  conflict: holder.conflict,
  undoneBy: holder.undoneBy,
  lastScaledUp: holder.lastScaledUp,
});

/** What a tool's own objects tell of its runs. Whatever is absent cannot be told. */
export interface ToolActivity {
  /** How soon, in milliseconds, it repairs drift by itself, while it does. */
  correctsWithin?: number;
  /** When it last ran through. */
  ranAt?: string;
  /** Changes with each deploy, and is absent while one is under way or has failed. */
  deployMark?: string;
  /** Its drift correction writes other fields and leaves ours, so a write is no deploy. */
  patchesAround?: boolean;
  /** It writes back the count that it read from the cluster, and never Git's. What it read may be out of date. */
  keepsLiveCount?: boolean;
  /** It goes on checking the workload's health after a deploy, and takes zero of zero pods for healthy. */
  checksHealth?: boolean;
  /** Why its last run did not heed the fix. */
  exception?: string;
}

/** What a tool can see from one cluster. */
export interface Surroundings {
  cluster: string;
  index: ObjectLookup;
  jq: Jq;
  /** Absent where a verdict is for any time, as one from a repository is. */
  now?(): number;
}

/** A workload, and all that is known around it. */
export interface Subject extends Surroundings, PastPauses {
  /** Only the verdict will be read, so `fixes` may stay empty. */
  needsNoFixes?: boolean;
  workload: Workload;
  /** Its `owned-mode` setting. */
  ownedMode?: boolean;
  sleepMode?: 'scale' | 'shrink' | 'auto';
}

export interface Outlook {
  verdict: Verdict;
  reason: Reason;
}

export type Judgement = Outlook &
  Pick<Assessment, 'fixes' | 'checklist' | 'deployedBy'> &
  Partial<Pick<Assessment, 'namespaceOptIn' | 'advice'>> & {
    activity?: ToolActivity;
  };

/** A tool, or one controller of a tool that has several. */
export interface Judge {
  /** The field managers under which it writes. One that ends in `*` is a prefix. */
  managers: string[];
  /** Whether the workload carries its marks. */
  recognise(subject: Subject): boolean;
  judge(subject: Subject): Judgement;
}

/**
 * What it takes to tell a tool's conflicts, and to give its verdicts and fixes.
 * @public
 */
export interface GitOpsToolRules extends Judge {
  /** Lower-case letters, digits and "-". It is stored in clusters, and must never change. */
  id: GitOpsTool;
  name: string;
  /** Its page of the manual, in Markdown. Napwake's own are in `docs/tools`. */
  manual?: string;
  /** Its objects that `judge` looks up. Napwake needs the right to list and watch them. */
  objects?: ObjectSource[];
  /** Tell its own controllers, which are never paused: by `app.kubernetes.io/part-of`, or by an image without its tag. */
  partOf?: string;
  images?: RegExp;
}

export const isAmong = (managers: string[], name: string) =>
  managers.some(one =>
    one.endsWith('*') ? name.startsWith(one.slice(0, -1)) : one === name,
  );

export const wroteTo = (
  object: Pick<Workload, 'managers'>,
  managers: string[],
) => object.managers.some(({ name }) => isAmong(managers, name));
export const isOwned = ({ ownedMode, workload }: Subject) =>
  ownedMode === true && workload.way.countsPods;
