import { PullRequest } from '@napwake/backstage-plugin-napwake-common';
import { isoTime } from '@napwake/core';
import { Database } from '../database';
import { hashOf } from '../hash';

/** The last request that was opened for each change of each subject. */
export class PullRequestStore {
  constructor(private readonly database: Database) {}

  async of(subject: string): Promise<PullRequest[]> {
    const db = await this.database.connect();
    const rows = await db('pull_requests')
      .where({ subject: hashOf(subject) })
      .orderBy('time');
    return rows.map(({ change, url, time }) => ({
      change,
      url,
      time: isoTime(Number(time)),
    }));
  }

  async save(
    subject: string,
    { change, url, time }: PullRequest,
  ): Promise<void> {
    const db = await this.database.connect();
    await db('pull_requests')
      .insert({ subject: hashOf(subject), change, url, time: Date.parse(time) })
      .onConflict(['subject', 'change'])
      .merge();
  }
}
