import { Fact, Requests, SettingName, Workload } from '../../model';
import { Observation, Reconcile } from '../observation/observation';
import { Pause, PauseCause } from '../record/status';
import { Obstacle, WakeRule } from './rule';
import { State } from './state';
import { Step } from './step';
import { WakeScene, WakeStage } from './wakeStage';

/** What the rules, the reports and the one wake ask of a way to sleep. */
export interface WayRules {
  /** The setting that says how far it goes. */
  setting: SettingName;
  /** Why it cannot begin. No other way is taken in its place. */
  obstacle(observation: Observation): Obstacle | undefined;
  /** What ends this way early, beside all that ends any pause. */
  wakes?: WakeRule;
  /** The next stage of a wake to the count that was recorded. */
  up(scene: WakeScene, recorded: number): WakeStage;
  /** What it is expected to free. */
  frees(observation: Observation): Requests;
  /** How many pods of the template go. `undefined` where what is freed is measured instead. */
  podsFreed(observation: Observation): number | undefined;
  /** What the pods are seen to have given up. A node or an operator may do less than it was told. */
  seenFree(workload: Workload, pause: Pause): Requests | undefined;
  /** The headline while it sleeps. `next` says when it wakes. */
  asleepAs(workload: Workload, next: Fact): Fact;
}

/** How the controller takes a workload through a pause in one way. These steps use the rules, so they are kept apart. */
export interface WayStages {
  /** How far its pause or wake has got. */
  stateOf(reconcile: Reconcile): State;
  /** Makes the next write on the way down. The last one completes the pause. */
  down(cause: PauseCause): Step;
  /** Keeps a pause that stands in good repair. */
  whileAsleep(pause: Pause): Step;
}
