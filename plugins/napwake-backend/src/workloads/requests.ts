import { Fact, Outcome } from '@napwake/backstage-plugin-napwake-common';
import {
  answerFor,
  conditionOf,
  encodeRequest,
  fact,
  factIn,
  FIRST_POD_MS,
  hasWoken,
  inTheWayOfPause,
  isAsleep,
  isStatusAhead,
  placeKey,
  podsRefusedIn,
  said,
  sleepStateOf,
} from '@napwake/core';
import { describeError, inSlices, leaveRequest } from '@napwake/kube';
import pLimit from 'p-limit';
import { idOf, ObservedWorkload, observeIn } from '../access/observedWorkload';
import { Viewpoint } from '../access/viewpoint';
import { Clusters } from '../clusters/clusters';
import { until } from '../runtime/until';
import { Ask, Asked, outcomeOf, Reply, replyAtOnce, replyOf } from './ask';
import { planAll } from './plan';

const LEFT_AT_ONCE = 16;

type Turn = <T>(write: () => Promise<T>) => Promise<T>;

/** Of all calls together. For each cluster, so that one which hangs holds up no other, and wakes never wait for pauses. */
const turns = new WeakMap<object, Record<Ask['kind'], Turn>>();

function turnIn(cluster: object, kind: Ask['kind']): Turn {
  const own = turns.get(cluster) ?? {
    pause: pLimit(LEFT_AT_ONCE),
    wake: pLimit(LEFT_AT_ONCE),
  };
  turns.set(cluster, own);
  return own[kind];
}

/** A call for a few does not queue behind calls for hundreds. */
const FEW = 10;
const atOnce: Turn = write => write();

interface Timing {
  inTurn: Turn;
  /** For the controller's answer, by `performance.now()`. */
  deadline: number;
}

async function answerTo(
  observed: ObservedWorkload,
  ask: Ask & { by: string },
  { inTurn, deadline }: Timing,
): Promise<Reply> {
  const { cluster, workload } = observed;
  const { cache, client } = cluster;
  const reply = (outcome: Reply['outcome'], what: Fact) =>
    replyOf(observed, outcome, what);

  const inCharge = () => cache.resources.of(workload)[0];
  // A workload that was opted in a moment ago has none yet.
  const resource = await until(inCharge, deadline);
  if (!resource) return reply('refused', fact('not-taken-on'));
  let value = '';
  try {
    await inTurn(async () => {
      value = encodeRequest({ ...ask, at: cluster.now() });
      cache.resources.remember(
        await leaveRequest(client, inCharge() ?? resource, ask.kind, value),
      );
    });
  } catch (error) {
    return reply(
      'refused',
      fact('request-not-left', {
        cluster: cluster.name,
        problem: describeError(error),
      }),
    );
  }

  const answer = await until(() => {
    const latest = inCharge();
    return latest?.uid === resource.uid
      ? answerFor(latest, ask.kind, value)
      : undefined;
  }, deadline);
  const trouble = conditionOf(inCharge()?.status, 'WriteFailed');
  return (
    answer ?? reply('pending', trouble ? factIn(trouble) : fact('unanswered'))
  );
}

/** Whether all its pods are ready within `wait`. What a silent cluster last said counts for nothing. */
async function becomesReady(
  { cluster: { cache }, workload: ref }: ObservedWorkload,
  wait: number,
): Promise<boolean> {
  const check = () => {
    const workload = cache.workloads.get(ref);
    return (
      (workload && hasWoken(workload, cache.resources.of(ref)[0]?.status)) ||
      undefined
    );
  };
  return (
    (await until(check, performance.now() + wait)) === true &&
    cache.healthProbe.answers()
  );
}

