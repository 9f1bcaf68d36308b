import { Fact, fact, isoTime, said, SECOND } from '../../model';
import { ConditionType } from '../record/conditions';
import { allPendingIn, answersWith, pendingIn } from '../record/requests';
import {
  Answer,
  conditionOf,
  RequestKind,
  WorkloadEvent,
  WorkloadStatus,
} from '../record/status';
import { Moment, run, Step } from './step';

type Small = Step<Moment>;
type Fields = Omit<WorkloadStatus, 'phase'>;

const AWAKE = { pause: undefined, waking: undefined };
export const NO_PLAN = { nextPause: undefined, readyToPause: undefined };

/** Each stage's phase, and what cannot outlive the way into it. Nothing else sets a phase. */
const STAGES = {
  awake: { phase: 'Running', ...AWAKE },
  idle: { phase: 'Idle', ...AWAKE },
  pausing: { phase: 'Pausing' },
  asleep: {
    phase: 'Paused',
    ...NO_PLAN,
    awakeUntil: undefined,
    waking: undefined,
  },
  waking: { phase: 'Resuming' },
  starting: { phase: 'Resuming', ...AWAKE },
} satisfies Record<string, WorkloadStatus>;

export const enter =
  (stage: keyof typeof STAGES, fields?: Fields): Small =>
  ({ status }) => ({ status: { ...status, ...STAGES[stage], ...fields } });

export const amend =
  (fields: Fields): Small =>
  ({ status }) => ({ status: { ...status, ...fields } });

export const markActivity =
  (reason: string): Small =>
  seen =>
    amend({ activity: { time: isoTime(seen.now), reason } })(seen);

export const delayPause =
  (reason: string): Small =>
  seen =>
    amend({ activity: { time: isoTime(seen.now), reason, isDelay: true } })(
      seen,
    );

export const emit =
  (type: WorkloadEvent['type'], reason: string, what: Fact): Small =>
  ({ now }) => ({ events: [{ type, reason, ...said(what, now) }] });

export const setCondition =
  (type: ConditionType, isTrue: boolean, reason: string, what: Fact): Small =>
  seen => {
    const status = isTrue ? ('True' as const) : ('False' as const);
    const words = said(what, seen.now);
    const { conditions = [] } = seen.status;
    const before = conditionOf(seen.status, type);
    const isSame = before?.status === status;
    if (isSame && before.reason === reason && before.message === words.message)
      return {};
    const lastTransitionTime = isSame
      ? before.lastTransitionTime
      : isoTime(seen.now);
    const condition = { type, status, reason, ...words, lastTransitionTime };
    const place = before ? conditions.indexOf(before) : conditions.length;
    return amend({ conditions: conditions.toSpliced(place, 1, condition) })(
      seen,
    );
  };

export const removeCondition =
  (type: ConditionType): Small =>
  seen =>
    conditionOf(seen.status, type)
      ? amend({
          conditions: seen.status.conditions?.filter(one => one.type !== type),
        })(seen)
      : {};

/** A condition that stands only while there is something to say, and warns once for each new message. */
export const warnWhile =
  (type: ConditionType, reason: string, what: Fact | undefined): Small =>
  seen => {
    if (!what) return removeCondition(type)(seen);
    const change = setCondition(type, true, reason, what)(seen);
    return change.status ? run(seen, change, emit('Warning', type, what)) : {};
  };

/** A request that waits so long has been called `pending`, and its author is no longer listening. */
const CALLER_WAITS = 10 * SECOND;

/** Answers the earliest request of that kind, if any waits. */
export const answer =
  (
    kind: RequestKind,
    outcome: Answer['outcome'],
    what: Fact,
    warning?: string,
  ): Small =>
  seen => {
    const { resource, status, now } = seen;
    const request = pendingIn(seen, kind);
    if (!request || !resource) return {};
    const answers = answersWith({ ...resource, status }, kind, {
      request: request.value,
      outcome,
      ...said(what, now),
      warning,
      time: isoTime(now),
    });
    const hasLeft = (request.at ?? now) + CALLER_WAITS <= now;
    return run(
      seen,
      amend({ answers }),
      outcome === 'refused' &&
        emit(
          'Warning',
          'RequestRefused',
          fact('refused', {
            request: kind,
            why: what,
            whose: hasLeft ? request.by : undefined,
          }),
        ),
    );
  };

/** Takes a step that answers one request once for each that waits. */
export const forEachPending =
  <Seen extends Moment>(kind: RequestKind, step: Step<Seen>): Step<Seen> =>
  seen =>
    run(seen, ...allPendingIn(seen, kind).map(() => step));
