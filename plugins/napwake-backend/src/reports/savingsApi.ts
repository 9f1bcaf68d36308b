import { InputError } from '@backstage/errors';
import { PriceList } from '@napwake/backstage-plugin-napwake-node';
import {
  calendarParts,
  DAY,
  isoTime,
  monthStart,
  ownersRef,
  parseBound,
  Period,
  placeOf,
  SavingsReport,
  SavingsReportQuery,
  SavingsRow,
  StringMap,
} from '@napwake/core';
import { Caller } from '../access/caller';
import { Visibility } from '../access/visibility';
import { EntityDirectory } from '../catalog/directory';
import { Clusters } from '../clusters/clusters';
import { ReservationStore } from '../history/reservationStore';
import { HistoryStore, NodeUsage, Usage } from '../history/store';
import { MonthPrices, nodesOfCluster } from '../prices/monthPrices';
import { Prices } from '../prices/prices';
import { Clock } from '../runtime/clock';
import { Database } from '../runtime/database';
import {
  amountsOf,
  Dated,
  grouped,
  nodesGoneIn,
  Part,
  ratesIn,
} from './amounts';
import { unavailable } from './historyApi';
import { savingsCsv } from './savingsCsv';

type Zone = SavingsReportQuery['zone'];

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

function rangeOf({ zone, ...asked }: SavingsReportQuery, now: number) {
  const to = boundOf(asked.to, 'to', zone) ?? now;
  const from =
    boundOf(asked.from, 'from', zone) ??
    monthStart(Math.min(to, now) - 1, zone);
  if (asked.from !== undefined && from >= to)
    throw new InputError(
      'Invalid query: from: It must be before to, or before now.',
    );
  // Nothing is kept for longer.
  return {
    from,
    start: Math.max(from, now - 366 * DAY),
    end: Math.min(to, now),
  };
}

const monthOf = (date: string) => date.slice(0, 7);

const KEYS: Record<string, (part: Part) => Partial<SavingsRow>> = {
  day: ({ period }) => ({ day: period }),
  month: ({ period }) => ({ month: monthOf(period) }),
  owner: ({ owner }) => ({ owner }),
  cluster: ({ cluster }) => ({ cluster }),
  namespace: ({ namespace }) => ({ namespace }),
  workload: placeOf,
};

/** A query's keys are in lower case. */
const labelIn = (labels: StringMap = {}, key: string) =>
  Object.entries(labels).find(([name]) => name.toLowerCase() === key)?.[1] ??
  '';

/** Days and months are those of UTC, unless a query names a zone. */
export class SavingsApi {
  readonly #reservations: ReservationStore;
  readonly #months: MonthPrices;

  constructor(
    private readonly services: {
      clock: Clock;
      clusters: Clusters;
      database: Database;
      prices: Prices;
      directory: EntityDirectory;
      store: HistoryStore;
      visibility: Visibility;
    },
  ) {
    this.#reservations = new ReservationStore(services.database);
    this.#months = new MonthPrices(services.database);
  }

  async report(
    caller: Caller,
    query: SavingsReportQuery,
  ): Promise<SavingsReport> {
    return (await this.#reportWithNodes(caller, query)).report;
  }

  async csv(caller: Caller, query: SavingsReportQuery): Promise<string> {
    const { report, nodes, prices } = await this.#reportWithNodes(
      caller,
      query,
    );
    const unit = (['day', 'month'] as const).find(one =>
      query.by.includes(one),
    );
    const nodeRows = [
      ...Map.groupBy(nodes, ({ period }) => (unit ? period : '')),
    ].flatMap(([period, some]) =>
      nodesGoneIn(some, prices)
        .filter(({ nodeHours }) => nodeHours > 0)
        .map(nodesGone => ({ day: period, month: monthOf(period), nodesGone })),
    );
    return savingsCsv(report, query.by, nodeRows);
  }

