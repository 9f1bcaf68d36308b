import { Verdict } from '@napwake/core';

/** What becomes of a paused workload. Each follows "it", or a number of workloads. */
export const AFTER_A_PAUSE: Record<Verdict, string> = {
  holds: 'will stay asleep',
  reverts: 'will be woken automatically',
  'reverts-on-sync': 'will be woken at the next sync',
  unknown: 'may be woken',
};
