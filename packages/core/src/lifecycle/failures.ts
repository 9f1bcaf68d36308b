import { EndpointSlice } from '../routing/objects';
import { MINUTE } from '../text/duration';
import { WorkloadRef } from '../workloads/kinds';
import { markActivity } from './activity';
import { ManagedWorkload } from './managedWorkload';
import { Action, Decision } from './observation';
import { conditionOf } from './status';
import { StatusDraft } from './statusDraft';

/** A tool that replaces a workload deletes it first, and may create it again at zero. */
const KEEP_RECORD_FOR = 10 * MINUTE;

/** A pause that the cluster refuses is given up. A wake is never given up. */
export function decideAfterFailure(
  resource: ManagedWorkload,
  failure: { action: Action; message: string; refused: boolean },
  now: number,
): Action[] {
  const { action, message, refused } = failure;
  const draft = new StatusDraft(resource, now);
  const { status } = draft;
  const scalesDown =
    (action.type === 'scale' || action.type === 'hold') &&
    action.replicas === 0 &&
    status.phase !== 'Paused';
  const records =
    action.type === 'annotate' &&
    action.replicas !== null &&
    status.phase !== 'Paused';
  const routes = action.type === 'route' && status.phase === 'Pausing';
  if (refused && (scalesDown || records || routes)) {
    draft.set({
      phase: 'Running',
      pause: undefined,
      nextPause: undefined,
      readyToPause: undefined,
      awakeUntil: undefined,
    });
    // So that a rule tries again only after another idle-after.
    markActivity(draft, 'a refused pause');
    if (draft.pending('pause')) draft.answer('pause', 'refused', message);
    else draft.emit('Warning', 'PauseFailed', message);
  } else {
    draft.warnWhile(
      'WriteFailed',
      action.type !== 'annotate' && 'replicas' in action && action.replicas
        ? 'WakeFailed'
        : 'Retrying',
      `${message} Napwake keeps trying.`,
    );
  }
  return draft.write(status.observed);
}

/** For a ManagedWorkload whose workload does not exist. */
export function decideWithoutWorkload(
  resource: ManagedWorkload,
  { kind, name }: WorkloadRef,
  [route]: EndpointSlice[],
  now: number,
): Decision {
  const draft = new StatusDraft(resource, now);
  const { status } = draft;
  const since = Date.parse(
    conditionOf(status, 'TargetMissing')?.lastTransitionTime ?? draft.time,
  );
  const keep =
    Boolean(status.pause ?? status.conflict) &&
    !draft.reached(since + KEEP_RECORD_FOR);
  if (!keep && resource.generated)
    return { actions: [{ type: 'delete-resource', resource }] };

  if (!keep && route) return { actions: [{ type: 'unroute', route }] };

  const message = `The ${kind} ${name} does not exist.`;
  if (!keep && status.phase) {
    draft.set({
      phase: 'Running',
      pause: undefined,
      nextPause: undefined,
      waking: undefined,
    });
    draft.removeCondition('Paused');
  }
  status.message = message;
  draft.warnWhile('TargetMissing', 'NotFound', message);
  draft.answer('pause', 'refused', message);
  // A wake is left waiting while the workload may still come back at zero.
  if (!keep) draft.answer('wake', 'refused', message);
  return {
    actions: draft.write(status.observed),
    lookAgainAt: draft.lookAgainAt,
  };
}
