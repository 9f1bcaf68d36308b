import { LoggerService } from '@backstage/backend-plugin-api';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  conditionOf,
  conditionsWith,
  ConditionType,
  eventsOfLostIntents,
  placeIn,
  placeKey,
  WorkloadEvent,
  WorkloadRef,
  WorkloadStatus,
} from '@napwake/core';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { hashOf } from '../runtime/hash';
import { Backlog } from './backlog';
import { Entry } from './entries';
import { Footprints } from './footprints';
import { Notifier, personToTell } from './notifier';
import { Publisher } from './publisher';
import { chargedTo, currentSpan } from './spans';
import { HistoryStore } from './store';

type Recorded = Pick<KnownCluster, 'name' | 'cache' | 'lease' | 'observe'>;

const rowIdOf = (...parts: unknown[]) => hashOf(parts).slice(0, 32);

/** A conflict that recurs every hour until it is fixed is still one conflict. */
function isNews(
  event: WorkloadEvent,
  time: string,
  status: WorkloadStatus,
): boolean {
  const began = (type: ConditionType) =>
    event.reason === type &&
    conditionOf(status, type)?.lastTransitionTime === time;
  return (
    conditionsWith('notifies').some(began) ||
    personToTell(event) !== undefined ||
    event.reason === 'WakeFailed' ||
    (began('WriteFailed') &&
      conditionOf(status, 'WriteFailed')?.reason === 'WakeFailed')
  );
}

/** Copies what each status says into the database. It goes by state, so a restart neither loses nor doubles anything. */
export class Recorder {
  readonly backlog: Backlog;
  readonly #clusters = new Map<string, Recorded>();
  readonly #recorded = new Map<
    string,
    { change?: string; span?: string; version: string; status: WorkloadStatus }
  >();

  constructor(
    private readonly services: {
      clock: Clock;
      logger: LoggerService;
      footprints: Footprints;
      notifier: Notifier;
      publisher: Publisher;
      store: HistoryStore;
    },
  ) {
    this.backlog = new Backlog(entry => this.#write(entry), services.logger);
  }

  /** For a new leader. `left` is what an earlier one could not write. */
  resume(cluster: Recorded, left: Promise<Entry[]>): void {
    this.#clusters.set(cluster.name, cluster);
    // What the others did meanwhile is not in here.
    for (const key of this.#recorded.keys())
      if (key.startsWith(`${cluster.name}/`)) this.#recorded.delete(key);
    this.backlog.addOlder(
      left.then(entries =>
        entries.filter(({ place }) => place.cluster === cluster.name),
      ),
    );
  }

  /** The leader calls this before each decision, and so sees every status before the next replaces it. */
  notice(cluster: Recorded, ref: WorkloadRef, evenIfUnchanged = false): void {
    const place = placeIn(cluster.name, ref);
    const [resource] = cluster.cache.resources.of(place);
    const before = this.#recorded.get(placeKey(place));
    if (!resource && !before && !evenIfUnchanged) return;

    const { status = {} } = resource ?? {};
    const version = resource?.resourceVersion ?? '';
    // Only the span of a conflict depends on more than the status.
    if (before?.version === version && !status.conflict && !evenIfUnchanged)
      return;
    const { lastChange } = status;
    const change = lastChange && `${lastChange.time}/${lastChange.id}`;
    const taken =
      lastChange && change !== before?.change
        ? lastChange.events.map((event, position) =>
            this.addEvent(
              place,
              { ...event, time: Date.parse(lastChange.time) },
              `${change}/${position}`,
              isNews(event, lastChange.time, status),
            ),
          )
        : [];
    if (before && !resource) {
      const time = this.services.clock.now();
      eventsOfLostIntents(before.status, time).forEach((event, position) =>
        taken.push(
          this.addEvent(
            place,
            { ...event, time },
            `${before.version}/${position}`,
            personToTell(event) !== undefined,
          ),
        ),
      );
    }
    const span = this.#spanOf(cluster, place);
    // One that ended before this leader came is left to `closeOrphans`, or each start would cost a query for every workload.
    if (span?.id !== before?.span || evenIfUnchanged) {
      const now = this.services.clock.now();
      // When the status knows better than "now", as after a restore while Backstage was down.
      const ends = [
        status.lastWake?.time,
        status.lastScaledUp?.time,
        status.pause?.freed?.since ?? status.pause?.pausedAt,
      ].flatMap(time => (time ? Date.parse(time) : []));
      taken.push(this.backlog.add({ place, span, now, ends }));
    }
    // The next reconcile offers it again.
    if (taken.includes(false)) return;
    if (resource)
      this.#recorded.set(placeKey(place), {
        change,
        span: span?.id,
        version,
        status,
      });
    else this.#recorded.delete(placeKey(place));
  }

  addEvent(
    place: WorkloadId,
    event: WorkloadEvent & { time: number },
    identity: string,
    notify = false,
  ): boolean {
    const id = rowIdOf(placeKey(place), identity);
    const position = Number(identity.split('/').at(-1)) || 0;
    return this.backlog.add({
      place,
      event: { ...place, ...event, id, position },
      notify,
    });
  }

  /** Ends the spans that ended while no controller ran, and takes up those that a silence cut. The cache must be fresh. */
  async closeOrphans(cluster: Recorded): Promise<void> {
    // The backlog first, since a span may move from there to the database meanwhile.
    const waiting = await this.backlog.waitingIn(cluster.name);
    const open = [
      ...waiting.flatMap(entry =>
        'span' in entry && entry.span ? entry.span : [],
      ),
      ...(await this.services.store.openSpans(cluster.name)),
    ];
    const cut = await this.services.store.withCutSpans(cluster.name);
    if (!cluster.lease.isHeld) return;
    for (const span of open)
      if (span.id !== this.#recorded.get(placeKey(span))?.span)
        this.notice(cluster, span, true);
    for (const place of cut) this.notice(cluster, place, true);
  }

  async #write(entry: Entry): Promise<void> {
    const { notifier, publisher, store } = this.services;
    const { place } = entry;
    const cluster = this.#clusters.get(place.cluster);
    if ('event' in entry) {
      const { event, notify } = entry;
      if (!(await store.addEvent(event))) return;
      publisher.publish(cluster, event);
      if (notify && cluster) notifier.notify(cluster, place, event, event.id);
      return;
    }
    const { span, now, ends } = entry;
    const isStillTrue = () =>
      cluster?.cache.isFresh && this.#spanOf(cluster, place)?.id === span?.id;
    // A span that began after the entry was made is a later leader's, unless the clock went back.
    await store.setOpenSpan(place, span, now, started =>
      started > now && !isStillTrue()
        ? undefined
        : Math.max(
            started,
            Math.min(
              now,
              span?.started ?? now,
              ...ends.filter(end => end > started),
            ),
          ),
    );
  }

  #spanOf(cluster: Recorded, place: WorkloadId) {
    const { pause, dryRun, conflict } =
      cluster.cache.resources.of(place)[0]?.status ?? {};
    const workload =
      (pause ?? dryRun ?? conflict) && cluster.cache.workloads.get(place);
    const observation = workload && cluster.observe(workload);
    const span = observation && currentSpan(observation);
    if (!span) return undefined;
    const { type, since } = span;
    return {
      ...place,
      ...this.services.footprints.of(cluster.name, observation),
      id: rowIdOf(
        placeKey(place),
        type,
        since,
        ...(pause?.freed ? [pause.freed] : []),
      ),
      type,
      started: Date.parse(since),
      ended: null,
      ...chargedTo(observation),
    };
  }
}
