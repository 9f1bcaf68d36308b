import {
  CpuDay,
  DAY,
  isoTime,
  Period,
  WorkloadId,
  workloadKey,
} from '@napwake/core';
import { Database } from '../runtime/database';
import { hashOfText } from '../runtime/hash';

/** A row holds many workloads, so that a step costs few writes however many there are. */
const BUCKETS = 100;

const bucketOf = (key: string) =>
  Number.parseInt(hashOfText(key).slice(0, 6), 16) % BUCKETS;

/** The readings of one step: their sum in cores, their number, and whether any was taken for use. */
export type CpuStep = { sum: number; count: number; isUse: boolean };

/** The last day's CPU, for the tab. Nothing is decided by it. */
export class CpuDays {
  constructor(private readonly database: Database) {}

  /** `steps` are by the keys of their workloads. */
  async add(
    cluster: string,
    { start, end }: Period,
    steps: Map<string, CpuStep>,
  ): Promise<void> {
    const rows = Array.from(
      Map.groupBy(steps, ([key]) => bucketOf(key)),
      ([bucket, some]) => ({
        cluster,
        bucket,
        started: start,
        ended: end,
        readings: JSON.stringify(
          Object.fromEntries(
            some.map(([key, { sum, count, isUse }]) => [
              key,
              [Number((sum / count).toPrecision(3)), Number(isUse)],
            ]),
          ),
        ),
      }),
    );
    const db = await this.database.connect();
    if (rows.length > 0)
      await db('cpu_steps')
        .insert(rows)
        .onConflict(['cluster', 'bucket', 'ended'])
        .ignore();
    await db('cpu_steps')
      .where('ended', '<', end - DAY)
      .delete();
  }

  async of(place: WorkloadId, now: number): Promise<CpuDay['steps']> {
    const db = await this.database.connect();
    const key = workloadKey(place);
    const rows = await db('cpu_steps')
      .where({ cluster: place.cluster, bucket: bucketOf(key) })
      .where('ended', '>', now - DAY)
      .orderBy('ended');
    return rows.flatMap(({ started, ended, readings }) => {
      const [cores, isUse] = JSON.parse(readings)[key] ?? [];
      return cores === undefined
        ? []
        : {
            start: isoTime(Number(started)),
            end: isoTime(Number(ended)),
            cores,
            isUse: isUse === 1,
          };
    });
  }
}
