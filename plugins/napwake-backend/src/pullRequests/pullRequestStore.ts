import { Branch } from '@napwake/backstage-plugin-napwake-node';
import { isoTime, PullRequest } from '@napwake/core';
import { Database } from '../runtime/database';
import { hashOf } from '../runtime/hash';

export interface StoredRequest extends Pick<
  PullRequest,
  'change' | 'url' | 'time'
> {
  repository: string;
  isMerged?: boolean;
  /** The branch that it goes into, and the diff of its first file. An earlier release stored neither. */
  base?: Branch;
  diff?: string;
}

/** The last request that was opened for each change of each subject. */
export class PullRequestStore {
  constructor(private readonly database: Database) {}

  async of(subject: string): Promise<StoredRequest[]> {
    const db = await this.database.connect();
    const rows = await db('pull_requests')
      .where({ subject: hashOf(subject) })
      .orderBy('time');
    return rows.map(
      ({
        change,
        url,
        time,
        repository,
        base,
        base_commit: commit,
        diff,
        merged_url: merged,
      }) => ({
        change,
        url,
        time: isoTime(Number(time)),
        repository,
        base: base && { name: base, commit },
        diff,
        isMerged: merged === url,
      }),
    );
  }

  async save(
    subject: string,
    { change, url, time, repository, base, diff }: StoredRequest,
  ): Promise<void> {
    const db = await this.database.connect();
    const known = await db('pull_requests').where({ url }).first('time');
    await db('pull_requests')
      .insert({
        subject: hashOf(subject),
        change,
        url,
        repository,
        base: base?.name,
        base_commit: base?.commit,
        diff,
        time: known?.time ?? Date.parse(time),
      })
      .onConflict(['subject', 'change'])
      .merge();
  }

  async setMerged(url: string): Promise<void> {
    const db = await this.database.connect();
    await db('pull_requests').where({ url }).update({ merged_url: url });
  }
}
