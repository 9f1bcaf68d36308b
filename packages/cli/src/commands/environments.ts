import {
  inGib,
  memberOf,
  ObstacleCause,
  refOf,
  requestsAwake,
  standingOf,
} from '@napwake/core';
import { ClusterReader } from '../inventory/fromCluster';
import { Session } from '../session/session';
import { table } from '../session/terminal';

const CAUSES: Record<ObstacleCause, string> = {
  git: 'a GitOps tool would wake it',
  'no-cpu-request': 'use cannot be measured without a CPU request',
  data: 'a pause would lose data',
  'always-busy': 'always busy',
  'held-awake': 'kept awake by a workload that needs it',
  other: 'kept awake for another reason (see kubectl napwake status)',
};

/** Without `-n`, all namespaces are meant. Prices and the catalog are the portal's, so this goes by cores and by `owner`. */
export async function environments(given: Session): Promise<number> {
  const { terminal, options } = given;
  const session = options.namespace
    ? given
    : new Session({ ...options, allNamespaces: true }, terminal);
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  await Promise.all([
    reader.managedWorkloadsOrWarn(),
    reader.workloads(),
    reader.tools(),
  ]).finally(() => session === given || session.close());
  const managed = [...inventory.workloads.values()].filter(
    workload => inventory.resourcesFor(workload).length > 0,
  );
  const members = (await inventory.assess(managed)).map(
    ({ workload, gitops }) => {
      const [[resource], settings] = [
        inventory.resourcesFor(workload),
        inventory.settingsOf(workload),
      ];
      const requests = inGib(requestsAwake({ workload, resource }));
      return {
        ...memberOf(workload, resource, settings, gitops),
        requests,
        weight: requests.cpu,
        owners: settings.values.owner,
      };
    },
  );
  const rows = [...Map.groupBy(members, ({ workload }) => workload.namespace)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([namespace, own]) => {
      const { obstacles, ...standing } = standingOf(own, Date.now());
      const sum = (some: typeof own, key: 'cpu' | 'memory') =>
        Number(
          some
            .reduce((total, { requests }) => total + requests[key], 0)
            .toFixed(3),
        );
      return {
        namespace,
        owners: [...new Set(own.flatMap(({ owners }) => owners))].sort(),
        workloads: own.length,
        cpu: sum(own, 'cpu'),
        memoryGib: sum(own, 'memory'),
        ...standing,
        obstacles: obstacles.map(({ cause, members: some }) => ({
          cause,
          cpu: sum(some, 'cpu'),
          workloads: some.map(({ workload }) => refOf(workload)),
        })),
      };
    });
  const cellsOf = ({ lastWeek, mode, ...row }: (typeof rows)[number]) => [
    row.namespace,
    row.owners.join(',') || '-',
    row.state,
    mode,
    String(row.workloads),
    String(row.cpu),
    lastWeek
      ? `${lastWeek.percentAsleep}%${mode === 'live' ? '' : ` (${lastWeek.percentInDryRun}% more without dry-run)`}`
      : '-',
    [
      ...row.obstacles.map(
        ({ cause, workloads }) =>
          `${CAUSES[cause]}: ${workloads
            .slice(0, 3)
            .map(({ name }) => name)
            .join(
              ', ',
            )}${workloads.length > 3 ? ` and ${workloads.length - 3} more` : ''}`,
      ),
      mode !== 'live' &&
        lastWeek &&
        `times that somebody would have found it asleep: ${lastWeek.timesMetAsleep}`,
      row.goesLiveAt
        ? `dry-run ends at ${row.goesLiveAt}`
        : row.isReady && 'ready to end dry-run',
      row.abandonedSince && `unused since ${row.abandonedSince.slice(0, 10)}`,
    ]
      .filter(Boolean)
      .join('; ') || '-',
  ];
  terminal.result({ environments: rows }, () =>
    rows.length > 0
      ? table([
          [
            'NAMESPACE',
            'OWNER',
            'STATE',
            'MODE',
            'WORKLOADS',
            'CPU REQUESTED',
            'ASLEEP LAST WEEK',
            'NOTES',
          ],
          ...rows.map(cellsOf),
        ])
      : [
          `Napwake manages no workload in ${session.namespace ?? 'any namespace'}.`,
        ],
  );
  return 0;
}
