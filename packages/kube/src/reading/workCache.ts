import {
  KindDefinition,
  unreadSource,
  WorkObject,
  WorkReading,
  WorkSource,
  workSourcesOf,
} from '@napwake/core';
import { Groups } from './groups';
import { Informer, Watch } from './informer';

export interface WorkCacheOptions {
  watch: Watch;
  /** What is known of this resource changed, or with none, of all of them. */
  onChange(resource?: { namespace: string; name: string }): void;
}

const keyOf = (namespace: string, name: string) => `${namespace}/${name}`;

/** The backups, restores, upgrades and schedules of one taught kind's resources. */
export class WorkCache {
  readonly watched: { source: WorkSource; informer: Informer<WorkObject> }[];
  readonly #byResource = new Groups<WorkObject>(
    ({ namespace, about }) => about && keyOf(namespace, about),
  );

  constructor(
    definition: KindDefinition | undefined,
    { watch, onChange }: WorkCacheOptions,
  ) {
    const replace = (now?: WorkObject, before?: WorkObject) => {
      this.#byResource.replace(before, now);
      for (const one of [before, now])
        if (one?.about) onChange({ namespace: one.namespace, name: one.about });
    };
    this.watched = (definition ? workSourcesOf(definition) : []).map(
      source => ({
        source,
        informer: watch(source, source.read, replace, {
          onState: () => onChange(),
        }),
      }),
    );
  }

  about({ namespace, name }: { namespace: string; name: string }): WorkReading {
    return {
      objects: this.#byResource.get(keyOf(namespace, name)),
      unread: this.watched.flatMap(({ source, informer }) => {
        const { refusedIn, isCurrent, problem, state } = informer;
        if (refusedIn.includes(namespace))
          return unreadSource(source, `it is forbidden in ${namespace}`, true);
        return isCurrent
          ? []
          : unreadSource(
              source,
              problem ?? 'the cluster has not answered yet',
              state.kind === 'forbidden',
            );
      }),
    };
  }
}
