import { SECOND } from '../../model';
import { Step } from '../decision/step';

const WATCH_ANSWERS_WITHIN = 10 * SECOND;

/** The change that the status waits for may never come, as after a restore of etcd. So the API server is asked in the end. */
export const awaitWatch: Step = ({ workload, resource, status, now }) => {
  if (workload.deleting || !resource) return {};
  const since = Date.parse(status.lastChange?.time ?? '') || 0;
  return Math.abs(now - since) < WATCH_ANSWERS_WITHIN
    ? { requeueAt: since + WATCH_ANSWERS_WITHIN }
    : { writes: [{ type: 'reread', resource }] };
};
