import { LoggerService } from '@backstage/backend-plugin-api';
import {
  API_VERSION,
  fact,
  ManagedWorkload,
  MINUTE,
  namesOf,
  said,
  WorkloadEvent,
} from '@napwake/core';
import { describeError, emitEvent, KubeClient, KubeError } from '@napwake/kube';
import { Clock } from '../runtime/clock';

/** Events are deleted after an hour by default, and one emitted again after that would count twice. */
const STILL_NEWS = 10 * MINUTE;
/** So many workloads of one namespace share an Event, as at the start and the end of their hours. */
const CROWD = 10;

/** Says which it is, if the whole change is a pause or a wake that no person asked for. */
function routineIn({
  status,
}: ManagedWorkload): 'Paused' | 'Woken' | undefined {
  const [event, ...more] = status.lastChange?.events ?? [];
  if (more.length > 0) return undefined;
  if (event?.reason === 'Paused')
    return status.pause?.reason === 'request' ? undefined : 'Paused';
  return event?.reason === 'Woken' && status.lastWake?.reason !== 'request'
    ? 'Woken'
    : undefined;
}

/** Emits the events that a status carries. The status is written first, so that none is lost or said twice. */
export class Announcer {
  readonly #progress = new Map<
    string,
    { change: number; emitted: number; crowd?: string }
  >();
  /** Those whose routine event is still to be emitted: by namespace and reason, and then by uid. */
  readonly #crowds = new Map<string, Map<string, ManagedWorkload>>();
  #announcedUntil = -Infinity;

  constructor(
    private readonly client: KubeClient,
    private readonly services: { clock: Clock; logger: LoggerService },
  ) {}

  /** The last leader has emitted the Events of all changes before `announcedUntil`. */
  takeOver(announcedUntil: number): void {
    this.#announcedUntil = announcedUntil;
    this.keepOnly([]);
  }

  owes(resource: ManagedWorkload): boolean {
    const { id = 0, time = '', events = [] } = resource.status.lastChange ?? {};
    let progress = this.#progress.get(resource.uid);
    if (progress?.change !== id) {
      this.#leaveCrowd(resource.uid);
      const changedAt = Date.parse(time);
      // Only a change that was there at first sight is another leader's. Our own clock may be behind theirs.
      const isOver =
        this.services.clock.now() - changedAt > STILL_NEWS ||
        (!progress && changedAt < this.#announcedUntil);
      progress = isOver
        ? { change: id, emitted: events.length }
        : { change: id, emitted: 0, crowd: this.#joinCrowd(resource) };
      this.#progress.set(resource.uid, progress);
    }
    return progress.emitted < events.length;
  }

  async emitNext(resource: ManagedWorkload): Promise<void> {
    const progress = this.#progress.get(resource.uid);
    const event =
      progress && resource.status.lastChange?.events[progress.emitted];
    if (!event) return;
    const crowd = this.#crowds.get(progress.crowd ?? '');
    if (crowd && crowd.size >= CROWD) {
      await this.#emitForAll([...crowd.values()], event);
      return;
    }
    this.#leaveCrowd(resource.uid);
    await this.#emit(resource, event, progress.emitted);
    progress.emitted++;
  }

  /** Emitting again is harmless, so what is known may be dropped at any time. */
  keepOnly(resources: Iterable<ManagedWorkload>): void {
    const present = new Set(Array.from(resources, ({ uid }) => uid));
    for (const uid of this.#progress.keys())
      if (!present.has(uid)) this.#forget(uid);
  }

  #joinCrowd(resource: ManagedWorkload): string | undefined {
    const reason = routineIn(resource);
    if (!reason) return undefined;
    const key = `${resource.namespace}/${reason}`;
    const crowd = this.#crowds.get(key) ?? new Map();
    this.#crowds.set(key, crowd.set(resource.uid, resource));
    return key;
  }

  #leaveCrowd(uid: string): void {
    const key = this.#progress.get(uid)?.crowd ?? '';
    const crowd = this.#crowds.get(key);
    if (crowd?.delete(uid) && crowd.size === 0) this.#crowds.delete(key);
  }

  #forget(uid: string): void {
    this.#leaveCrowd(uid);
    this.#progress.delete(uid);
  }

  async #emitForAll(
    crowd: ManagedWorkload[],
    event: WorkloadEvent,
  ): Promise<void> {
    // Before the write, since the turn of the others may come meanwhile.
    for (const { uid, status } of crowd) {
      this.#leaveCrowd(uid);
      this.#progress.set(uid, {
        change: status.lastChange?.id ?? 0,
        emitted: 1,
      });
    }
    // By name, so that a later leader gives the same crowd's Event the same name.
    const first = crowd.reduce((a, b) => (a.name < b.name ? a : b));
    const what = fact('changed-together', {
      ...namesOf(crowd.map(({ target }) => target)),
      reason: event.reason,
    });
    try {
      await this.#emit(first, { ...event, ...said(what, 0) }, 0);
    } catch (error) {
      for (const { uid } of crowd) this.#forget(uid);
      throw error;
    }
  }

  async #emit(
    resource: ManagedWorkload,
    event: WorkloadEvent,
    position: number,
  ): Promise<void> {
    const { id, time = '' } = resource.status.lastChange ?? {};
    try {
      await emitEvent(
        this.client,
        { ...resource, apiVersion: API_VERSION, kind: 'ManagedWorkload' },
        { ...event, time },
        `${id}/${position}`,
      );
    } catch (error) {
      // A cluster that refuses events must still be paused and woken.
      if (!(error instanceof KubeError)) throw error;
      this.services.logger.warn(
        `An event for ${resource.namespace}/${resource.name} was refused: ${describeError(error)}`,
      );
    }
  }
}
