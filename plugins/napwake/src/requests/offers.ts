import {
  EntityView,
  WorkloadId,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { placeOf, RequestKind } from '@napwake/core';
import { conflictOf } from '../data/conditions';
import { denialIn } from '../text/times';
import { Translate } from '../text/words';
import { Requester } from './useRequests';

export type Act = RequestKind | 'keep-awake';

/** What a button would ask for, or why it cannot. */
export interface Offer {
  workloads: WorkloadId[];
  why?: string;
}

/** What a tab's buttons need. */
export interface Controls extends Requester {
  caller: EntityView['caller'];
  /** Why the caller may not, if they may not. */
  denial(kind: RequestKind): string | undefined;
}

export const isPaused = ({ state, pause }: WorkloadView) =>
  state === 'asleep' || (state === 'falling-asleep' && pause !== undefined);

/** A GitOps tool undid its pause, and unless somebody wakes it, Napwake will pause it again. */
export const awaitsRetry = (workload: WorkloadView) =>
  conflictOf(workload) !== undefined && workload.nextPause !== undefined;

const CONCERNS: Record<Act, (workload: WorkloadView) => boolean> = {
  pause: ({ isRunning }) => isRunning,
  wake: workload => isPaused(workload) || awaitsRetry(workload),
  'keep-awake': ({ managed }) => managed,
};

/** A pause takes all that run, so that its plan says which are left, and why. */
export function offerOf(
  t: Translate,
  act: Act,
  all: WorkloadView[],
  controls: Controls,
): Offer {
  const kind = act === 'pause' ? 'pause' : 'wake';
  const concerned = all.filter(CONCERNS[act]);
  const obstacleTo = ({ asOf, cluster, actions }: WorkloadView) =>
    asOf
      ? t('cluster.unreachable', { name: cluster })
      : denialIn(actions[kind]);
  const possible = concerned.filter(workload => !obstacleTo(workload));
  const otherwise = concerned[0]
    ? obstacleTo(concerned[0])
    : t(`nothingTo.${act}`);
  return {
    workloads: (act === 'pause' ? concerned : possible).map(placeOf),
    why: controls.denial(kind) ?? (possible.length > 0 ? undefined : otherwise),
  };
}

/** What the pages of an entity and of an environment both have. */
export type WorkloadsOf = Pick<
  EntityView,
  'workloads' | 'clusters' | 'permissions' | 'caller' | 'currency'
> &
  Partial<Pick<EntityView, 'onboarding'>>;

export const controlsOf = (
  view: WorkloadsOf,
  requests: Requester,
): Controls => ({
  ...requests,
  caller: view.caller,
  denial: kind => denialIn(view.permissions[kind]),
});
