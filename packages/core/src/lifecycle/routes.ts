import { EndpointSlice } from '../routing/objects';
import { Entrance, Routing } from '../routing/routing';
import { Action, Observation } from './observation';
import { StatusDraft } from './statusDraft';

const isRouteOf = ({ service, family }: Entrance, route: EndpointSlice) =>
  route.service === service && route.family === family;

/** The next write after which exactly these entrances lead to the doorman. */
function nextWrite(
  { resource, time }: StatusDraft,
  { routes }: Routing,
  entrances: Entrance[],
  wake: 'request' | 'ask',
): Action[] {
  for (const entrance of entrances) {
    const existing = routes.find(route => isRouteOf(entrance, route));
    const isRight =
      existing?.mark?.wake === wake &&
      existing.mark.resource === resource.name &&
      String(existing.ports.map(({ name }) => name)) ===
        String(entrance.ports) &&
      String(existing.ready.map(({ address }) => address)) ===
        String(entrance.doorman.map(({ address }) => address));
    if (!isRight)
      return [
        {
          type: 'route',
          resource,
          entrance,
          existing,
          wake,
          since: existing?.mark?.since ?? time,
        },
      ];
  }
  const stale = routes.find(
    route => !entrances.some(entrance => isRouteOf(entrance, route)),
  );
  return stale ? [{ type: 'unroute', route: stale }] : [];
}

/** From just before the scale to zero until the wake. A Service that other pods serve is left out. */
export function routeToDoorman(
  draft: StatusDraft,
  { routing, settings }: Observation,
): Action[] {
  const known = routing();
  if (!known) return [];
  const entrances = known.entrances.filter(({ hasOtherPods }) => !hasOtherPods);
  return nextWrite(
    draft,
    known,
    entrances,
    draft.status.waking ? 'request' : settings.values.wake,
  );
}

/** Proxies must have learnt of the doorman before the pods go, or requests would fail in between. */
export function areRoutesSettled(
  draft: StatusDraft,
  { routing, routeSettle }: Observation,
): boolean {
  return (routing()?.routes ?? []).every(({ mark }) =>
    draft.reached((Date.parse(mark?.since ?? '') || 0) + routeSettle),
  );
}

/** While it runs, a route stays only until its Service has a ready pod. */
export function routeBack(
  draft: StatusDraft,
  { routing, workload, standing }: Observation,
): Action[] {
  const known = routing();
  if (!known || known.routes.length === 0) return [];
  const isAwaited =
    workload.replicas > 0 &&
    (standing.kind !== 'left-out' || draft.status.phase === 'Resuming');
  const entrances = known.entrances.filter(
    entrance =>
      isAwaited &&
      !entrance.hasOwnPods &&
      !entrance.hasOtherPods &&
      known.routes.some(route => isRouteOf(entrance, route)),
  );
  return nextWrite(draft, known, entrances, 'request');
}

export const isDoormanDown = (routing: Routing | undefined) =>
  routing?.entrances.some(({ doorman }) => doorman.length === 0) ?? false;

function verdictOn(
  routing: Routing,
  asks: boolean,
): [holds: boolean, reason: string, message: string] {
  const { entrances, gaps } = routing;
  const limits = gaps.map(({ why }) => why);
  const never = 'A request will not wake it.';
  if (entrances.length === 0)
    return [
      false,
      gaps[0]?.reason ?? 'NoService',
      [never, ...(gaps[0] ? limits : ['No Service leads to it.'])].join(' '),
    ];
  if (isDoormanDown(routing))
    return [false, 'DoormanDown', `${never} The doorman has no ready pod.`];
  const services = `Service ${entrances.map(({ service }) => service).join(' or ')}`;
  const shared = entrances
    .filter(({ hasOtherPods }) => hasOtherPods)
    .map(
      ({ service }) =>
        `Other pods serve the Service ${service} too, so requests to it go to them.`,
    );
  const wakes = asks
    ? `A click in a browser, at ${services}, wakes it.`
    : `A request to ${services} wakes it.`;
  if (shared.length === entrances.length)
    return [false, 'ServedByOthers', [never, ...shared, ...limits].join(' ')];
  return [
    true,
    shared.length + limits.length > 0 ? 'PartlyRouted' : 'Routed',
    [wakes, ...shared, ...limits].join(' '),
  ];
}

/** There is no such condition in a cluster without a doorman. */
export function describeRoutes(
  draft: StatusDraft,
  { routing, settings }: Observation,
): void {
  const known = routing();
  if (known?.hasDoorman)
    draft.setCondition(
      'WakeOnRequest',
      ...verdictOn(known, settings.values.wake === 'ask'),
    );
  else if (known) draft.removeCondition('WakeOnRequest');
}
