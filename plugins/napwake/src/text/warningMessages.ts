/** The title of each condition that the tab shows as a warning. */
export const WARNING_MESSAGES = {
  InvalidSetting: 'A setting cannot be read',
  PausedTooSoon: 'It was paused too soon',
  PodsRefused: 'It cannot start',
  KedaUnreadable: 'KEDA may not follow the wake',
  SignalUnreadable: 'Napwake cannot tell whether it is in use',
  WriteFailed: 'The cluster refuses a write',
  PodsRemain: 'Some of its pods have not stopped',
  PodsNotReady: 'Its pods are not ready',
  ShrinkLoop: 'Its shrunk pods keep being replaced',
  BlocksDrain: 'Its sleep may block node drains',
  RunsSkipped: 'It skips scheduled runs while it sleeps',
  CannotGrow: 'It cannot grow back',
} as const;
