import {
  EndpointSlice,
  endRecord,
  Fact,
  fact,
  hasEnded,
  isAsleep,
  isReady,
  MINUTE,
  say,
  Workload,
} from '../../model';
import { Action, Decision, StatusWrite } from '../decision/actions';
import {
  amend,
  answer,
  delayPause,
  emit,
  enter,
  NO_PLAN,
  removeCondition,
  warnWhile,
} from '../decision/statusSteps';
import { Moment, run, statusWrite, Step } from '../decision/step';
import { ManagedWorkload } from '../record/managedWorkload';
import { pendingIn } from '../record/requests';
import { conditionOf } from '../record/status';
import { isKeptAwake } from '../rules/times';

/** A tool that replaces a workload deletes it first, and may create it again at zero. */
const KEEP_RECORD_FOR = 10 * MINUTE;

export const giveUpPause =
  (why: Fact): Step<Moment> =>
  seen =>
    run(
      seen,
      enter('awake', NO_PLAN),
      !isKeptAwake(seen) && amend({ awakeUntil: undefined }),
      // So that a rule tries again only after another idle-after.
      delayPause('a refused pause'),
      pendingIn(seen, 'pause')
        ? answer('pause', 'refused', why)
        : emit('Warning', 'PauseFailed', why),
    );

/** A pause that the cluster refuses is given up. A wake is never given up. `write` is the action in words. */
export function decideAfterFailure(
  resource: ManagedWorkload,
  failure: { action: Action; write: string; problem: string; refused: boolean },
  now: number,
): StatusWrite[] {
  const {
    action: { type },
    write,
    problem,
    refused,
  } = failure;
  const seen = { resource, now, status: resource.status };
  const { phase } = seen.status;
  const isOfPause = ['route', 'shrink-pod'].includes(type)
    ? phase === 'Pausing'
    : ['down', 'pin-down', 'record', 'record-pod'].includes(type) &&
      phase !== 'Paused';
  const retries = !(refused && isOfPause);
  const why = fact('write-failed', { write, problem, retries });
  if (retries) {
    const reason = ['up', 'pin-up', 'grow-pod'].includes(type)
      ? 'WakeFailed'
      : 'Retrying';
    return statusWrite(seen, run(seen, warnWhile('WriteFailed', reason, why)));
  }
  // The first write of a shrink only annotates a pod, so a refusal is about the right to do that.
  const cause =
    type === 'record-pod' ? fact('may-not-shrink', { problem }) : why;
  return statusWrite(seen, run(seen, giveUpPause(cause)));
}

/**
 * After a status write that failed. A pause that it would have ended is ended on the workload, and its routes go, since
 * the doorman reads only the status.
 */
export function decideWithoutStatus(
  { resource, status }: StatusWrite,
  workload: Workload | undefined,
  routes: EndpointSlice[],
): Action[] {
  if (
    !workload ||
    status.pause?.pausedAt === resource.status.pause?.pausedAt ||
    status.phase === 'Paused'
  )
    return [];
  const needless =
    isReady(workload) ||
    (hasEnded(workload, resource.status) && isAsleep(workload))
      ? routes
      : [];
  return [
    ...endRecord(workload, resource.status),
    ...needless.map(route => ({ type: 'unroute' as const, route })),
  ];
}

/** For a ManagedWorkload whose workload does not exist. */
export function decideWithoutWorkload(
  resource: ManagedWorkload,
  [route]: EndpointSlice[],
  now: number,
  isKnownKind = true,
): Decision {
  const { status, target } = resource;
  const seen = { resource, now, status };
  const since = conditionOf(status, 'TargetMissing')?.lastTransitionTime;
  const requeueAt = (since ? Date.parse(since) : now) + KEEP_RECORD_FOR;
  const keep = Boolean(status.pause ?? status.conflict) && requeueAt > now;
  if (!keep && resource.generated)
    return { actions: [{ type: 'delete-resource', resource }] };
  if (!keep && route) return { actions: [{ type: 'unroute', route }] };
  const why = fact(isKnownKind ? 'missing' : 'unknown-kind', {
    kind: target.kind,
    name: target.name,
  });
  const result = run(
    seen,
    !keep && status.phase && enter('awake', { nextPause: undefined }),
    keep ? { requeueAt } : removeCondition('Paused'),
    amend({ message: say(why, now) }),
    warnWhile('TargetMissing', 'NotFound', why),
    answer('pause', 'refused', why),
    // A wake is left waiting while the workload may still come back at zero.
    !keep && answer('wake', 'refused', why),
  );
  return {
    actions: statusWrite(seen, result),
    requeueAt: result.requeueAt,
  };
}
