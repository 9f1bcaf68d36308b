import {
  BUILT_IN_KINDS,
  dig,
  KindFacts,
  objectSourcesOf,
  SCALED_OBJECTS,
  Toolbox,
} from '@napwake/core';
import { KubeClient } from '../connection/client';
import {
  EVENTS,
  isNamespaced,
  LEASE_NAME,
  LEASES,
  MANAGED_WORKLOADS,
  NAMESPACES,
  POD_METRICS,
  PODS,
  Resource,
  resourceName,
  SERVICES,
  SLEEP_POLICIES,
  workloadResource,
} from './resources';

export interface Right {
  resource: Resource;
  verb: string;
  subresource?: string;
  namespace?: string;
}

export const toWatch = (resource: Resource, namespace?: string): Right[] =>
  ['list', 'watch'].map(verb => ({ resource, verb, namespace }));

/** The chart binds one role in each namespace, so past the first, one right stands for all. */
export function within(
  rights: Right[],
  namespaces: string[] | undefined,
): Right[] {
  if (!namespaces) return rights;
  const local = rights.filter(({ resource }) => isNamespaced(resource));
  return [
    ...rights.filter(right => !local.includes(right)),
    ...namespaces.flatMap((namespace, index) =>
      local
        .slice(0, index === 0 ? undefined : 1)
        .map(right => ({ ...right, namespace })),
    ),
  ];
}

export const TO_READ: Right[] = [
  ...[
    ...BUILT_IN_KINDS.map(workloadResource),
    PODS,
    NAMESPACES,
    MANAGED_WORKLOADS,
    SLEEP_POLICIES,
  ].flatMap(resource => toWatch(resource)),
  { resource: POD_METRICS, verb: 'list' },
];

export const toReadTools = (tools: Toolbox) =>
  [...objectSourcesOf(tools), SERVICES].flatMap(resource => toWatch(resource));

/** The object itself takes the record. */
export function toPatch(kind: KindFacts, namespace?: string): Right[] {
  const { subresource } = kind.way.down();
  const right = { resource: workloadResource(kind), verb: 'patch', namespace };
  return subresource ? [{ ...right, subresource }, right] : [right];
}

export const toShrink = (namespace?: string): Right[] => [
  { resource: PODS, verb: 'patch', namespace },
  { resource: PODS, verb: 'patch', subresource: 'resize', namespace },
];

/** Without a namespace, in all of them. */
export const toWrite = (namespace?: string): Right[] =>
  [
    ...BUILT_IN_KINDS.flatMap(kind => toPatch(kind)),
    { resource: SCALED_OBJECTS, verb: 'patch' },
    ...['create', 'patch', 'delete'].map(verb => ({
      resource: MANAGED_WORKLOADS,
      verb,
    })),
    { resource: MANAGED_WORKLOADS, verb: 'update', subresource: 'status' },
    { resource: EVENTS, verb: 'create' },
  ].map(right => ({ ...right, namespace }));

export const toLead = (namespace: string): Right => ({
  resource: { ...LEASES, onlyNamed: LEASE_NAME },
  verb: 'update',
  namespace,
});

async function isAllowed(
  client: KubeClient,
  { resource, ...attributes }: Right,
): Promise<boolean> {
  const resourceAttributes = {
    ...attributes,
    group: resource.group,
    resource: resource.plural,
    name: resource.onlyNamed,
  };
  const review = await client.request({
    method: 'POST',
    path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
    body: { spec: { resourceAttributes } },
  });
  return dig(review, 'status', 'allowed') === true;
}

/** Those of `rights` that the API server denies, in words. */
export async function deniedOf(
  client: KubeClient,
  rights: Right[],
): Promise<string[]> {
  const allowed = await Promise.all(
    rights.map(right => isAllowed(client, right)),
  );
  return rights
    .filter((_, index) => !allowed[index])
    .map(
      ({ verb, resource, subresource, namespace }) =>
        `${verb} ${resourceName(resource)}${subresource ? `/${subresource}` : ''}${namespace ? ` in ${namespace}` : ''}`,
    );
}

/** The same for rights that may be given everywhere, or else in `namespace`. */
export async function deniedIn(
  client: KubeClient,
  rightsIn: (namespace?: string) => Right[],
  namespace: string | undefined,
): Promise<string[]> {
  const everywhere = await deniedOf(client, rightsIn());
  return everywhere.length > 0 && namespace
    ? deniedOf(client, rightsIn(namespace))
    : everywhere;
}
