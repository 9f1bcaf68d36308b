import { StringMap } from '@napwake/core';
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { KubeClient } from '../connection/client';
import { describeError, hasStatus } from '../connection/errors';
import { rest } from '../pacing/pacing';
import { getObject } from '../reading/list';
import { LEASE_NAME, LEASES, pathOf } from '../resources/resources';
import { describeRivalry, portalsOn, SIGN_EVERY, signed } from './portals';

export const DEFAULT_LEASE_NAMESPACE = 'napwake-system';

export interface LeaseObject {
  metadata: {
    name: string;
    namespace: string;
    resourceVersion?: string;
    annotations?: StringMap;
  };
  spec?: {
    holderIdentity?: string;
    leaseDurationSeconds?: number;
    acquireTime?: string;
    renewTime?: string;
  };
}

/** How many times in one duration the Lease is asked for: by its holder, after a failure, and by the other replicas. */
const TURNS = { holder: 5, failed: 5, follower: 15 };
/** Where requests are metered, the Lease lasts longer, and a failed renewal still has time for several more tries. */
const METERED = { factor: 4, turns: { holder: 3, failed: 15, follower: 4 } };

const microTime = () => new Date().toISOString().replace('Z', '000Z');

/**
 * Elects the one replica that writes in a cluster. Only this process's own
 * monotonic clock is used, so clocks that disagree or jump do not matter.
 */
export class Lease {
  /** Why the last attempt failed, if it did. */
  problem: { why: string; isRefused: boolean } | undefined;
  /** In words, while another portal stands for this Lease too. */
  rivalry: string | undefined;
  readonly #identity = `${hostname()}_${randomUUID()}`;
  readonly #where: { namespace: string; name: string };
  readonly #duration: number;
  #signedAt = -Infinity;
  #heldUntil = 0;
  #ours: LeaseObject | undefined;
  #seen = { renewal: '', at: 0 };

  constructor(
    private readonly client: KubeClient,
    namespace: string,
    /** Milliseconds. */
    duration: number,
    private readonly candidate: {
      portal: string;
      onRivals(): void;
      /** They go with each renewal, and the next holder is given them. */
      annotations?(): StringMap;
    },
  ) {
    this.#where = { namespace, name: LEASE_NAME };
    this.#duration = duration * (client.isMetered ? METERED.factor : 1);
  }

  /** It ends a third early, so that a write under way lands before anyone else takes over. */
  get isHeld(): boolean {
    return performance.now() < this.#heldUntil;
  }

  async run(
    signal: AbortSignal,
    onAcquired: (found?: StringMap) => void,
  ): Promise<void> {
    while (!signal.aborted) {
      try {
        const heldUntil = this.#heldUntil;
        await this.#acquireOrRenew();
        this.problem = undefined;
        if (this.isHeld && heldUntil < performance.now())
          onAcquired(this.#ours?.metadata.annotations);
      } catch (error) {
        this.#ours = undefined;
        if (!hasStatus(error, 409))
          this.problem = {
            why: describeError(error),
            isRefused: hasStatus(error, 403, 404),
          };
      }
      await rest(this.#duration / this.#turns, signal);
    }
  }

  /** Lets another replica take over at once. If this fails, the lease runs out by itself. */
  async release(): Promise<void> {
    const wasHeld = this.isHeld;
    this.#heldUntil = 0;
    if (!wasHeld && !this.#ours) return;
    // Read anew, since a follower may have signed it.
    await this.#read()
      .then(lease =>
        lease?.spec?.holderIdentity === this.#identity
          ? this.#write({ metadata: this.#annotated(lease), spec: {} })
          : undefined,
      )
      .catch(() => {});
  }

  get #turns(): number {
    const turns = this.client.isMetered ? METERED.turns : TURNS;
    if (this.#ours) return turns.holder;
    if (this.problem) return turns.failed;
    // A holder whose renewal met a conflict must try again before its time runs out.
    return this.isHeld ? TURNS.follower : turns.follower;
  }

  async #acquireOrRenew(): Promise<void> {
    const current = this.#ours ?? (await this.#read());
    const isOurs = current?.spec?.holderIdentity === this.#identity;
    if (!isOurs) this.#heldUntil = 0;

    if (current?.spec?.holderIdentity && !isOurs && !this.#hasRunOut(current)) {
      this.#noteRivals(await this.#signAsFollower(current));
      return;
    }

    const started = performance.now();
    const spec = {
      holderIdentity: this.#identity,
      leaseDurationSeconds: Math.ceil(this.#duration / 1000),
      acquireTime: isOurs ? current.spec?.acquireTime : microTime(),
      renewTime: microTime(),
    };
    this.#ours = await this.#write({
      metadata: signed<LeaseObject['metadata']>(
        isOurs ? this.#annotated(current) : (current?.metadata ?? this.#where),
        this.candidate.portal,
        true,
      ),
      spec,
    });
    this.#heldUntil = started + (this.#duration * 2) / 3;
    this.#noteRivals(this.#ours);
  }

  #annotated({ metadata }: LeaseObject): LeaseObject['metadata'] {
    const ours = this.candidate.annotations?.();
    return { ...metadata, annotations: { ...metadata.annotations, ...ours } };
  }

  /** The leader learns of another portal only from this. It costs the leader a second try, so it is rare even where clocks disagree. */
  async #signAsFollower(lease: LeaseObject): Promise<LeaseObject> {
    const metadata = signed(lease.metadata, this.candidate.portal, false);
    if (
      metadata === lease.metadata ||
      performance.now() < this.#signedAt + SIGN_EVERY
    )
      return lease;
    const written = await this.#write({ ...lease, metadata });
    this.#signedAt = performance.now();
    return written;
  }

  #noteRivals(lease: LeaseObject): void {
    const before = this.rivalry;
    this.rivalry = describeRivalry(portalsOn(lease));
    if (this.rivalry !== before) this.candidate.onRivals();
  }

  /** By its spec, since a replica that does not lead writes to its metadata. */
  #hasRunOut({ spec }: LeaseObject): boolean {
    const renewal = `${spec?.holderIdentity} ${spec?.renewTime}`;
    if (this.#seen.renewal !== renewal)
      this.#seen = { renewal, at: performance.now() };
    return (
      performance.now() - this.#seen.at >
      (spec?.leaseDurationSeconds ?? 0) * 1000
    );
  }

  #read(): Promise<LeaseObject | undefined> {
    return getObject(this.client, LEASES, this.#where) as Promise<
      LeaseObject | undefined
    >;
  }

  #write(body: LeaseObject): Promise<LeaseObject> {
    const exists = body.metadata.resourceVersion !== undefined;
    const path = pathOf(
      LEASES,
      exists ? this.#where : { namespace: this.#where.namespace },
    );
    return this.client.request({
      method: exists ? 'PUT' : 'POST',
      path,
      body,
      timeout: this.#duration / (this.client.isMetered ? 6 : 3),
    }) as Promise<LeaseObject>;
  }
}
