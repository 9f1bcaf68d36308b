import { isSameJson } from '../text/json';
import { isoTime } from '../text/time';
import { ManagedWorkload } from './managedWorkload';
import { Action } from './observation';
import { pendingRequest, Request } from './requests';
import {
  Answer,
  Condition,
  conditionOf,
  ConditionType,
  RequestKind,
  WorkloadEvent,
  WorkloadStatus,
} from './status';

const LONGEST_MESSAGE = 4096;

/** The next status, as one decision builds it up. */
export class StatusDraft {
  readonly status: WorkloadStatus;
  readonly time: string;
  lookAgainAt: number | undefined;
  readonly #events: WorkloadEvent[] = [];

  constructor(
    readonly resource: ManagedWorkload,
    readonly now: number,
  ) {
    // Parts are replaced and never changed in place, so a shallow copy is enough.
    this.status = { ...resource.status };
    this.time = isoTime(now);
  }

  set(changes: WorkloadStatus): void {
    Object.assign(this.status, changes);
  }

  /** Whether `time` has come. If not, asks to be looked at again then. */
  reached(time: number): boolean {
    if (time <= this.now) return true;
    this.lookAgainAt = Math.min(this.lookAgainAt ?? time, time);
    return false;
  }

  emit(type: WorkloadEvent['type'], reason: string, message: string): void {
    this.#events.push({
      type,
      reason,
      message: message.slice(0, LONGEST_MESSAGE),
    });
  }

  /** Returns whether anything about the condition changed. */
  setCondition(
    type: ConditionType,
    holds: boolean,
    reason: string,
    fullMessage: string,
  ): boolean {
    const status = holds ? 'True' : 'False';
    const message = fullMessage.slice(0, LONGEST_MESSAGE);
    const before = conditionOf(this.status, type);
    if (
      before?.status === status &&
      before.reason === reason &&
      before.message === message
    )
      return false;
    const condition: Condition = {
      type,
      status,
      reason,
      message,
      lastTransitionTime:
        before?.status === status ? before.lastTransitionTime : this.time,
    };
    const conditions = this.status.conditions ?? [];
    this.status.conditions = before
      ? conditions.map(other => (other === before ? condition : other))
      : [...conditions, condition];
    return true;
  }

  removeCondition(type: ConditionType): void {
    if (conditionOf(this.status, type))
      this.status.conditions = this.status.conditions?.filter(
        condition => condition.type !== type,
      );
  }

  /** A condition that stands only while there is something to say, and warns once for each new message. */
  warnWhile(
    type: ConditionType,
    reason: string,
    message: string | undefined,
  ): void {
    if (!message) this.removeCondition(type);
    else if (this.setCondition(type, true, reason, message))
      this.emit('Warning', type, message);
  }

  pending(kind: RequestKind): Request | undefined {
    return pendingRequest({ ...this.resource, status: this.status }, kind);
  }

  /** Does nothing when no request of that kind waits. */
  answer(
    kind: RequestKind,
    outcome: Answer['outcome'],
    message: string,
    warning?: string,
  ): void {
    const request = this.pending(kind);
    if (!request) return;
    this.status.answers = {
      ...this.status.answers,
      [kind]: {
        request: request.value,
        outcome,
        message,
        warning,
        time: this.time,
      },
    };
    if (outcome === 'refused')
      this.emit(
        'Warning',
        'RequestRefused',
        `The ${kind} request was refused. ${message}`,
      );
  }

  get hasEvents(): boolean {
    return this.#events.length > 0;
  }

  /** The write, if anything changed. `observed` alone is no reason for one. */
  write(observed: WorkloadStatus['observed']): Action[] {
    const before = this.resource.status;
    if (!this.hasEvents && isSameJson(this.status, before)) return [];
    const lastChange = this.hasEvents
      ? {
          id: (before.lastChange?.id ?? 0) + 1,
          time: this.time,
          events: this.#events,
        }
      : before.lastChange;
    return [
      {
        type: 'write-status',
        resource: this.resource,
        status: { ...this.status, observed, lastChange },
      },
    ];
  }
}
