import {
  AUTOSCALER_SOURCES,
  formatDuration,
  hasAnnotation,
  inWakeOrder,
  isAsleep,
  isReady,
  MINUTE,
  PAUSED_FROM,
  PAUSED_WAY,
  quote,
  SCALED_OBJECTS,
  someOf,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import {
  dependenciesOf,
  describeError,
  hasStatus,
  resourceName,
  WORKLOAD_KINDS,
  workloadResource,
} from '@napwake/kube';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterReader } from '../inventory/fromCluster';
import { Inventory } from '../inventory/inventory';
import { Selection } from '../inventory/selection';
import { findStrays } from '../inventory/strays';
import { Session } from '../session/session';
import { label } from '../session/terminal';
import { eachOf, failed, reportOutcomes } from './outcomes';
import { isHalfWoken, restoreOne } from './restoreOne';
import { fetchWorkload, Sleeper } from './sleeper';

const LONGEST_WAIT = 2 * MINUTE;
const MOST_KINDS_NAMED = 10;

/** A schedule starts a missed run at once, so it waits for what it needs. Returns a warning if that is still not ready. */
async function needsStillStarting(
  { home, terminal }: Session,
  inventory: Inventory,
  { target, status }: Sleeper,
  all: Sleeper[],
): Promise<string | undefined> {
  const isScheduled = ({ kind }: WorkloadRef) =>
    inventory.kinds.some(one => one.kind === kind && one.isScheduled);
  if (!isScheduled(target)) return undefined;
  const needs = new Set((status?.needs ?? []).map(workloadKey));
  let starting = all.filter(
    one => needs.has(workloadKey(one.target)) && !isScheduled(one.target),
  );
  for (const deadline = performance.now() + LONGEST_WAIT; ; await sleep(500)) {
    const ready = await Promise.all(
      starting.map(one =>
        fetchWorkload(home.client, inventory, one).then(isReady, () => false),
      ),
    );
    starting = starting.filter((_, index) => !ready[index]);
    if (starting.length === 0) return undefined;
    const names = someOf(starting.map(one => label(one.target)));
    if (performance.now() > deadline)
      return `It was resumed although ${names} did not get ready in ${formatDuration(LONGEST_WAIT)}.`;
    terminal.progress(`Waiting for ${names}`);
  }
}

/** The controller's wake, without Backstage. */
export async function restore(
  session: Session,
  names: string[],
): Promise<number> {
  const { terminal } = session;
  const selection = new Selection(names, session.options);
  const { client } = session.home;
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  const gaps: string[] = [];
  let hasStatuses = true;
  const [by] = await Promise.all([
    session.user(),
    reader.workloads(),
    reader.managedWorkloads().catch(error => {
      hasStatuses = false;
      terminal.warn(
        `Only the workloads' own annotations are used, because ManagedWorkloads cannot be read: ${describeError(error)}.`,
      );
    }),
    reader.tools(AUTOSCALER_SOURCES),
  ]);

  await reader.shrunkPods().catch(error => {
    // Without the right to list pods, only a status can tell of a shrink.
    if (!hasStatus(error, 403)) throw error;
    if (!hasStatuses) gaps.push('pods, which may be shrunk');
  });
  const picked = selection.pick(inventory, session.namespace);
  const chosen = picked.flatMap((target): Sleeper[] => {
    const resource = inventory.recordHolderOf(target);
    const mayBeOurs = isAsleep(target)
      ? hasAnnotation(target) ||
        target.way.isOwnRecord ||
        resource?.status.pause
      : isHalfWoken(inventory, target, resource);
    return selection.hasNames || mayBeOurs
      ? [{ target, resource, status: resource?.status }]
      : [];
  });
  const needed = await dependenciesOf(
    client,
    chosen.flatMap(({ resource }) => resource ?? []),
  ).catch(error => {
    gaps.push(`the workloads that these depend on (${describeError(error)})`);
    return [];
  });
  const sleepers = [
    ...chosen,
    ...needed.flatMap(resource =>
      resource.status.pause ? [{ ...resource, resource }] : [],
    ),
  ];

  const results = [];
  for (const round of inWakeOrder(sleepers))
    results.push(
      await eachOf(round, async sleeper => {
        const late = await needsStillStarting(
          session,
          inventory,
          sleeper,
          sleepers,
        );
        const result = await restoreOne(client, inventory, sleeper, by).catch(
          failed,
        );
        return {
          workload: sleeper.target,
          ...result,
          warning: result.warning ?? late,
        };
      }),
    );

  if (!selection.hasNames)
    for (const kind of reader.unseenKinds)
      gaps.push(resourceName(workloadResource(kind)));
  if (reader.kindsProblem && !hasStatuses)
    gaps.push(resourceName(WORKLOAD_KINDS));
  const unexplained = picked.filter(
    one => !hasStatuses && isAsleep(one) && !hasAnnotation(one),
  );
  if (unexplained.length > 0)
    gaps.push(`whether Napwake paused ${someOf(unexplained.map(label))}`);
  if (
    !inventory.index.isReadable(inventory.cluster, SCALED_OBJECTS) &&
    sleepers.some(({ status }) => !status || status.pause?.scaledObject)
  )
    gaps.push(resourceName(SCALED_OBJECTS));

  const { strays, unlisted } = selection.hasNames
    ? { strays: [], unlisted: [] }
    : await findStrays(session, inventory.kinds);
  const { namespace, options } = session;
  const isTypo =
    (options.namespace !== undefined || options.selector !== undefined) &&
    picked.length + strays.length + gaps.length === 0;
  if (isTypo)
    throw new Error(
      `No workload ${options.selector ? `matches ${quote(options.selector)}` : 'exists'} in ${namespace ?? 'any namespace'}, so nothing was woken. Check the spelling, and the cluster that kubectl points at.`,
    );
  const ifNone = namespace
    ? `Napwake has paused nothing in ${namespace}. For all namespaces, add -A.`
    : 'Napwake has paused nothing.';
  const isWhole = gaps.length + strays.length + unlisted.length === 0;
  const code = reportOutcomes(
    terminal,
    [
      ...results.flat(),
      ...strays.map(({ resource, ...workload }) => ({
        workload,
        outcome: 'failed' as const,
        message: `It has the annotation ${PAUSED_FROM}, so it is probably still asleep, and restore has no WorkloadKind that says how to wake ${resource}. Apply that WorkloadKind again, and then run restore. Or switch it on by hand, and remove the annotations ${PAUSED_FROM} and ${PAUSED_WAY}.`,
      })),
    ],
    isWhole ? ifNone : 'Nothing was woken.',
  );
  const more = unlisted.length - MOST_KINDS_NAMED;
  // Most users may not list most custom kinds, and few of those are workloads, so this alone is no failure.
  if (unlisted.length > 0)
    terminal.note(
      `restore could not list ${unlisted.sort().slice(0, MOST_KINDS_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}. If Napwake paused one of those kinds and its WorkloadKind is gone, that one is still asleep.`,
    );
  if (gaps.length === 0) return code;
  terminal.note(
    `Some may still be asleep, because restore could not see: ${gaps.join('; ')}.`,
  );
  return 1;
}
