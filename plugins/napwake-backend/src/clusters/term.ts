import { API_GROUP, isoTime, MINUTE, StringMap } from '@napwake/core';

/** On the Lease: the statuses have all the use that was seen until this time. */
const SIGNALS_READ_AT = `${API_GROUP}/signals-read-at`;
/** On the Lease: the Events of all changes before this time have been emitted. */
const EVENTS_SENT_UNTIL = `${API_GROUP}/events-sent-until`;
const LONGEST_CATCH_UP = MINUTE;

/** One replica's time as leader: what it takes over from the last, and what it leaves for the next. */
export class Term {
  /** By the decisions' clock: until when the last leader read the signals. */
  readonly inheritedUntil: number;
  /** Until when the last leader emitted every Event. */
  readonly announcedUntil: number;
  /** It counts from the first tick, since a large cluster is still being listed long after the election. */
  #catchesUpUntil: number | undefined;
  #hasCaughtUp = false;
  readonly #forLease: Record<string, string> = {};

  constructor(annotationsOfLease: StringMap = {}) {
    this.inheritedUntil = Date.parse(annotationsOfLease[SIGNALS_READ_AT] ?? '');
    this.announcedUntil = Date.parse(
      annotationsOfLease[EVENTS_SENT_UNTIL] ?? '',
    );
  }

  /** Until it knows what the last leader knew, it would only reword statuses and then word them back. */
  get isCatchingUp(): boolean {
    return !this.#hasCaughtUp;
  }

  /** Returns whether that has ended the catching up. */
  noteKnowledge(knowsEnough: boolean): boolean {
    if (this.#hasCaughtUp) return false;
    this.#catchesUpUntil ??= performance.now() + LONGEST_CATCH_UP;
    this.#hasCaughtUp = knowsEnough || performance.now() > this.#catchesUpUntil;
    return this.#hasCaughtUp;
  }

  /** Everything that the round of this time saw is in the statuses. */
  noteWritten(readAt: number | undefined): void {
    if (readAt) this.#forLease[SIGNALS_READ_AT] = isoTime(readAt);
  }

  noteAnnounced(now: number): void {
    this.#forLease[EVENTS_SENT_UNTIL] = isoTime(now);
  }

  annotationsForLease(): StringMap {
    return this.#forLease;
  }
}
