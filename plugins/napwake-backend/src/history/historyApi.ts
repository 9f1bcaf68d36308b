import { ServiceUnavailableError } from '@backstage/errors';
import {
  Amounts,
  Savings,
  SpanType,
  WorkloadHistory,
} from '@napwake/backstage-plugin-napwake-common';
import { DAY, isoTime, placeKey, placeOf } from '@napwake/core';
import { z } from 'zod';
import { Caller } from '../api/caller';
import { idOf, Sighting } from '../api/sighting';
import { Viewpoint } from '../api/viewpoint';
import { EntityDirectory } from '../catalog/directory';
import { Clock } from '../clock';
import { NapwakeConfig } from '../config';
import { amountOf, worthOf } from '../fleet/prices';
import { Visibility } from '../fleet/visibility';
import { HistoryStore, Usage } from './store';

const MOST_EVENTS = 500;
const MOST_ROWS = 50;

export const historyQuery = z.strictObject({
  days: z.coerce.number().int().min(1).max(365).default(7),
});
export const savingsQuery = z.strictObject({
  months: z.coerce.number().int().min(1).max(12).default(6),
});

const unavailable = (error: Error) =>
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
      config: NapwakeConfig;
      directory: EntityDirectory;
      store: HistoryStore;
      visibility: Visibility;
    },
  ) {}

  async history(
    sighting: Sighting,
    viewpoint: Viewpoint,
    days: number,
  ): Promise<WorkloadHistory> {
    const now = this.services.clock.now();
    const { events, spans } = await this.services.store
      .historyOf(idOf(sighting), now - days * DAY, MOST_EVENTS)
      .catch(unavailable);
    const censor = viewpoint.censorOf(sighting);
    return {
      events: events.map(({ time, type, reason, message }) => ({
        time: isoTime(time),
        type,
        reason,
        message: censor(message),
      })),
      spans: spans.map(({ type, started, ended }) => ({
        type,
        start: isoTime(started),
        end: isoTime(ended ?? Math.max(now, started)),
        isOpen: ended === null,
      })),
    };
  }

  /** Months are those of UTC, and the last is the current one. */
  async savings(caller: Caller, months: number): Promise<Savings> {
    const { clock, config, store } = this.services;
    const now = new Date(clock.now());
    const monthStart = (back: number) =>
      Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back);
    const byMonth = await Promise.all(
      Array.from({ length: months }, (_, index) => months - 1 - index).map(
        async back => ({
          month: isoTime(monthStart(back)).slice(0, 7),
          usage: await store.usageBetween(
            monthStart(back),
            Math.min(monthStart(back - 1), now.getTime()),
          ),
        }),
      ),
    ).catch(unavailable);

    const maySee = await this.#filterFor(
      caller,
      byMonth.flatMap(({ usage }) => usage),
    );
    const all = byMonth.flatMap(({ usage }) => usage).filter(maySee);
    const amounts = (usage: Usage[]): Amounts => {
      const of = (type: SpanType) =>
        amountOf(
          usage.filter(part => part.type === type),
          config.prices,
        );
      return {
        freed: of('asleep'),
        dryRun: of('dry-run'),
        conflicts: of('conflict'),
      };
    };
    const weight = ({ freed, dryRun, conflicts }: Amounts) =>
      worthOf(freed) + worthOf(dryRun) + worthOf(conflicts);
    const largest = <T>(
      keyOf: (usage: Usage) => string,
      describe: (usage: Usage) => T,
    ) =>
      [...Map.groupBy(all, keyOf).values()]
        .flatMap(group =>
          group[0] ? [{ ...describe(group[0]), ...amounts(group) }] : [],
        )
        .sort((a, b) => weight(b) - weight(a))
        .slice(0, MOST_ROWS);
    return {
      currency: config.prices?.currency,
      total: amounts(all),
      byMonth: byMonth.map(({ month, usage }) => ({
        month,
        ...amounts(usage.filter(maySee)),
      })),
      byOwner: largest(
        ({ owner }) => owner,
        ({ owner }) => ({ owner }),
      ),
      byWorkload: largest(placeKey, placeOf),
    };
  }

  /** What belongs to no entity, or to one that is gone, is the admins' alone. */
  async #filterFor(
    caller: Caller,
    usage: Usage[],
  ): Promise<(usage: Usage) => boolean> {
    const { directory, visibility } = this.services;
    const viewpoint = await visibility.of(
      caller,
      new Set(
        usage.map(({ entity }) => entity).filter(ref => directory.has(ref)),
      ),
    );
    return ({ entity }) =>
      directory.has(entity)
        ? viewpoint.seesEntity(entity)
        : viewpoint.seesUnclaimed;
  }
}
