import {
  allMentionsOf,
  isOperatorsService,
  Mention,
  mentionsInConfigMap,
  readSelectingService,
  SelectingService,
  serviceSelects,
  Workload,
  workloadKey,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { CONFIG_MAPS, SERVICES } from '../resources/resources';
import { getObject, listAll } from './list';

export interface Suggestion {
  workload: Workload;
  /** As `namespace/name`. */
  service: string;
  where: string;
}

/** Finds the workloads behind the Services that a workload's configuration names. It never asks for a Secret. */
export class DependencyFinder {
  readonly #selecting = new Map<
    string,
    Promise<SelectingService[] | undefined>
  >();
  readonly #configMaps = new Map<string, Promise<unknown>>();
  readonly #workloads: Map<string, Workload[]>;

  constructor(
    private readonly client: KubeClient,
    workloads: Iterable<Workload>,
  ) {
    this.#workloads = Map.groupBy(workloads, ({ namespace }) => namespace);
  }

  /** `unread` names the ConfigMaps that may not be read. */
  async suggestFor(
    dependent: Workload,
  ): Promise<{ found: Suggestion[]; unread: string[] }> {
    const { namespace, configMaps = [] } = dependent;
    const read = new Map<string, Map<string, Mention[]>>();
    const unread = new Set<string>();
    for (const { name } of configMaps) {
      const id = `${namespace}/${name}`;
      const reading =
        this.#configMaps.get(id) ??
        getObject(this.client, CONFIG_MAPS, { namespace, name });
      this.#configMaps.set(id, reading);
      try {
        read.set(name, mentionsInConfigMap(await reading));
      } catch (error) {
        if (!hasStatus(error, 403)) throw error;
        unread.add(name);
      }
    }
    const found = new Map<string, Suggestion>();
    for (const mention of allMentionsOf(dependent, name => read.get(name)))
      for (const workload of await this.#behind(mention.service))
        if (!found.has(workloadKey(workload)))
          found.set(workloadKey(workload), { workload, ...mention });
    found.delete(workloadKey(dependent));
    return { found: [...found.values()], unread: [...unread] };
  }

  async #behind(service: string): Promise<Workload[]> {
    const [namespace = '', name] = service.split('/');
    const workloads = this.#workloads.get(namespace);
    if (!workloads) return [];
    const selecting =
      this.#selecting.get(namespace) ??
      listAll(this.client, SERVICES, readSelectingService, { namespace });
    this.#selecting.set(namespace, selecting);
    const found = (await selecting)?.find(one => one.name === name);
    return found
      ? workloads.filter(
          workload =>
            serviceSelects(found, workload) ||
            isOperatorsService(found, workload),
        )
      : [];
  }
}
