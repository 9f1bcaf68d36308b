import { GIB } from '../objects/quantity';
import { freedOf, shrunkSizesOf } from '../sleep/shrink/sizes';
import { floorIn, shrinks } from '../sleep/way';
import { isoTime } from '../text/time';
import { effectiveRequestsOf, Requests } from '../workloads/pod';
import { Workload } from '../workloads/workload';
import { Observation } from './observation';
import { recordedCount } from './record/annotation';
import { Pause } from './record/status';
import { shrinkTermsOf } from './rules/ways';
import { amend } from './statusSteps';
import { Step } from './step';

/** Of so many replicas, by the pod template or, for a taught kind, by the pods. What counts no pods holds none between its runs. */
export function requestsOf(workload: Workload, replicas: number): Requests {
  const { ofKind, containers, pods = [] } = workload;
  if (ofKind.isScheduled) return { cpu: 0, memory: 0 };
  const all = effectiveRequestsOf(pods);
  const total = (resource: keyof Requests) =>
    replicas *
    (ofKind.definition
      ? all[resource] / Math.max(workload.replicas, 1)
      : (workload.reserved?.[resource] ??
        containers.reduce((sum, container) => sum + container[resource], 0)));
  return { cpu: total('cpu'), memory: total('memory') };
}

export const inGib = ({ cpu, memory }: Requests): Requests => ({
  cpu,
  memory: memory / GIB,
});

const replicasFreedBy = ({ workload, resource, way }: Observation) =>
  Math.max(
    0,
    (resource?.status.pause?.previousReplicas ?? workload.replicas) -
      floorIn(way().record) -
      (resource?.status.pause?.podsLeft ?? 0),
  );

/** What it requests while it is awake. */
export function requestsAwake({ workload, resource }: Observation): Requests {
  const { pause } = resource?.status ?? {};
  return (
    pause?.requested ??
    requestsOf(
      workload,
      recordedCount(workload, resource?.status) ?? workload.replicas,
    )
  );
}

/** How many pods of its template go. `undefined` where what is freed is measured instead. */
export function podsFreedBy(observation: Observation): number | undefined {
  const { ofKind } = observation.workload;
  return ofKind.isScheduled ||
    ofKind.definition ||
    shrinks({ way: observation.way() })
    ? undefined
    : replicasFreedBy(observation);
}

/** What the pause that stands has freed, or else what the next would. */
export function freedBy(observation: Observation): Requests {
  const { workload, resource } = observation;
  const { pause } = resource?.status ?? {};
  if (pause?.freed) return pause.freed;
  const way = observation.way();
  if (shrinks({ way }))
    return freedOf(workload.pods ?? [], pod =>
      shrunkSizesOf(pod, shrinkTermsOf(observation)),
    );
  return requestsOf(workload, replicasFreedBy(observation));
}

/** What its pods are seen to have given up. A node or an operator may do less than it was told. */
function seenFree(workload: Workload, pause: Pause): Requests | undefined {
  const { pods, podStates = [] } = workload;
  const { requested, podsLeft, previousReplicas, way } = pause;
  if (shrinks(workload)) return pods && freedOf(pods, pod => pod.actual);
  if (!requested)
    return podsLeft === undefined
      ? undefined
      : requestsOf(
          workload,
          Math.max(0, previousReplicas - floorIn(way) - podsLeft),
        );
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

export const noteFreed: Step = look => {
  const {
    workload,
    status: { pause },
    now,
  } = look;
  const seen = pause && seenFree(workload, pause);
  if (!seen) return {};
  const [cpu, memory] = [
    Math.round(seen.cpu * 1000) / 1000,
    Math.round(seen.memory),
  ];
  // Pods that are found to stay have been there since the pause began.
  const since = pause.podsLeft && !pause.freed ? pause.pausedAt : isoTime(now);
  return pause.freed?.cpu === cpu && pause.freed.memory === memory
    ? {}
    : amend({
        pause: { ...pause, freed: { cpu, memory, since } },
      })(look);
};
