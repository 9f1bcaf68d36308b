import {
  Outcome,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { placeKey } from '@napwake/core';

const lastChangesOf = ({ pause, lastWake, lastScaledUp }: WorkloadView) =>
  [pause?.pausedAt, lastWake?.time, lastScaledUp?.time].join();

/**
 * "Paused" must not stay on the page once something has woken it again, nor "No answer yet" once it has been acted on.
 * `undefined` when what is left is not worth showing.
 */
export function stillTrue(
  outcomes: Outcome[],
  asked: WorkloadView[],
  current: WorkloadView[],
): Outcome[] | undefined {
  const isOvertaken = ({ outcome, time = '', ...id }: Outcome) => {
    const [before, now] = [asked, current].map(workloads =>
      workloads.find(workload => placeKey(workload) === placeKey(id)),
    );
    if (!before || !now) return false;
    return outcome === 'pending'
      ? lastChangesOf(now) !== lastChangesOf(before)
      : outcome === 'paused' && (now.lastScaledUp?.time ?? '') > time;
  };
  const standing = outcomes.filter(outcome => !isOvertaken(outcome));
  return standing.length === outcomes.length ||
    standing.some(
      ({ outcome }) => outcome === 'paused' || outcome === 'pending',
    )
    ? standing
    : undefined;
}
