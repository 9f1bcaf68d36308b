import { Fact } from '../../model';

export const VERDICTS = [
  'holds',
  'reverts',
  'reverts-on-sync',
  'unknown',
] as const;

/** @public */
export type Verdict = (typeof VERDICTS)[number];

/**
 * The id of a tool. Later releases and backend modules add to these.
 * @public
 */
export type GitOpsTool = string;

/**
 * The id of something to do in Git, such as `omit-replicas`. Each tool may bring its own.
 * @public
 */
export type FixStep = string;

/**
 * One way to make pauses hold.
 * @public
 */
export interface Fix {
  /** Names the form of the fix, such as `argocd-application`. */
  id: string;
  title: string;
  where: string;
  yaml: string;
  sideEffects: string[];
  /** Makes the change in the cluster, where that is safe to try. */
  command?: string;
  /** What it is called, if it covers all of the tool's apps. Such a fix is made only when it is named. */
  forAll?: string;
  /** It takes the field out of what Git deploys. */
  removesField?: boolean;
}

/**
 * The tool's own object that deploys a workload.
 * @public
 */
export interface DeployedBy {
  kind: string;
  cluster: string;
  namespace: string;
  name: string;
  syncStatus?: string;
  health?: string;
}

/**
 * Whether a pause will hold, and what to change if not.
 * @public
 */
export interface Assessment {
  tool: GitOpsTool | null;
  /** Without a tool, the field manager that may undo a pause, if there is one. */
  toolName?: string;
  /** The tool acts only when somebody upgrades, so it never counts as fighting. */
  isPassive?: boolean;
  /** It sleeps by shrinking, which no tool sees. Any fixes are then those that would let it scale. */
  shrinks?: boolean;
  verdict: Verdict;
  missing: FixStep[];
  reason: string;
  fact: Fact;
  fixes: Fix[];
  /** `text` says what is so once a step is done, and `action` ends "To make pauses hold, …". */
  checklist: { step: FixStep; done: boolean; text: string; action: string }[];
  deployedBy?: DeployedBy;
  /** How to opt in the whole namespace under this tool. */
  namespaceOptIn: { where: string; yaml: string };
  /** A change that no verdict depends on, and that spares other trouble. */
  advice?: { message: string; where: string; yaml: string };
  /** An autoscaler and the tool undo each other, with or without Napwake. */
  tugOfWar?: { autoscaler: string; message: string };
}

/** Whether something acts on the workload by itself, or may. */
export const isGitOps = ({ tool, isPassive, verdict }: Assessment) =>
  tool === null ? verdict !== 'holds' : !isPassive;

/** A sentence for whoever is about to pause, or nothing if the pause will hold. */
export const pauseWarning = (gitops: Assessment) =>
  gitops.verdict !== 'holds' && isGitOps(gitops) ? gitops.reason : undefined;
