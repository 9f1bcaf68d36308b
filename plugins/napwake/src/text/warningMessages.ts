import { ConditionWith } from '@napwake/core';

/** The title of each condition that the tab shows as a warning. */
export const WARNING_MESSAGES = {
  InvalidSetting: 'A setting cannot be read',
  DisputedOwnership: 'Entities with different owners claim it',
  PausedTooSoon: 'It was paused too soon',
  PodsRefused: 'It cannot start',
  KedaUnreadable: 'KEDA may not follow the wake',
  SignalUnreadable: 'Napwake cannot tell whether it is in use',
  WriteFailed: 'The cluster refuses a write',
  PodsRemain: 'Some of its pods have not stopped',
  PodsNotReady: 'Its pods are not ready',
  ReleaseFailed: 'Its release failed to start',
  MarkerRemoved: 'A setting that was made by hand is not in Git',
  ShrinkLoop: 'Its shrunk pods keep being replaced',
  BlocksDrain: 'Its sleep may block node drains',
  RunsSkipped: 'It skips scheduled runs while it sleeps',
  CannotGrow: 'It cannot grow back',
} as const satisfies Record<
  Exclude<ConditionWith<'level'>, 'GitOpsConflict'>,
  string
>;
