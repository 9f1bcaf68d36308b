import { DependencyName, Place, placeKey } from '../../model';
import { Claim } from '../onboarding/claim';

export interface GraphNode extends Place {
  claims: Claim[];
  dependsOn: DependencyName[]; /** As its kind says. */
  isScheduled?: boolean;
}

/** Where a workload stands among the others. */
export interface Relations {
  /** Those that need it, from outside its cycle. */
  dependents: GraphNode[];
  /** What it or its cycle needs, from outside that cycle. */
  dependencies: GraphNode[];
  cycle: GraphNode[];

  /** How many levels of dependencies lie below it. */
  depth: number;
  /** For one that runs by a schedule, the other workloads of its entities in its namespace. */
  component: GraphNode[];
  /** Entries of `depends-on` that name no workload. */
  unresolved: string[];
}

const isAlike = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

class MultiMap<Key> extends Map<Key, Set<GraphNode>> {
  add(key: Key, node: GraphNode): void {
    this.set(key, (this.get(key) ?? new Set<GraphNode>()).add(node));
  }

  of(key: Key): GraphNode[] {
    return [...(this.get(key) ?? [])];
  }
}

function remembered<T>(
  known: Map<GraphNode, T>,
  node: GraphNode,
  find: () => T,
): T {
  const value = known.get(node) ?? find();
  known.set(node, value);
  return value;
}

