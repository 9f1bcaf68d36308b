import {
  ClusterNode,
  extendedIn,
  freedBy,
  inGib,
  isAsleep,
  Observation,
  PlacedPod,
  podFinder,
  podsFreedBy,
  Requests,
  Resources,
  resourcesTimes,
  StringMap,
  sumOfResources,
  Workload,
  workloadKey,
} from '@napwake/core';
import { NapwakeConfig } from '../runtime/config';

/** What decides a span's price, beside its CPU and memory. */
export interface Footprint {
  /** Of all the pods that went. */
  extended?: Resources;
  /** The share of its pods on each sort of node. */
  on?: { share: number; labels: StringMap }[];
}

/** The nodes that a workload's pods were on, and how many the cluster had then. */
export interface NodesLeft {
  names: string[];
  total: number;
}

interface Seen {
  perPod: Resources;
  on: Footprint['on'];
  nodes: NodesLeft;
}

/** Where each managed workload last ran, and what its pods really reserved: a template lacks what is injected. */
export class Footprints {
  readonly #seen = new Map<string, Map<string, Seen>>();
  readonly #pricedLabels: Set<string>;

  constructor(prices: NapwakeConfig['prices']) {
    this.#pricedLabels = new Set(
      prices?.nodes.flatMap(({ selector }) => selector.map(({ key }) => key)),
    );
  }

  note(
    cluster: string,
    workloads: Workload[],
    nodes: ClusterNode[],
    pods: PlacedPod[],
  ): void {
    const [podsOf, before] = [podFinder(pods), this.#seen.get(cluster)];
    const sortOf = new Map(
      nodes.map(({ name, labels }) => [
        name,
        JSON.stringify(
          Object.fromEntries(
            Object.entries(labels).filter(([key]) =>
              this.#pricedLabels.has(key),
            ),
          ),
        ),
      ]),
    );
    const seen = new Map<string, Seen>();
    for (const workload of workloads) {
      const own = isAsleep(workload) ? [] : podsOf(workload);
      const sorts = Map.groupBy(own, ({ node }) => sortOf.get(node) ?? '{}');
      const known =
        own.length === 0
          ? before?.get(workloadKey(workload))
          : {
              perPod: resourcesTimes(
                sumOfResources(own.map(pod => pod.reserved)),
                1 / own.length,
              ),
              on:
                this.#pricedLabels.size > 0
                  ? Array.from(sorts, ([labels, some]) => ({
                      share: some.length / own.length,
                      labels: JSON.parse(labels),
                    }))
                  : undefined,
              nodes: {
                names: [...new Set(own.map(pod => pod.node))],
                total: nodes.length,
              },
            };
      if (known) seen.set(workloadKey(workload), known);
    }
    this.#seen.set(cluster, seen);
  }

  /** The columns of a span that say what it frees. */
  of(
    cluster: string,
    observation: Observation,
  ): Requests & { footprint?: string; nodes?: string } {
    const { workload } = observation;
    const seen = this.#seen.get(cluster)?.get(workloadKey(workload));
    const pods = podsFreedBy(observation);
    const whole =
      pods === undefined
        ? {}
        : resourcesTimes(seen?.perPod ?? workload.reserved ?? {}, pods);
    const freed = freedBy(observation);
    const extended = extendedIn(whole);
    const footprint: Footprint = {
      extended: Object.keys(extended).length > 0 ? extended : undefined,
      on: seen?.on,
    };
    return {
      ...inGib({
        cpu: whole.cpu ?? freed.cpu,
        memory: whole.memory ?? freed.memory,
      }),
      footprint:
        (footprint.extended ?? footprint.on) && JSON.stringify(footprint),
      nodes: seen && JSON.stringify(seen.nodes),
    };
  }
}

/** The nodes that sleeping workloads left and that are gone since. One that was only replaced does not count. */
export function countNodesGone(
  left: NodesLeft[],
  nodes: { name: string }[],
): number {
  const present = new Set(nodes.map(({ name }) => name));
  const bereft = left.filter(({ names }) =>
    names.some(name => !present.has(name)),
  );
  const gone = new Set(
    bereft.flatMap(({ names }) => names).filter(name => !present.has(name)),
  );
  return Math.min(
    gone.size,
    bereft.reduce((most, { total }) => Math.max(most, total - nodes.length), 0),
  );
}
