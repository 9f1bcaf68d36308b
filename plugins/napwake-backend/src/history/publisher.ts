import { LoggerService } from '@backstage/backend-plugin-api';
import { EventsService } from '@backstage/plugin-events-node';
import { entityRefsOf, isoTime, placeOf, withoutLinks } from '@napwake/core';
import { describeError } from '@napwake/kube';
import pLimit from 'p-limit';
import { KnownCluster } from '../connections/knownCluster';
import { EventRow } from './store';

const TOPIC = 'napwake';
const MOST_WAITING = 50_000;

/** Hands each event of the history to Backstage's events service. No pause or wake waits for that. */
export class Publisher {
  readonly #inTurn = pLimit(4);

  constructor(
    private readonly services: { events: EventsService; logger: LoggerService },
  ) {}

  publish(
    cluster: Pick<KnownCluster, 'cache' | 'observe'> | undefined,
    event: EventRow,
  ): void {
    if (this.#inTurn.pendingCount >= MOST_WAITING) return;
    const { id, type, reason, time } = event;
    const workload = cluster?.cache.workloads.get(event);
    const holders = (workload && cluster?.observe(workload).holders) ?? [];
    const eventPayload = {
      id,
      time: isoTime(time),
      type,
      reason,
      message: withoutLinks(event, time),
      workload: placeOf(event),
      entities: entityRefsOf(holders),
      owners: [...new Set(holders.flatMap(({ owners }) => owners))],
    };
    this.#inTurn(() =>
      this.services.events.publish({ topic: TOPIC, eventPayload }),
    ).catch(error =>
      this.services.logger.debug(
        `An event was not published: ${describeError(error)}`,
      ),
    );
  }
}
