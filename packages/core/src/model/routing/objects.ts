import { z } from 'zod';
import { BUILT_IN_KINDS, WorkloadKind } from '../kinds/kinds';
import { DOORMAN, IGNORE_PORTS, ROUTE, SLICE_MANAGER } from '../objects/names';
import {
  listOf,
  metadataSchema,
  optional,
  optionalFlag,
  optionalText,
  stringMap,
  StringMap,
} from '../objects/schema';
import { parseJson } from '../parsing/json';
import { withoutRevision } from '../workloads/selectingService';

export const MANAGED_BY_LABEL = 'endpointslice.kubernetes.io/managed-by';
export const SERVICE_NAME_LABEL = 'kubernetes.io/service-name';
const KUBERNETES_ITSELF = 'endpointslice-controller.k8s.io';

const serviceSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    type: optionalText,
    clusterIP: optionalText,
    ipFamilies: listOf(z.string()),
    internalTrafficPolicy: optionalText,
    externalTrafficPolicy: optionalText,
    selector: stringMap,
    ports: listOf(
      z.object({
        name: z.string().default(''),
        port: z.number(),
        protocol: z.string().default('TCP'),
        targetPort: optional(z.union([z.number(), z.string()])),
      }),
    ),
  }),
});

export function readService(object: unknown) {
  const { metadata, spec } = serviceSchema.parse(object);
  const ignored = (metadata.annotations[IGNORE_PORTS] ?? '')
    .toLowerCase()
    .split(/[\s,;[\]"']+/)
    .filter(Boolean);
  const isMeant = (text: string, port: { name: string; port: number }) =>
    ['*', 'all', port.name, String(port.port)].includes(text);
  return {
    namespace: metadata.namespace,
    name: metadata.name,
    selector:
      spec.type === 'ExternalName' ? {} : withoutRevision(spec.selector),
    /** An operator's Services select by labels that only its pods have. */
    owner: metadata.ownerReferences
      .map(({ kind, name }) => ({ kind, name }))
      .at(0),
    isHeadless: spec.clusterIP === 'None',
    isNodeLocal: [
      spec.internalTrafficPolicy,
      spec.externalTrafficPolicy,
    ].includes('Local'),
    family: spec.ipFamilies[0] ?? 'IPv4',
    ports: spec.ports.filter(
      port => !ignored.some(text => isMeant(text, port)),
    ),
    /** With several ports, ingress-nginx also sends callers to these, at whatever address a slice has. */
    strayPorts:
      spec.ports.length > 1
        ? spec.ports.flatMap(({ targetPort }) =>
            typeof targetPort === 'number' ? targetPort : [],
          )
        : [],
    unknownIgnoredPorts: ignored.filter(
      text => !spec.ports.some(port => isMeant(text, port)),
    ),
  };
}

export type Service = ReturnType<typeof readService>;

export interface Endpoint {
  address: string;
  pod: string;
  node?: string;
}

/** What the doorman must know of a sleeping workload. It is an annotation on each of Napwake's EndpointSlices. */
export interface RouteMark {
  cluster: string;
  kind: WorkloadKind;
  name: string;
  /** Its ManagedWorkload. */
  resource: string;
  wake: 'request' | 'ask';
  /** The entries of its setting `robots`. */
  robots?: string[];
  since: string;
  /** The Service that the slice was written for, as `namespace/name`. An older release wrote none of these three. */
  writtenFor?: string;
  /** For NetworkPolicies: the labels of its pods, and by the name of each Service port, the pods' port. */
  podLabels?: StringMap;
  targets?: Record<string, number | string>;
}

const markSchema = z.object({
  cluster: z.string(),
  kind: z.enum(BUILT_IN_KINDS.map(({ kind }) => kind)),
  name: z.string(),
  resource: z.string(),
  wake: z.enum(['request', 'ask']),
  robots: z.array(z.string()).optional(),
  since: z.string(),
  writtenFor: z.string().optional(),
  podLabels: z.record(z.string(), z.string()).optional(),
  targets: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
});

const readMark = (text: string | undefined): RouteMark | undefined =>
  markSchema.safeParse(parseJson(text)).data;

const sliceSchema = z.object({
  metadata: metadataSchema,
  addressType: z.string(),
  ports: listOf(
    z.object({ name: z.string().default(''), port: optional(z.number()) }),
  ),
  endpoints: listOf(
    z.object({
      addresses: z.array(z.string()),
      conditions: optional(
        z.object({
          ready: optionalFlag,
          serving: optionalFlag,
          terminating: optionalFlag,
        }),
      ),
      nodeName: optionalText,
      targetRef: optional(
        z.object({ namespace: optionalText, name: optionalText }),
      ),
    }),
  ),
});

export function readEndpointSlice(object: unknown) {
  const { metadata, addressType, ports, endpoints } = sliceSchema.parse(object);
  const { namespace, name, resourceVersion, labels, annotations } = metadata;
  const service = labels[SERVICE_NAME_LABEL] ?? '';
  const isOurs = labels[MANAGED_BY_LABEL] === SLICE_MANAGER;
  const mark = isOurs ? readMark(annotations[ROUTE]) : undefined;
  const pods = endpoints.flatMap(({ targetRef }) => targetRef ?? []);
  const isOfPods =
    labels[MANAGED_BY_LABEL] === KUBERNETES_ITSELF &&
    pods.every(pod => (pod.namespace ?? namespace) === namespace);
  return {
    namespace,
    name,
    resourceVersion,
    service,
    family: addressType,
    /** Kubernetes made it from the Service's selector, so its addresses are those of pods in this namespace. */
    isOfPods,
    /** It sends its Service's callers to the doorman, whoever wrote it. */
    isRoute:
      isOurs ||
      (!isOfPods && pods.some(pod => pod.name?.startsWith(`${DOORMAN}-`))),
    mark,
    /** A tool has copied or restored a route of Napwake's, so its addresses, ports and mark cannot be trusted. */
    isCopy:
      mark?.writtenFor !== undefined &&
      (mark.writtenFor !== `${namespace}/${service}` ||
        metadata.ownerReferences.length === 0),
    ports: ports.flatMap(port =>
      port.port ? [{ name: port.name, port: port.port }] : [],
    ),
    ready: endpoints.flatMap(
      ({
        addresses: [address],
        conditions = {},
        nodeName,
        targetRef,
      }): Endpoint[] =>
        // With publishNotReadyAddresses every pod is `ready`, and only the other two tell.
        address &&
        conditions.ready !== false &&
        conditions.serving !== false &&
        !conditions.terminating
          ? [{ address, pod: targetRef?.name ?? '', node: nodeName }]
          : [],
    ),
  };
}

export type EndpointSlice = ReturnType<typeof readEndpointSlice>;
