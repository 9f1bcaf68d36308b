import { markActivity } from './activity';
import { ManagedWorkload } from './managedWorkload';
import { WorkloadStatus } from './status';
import { StatusDraft } from './statusDraft';
import { completeWake } from './wake';

/** For `kubectl napwake restore`, which wakes with no controller to write the status. `undefined` if no pause is recorded. */
export function statusAfterRestore(
  resource: ManagedWorkload,
  requestedBy: string,
  now: number,
): WorkloadStatus | undefined {
  const { pause, observed } = resource.status;
  if (!pause) return undefined;
  const draft = new StatusDraft(resource, now);
  completeWake(draft, pause.previousReplicas, {
    reason: 'restore',
    requestedBy,
    why: `Restored by ${requestedBy}.`,
  });
  markActivity(draft, 'a restore');
  draft.answer('pause', 'refused', 'A restore replaced it.');
  const message = 'awake: restored without a controller';
  draft.set({
    phase: 'Running',
    nextPause: undefined,
    message,
  });
  draft.setCondition('Paused', false, 'Awake', message);
  const [write] = draft.write(observed);
  return write?.type === 'write-status' ? write.status : undefined;
}
