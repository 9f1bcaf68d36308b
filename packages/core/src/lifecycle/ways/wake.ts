import {
  erasePodRecords,
  eraseRecord,
  isAsleep,
  pinFor,
  recordedCount,
  unpin,
  workloadKey,
  WorkloadRef,
} from '../../model';
import { firstOf, WorkloadWrite } from '../decision/actions';
import { WakeScene, WakeStage } from '../decision/wakeStage';
import { WorkloadStatus } from '../record/status';
import { rulesOf } from './rules';

/** KEDA would take a workload straight back to zero while it starts, or while it is kept awake. */
function settleKeda({
  workload,
  autoscalers: { keda },
  isStarting,
  isKeptAwake,
}: WakeScene): WorkloadWrite[] {
  const staysPinned =
    isKeptAwake && keda?.restsAtZero && keda.usersValue === undefined;
  if (staysPinned && keda.pinnedAt) return [];
  if (staysPinned && !isAsleep(workload))
    return pinFor(workload.way.up(workload.replicas), keda);
  return isStarting ? [] : unpin(keda);
}

/** The one wake, of the controller, `restore` and the doorman. Each makes the writes, and asks again. */
export function nextWakeStage(scene: WakeScene): WakeStage {
  const { workload, status } = scene;
  const recorded = recordedCount(workload, status);
  if (recorded === undefined) {
    const keda = settleKeda(scene);
    const record = isAsleep(workload) ? [] : eraseRecord(workload);
    return {
      name: 'tidy',
      writes: firstOf<WorkloadWrite>(
        keda,
        record,
        erasePodRecords(workload.pods),
      ),
    };
  }
  return rulesOf(workload.way).up(scene, recorded);
}

/** In rounds, by what the statuses recorded, for whoever wakes without the graph. The members of a cycle wait for none of each other. */
export function inWakeOrder<
  T extends { target: WorkloadRef; status?: WorkloadStatus },
>(sleepers: T[]): T[][] {
  const waiting = new Map(sleepers.map(one => [workloadKey(one.target), one]));
  const needsOf = ({ status }: T) =>
    (status?.needs ?? []).flatMap(
      place => waiting.get(workloadKey(place)) ?? [],
    );
  const rounds: T[][] = [];
  while (waiting.size > 0) {
    const rest = [...waiting.values()];
    const free = rest.filter(one =>
      needsOf(one).every(other => needsOf(other).includes(one)),
    );
    // Statuses of different ages may show a circle that the graph never had.
    const round = free.length > 0 ? free : rest;
    for (const { target } of round) waiting.delete(workloadKey(target));
    rounds.push(round);
  }
  return rounds;
}
