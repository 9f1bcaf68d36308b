import {
  Fact,
  SpanType,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';
import {
  HOUR,
  isoTime,
  parseJson,
  placeOf,
  WorkloadEvent,
} from '@napwake/core';
import { Database } from '../runtime/database';
import { hashOf } from '../runtime/hash';
import { Footprint, NodeOffer } from './footprints';

export type EventRow = WorkloadId &
  WorkloadEvent & { id: string; time: number; position: number };
export type SpanRow = WorkloadId & {
  id: string;
  type: SpanType;
  started: number;
  ended: number | null;
  cpu: number;
  memory: number;
  entity: string;
  owner: string;
  /** A `Footprint` and the `NodesLeft`, as JSON. */
  footprint?: string;
  nodes?: string;
  sample?: boolean;
};
export type Usage = Omit<
  SpanRow,
  'id' | 'type' | 'started' | 'ended' | 'cpu' | 'memory' | 'footprint' | 'nodes'
> & {
  type: SpanType | 'reserved';
  footprint?: Footprint;
  hours: number;
  cpuHours: number;
  memoryGibHours: number;
};

export interface NodeUsage {
  cluster: string;
  offer?: NodeOffer;
  nodeHours: number;
  hoursCounted: number;
}

type StoredEvent = Omit<EventRow, 'fact'> & { fact: string | null };

const GROUPED_BY = [
  'cluster',
  'namespace',
  'kind',
  'name',
  'entity',
  'owner',
  'footprint',
];

/** Of a row with the range from `:from` to `:until`. */
const OVERLAP =
  '((case when ended is null or ended > :until then :until else ended end) - (case when started < :from then :from else started end))';

/** History and savings. Nothing in here is needed to wake a workload. */
export class HistoryStore {
  constructor(private readonly database: Database) {}

  /** Returns whether it was new. */
  async addEvent(event: EventRow): Promise<boolean> {
    const db = await this.database.connect();
    // PostgreSQL cannot store this one character.
    const added = await db('events')
      .insert({
        ...event,
        message: event.message.replaceAll('\0', ''),
        fact: event.fact ? JSON.stringify(event.fact) : null,
      })
      .onConflict('id')
      .ignore()
      .returning('id');
    return added.length > 0;
  }

  /** Makes `span` the workload's only open one. `endOf` says when one that began at a given time ended, or nothing if that one must stay open too. */
  async setOpenSpan(
    workload: WorkloadId,
    span: SpanRow | undefined,
    now: number,
    endOf: (started: number) => number | undefined,
  ): Promise<void> {
    const db = await this.database.connect();
    const unfinished = await db('spans')
      .where(placeOf(workload))
      .where(query => query.whereNull('ended').orWhere({ cut: true }));
    for (const { id, started } of unfinished.filter(
      ({ ended }) => ended === null,
    )) {
      const ended = id === span?.id ? undefined : endOf(Number(started));
      if (ended !== undefined)
        await db('spans').where({ id }).whereNull('ended').update({ ended });
    }
    const cut = unfinished.filter(row => row.cut);
    const earlier = cut.find(({ id }) => id === span?.id);
    if (cut.length > 0)
      await db.transaction(async transaction => {
        await transaction('spans')
          .where(placeOf(workload))
          .where({ cut: true })
          .update({ cut: null });
        // The time of the silence stays out, so the span goes on in a row of its own.
        if (!earlier) return;
        await transaction('spans')
          .where({ id: earlier.id })
          .update({ id: hashOf([earlier.id, earlier.ended]).slice(0, 32) });
        await transaction('spans').insert({
          ...earlier,
          started: now,
          ended: null,
          cut: null,
        });
      });
    if (span) await db('spans').insert(span).onConflict('id').ignore();
  }

  async withCutSpans(cluster: string): Promise<WorkloadId[]> {
    return (await this.database.connect())('spans')
      .distinct('cluster', 'namespace', 'kind', 'name')
      .where({ cluster, cut: true });
  }

  async openSpans(cluster: string): Promise<(WorkloadId & { id: string })[]> {
    return (await this.database.connect())('spans')
      .select('id', 'cluster', 'namespace', 'kind', 'name')
      .where({ cluster })
      .whereNull('ended');
  }

  async historyOf(
    workload: WorkloadId,
    since: number,
    limit: number,
    skip = 0,
  ): Promise<{ events: EventRow[]; spans: SpanRow[] }> {
    const db = await this.database.connect();
    const events = await db<StoredEvent>('events')
      .where(placeOf(workload))
      .where('time', '>=', since)
      .orderBy([
        { column: 'time', order: 'desc' },
        { column: 'position', order: 'desc' },
      ])
      .limit(limit)
      .offset(skip);
    const spans = await db<SpanRow>('spans')
      .where(placeOf(workload))
      .where(query => query.whereNull('ended').orWhere('ended', '>', since))
      .orderBy('started');
    // PostgreSQL returns big integers as text.
    return {
      events: events.map(event => ({
        ...event,
        time: Number(event.time),
        fact: parseJson(event.fact ?? undefined) as Fact | undefined,
      })),
      spans: spans.map(span => ({
        ...span,
        started: Number(span.started),
        ended: span.ended === null ? null : Number(span.ended),
      })),
    };
  }

  /** Spans are cut to the time from `from` to `until`, and an open one counts as lasting until then. */
  async usageBetween(
    from: number,
    until: number,
    table: 'spans' | 'reservations' = 'spans',
  ): Promise<Usage[]> {
    const db = await this.database.connect();

    const sum = (weight: string, name: string) =>
      db.raw(`sum(${OVERLAP} * ${weight}) as :name:`, { from, until, name });
    const columns = [
      ...GROUPED_BY,
      ...(table === 'spans' ? ['type', 'sample'] : []),
    ];
    const rows = await db(table)
      .select(
        ...columns,
        sum('1', 'hours'),
        sum('cpu', 'cpuHours'),
        sum('memory', 'memoryGibHours'),
      )
      .where('started', '<', until)
      .where(query => query.whereNull('ended').orWhere('ended', '>', from))
      .groupBy(columns);
    return (rows as (Usage & { footprint: string | null })[]).map(row => ({
      ...row,
      footprint: parseJson(row.footprint ?? undefined) as Footprint | undefined,
      type: table === 'spans' ? row.type : 'reserved',
      sample: Boolean(row.sample),
      hours: row.hours / HOUR,
      cpuHours: row.cpuHours / HOUR,
      memoryGibHours: row.memoryGibHours / HOUR,
    }));
  }

  /** Only clusters whose nodes were counted in that time are in it. */
  async nodeHoursBetween(from: number, until: number): Promise<NodeUsage[]> {
    const db = await this.database.connect();
    const rows = await db('nodes_gone')
      .select(
        'cluster',
        'offer',
        db.raw(`sum(${OVERLAP} * nodes) as gone, sum(${OVERLAP}) as counted`, {
          from,
          until,
        }),
      )
      .where('started', '<', until)
      .where('ended', '>', from)
      .groupBy('cluster', 'offer')
      .orderBy('cluster');
    return (
      rows as {
        cluster: string;
        offer: string | null;
        gone: number;
        counted: number;
      }[]
    ).map(({ cluster, offer, gone, counted }) => ({
      cluster,
      offer: parseJson(offer ?? undefined) as NodeOffer | undefined,
      nodeHours: gone / HOUR,
      hoursCounted: counted / HOUR,
    }));
  }

  async deleteBefore(time: number): Promise<void> {
    const db = await this.database.connect();
    for (const table of ['events', 'notices'])
      await db(table).where('time', '<', time).delete();
    for (const table of ['spans', 'reservations', 'nodes_gone'])
      await db(table).where('ended', '<', time).delete();
    await db('month_prices')
      .where('month', '<', isoTime(time).slice(0, 7))
      .delete();
    await db('namespace_labels')
      .whereRaw('(cluster, namespace) not in ?', [
        db('reservations').distinct('cluster', 'namespace'),
      ])
      .delete();
  }
}
