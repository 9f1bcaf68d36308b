import {
  SleepState,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';
import { EntityOutcomes, Fact, Outcome, placeOf } from '@napwake/core';
import { Intent } from './usePlan';

export interface ReportLine extends WorkloadId {
  /** What was asked for is so, or it has moved on since. */
  isSettled: boolean;
  label: SleepState | 'refused' | 'pending' | 'undone' | 'unknown';
  toolName?: string;
  message: string;
  fact?: Fact;
}

/** What is so now of a workload that was asked. `answer` says only whether the request was taken, and when. */
function lineOf(
  intent: Intent,
  answer: Outcome,
  current: Outcome,
  isHeard: boolean,
): ReportLine {
  const { plan } = current;
  const line = (
    label: ReportLine['label'],
    { message, fact }: { message: string; fact?: Fact },
    isSettled = false,
  ) => ({ ...placeOf(answer), label, message, fact, isSettled });
  if (!plan || !isHeard)
    return answer.outcome === 'refused' || answer.outcome === 'pending'
      ? line(answer.outcome, answer)
      : line('unknown', current);
  const isThere =
    intent.kind === 'pause'
      ? plan.state === 'asleep'
      : !intent.for && ['awake', 'idle'].includes(plan.state);
  if (answer.outcome === 'refused' && !isThere)
    return line('refused', current.outcome === 'refused' ? current : answer);
  if (answer.outcome === 'pending' && plan.isAsked && !isThere)
    return line('pending', answer);
  if (
    intent.kind === 'pause' &&
    !isThere &&
    plan.undone &&
    answer.time &&
    plan.undone.time >= answer.time
  )
    return { ...line('undone', plan), toolName: plan.undone.toolName };
  return line(plan.state, plan, true);
}

export const lineOfLeftOut = (planned: Outcome): ReportLine => ({
  ...placeOf(planned),
  label: 'refused',
  message: planned.message,
  fact: planned.fact,
  isSettled: planned.outcome !== 'refused',
});

export function reportLines(
  intent: Intent,
  answers: Outcome[],
  { outcomes, clusters }: EntityOutcomes,
): ReportLine[] {
  return answers.flatMap((answer, at) => {
    const isHeard = !clusters.find(({ name }) => name === answer.cluster)
      ?.lastHeardAt;
    return outcomes[at] ? [lineOf(intent, answer, outcomes[at], isHeard)] : [];
  });
}
