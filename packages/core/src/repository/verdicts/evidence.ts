import { DEPLOY_PROBE, FIELD_MANAGER, SECOND } from '../../model';
import { PauseEvidence, Subject } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { judgementOf } from './assess';
import { lastApplyOf, ownershipOf } from './ownership';
import { unknownManagerWriting } from './unknownManagers';

/** Without something to remove, such a tool may find nothing to write, and its deploy would not show. */
export const needsProbe = ({ workload }: Subject, tools: Toolbox) =>
  workload.managers.some(
    ({ name }) => tools.ofManager(name)?.writesWholeObjects,
  );

export const verdictOn = (subject: Subject, tools: Toolbox) =>
  judgementOf({ ...subject, needsNoFixes: true }, tools);

export function evidenceBeforePause(
  subject: Subject,
  tools: Toolbox,
): PauseEvidence | undefined {
  const { workload, evidence } = subject;
  const owner = tools.fieldOwnerAmong(
    workload.managers.filter(({ name }) => name !== FIELD_MANAGER),
  );
  // With no owner now, what earlier pauses showed still stands.
  const earlier = owner === undefined ? evidence : undefined;
  const replicasOwner = owner ?? earlier?.replicasOwner;
  const { by: tool, activity } = verdictOn(subject, tools) ?? {};
  const writer = tool ?? unknownManagerWriting(subject, tools);
  if (!writer) return undefined;
  return {
    gitReplicas: ownershipOf(subject, writer, activity).git,
    replicasOwner,
    toolAppliedAt: lastApplyOf(workload, writer)?.time,
    survivedApply: (tool?.alwaysOwnsField ? evidence : earlier)?.survivedApply,
    deployMark: activity?.deployMark,
    toolRuns: activity?.correctsWithin === undefined ? undefined : true,
    probed: DEPLOY_PROBE in workload.annotations || undefined,
  };
}

interface StandingPause {
  pausedAt: number;
  now: number;
  /** The least time that counts as proof. */
  holdFor: number;
  templateChanged: boolean;
}

/** What a pause that still stands adds to the evidence. Time counts only if the tool ran through all of it. */
export function evidenceDuringPause(
  subject: Subject,
  tools: Toolbox,
  { pausedAt, now, holdFor, templateChanged }: StandingPause,
): { evidence?: PauseEvidence; provenAt?: number } {
  const { workload, evidence } = subject;
  const judgement = evidence && verdictOn(subject, tools);
  if (!evidence || !judgement) return { evidence };
  const { correctsWithin, ranAt, deployMark, patchesAround } =
    judgement.activity ?? {};
  const toolAppliedAt = lastApplyOf(workload, judgement.by)?.time;
  const moved = (before?: string, after?: string) =>
    before && after && before !== after;
  // A scale takes an entry out of managedFields, and that can leave an earlier time as the tool's last.
  const appliedLater =
    Date.parse(toolAppliedAt ?? '') > Date.parse(evidence.toolAppliedAt ?? '');
  const lostProbe = evidence.probed && !(DEPLOY_PROBE in workload.annotations);
  const deployed =
    moved(evidence.deployMark, deployMark) ||
    (appliedLater && !patchesAround) ||
    // A rollback by hand takes the probe away too, and changes the template.
    (lostProbe && !templateChanged);
  const learnt = {
    ...evidence,
    ...(lostProbe && { probed: undefined }),
    ...(deployed && { toolAppliedAt, deployMark, survivedApply: true }),
  };
  if (!evidence.toolRuns || evidence.heldSeconds) return { evidence: learnt };
  if (correctsWithin === undefined)
    return { evidence: { ...learnt, toolRuns: undefined } };
  // Twice, since a run may take long, or have begun just before the pause.
  const needed = Math.max(holdFor, 2 * correctsWithin);
  const hasRun =
    ranAt === undefined || Date.parse(ranAt) >= pausedAt + correctsWithin;
  return hasRun && pausedAt + needed <= now
    ? { evidence: { ...learnt, heldSeconds: Math.floor(needed / SECOND) } }
    : { evidence: learnt, provenAt: pausedAt + needed };
}
