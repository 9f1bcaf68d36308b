import { DependencyName, Mention, Place, placeKey } from '../../model';
import { Claim } from '../onboarding/claim';

export interface GraphNode extends Place {
  claims: Claim[];
  /** Whose it is, if that is not `claims`. */
  holders?: Claim[];
  dependsOn: DependencyName[];
  /** The workloads behind the Services that its configuration names. One without a Service is remembered from before. */
  inferred?: (Partial<Mention> & { target: Place })[];
  /** It sleeps and wakes with the others in its namespace that have the same. One in dry-run never sleeps, and must not hold the others. */
  together?: 'live' | 'dry-run';
  /** As its kind says. */
  isScheduled?: boolean;
}

/**
 * Why one workload needs another.
 * @public
 */
export type Origin =
  | { from: 'catalog' | 'depends-on' | 'together' | 'remembered' }
  | { from: 'configuration'; service: string; where: string };

/** Where a workload stands among the others. */
export interface Relations {
  /** Those that need it, from outside its cycle. */
  dependents: GraphNode[];
  /** What starts before it: what it or its cycle needs from outside that cycle, and its own dependencies among those that it sleeps together with. */
  dependencies: GraphNode[];
  /** Those with which it sleeps and wakes as one. */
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

/** Who needs whom, from the catalog's `dependsOn`, `depends-on`, configuration and `together`. */
export class DependencyGraph {
  readonly #nodes = new Map<string, GraphNode>();
  readonly #needs = new MultiMap<GraphNode>();
  readonly #neededBy = new MultiMap<GraphNode>();
  /** Those of `#needs` that give an order, which `together` does not. */
  readonly #calls = new MultiMap<GraphNode>();
  readonly #origins = new Map<GraphNode, Map<GraphNode, Origin>>();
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
            this.#need(node, target, { from: 'catalog' });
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
          this.#need(node, target, { from: 'depends-on' }),
        );
        if (targets.length === 0)
          this.#unresolved.set(this.#remember(node), [
            ...(this.#unresolved.get(node) ?? []),
            text,
          ]);
      }
      for (const { target, service, where } of node.inferred ?? [])
        for (const found of byName.of(`${target.namespace}/${target.name}`))
          if (placeKey(found) === placeKey(target))
            this.#need(
              node,
              found,
              service && where
                ? { from: 'configuration', service, where }
                : { from: 'remembered' },
            );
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
    for (const all of Map.groupBy(
      nodes.filter(({ together }) => together),
      ({ cluster, namespace, together }) =>
        `${cluster}/${namespace}/${together}`,
    ).values())
      this.#tie(all);
  }

  /** A ring makes them one cycle. What runs by a schedule needs them, and follows them as it would its component. */
  #tie(all: GraphNode[]): void {
    const members = all.filter(({ isScheduled }) => !isScheduled);
    for (const node of all) {
      const next = members[(members.indexOf(node) + 1) % members.length];
      if (next) this.#link(node, next, this.#needs, this.#neededBy);
      for (const member of node.isScheduled ? members : [])
        this.#link(node, member, this.#component, this.#followers);
    }
  }

  /** What it needs itself, and why. */
  originsOf(place: Place): [GraphNode, Origin][] {
    const node = this.#nodes.get(placeKey(place));
    if (!node) return [];
    const own = this.#origins.get(node) ?? new Map<GraphNode, Origin>();
    const tied = [...reach(this.#needs, node).keys()].filter(
      other =>
        node.together &&
        other.together === node.together &&
        other !== node &&
        !own.has(other) &&
        other.cluster === node.cluster &&
        other.namespace === node.namespace,
    );
    return [
      ...own,
      ...tied.map((other): [GraphNode, Origin] => [
        other,
        { from: 'together' },
      ]),
    ];
  }

  /** Those whose relations may be others than in `before`: all that are linked, in either graph, to one whose own links differ. */
  changedSince(before: DependencyGraph): Place[] {
    const changed = new Map<string, Place>();
    for (const [key, node] of [...before.#nodes, ...this.#nodes])
      if (before.#signatureOf(key) !== this.#signatureOf(key))
        changed.set(key, node);
    for (const key of changed.keys())
      for (const graph of [before, this]) {
        const node = graph.#nodes.get(key);
        for (const links of node
          ? [graph.#needs, graph.#neededBy, graph.#component, graph.#followers]
          : [])
          for (const other of node ? links.of(node) : [])
            changed.set(placeKey(other), other);
      }
    return [...changed.values()];
  }

  #signatureOf(key: string): string | undefined {
    const node = this.#nodes.get(key);
    return (
      node &&
      [this.#needs, this.#calls, this.#component]
        .map(links => links.of(node).map(placeKey).join())
        .concat(this.#unresolved.get(node) ?? [])
        .join(' ')
    );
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
    const dependencies = [
      ...outside([...group].flatMap(member => this.#needs.of(member))),
      ...this.#calls
        .of(node)
        .filter(
          other => group.has(other) && !reach(this.#calls, other).has(node),
        ),
    ];
    return {
      dependents: outside(this.#neededBy.of(node)),
      dependencies,
      cycle: [...group].filter(member => member !== node),
      depth: Math.max(
        [...reach(this.#calls, node).values()].at(-1) ?? 0,
        Math.sign(dependencies.length),
      ),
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

  #need(node: GraphNode, target: GraphNode, origin: Origin): void {
    const origins = this.#origins.get(node) ?? new Map<GraphNode, Origin>();
    if (node === target || origins.has(target)) return;
    this.#origins.set(node, origins.set(target, origin));
    this.#calls.add(node, target);
    this.#link(node, target, this.#needs, this.#neededBy);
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
