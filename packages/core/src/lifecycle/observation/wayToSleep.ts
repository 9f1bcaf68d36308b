import {
  lossesOfStopping,
  runsReplicas,
  SettingValues,
  shrinkInPlace,
  SleepWay,
  Workload,
} from '../../model';
import { Assessment } from '../../repository';

/** Whether the settings ask for a shrink, even of a kind that cannot. */
export const wantsShrink = (
  workload: Workload,
  settings: SettingValues,
  gitops: () => Assessment,
) =>
  settings['sleep-mode'] === 'shrink' ||
  (settings['sleep-mode'] === 'auto' &&
    (gitops().shrinks ||
      gitops().verdict !== 'holds' ||
      (runsReplicas(workload) &&
        lossesOfStopping(workload, settings).length > 0)));

/** How the next pause would put a workload to sleep. */
export function wayToSleep(
  workload: Workload,
  settings: SettingValues,
  gitops: () => Assessment,
): SleepWay {
  const { way, definition } = workload.ofKind;
  if (runsReplicas(workload) && wantsShrink(workload, settings, gitops))
    return shrinkInPlace(way, false);
  if (definition?.sleep)
    return way.with({ way: 'switch', was: workload.atSwitch });
  const floor = settings['sleep-replicas'];
  return floor ? way.with({ way: 'scale', floor }) : way;
}
