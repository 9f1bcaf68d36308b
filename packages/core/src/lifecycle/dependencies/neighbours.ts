import {
  isAsleep,
  isReady,
  Place,
  placeKey,
  placeOf,
  Workload,
} from '../../model';
import { ManagedWorkload } from '../record/managedWorkload';
import { pendingRequest } from '../record/requests';
import { conditionOf, isStatusAhead } from '../record/status';
import { DependencyGraph } from './graph';

/** Another workload, as far as it matters to this one's decision. */
export interface Neighbour {
  place: Place;
  /** For one that follows its component, the members that keep it awake. */
  ledBy?: Place[];
  /** As a message names it. */
  name: string;
  /** It runs, or is about to. */
  awake: boolean;
  /** Its pods run, or its schedule does. */
  running: boolean;
  /** If Napwake paused it. */
  pausedAt?: string;
  /** Napwake is waking it, or can, and it is not ready yet. */
  worthWaitingFor: boolean;
  /** The doorman holds every call to it until it is ready, so a caller may start beside it. */
  holdsCalls: boolean;
  /** It runs, and its pods are not all ready. */
  isUnready: boolean;
  /** A pause has been asked for, or is under way. */
  aboutToPause: boolean;
  /** Nothing but the rest of its cycle keeps it awake. */
  readyToPause: boolean;
  asleepInDryRunSince?: string;
  /** A Job that needs us may be no reason to wake, but it is one not to pause. */
  runsJob: boolean;
  /** It is shrunk, is at a floor above zero, or has pods that did not stop. */
  servesAsleep: boolean;
}

export interface Neighbours {
  dependents: Neighbour[];
  dependencies: Neighbour[];
  cycle: Neighbour[];
  component: Neighbour[];
  /** Its dependencies and its cycle. */
  needs: Place[];
  depth: number;
  unresolved: string[];
}

export type Lookup = (
  place: Place,
) => { workload: Workload; resource?: ManagedWorkload } | undefined;

/** As the messages of the workload `from` name it. */
export function neighbourName(place: Place, from: Place): string {
  if (place.cluster !== from.cluster)
    return `${place.cluster}/${place.namespace}/${place.name}`;
  return place.namespace === from.namespace
    ? place.name
    : `${place.namespace}/${place.name}`;
}

const isRunning = ({ workload, resource }: NonNullable<ReturnType<Lookup>>) =>
  isStatusAhead(resource?.status, workload)
    ? resource?.status.phase !== 'Paused'
    : !isAsleep(workload);

const isAboutToPause = (found: ReturnType<Lookup>) =>
  found?.resource !== undefined &&
  (found.resource.status.phase === 'Pausing' ||
    pendingRequest(found.resource, 'pause') !== undefined);

/** `lookup` gives a ManagedWorkload only where a controller keeps it up. */
export function neighboursOf(
  self: Place,
  graph: DependencyGraph,
  lookup: Lookup,
): Neighbours {
  const describe = (place: Place): Neighbour[] => {
    const found = lookup(place);
    if (!found) return [];
    const { workload, resource } = found;
    const status = resource?.status ?? {};
    const running = isRunning(found);
    // One that follows its component counts only through members that it does not keep awake itself, or none would ever sleep.
    const ledBy = (resource && graph.leadersOf(place))?.filter(leader => {
      const one = lookup(leader);
      return one && isRunning(one);
    });
    const isLed = ledBy?.length !== 0;
    return [
      {
        place,
        ledBy,
        name: neighbourName(place, self),
        awake: (running && isLed) || status.waking !== undefined,
        isUnready: running && !isReady(workload),
        running,
        pausedAt:
          !running && status.phase === 'Paused'
            ? status.pause?.pausedAt
            : undefined,
        worthWaitingFor:
          status.pause !== undefined || status.phase === 'Resuming',
        holdsCalls: conditionOf(status, 'WakeOnRequest')?.reason === 'Routed',
        aboutToPause:
          isAboutToPause(found) ||
          (isLed && ledBy?.map(lookup).every(isAboutToPause) === true),
        readyToPause: status.readyToPause === true,
        asleepInDryRunSince: status.dryRun?.asleepSince,
        runsJob: workload.runsJob === true,
        servesAsleep:
          !running &&
          (workload.way.stillServes === true ||
            Boolean(status.pause?.podsLeft)),
      },
    ];
  };
  const { dependents, dependencies, cycle, component, ...rest } =
    graph.relationsOf(self);
  const direct = dependents.flatMap(describe);
  // A wake further up has yet to come down to these.
  const wakingAbove =
    direct.length > 0 && !direct.some(({ awake }) => awake)
      ? graph.above(self).find(place => lookup(place)?.resource?.status.waking)
      : undefined;
  return {
    ...rest,
    needs: [...new Set([...dependencies, ...cycle])]
      .map(placeOf)
      .sort((a, b) => (placeKey(a) < placeKey(b) ? -1 : 1)),
    dependents: wakingAbove ? [...direct, ...describe(wakingAbove)] : direct,
    dependencies: dependencies.flatMap(describe),
    cycle: cycle.flatMap(describe),
    component: component.flatMap(describe),
  };
}
