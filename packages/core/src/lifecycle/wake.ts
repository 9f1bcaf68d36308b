import { Autoscalers, isPinned } from '../autoscalers/autoscalers';
import { withinRange } from '../autoscalers/hpa';
import { pinFor, pinWrite, unpin } from '../autoscalers/keda';
import { whySwitchIsHeld } from '../kinds/switchInUse';
import { Fact } from '../messages/fact';
import { erasePodRecords, growPods } from '../sleep/shrink/writes';
import { isAsleep, shrinks } from '../sleep/way';
import { workloadKey, WorkloadRef } from '../workloads/ref';
import { Workload } from '../workloads/workload';
import { firstOf, WorkloadWrite } from './actions';
import { eraseRecord, recordedCount, withoutRecord } from './record/annotation';
import { WorkloadStatus } from './record/status';

/** All that a wake depends on. */
export interface WakeScene {
  workload: Workload;
  /** Either this or the annotation has the record. */
  status?: WorkloadStatus;
  autoscalers: Autoscalers;
  /** Some of what it needs is not up yet. */
  awaitsDependencies?: boolean;
  /** Its pods are not ready yet, and somebody will look again when they are. */
  isStarting?: boolean;
  /** Somebody asked for it to stay awake until a time that has not come. */
  isKeptAwake?: boolean;
  /** Its ScaledObject may soon be readable again, and somebody will look again then. */
  awaitsKeda?: boolean;
}

/** In the order in which a wake passes them. */
export type WakeStage = { writes: WorkloadWrite[] } & (
  | { name: 'keda-unreadable'; scaledObject: string }
  | { name: 'dependencies' }
  /** Its operator is using the switch. `why` ends the sentence "It wakes once …". */
  | { name: 'switch-in-use'; why: Fact }
  /** With no writes, its nodes have yet to grow the pods, or the cluster has refused. */
  | { name: 'growing' }
  | { name: 'pin'; replicas: number }
  /** `unseen` names a ScaledObject that could not be read, and so may still be pinned. */
  | { name: 'up'; replicas: number; unseen?: string }
  /** It runs, or was never ours to wake. With no writes, the wake is over. */
  | { name: 'tidy' }
);

/** An HPA's range may have changed while it slept. KEDA's own HPA says nothing about a count that we pin. */
export const countToWakeTo = (recorded: number, { hpa, keda }: Autoscalers) =>
  hpa && !keda ? withinRange(recorded, hpa) : recorded;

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
  const { workload, status, autoscalers } = scene;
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
  // Its pods serve already, so they wait for nothing.
  if (shrinks(workload))
    return { name: 'growing', writes: growPods(workload.pods ?? []) };
  const why = whySwitchIsHeld(workload, status?.pause?.pausedAt);
  if (why) return { name: 'switch-in-use', why, writes: [] };
  const { scaledObject, usersPin: usersValue } = status?.pause ?? {};
  const unseen = autoscalers.canSeeKeda ? undefined : scaledObject;
  if (unseen && scene.awaitsKeda)
    return { name: 'keda-unreadable', scaledObject: unseen, writes: [] };
  if (scene.awaitsDependencies) return { name: 'dependencies', writes: [] };

  const up = workload.way.up(countToWakeTo(recorded, autoscalers));
  // An HPA's range may lie within the floor. No count would then show the wake, so its record is ended instead.
  if (workload.way.isAsleep(up.replicas))
    return {
      name: 'tidy',
      writes: up.replicas > workload.replicas ? [up] : withoutRecord(status),
    };
  if (unseen) {
    const { namespace } = workload;
    const blind = pinWrite(up, { namespace, name: unseen, usersValue });
    return { name: 'up', replicas: up.replicas, unseen, writes: [blind, up] };
  }
  const pin = isPinned(autoscalers) ? pinFor(up, autoscalers.keda) : [];
  return pin.length > 0
    ? { name: 'pin', replicas: up.replicas, writes: pin }
    : { name: 'up', replicas: up.replicas, writes: [up] };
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
