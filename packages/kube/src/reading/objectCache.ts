import {
  CONTROL_PLANE_SOURCES,
  DISRUPTION_BUDGETS,
  HPAS,
  IndexedObject,
  isSameJson,
  ObjectIndex,
  ObjectSource,
  objectSourcesOf,
  parseKind,
  SCALED_OBJECTS,
  ScaledObject,
  SLEEP_INFOS,
  TARGET_GROUP_BINDINGS,
  Toolbox,
  Touched,
  VPAS,
  WorkloadRef,
} from '@napwake/core';
import { isNamespaced, resourceName } from '../resources/resources';
import { Watch } from './informer';
import { WatchState } from './reflector';
import { ReadScope, withToolNamespaces } from './scope';

const AUTOSCALERS: ObjectSource[] = [SCALED_OBJECTS, HPAS, VPAS];
const BY_SERVICE = [...CONTROL_PLANE_SOURCES, TARGET_GROUP_BINDINGS];

/** These act only in their own namespace, so reading a workload's is enough. */
const LOCAL = [
  ...AUTOSCALERS,
  DISRUPTION_BUDGETS,
  SLEEP_INFOS,
  TARGET_GROUP_BINDINGS,
];

export interface ObjectCacheOptions {
  cluster: string;
  index: ObjectIndex;
  tools: Toolbox;
  scope: ReadScope | undefined;
  watch: Watch;
  /** With the workloads whose syncs may have changed. */
  onChange(touched?: Touched[]): void;
  /** One of its autoscalers changed. */
  onWorkload(workload: WorkloadRef): void;
  /** A SleepInfo in it changed, or what calls one of its Services. */
  onNamespace(name: string): void;
}

/** Feeds the index that all clusters share with one cluster's objects of GitOps tools and autoscalers. */
export function watchObjects(options: ObjectCacheOptions) {
  const { cluster, index, scope, watch, onChange } = options;

  /** Most of these objects change only verdicts. These change decisions. */
  function tellConcerned(
    source: ObjectSource,
    object: IndexedObject,
    isNews: boolean,
  ) {
    if (source === SLEEP_INFOS || (isNews && source === DISRUPTION_BUDGETS))
      options.onNamespace(object.namespace);
    if (BY_SERVICE.includes(source))
      for (const service of object.keys)
        options.onNamespace(service.replace(/\/.*/, ''));
    if (!isNews || !AUTOSCALERS.includes(source)) return;
    const { target } = object as ScaledObject;
    options.onWorkload({
      ...target,
      kind: parseKind(target.kind) ?? target.kind,
    });
  }

  function noteState(source: ObjectSource, state: WatchState) {
    const name = resourceName(source);
    const isPart =
      scope &&
      state.kind === 'live' &&
      isNamespaced(source) &&
      !LOCAL.includes(source);
    if (isPart)
      index.setUnreadable(
        cluster,
        source,
        `Napwake reads ${name} only in ${withToolNamespaces(scope)?.join(', ')} of ${cluster}`,
        true,
      );
    else if (state.kind === 'forbidden')
      index.setUnreadable(
        cluster,
        source,
        `Napwake may not list ${name} in ${cluster}`,
      );
    else
      index.setUnreadable(
        cluster,
        source,
        'why' in state ? `${cluster} did not answer` : undefined,
      );
  }

  function informerOf(source: ObjectSource) {
    index.setUnreadable(cluster, source, `${cluster} has not answered yet`);
    return watch(
      source,
      source.read,
      (now, before) => {
        if (now) index.set(cluster, source, now);
        else if (before) index.delete(cluster, source, before);
        // An HPA's status changes all the time.
        const isNews = !isSameJson(before, now);
        for (const object of [before, now])
          if (object) tellConcerned(source, object, isNews);
        onChange(
          options.tools.touchedBy({ cluster, index, source, now, before }),
        );
      },
      {
        namespaces: LOCAL.includes(source)
          ? scope?.namespaces
          : withToolNamespaces(scope),
        onState(state) {
          noteState(source, state);
          onChange();
        },
      },
    );
  }

  return new Map(
    objectSourcesOf(options.tools).map(source => [source, informerOf(source)]),
  );
}
