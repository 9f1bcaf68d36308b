import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { SettingValues } from '../settings/definitions';
import { isAsleep } from '../ways/way';
import { Workload } from '../workloads/workload';

type DataSetting = Pick<SettingValues, 'data'>;

export function lostDataOf(
  workload: Workload,
  { data }: DataSetting,
): Fact | undefined {
  if (data === 'disposable') return undefined;
  if (workload.ofKind.definition && workload.claimsNoVolumes)
    return fact('claims-no-volumes');
  return workload.unsavedData && fact('data-unsaved', workload.unsavedData);
}

/** What stopping its pods would take away, and a wake could not bring back. */
export function lossesOfStopping(
  workload: Workload,
  settings: DataSetting,
): Fact[] {
  if (isAsleep(workload)) return [];
  const { olderPods } = workload;
  return [
    lostDataOf(workload, settings),
    olderPods ? fact('older-pods', { pods: olderPods }) : undefined,
  ].filter(loss => loss !== undefined);
}
