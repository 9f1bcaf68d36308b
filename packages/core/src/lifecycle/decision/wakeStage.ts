import { Autoscalers, Fact, withinRange, Workload } from '../../model';
import { WorkloadStatus } from '../record/status';
import { WorkloadWrite } from './actions';

/** All that a wake depends on. */
export interface WakeScene {
  workload: Workload;
  /** Either this or the annotation has the record. */
  status?: WorkloadStatus;
  autoscalers: Autoscalers;
  /** Some of what it needs is not up yet. */
  awaitsDependencies?: boolean;
  /** Its pods are not ready yet, and somebody will ask again when they are. */
  isStarting?: boolean;
  /** Somebody asked for it to stay awake until a time that has not come. */
  isKeptAwake?: boolean;
  /** Its ScaledObject may soon be readable again, and somebody will ask again then. */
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
