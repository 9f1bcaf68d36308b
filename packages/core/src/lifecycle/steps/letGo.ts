import { fact, said, SECOND } from '../../model';
import { Step } from '../decision/step';
import { nextWakeStage } from '../ways/wake';

const RECHECK_SYNC = 2 * SECOND;

/** Letting go wakes. With no status to carry it, the event is a write of its own. */
export const letGo: Step = ({ workload, autoscalers, sync, now }) => {
  const stage = nextWakeStage({ workload, autoscalers: autoscalers() });
  // The annotation is all that would be left of the count, should the sync write our zero back.
  if (stage.name === 'tidy' && sync()) return { requeueAt: now + RECHECK_SYNC };
  if (stage.name !== 'up') return { writes: stage.writes };
  const woken = fact('woken', {
    way: workload.way.id,
    replicas: stage.replicas,
    why: fact('resource-deleted'),
  });
  const event = {
    type: 'Normal' as const,
    reason: 'Woken',
    ...said(woken, now),
  };
  return { writes: [...stage.writes, { type: 'emit', event }] };
};
