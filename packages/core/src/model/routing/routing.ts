import { runsReplicas } from '../kinds/kinds';
import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { DOORMAN } from '../objects/names';
import { StringMap } from '../objects/schema';
import { quote } from '../parsing/parsed';
import { isPodOf } from '../workloads/ref';
import { Workload } from '../workloads/workload';
import { NetworkPolicies } from './networkPolicy';
import { Endpoint, EndpointSlice, Service } from './objects';

/** What is known of a cluster's doorman. */
export interface DoormanFacts {
  isInstalled: boolean;
  slices: EndpointSlice[];
  policies?: NetworkPolicies;
  /** Whether callers of more than one Service may arrive at this port of the doorman's. */
  isShared?(port: number): boolean;
}

/** The Services and EndpointSlices of one cluster. */
export interface Network {
  /** `undefined` while they cannot be read, when no route may be changed. */
  doorman(): DoormanFacts | undefined;
  servicesSelecting(workload: Workload): Service[];
  slicesOf(service: { namespace: string; name: string }): EndpointSlice[];
  routesOf(workload: Workload): EndpointSlice[];
}

/** A Service through which the doorman can stand in for a workload. */
export interface Entrance {
  service: string;
  family: string;
  ports: string[];
  /** The pods' port behind each of those, and the pods' labels. */
  targets: Record<string, number | string>;
  podLabels: StringMap;
  doorman: Endpoint[];
  hasOwnPods: boolean;
  hasOtherPods: boolean;
}

/** Requests that would not wake it.  */
export interface Gap {
  reason: string;
  why: Fact;
}

export interface Routing extends Pick<DoormanFacts, 'policies' | 'isShared'> {
  hasDoorman: boolean;
  entrances: Entrance[];
  gaps: Gap[];
  /** Napwake's own EndpointSlices for it. */
  routes: EndpointSlice[];
}

const podsIn = (slices: EndpointSlice[]) =>
  slices.flatMap(({ isOfPods, ready }) => (isOfPods ? ready : []));

function whyUnroutable(
  { name, isHeadless, family }: Service,
  doorman: EndpointSlice[],
): Gap | undefined {
  if (isHeadless)
    return {
      reason: 'Headless',
      why: fact('headless', { service: name }),
    };
  return doorman.length > 0 && !doorman.some(slice => slice.family === family)
    ? {
        reason: 'AddressFamily',
        why: fact('address-family', { service: name, family }),
      }
    : undefined;
}

function limitsOf({
  name,
  ports,
  isNodeLocal,
  unknownIgnoredPorts,
}: Service): Gap[] {
  return [
    ...ports
      .filter(({ protocol }) => protocol !== 'TCP')
      .map(({ port, protocol }) => ({
        reason: 'NotTcp',
        why: fact('not-tcp', { service: name, port, protocol }),
      })),
    ...(isNodeLocal
      ? [{ reason: 'NodeLocal', why: fact('node-local', { service: name }) }]
      : []),
    ...unknownIgnoredPorts.map(text => ({
      reason: 'UnknownPort',
      why: fact('unknown-port', { service: name, port: quote(text) }),
    })),
  ];
}

/** The doorman stays out of the way of pods that go on serving, and does not know an operator's pods. */
export function routingOf(
  workload: Workload,
  network: Network,
  stillServes = false,
): Routing | undefined {
  const doorman = network.doorman();
  if (!doorman) return undefined;
  const routes = network.routesOf(workload);
  const hasDoorman =
    doorman.isInstalled &&
    runsReplicas(workload) &&
    (!stillServes || routes.length > 0) &&
    workload.name !== DOORMAN;
  const routing: Routing = {
    hasDoorman,
    entrances: [],
    gaps: [],
    routes,
    policies: doorman.policies,
    isShared: doorman.isShared,
  };
  for (const service of hasDoorman ? network.servicesSelecting(workload) : []) {
    const gap =
      service.ports.length > 0
        ? whyUnroutable(service, doorman.slices)
        : undefined;
    routing.gaps.push(...(gap ? [gap] : limitsOf(service)));
    const ports = service.ports.filter(({ protocol }) => protocol === 'TCP');
    if (gap || ports.length === 0) continue;
    const owned = podsIn(network.slicesOf(service)).map(({ pod }) =>
      isPodOf(workload, pod),
    );
    routing.entrances.push({
      service: service.name,
      family: service.family,
      ports: ports.map(({ name }) => name),
      targets: Object.fromEntries(
        ports.map(({ name, port, targetPort }) => [name, targetPort ?? port]),
      ),
      podLabels: workload.podLabels,
      doorman: podsIn(
        doorman.slices.filter(({ family }) => family === service.family),
      ).sort((a, b) => (a.address < b.address ? -1 : 1)),
      hasOwnPods: owned.includes(true),
      hasOtherPods: owned.includes(false),
    });
  }
  return routing;
}

export const isDoormanDown = (routing: Routing | undefined) =>
  routing?.entrances.some(({ doorman }) => doorman.length === 0) ?? false;
