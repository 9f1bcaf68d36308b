import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { SettingValues } from '../settings/definitions';
import { Workload } from '../workloads/workload';
import { isAsleep } from './way';

function lostData(workload: Workload): Fact | undefined {
  if (workload.ofKind.definition && workload.claimsNoVolumes)
    return fact('claims-no-volumes');
  return workload.unsavedData && fact('data-unsaved', workload.unsavedData);
}

/** What stopping its pods would take away, and a wake could not bring back. */
export function lossesOfStopping(
  workload: Workload,
  settings: Pick<SettingValues, 'data'>,
): Fact[] {
  if (isAsleep(workload)) return [];
  const { olderPods } = workload;
  return [
    settings.data === 'keep' ? lostData(workload) : undefined,
    olderPods ? fact('older-pods', { pods: olderPods }) : undefined,
  ].filter(loss => loss !== undefined);
}
