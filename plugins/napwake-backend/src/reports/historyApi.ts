import { ServiceUnavailableError } from '@backstage/errors';
import { WorkloadHistory } from '@napwake/backstage-plugin-napwake-common';
import { DAY, HistoryQuery, isoTime } from '@napwake/core';
import { idOf, ObservedWorkload } from '../access/observedWorkload';
import { Viewpoint } from '../access/viewpoint';
import { HistoryStore } from '../history/store';
import { Clock } from '../runtime/clock';

export const unavailable = (error: Error) =>
  Promise.reject(
    new ServiceUnavailableError(
      'The history database does not answer. Pauses and wakes do not need it',
      error,
    ),
  );

export class HistoryApi {
  constructor(
    private readonly services: {
      clock: Clock;
      store: HistoryStore;
    },
  ) {}

  async history(
    observed: ObservedWorkload,
    viewpoint: Viewpoint,
    { days, limit, skip }: HistoryQuery,
  ): Promise<WorkloadHistory> {
    const now = this.services.clock.now();
    const { events, spans } = await this.services.store
      .historyOf(idOf(observed), now - days * DAY, limit + 1, skip)
      .catch(unavailable);
    const censor = viewpoint.censorOf(observed);
    const shown = events.slice(0, limit).map(event => ({
      ...event,
      ...censor(event, event.time),
    }));
    return {
      events: shown.map(({ time, type, reason, message }) => ({
        time: isoTime(time),
        type,
        reason,
        message,
      })),
      facts: shown.map(event => event.fact),
      hasOlder: events.length > limit,
      spans: spans.map(({ type, started, ended, sample }) => ({
        type,
        isSample: sample ? true : undefined,
        start: isoTime(started),
        end: isoTime(ended ?? Math.max(now, started)),
        isOpen: ended === null,
      })),
    };
  }
}
