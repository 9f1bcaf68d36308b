import { Fact, fact, isShrunk } from '../../model';
import { amend } from '../decision/statusSteps';
import { Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { stuckPodsOf } from '../observation/report';

/** The status's record goes once every pod is known to have its sizes back. */
export const forgetSizes: Step = reconcile =>
  reconcile.status.shrunkPods &&
  reconcile.workload.pods?.some(isShrunk) === false
    ? amend({ shrunkPods: undefined })(reconcile)
    : {};

/** What a wake waits for in vain, if anything. */
export function whyNotGrowing(reconcile: Reconcile): Fact | undefined {
  const { pods, podsProblem } = reconcile.workload;
  if (!pods)
    return podsProblem
      ? fact('pods-unreadable', { problem: podsProblem })
      : undefined;
  const [first, ...others] = stuckPodsOf(
    reconcile.workload,
    reconcile.status,
    reconcile.now,
  );
  return (
    first &&
    fact('cannot-grow', {
      pod: first.name,
      problem: first.problem,
      more: others.length,
    })
  );
}
