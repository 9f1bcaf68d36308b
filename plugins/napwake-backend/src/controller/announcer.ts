import { LoggerService } from '@backstage/backend-plugin-api';
import { API_VERSION, ManagedWorkload, MINUTE } from '@napwake/core';
import { describeError, emitEvent, KubeClient, KubeError } from '@napwake/kube';
import { Clock } from '../runtime/clock';

/** Events are deleted after an hour by default, and one emitted again after that would count twice. */
const STILL_NEWS = 10 * MINUTE;

/** Emits the events that a status carries. The status is written first, so that none is lost or said twice. */
export class Announcer {
  readonly #progress = new Map<string, { change: number; emitted: number }>();

  constructor(
    private readonly client: KubeClient,
    private readonly services: { clock: Clock; logger: LoggerService },
  ) {}

  owes(resource: ManagedWorkload): boolean {
    const change = resource.status.lastChange;
    if (!change) return false;
    let progress = this.#progress.get(resource.uid);
    if (progress?.change !== change.id) {
      const age = this.services.clock.now() - Date.parse(change.time);
      progress = {
        change: change.id,
        emitted: age > STILL_NEWS ? change.events.length : 0,
      };
      this.#progress.set(resource.uid, progress);
    }
    return progress.emitted < change.events.length;
  }

  async emitNext(resource: ManagedWorkload): Promise<void> {
    const { client, services } = this;
    const change = resource.status.lastChange;
    const progress = this.#progress.get(resource.uid);
    const event = progress && change?.events[progress.emitted];
    if (!change || !event) return;
    try {
      await emitEvent(
        client,
        { ...resource, apiVersion: API_VERSION, kind: 'ManagedWorkload' },
        { ...event, time: change.time },
        `${change.id}/${progress.emitted}`,
      );
    } catch (error) {
      // A cluster that refuses events must still be paused and woken.
      if (!(error instanceof KubeError)) throw error;
      services.logger.warn(
        `An event for ${resource.namespace}/${resource.name} was refused: ${describeError(error)}`,
      );
    }
    progress.emitted++;
  }

  /** Emitting again is harmless, so what is known may be dropped at any time. */
  keepOnly(resources: Iterable<ManagedWorkload>): void {
    const present = new Set(Array.from(resources, ({ uid }) => uid));
    for (const uid of this.#progress.keys())
      if (!present.has(uid)) this.#progress.delete(uid);
  }
}
