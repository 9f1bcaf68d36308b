import {
  Action,
  API_VERSION,
  EndpointSlice,
  MANAGED_BY_LABEL,
  ROUTE,
  RouteMark,
  SERVICE_NAME_LABEL,
  SLICE_MANAGER,
  workloadKey,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { DoormanPorts } from '../resources/doormanPorts';
import { ENDPOINT_SLICES, pathOf } from '../resources/resources';
import { AS_NAPWAKE } from './annotate';
import { hashedName } from './objectNames';

/** Its owner is the ManagedWorkload, and it has none of the Service's labels, so no GitOps tool sees drift. */
export function writeRoute(
  client: KubeClient,
  {
    resource,
    entrance,
    existing,
    wake,
    robots,
    since,
  }: Extract<Action, { type: 'route' }>,
  {
    cluster,
    ports,
    doormanNamespace,
  }: { cluster: string; ports: DoormanPorts; doormanNamespace: string },
): Promise<unknown> {
  const { namespace, target } = resource;
  const { service, family } = entrance;
  const mark: RouteMark = {
    cluster,
    kind: target.kind,
    name: target.name,
    resource: resource.name,
    wake,
    robots: robots.length > 0 ? robots : undefined,
    since,
    writtenFor: `${namespace}/${service}`,
    podLabels: entrance.podLabels,
    targets: entrance.targets,
  };
  const name =
    existing?.name ??
    hashedName(`${service}-napwake`, `${workloadKey(target)}/${family}`);
  const body = {
    metadata: {
      name,
      resourceVersion: existing?.resourceVersion,
      labels: {
        [SERVICE_NAME_LABEL]: service,
        [MANAGED_BY_LABEL]: SLICE_MANAGER,
      },
      annotations: { [ROUTE]: JSON.stringify(mark) },
      ownerReferences: [
        {
          apiVersion: API_VERSION,
          kind: 'ManagedWorkload',
          name: resource.name,
          uid: resource.uid,
        },
      ],
    },
    addressType: family,
    ports: entrance.ports.map(portName => ({
      name: portName,
      protocol: 'TCP',
      port:
        existing?.ports.find(
          one => one.name === portName && !ports.isShared(one.port),
        )?.port ?? ports.reserve(namespace, service, portName),
    })),
    endpoints: entrance.doorman.map(({ address, pod, node }) => ({
      addresses: [address],
      conditions: { ready: true, serving: true, terminating: false },
      nodeName: node,
      targetRef: { kind: 'Pod', namespace: doormanNamespace, name: pod },
    })),
  };
  return client.request({
    method: existing ? 'PUT' : 'POST',
    path: pathOf(ENDPOINT_SLICES, { namespace, name: existing?.name }),
    query: AS_NAPWAKE,
    body,
  });
}

export async function deleteRoute(
  client: KubeClient,
  route: EndpointSlice,
): Promise<void> {
  try {
    await client.request({
      method: 'DELETE',
      path: pathOf(ENDPOINT_SLICES, route),
      body: { preconditions: { resourceVersion: route.resourceVersion } },
    });
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
}
