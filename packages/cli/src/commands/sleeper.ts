import {
  asRecorded,
  dig,
  hasPodEnded,
  isShrink,
  ManagedWorkload,
  markOn,
  parseDefinition,
  Pod,
  readPod,
  readWorkload,
  runsPod,
  taughtKind,
  withPods,
  withWork,
  Workload,
  workloadKey,
  WorkloadRef,
  WorkloadStatus,
} from '@napwake/core';
import {
  describeError,
  getObject,
  KubeClient,
  listAll,
  PODS,
  readWork,
  workloadPath,
} from '@napwake/kube';
import { Inventory } from '../inventory/inventory';

/** A workload that `restore` is to wake, with the ManagedWorkload that has its record. */
export interface Sleeper {
  target: WorkloadRef;
  status?: WorkloadStatus;
  resource?: ManagedWorkload;
}

async function podsOf(
  client: KubeClient,
  workload: Workload,
  status: WorkloadStatus,
): Promise<Pod[]> {
  const isOurs = (object: unknown) => {
    const mark = markOn(object);
    if (workload.ofKind.definition) return runsPod(workload, object);
    return mark
      ? mark.kind === workload.kind && mark.name === workload.name
      : String(dig(object, 'metadata', 'uid')) in (status.shrunkPods ?? {});
  };
  // Most selectors narrow the list, and a pod that was relabelled is found by `restore`'s own list.
  const labelSelector = workload.podSelector
    .flatMap(one =>
      one.operator === 'in' ? `${one.key} in (${one.values})` : [],
    )
    .join();
  const all = await listAll(
    client,
    PODS,
    object => (!hasPodEnded(object) && isOurs(object) ? [readPod(object)] : []),
    { namespace: workload.namespace, labelSelector },
  );
  const listed = all?.flat() ?? [];
  const strays = await Promise.all(
    (workload.pods ?? [])
      .filter(({ uid }) => !listed.some(pod => pod.uid === uid))
      .map(pod => getObject(client, PODS, pod)),
  );
  return [
    ...listed,
    ...strays
      .filter(object => object && !hasPodEnded(object) && isOurs(object))
      .map(readPod),
  ];
}

/** As it is now, with its record, and with its pods where they are needed. */
export async function fetchWorkload(
  client: KubeClient,
  inventory: Inventory,
  { target, status = {} }: Sleeper,
): Promise<Workload> {
  const kept = status.definition && parseDefinition(status.definition);
  const ofKind =
    inventory.kinds.find(({ kind }) => kind === target.kind) ??
    (kept?.ok ? taughtKind(kept.value) : undefined);
  if (!ofKind)
    throw new Error(`No WorkloadKind defines the kind ${target.kind}`);
  const own = readWorkload(
    ofKind,
    await client.request({ path: workloadPath({ ...target, ofKind }) }),
  );
  const stored = ofKind.definition
    ? withWork(own, await readWork(client, ofKind.definition, own.namespace))
    : own;
  const known = inventory.workloads.get(workloadKey(target))?.pods;
  if (
    !known &&
    !status.shrunkPods &&
    !isShrink(status.pause) &&
    !(ofKind.definition && stored.podSelector.length > 0)
  )
    return asRecorded(stored, status);
  const workload = await podsOf(
    client,
    { ...stored, pods: known },
    status,
  ).then(
    pods => withPods(stored, pods),
    // An operator's switch needs no pod.
    error =>
      ofKind.definition
        ? withPods(stored, undefined, describeError(error))
        : Promise.reject(error),
  );
  // The pods alone then tell when a shrink is over.
  return asRecorded(
    workload,
    isShrink(status.pause) ? { shrunkPods: status.shrunkPods } : status,
  );
}
