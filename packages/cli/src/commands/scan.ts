import {
  Assessment,
  isGitOps,
  lossesOf,
  lossesOfStopping,
  refOf,
  Said,
  said,
  Verdict,
  wayToSleep,
  Workload,
} from '@napwake/core';
import { Inventory } from '../inventory/inventory';
import { readInventory } from '../inventory/read';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { movesOf } from './movingIn';
import { failingFrom, report } from './scanReport';

export interface ScanOptions {
  filename?: string[];
  failOn?: Verdict;
  fixes?: boolean;
}

/** By the controller's own rule, with the settings that the cluster shows. */
function lossesIn(
  inventory: Inventory,
  { workload, gitops }: { workload: Workload; gitops: Assessment },
): Said[] {
  // Most workloads of a large scan have nothing to lose, and need no settings.
  if (lossesOfStopping(workload, { data: 'keep' }).length === 0) return [];
  const settings = inventory.settingsOf(workload);
  const way = () => wayToSleep(workload, settings.values, () => gitops);
  return lossesOf({ workload, settings, way }).map(loss =>
    said(loss, Date.now()),
  );
}

export async function scan(
  session: Session,
  names: string[],
  { filename, failOn, fixes }: ScanOptions,
): Promise<number> {
  const { terminal, options } = session;
  const selection = new Selection(names, options);
  const { inventory, namespace } = await readInventory(
    session,
    filename,
    failOn !== undefined,
  );
  const workloads = selection.pick(inventory, namespace, true);
  const assessed = await inventory.assess(workloads, done =>
    terminal.progress(`Checked ${done} of ${workloads.length} workloads`),
  );
  const findings = assessed.map(finding => ({
    ...finding,
    otherScalers: movesOf(inventory, finding.workload),
    losses: lossesIn(inventory, finding),
  }));

  const data = findings.map(({ workload, gitops, otherScalers, losses }) => ({
    ...refOf(workload),
    replicas: workload.replicas,
    gitops,
    otherScalers,
    losses,
  }));
  terminal.result(
    { workloads: data },
    () =>
      report(
        findings,
        fixes ?? (selection.hasNames || terminal.format === 'wide'),
      ),
    data,
  );

  const failing = failingFrom(failOn);
  const failed = findings.filter(
    ({ gitops }) => isGitOps(gitops) && failing.includes(gitops.verdict),
  ).length;
  if (failed > 0)
    terminal.note(
      `--fail-on ${failOn}: ${failed} of ${findings.length} workloads fail.`,
    );
  return failed > 0 ? 1 : 0;
}
