import { z } from 'zod';
import { listOf, metadataSchema, optional, StringMap } from '../objects/schema';
import { labelSelectorSchema, matchesSelector } from '../objects/selector';

/** An absent selector means something else than an empty one. */
const givenSelector = z
  .unknown()
  .optional()
  .transform(given => (given ? labelSelectorSchema.parse(given) : undefined));

const peers = listOf(
  z.object({
    podSelector: givenSelector,
    namespaceSelector: givenSelector,
    ipBlock: optional(
      z.object({ cidr: z.string(), except: listOf(z.string()) }),
    ),
  }),
);
const ports = listOf(
  z.object({
    protocol: z.string().default('TCP'),
    port: optional(z.union([z.number(), z.string()])),
    endPort: optional(z.number()),
  }),
);

const schema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    podSelector: labelSelectorSchema,
    policyTypes: z.array(z.string()),
    ingress: listOf(z.object({ from: peers, ports })),
    egress: listOf(z.object({ to: peers, ports })),
  }),
});

/** `ingress` and `egress` are absent where the policy leaves that direction open. */
export function readNetworkPolicy(object: unknown) {
  const { metadata, spec } = schema.parse(object);
  return {
    namespace: metadata.namespace,
    name: metadata.name,
    selector: spec.podSelector,
    ingress: spec.policyTypes.includes('Ingress')
      ? spec.ingress.map(rule => ({ peers: rule.from, ports: rule.ports }))
      : undefined,
    egress: spec.policyTypes.includes('Egress')
      ? spec.egress.map(rule => ({ peers: rule.to, ports: rule.ports }))
      : undefined,
  };
}

export type NetworkPolicy = ReturnType<typeof readNetworkPolicy>;
type Rule = NonNullable<NetworkPolicy['ingress']>[number];
type Direction = 'ingress' | 'egress';

/** What a NetworkPolicy selects a pod by. */
export interface PodIdentity {
  namespace: string;
  namespaceLabels: StringMap;
  labels: StringMap;
}

/** The other end of a connection. */
export interface Peer {
  /** Absent for a node, and for what is outside the cluster. */
  pod?: PodIdentity;
  /** Absent while it has no address. */
  isIn?(cidr: string): boolean;
  /** Whether an ipBlock is known to match a pod here. It does under some network plugins, and not under others. */
  blocksMatchPods?: boolean;
}

/** The NetworkPolicies of a cluster, and what they would know the doorman by. */
export type NetworkPolicies =
  | {
      doorman: Peer & { pod: PodIdentity };
      inNamespace(name: string): NetworkPolicy[];
    }
  | { problem: string };

/** A TCP port of a pod, as far as it is known. A Service gives only its number or one of its names. */
export interface PodPort {
  number?: number;
  names?: string[];
}

export const podPortOf = (target: number | string): PodPort =>
  typeof target === 'number' ? { number: target } : { names: [target] };

export type Allowed = 'no' | 'perhaps' | 'yes';

const yesIf = (isSo: boolean): Allowed => (isSo ? 'yes' : 'no');
const firstAmong = (order: Allowed[], answers: Allowed[]) =>
  order.find(one => answers.includes(one));
const anyAllows = (answers: Allowed[]) =>
  firstAmong(['yes', 'perhaps'], answers) ?? 'no';
export const allAllow = (...answers: Allowed[]) =>
  firstAmong(['no', 'perhaps'], answers) ?? 'yes';

function matchesPeer(
  { podSelector = [], namespaceSelector, ipBlock }: Rule['peers'][number],
  ownNamespace: string,
  { pod, isIn, blocksMatchPods }: Peer,
): Allowed {
  if (ipBlock) {
    if (!isIn) return 'perhaps';
    if (!isIn(ipBlock.cidr) || ipBlock.except.some(isIn)) return 'no';
    return pod && !blocksMatchPods ? 'perhaps' : 'yes';
  }
  if (!pod) return 'no';
  return yesIf(
    matchesSelector(podSelector, pod.labels) &&
      (namespaceSelector
        ? matchesSelector(namespaceSelector, pod.namespaceLabels)
        : pod.namespace === ownNamespace),
  );
}

function matchesPort(
  { protocol, port, endPort }: Rule['ports'][number],
  { number, names }: PodPort,
): Allowed {
  if (protocol !== 'TCP') return 'no';
  if (port === undefined) return 'yes';
  if (typeof port === 'string')
    return names ? yesIf(names.includes(port)) : 'perhaps';
  return number === undefined
    ? 'perhaps'
    : yesIf(number >= port && number <= (endPort ?? port));
}

/** In a rule, an empty list matches everything. */
const matchesAny = <T>(items: T[], matches: (item: T) => Allowed) =>
  items.length === 0 ? 'yes' : anyAllows(items.map(matches));

/** Those that limit the pod's connections in this direction. */
export const policiesOn = (
  pod: PodIdentity,
  direction: Direction,
  policies: NetworkPolicy[],
) =>
  policies.filter(
    policy =>
      policy[direction] &&
      policy.namespace === pod.namespace &&
      matchesSelector(policy.selector, pod.labels),
  );

/** Whether the policies on one pod allow a connection. Without `peer`, whether they allow one with anybody at all. */
export function allowedBy(
  policies: NetworkPolicy[],
  direction: Direction,
  port: PodPort,
  peer?: Peer,
): Allowed {
  return matchesAny(policies, ({ namespace, [direction]: rules = [] }) =>
    anyAllows(
      rules.map(rule =>
        allAllow(
          matchesAny(rule.ports, one => matchesPort(one, port)),
          matchesAny(rule.peers, one =>
            peer ? matchesPeer(one, namespace, peer) : 'yes',
          ),
        ),
      ),
    ),
  );
}
