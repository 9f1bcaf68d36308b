import {
  cpuReading,
  matchesGlob,
  needsSignals,
  Reading,
  Signals,
  withReadings,
  Workload,
} from '@napwake/core';
import { describeError, listPodMetrics, rest } from '@napwake/kube';
import { setImmediate as turn } from 'node:timers/promises';
import type { Cluster } from '../clusters/cluster';
import { prometheusReader } from './prometheus';

const TICK_MS = 200;
const BATCH_SIZE = 8;

/** Reads the activity signals of a cluster's managed workloads, on the replica that leads. */
export class Sampler {
  /** By the decisions' clock. */
  lastRoundAt: number | undefined;
  /** By uid, so that a workload created anew starts from nothing. */
  #signals = new Map<string, Signals>();

  constructor(private readonly cluster: Cluster) {}

  signalsOf({ uid }: Workload): Signals {
    const signals = this.#signals.get(uid) ?? {
      watchedSince: this.cluster.services.clock.now(),
    };
    if (this.cluster.lease.isHeld) this.#signals.set(uid, signals);
    return signals;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { cache, lease, services } = this.cluster;
    while (!signal.aborted) {
      const sinceLast = Math.abs(
        services.clock.now() - (this.lastRoundAt ?? -Infinity),
      );
      if (
        lease.isHeld &&
        cache.isWhole &&
        sinceLast >= services.config.activity.interval
      ) {
        await this.#round().catch(error =>
          services.logger.warn(
            `The activity signals could not be read: ${describeError(error)}`,
          ),
        );
      }
      await rest(TICK_MS, signal);
    }
  }

  async #round(): Promise<void> {
    const { cache, client, controller, name, observer, services } =
      this.cluster;
    const { prometheus, longestGap } = services.config.activity;
    const now = services.clock.now();
    const workloads = cache
      .managedWorkloads()
      .filter(({ namespace }) => this.cluster.mayWriteIn(namespace));
    const queries = prometheus
      .filter(({ clusters }) =>
        clusters.some(pattern => matchesGlob(pattern, name)),
      )
      .map(query => prometheusReader(query, name));
    let metrics: ReturnType<typeof listPodMetrics> | undefined;

    const readCpu = (workload: Workload, threshold: number): Promise<Reading> =>
      (metrics ??= listPodMetrics(client)).then(
        pods =>
          cpuReading(
            workload,
            pods.get(workload.namespace)?.matching(workload.podSelector) ?? [],
            threshold,
          ),
        error => ({
          kind: 'unreadable',
          why: `CPU use cannot be read from metrics.k8s.io: ${describeError(error)}.`,
        }),
      );

    const sample = async (workload: Workload) => {
      const { settings } = observer.observe(workload);
      if (!needsSignals(workload, settings)) {
        this.#signals.delete(workload.uid);
        return;
      }
      // With no pods there is no CPU to read, and that time counts as watched.
      const cpu =
        workload.replicas > 0
          ? [readCpu(workload, settings.values['cpu-threshold'])]
          : [];
      const readings = await Promise.all([
        ...cpu,
        ...queries.map(read => read(workload)),
      ]);
      this.#signals.set(
        workload.uid,
        withReadings(this.signalsOf(workload), readings, now, longestGap),
      );
      controller.lookLater(workload);
    };

    try {
      for (let at = 0; at < workloads.length; at += BATCH_SIZE) {
        await Promise.all(workloads.slice(at, at + BATCH_SIZE).map(sample));
        await turn();
      }
    } finally {
      const present = new Set(cache.managedWorkloads().map(({ uid }) => uid));
      this.#signals = new Map(
        [...this.#signals].filter(([uid]) => present.has(uid)),
      );
      this.lastRoundAt = now;
    }
  }
}
