import {
  DeployedWorkload,
  Fact,
  Means,
  PlacedGap,
  Repository,
  RepositoryPlace,
  someOf,
} from '@napwake/core';
import { hasKubeconfig } from '@napwake/kube';
import { readFiles } from '../inventory/fromFiles';
import { Inventory } from '../inventory/inventory';
import { readInventory } from '../inventory/read';
import { Selection } from '../inventory/selection';
import { meansOf, namesCluster, ReadingOptions } from '../repository/reading';
import { Chosen, surveyFor } from '../repository/survey';
import { Session } from '../session/session';
import { UsageError } from '../session/terminal';

export interface FixTargets {
  targets: {
    deployed: DeployedWorkload;
    neverPaused?: Fact;
    environment?: string;
  }[];
  means: Means;
  /** Set if they were found in a cluster, or in a dump of one. */
  inventory?: Inventory;
  /** What may hide more of them. */
  gaps: PlacedGap[];
  isChosen?(place: RepositoryPlace): boolean;
}

/** Production often has the namespaces that staging has, and a name alone says nothing of either. */
function refuseIfAmbiguous(chosen: Chosen[], isPlaceNamed: boolean): void {
  const open = chosen.filter(
    ({ deployed, neverPaused }) =>
      deployed.chosenBy === 'namespace' && !neverPaused,
  );
  if (!isPlaceNamed) {
    const names = [
      ...new Set(
        open.map(
          ({ environment, workload }) => `${environment}/${workload.namespace}`,
        ),
      ),
    ];
    if (names.length > 1)
      throw new UsageError(
        `Choose with --in which environments to fix, so that production is not changed by accident. The workloads are in: ${someOf(names.sort())}.`,
      );
  }
  const deployedByTools = open.filter(({ deployed }) => deployed.gitops.tool);
  for (const [namespace, some] of Map.groupBy(
    deployedByTools,
    ({ workload }) => workload.namespace,
  )) {
    const environments = [
      ...new Set(some.map(({ environment }) => environment)),
    ].sort();
    if (environments.length > 1)
      throw new UsageError(
        `The namespace ${namespace} is in several environments: ${someOf(environments)}. Name one, as in --in ${environments[0]}/${namespace}, or all with --in '*/${namespace}'.`,
      );
  }
}

/** From the repository alone if `--in` is given, or if there is no cluster. */
export async function fixTargetsOf(
  session: Session,
  repository: Repository,
  selection: Selection,
  options: ReadingOptions,
  remotes: string[],
): Promise<FixTargets> {
  const { filename } = options;
  const dump: unknown[] = [];
  if (
    options.in === undefined &&
    (filename || namesCluster(session) || hasKubeconfig())
  ) {
    const { inventory, namespace } = await readInventory(
      session,
      filename,
      true,
      dump,
    );
    const workloads = selection.pick(inventory, namespace);
    if (workloads.length === 0)
      throw new Error(
        `There is no such workload in ${namespace ?? 'any namespace'}.`,
      );
    const targets = (await inventory.asDeployed(workloads)).map(deployed => ({
      deployed,
      neverPaused: inventory.whyNeverPaused(deployed.workload),
    }));
    return {
      targets,
      inventory,
      gaps: [],
      means: meansOf(session, options, remotes, filename ? dump : true),
    };
  }
  if (filename) await readFiles(filename, session.terminal, true, dump);
  const means = meansOf(
    session,
    options,
    remotes,
    filename ? dump : namesCluster(session),
  );
  const { chosen, gaps, environments, places } = await surveyFor(
    session,
    repository,
    means,
    selection,
    options.in,
  );
  if (chosen.length + gaps.length === 0)
    throw new Error(
      `The repository has no such workload. Its environments are: ${someOf(environments) || 'none'}.`,
    );
  refuseIfAmbiguous(
    chosen,
    Boolean(
      options.in ?? session.options.namespace ?? session.options.allNamespaces,
    ),
  );
  return {
    targets: chosen,
    gaps,
    means,
    isChosen: place =>
      selection.isEverything && places.choiceOf(place) === 'environment',
  };
}
