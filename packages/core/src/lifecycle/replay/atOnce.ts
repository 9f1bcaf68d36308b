import { Fact, isAsleep, isoTime, Place, placeIn, placeKey } from '../../model';
import { Signals } from '../activity/signals';
import { Neighbour, Neighbours } from '../dependencies/neighbours';
import { Observation, Reconcile } from '../observation/observation';
import { causeToWake, planPause } from '../rules/awakeWins';
import { cycleMembersInUse } from '../rules/dependents';
import { idleAfterIn } from '../rules/forecast';

/** One workload under the policies in force, and under those that a save would leave. */
export interface Comparison {
  before: Observation;
  after: Observation;
}

/** `ready` is a member of a cycle that waits only for the other members. */
type Move = { to: 'wake'; why: Fact } | { to: 'sleep' | 'ready' };

const enqueue = (observation: Observation, now: number): Reconcile => ({
  ...observation,
  now,
  status: observation.resource?.status ?? {},
});

function moveOf(reconcile: Reconcile): Move | undefined {
  const { status, workload, settings, now } = reconcile;
  if (status.pause) {
    const { cause } = causeToWake(reconcile, status.pause);
    return cause && { to: 'wake', why: cause.why };
  }
  if (isAsleep(workload) || settings.values['dry-run']) return undefined;
  const { pause } = planPause(reconcile);
  if (!pause || pause.time > now) return undefined;
  return { to: cycleMembersInUse(reconcile).length > 0 ? 'ready' : 'sleep' };
}

/** Only the replica that leads reads the signals. On another, the status tells since when a workload has been quiet. */
function signalsIn(reconcile: Reconcile): Signals {
  const { status, now } = reconcile;
  const signals = reconcile.signals();
  const idleAfter = idleAfterIn(reconcile);
  const { time, quietSince = '' } = status.nextPause ?? {};
  const due = status.dryRun?.asleepSince ?? time;
  return signals.readAt !== undefined || idleAfter === 'never' || !due
    ? signals
    : {
        watchedSince:
          Date.parse(quietSince) || Math.min(now, Date.parse(due) - idleAfter),
        readAt: now,
      };
}

function onceMoved(
  neighbours: Neighbours,
  moves: Map<string, Move>,
  now: number,
): Neighbours {
  const moveAt = (place: Place) => moves.get(placeKey(place))?.to;
  const moved = (one: Neighbour): Neighbour => {
    const to = moveAt(one.place);
    if (to === 'wake') return { ...one, awake: true, running: true };
    if (to === 'ready') return { ...one, readyToPause: true };
    if (to === 'sleep')
      return { ...one, awake: false, running: false, pausedAt: isoTime(now) };
    const follows =
      one.ledBy?.length && one.ledBy.every(place => moveAt(place) === 'sleep');
    return follows ? { ...one, awake: false } : one;
  };
  return {
    ...neighbours,
    dependents: neighbours.dependents.map(moved),
    cycle: neighbours.cycle.map(moved),
    component: neighbours.component.map(moved),
  };
}

/**
 * The workloads that a change of policies wakes or pauses at once, by the controller's own rules. Those that
 * follow them, as a database follows its service, must be among `all` to be found.
 */
export function movesAtOnce<T extends Comparison>(all: T[], now: number) {
  const moves = new Map<string, Move>();
  const candidates = all.flatMap(compared => {
    const before = enqueue(compared.before, now);
    // What is about to happen anyway is not the policy's doing.
    if (moveOf(before)?.to.match(/wake|sleep/)) return [];
    const signals = signalsIn(before);
    const after = { ...enqueue(compared.after, now), signals: () => signals };
    const key = placeKey(placeIn(after.subject.cluster, after.workload));
    return [{ compared, after, key }];
  });

  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const { after, key } of candidates) {
      const known = moves.get(key);
      if (known && known.to !== 'ready') continue;
      const neighbours = onceMoved(after.neighbours(), moves, now);
      const move = moveOf({ ...after, neighbours: () => neighbours });
      if (!move || move.to === known?.to) continue;
      moves.set(key, move);
      isSettled = false;
    }
  }

  return {
    wakes: candidates.flatMap(({ compared, key }) => {
      const move = moves.get(key);
      return move?.to === 'wake' ? [{ ...compared, why: move.why }] : [];
    }),
    sleeps: candidates
      .filter(({ key }) => moves.get(key)?.to === 'sleep')
      .map(({ compared }) => compared),
  };
}
