import {
  isSameJson,
  Namespace,
  placeKey,
  StringMap,
  WorkloadId,
} from '@napwake/core';
import { Database } from '../runtime/database';
import { hashOf } from '../runtime/hash';
import { SpanRow } from './store';

type Reservation = Pick<
  SpanRow,
  keyof WorkloadId | 'entity' | 'owner' | 'cpu' | 'memory' | 'footprint'
>;

/** Within what SQLite takes in one statement. */
const AT_ONCE = 250;

const batchesOf = <T>(items: T[]) => [
  ...Map.groupBy(items, (_, at) => Math.floor(at / AT_ONCE)).values(),
];

const keyOf = (row: Reservation) =>
  JSON.stringify([
    placeKey(row),
    row.entity,
    row.owner,
    row.cpu.toFixed(6),
    row.memory.toFixed(6),
    row.footprint ?? null,
  ]);

/** What managed workloads reserve, and the labels of their Namespaces. Only a change is written. */
export class ReservationStore {
  constructor(private readonly database: Database) {}

  async set(cluster: string, rows: Reservation[], now: number): Promise<void> {
    const db = await this.database.connect();
    const open = await db<SpanRow>('reservations')
      .where({ cluster })
      .whereNull('ended');
    const wanted = new Map(rows.map(row => [keyOf(row), row]));
    const over = open
      .filter(row => !wanted.delete(keyOf(row)))
      .map(({ id }) => id);
    for (const ids of batchesOf(over))
      await db('reservations').whereIn('id', ids).update({ ended: now });
    for (const batch of batchesOf([...wanted]))
      await db('reservations')
        .insert(
          batch.map(([key, row]) => ({
            ...row,
            footprint: row.footprint ?? null,
            id: hashOf([key, now]).slice(0, 32),
            started: now,
          })),
        )
        .onConflict('id')
        .ignore();
  }

  /** When the oldest that is kept began. */
  async recordedSince(): Promise<number | undefined> {
    const db = await this.database.connect();
    const [first] = await db('reservations')
      .orderBy('started')
      .limit(1)
      .pluck('started');
    return first === undefined ? undefined : Number(first);
  }

  async setLabels(cluster: string, namespaces: Namespace[]): Promise<void> {
    const db = await this.database.connect();
    const known = await this.labels();
    const changed = namespaces.filter(
      ({ name, labels }) =>
        !isSameJson(known.get(`${cluster}/${name}`), labels),
    );
    for (const batch of batchesOf(changed))
      await db('namespace_labels')
        .insert(
          batch.map(({ name, labels }) => ({
            cluster,
            namespace: name,
            labels: JSON.stringify(labels),
          })),
        )
        .onConflict(['cluster', 'namespace'])
        .merge();
  }

  /** By `cluster/namespace`. They outlast the Namespace, as its savings do. */
  async labels(): Promise<Map<string, StringMap>> {
    const db = await this.database.connect();
    const rows = await db('namespace_labels');
    return new Map(
      rows.map(({ cluster, namespace, labels }) => [
        `${cluster}/${namespace}`,
        JSON.parse(labels),
      ]),
    );
  }
}
