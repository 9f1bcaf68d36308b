import { LoggerService } from '@backstage/backend-plugin-api';
import { MINUTE, placeIn } from '@napwake/core';
import {
  describeError,
  hasStatus,
  mapInSlices,
  readPlacement,
} from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';
import { Database } from '../runtime/database';
import { countNodesGone, Footprints, meanOfferGone } from './footprints';
import { NodeCensusStore } from './nodeCensusStore';
import { Recorder } from './recorder';
import { ReservationStore } from './reservationStore';
import { chargedTo } from './spans';

export const CENSUS_EVERY = 5 * MINUTE;
/** A restart of an API server must not end every span. */
const LONGEST_SILENCE = 3 * CENSUS_EVERY;

type Counted = Pick<
  KnownCluster,
  'name' | 'client' | 'cache' | 'lease' | 'observe'
>;

/** Looks at what savings rest on: whether each cluster still answers, what is reserved, where pods run, and which nodes have gone. */
export class NodeCensus {
  readonly #store: NodeCensusStore;
  readonly #reservations: ReservationStore;
  readonly #since: number;
  readonly #last = new Map<string, { time: number; gone: number }>();

  constructor(
    private readonly services: {
      clock: Clock;
      database: Database;
      footprints: Footprints;
      logger: LoggerService;
      recorder: Recorder;
    },
  ) {
    this.#store = new NodeCensusStore(services.database);
    this.#reservations = new ReservationStore(services.database);
    this.#since = services.clock.now();
  }

  async run(clusters: Counted[]): Promise<void> {
    const { clock, logger, recorder } = this.services;
    const now = clock.now();
    const answering = clusters.filter(({ cache }) => cache.isFresh);
    await this.#store.noteAnswers(
      answering.map(({ name }) => name),
      now,
    );
    // While no backend ran, a cluster had nobody to answer.
    if (now - this.#since > LONGEST_SILENCE)
      await this.#store.cutSpansOfSilent(now - LONGEST_SILENCE);
    await Promise.all(
      answering
        .filter(({ lease }) => lease.isHeld)
        .map(async cluster => {
          await recorder.closeOrphans(cluster);
          await this.#countNodes(cluster).catch(error => {
            this.#last.delete(cluster.name);
            // The right to list pods and nodes is given only on request.
            if (!hasStatus(error, 403))
              logger.warn(
                `The nodes of ${cluster.name} cannot be read: ${describeError(error)}`,
              );
          });
          await this.#noteReservations(cluster);
        }),
    );
  }

  async #noteReservations(cluster: Counted): Promise<void> {
    const { clock, footprints } = this.services;
    const { name, cache } = cluster;
    const rows = await mapInSlices([...cache.managedWorkloads()], workload => {
      const observation = cluster.observe(workload);
      return {
        ...placeIn(name, workload),
        ...chargedTo(observation),
        ...footprints.reservedBy(name, observation),
      };
    });
    await this.#reservations.set(name, rows, clock.now());
    const namespaces = [
      ...new Set(rows.map(({ namespace }) => namespace)),
    ].flatMap(one => cache.namespace(one) ?? []);
    await this.#reservations.setLabels(name, namespaces);
  }

  async #countNodes({ name, client, cache }: Counted): Promise<void> {
    const { nodes, pods } = await readPlacement(client);
    const time = this.services.clock.now();
    const managed = [...cache.workloads.all()].filter(
      workload => cache.resources.of(workload).length > 0,
    );
    this.services.footprints.note(name, managed, nodes, pods);
    if (nodes.length === 0) return;
    const left = await this.#store.nodesLeftIn(name);
    const gone = countNodesGone(left, nodes);
    const last = this.#last.get(name);
    this.#last.set(name, { time, gone });
    // Only what was gone at both ends counts.
    if (last && time > last.time && time - last.time <= LONGEST_SILENCE)
      await this.#store.addNodesGone({
        cluster: name,
        started: last.time,
        ended: time,
        nodes: Math.min(gone, last.gone),
        offer: JSON.stringify(meanOfferGone(left, nodes)),
      });
  }
}