/** Everything that can be reached from `start`, with its distance. */
function reach(
  edges: MultiMap<GraphNode>,
  start: GraphNode,
): Map<GraphNode, number> {
  const distances = new Map([[start, 0]]);
  for (const [node, distance] of distances)
    for (const next of edges.of(node))
      if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

/** An entity's workloads in the dependent's own environment, unless that entity names others. */
function inEnvironmentOf(
  dependent: GraphNode,
  target: GraphNode,
  ref: string,
): boolean {
  const { cluster, namespaces } =
    target.claims.find(claim => claim.ref === ref)?.scope ?? {};
  const sameCluster =
    cluster !== undefined || target.cluster === dependent.cluster;
  return (
    sameCluster &&
    (target.namespace === dependent.namespace ||
      (namespaces !== undefined && !namespaces.includes(dependent.namespace)))
  );
}

/** Who needs whom, from the catalog's `dependsOn` and from `depends-on`. */
export class DependencyGraph {
  readonly #nodes = new Map<string, GraphNode>();
  readonly #needs = new MultiMap<GraphNode>();
  readonly #neededBy = new MultiMap<GraphNode>();
  readonly #component = new MultiMap<GraphNode>();
  readonly #followers = new MultiMap<GraphNode>();
  readonly #unresolved = new Map<GraphNode, string[]>();
  // Each costs a walk of the graph, and a long chain is asked at every change of any of its members.
  readonly #relations = new Map<GraphNode, Relations>();
  readonly #affected = new Map<GraphNode, Place[]>();

  constructor(nodes: GraphNode[]) {
    const byEntity = new MultiMap<string>();
    const byName = new MultiMap<string>();
    // Nothing can need what runs by a schedule: it serves nobody.
    for (const node of nodes.filter(one => !one.isScheduled)) {
      byName.add(`${node.namespace}/${node.name}`, node);
      for (const { ref } of node.claims) byEntity.add(ref, node);
    }
    for (const node of nodes) {
      for (const ref of node.claims.flatMap(claim => claim.dependsOn ?? [])) {
        for (const target of byEntity.of(ref))
          if (inEnvironmentOf(node, target, ref))
            this.#link(node, target, this.#needs, this.#neededBy);
      }
      for (const entry of node.dependsOn) {
        const { text, cluster, namespace, kind } = entry;
        const find = (given: DependencyName) =>
          byName
            .of(`${given.namespace ?? node.namespace}/${given.name}`)
            .filter(
              target =>
                isAlike(target.cluster, given.cluster ?? node.cluster) &&
                isAlike(target.kind, given.kind ?? target.kind),
            );
        const plain = find(entry);
        // A taught kind is not known when the setting is read, so it passes for a namespace there.
        const targets =
          plain.length > 0 || kind || !namespace
            ? plain
            : find({
                ...entry,
                cluster: undefined,
                namespace: cluster?.toLowerCase(),
                kind: namespace,
              });
        targets.forEach(target =>
          this.#link(node, target, this.#needs, this.#neededBy),
        );
        if (targets.length === 0)
          this.#unresolved.set(this.#remember(node), [
            ...(this.#unresolved.get(node) ?? []),
            text,
          ]);
      }
      for (const other of node.isScheduled
        ? node.claims.flatMap(({ ref }) => byEntity.of(ref))
        : []) {
        if (
          other.cluster === node.cluster &&
          other.namespace === node.namespace
        )
          this.#link(node, other, this.#component, this.#followers);
      }
    }
  }

  /** Those that have any relation. */
  places(): Iterable<Place> {
    return this.#nodes.values();
  }

  /** Whether it has any relation. */
  has(place: Place): boolean {
    return this.#nodes.has(placeKey(place));
  }

  relationsOf(place: Place): Relations {
    const node = this.#nodes.get(placeKey(place));
    if (!node)
      return {
        dependents: [],
        dependencies: [],
        cycle: [],
        depth: 0,
        component: [],
        unresolved: [],
      };
    return remembered(this.#relations, node, () => this.#findRelations(node));
  }

  /** Those that need it through others, from outside its cycle, the nearest first. */
  above(place: Place): GraphNode[] {
    return this.#beyond(this.#neededBy, place);
  }

  /** And those that it needs through others. */
  below(place: Place): GraphNode[] {
    return this.#beyond(this.#needs, place);
  }

  #beyond(links: MultiMap<GraphNode>, place: Place): GraphNode[] {
    const node = this.#nodes.get(placeKey(place));
    const cycle = new Set(this.relationsOf(place).cycle);
    return [...(node ? reach(links, node) : [])].flatMap(([other, distance]) =>
      distance > 1 && !cycle.has(other) ? other : [],
    );
  }

  #findRelations(node: GraphNode): Relations {
    const below = reach(this.#needs, node);
    const above = reach(this.#neededBy, node);
    const group = new Set([...above.keys()].filter(other => below.has(other)));
    const outside = (others: GraphNode[]) =>
      [...new Set(others)].filter(other => !group.has(other));
    return {
      dependents: outside(this.#neededBy.of(node)),
      dependencies: outside(
        [...group].flatMap(member => this.#needs.of(member)),
      ),
      cycle: [...group].filter(member => member !== node),
      depth: [...below.values()].at(-1) ?? 0,
      component: this.#component.of(node),
      unresolved: this.#unresolved.get(node) ?? [],
    };
  }

  /** For one that runs by a schedule, the members of its component that it does not need. Any other has `undefined`. */
  leadersOf(place: Place): GraphNode[] | undefined {
    const node = this.#nodes.get(placeKey(place));
    if (!node || !this.#component.has(node)) return undefined;
    const needed = reach(this.#needs, node);
    return this.#component.of(node).filter(member => !needed.has(member));
  }

  /** Those whose decisions may change when this one does. */
  affectedBy(place: Place): Place[] {
    const node = this.#nodes.get(placeKey(place));
    return node
      ? remembered(this.#affected, node, () => this.#findAffected(node))
      : [];
  }

  #findAffected(node: GraphNode): Place[] {
    const dependents = this.#neededBy.of(node);
    const cycles = [node, ...dependents].flatMap(
      other => this.relationsOf(other).cycle,
    );
    return [
      ...new Set([
        ...this.#needs.of(node),
        // A wake starts at the bottom, and need not come down one status at a time.
        ...[...reach(this.#needs, node).keys()].filter(
          other => other !== node && !this.#needs.has(other),
        ),
        ...dependents,
        ...cycles,
        ...this.#followers
          .of(node)
          .flatMap(follower => [follower, ...this.#needs.of(follower)]),
      ]),
    ];
  }

  #remember(node: GraphNode): GraphNode {
    this.#nodes.set(placeKey(node), node);
    return node;
  }

  #link(
    from: GraphNode,
    to: GraphNode,
    forward: MultiMap<GraphNode>,
    backward: MultiMap<GraphNode>,
  ): void {
    if (from === to) return;
    forward.add(this.#remember(from), to);
    backward.add(this.#remember(to), from);
  }
}
