import { isoTime, PullRequest } from '@napwake/core';
import { Database } from '../runtime/database';
import { hashOf } from '../runtime/hash';

export interface StoredRequest extends Pick<
  PullRequest,
  'change' | 'url' | 'time'
> {
  repository: string;
  isMerged?: boolean;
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
      ({ change, url, time, repository, merged_url: merged }) => ({
        change,
        url,
        time: isoTime(Number(time)),
        repository,
        isMerged: merged === url,
      }),
    );
  }

  async save(
    subject: string,
    { change, url, time, repository }: StoredRequest,
  ): Promise<void> {
    const db = await this.database.connect();
    const known = await db('pull_requests').where({ url }).first('time');
    await db('pull_requests')
      .insert({
        subject: hashOf(subject),
        change,
        url,
        repository,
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
