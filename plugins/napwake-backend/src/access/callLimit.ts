import { MINUTE } from '@napwake/core';
import { MemoryStore, Options } from 'express-rate-limit';
import pLimit from 'p-limit';
import { Database } from '../runtime/database';
import { hashOfText } from '../runtime/hash';
import { httpError } from './input';

const CALLS_PER_MINUTE = 60;

/**
 * Each replica counts for itself, and learns from the database what the others have counted. No call
 * waits for that, so a database outage never delays a wake.
 */
export class CallLimit {
  readonly #own = new MemoryStore();
  readonly #blockedUntil = new Map<string, number>();
  /** Or each call of a burst would open a connection of its own. */
  readonly #inTurn = pLimit(1);

  constructor(private readonly database: Database) {
    this.#own.init({ windowMs: MINUTE } as Options);
  }

  async count(name: string, what: string): Promise<void> {
    const { totalHits } = await this.#own.increment(name);
    for (const [other, until] of this.#blockedUntil)
      if (until <= Date.now()) this.#blockedUntil.delete(other);
    if (totalHits > CALLS_PER_MINUTE || this.#blockedUntil.has(name))
      throw httpError(
        429,
        'TooManyRequestsError',
        `A user may make at most ${CALLS_PER_MINUTE} ${what} a minute.`,
      );
    const time = Date.now();
    this.#inTurn(() => this.#share(name, time)).catch(() => {});
  }

  async #share(name: string, time: number): Promise<void> {
    const caller = hashOfText(name);
    const db = await this.database.connect();
    await db('calls').insert({ caller, time });
    await db('calls')
      .where('time', '<=', time - MINUTE)
      .delete();
    const [oldestThatCounts] = await db('calls')
      .where({ caller })
      .where('time', '<', time + MINUTE)
      .orderBy('time', 'desc')
      .offset(CALLS_PER_MINUTE - 1)
      .limit(1);
    if (oldestThatCounts)
      this.#blockedUntil.set(name, Number(oldestThatCounts.time) + MINUTE);
  }
}