  /** For the clusters that this replica leads. */
  async keepPrices(clusters: string[]): Promise<void> {
    const { clock, store } = this.services;
    const prices = clusters.length > 0 && (await this.services.prices());
    if (!prices) return;
    const now = clock.now();
    const start = monthStart(now);
    const parts: Parameters<MonthPrices['save']>[2] = [
      ...(await store.usageBetween(start, now)),
      ...(await store.usageBetween(start, now, 'reservations')),
      ...(await store.nodeHoursBetween(start, now)).map(
        ({ cluster, offer }) => ({ ...nodesOfCluster(cluster), ...offer }),
      ),
    ];
    for (const cluster of clusters)
      await this.#months.save(
        monthOf(isoTime(now)),
        cluster,
        parts.filter(part => part.cluster === cluster),
        prices,
      );
  }

  async #reportWithNodes(caller: Caller, query: SavingsReportQuery) {
    const { by, zone } = query;
    const { from, ...range } = rangeOf(query, this.services.clock.now());
    const periods = calendarParts(
      range,
      by.includes('day') ? 'day' : 'month',
      zone,
    );
    const keys = by.flatMap(key => /^label:(.*)/.exec(key)?.[1] ?? []);
    const [all, { prices, keptFor }, labels] = await Promise.all([
      this.#read(periods),
      this.#pricesOf(periods),
      keys.length > 0 ? this.#reservations.labels() : undefined,
    ]).catch(unavailable);
    const { isVisible, seesNodes } = await this.#viewOf(caller, all.usage);
    const priced = <T extends Dated<{ cluster: string }>>(part: T): T => ({
      ...part,
      prices: keptFor(part),
    });
    const usage = all.usage.filter(isVisible).map(priced);
    const nodes = seesNodes ? all.nodes.map(priced) : [];
    const labelsOf = ({ cluster, namespace }: Part) =>
      Object.fromEntries(
        keys.map(key => [
          key,
          labelIn(labels?.get(`${cluster}/${namespace}`), key),
        ]),
      );
    const rows = grouped<Partial<SavingsRow>>(
      usage,
      part =>
        Object.assign(
          { labels: labels && labelsOf(part) },
          ...by.map(key => KEYS[key]?.(part)),
        ),
      prices,
    );
    const report: SavingsReport = {
      currency: prices?.currency,
      total: amountsOf(usage, prices),
      nodesGone: seesNodes ? nodesGoneIn(nodes, prices) : undefined,
      hasSamples: usage.some(({ sample }) => sample) || undefined,
      rates: ratesIn(usage, prices),
      clusters: this.services.clusters.views(),
      from: isoTime(from),
      to: isoTime(Math.max(from, range.end)),
      rows: rows.sort((a, b) =>
        (a.day ?? a.month ?? '').localeCompare(b.day ?? b.month ?? ''),
      ),
    };
    return { report, nodes, prices };
  }

  /** Nobody knows what sleeps in a cluster that does not answer, so its time ends at its last answer. */
  async #usage(start: number, end: number, table?: 'reservations') {
    const { clusters, store } = this.services;
    let usage = await store.usageBetween(start, end, table);
    for (const { name, lastHeardAt } of clusters.views()) {
      const heard = lastHeardAt ? Date.parse(lastHeardAt) : Infinity;
      if (heard >= end) continue;
      const known =
        heard > start ? await store.usageBetween(start, heard, table) : [];
      usage = [
        ...usage.filter(({ cluster }) => cluster !== name),
        ...known.filter(({ cluster }) => cluster === name),
      ];
    }
    return usage;
  }

  async #read(periods: (Period & { name: string })[]) {
    const { store } = this.services;
    const since = (await this.#reservations.recordedSince()) ?? Infinity;
    const [usage, nodes]: [Part[][], Dated<NodeUsage>[][]] = [[], []];
    for (const { start, end, name: period } of periods) {
      const add = (parts: Usage[], isInShare: boolean) =>
        usage.push(parts.map(part => ({ ...part, period, isInShare })));
      const middle = Math.min(end, Math.max(start, since));
      if (start < middle) add(await this.#usage(start, middle), false);
      if (middle < end) {
        add(await this.#usage(middle, end), true);
        add(await this.#usage(middle, end, 'reservations'), true);
      }
      nodes.push(
        (await store.nodeHoursBetween(start, end)).map(part => ({
          ...part,
          period,
        })),
      );
    }
    return { usage: usage.flat(), nodes: nodes.flat() };
  }

  /** A report has the currency of its last month. What was priced in another is left unpriced. */
  async #pricesOf(periods: { name: string }[]) {
    const open = monthOf(isoTime(this.services.clock.now()));
    const months = [...new Set(periods.map(({ name }) => monthOf(name)))];
    const kept = new Map<string, Map<string, PriceList>>();
    for (const month of months.filter(one => one < open))
      kept.set(month, await this.#months.load(month));
    const today = await this.services.prices();
    const [last = today] = kept.get(months.at(-1) ?? '')?.values() ?? [];
    const keptFor = ({ period, cluster }: Dated<{ cluster: string }>) => {
      const list = kept.get(monthOf(period))?.get(cluster) ?? today;
      return list?.currency === last?.currency
        ? list
        : last && { ...last, unpricedClusters: [cluster] };
    };
    return { prices: last, keptFor };
  }

  /** What has no owner, or belongs to an entity that is gone, is the admins' alone. So are nodes. */
  async #viewOf(caller: Caller, usage: Usage[]) {
    const { directory, visibility } = this.services;
    const refOf = ({ entity, owner }: Usage) => {
      if (entity) return directory.has(entity) ? entity : undefined;
      return owner ? ownersRef([owner]) : undefined;
    };
    const viewpoint = await visibility.of(caller, [
      ...new Set(usage.flatMap(part => refOf(part) ?? [])),
    ]);
    const isVisible = (part: Usage) => {
      const ref = refOf(part);
      return ref ? viewpoint.seesEntity(ref) : viewpoint.seesUnclaimed;
    };
    return { isVisible, seesNodes: viewpoint.seesUnclaimed };
  }
}
