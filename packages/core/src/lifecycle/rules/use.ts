import { Fact, fact, formatDuration, MINUTE } from '../../model';
import { Ruling, Wait } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { AutomaticReason } from '../record/status';

export const stay = (why: Fact): Ruling => ({
  kind: 'stay',
  why,
  isMinor: true,
});

export const wait = (
  end: number,
  reason: AutomaticReason,
  why: Fact,
): Wait => ({
  kind: 'wait',
  end,
  reason,
  why,
});

export const inUse = (by: string, idleAfter: number) =>
  stay(fact('in-use', { by, idleAfter: formatDuration(idleAfter) }));

/** For so long after a use it counts as in use. Use that comes and goes would otherwise rewrite the status at every reading. */
export const settlingOf = (idleAfter: number) =>
  Math.min(5 * MINUTE, idleAfter / 4);

export const timeOf = (event?: { time: string }) =>
  event ? Date.parse(event.time) : 0;

/** The times at which something other than a signal used it. Its creation is a deploy. */
export const usesOf = ({ status, settings, workload }: Reconcile) => [
  workload.createdAt,
  settings.values['last-activity'] ?? 0,
  timeOf(status.activity),
];
