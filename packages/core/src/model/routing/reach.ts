import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { DOORMAN_PORTS } from '../objects/names';
import { StringMap } from '../objects/schema';
import { matchesSelector } from '../objects/selector';
import {
  allAllow,
  Allowed,
  allowedBy,
  NetworkPolicies,
  NetworkPolicy,
  Peer,
  PodIdentity,
  podPortOf,
  policiesOn,
} from './networkPolicy';
import { Entrance } from './routing';

/** What NetworkPolicies leave of a workload's entrances. */
export interface Reach {
  /** Without the ports that the doorman is shut out of. */
  entrances: Entrance[];
  /** Why a request will not or may not get from the doorman to the workload, or to the doorman at all. */
  obstacles: Fact[];
  /** The same for some of its callers. */
  limits: Fact[];
}

const FIRST_PORT = DOORMAN_PORTS.first;
const LAST_PORT = FIRST_PORT + DOORMAN_PORTS.count - 1;
const DOORMAN_RANGE = [{ port: FIRST_PORT, endPort: LAST_PORT }];

const peerIn = (namespace: string, labels: StringMap) => ({
  namespaceSelector: {
    matchLabels: { 'kubernetes.io/metadata.name': namespace },
  },
  podSelector: { matchLabels: labels },
});

const about = (policies: NetworkPolicy[], rule: object) => ({
  policies: policies
    .map(({ namespace, name }) => `${namespace}/${name}`)
    .sort(),
  rule: JSON.stringify(rule),
});

/** A route may get any port of the doorman's, so the policies must allow both ends of the range. */
const atDoormanPorts = (
  policies: NetworkPolicy[],
  direction: 'ingress' | 'egress',
  peer?: Peer,
) =>
  allAllow(
    ...[FIRST_PORT, LAST_PORT].map(number =>
      allowedBy(policies, direction, { number, names: [] }, peer),
    ),
  );

/** Callers in the workload's own namespace whose egress stops short of the doorman. Others are not known. */
function neighboursShutIn(
  local: NetworkPolicy[],
  workload: PodIdentity,
  doorman: Peer & { pod: PodIdentity },
): Fact[] {
  const limiting = local.filter(({ egress }) => egress);
  const forAll = limiting.filter(({ selector }) => selector.length === 0);
  const shut = limiting.filter(
    policy =>
      (forAll.includes(policy) ||
        !matchesSelector(policy.selector, workload.labels)) &&
      atDoormanPorts([policy, ...forAll], 'egress', doorman) === 'no',
  );
  const to = [peerIn(doorman.pod.namespace, doorman.pod.labels)];
  return shut.length > 0
    ? [fact('callers-shut-in', about(shut, { to, ports: DOORMAN_RANGE }))]
    : [];
}

/** Policies that cannot be read remove no route, since the doorman checks each caller for itself. */
export function reachOf(
  workload: PodIdentity,
  entrances: Entrance[],
  known: NetworkPolicies | undefined,
): Reach {
  if (!known || entrances.length === 0)
    return { entrances, obstacles: [], limits: [] };
  if ('problem' in known)
    return {
      entrances,
      obstacles: [fact('network-policies-unreadable', known)],
      limits: [],
    };
  const { doorman } = known;
  const local = known.inNamespace(workload.namespace);
  const atHome = known.inNamespace(doorman.pod.namespace);
  const targets = [
    ...new Set(entrances.flatMap(one => Object.values(one.targets))),
  ];
  const obstacles: Fact[] = [];
  const shut = new Set<number | string>();

  function check(
    code: 'doorman-shut-out' | 'doorman-shut-in' | 'doorman-unreachable',
    policies: NetworkPolicy[],
    answerFor: (target: number | string) => Allowed,
    ruleFor: (ports: object[]) => object,
  ) {
    const closed = targets.filter(target => answerFor(target) !== 'yes');
    const refused = closed.filter(target => answerFor(target) === 'no');
    for (const target of refused) shut.add(target);
    if (closed.length === 0) return;
    const rule = ruleFor(closed.map(port => ({ port })));
    obstacles.push(
      fact(code, { ...about(policies, rule), isSure: refused.length > 0 }),
    );
  }

  const onWorkload = policiesOn(workload, 'ingress', local);
  check(
    'doorman-shut-out',
    onWorkload,
    target => allowedBy(onWorkload, 'ingress', podPortOf(target), doorman),
    ports => ({
      from: [peerIn(doorman.pod.namespace, doorman.pod.labels)],
      ports,
    }),
  );
  const fromDoorman = policiesOn(doorman.pod, 'egress', atHome);
  check(
    'doorman-shut-in',
    fromDoorman,
    target =>
      allowedBy(fromDoorman, 'egress', podPortOf(target), { pod: workload }),
    ports => ({ to: [peerIn(workload.namespace, {})], ports }),
  );
  const toDoorman = policiesOn(doorman.pod, 'ingress', atHome);
  check(
    'doorman-unreachable',
    toDoorman,
    () => atDoormanPorts(toDoorman, 'ingress'),
    () => ({ ports: DOORMAN_RANGE }),
  );

  return {
    entrances: entrances
      .map(one => ({
        ...one,
        ports: one.ports.filter(name => !shut.has(one.targets[name] ?? '')),
      }))
      .filter(({ ports }) => ports.length > 0),
    obstacles,
    limits: neighboursShutIn(local, workload, doorman),
  };
}
