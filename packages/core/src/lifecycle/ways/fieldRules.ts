import {
  effectiveRequestsOf,
  Fact,
  fact,
  floorIn,
  HPAS,
  isPinned,
  pinFor,
  pinWrite,
  Requests,
  requestsOf,
  runsReplicas,
  whySwitchIsHeld,
  withoutRecord,
  Workload,
} from '../../model';
import { Obstacle } from '../decision/rule';
import { countToWakeTo, WakeScene, WakeStage } from '../decision/wakeStage';
import { WayRules } from '../decision/way';
import { Observation } from '../observation/observation';
import { wantsShrink } from '../observation/wayToSleep';
import { sourceOf } from '../onboarding/settingsOf';
import { Pause } from '../record/status';
import { unseenAmong } from './unseen';

function whyNoFloor(observation: Observation, floor: number): Fact | undefined {
  if (observation.workload.replicas <= floor)
    return sourceOf(observation.settings, 'sleep-replicas').kind === 'default'
      ? fact('last-pod-guards-release')
      : fact('at-floor', { floor });
  // KEDA is pinned at the floor, and takes its own HPA away meanwhile.
  const { hpa, keda } = observation.autoscalers();
  if (keda) return undefined;
  return hpa
    ? fact('hpa-above-floor', { name: hpa.name })
    : unseenAmong([HPAS], observation);
}

function obstacle(observation: Observation): Obstacle | undefined {
  const { workload, settings, gitops } = observation;
  if (!runsReplicas(workload) && wantsShrink(workload, settings.values, gitops))
    return {
      reason: 'CannotShrink',
      why: fact('kind-cannot-shrink', { kind: workload.kind }),
    };
  const floor = settings.values['sleep-replicas'];
  const why = floor ? whyNoFloor(observation, floor) : undefined;
  return why && { reason: 'CannotReachFloor', why };
}

function wayUp(scene: WakeScene, recorded: number): WakeStage {
  const { workload, status, autoscalers } = scene;
  const why = whySwitchIsHeld(workload, status?.pause?.pausedAt);
  if (why) return { name: 'switch-in-use', why, writes: [] };
  const { scaledObject, usersPin: usersValue } = status?.pause ?? {};
  const unseen = autoscalers.canSeeKeda ? undefined : scaledObject;
  if (unseen && scene.awaitsKeda)
    return { name: 'keda-unreadable', scaledObject: unseen, writes: [] };
  if (scene.awaitsDependencies) return { name: 'dependencies', writes: [] };

  const up = workload.way.up(countToWakeTo(recorded, autoscalers));
  // An HPA's range may lie within the floor. No count would then show the wake, so its record is ended instead.
  if (workload.way.isAsleep(up.replicas))
    return {
      name: 'tidy',
      writes: up.replicas > workload.replicas ? [up] : withoutRecord(status),
    };
  if (unseen) {
    const { namespace } = workload;
    const blind = pinWrite(up, { namespace, name: unseen, usersValue });
    return { name: 'up', replicas: up.replicas, unseen, writes: [blind, up] };
  }
  const pin = isPinned(autoscalers) ? pinFor(up, autoscalers.keda) : [];
  return pin.length > 0
    ? { name: 'pin', replicas: up.replicas, writes: pin }
    : { name: 'up', replicas: up.replicas, writes: [up] };
}

const replicasFreedBy = ({ workload, resource, way }: Observation) =>
  Math.max(
    0,
    (resource?.status.pause?.previousReplicas ?? workload.replicas) -
      floorIn(way().record) -
      (resource?.status.pause?.podsLeft ?? 0),
  );

function seenFree(workload: Workload, pause: Pause): Requests | undefined {
  const { pods, podStates = [] } = workload;
  const { requested, podsLeft, previousReplicas, way } = pause;
  if (!requested)
    return podsLeft === undefined
      ? undefined
      : requestsOf(
          workload,
          Math.max(0, previousReplicas - floorIn(way) - podsLeft),
        );
  if (workload.podsPerReplica !== undefined) {
    const left = requestsOf({ ...workload, podsPerReplica: podsLeft ?? 0 }, 1);
    return {
      cpu: Math.max(0, requested.cpu - left.cpu),
      memory: Math.max(0, requested.memory - left.memory),
    };
  }
  if (!pods) return undefined;
  const running = effectiveRequestsOf(pods);
  const freed = (resource: keyof Requests) =>
    Math.max(
      0,
      podStates.reduce(
        (rest, { terminating }) => rest - (terminating?.[resource] ?? 0),
        requested[resource] - running[resource],
      ),
    );
  return { cpu: freed('cpu'), memory: freed('memory') };
}

/** For a scale and a switch, which both write one field of the workload. */
export const fieldRules: WayRules = {
  setting: 'sleep-replicas',
  obstacle,
  up: wayUp,
  frees: observation =>
    requestsOf(observation.workload, replicasFreedBy(observation)),
  podsFreed(observation) {
    const { way, definition } = observation.workload.ofKind;
    return way.countsPods && !definition
      ? replicasFreedBy(observation)
      : undefined;
  },
  seenFree,
  asleepAs({ way }, next) {
    const floor = floorIn(way.record);
    return floor ? fact('on-floor', { floor, next }) : next;
  },
};
