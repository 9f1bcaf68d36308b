export { type IdleVerdict } from './activity/idleLevel';
export { type Origin } from './dependencies/graph';
export { type ObstacleCause } from './environments/obstacles';
export { type EnvironmentState } from './environments/standing';
export type { Observation } from './observation/observation';
export { SLEEP_STATES, type SleepState } from './observation/report';
export type { PolicySpec } from './policies/policy';
export { parseWakeDuration } from './record/requestValue';
export { type Sight } from './record/status';
export type {
  KeepAwake,
  Phase,
  RequestKind,
  WakeReason,
} from './record/status';
export { lengthOf, replayPast } from './replay/replay';
export { Rhythm } from './rhythm/rhythm';
export { SLOT, SLOTS_A_WEEK, slotAt } from './rhythm/week';
export {
  FIXED_DEFAULT,
  expectedUseIn,
  learns,
  nextExpectedUse,
} from './rules/forecast';
