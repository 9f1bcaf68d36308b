import { kindAndName, refOf, sleepIn } from '@napwake/core';
import { ClusterReader } from '../inventory/fromCluster';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { table } from '../session/terminal';

/** What each ManagedWorkload remembers. The portal's database has more, and the CLI cannot reach that. */
export async function history(
  session: Session,
  names: string[],
): Promise<number> {
  const { terminal } = session;
  const selection = new Selection(names, session.options);
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  await Promise.all([reader.managedWorkloadsOrWarn(), reader.workloads()]);
  const sleeps = selection
    .pick(inventory, session.namespace, true)
    .flatMap(workload => {
      const { status = {} } = inventory.resourcesFor(workload)[0] ?? {};
      const standing = sleepIn(status);
      return [
        ...(status.past?.sleeps ?? []),
        ...(standing
          ? [{ ...standing, until: undefined, message: undefined }]
          : []),
      ].map(({ from, until, message, dryRun = false }) => ({
        ...refOf(workload),
        from,
        until,
        dryRun,
        message,
      }));
    })
    .sort((a, b) => a.from.localeCompare(b.from));
  const inSeconds = (time: string) => time.replace(/\.\d+/, '');
  terminal.result({ sleeps }, () =>
    sleeps.length > 0
      ? table([
          ['NAMESPACE', 'WORKLOAD', 'FELL ASLEEP', 'WOKE', 'WHY IT WOKE'],
          ...sleeps.map(
            ({
              namespace,
              from,
              until,
              dryRun,
              message = 'It is still asleep.',
              ...one
            }) => [
              namespace,
              kindAndName(one),
              inSeconds(from),
              until ? inSeconds(until) : '-',
              dryRun && !until ? 'Dry-run: it would still be asleep.' : message,
            ],
          ),
        ])
      : ['The cluster has no record that these workloads have slept.'],
  );
  return 0;
}
