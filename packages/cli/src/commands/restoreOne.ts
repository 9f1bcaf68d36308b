import {
  autoscalersOf,
  encodeRequest,
  Fact,
  fact,
  isAsleep,
  isShrink,
  MANAGED_BY_LABEL,
  ManagedWorkload,
  pendingRequest,
  readEndpointSlice,
  readManagedWorkload,
  recordedCount,
  say,
  shrinkInPlace,
  SLICE_MANAGER,
  whyStopped,
  Workload,
  workloadKey,
  WorkloadRef,
  writeAfterRestore,
} from '@napwake/core';
import {
  carryOutWake,
  deleteRoute,
  describeError,
  ENDPOINT_SLICES,
  getObject,
  hasStatus,
  KubeClient,
  leaveRequest,
  listAll,
  MANAGED_WORKLOADS,
  writeStatus,
} from '@napwake/kube';
import { Inventory } from '../inventory/inventory';
import { Result } from './outcomes';
import { stillShrunk, untilGrown } from './restorePods';
import { fetchWorkload, Sleeper } from './sleeper';

/** Left in place, these would send a share of its traffic to a doorman that may be gone. */
async function removeRoutes(
  client: KubeClient,
  { namespace, kind, name }: WorkloadRef,
): Promise<void> {
  const labelSelector = `${MANAGED_BY_LABEL}=${SLICE_MANAGER}`;
  try {
    const slices = await listAll(client, ENDPOINT_SLICES, readEndpointSlice, {
      namespace,
      labelSelector,
    });
    for (const slice of slices ?? [])
      if (slice.mark?.kind === kind && slice.mark.name === name)
        await deleteRoute(client, slice);
  } catch (error) {
    // The doorman then removes them itself.
    if (!hasStatus(error, 403, 409)) throw error;
  }
}

/** Left in place, a record would one day wake what somebody else had stopped. */
async function clearStatus(
  client: KubeClient,
  resource: ManagedWorkload,
  woken: Workload,
  by: string,
  tries = 5,
): Promise<void> {
  const object = await getObject(client, MANAGED_WORKLOADS, resource);
  const write = object
    ? writeAfterRestore(readManagedWorkload(object), woken, by, Date.now())
    : [];
  for (const { resource: current, status } of write)
    // The doorman may have left another request, or a controller runs after all.
    await writeStatus(client, current, status).catch(error =>
      hasStatus(error, 409) && tries > 1
        ? clearStatus(client, resource, woken, by, tries - 1)
        : Promise.reject(error),
    );
}

/** It runs, and the doorman's wake or a crash left the rest of that wake undone. */
export const isHalfWoken = (
  inventory: Inventory,
  workload: Workload,
  resource: ManagedWorkload | undefined,
) =>
  !isAsleep(workload) &&
  Boolean(
    autoscalersOf(inventory, workload).keda?.pinnedAt ||
    workload.pods?.length ||
    (resource?.status.pause && pendingRequest(resource, 'wake')?.restored),
  );

export async function restoreOne(
  client: KubeClient,
  inventory: Inventory,
  sleeper: Sleeper,
  by: string,
): Promise<Result> {
  const { target, resource, status } = sleeper;
  const read = () => fetchWorkload(client, inventory, sleeper);
  const listed = inventory.workloads.get(workloadKey(target));
  const wasShrunk =
    isShrink(status?.pause) || listed?.way.writesField === false;
  // An operator may have begun a restore since the list was made.
  const isCurrent = listed && !wasShrunk && !listed.work;
  let workload = isCurrent ? listed : await read();
  const words = (what: Fact) => say(what, Date.now());
  const wasAsleep = wasShrunk || isAsleep(workload);
  if (!wasAsleep && !isHalfWoken(inventory, workload, resource))
    return { outcome: 'unchanged', message: words(fact('already-awake')) };
  if (wasAsleep && !wasShrunk && recordedCount(workload, status) === undefined)
    return {
      outcome: 'refused',
      message: words(fact('not-ours', { why: whyStopped(workload) })),
    };

  // If a controller runs after all, it then knows this for a wake that was asked for.
  if (resource && wasAsleep)
    await leaveRequest(
      client,
      resource,
      'wake',
      encodeRequest({ at: Date.now(), by }),
    ).catch(() => {});
  const woken = (): Result => ({
    outcome: 'woken',
    message: words(
      fact('woken', {
        way: wasShrunk ? 'shrink' : workload.way.id,
        replicas: workload.replicas,
      }),
    ),
  });
  try {
    const scene = {
      workload,
      status,
      autoscalers: autoscalersOf(inventory, workload),
    };
    const reread = async () => (workload = await read());
    const {
      unseen: name,
      workload: asWritten,
      waitsFor,
    } = await carryOutWake(client, scene, reread);
    if (waitsFor)
      return {
        outcome: 'pending',
        message: words(fact('restore-again', { why: waitsFor })),
      };
    if (wasShrunk) {
      workload = await untilGrown(workload, read);
      if (isAsleep(workload)) return stillShrunk(workload, asWritten);
      await carryOutWake(client, { ...scene, workload }, reread);
    }
    await removeRoutes(client, target);
    if (resource)
      await clearStatus(
        client,
        resource,
        wasShrunk
          ? { ...workload, way: shrinkInPlace(workload.way, false) }
          : workload,
        by,
      );
    return {
      ...woken(),
      warning: name && words(fact('woken-unseen', { name })),
    };
  } catch (error) {
    if (isAsleep(workload)) throw error;
    return {
      ...woken(),
      warning: `Napwake's record of its pause could not be cleared: ${describeError(error)}.`,
    };
  }
}
