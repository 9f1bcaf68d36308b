import { Step } from '../gitops/assessment';
import { lastApplyOf } from '../gitops/ownership';
import { formatDuration, SECOND } from '../text/duration';
import { clockTime } from '../text/time';
import { fieldOf } from '../workloads/kinds';
import { GitOpsTool, TOOL_NAMES } from '../workloads/knownManagers';
import { Observation } from './observation';

import { Pause } from './status';
import { StatusDraft } from './statusDraft';

const changesFor = (field: string): Record<Step, string> => ({
  'ignore-differences': `add an ignoreDifferences rule for /spec/${field}`,
  'respect-ignore-differences':
    'add RespectIgnoreDifferences=true to the sync options',
  'omit-replicas': `stop Git from setting spec.${field}`,
  'rebase-rule': `add a kapp rebase rule for spec.${field}`,
});

function changeToMake(observation: Observation): string {
  const { missing, deployedBy } = observation.gitops();

  if (missing.length === 0)
    return 'The fix is in place, and this clears once a pause has held.';
  const place = deployedBy
    ? ` in the ${deployedBy.kind} ${deployedBy.name}`
    : '';
  return `To make pauses hold${place}, ${missing.map(step => changesFor(fieldOf(observation.workload))[step]).join(', and ')}.`;
}

const LINKS = / Manual: (\S+) The fix: (\S+|this tab)$/;

/** For a place that has its own link, or is the tab itself. */
export const withoutLinks = (message: string) => message.replace(LINKS, '');

export const manualLinkIn = (message: string) => LINKS.exec(message)?.[1];

/** Keeps the condition's message true as the next pause and the missing steps change. */
export function describeConflict(
  draft: StatusDraft,
  observation: Observation,
): void {
  const { conflict, nextPause, pause } = draft.status;
  if (!conflict) return;
  const undoneAt = Date.parse(conflict.time);
  let next = pause
    ? 'It has been paused again.'
    : 'No pause is planned for now.';
  if (nextPause)
    next = `Napwake pauses it again at ${clockTime(Date.parse(nextPause.time), undoneAt)}.`;
  const message = `${TOOL_NAMES[conflict.tool]} undid a pause at ${clockTime(undoneAt, draft.now)}. ${next} ${changeToMake(observation)} Manual: ${observation.manualUrl(conflict.tool)} The fix: ${observation.fixUrl()}`;
  draft.setCondition('GitOpsConflict', true, 'PauseUndone', message);
  if (conflict !== draft.resource.status.conflict)
    draft.emit('Warning', 'GitOpsConflict', message);
}

/** No automatic pause may come before this. */
export function endOfBackOff(
  { status }: StatusDraft,
  { retryAfter }: Observation,
): number {
  return status.conflict ? Date.parse(status.conflict.time) + retryAfter : 0;
}

export function openConflict(
  { status, time }: StatusDraft,
  tool: GitOpsTool,
): void {
  status.conflict = { tool, time };
  // Whatever earlier pauses seemed to prove, this one disproved.
  status.evidence = undefined;
}

/** Learns from a pause that still stands. */
export function noteHolding(
  draft: StatusDraft,
  observation: Observation,
  pause: Pause,
): void {
  const { status } = draft;
  const { workload, holdFor, fresh } = observation;
  if (!fresh || (!status.evidence && !status.conflict)) return;

  const tool = observation.gitops().tool;
  const appliedAt = tool ? lastApplyOf(workload, tool)?.time : undefined;
  if (
    status.evidence?.toolAppliedAt &&
    appliedAt &&
    appliedAt !== status.evidence.toolAppliedAt
  ) {
    status.evidence = {
      ...status.evidence,
      toolAppliedAt: appliedAt,
      survivedApply: true,
    };
  }

  if (!draft.reached(Date.parse(pause.pausedAt) + holdFor)) return;
  if (status.evidence)
    status.evidence = {
      ...status.evidence,
      heldSeconds: Math.floor(holdFor / SECOND),
    };
  if (status.conflict) {
    const message = `A pause has held for ${formatDuration(holdFor)}, and ${TOOL_NAMES[status.conflict.tool]} did not undo it.`;
    status.conflict = undefined;
    draft.setCondition('GitOpsConflict', false, 'PauseHeld', message);
    draft.emit('Normal', 'GitOpsConflictResolved', message);
  }
}
