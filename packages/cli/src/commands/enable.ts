import { MANAGED, pauseWarning, Workload } from '@napwake/core';
import { hasStatus } from '@napwake/kube';
import { ClusterReader } from '../inventory/fromCluster';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { dryRunSources, Switch } from './dryRunSources';
import {
  eachOf,
  failed,
  reportOutcomes,
  Result,
  withFixHint,
} from './outcomes';

type Enabling = { workload: Workload; switches: Switch[] };

function refusalOf({ switches }: Enabling): Result | undefined {
  const fromGit = switches.flatMap(({ setBy, description, yaml }) =>
    setBy && !setBy.isPassive ? [{ tool: setBy.name, description, yaml }] : [],
  );
  if (!fromGit[0]) return undefined;
  return {
    outcome: 'refused',
    message: `${fromGit[0].tool} sets dry-run on ${fromGit.map(({ description }) => description).join(' and ')} from Git, and would set it again. Make this change in Git, or use --force:`,
    yaml: fromGit.map(({ yaml }) => yaml).join('---\n'),
  };
}

function warningOf({ setBy, description }: Switch): string | undefined {
  if (setBy?.isPassive)
    return `${setBy.name} set dry-run on ${description}: the chart's values need "false" too, or the next upgrade sets it again.`;
  return (
    setBy &&
    `${setBy.name} will set dry-run on ${description} again, until Git says "false" too.`
  );
}

/** Ends dry-run for the chosen workloads alone. If any of it must be changed in Git, nothing is changed. */
export async function enable(
  session: Session,
  names: string[],
  { all, force }: { all?: boolean; force?: boolean },
): Promise<number> {
  const { terminal } = session;
  const selection = new Selection(names, session.options).requireIntent(all);
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  const unreadable = (error: unknown) =>
    hasStatus(error, 403)
      ? terminal.warn(
          'You may not read the Namespace, which could set dry-run too.',
        )
      : Promise.reject(error);
  await Promise.all([
    reader.workloads(),
    reader.managedWorkloads(),
    reader.tools(),
    reader.namespaces().catch(unreadable),
  ]);

  const workloads = selection.pick(inventory, session.namespace);
  const plans = workloads.map(workload => ({
    workload,
    switches: dryRunSources(
      workload,
      inventory.resourcesFor(workload)[0],
      inventory.namespaces.get(workload.namespace),
      selection.isEverything,
    ),
  }));
  const isBlocked = !force && plans.some(refusalOf);

  // Many workloads share one Namespace, which is patched once.
  const patches = new Map<string, Promise<unknown>>();
  const turnOff = ({ path, patch }: Switch) => {
    const key = `${path} ${JSON.stringify(patch)}`;
    if (!patches.has(key))
      patches.set(
        key,
        session.home.client.request({
          method: 'PATCH',
          path,
          query: { fieldManager: 'kubectl-napwake' },
          body: patch,
        }),
      );
    return patches.get(key);
  };

  async function carryOut(plan: Enabling): Promise<Result> {
    const { switches } = plan;
    const unmanaged =
      inventory.resourcesFor(plan.workload).length === 0
        ? ` Napwake does not manage it yet: opt it in with ${MANAGED}=true.`
        : '';
    if (switches.length === 0)
      return {
        outcome: 'unchanged',
        message: `It is not in dry-run.${unmanaged}`,
      };
    if (isBlocked)
      return (
        refusalOf(plan) ?? {
          outcome: 'unchanged',
          message: 'Nothing was changed, because another workload was refused.',
        }
      );
    try {
      for (const change of switches) await turnOff(change);
    } catch (error) {
      return failed(error);
    }
    const places = [
      ...new Set(switches.map(({ description }) => description)),
    ].join(' and ');
    return {
      outcome: 'enabled',
      message: `Dry-run is now off on ${places}.${unmanaged}`,
      warning: switches.map(warningOf).filter(Boolean).join(' '),
    };
  }

  const verdicts = new Map(
    (await inventory.assess(workloads)).map(({ workload, gitops }) => [
      workload,
      pauseWarning(gitops),
    ]),
  );
  const results = await eachOf(plans, async plan => {
    const { workload } = plan;
    const result = await carryOut(plan);
    return {
      workload,
      ...result,
      warning:
        [result.warning, withFixHint(verdicts.get(workload), workload)]
          .filter(Boolean)
          .join(' ') || undefined,
    };
  });
  const exitCode = reportOutcomes(
    terminal,
    results,
    `There is no such workload in ${session.namespace ?? 'any namespace'}.`,
  );
  return results.length === 0 ? 1 : exitCode;
}
