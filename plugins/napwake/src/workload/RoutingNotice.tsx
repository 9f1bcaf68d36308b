import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { Notice } from '../parts/Notice';
import { wakeOnRequestOf } from './conditions';

/** Where a cluster has a doorman, people expect a sleeping service to answer, so they are told if it will not. */
export function RoutingNotice({ workload }: { workload: WorkloadView }) {
  const condition = wakeOnRequestOf(workload);
  // A worker has no Service, and nobody expects it to answer.
  if (!condition || ['Routed', 'NoService'].includes(condition.reason))
    return null;
  return (
    <Notice severity={condition.status === 'True' ? 'info' : 'warning'}>
      {condition.message}
    </Notice>
  );
}
