import {
  asDependency,
  dependsOnLines,
  isIgnoredDependency,
  placeIn,
  refOf,
  workloadKey,
} from '@napwake/core';
import { DependencyFinder, hasStatus } from '@napwake/kube';
import { ClusterReader } from '../inventory/fromCluster';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { indented, label } from '../session/terminal';
import { eachOf } from './outcomes';

export async function deps(session: Session, names: string[]): Promise<number> {
  const { terminal, home, options } = session;
  const selection = new Selection(names, options);
  const read = async (from: Session) => {
    const reader = new ClusterReader(from);
    await Promise.all([
      reader.workloads(),
      reader.managedWorkloads().catch(() => false),
      reader.namespaces().catch(() => {}),
    ]);
    return reader.inventory;
  };
  // A dependency may be in any namespace.
  const everywhere = new Session({ ...options, allNamespaces: true }, terminal);
  const inventory = await read(everywhere)
    .catch(error => {
      if (!hasStatus(error, 403) || !session.namespace) throw error;
      terminal.warn(
        `You may not list workloads in all namespaces, so only those in ${session.namespace} are found.`,
      );
      return read(session);
    })
    .finally(() => everywhere.close());
  const graph = inventory.dependencies();
  const finder = new DependencyFinder(
    home.client,
    inventory.workloads.values(),
  );
  const workloads = await eachOf(
    selection.pick(inventory, session.namespace, true),
    async workload => {
      const {
        'depends-on': declared,
        'infer-dependencies': infers,
        'ignore-dependencies': ignored,
      } = inventory.settingsOf(workload).values;
      const { dependencies, cycle } = graph.relationsOf(
        placeIn(home.name, workload),
      );
      const known = new Set([...dependencies, ...cycle].map(workloadKey));
      const { found, unread } = await finder.suggestFor(workload);
      for (const name of unread)
        terminal.warn(
          `${label(workload)}: you may not read its ConfigMap ${name}.`,
        );
      const suggested = found
        .filter(one => !known.has(workloadKey(one.workload)))
        .map(({ service, where, ...one }) => ({
          ...refOf(one.workload),
          service,
          where,
          counts:
            infers && !isIgnoredDependency(ignored, workload, one.workload),
        }));
      return {
        ...refOf(workload),
        declared: declared.map(({ text }) => text),
        suggested,
        yaml:
          suggested.length > 0
            ? dependsOnLines(
                declared,
                suggested.map(one => asDependency(workload, one)),
              )
            : undefined,
      };
    },
  );
  const lines = workloads
    .filter(({ declared, suggested }) => declared.length + suggested.length > 0)
    .flatMap(one => [
      label(one),
      ...one.declared.map(text => `  declared:  ${text}`),
      ...one.suggested.map(
        other =>
          `  ${other.counts ? 'found:    ' : 'ignored:  '} ${label(other)}, since ${other.where} names the Service ${other.service}`,
      ),
      ...(one.yaml && one.suggested.some(({ counts }) => !counts)
        ? indented(one.yaml, 4)
        : []),
      '',
    ]);
  terminal.result({ workloads }, () => [
    ...(lines.length > 0 ? lines : ['No dependency is declared or found.']),
    'A workload wakes its dependencies, and keeps them awake. "declared" ones come from its depends-on setting, and "found" ones from its configuration.',
    "To turn found ones off, set ignore-dependencies or infer-dependencies. The catalog's dependsOn counts too, but is not shown here.",
  ]);
  return 0;
}
