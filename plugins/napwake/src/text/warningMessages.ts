import { ConditionWith } from '@napwake/core';

/** The title of each condition that the tab shows as a warning. */
export const WARNING_MESSAGES = {
  InvalidSetting: 'Napwake cannot read one of its settings',
  DisputedOwnership:
    'Catalog entities with different owners both claim this workload',
  PausedTooSoon: 'It was needed again soon after a pause',
  PodsRefused: 'The cluster refuses to create its pods',
  KedaUnreadable: 'KEDA may keep it scaled down after a wake',
  SignalUnreadable: 'Napwake cannot tell whether it is in use',
  WriteFailed: 'The cluster refused a change from Napwake',
  PodsRemain: 'Some of its pods have not stopped',
  PodsNotReady: 'Its pods are not ready',
  ReleaseFailed: 'A new version failed to start',
  MarkerRemoved: 'A setting that was made by hand is not in Git',
  ShrinkLoop: 'Its shrunk pods keep being replaced',
  BlocksDrain: 'Its sleep may block node drains',
  RunsSkipped: 'It skips scheduled runs while it sleeps',
  CannotGrow: 'Its pods cannot get their full resource requests back',
} as const satisfies Record<
  Exclude<ConditionWith<'level'>, 'GitOpsConflict'>,
  string
>;
