import { WorkloadKind } from '../workloads/kinds';

type OfKind = { kind: WorkloadKind };

const replicasText = (count: number) =>
  `${count} ${count === 1 ? 'replica' : 'replicas'}`;

export const pausedText = ({ kind }: OfKind, count: number) =>
  kind === 'CronJob' ? 'Suspended.' : `Paused from ${replicasText(count)}.`;

export const wokenText = ({ kind }: OfKind, count: number) =>
  kind === 'CronJob' ? 'Resumed.' : `Woken to ${replicasText(count)}.`;
