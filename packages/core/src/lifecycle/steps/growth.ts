import { Fact } from '../../model/messages/fact';
import { fact } from '../../model/messages/say';
import { isShrunk } from '../../model/sleep/shrinkSizes';
import { amend } from '../decision/statusSteps';
import { Step } from '../decision/step';
import { Look } from '../observation/observation';
import { stuckPodsOf } from '../observation/report';

/** The status's record goes once every pod is known to have its sizes back. */
export const forgetSizes: Step = look =>
  look.status.shrunkPods && look.workload.pods?.some(isShrunk) === false
    ? amend({ shrunkPods: undefined })(look)
    : {};

/** What a wake waits for in vain, if anything. */
export function whyNotGrowing(look: Look): Fact | undefined {
  const { pods, podsProblem } = look.workload;
  if (!pods)
    return podsProblem
      ? fact('pods-unreadable', { problem: podsProblem })
      : undefined;
  const [first, ...others] = stuckPodsOf(look.workload, look.status, look.now);
  return (
    first &&
    fact('cannot-grow', {
      pod: first.name,
      problem: first.problem,
      more: others.length,
    })
  );
}
