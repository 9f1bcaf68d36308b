import {
  encodeRequest,
  hasAnnotation,
  MANAGED_BY_LABEL,
  ManagedWorkload,
  PAUSED_FROM,
  readEndpointSlice,
  SLICE_MANAGER,
  readManagedWorkload,
  readWorkload,
  recordedCount,
  autoscalersOf,
  countToWakeTo,
  wokenText,
  statusAfterRestore,
  Workload,
  describeStopped,
} from '@napwake/core';
import {
  annotate,
  deleteRoute,
  describeError,
  ENDPOINT_SLICES,
  getObject,
  listPages,
  hasStatus,
  holdScaledObject,
  KubeClient,
  leaveRequest,
  MANAGED_WORKLOADS,
  scale,
  workloadPath,
  writeStatus,
} from '@napwake/kube';
import { ClusterReader } from '../inventory/fromCluster';
import { Selection } from '../selection';
import { Session } from '../session';
import { eachOf, failed, reportOutcomes, Result } from './outcomes';

const TRIES = 5;

/** For a workload that was listed at zero. Returns the count that it then has. */
async function scaleFromZero(
  client: KubeClient,
  listed: Workload,
  replicas: number,
): Promise<number> {
  for (let workload = listed, tries = 1; ; tries++) {
    try {
      await scale(client, workload, replicas);
      return replicas;
    } catch (error) {
      if (!hasStatus(error, 409) || tries === TRIES) throw error;
      workload = readWorkload(
        listed.kind,
        await client.request({ path: workloadPath(listed) }),
      );
      if (workload.replicas > 0) return workload.replicas;
    }
  }
}

/** Left in place, these would send a share of its traffic to a doorman that may be gone. */
async function removeRoutes(
  client: KubeClient,
  { namespace, kind, name }: Workload,
): Promise<void> {
  const labelSelector = `${MANAGED_BY_LABEL}=${SLICE_MANAGER}`;
  try {
    await listPages(
      client,
      ENDPOINT_SLICES,
      { namespace, labelSelector },
      async items => {
        for (const slice of items.map(readEndpointSlice))
          if (slice.mark?.kind === kind && slice.mark.name === name)
            await deleteRoute(client, slice);
      },
    );
  } catch (error) {
    // The doorman then removes them itself.
    if (!hasStatus(error, 403, 409)) throw error;
  }
}

/** Left in place, a record would one day wake what somebody else had stopped. */
async function clearRecords(
  client: KubeClient,
  workload: Workload,
  resource: ManagedWorkload | undefined,
  by: string,
): Promise<void> {
  if (hasAnnotation(workload))
    await annotate(client, workloadPath(workload), { [PAUSED_FROM]: null });
  const object =
    resource && (await getObject(client, MANAGED_WORKLOADS, resource));
  const current = object ? readManagedWorkload(object) : undefined;
  await removeRoutes(client, workload);
  const status = current && statusAfterRestore(current, by, Date.now());
  if (status) await writeStatus(client, current, status);
}

async function restoreOne(
  client: KubeClient,
  workload: Workload,
  resource: ManagedWorkload | undefined,
  autoscalers: ReturnType<typeof autoscalersOf>,
  by: string,
): Promise<Result> {
  const count = recordedCount(workload, resource?.status);
  if (workload.replicas > 0)
    return { outcome: 'unchanged', message: 'It is already awake.' };
  if (count === undefined)
    return {
      outcome: 'refused',
      message: `It is ${describeStopped(workload)}.`,
    };

  // If a controller runs after all, it then knows this for a wake that was asked for.
  if (resource)
    await leaveRequest(
      client,
      resource,
      'wake',
      encodeRequest({ at: Date.now(), by }),
    ).catch(() => {});
  const { keda, canSeeKeda } = autoscalers;
  const held = resource?.status.pause?.scaledObject;
  if (held && !keda && !canSeeKeda)
    return {
      outcome: 'failed',
      message: `KEDA holds it at zero, and its ScaledObject ${held} cannot be read.`,
    };
  // First, or KEDA would take it straight back to zero.
  if (keda?.hold) await holdScaledObject(client, keda, null);
  const message = wokenText(
    workload,
    await scaleFromZero(client, workload, countToWakeTo(count, autoscalers)),
  );
  try {
    await clearRecords(client, workload, resource, by);
  } catch (error) {
    if (!hasStatus(error, 409))
      return {
        outcome: 'woken',
        message,
        warning: `Its record could not be cleared: ${describeError(error)}.`,
      };
  }
  return { outcome: 'woken', message };
}

/** The one way to wake that needs no Backstage. */
export async function restore(
  session: Session,
  names: string[],
): Promise<number> {
  const { terminal } = session;
  const selection = new Selection(names, session.options);
  const reader = new ClusterReader(session);
  const { inventory } = reader;
  const unreadable = (error: unknown) =>
    terminal.warn(
      `Going by the annotations alone, because ManagedWorkloads cannot be read: ${describeError(error)}.`,
    );
  const [by] = await Promise.all([
    session.user(),
    reader
      .workloads()
      .then(() =>
        Promise.all([
          reader.managedWorkloads().catch(unreadable),
          reader.tools(['ScaledObject', 'HorizontalPodAutoscaler']),
        ]),
      ),
  ]);

  const withRecord = (workload: Workload) =>
    inventory.resourcesFor(workload).find(({ status }) => status.pause) ??
    inventory.resourcesFor(workload)[0];
  const mayBeOurs = (workload: Workload) =>
    workload.replicas === 0 &&
    (hasAnnotation(workload) ||
      withRecord(workload)?.status.pause !== undefined);
  const workloads = selection
    .pick(inventory.workloads.values(), session.namespace)
    .filter(workload => selection.hasNames || mayBeOurs(workload));
  const results = await eachOf(workloads, async workload => ({
    workload,
    ...(await restoreOne(
      session.home.client,
      workload,
      withRecord(workload),
      autoscalersOf({ ...inventory, workload }),
      by,
    ).catch(failed)),
  }));
  return reportOutcomes(
    terminal,
    results,
    session.namespace
      ? `Napwake has paused nothing in ${session.namespace}. For all namespaces, add -A.`
      : 'Napwake has paused nothing.',
  );
}
