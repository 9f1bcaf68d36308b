import { fact, namesOf, Place } from '../../model';
import { SleepRule, WakeRule } from '../decision/rule';
import { Neighbour } from '../dependencies/neighbours';
import { Observation } from '../observation/observation';

/** In dry-run, a neighbour that would be asleep counts as asleep. */
const realOf = ({ settings }: Observation, neighbours: Neighbour[]) =>
  settings.values['dry-run']
    ? neighbours.filter(({ asleepInDryRunSince }) => !asleepInDryRunSince)
    : neighbours;

/** Those outside its cycle that need it now. What runs by a schedule is needed by its component. */
function neededBy(observation: Observation): Neighbour[] {
  const { dependents, component } = observation.neighbours();
  return realOf(observation, [
    ...dependents.filter(({ awake }) => awake),
    ...component.filter(({ running }) => running),
  ]);
}

/** Those outside its cycle that a pause must wait for. */
export const keptAwakeBy = (observation: Observation) => [
  ...neededBy(observation),
  ...realOf(observation, observation.neighbours().dependents).filter(
    // One that sleeps and still serves may call it at any time.
    ({ runsJob, servesAsleep }) =>
      runsJob || (servesAsleep && !observation.way().stillServes),
  ),
];

/** The cycle sleeps only when there are none. */
export const cycleMembersInUse = (observation: Observation) =>
  realOf(observation, observation.neighbours().cycle).filter(
    ({ awake, readyToPause }) => awake && !readyToPause,
  );

export const dependentsAwake: SleepRule = reconcile => {
  const dependents = keptAwakeBy(reconcile);
  return dependents.length > 0
    ? [{ kind: 'stay', why: fact('kept-by-dependents', namesOf(dependents)) }]
    : [];
};

export const dependentsWake: WakeRule = reconcile => {
  const needing = [...neededBy(reconcile), ...cycleMembersInUse(reconcile)];
  return needing.length > 0
    ? { reason: 'dependent', why: fact('needed-by', namesOf(needing)) }
    : undefined;
};

/** Those that a person's pause waits for. */
export const inTheWayOfPause = (observation: Observation) => [
  ...keptAwakeBy(observation),
  ...cycleMembersInUse(observation),
];

/** Those that would still be in the way once others are paused. `pausing` gives the way of each of these. */
export function stillInTheWay(
  observation: Observation,
  pausing: (place: Place) => { stillServes?: boolean } | undefined,
): Neighbour[] {
  const { dependents } = observation.neighbours();
  return inTheWayOfPause(observation).filter(one => {
    const way = pausing(one.place);
    const mayStillCall =
      one.runsJob ||
      ((one.servesAsleep || way?.stillServes) &&
        !observation.way().stillServes);
    const follows = one.ledBy?.length && one.ledBy.every(pausing);
    return (mayStillCall && dependents.includes(one)) || !(way || follows);
  });
}
