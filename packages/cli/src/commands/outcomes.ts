import { kindAndName, refOf, Workload, WorkloadRef } from '@napwake/core';
import { describeError } from '@napwake/kube';
import pLimit from 'p-limit';
import { indented, label, Terminal } from '../session/terminal';

export interface Result {
  outcome:
    | 'paused'
    | 'woken'
    | 'enabled'
    | 'unchanged'
    | 'refused'
    | 'pending'
    | 'failed';
  message: string;
  warning?: string;
  /** A change for the user to make. */
  yaml?: string;
  /** It is pending, and the controller carries it through by itself. */
  isUnderWay?: boolean;
}

const AT_ONCE = 16;

/** Keeps a command on a thousand workloads from flooding the API server. */
export function eachOf<T, R>(
  items: T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const limit = pLimit(AT_ONCE);
  return Promise.all(items.map(item => limit(work, item)));
}

export const failed = (error: unknown): Result => ({
  outcome: 'failed',
  message: `${describeError(error)}.`,
});

/** Prints them, and returns the exit code. */
export function reportOutcomes(
  terminal: Terminal,
  results: (Result & { workload: WorkloadRef })[],
  ifNone: string,
): number {
  const outcomes = results.map(
    ({ workload, isUnderWay: _isUnderWay, ...result }) => ({
      ...refOf(workload),
      ...result,
    }),
  );
  const lines = () =>
    outcomes.flatMap(outcome => [
      `${label(outcome)}: ${outcome.outcome}. ${outcome.message}`,
      ...(outcome.yaml ? indented(outcome.yaml, 2) : []),
    ]);
  terminal.result(
    { outcomes },
    () => (outcomes.length > 0 ? lines() : [ifNone]),
    outcomes,
  );
  terminal.warnAbout(results);
  return results.some(
    ({ outcome, isUnderWay }) =>
      !isUnderWay && ['refused', 'pending', 'failed'].includes(outcome),
  )
    ? 1
    : 0;
}

/** While a tool will undo pauses, and never once that is fixed. */
export const withFixHint = (warning: string | undefined, workload: Workload) =>
  warning &&
  `${warning} To see the fix: kubectl napwake scan -n ${workload.namespace} ${kindAndName(workload)}`;
