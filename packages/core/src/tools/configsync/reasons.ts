import { catalogue } from '../../model';

export const MUTATION = 'client.lifecycle.config.k8s.io/mutation';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'config-sync.ignores': () =>
    `Config Sync does not update this workload: Git gives it ${MUTATION}: ignore.`,
  'config-sync.ignores-by-hand': () =>
    `Config Sync will wake it at its next sync unless Git has ${MUTATION}: ignore too. That annotation is in the cluster, but Config Sync did not put it there.`,
  'config-sync.corrects-drift': () =>
    'Config Sync will wake it right after a pause, because it watches for drift.',
  'config-sync.clusters-unseen': () =>
    'Other clusters may sync the same folder through Config Sync, and Napwake cannot see them.',
  'config-sync.abandoned': () =>
    'Config Sync no longer manages this workload, so it will stay asleep when paused.',
});
