import {
  DAY,
  lostDataOf,
  Settings,
  SettingValues,
  Workload,
} from '../../model';
import { Assessment, isGitOps } from '../../repository';
import { withoutSidecars } from '../activity/cpu';
import { sleepStateOf } from '../observation/report';
import { ManagedWorkload } from '../record/managedWorkload';
import { lastWeekOf, sleepIn } from '../record/past';
import { conditionOf } from '../record/status';

/** @public */
export type ObstacleCause =
  'git' | 'no-cpu-request' | 'data' | 'always-busy' | 'held-awake' | 'other';

/** One managed workload of an environment. */
export interface Member {
  workload: Workload;
  resource?: ManagedWorkload;
  settings: { values: Pick<SettingValues, 'dry-run' | 'abandoned-after'> };
  staysForItsData: boolean;
  /** Its GitOps tool undoes a pause, or may. */
  isUndone: boolean;
  /** What it reserves while awake, in any unit. */
  weight: number;
}

/** Anything is awake for some hours. What has been for a whole day never sleeps. */
export const LONG_ENOUGH = DAY;

export const staysForItsData = (workload: Workload, { values }: Settings) =>
  lostDataOf(workload, values) !== undefined &&
  values['sleep-mode'] !== 'shrink';

/** It keeps little, since the backend holds one for every workload. */
export const memberOf = (
  workload: Workload,
  resource: ManagedWorkload | undefined,
  settings: Settings,
  gitops: Assessment,
): Omit<Member, 'weight'> => ({
  workload,
  resource,
  settings: {
    values: {
      'dry-run': settings.values['dry-run'],
      'abandoned-after': settings.values['abandoned-after'],
    },
  },
  staysForItsData: staysForItsData(workload, settings),
  isUndone: isGitOps(gitops) && gitops.verdict !== 'holds' && !gitops.shrinks,
});

/** What keeps it from sleeping. */
export function obstacleOf(
  { workload, resource, isUndone, ...member }: Member,
  now: number,
): ObstacleCause | undefined {
  const status = resource?.status ?? {};
  const state = sleepStateOf(workload, status);
  if (state === 'stopped') return undefined;
  if (isUndone || status.conflict) return 'git';
  if (sleepIn(status)) return undefined;
  if (member.staysForItsData) return 'data';
  const isUnread = conditionOf(status, 'SignalUnreadable');
  if (
    isUnread &&
    !workload.ofKind.definition &&
    withoutSidecars(workload.containers).every(({ cpu }) => cpu === 0)
  )
    return 'no-cpu-request';
  if (isUnread ?? conditionOf(status, 'InvalidSetting')) return 'other';
  const { watched, asleep, dryRun } = lastWeekOf(status, now);
  if (
    watched < LONG_ENOUGH ||
    asleep + dryRun > 0 ||
    workload.ofKind.isScheduled
  )
    return undefined;
  const code = conditionOf(status, 'Paused')?.fact?.code;
  if (code === 'kept-by-dependents') return 'held-awake';
  return code === 'in-use' || code === 'pauses-at' ? 'always-busy' : 'other';
}
