import {
  conditionOf,
  conditionsWith,
  counted,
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
import { table } from '../session/terminal';
import { AFTER_A_PAUSE } from '../session/verdictWords';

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
  terminal.warnAbout(
    shown.flatMap(workload =>
      conditionsWith('level').flatMap(type => {
        const [resource] = inventory.resourcesFor(workload);
        const condition = conditionOf(resource?.status, type);
        return condition?.status === 'True'
          ? { workload, warning: condition.message }
          : [];
      }),
    ),
  );
  const workloads = (await inventory.assess(shown)).map(
    ({ workload, gitops }) => {
      const [resource] = inventory.resourcesFor(workload);
      const stored = resource?.status;
      const now = Date.now();
      const report = reportOf(workload, stored, now);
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
      gitops.tool ? `${gitops.tool}: ${AFTER_A_PAUSE[gitops.verdict]}` : '-',
      ...(isWide
        ? [
            way ?? '-',
            pause?.pausedAt ?? '-',
            settings.map(one => `${one.name}=${one.value}`).join(';') || '-',
          ]
        : []),
      dryRun
        ? `${message}; without dry-run it would have had ${counted(dryRun.pauses, 'pause')} and slept ${counted(dryRun.hours, 'hour')}${dryRun.pausesInUse ? `, and it was in use during ${dryRun.pausesInUse} of those pauses` : ''}`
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
    ...(isWide ? ['SLEEPS BY', 'ASLEEP SINCE', 'SETTINGS'] : []),
    'WHAT HAPPENS NEXT',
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
