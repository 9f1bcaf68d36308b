import { Database } from '../runtime/database';
import { NodesLeft } from './footprints';

/** What the node census keeps. */
export class NodeCensusStore {
  constructor(private readonly database: Database) {}

  /** A cluster with open spans that has never been noted starts its silence now. */
  async noteAnswers(clusters: string[], time: number): Promise<void> {
    const db = await this.database.connect();
    for (const cluster of clusters)
      await db('cluster_answers')
        .insert({ cluster, time })
        .onConflict('cluster')
        .merge();
    for (const { cluster } of await db('spans')
      .distinct('cluster')
      .whereNull('ended'))
      await db('cluster_answers')
        .insert({ cluster, time })
        .onConflict('cluster')
        .ignore();
  }

  /** Ends them at their cluster's last answer. */
  async cutSpansOfSilent(since: number): Promise<void> {
    const db = await this.database.connect();
    for (const { cluster, time } of await db('cluster_answers').where(
      'time',
      '<',
      since,
    )) {
      const ended = db.raw(
        'case when started > :time then started else :time end',
        { time },
      );
      await db('spans')
        .where({ cluster })
        .whereNull('ended')
        .update({ cut: true, ended });
      await db('reservations')
        .where({ cluster })
        .whereNull('ended')
        .update({ ended });
    }
  }

  async nodesLeftIn(cluster: string): Promise<NodesLeft[]> {
    const db = await this.database.connect();
    const rows = await db('spans')
      .distinct('nodes')
      .where({ cluster, type: 'asleep' })
      .whereNull('ended')
      .whereNotNull('nodes');
    return rows.map(({ nodes }) => JSON.parse(nodes));
  }

  async addNodesGone(row: {
    cluster: string;
    started: number;
    ended: number;
    nodes: number;
    offer?: string;
  }): Promise<void> {
    const db = await this.database.connect();
    await db('nodes_gone')
      .insert(row)
      .onConflict(['cluster', 'started'])
      .ignore();
  }
}
