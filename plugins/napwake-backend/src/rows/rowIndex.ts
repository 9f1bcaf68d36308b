import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { placeIn, placeKey } from '@napwake/core';
import { inSlices, MOST_WORKLOADS } from '@napwake/kube';
import { setTimeout as sleep } from 'node:timers/promises';
import { Listed, Row, rowOf } from './rows';

/** Queries wait for this much of a rebuild, and then go by the rows as they are. */
const PATIENCE_MS = 15;
const MOST_CHANGES_AT_ONCE = 100;
/** An open page asks more often. Whoever comes after such a silence may not ask again, and so waits for what has changed. */
const SILENCE_MS = 15_000;
/** So few are judged anew in about a tenth of a second. */
const FEW_ROWS = 1000;
/** Tool objects change all the time, and rebuilding may take at most a fifth of it. */
const REST_FACTOR = 4;
/** While nobody asks, judging all of them anew may take a fiftieth. */
const UNASKED_REST_FACTOR = 49;

/** A row for every workload. Judging ten thousand takes seconds, so that is done in the background, and seldom while nobody asks. */
export class RowIndex {
  readonly #rows = new Map<string, Row>();
  /** How many rows each entity claims. */
  readonly #claimed = new Map<string, number>();
  /** A query brings these up to date itself, and leaves the backlog to a rebuild. */
  readonly #changed = new Map<string, WorkloadId>();
  readonly #backlog = new Map<string, WorkloadId>();
  #isStale = true;
  #isBuilt = false;
  #rebuilding: Promise<void> | undefined;
  #patience: Promise<unknown> | undefined;
  #askedAt = -Infinity;
  #catchingUp: Promise<void> | undefined;
  #lastRebuild = { ended: 0, took: 0 };

  constructor(
    private readonly clusters: ReadonlyMap<string, Listed>,
    private readonly onRebuilt: () => void,
  ) {}

  workloadChanged(place: WorkloadId): void {
    if (this.#changed.size < MOST_CHANGES_AT_ONCE)
      this.#changed.set(placeKey(place), place);
    // While nobody asks, workloads that come and go must not pile up here.
    else if (this.#backlog.size < MOST_WORKLOADS)
      this.#backlog.set(placeKey(place), place);
    else this.invalidate();
  }

  invalidate(): void {
    this.#isStale = true;
  }

  /** So that the next query finds rows that are there, and not long out of date. */
  async prepare(): Promise<void> {
    if (performance.now() >= this.#restEnd(UNASKED_REST_FACTOR))
      await this.#refresh();
    else await this.#updateAll(this.#takeBacklog());
  }

  /** The entities that claim any row, as the rows are now. */
  get refs(): string[] {
    return [...this.#claimed.keys()];
  }

  async read(): Promise<{ rows: Row[]; refs: string[] }> {
    const now = performance.now();
    if (this.#isBuilt && now - this.#askedAt > SILENCE_MS)
      this.#catchingUp = this.#catchUp();
    this.#askedAt = now;
    await this.#catchingUp?.finally(() => (this.#catchingUp = undefined));
    await this.#refresh();
    return { rows: [...this.#rows.values()], refs: this.refs };
  }

  async #catchUp(): Promise<void> {
    const outdated =
      this.#rows.size <= FEW_ROWS ? this.#takeAll() : this.#takeBacklog();
    await this.#updateAll(outdated);
  }

  async #refresh(): Promise<void> {
    if (!this.#rebuilding && (this.#isStale || this.#backlog.size > 0)) {
      this.#rebuilding = this.#rebuild().finally(() => {
        this.#rebuilding = undefined;
        this.#patience = undefined;
      });
      this.#patience = this.#isBuilt
        ? Promise.race([this.#rebuilding, sleep(PATIENCE_MS)])
        : this.#rebuilding;
    }
    await this.#patience;
    for (const place of this.#changed.values()) this.#update(place);
    this.#changed.clear();
  }

  #takeBacklog(): WorkloadId[] {
    const backlog = [...this.#backlog.values()];
    this.#backlog.clear();
    return backlog;
  }

  #takeAll(): WorkloadId[] {
    this.#backlog.clear();
    this.#isStale = false;
    const all = [...this.clusters.values()].flatMap(({ name, cache }) =>
      Array.from(cache.workloads.all(), workload => placeIn(name, workload)),
    );
    const present = new Set(all.map(placeKey));
    for (const key of this.#rows.keys())
      if (!present.has(key)) this.#set(key, undefined);
    return all;
  }

  #updateAll(places: WorkloadId[]): Promise<void> {
    return inSlices(places, place => this.#update(place));
  }

  #update(place: WorkloadId): void {
    const cluster = this.clusters.get(place.cluster);
    const workload = cluster?.cache.workloads.get(place);
    this.#set(placeKey(place), cluster && workload && rowOf(cluster, workload));
  }

  #set(key: string, row: Row | undefined): void {
    this.#count(row, 1);
    this.#count(this.#rows.get(key), -1);
    if (row) this.#rows.set(key, row);
    else this.#rows.delete(key);
  }

  #count(row: Row | undefined, step: number): void {
    for (const { ref } of row?.claims ?? []) {
      const count = (this.#claimed.get(ref) ?? 0) + step;
      if (count > 0) this.#claimed.set(ref, count);
      else this.#claimed.delete(ref);
    }
  }

  #restEnd(factor: number): number {
    return this.#lastRebuild.ended + factor * this.#lastRebuild.took;
  }

  async #rebuild(): Promise<void> {
    const asked = performance.now();
    const rest = this.#restEnd(REST_FACTOR) - asked;
    if (rest > 0) await sleep(rest, undefined, { ref: false });
    const began = performance.now();
    const outdated = this.#isStale ? this.#takeAll() : this.#takeBacklog();
    await this.#updateAll(outdated);
    this.#isBuilt = true;
    const ended = performance.now();
    this.#lastRebuild = { ended, took: ended - began };
    if (performance.now() - asked > PATIENCE_MS) this.onRebuilt();
  }
}
