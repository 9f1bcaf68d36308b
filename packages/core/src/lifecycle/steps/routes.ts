import {
  EndpointSlice,
  Entrance,
  Fact,
  fact,
  isAsleep,
  isDoormanDown,
  isoTime,
  isSameJson,
  reachOf,
} from '../../model';
import { Action } from '../decision/actions';
import { removeCondition, setCondition } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { conditionOf, STOPPED_BY_OTHERS } from '../record/status';

const isRouteOf = ({ service, family }: Entrance, route: EndpointSlice) =>
  route.service === service && route.family === family;

function reachIn({ workload, namespace, routing }: Reconcile) {
  const pods = {
    namespace: workload.namespace,
    namespaceLabels: namespace?.labels ?? {},
    labels: workload.podLabels,
  };
  return reachOf(pods, routing()?.entrances ?? [], routing()?.policies);
}

/** The route of an older release says nothing of the pods, and works without. */
const describesPods = ({ mark }: EndpointSlice, entrance: Entrance) =>
  !mark?.writtenFor ||
  (isSameJson(mark.podLabels, entrance.podLabels) &&
    isSameJson(mark.targets, entrance.targets));

/** The next write after which exactly the entrances that are `chosen` lead to the doorman. */
function nextWrite(
  reconcile: Reconcile,
  wake: 'request' | 'ask',
  chosen: (entrance: Entrance, hasRoute: boolean) => boolean,
): Action[] {
  const { resource, now } = reconcile;
  const { routes = [], isShared } = reconcile.routing() ?? {};
  const stray = routes.find(({ isCopy }) => isCopy || !resource);
  if (stray) return [{ type: 'unroute', route: stray }];
  if (!resource) return [];
  const { robots } = reconcile.settings.values;
  const routeOf = (entrance: Entrance) =>
    routes.find(route => isRouteOf(entrance, route));
  const entrances = reachIn(reconcile).entrances.filter(
    one => !one.hasOtherPods && chosen(one, routeOf(one) !== undefined),
  );
  for (const entrance of entrances) {
    const existing = routeOf(entrance);
    const isRight =
      existing?.mark?.wake === wake &&
      isSameJson(existing.mark.robots ?? [], robots) &&
      existing.mark.resource === resource.name &&
      describesPods(existing, entrance) &&
      !existing.ports.some(({ port }) => isShared?.(port)) &&
      String(existing.ports.map(({ name }) => name)) ===
        String(entrance.ports) &&
      String(existing.ready.map(({ address }) => address)) ===
        String(entrance.doorman.map(({ address }) => address));
    const since = existing?.mark?.since ?? isoTime(now);
    if (!isRight)
      return [
        { type: 'route', resource, entrance, existing, wake, robots, since },
      ];
  }
  const stale = routes.find(
    route => !entrances.some(entrance => isRouteOf(entrance, route)),
  );
  return stale ? [{ type: 'unroute', route: stale }] : [];
}

/** From just before the way down until the wake. A Service that other pods serve is left out. */
export const routeToDoorman = (reconcile: Reconcile) =>
  nextWrite(
    reconcile,
    reconcile.status.waking ? 'request' : reconcile.settings.values.wake,
    () => true,
  );

/** Proxies must have learnt of the doorman before the pods go, or requests would fail in between. */
export const routesSettleAt = ({ routing, waits }: Reconcile) =>
  Math.max(
    0,
    ...(routing()?.routes ?? []).map(
      ({ mark }) => (Date.parse(mark?.since ?? '') || 0) + waits.routeSettle,
    ),
  );

/** While it runs, a route stays only until its Service has a ready pod. */
export function routeBack(reconcile: Reconcile): Action[] {
  const isAwaited =
    !isAsleep(reconcile.workload) &&
    (reconcile.enrolment.kind !== 'left-out' ||
      reconcile.status.phase === 'Resuming');
  return nextWrite(
    reconcile,
    'request',
    ({ hasOwnPods }, hasRoute) => isAwaited && hasRoute && !hasOwnPods,
  );
}

/** There is no such condition in a cluster without a doorman. */
export const describeRoutes: Step = reconcile => {
  const routing = reconcile.routing();
  if (!routing?.hasDoorman)
    return run(reconcile, routing && removeCondition('WakeOnRequest'));
  const { entrances, gaps } = routing;
  const never = (reason: string, ...limits: Fact[]) =>
    setCondition(
      'WakeOnRequest',
      false,
      reason,
      fact('not-routed', { limits }),
    )(reconcile);
  const shared = entrances.filter(({ hasOtherPods }) => hasOtherPods);
  const reach = reachIn(reconcile);
  const limits = [
    ...shared.map(({ service }) => fact('served-by-others', { service })),
    ...gaps.map(({ why }) => why),
    ...reach.limits,
  ];
  if (entrances.length === 0)
    return gaps[0]
      ? never(gaps[0].reason, ...limits)
      : never('NoService', fact('no-service'));
  if (conditionOf(reconcile.status, 'Paused')?.reason === STOPPED_BY_OTHERS)
    return never(STOPPED_BY_OTHERS, fact('stopped-by-others'));
  if (isDoormanDown(routing))
    return never('DoormanDown', fact('no-doorman-pod'));
  if (shared.length === entrances.length)
    return never('ServedByOthers', ...limits);
  if (reach.obstacles.length > 0)
    return setCondition(
      'WakeOnRequest',
      false,
      'NetworkPolicy',
      fact(reach.entrances.length > 0 ? 'perhaps-routed' : 'not-routed', {
        limits: [...reach.obstacles, ...limits],
      }),
    )(reconcile);
  const services = entrances.map(({ service }) => service);
  const bypasses = reconcile.bypasses(services);
  if (bypasses.length > 0)
    return setCondition(
      'WakeOnRequest',
      false,
      'MayBypass',
      fact('perhaps-routed', { limits: [...bypasses, ...limits] }),
    )(reconcile);
  const routed = fact('routed', {
    services,
    limits,
    asks: reconcile.settings.values.wake === 'ask',
  });
  return setCondition(
    'WakeOnRequest',
    true,
    limits.length > 0 ? 'PartlyRouted' : 'Routed',
    routed,
  )(reconcile);
};
