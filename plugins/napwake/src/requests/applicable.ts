import {
  RequestKind,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';

/** Whether the request would change anything. */
export const applies = (
  kind: RequestKind,
  { actions, replicas, state }: WorkloadView,
) =>
  actions[kind].allowed &&
  (kind === 'pause' ? replicas > 0 : state === 'asleep');
