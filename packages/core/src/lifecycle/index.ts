export type { Observation } from './observation/observation';
export { SLEEP_STATES, type SleepState } from './observation/report';
export type { PolicySpec } from './policies/policy';
export { parseWakeDuration } from './record/requestValue';
export type {
  KeepAwake,
  Phase,
  RequestKind,
  WakeReason,
} from './record/status';
export { lengthOf, replayPast } from './replay/replay';
export { Rhythm } from './rhythm/rhythm';
export { SLOT, slotAt, SLOTS_A_WEEK } from './rhythm/week';
export {
  expectedUseIn,
  FIXED_DEFAULT,
  learns,
  nextExpectedUse,
} from './rules/forecast';
