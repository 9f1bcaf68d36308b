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
 * The id of a GitOps tool. Later releases and backend modules may add more.
 * @public
 */
export type GitOpsTool = string;

/**
 * The id of a step to take in Git, such as `omit-replicas`. Each tool may add its own.
 * @public
 */
export type FixStep = string;

/**
 * One way to stop a GitOps tool from waking a paused workload.
 * @public
 */
export interface Fix {
  /** The id of this fix, such as `argocd-application`. */
  id: string;
  title: string;
  where: string;
  yaml: string;
  sideEffects: string[];
  /** A command that makes the change in the cluster. It is given only where that is safe to try. */
  command?: string;
  /** The name of a fix that covers all of the tool's apps. Napwake makes such a fix only when somebody asks for it. */
  forAll?: string;
  /** Whether the fix removes the field from what Git deploys. */
  removesField?: boolean;
}

/**
 * The GitOps tool's object that deploys a workload, such as an Argo CD Application.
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
 * Whether a workload will stay asleep once it is paused, and what to change if it will not.
 * @public
 */
export interface Assessment {
  tool: GitOpsTool | null;
  /** The name of the GitOps tool. If no known tool deploys the workload, it is the field manager that may undo a pause, if there is one. */
  toolName?: string;
  /** Whether the tool acts only when somebody runs an upgrade. Its changes never count as a conflict. */
  isPassive?: boolean;
  /** Whether the workload sleeps by shrinking, which no GitOps tool notices. The fixes are then those that would let it scale down. */
  shrinks?: boolean;
  verdict: Verdict;
  missing: FixStep[];
  reason: string;
  fact: Fact;
  fixes: Fix[];
  /** The steps that stop the tool from waking the workload. `action` says what to do, and `text` describes the step once it is done. */
  checklist: { step: FixStep; done: boolean; text: string; action: string }[];
  deployedBy?: DeployedBy;
  /** How to opt in the whole namespace, in the way that suits this tool. */
  namespaceOptIn: { where: string; yaml: string };
  /** A recommended change that avoids other trouble. The verdict does not depend on it. */
  advice?: { message: string; where: string; yaml: string };
  /** This is set if an autoscaler and the GitOps tool keep overwriting each other's replica count, with or without Napwake. */
  tugOfWar?: { autoscaler: string; message: string };
}

/** Whether something acts on the workload by itself, or may. */
export const isGitOps = ({ tool, isPassive, verdict }: Assessment) =>
  tool === null ? verdict !== 'holds' : !isPassive;

/** A sentence for whoever is about to pause, or nothing if the pause will hold. */
export const pauseWarning = (gitops: Assessment) =>
  gitops.verdict !== 'holds' && isGitOps(gitops) ? gitops.reason : undefined;
