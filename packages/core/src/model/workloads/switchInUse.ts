import { OperatorDetails, SeenOperation } from '../kinds/operatorDetails';
import { Fact } from '../messages/fact';
import { fact } from '../messages/say';

/** An operation as a message names it. */
export const nameOfOperation = ({
  type,
  object,
  reported,
}: SeenOperation): Fact =>
  object
    ? fact('operation', { type, ...object })
    : fact('own-operation', { type, reported });

/**
 * Why a wake must leave the switch alone, as the end of "It wakes once …". An
 * operator that failed during the pause leaves the resource stopped on purpose.
 */
export function whySwitchIsHeld(
  { work }: OperatorDetails,
  pausedAt: string | undefined,
): Fact | undefined {
  if (!work) return undefined;
  const users = work.operations
    .filter(({ usesSwitch }) => usesSwitch)
    .sort((a, b) => b.changedAt - a.changedAt);
  const current = users.find(({ state }) => state === 'under-way');
  if (current)
    return fact('operation-has-ended', { what: nameOfOperation(current) });
  const unread = work.unread.find(({ usesSwitch }) => usesSwitch);
  if (unread)
    return fact('operations-readable', {
      resource: unread.resource,
      problem: unread.why,
    });
  const [last] = users;
  return last?.state === 'failed' && last.changedAt > Date.parse(pausedAt ?? '')
    ? fact('failure-is-cleared', { what: nameOfOperation(last) })
    : undefined;
}
