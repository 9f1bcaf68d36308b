import {
  conditionOf,
  conditionsWith,
  headlineIn,
  kindAndName,
  recordedCount,
  refOf,
  reportOf,
  say,
  whyStopped,
} from '@napwake/core';
import { ClusterReader } from '../inventory/fromCluster';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { label, table } from '../session/terminal';

export async function status(
  session: Session,
  names: string[],
): Promise<number> {
  const { terminal } = session;
  const selection = new Selection(names, session.options);
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  await Promise.all([
    reader.managedWorkloadsOrWarn(),
    reader.workloads(),
    reader.tools(),
  ]);

  const shown = selection
    .pick(inventory, session.namespace, true)
    .filter(
      workload =>
        selection.hasNames ||
        inventory.resourcesFor(workload).length > 0 ||
        recordedCount(workload, undefined) !== undefined,
    );
  const workloads = (await inventory.assess(shown)).map(
    ({ workload, gitops }) => {
      const [resource] = inventory.resourcesFor(workload);
      const stored = resource?.status;
      const now = Date.now();
      const report = reportOf(workload, stored, now);
      for (const type of conditionsWith('level')) {
        const condition = conditionOf(stored, type);
        if (condition?.status === 'True')
          terminal.warn(`${label(workload)}: ${condition.message}`);
      }
      const unmanaged =
        report.state === 'stopped'
          ? say(whyStopped(workload), now)
          : 'not managed by Napwake';
      return {
        ...refOf(workload),
        ...report,
        managed: resource !== undefined,
        message: headlineIn(workload, stored)?.message ?? unmanaged,
        conditions: stored?.conditions ?? [],
        settings: stored?.settings ?? [],
        gitops,
      };
    },
  );

  const isWide = terminal.format === 'wide';
  const rows = workloads.map(
    ({
      namespace,
      kind,
      name,
      state,
      replicas,
      way,
      pause,
      lastScaledUp,
      dryRun,
      gitops,
      message,
      settings,
    }) => [
      namespace,
      kindAndName({ kind, name }),
      state,
      pause && way !== 'shrink'
        ? `${replicas} of ${pause.previousReplicas}`
        : String(replicas),
      lastScaledUp?.fieldManager ?? '-',
      gitops.tool ? `${gitops.tool}: ${gitops.verdict}` : '-',
      ...(isWide
        ? [
            way ?? '-',
            pause?.pausedAt ?? '-',
            settings.map(one => `${one.name}=${one.value}`).join(';') || '-',
          ]
        : []),
      dryRun
        ? `${message}; dry-run has counted ${dryRun.pauses} pauses and ${dryRun.hours} hours${dryRun.pausesInUse ? `, and ${dryRun.pausesInUse} of the pauses would have met use` : ''}`
        : message,
    ],
  );
  const heading = [
    'NAMESPACE',
    'WORKLOAD',
    'STATE',
    'REPLICAS',
    'SCALED UP BY',
    'GITOPS',
    ...(isWide ? ['WAY', 'ASLEEP SINCE', 'SETTINGS'] : []),
    'NEXT',
  ];
  terminal.result(
    { workloads },
    () =>
      rows.length > 0
        ? table([heading, ...rows])
        : [
            `Napwake manages no workload in ${session.namespace ?? 'any namespace'}.`,
          ],
    workloads,
  );
  return 0;
}
