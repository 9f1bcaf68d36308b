import {
  Outcome,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import {
  Claim,
  fact,
  isAsleep,
  isReady,
  KUBERNETES_ID,
  kubernetesIdOf,
  said,
} from '@napwake/core';
import { refused } from '../access/allowance';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { Ask } from './ask';

const whyNot = (claim: Claim) =>
  fact('only-selected', { id: kubernetesIdOf(claim) });

/** How an entity sees a workload that it selects and does not own: read-only, with the label that would change that. */
export function onlySelectedView(
  view: WorkloadView,
  { enrolment }: ObservedWorkload,
  claim: Claim,
): WorkloadView {
  const readOnly = refused(whyNot(claim));
  const isLeftOutAnyway =
    enrolment.kind === 'left-out' && enrolment.reason !== 'NotOnboarded';
  return {
    ...view,
    labelToAdd: { key: KUBERNETES_ID, value: kubernetesIdOf(claim) },
    actions: {
      pause: isLeftOutAnyway ? view.actions.pause : readOnly,
      wake: readOnly,
    },
  };
}

/** A request to such an entity does not reach the workload, whoever asks. */
export function onlySelectedOutcome(
  found: Pick<ObservedWorkload, 'cluster' | 'workload'>,
  claim: Claim,
  { kind, wait }: Ask,
): Outcome {
  const { cluster, workload } = found;
  return {
    ...idOf(found),
    outcome: kind === 'wake' && !isAsleep(workload) ? 'unchanged' : 'refused',
    ...said(whyNot(claim), cluster.now()),
    ready: wait === undefined ? undefined : isReady(workload),
  };
}
