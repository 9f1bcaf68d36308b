import { Outcome, RequestKind } from '@napwake/backstage-plugin-napwake-common';
import {
  fact,
  floorIn,
  inTheWayOfPause,
  isAsleep,
  isoTime,
  keepAwakesIn,
  lossesOf,
  namesOf,
  obstacleToPause,
  parseEndOfPause,
  pendingRequest,
  placeKey,
  Plan,
  recordedCount,
  routingWarning,
  said,
  sleepStateOf,
  stillInTheWay,
  wakeOfRunning,
  warningsOfPause,
  whyRequestIsRefused,
  withEnd,
} from '@napwake/core';
import { inSlices } from '@napwake/kube';
import { whyRefused } from '../access/allowance';
import { idOf, observeAt, ObservedWorkload } from '../access/observedWorkload';
import { Viewpoint } from '../access/viewpoint';
import { Clusters } from '../clusters/clusters';
import { Ask, Asked, outcomeOf, Reply, replyAtOnce, replyOf } from './ask';
import { freesOf, headlineOf } from './workloadView';

const keyOf = (observed: ObservedWorkload) => placeKey(idOf(observed));

function warningOf(observed: ObservedWorkload): string | undefined {
  const routed = routingWarning(observed.resource?.status);
  return (
    [
      warningsOfPause(observed, observed.gitops(), observed.cluster.now()),
      routed?.message,
    ]
      .filter(Boolean)
      .join(' ') || undefined
  );
}

/** As if nothing needed it. */
function pauseAlone(observed: ObservedWorkload, ask: Ask): Reply {
  const { cluster, workload, resource, crdIsOld } = observed;
  const now = cluster.now();
  if (sleepStateOf(workload, resource?.status) === 'stopped')
    return replyOf(observed, 'unchanged', fact('already-stopped'));
  const why = whyRequestIsRefused({ now, crdIsOld }, ask);
  if (why) return replyOf(observed, 'refused', why);
  const end = parseEndOfPause(ask, now);
  const until = end.ok && end.value ? isoTime(end.value) : undefined;
  if (isAsleep(workload) && !resource?.status.waking)
    return replyOf(
      observed,
      until ? 'paused' : 'unchanged',
      withEnd(fact('already-asleep'), { until }),
    );
  const obstacle = obstacleToPause(observed, now);
  if (obstacle) return replyOf(observed, 'pending', obstacle.why);
  const way = observed.way();
  const effect = fact('would-sleep', {
    way: way.id,
    replicas: workload.replicas,
    floor: floorIn(way.record),
    hasParts: workload.parts !== undefined,
  });
  return {
    ...replyOf(observed, 'paused', withEnd(effect, { until })),
    warning: warningOf(observed),
  };
}

function wakeAlone(observed: ObservedWorkload): Reply {
  const { cluster, workload, resource } = observed;
  if (cluster.cache.healthProbe.problem)
    return replyOf(
      observed,
      'refused',
      fact('cluster-silent', { cluster: cluster.name }),
    );
  const replicas = recordedCount(workload, resource?.status);
  return isAsleep(workload) && replicas !== undefined
    ? replyOf(
        observed,
        'woken',
        fact('would-restore', { way: workload.way.id, replicas }),
      )
    : replyOf(observed, 'unchanged', wakeOfRunning(workload, resource?.status));
}

/** One that stays keeps what it needs, and so on down. */
function refuseThoseNeeded(replies: Map<ObservedWorkload, Reply>): void {
  const pausing = new Map(
    [...replies].flatMap(([observed, { outcome }]) =>
      ['paused', 'pending'].includes(outcome) &&
      (!isAsleep(observed.workload) || observed.resource?.status.waking)
        ? [[keyOf(observed), observed]]
        : [],
    ),
  );
  for (let before = Infinity; pausing.size < before;) {
    before = pausing.size;
    for (const [key, observed] of pausing) {
      const needing = stillInTheWay(observed, place =>
        pausing.get(placeKey(place))?.way(),
      );
      if (needing.length === 0) continue;
      replies.set(
        observed,
        replyOf(observed, 'refused', fact('needed', namesOf(needing))),
      );
      pausing.delete(key);
    }
  }
}

/** Those that it is tied to, directly or through others: for a pause what needs it, and for a wake what it needs. */
function tiedTo(
  start: ObservedWorkload,
  kind: RequestKind,
  clusters: Clusters,
): ObservedWorkload[] {
  const found = new Map([[keyOf(start), start]]);
  for (const observed of found.values()) {
    const { dependencies, cycle } = observed.neighbours();
    const next =
      kind === 'pause'
        ? inTheWayOfPause(observed)
        : [...dependencies, ...cycle].filter(one => one.pausedAt);
    for (const { place } of next) {
      const other = found.has(placeKey(place))
        ? undefined
        : observeAt(clusters, place);
      if (other) found.set(placeKey(place), other);
    }
  }
  return [...found.values()].slice(1);
}

function planOf(
  observed: ObservedWorkload,
  kind: RequestKind,
  others: ObservedWorkload[],
  viewpoint: Viewpoint,
): Plan {
  const { workload, resource, tools } = observed;
  const { conflict } = resource?.status ?? {};
  const now = observed.cluster.now();
  const ifAny = <T>(all: T[]) =>
    kind === 'pause' && all.length > 0 ? all : undefined;
  const losses = whyRefused(observed, 'pause') ? [] : lossesOf(observed);
  return {
    state: sleepStateOf(workload, resource?.status),
    ...viewpoint.censorOf(observed)(headlineOf(observed)),
    way: observed.way().id,
    floor: floorIn(observed.way().record) || undefined,
    frees:
      kind === 'pause' && !isAsleep(workload) ? freesOf(observed) : undefined,
    undone: conflict && {
      toolName: tools.nameOf(conflict.tool),
      time: conflict.time,
    },
    losses: ifAny(losses.map(loss => said(loss, now))),
    keptAwake: ifAny(keepAwakesIn(resource?.status, now)),
    isAsked: Boolean(resource && pendingRequest(resource, kind)),
    others: others.filter(other => viewpoint.seesWorkload(other)).map(idOf),
  };
}

/** What would come of a request, by the checks of the API and then those of the controller. */
export async function planAll(
  all: Asked[],
  ask: Ask,
  viewpoint: Viewpoint,
  clusters: Clusters,
): Promise<Outcome[]> {
  const replies = new Map<ObservedWorkload, Reply>();
  await inSlices(all, asked => {
    const { observed } = asked;
    replies.set(
      observed,
      replyAtOnce(asked, ask) ??
        (ask.kind === 'pause'
          ? pauseAlone(observed, ask)
          : wakeAlone(observed)),
    );
  });
  if (ask.kind === 'pause') refuseThoseNeeded(replies);
  const named = new Set([...replies.keys()].map(keyOf));
  const outcomes: Outcome[] = [];
  await inSlices(replies, ([observed, reply]) => {
    const isTied = reply.outcome === 'woken' || reply.fact?.code === 'needed';
    const others = isTied
      ? tiedTo(observed, ask.kind, clusters).filter(
          other => !named.has(keyOf(other)),
        )
      : [];
    outcomes.push({
      ...outcomeOf(observed, reply, viewpoint),
      plan: planOf(observed, ask.kind, others, viewpoint),
    });
  });
  return outcomes;
}
