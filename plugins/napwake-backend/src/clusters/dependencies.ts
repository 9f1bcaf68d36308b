import {
  DependencyGraph,
  fingerprint,
  job,
  neighboursOf,
  Place,
  placeKey,
  SECOND,
  StringMap,
  Workload,
} from '@napwake/core';
import { EntityDirectory } from '../catalog/directory';
import {
  GraphCluster,
  namesDependencies,
  nodesOf,
  shapeOf,
} from './graphNodes';

/** Building the graph may take at most a tenth of the time. */
const REST_FACTOR = 10;

/** The dependency graph over all clusters, built again when what it is made from has changed. */
export class Dependencies {
  #graph = new DependencyGraph([]);
  readonly #inputs = new Map<string, string>();
  #isStale = true;
  #restUntil = 0;
  #refreshAt = 0;

  constructor(
    private readonly clusters: ReadonlyMap<string, GraphCluster>,
    private readonly directory: Pick<EntityDirectory, 'claimsOn' | 'state'>,
    private readonly defaults: StringMap,
  ) {}

  neighboursOf(cluster: string, workload: Workload) {
    return neighboursOf({ ...workload, cluster }, this.current(), place => {
      const home = this.clusters.get(place.cluster);
      const found =
        place.kind === job.kind
          ? home?.cache.jobs.store.get(place)
          : home?.cache.workloads.get(place);
      return (
        found && {
          workload: found,
          resource: home?.mayWriteIn(place.namespace)
            ? home.cache.resources.of(place)[0]
            : undefined,
        }
      );
    });
  }

  /** Most changes to a workload are to its status, and leave the graph alone. */
  workloadChanged(place: Place): void {
    const { cache } = this.clusters.get(place.cluster) ?? {};
    const workload = cache?.workloads.get(place);
    const input =
      workload &&
      fingerprint(shapeOf(workload, cache?.resources.of(place) ?? []));
    const before = this.#inputs.get(placeKey(place));
    if (before !== input) {
      this.#isStale = true;
      for (const { name } of (before && workload?.configMaps) || [])
        cache?.configMaps.expire(place.namespace, name);
    }
    if (input) this.#inputs.set(placeKey(place), input);
    else this.#inputs.delete(placeKey(place));
    for (const other of this.#graph.affectedBy(place))
      if (other.kind !== job.kind)
        this.clusters.get(other.cluster)?.controller.enqueue(other);
  }

  /** A Service, a ConfigMap or a Job changed. Many Jobs have nothing to do with what sleeps. */
  dependentsChanged(cluster: string, changed?: Workload): void {
    if (
      !changed ||
      changed.mentions ||
      namesDependencies(changed) ||
      this.clusters.get(cluster)?.namespaces.has(changed.namespace)
    )
      this.#isStale = true;
  }

  invalidate(): void {
    this.#isStale = true;
    this.#restUntil = 0;
  }

  current(): DependencyGraph {
    if (performance.now() > this.#refreshAt) {
      this.#refreshAt = performance.now() + SECOND;
      for (const { cache } of this.clusters.values())
        cache.configMaps.refresh();
    }
    if (!this.#isStale || performance.now() < this.#restUntil)
      return this.#graph;
    const began = performance.now();
    const before = this.#graph;
    this.#isStale = false;
    this.#graph = new DependencyGraph(
      [...this.clusters.values()].flatMap(cluster =>
        nodesOf(cluster, this.directory, this.defaults),
      ),
    );
    this.#restUntil =
      performance.now() + (performance.now() - began) * REST_FACTOR;
    for (const place of this.#graph.changedSince(before))
      if (place.kind !== job.kind)
        this.clusters.get(place.cluster)?.controller.enqueueLast(place);
    return this.#graph;
  }
}
