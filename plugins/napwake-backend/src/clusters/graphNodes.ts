import {
  allMentionsOf,
  asMarked,
  GraphNode,
  isIgnoredDependency,
  isOperatorsService,
  job,
  ManagedWorkload,
  Observation,
  Place,
  placeIn,
  Service,
  staysForItsData,
  StringMap,
  Workload,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import { ClusterCache } from '@napwake/kube';
import { EntityDirectory } from '../catalog/directory';
import { KnownCluster } from '../connections/knownCluster';

export type GraphCluster = Omit<KnownCluster, 'client' | 'lease'>;

/** Settings are worked out only where one of these keys stands, since that is most of the cost. */
const IN_SETTINGS = /depend|together|^owner$/i;
const IN_MARKS = /depend|napwake.*(together|owner$)/i;
/** These also decide whether it sleeps together with others. */
const SHAPING =
  /depend|together|owner$|data$|sleep.?mode|dry.?run|managed$|ignore$/i;

function entriesIn(
  pattern: RegExp,
  holders: (StringMap | undefined)[],
): string[] {
  const entries = [];
  for (const marks of holders)
    for (const key in marks)
      if (pattern.test(key)) entries.push(`${key}=${marks[key]}`);
  return entries;
}

type Marked = { annotations?: StringMap; labels?: StringMap } | undefined;
const marksOf = (holders: Marked[]) =>
  holders.flatMap(one => [one?.annotations, one?.labels]);
const settingsIn = (holders: { settings: StringMap }[]) =>
  holders.map(({ settings }) => settings);

export const namesDependencies = (workload: Workload) =>
  entriesIn(IN_MARKS, marksOf([asMarked(workload)])).length > 0;

/** All of a workload that the graph is made from. */
export const shapeOf = (workload: Workload, resources: ManagedWorkload[]) => [
  workload.labels,
  workload.podLabels,
  workload.template,
  workload.partOf,
  workload.lendsTo,
  workload.ofKind.isScheduled,
  workload.claimsNoVolumes,
  resources.length,
  entriesIn(SHAPING, [
    workload.annotations,
    ...marksOf(resources),
    ...settingsIn(resources),
  ]),
];

/** The workloads behind each Service, by its `namespace/name`. A namespace is gone through when it is first asked for. */
function backendFinder({ network, workloads }: ClusterCache, all: Workload[]) {
  const waiting = Map.groupBy(all, ({ namespace }) => namespace);
  const selected = new Map<Service, Workload[]>();
  return (key: string): WorkloadRef[] => {
    const [namespace = '', name = ''] = key.split('/');
    const service = network.services.store.get({ namespace, name });
    if (!service) return [];
    for (const workload of waiting.get(namespace) ?? [])
      for (const one of workload.lendsTo
        ? []
        : network.servicesSelecting(workload))
        selected.set(one, [...(selected.get(one) ?? []), workload]);
    waiting.delete(namespace);
    const owner =
      service.owner && workloads.get({ namespace, ...service.owner });
    return [
      ...(selected.get(service) ?? []),
      ...(owner && isOperatorsService(service, owner) ? [owner] : []),
    ].map(one => ({ namespace, ...(one.partOf ?? one) }));
  };
}

/** One that Napwake will never pause would keep the others awake for ever. */
function groupOf(
  cluster: GraphCluster,
  { workload, settings, resource, enrolment }: Observation,
): GraphNode['together'] {
  if (!settings.values.together) return undefined;
  if (workload.kind === job.kind) return 'live';
  if (
    !resource ||
    enrolment.kind === 'left-out' ||
    !cluster.mayWriteIn(workload.namespace) ||
    staysForItsData(workload, settings)
  )
    return undefined;
  return settings.values['dry-run'] ? 'dry-run' : 'live';
}

/** One cluster's workloads and running Jobs, each with what it says that it needs. */
export function nodesOf(
  cluster: GraphCluster,
  directory: Pick<EntityDirectory, 'claimsOn' | 'state'>,
  defaults: StringMap,
): GraphNode[] {
  const { cache } = cluster;
  const isSetForAll =
    entriesIn(IN_SETTINGS, [defaults, ...settingsIn(cluster.policiesInForce())])
      .length > 0;
  const workloads = Array.from(cache.workloads.all());
  const behind = backendFinder(cache, workloads);
  // An entity may name only a part, or the Deployment whose template a Rollout runs. What runs them speaks for them.
  const spokenFor = Map.groupBy(
    workloads.filter(({ partOf, lendsTo }) => partOf ?? lendsTo),
    one => workloadKey({ ...one, ...(one.partOf ?? one.lendsTo) }),
  );

  /** Until its Services, its ConfigMaps and the catalog are read, what was last found stands. */
  function inferredFor(
    workload: Workload,
    seen: Observation | undefined,
    remembered: Place[],
  ): NonNullable<GraphNode['inferred']> {
    const { namespace } = workload;
    const {
      'infer-dependencies': infers = true,
      'ignore-dependencies': ignored = [],
    } = seen?.settings.values ?? {};
    let isWhole =
      cache.network.services.isSettled && seen?.enrolment.kind !== 'undecided';
    const mentions = !infers
      ? []
      : allMentionsOf(workload, name => {
          if (!cluster.namespaces.has(namespace)) return undefined;
          const { byKey, isKnown } = cache.configMaps.of(namespace, name);
          isWhole &&= isKnown === true;
          return byKey;
        });
    return [
      ...mentions.flatMap(mention =>
        behind(mention.service).map(ref => ({
          ...mention,
          target: placeIn(cluster.name, ref),
        })),
      ),
      ...(isWhole ? [] : remembered.map(target => ({ target }))),
    ].filter(({ target }) => !isIgnoredDependency(ignored, workload, target));
  }

  function nodeOf(workload: Workload): GraphNode {
    const others = spokenFor.get(workloadKey(workload)) ?? [];
    const claims = [workload, ...others].flatMap(one =>
      directory.claimsOn(cluster.name, one),
    );
    const resources = cache.resources.of(workload);
    const remembered = resources[0]?.status.needs ?? [];
    const isSet =
      isSetForAll ||
      // Its entity may be one that has not been read yet.
      (remembered.length > 0 && directory.state !== 'settled') ||
      entriesIn(IN_SETTINGS, settingsIn(resources)).length > 0 ||
      entriesIn(
        IN_MARKS,
        marksOf([
          asMarked(workload),
          cache.namespace(workload.namespace),
          ...claims,
          ...resources,
        ]),
      ).length > 0;
    const seen = isSet ? cluster.observe(workload) : undefined;
    const lenders = others
      .filter(({ lendsTo }) => lendsTo)
      .map(one => cluster.settingsOf(one));
    return {
      ...placeIn(cluster.name, workload),
      claims,
      holders: claims.length === 0 ? seen?.holders : undefined,
      dependsOn: [seen?.settings, ...lenders].flatMap(
        settings => settings?.values['depends-on'] ?? [],
      ),
      inferred: inferredFor(workload, seen, remembered),
      together: seen && groupOf(cluster, seen),
      isScheduled: workload.ofKind.isScheduled,
    };
  }

  const nodes = [
    ...workloads.filter(({ partOf }) => !partOf),
    ...cache.jobs.store.values(),
  ].map(nodeOf);
  cache.configMaps.sweep();
  return nodes;
}
