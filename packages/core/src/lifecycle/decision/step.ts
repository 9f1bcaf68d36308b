import { Fact, isoTime, isSameJson } from '../../model';
import { Reconcile } from '../observation/observation';
import { WorkloadEvent, WorkloadStatus } from '../record/status';
import { Action, StatusWrite } from './actions';

/** As much of a look as the status alone needs. */
export type Moment = Pick<Reconcile, 'now' | 'resource' | 'status'>;

export interface StepResult {
  status: WorkloadStatus;
  events: WorkloadEvent[];
  writes: Action[];
  /** A time that has come already is ignored. */
  requeueAt?: number;
  /** What happens next, for the status's message. */
  outlook?: Fact;
}

/** Returns the next status, and what else comes of it. It changes nothing. */
export type Step<Seen extends Moment = Reconcile> = (
  seen: Seen,
) => Partial<StepResult>;

/** Takes the steps in turn, each from the status that the one before returned. */
export function run<Seen extends Moment>(
  first: Seen,
  ...steps: (Step<Seen> | Partial<StepResult> | false | undefined)[]
): StepResult {
  const result: StepResult = { status: first.status, events: [], writes: [] };
  let seen = first;
  for (const step of steps) {
    if (!step) continue;
    if (seen.status !== result.status)
      seen = { ...seen, status: result.status };
    const {
      status,
      events,
      writes,
      requeueAt = 0,
      outlook,
    } = typeof step === 'function' ? step(seen) : step;
    result.status = status ?? result.status;
    result.outlook = outlook ?? result.outlook;
    if (events) result.events.push(...events);
    if (writes) result.writes.push(...writes);
    if (requeueAt > seen.now && requeueAt < (result.requeueAt ?? Infinity))
      result.requeueAt = requeueAt;
  }
  return result;
}

/** The write, if anything changed. `observed` is no reason for one, and neither is a fact whose sentence stays the same. */
export function statusWrite(
  { resource, now }: Moment,
  { status, events }: StepResult,
  observed = status.observed,
): StatusWrite[] {
  if (
    !resource ||
    (events.length === 0 && isSameJson(status, resource.status, 'fact'))
  )
    return [];
  const before = resource.status.lastChange;
  const id = (before?.id ?? 0) + 1;
  const lastChange =
    events.length > 0 ? { id, time: isoTime(now), events } : before;
  return [
    {
      type: 'write-status',
      resource,
      status: { ...status, observed, lastChange },
    },
  ];
}
