import { LoggerService } from '@backstage/backend-plugin-api';
import { parseJson } from '@napwake/core';
import {
  describeError,
  HISTORY_SPOOL,
  KubeClient,
  readHistorySpool,
  writeHistorySpool,
} from '@napwake/kube';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Entry, entrySchema } from './entries';

/** A ConfigMap holds 1 MiB. */
const MOST_BYTES = 1_000_000;
const MOST_UNPACKED_BYTES = 128 * 2 ** 20;

/** The oldest that fit. */
async function pack(entries: Entry[]): Promise<Buffer> {
  const bytes = await promisify(gzip)(JSON.stringify(entries));
  const share = (0.9 * MOST_BYTES) / bytes.length;
  return bytes.length <= MOST_BYTES
    ? bytes
    : pack(entries.slice(0, Math.floor(entries.length * share)));
}

async function unpack(bytes: Buffer): Promise<Entry[]> {
  const text = await promisify(gunzip)(bytes, {
    maxOutputLength: MOST_UNPACKED_BYTES,
  });
  return entrySchema.array().parse(parseJson(String(text)));
}

/** Keeps one cluster's share of the history in that cluster while the database is away, so that a restart loses none of it. */
export class Spool {
  readonly #key = `${new Date().toISOString().replaceAll(':', '')}-${randomUUID()}`;
  /** Other processes' keys, whose entries this one now answers for. */
  readonly #adopted = new Set<string>();
  #spooled: Entry[] = [];
  #lastProblem = '';

  constructor(
    private readonly client: KubeClient,
    private readonly namespace: string,
    private readonly logger: LoggerService,
  ) {}

  /** What other processes left, oldest first. */
  async adopt(): Promise<Entry[]> {
    const found: Entry[][] = [];
    const parts = await readHistorySpool(this.client, this.namespace).catch(
      error => {
        this.#warn(error);
        return new Map<string, Buffer>();
      },
    );
    for (const key of [...parts.keys()].sort()) {
      const bytes = parts.get(key);
      if (!bytes || key === this.#key || this.#adopted.has(key)) continue;
      try {
        found.push(await unpack(bytes));
        this.#adopted.add(key);
      } catch (error) {
        this.#warn(error);
      }
    }
    return found.flat();
  }

  get holdsAny(): boolean {
    return this.#spooled.length > 0 || this.#adopted.size > 0;
  }

  /** Makes the cluster hold exactly `waiting`, in one write with the removal of what was adopted. */
  async keep(waiting: Entry[]): Promise<void> {
    const isSame =
      waiting.length === this.#spooled.length &&
      waiting.at(-1) === this.#spooled.at(-1);
    if (isSame && this.#adopted.size === 0) return;
    const adopted = [...this.#adopted];
    try {
      await writeHistorySpool(
        this.client,
        this.namespace,
        new Map([
          ...adopted.map(key => [key, undefined] as const),
          [this.#key, waiting.length > 0 ? await pack(waiting) : undefined],
        ]),
      );
      this.#spooled = waiting;
      for (const key of adopted) this.#adopted.delete(key);
    } catch (error) {
      this.#warn(error);
    }
  }

  #warn(error: unknown): void {
    const problem = describeError(error);
    if (problem !== this.#lastProblem)
      this.logger.warn(
        `The ConfigMap ${HISTORY_SPOOL} cannot be used, so a restart may lose history that waits for the database: ${problem}`,
      );
    this.#lastProblem = problem;
  }
}
