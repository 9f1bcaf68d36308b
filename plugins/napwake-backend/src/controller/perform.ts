import {
  Action,
  apiVersionOf,
  isoTime,
  PAUSED_FROM,
  placeIn,
  Workload,
} from '@napwake/core';
import {
  annotate,
  createManagedWorkload,
  deleteManagedWorkload,
  deleteRoute,
  emitEvent,
  holdScaledObject,
  releaseField,
  scale,
  workloadPath,
  writeRoute,
  writeStatus,
} from '@napwake/kube';
import type { Cluster } from '../clusters/cluster';

export function describeAction(action: Action): string {
  switch (action.type) {
    case 'scale':
      return `scale it to ${action.replicas}`;
    case 'annotate':
      return `${action.replicas === null ? 'remove' : 'write'} its ${PAUSED_FROM} annotation`;
    case 'hold':
      return `set paused-replicas on its ScaledObject ${action.scaledObject.name}`;
    case 'own':
    case 'release':
      return `${action.type} its replicas field`;
    case 'route':
      return `route its Service ${action.entrance.service} to the doorman`;
    case 'emit':
      return 'emit an event';
    default:
      return 'write its ManagedWorkload';
  }
}

/** One write. Its reply goes into the cache, so that the next look need not wait for the watch. */
export async function perform(
  cluster: Cluster,
  action: Action,
  workload: Workload | undefined,
): Promise<void> {
  const { client, cache, services } = cluster;
  if (action.type === 'write-status')
    return cache.rememberResource(
      await writeStatus(client, action.resource, action.status),
    );
  if (action.type === 'delete-resource') {
    await deleteManagedWorkload(client, action.resource);
    return cache.forgetResource(action.resource);
  }
  if (action.type === 'unroute') {
    await deleteRoute(client, action.route);
    return cache.network.slices.store.forget(action.route);
  }
  if (!workload)
    throw new Error(`There is no workload to ${describeAction(action)}.`);

  switch (action.type) {
    case 'scale':
      await scale(client, workload, action.replicas, action.owned);
      return services.logger.info(
        `Scaled ${workload.kind} ${workload.namespace}/${workload.name} from ${workload.replicas} to ${action.replicas}`,
      );
    case 'annotate': {
      const annotations = {
        [PAUSED_FROM]:
          action.replicas === null ? null : String(action.replicas),
      };
      return cache.rememberWorkload(
        workload.kind,
        await annotate(
          client,
          workloadPath(workload),
          annotations,
          workload.resourceVersion,
        ),
      );
    }
    case 'own':
      return scale(client, workload, workload.replicas, true);
    case 'release':
      return cache.rememberWorkload(
        workload.kind,
        await releaseField(client, workload),
      );
    case 'hold':
      return cache.rememberScaledObject(
        await holdScaledObject(client, action.scaledObject, action.replicas),
      );
    case 'route':
      return cache.network.slices.store.remember(
        await writeRoute(client, action, {
          cluster: cluster.name,
          ports: cache.network.ports,
          doormanNamespace: services.config.lease.namespace,
        }),
      );
    case 'create-resource':
      return cache.rememberResource(
        await createManagedWorkload(
          client,
          workload,
          name => cache.resourceNamed(workload.namespace, name) !== undefined,
        ),
      );
    default: {
      const time = services.clock.now();
      services.recorder.addEvent(
        cluster,
        placeIn(cluster.name, workload),
        { ...action.event, time },
        `${workload.resourceVersion}/0`,
      );
      const event = { ...action.event, time: isoTime(time) };
      return emitEvent(
        client,
        { ...workload, apiVersion: apiVersionOf(workload.kind) },
        event,
        `${event.reason}/${workload.generation}`,
      );
    }
  }
}
