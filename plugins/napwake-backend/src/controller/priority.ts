import { Action, ManagedWorkload, pendingRequest } from '@napwake/core';

/** No write starts while one of an earlier priority waits. */
export const PRIORITIES = [
  /** It gives replicas back, or stands in the way of that. */
  'wake',
  /** Somebody waits for its answer, or has to hear of a conflict. */
  'request',
  /** It follows a wake, and dependents wait for it. */
  'after-wake',
  'routine',
] as const;

export type Priority = (typeof PRIORITIES)[number];

export const sooner = (a: Priority, b: Priority) =>
  PRIORITIES.indexOf(a) <= PRIORITIES.indexOf(b) ? a : b;

const WAKES: Action['type'][] = ['up', 'pin-up', 'grow-pod'];

export function priorityOf(
  action: Action,
  resource: ManagedWorkload | undefined,
): Priority {
  const before = resource?.status ?? {};
  const after = action.type === 'write-status' ? action.status : before;
  const isAsked = (kind: 'pause' | 'wake') =>
    resource && pendingRequest(resource, kind);
  // Pods that grow need no status, so that one holds up no other's growth.
  if (WAKES.includes(action.type) || (after.waking && !after.shrunkPods))
    return 'wake';
  if (
    isAsked('wake') ||
    isAsked('pause') ||
    after.conflict?.time !== before.conflict?.time
  )
    return 'request';
  return [before.phase, after.phase].includes('Resuming')
    ? 'after-wake'
    : 'routine';
}

/** The events of a status are lost with the next one that has its own. */
export const dropsEvents = (action: Action | undefined) =>
  action?.type === 'write-status'
    ? action.status.lastChange?.id !== action.resource.status.lastChange?.id
    : action?.type === 'delete-resource';

const AT_REST: unknown[] = ['Running', 'Idle', 'Paused'];

/** Nobody waits for it, and it has no news. */
export function onlyRewords(action: Action): boolean {
  if (action.type !== 'write-status') return false;
  const [before, after] = [action.resource.status, action.status];
  return (
    priorityOf(action, action.resource) === 'routine' &&
    [before, after].every(({ phase }) => AT_REST.includes(phase)) &&
    before.pause?.pausedAt === after.pause?.pausedAt &&
    !dropsEvents(action)
  );
}
