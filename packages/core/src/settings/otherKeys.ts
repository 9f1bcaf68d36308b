/** Keys under `napwake.dev/` that are not settings. */
export const OTHER_KEYS = [
  'managed',
  'ignore',
  'protected',
  'generated',
  'paused-from',
  'paused-way',
  'pause-ended',
  'deploy-probe',
  'pause-requested',
  'wake-requested',
  'shorten-requested',
  'caller-waited',
  'dropped-from',
];
