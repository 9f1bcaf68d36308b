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
  requestsAwake,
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
  /** Of each, in the same order. */
  offers?: (Offer | null)[];
}

/** What a node has for pods, with the labels that decide its price. */
interface Offer {
  resources: Resources;
  labels: StringMap;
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
    const offerOf = new Map(
      nodes.map(({ name, allocatable }): [string, Offer] => [
        name,
        {
          resources: {
            cpu: allocatable.cpu ?? 0,
            memory: allocatable.memory ?? 0,
            ...extendedIn(allocatable),
          },
          labels: JSON.parse(sortOf.get(name) ?? '{}'),
        },
      ]),
    );
    const seen = new Map<string, Seen>();
    for (const workload of workloads) {
      const own = isAsleep(workload) ? [] : podsOf(workload);
      const sorts = Map.groupBy(own, ({ node }) => sortOf.get(node) ?? '{}');
      const names = [...new Set(own.map(pod => pod.node))];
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
                names,
                offers: names.map(name => offerOf.get(name) ?? null),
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
    return {
      ...this.#columns(
        workload,
        seen,
        podsFreedBy(observation),
        freedBy(observation),
      ),
      nodes: seen && JSON.stringify(seen.nodes),
    };
  }

  /** The same for what it reserves now, so that the two add up to what it reserves awake. */
  reservedBy(
    cluster: string,
    observation: Observation,
  ): Requests & { footprint?: string } {
    const { workload, resource } = observation;
    const seen = this.#seen.get(cluster)?.get(workloadKey(workload));
    const awake = requestsAwake(observation);
    const stopped = isAsleep(workload) ? awake : { cpu: 0, memory: 0 };
    const freed = resource?.status.pause ? freedBy(observation) : stopped;
    const pods =
      podsFreedBy(observation) === undefined ? undefined : workload.replicas;
    return this.#columns(workload, seen, pods, {
      cpu: Math.max(0, awake.cpu - freed.cpu),
      memory: Math.max(0, awake.memory - freed.memory),
    });
  }

  /** Of so many pods, or where pods are not counted, of `measured`. */
  #columns(
    workload: Workload,
    seen: Seen | undefined,
    pods: number | undefined,
    measured: Requests,
  ) {
    const whole =
      pods === undefined
        ? {}
        : resourcesTimes(seen?.perPod ?? workload.reserved ?? {}, pods);
    const extended = extendedIn(whole);
    const footprint: Footprint = {
      extended: Object.keys(extended).length > 0 ? extended : undefined,
      on: seen?.on,
    };
    return {
      ...inGib({
        cpu: whole.cpu ?? measured.cpu,
        memory: whole.memory ?? measured.memory,
      }),
      footprint:
        (footprint.extended ?? footprint.on) && JSON.stringify(footprint),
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

export type NodeOffer = Requests & { footprint: Footprint };

/** What one of the nodes that are gone had, on average. `undefined` unless that is known of each. */
export function meanOfferGone(
  left: NodesLeft[],
  nodes: { name: string }[],
): NodeOffer | undefined {
  const byName = new Map(
    left.flatMap(({ names, offers }) =>
      names.map((name, at) => [name, offers?.[at]] as const),
    ),
  );
  for (const { name } of nodes) byName.delete(name);
  const offers = [...byName.values()].flatMap(offer => offer ?? []);
  if (offers.length === 0 || offers.length < byName.size) return undefined;
  const mean = resourcesTimes(
    sumOfResources(offers.map(({ resources }) => resources)),
    1 / offers.length,
  );
  const cores = (some: Offer[]) =>
    some.reduce((sum, { resources }) => sum + (resources.cpu ?? 0), 0);
  const sorts = Map.groupBy(offers, ({ labels }) => JSON.stringify(labels));
  return {
    ...inGib({ cpu: mean.cpu ?? 0, memory: mean.memory ?? 0 }),
    footprint: {
      extended: extendedIn(mean),
      on: Array.from(sorts, ([labels, some]) => ({
        share: cores(some) / cores(offers) || 0,
        labels: JSON.parse(labels),
      })),
    },
  };
}
