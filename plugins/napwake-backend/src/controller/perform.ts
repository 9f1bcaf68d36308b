import { LoggerService } from '@backstage/backend-plugin-api';
import {
  Action,
  apiVersionOf,
  changesSpec,
  isoTime,
  isStatusAhead,
  PAUSED_FROM,
  Place,
  placeIn,
  PodWrite,
  Workload,
  WorkloadEvent,
} from '@napwake/core';
import {
  applyWrite,
  createManagedWorkload,
  deleteManagedWorkload,
  deleteRoute,
  describeError,
  emitEvent,
  hasStatus,
  releaseField,
  writePod,
  writeRoute,
  writeStatus,
} from '@napwake/kube';
import { KnownCluster } from '../connections/knownCluster';
import { Clock } from '../runtime/clock';

const POD_WRITES = {
  'record-pod': 'record the resource requests of',
  'erase-pod-record': 'remove its record from',
  'shrink-pod': 'shrink',
  'grow-pod': 'grow',
};

async function performOnPod(
  { client, cache }: Pick<KnownCluster, 'client' | 'cache'>,
  workload: Workload,
  write: PodWrite,
): Promise<void> {
  const { pods } = cache.workloads;
  try {
    pods.remember(await writePod(client, write));
  } catch (error) {
    if (hasStatus(error, 404, 409)) await pods.refetch(write.pod);
    if (!(
      'keepsTrying' in write &&
      write.keepsTrying &&
      hasStatus(error, 400, 403, 422)
    ))
      throw error;
    pods.noteRefusal(workload, write.pod, describeError(error));
  }
}

/** Ends "Could not …", for the writes whose failure a user must hear of. */
export function describeWrite(action: Action): string | undefined {
  if (changesSpec(action))
    return action.subresource
      ? `scale it to ${action.replicas}`
      : `switch it ${action.type === 'up' ? 'on' : 'off'}`;
  if ('pod' in action)
    return `${POD_WRITES[action.type]} the pod ${action.pod.name}`;
  if ('scaledObject' in action)
    return `set paused-replicas on its ScaledObject ${action.scaledObject.name}`;
  if (action.type === 'route')
    return `route its Service ${action.entrance.service} to the doorman`;
  if (action.type === 'write-status') return 'write its status';
  if (action.type === 'record') return `write its ${PAUSED_FROM} annotation`;
  return action.type === 'erase-record'
    ? `remove its ${PAUSED_FROM} annotation`
    : undefined;
}

export type Perform = (action: Action, workload?: Workload) => Promise<unknown>;

/** Makes one write at a call. Its reply goes into the cache, so that the next reconcile need not wait for the watch. */
export const performer =
  (
    {
      name: cluster,
      client,
      cache,
    }: Pick<KnownCluster, 'name' | 'client' | 'cache'>,
    {
      clock,
      logger,
      doormanNamespace,
      onEvent,
    }: {
      clock: Clock;
      logger: LoggerService;
      doormanNamespace: string;
      onEvent(
        place: Place,
        event: WorkloadEvent & { time: number },
        identity: string,
      ): void;
    },
  ): Perform =>
  async (action, workload) => {
    const { slices, ports } = cache.network;
    if (action.type === 'write-status')
      return cache.resources.rememberStatus(
        await writeStatus(client, action.resource, action.status),
        action,
      );
    if (action.type === 'delete-resource') {
      await deleteManagedWorkload(client, action.resource);
      return cache.resources.forget(action.resource);
    }
    if (action.type === 'unroute') {
      await deleteRoute(client, action.route);
      return slices.store.forget(action.route);
    }
    if (!workload) throw new Error(`There is no workload for ${action.type}.`);
    const { kind, namespace, name, replicas } = workload;

    switch (action.type) {
      case 'down':
      case 'up': {
        const reply = await applyWrite(client, workload, action);
        if (reply) cache.workloads.remember(kind, reply);
        return logger.info(
          `Scaled ${kind} ${namespace}/${name} from ${replicas} to ${action.replicas}`,
        );
      }
      case 'record-pod':
      case 'erase-pod-record':
      case 'shrink-pod':
      case 'grow-pod':
        return performOnPod({ client, cache }, workload, action);
      case 'record':
      case 'erase-record':
        return cache.workloads.remember(
          kind,
          await applyWrite(client, workload, action),
        );
      case 'pin-down':
      case 'pin-up':
      case 'unpin': {
        const reply = await applyWrite(client, workload, action);
        return reply && cache.rememberScaledObject(reply);
      }
      case 'own':
        return applyWrite(client, workload, {
          ...workload.way.down(),
          owned: true,
        });
      case 'release':
        return cache.workloads.remember(
          kind,
          await releaseField(client, workload),
        );
      case 'route':
        return slices.store.remember(
          await writeRoute(client, action, {
            cluster,
            ports,
            doormanNamespace,
          }),
        );
      case 'reread': {
        await cache.refetch(workload);
        const [current, { resource }] = [cache.workloads.get(workload), action];
        if (!current || !isStatusAhead(resource.status, current))
          return undefined;
        const observed = { uid: current.uid, generation: current.generation };
        return cache.resources.remember(
          await writeStatus(client, resource, { ...resource.status, observed }),
        );
      }
      case 'create-resource': {
        const isTaken = (candidate: string) =>
          cache.resources.named(namespace, candidate) !== undefined;
        return cache.resources.remember(
          await createManagedWorkload(client, workload, isTaken),
        );
      }
      case 'emit': {
        const [{ event }, time] = [action, clock.now()];
        onEvent(
          placeIn(cluster, workload),
          { ...event, time },
          `${workload.resourceVersion}/0`,
        );
        const subject = { ...workload, apiVersion: apiVersionOf(workload) };
        return emitEvent(
          client,
          subject,
          { ...event, time: isoTime(time) },
          `${event.reason}/${workload.generation}`,
        );
      }
      default:
        return action satisfies never;
    }
  };
