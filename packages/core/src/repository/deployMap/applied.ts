import { ObjectIndex, ObjectLookup, Workload } from '../../model';
import { advisorSourcesOf } from '../descriptors/advisorSources';
import { Toolbox } from '../descriptors/toolbox';
import { isOfKind } from '../files/repository';
import { merge } from '../kustomize/patches';
import { refTo } from '../rendering/delivery';

/** As the tool would leave it in a cluster, where that counts for a verdict. */
export const asApplied = (
  workload: Workload,
  manager: string,
  setsField: boolean,
): Workload => ({
  ...workload,
  generation: 1,
  replicas: 1,
  lastAppliedSetsReplicas: setsField,
  managers: [
    {
      name: manager,
      applies: true,
      throughScale: false,
      ownsReplicas: setsField,
      containers: [],
      images: [],
      resources: [],
      annotations: Object.keys(workload.annotations),
    },
  ],
});

/** Adds those that some rule looks up. One that cannot be read is left out, as in a cluster. */
export function addToIndex(
  index: ObjectIndex,
  cluster: string,
  tools: Toolbox,
  objects: unknown[],
  namespace?: string,
): void {
  for (const object of objects) {
    const ref = refTo(object, namespace);
    const source = advisorSourcesOf(tools).find(
      one => isOfKind(object, one) && (one.onlyNamed ?? ref.name) === ref.name,
    );
    try {
      if (source)
        index.set(
          cluster,
          source,
          source.read(
            merge(object, { metadata: { namespace: ref.namespace } }),
          ),
        );
    } catch {
      continue;
    }
  }
}

/** The cluster's objects, with those of `newer` in place of their namesakes. */
export function overlaid(
  cluster: ObjectLookup,
  newer: ObjectLookup,
): ObjectLookup {
  return {
    find(source, key, where) {
      const own = newer.find(source, key, where);
      const isReplaced = (old: (typeof own)[number]) =>
        own.some(
          one =>
            one.name === old.name &&
            one.namespace === old.namespace &&
            one.cluster === old.cluster,
        );
      return [
        ...own,
        ...cluster.find(source, key, where).filter(old => !isReplaced(old)),
      ];
    },
    isReadable: (where, source) => cluster.isReadable(where, source),
    whyMissing: (source, where) => cluster.whyMissing(source, where),
    clusterAt: destination => cluster.clusterAt(destination),
  };
}
