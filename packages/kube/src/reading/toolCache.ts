import {
  parseKind,
  ScaledObject,
  TOOL_SOURCES,
  ToolIndex,
  ToolObject,
  ToolSource,
  toolSources,
  WorkloadRef,
} from '@napwake/core';
import { resourceName, toolResource } from '../resources';
import { Informer, Watch } from './informer';

export interface ToolCacheOptions {
  cluster: string;
  index: ToolIndex;
  watch: Watch;
  onChange(): void;
  /** Its ScaledObject changed. */
  onWorkload(workload: WorkloadRef): void;
  /** A SleepInfo in it changed. */
  onNamespace(name: string): void;
}

/** Feeds the index that all clusters share with one cluster's objects of GitOps tools and autoscalers. */
export class ToolCache {
  readonly informers: Record<ToolSource, Informer<ToolObject>>;

  constructor(private readonly options: ToolCacheOptions) {
    this.informers = Object.fromEntries(
      toolSources.map(source => [source, this.#watch(source)]),
    ) as Record<ToolSource, Informer<ToolObject>>;
  }

  #watch(source: ToolSource): Informer<ToolObject> {
    const { cluster, index, watch, onChange } = this.options;
    const resource = toolResource(source);
    index.setUnreadable(cluster, source, `${cluster} has not answered yet`);
    return watch<ToolObject>(
      resource,
      TOOL_SOURCES[source].read,
      (now, before) => {
        if (now) index.set(cluster, source, now);
        else if (before) index.delete(cluster, source, before);
        const object = now ?? before;
        if (object) this.#tellConcerned(source, object);
        onChange();
      },
      {
        onState(state) {
          const why =
            state.kind === 'forbidden'
              ? `Napwake may not list ${resourceName(resource)} in ${cluster}`
              : `${cluster} did not answer`;
          index.setUnreadable(
            cluster,
            source,
            'why' in state ? why : undefined,
          );
          onChange();
        },
      },
    );
  }

  /** Most of these objects change only verdicts. These two change decisions. */
  #tellConcerned(source: ToolSource, object: ToolObject): void {
    if (source === 'SleepInfo') this.options.onNamespace(object.namespace);
    if (source !== 'ScaledObject') return;
    const { target } = object as ScaledObject;
    const kind = parseKind(target.kind);
    if (kind) this.options.onWorkload({ ...target, kind });
  }
}
