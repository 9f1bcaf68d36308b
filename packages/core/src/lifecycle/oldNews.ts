import { Signals } from '../activity/signals';
import { Observation } from './observation';
import { pendingRequest } from './record/requests';

/** Whether a reading can change no decision: it found quiet again, and no pause waits for it yet. Most readings of a large fleet are such. */
export function isOldNews(
  { workload, resource }: Pick<Observation, 'workload' | 'resource'>,
  before: Signals,
  after: Signals,
  now: number,
): boolean {
  const { phase, nextPause } = resource?.status ?? {};
  return (
    resource !== undefined &&
    (phase === 'Running' || phase === 'Idle') &&
    Date.parse(nextPause?.time ?? '') > now &&
    !pendingRequest(resource, 'pause') &&
    !workload.pods &&
    !before.problem &&
    !after.problem &&
    before.watchedSince === after.watchedSince &&
    (after.active?.time ?? 0) < (before.readAt ?? 0)
  );
}
