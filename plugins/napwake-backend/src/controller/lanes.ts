import { Action, ManagedWorkload, pendingRequest } from '@napwake/core';

/** No write starts while one in an earlier lane waits. */
export const LANES = [
  /** Gives replicas back, or stands in the way of that. */
  'wake',
  /** An answer or a conflict that somebody waits for, or a record to repair. */
  'report',
  'requested-pause',
  /** What follows a wake. Dependents wait for it. */
  'after-wake',
  'pause-under-way',
  'pause',
  'after-pause',
  'upkeep',
] as const;

export type Lane = (typeof LANES)[number];

export const sooner = (a: Lane, b: Lane) =>
  LANES.indexOf(a) <= LANES.indexOf(b) ? a : b;

export function laneOf(
  action: Action,
  resource: ManagedWorkload | undefined,
): Lane {
  const before = resource?.status ?? {};
  const isAsked = (kind: 'pause' | 'wake') =>
    resource && pendingRequest(resource, kind);
  const pausing = (lane: Lane) => (isAsked('pause') ? 'requested-pause' : lane);

  switch (action.type) {
    case 'up':
    case 'pin-up':
    case 'grow-pod':
      return 'wake';
    case 'reread':
      return isAsked('wake') ? 'wake' : 'report';
    case 'down':
    case 'pin-down':
      return pausing('pause-under-way');
    case 'shrink-pod':
      return pausing('pause-under-way');
    case 'record-pod':
      return pausing('pause');
    case 'erase-pod-record':
      return 'after-wake';
    case 'erase-record':
      return isAsked('wake') ? 'wake' : 'after-wake';
    case 'record':
      return before.phase === 'Paused' ? 'report' : pausing('pause');
    case 'route':
      return before.phase === 'Pausing' ? pausing('pause-under-way') : 'report';
    case 'unpin':
    case 'unroute':
      return 'after-wake';
    case 'write-status': {
      const { status } = action;
      // Pods that grow need no status, so that one holds up no other's growth.
      if (status.waking) return status.shrunkPods ? 'report' : 'wake';
      // A decision replaces the parts of a status that it changes.
      if (
        status.answers !== before.answers ||
        status.lastScaledUp !== before.lastScaledUp
      )
        return 'report';
      if ([before.phase, status.phase].includes('Resuming'))
        return 'after-wake';
      if (before.phase === 'Pausing' && status.phase === 'Paused')
        return 'after-pause';
      if ([before.phase, status.phase].includes('Pausing'))
        return pausing('pause-under-way');
      return pausing('upkeep');
    }
    default:
      return 'upkeep';
  }
}