/** The controller answers when it has restored the count, or has to wait. The caller is told what has come of that. */
async function afterWake(
  answer: Reply,
  { cluster, workload: ref }: ObservedWorkload,
  ready: boolean | undefined,
  deadline: number,
): Promise<Reply> {
  const current = () => cluster.cache.workloads.get(ref) ?? ref;
  if (answer.outcome === 'woken' && !ready)
    await until(
      () => (isAsleep(current()) || current().awaitsPods ? undefined : true),
      Math.min(performance.now() + FIRST_POD_MS, deadline),
    );
  const problem = podsRefusedIn(current());
  if (problem && answer.outcome !== 'refused')
    return {
      ...answer,
      outcome: 'pending',
      ...said(fact('no-pods', { problem }), 0),
    };
  return ready && answer.outcome === 'pending'
    ? {
        ...answer,
        outcome: 'woken',
        ...said(
          fact('woken', { way: ref.way.id, replicas: current().replicas }),
          0,
        ),
      }
    : answer;
}

async function request(
  asked: Asked,
  ask: Ask & { by: string },
  viewpoint: Viewpoint,
  timing: Timing,
): Promise<Outcome> {
  const { observed } = asked;
  const first =
    replyAtOnce(asked, ask) ?? (await answerTo(observed, ask, timing));
  // What others stopped on purpose is no part of the environment.
  const isAwaited =
    ask.wait !== undefined &&
    sleepStateOf(observed.workload, observed.resource?.status) !== 'stopped';
  const ready = isAwaited
    ? first.outcome !== 'refused' &&
      (await becomesReady(observed, ask.wait ?? 0))
    : undefined;
  const answer =
    ask.kind === 'wake' && !asked.denial
      ? await afterWake(first, observed, ready, timing.deadline)
      : first;
  return { ...outcomeOf(observed, answer, viewpoint), ready };
}

/** The controller refuses to pause a database whose service has not been asked yet, so the service goes first. */
function dependentsFirst(all: Asked[]): Asked[] {
  const waiting = Map.groupBy(all, ({ observed }) => placeKey(idOf(observed)));
  const ordered: Asked[] = [];
  const visit = (key: string) => {
    const same = waiting.get(key);
    if (!same?.[0]) return;
    waiting.delete(key);
    for (const { place, ledBy = [] } of inTheWayOfPause(same[0].observed))
      for (const other of [...ledBy, place]) visit(placeKey(other));
    ordered.push(...same);
  };
  for (const key of waiting.keys()) visit(key);
  return ordered;
}

/** A pause or a wake is answered before the watch delivers the new count, and a plan goes by that count. */
async function caughtUp(asked: Asked, deadline: number): Promise<Asked> {
  const { cluster, workload, resource } = asked.observed;
  if (!isStatusAhead(resource?.status, workload)) return asked;
  const current = () => cluster.cache.workloads.get(workload) ?? workload;
  await until(
    () => (isStatusAhead(resource?.status, current()) ? undefined : true),
    deadline,
  );
  return { ...asked, observed: observeIn(cluster, current()) };
}

/** Scales nothing: it leaves a request on each ManagedWorkload, and waits for the controller's answers. They come in the order given. */
export async function requestAll(
  all: Asked[],
  ask: Ask & { by: string },
  viewpoint: Viewpoint,
  clusters: Clusters,
  deadline: number,
): Promise<Outcome[]> {
  if (ask.dryRun) {
    const current = await Promise.all(all.map(one => caughtUp(one, deadline)));
    return planAll(current, ask, viewpoint, clusters);
  }

  const answers = new Map<Asked, Promise<Outcome>>();
  await inSlices(ask.kind === 'pause' ? dependentsFirst(all) : all, asked => {
    const inTurn =
      all.length > FEW ? turnIn(asked.observed.cluster, ask.kind) : atOnce;
    const answer = request(asked, ask, viewpoint, { inTurn, deadline });
    // It may fail before it is awaited.
    answer.catch(() => {});
    answers.set(asked, answer);
  });
  return Promise.all(all.flatMap(asked => answers.get(asked) ?? []));
}
