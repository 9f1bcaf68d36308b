import {
  asMarked,
  DependencyGraph,
  fingerprint,
  GraphNode,
  ManagedWorkload,
  neighboursOf,
  Place,
  placeIn,
  placeKey,
  StringMap,
  Workload,
  workloadKey,
} from '@napwake/core';
import { EntityDirectory } from '../catalog/directory';
import { KnownCluster } from '../connections/knownCluster';

type Member = Omit<KnownCluster, 'client' | 'lease'>;
type Directory = Pick<EntityDirectory, 'claimsOn'>;

const marksOf = (resources: ManagedWorkload[]) =>
  resources.flatMap(({ settings, annotations, labels }) => [
    settings,
    annotations,
    labels,
  ]);

/** Building the graph may take at most a tenth of the time. */
const REST_FACTOR = 10;

/** The dependency graph over all clusters, built again when what it is made from has changed. */
export class Dependencies {
  #graph = new DependencyGraph([]);
  readonly #inputs = new Map<string, string>();
  #isStale = true;
  #restUntil = 0;

  constructor(
    private readonly clusters: ReadonlyMap<string, Member>,
    private readonly directory: Directory,
    private readonly defaults: StringMap,
  ) {}

  neighboursOf(cluster: string, workload: Workload) {
    return neighboursOf({ ...workload, cluster }, this.current(), place => {
      const home = this.clusters.get(place.cluster);
      const found = home?.cache.workloads.get(place);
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
    const mentions = mentionsIn([
      workload?.annotations,
      workload?.podLabels,
      ...marksOf(cache?.resources.of(place) ?? []),
    ]);
    const input =
      workload &&
      fingerprint([
        workload.labels,
        mentions,
        workload.partOf,
        workload.lendsTo,
        workload.ofKind.isScheduled,
      ]);
    if (this.#inputs.get(placeKey(place)) !== input) this.#isStale = true;
    if (input) this.#inputs.set(placeKey(place), input);
    else this.#inputs.delete(placeKey(place));
    for (const other of this.#graph.affectedBy(place))
      this.clusters.get(other.cluster)?.controller.enqueue(other);
  }

  invalidate(): void {
    this.#isStale = true;
    this.#restUntil = 0;
  }

  current(): DependencyGraph {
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
    for (const place of [...before.places(), ...this.#graph.places()])
      this.clusters.get(place.cluster)?.controller.enqueueLast(place);
    return this.#graph;
  }
}

function mentionsIn(holders: (StringMap | undefined)[]): string[] {
  const mentions = [];
  for (const marks of holders)
    for (const key in marks)
      if (/depend/i.test(key)) mentions.push(`${key}=${marks[key]}`);
  return mentions;
}

/** Settings are worked out only where something mentions `depends-on`, since that is most of the cost. */
function nodesOf(
  cluster: Member,
  directory: Directory,
  defaults: StringMap,
): GraphNode[] {
  const { cache } = cluster;
  const shared = [
    defaults,
    ...cluster.policiesInForce().map(({ settings }) => settings),
  ];
  const isMentionedForAll = mentionsIn(shared).length > 0;
  const workloads = Array.from(cache.workloads.all());
  // An entity may name only a part, or the Deployment whose template a Rollout runs. What runs them speaks for them.
  const spokenFor = Map.groupBy(
    workloads.filter(({ partOf, lendsTo }) => partOf ?? lendsTo),
    one => workloadKey({ ...one, ...(one.partOf ?? one.lendsTo) }),
  );
  return workloads
    .filter(({ partOf }) => !partOf)
    .map(workload => {
      const others = spokenFor.get(workloadKey(workload)) ?? [];
      const claims = [workload, ...others].flatMap(one =>
        directory.claimsOn(cluster.name, one),
      );
      const resources = cache.resources.of(workload);
      const isMentioned =
        isMentionedForAll ||
        resources[0]?.status.needs !== undefined ||
        mentionsIn([
          ...[
            asMarked(workload),
            cache.namespace(workload.namespace),
            ...claims,
          ].flatMap(one => [one?.annotations, one?.labels]),
          ...marksOf(resources),
        ]).length > 0;
      const dependsOn = [
        ...(isMentioned ? [workload] : []),
        ...others.filter(({ lendsTo }) => lendsTo),
      ].flatMap(one => dependsOnOf(cluster, one));
      return {
        ...placeIn(cluster.name, workload),
        claims,
        dependsOn,
        isScheduled: workload.ofKind.isScheduled,
      };
    });
}

function dependsOnOf(
  cluster: Member,
  workload: Workload,
): GraphNode['dependsOn'] {
  const { resource, settings, enrolment } = cluster.observe(workload);
  // Until the catalog can say, what it last said stands.
  const remembered =
    enrolment.kind === 'undecided' ? (resource?.status.needs ?? []) : [];
  return [
    ...settings.values['depends-on'],
    ...remembered.map(place => ({ ...place, text: placeKey(place) })),
  ];
}
