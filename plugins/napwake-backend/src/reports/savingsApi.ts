import { InputError } from '@backstage/errors';
import { Amounts, SpanType } from '@napwake/backstage-plugin-napwake-common';
import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import {
  calendarParts,
  CalendarUnit,
  DAY,
  isoTime,
  monthStart,
  parseBound,
  Period,
  placeOf,
  SavingsGrouping,
  SavingsReport,
  SavingsReportQuery,
  SavingsRow,
  toCsv,
  worthOf,
} from '@napwake/core';
import { Caller } from '../access/caller';
import { Visibility } from '../access/visibility';
import { EntityDirectory } from '../catalog/directory';
import { HistoryStore, Usage } from '../history/store';
import { amountOf, Prices } from '../prices/prices';
import { Clock } from '../runtime/clock';
import { unavailable } from './historyApi';

type Zone = SavingsReportQuery['zone'];
type Dated = Usage & { period: string };

function amountsOf(usage: Usage[], prices: PriceList | undefined): Amounts {
  const of = (type: SpanType) =>
    amountOf(
      usage.filter(part => part.type === type),
      prices,
    );
  return {
    freed: of('asleep'),
    dryRun: of('dry-run'),
    conflicts: of('conflict'),
  };
}

const weightOf = ({ freed, dryRun, conflicts }: Amounts) =>
  worthOf(freed) + worthOf(dryRun) + worthOf(conflicts);

/** The largest first. */
function grouped<T extends object>(
  usage: Dated[],
  keyOf: (usage: Dated) => T,
  prices: PriceList | undefined,
) {
  return [...Map.groupBy(usage, part => JSON.stringify(keyOf(part)))]
    .map(([key, group]) => ({
      ...(JSON.parse(key) as T),
      ...amountsOf(group, prices),
    }))
    .sort((a, b) => weightOf(b) - weightOf(a));
}

function boundOf(
  text: string | undefined,
  side: 'from' | 'to',
  zone: Zone,
): number | undefined {
  const bound = text === undefined ? undefined : parseBound(text, side, zone);
  if (bound && !bound.ok)
    throw new InputError(`Invalid query: ${side}: ${bound.problem}`);
  return bound?.value;
}

const KEYS: Record<SavingsGrouping, (usage: Dated) => Partial<SavingsRow>> = {
  day: ({ period }) => ({ day: period }),
  month: ({ period }) => ({ month: period.slice(0, 7) }),
  owner: ({ owner }) => ({ owner }),
  cluster: ({ cluster }) => ({ cluster }),
  namespace: ({ namespace }) => ({ namespace }),
  workload: placeOf,
};

/** Days and months are those of UTC, unless a query names a zone. */
export class SavingsApi {
  constructor(
    private readonly services: {
      clock: Clock;
      prices: Prices;
      directory: EntityDirectory;
      store: HistoryStore;
      visibility: Visibility;
    },
  ) {}

  async report(
    caller: Caller,
    { by, zone, ...asked }: SavingsReportQuery,
  ): Promise<SavingsReport> {
    const now = this.services.clock.now();
    const to = boundOf(asked.to, 'to', zone) ?? now;
    const from =
      boundOf(asked.from, 'from', zone) ??
      monthStart(Math.min(to, now) - 1, zone);
    if (asked.from !== undefined && from >= to)
      throw new InputError(
        'Invalid query: from: It must be before to, or before now.',
      );
    // Nothing is kept for longer.
    const range = {
      start: Math.max(from, now - 366 * DAY),
      end: Math.min(to, now),
    };
    const unit = (['day', 'month'] as const).find(one => by.includes(one));
    const { usage, prices, summary } = await this.#read(
      caller,
      range,
      unit,
      zone,
    );
    const rows = grouped<Partial<SavingsRow>>(
      usage,
      part => Object.assign({}, ...by.map(key => KEYS[key](part))),
      prices,
    );
    return {
      ...summary,
      from: isoTime(from),
      to: isoTime(Math.max(from, range.end)),
      rows: rows.sort((a, b) =>
        (a.day ?? a.month ?? '').localeCompare(b.day ?? b.month ?? ''),
      ),
    };
  }

  async csv(caller: Caller, query: SavingsReportQuery): Promise<string> {
    const { rows, currency, hasSamples } = await this.report(caller, query);
    const keys = query.by.flatMap(key =>
      key === 'workload' ? ['cluster', 'namespace', 'kind', 'name'] : key,
    );
    const amounts = ['freed', 'dryRun', 'conflicts'].flatMap(type =>
      ['hours', 'cpuHours', 'memoryGibHours', 'cost'].map(
        unit => `${type}.${unit}`,
      ),
    );
    const records = rows.map(row => ({
      ...row,
      currency,
      hasSamples,
      unpricedClusters: [
        ...new Set(
          [row.freed, row.dryRun, row.conflicts].flatMap(
            ({ unpricedClusters = [] }) => unpricedClusters,
          ),
        ),
      ].join(' '),
    }));
    return toCsv(records, [
      ...new Set(keys),
      ...amounts,
      'currency',
      ...(hasSamples ? ['hasSamples'] : []),
      ...(records.some(({ unpricedClusters }) => unpricedClusters)
        ? ['unpricedClusters']
        : []),
    ]);
  }

  async #read(
    caller: Caller,
    { start, end }: Period,
    unit: CalendarUnit | undefined,
    zone?: Zone,
  ) {
    const { directory, store, visibility } = this.services;

    const prices = await this.services.prices();
    const parts: Dated[][] = [];
    const whole = start < end ? [{ start, end, name: '' }] : [];
    for (const period of unit
      ? calendarParts({ start, end }, unit, zone)
      : whole) {
      const found = await store
        .usageBetween(period.start, period.end)
        .catch(unavailable);
      parts.push(found.map(part => ({ ...part, period: period.name })));
    }
    const all = parts.flat();
    const viewpoint = await visibility.of(
      caller,
      [...new Set(all.map(({ entity }) => entity))].filter(ref =>
        directory.has(ref),
      ),
    );
    // What belongs to no entity, or to one that is gone, is the admins' alone. So are nodes.
    const usage = all.filter(({ entity }) =>
      directory.has(entity)
        ? viewpoint.seesEntity(entity)
        : viewpoint.seesUnclaimed,
    );
    const summary = {
      currency: prices?.currency,
      total: amountsOf(usage, prices),
      nodesGone: viewpoint.seesUnclaimed
        ? await store.nodeHoursBetween(start, end).catch(unavailable)
        : undefined,
      hasSamples: usage.some(({ sample }) => sample) || undefined,
    };
    return { usage, prices, summary };
  }
}
