import { clip } from '../../model';
import { Sight, WorkloadStatus } from '../record/status';
import { CpuMemory } from './idleLevel';

/** What one source says of one workload at one moment. */
export type Reading = (
  | { kind: 'quiet' }
  /** It works, and cannot see this workload. The other signals then decide. */
  | { kind: 'blind'; why: string }
  /** `wakes`: it can see use while the workload sleeps. */
  | { kind: 'active'; by: string; wakes?: boolean }
  /** `passing`: usual for a minute or two after pods start. */
  | { kind: 'unreadable'; why: string; passing?: boolean }
) & {
  /** Bytes by container name: the most that any of its pods uses. */
  memoryUse?: Record<string, number>;
};

/** What the readings of a workload add up to. It is kept in memory, and a new leader has only what the status says. */
export interface Signals {
  /** Since when the signals have been read with no long gap. */
  watchedSince: number;
  /** When all of them were last readable. */
  readAt?: number;
  /** Until then the last leader read them. */
  inheritedUntil?: number;
  active?: { time: number; by: string };
  /** The last reading, if a signal that wakes is active in it. */
  demand?: { time: number; by: string };
  problem?: { why: string; passing?: boolean };
  /** Which signals saw it when it last ran. */
  sight?: Sight[];
  cpu?: CpuMemory;
  memoryUse?: Record<string, number>;
}

export const lastReadOf = ({ readAt, inheritedUntil, watchedSince }: Signals) =>
  readAt ?? inheritedUntil ?? watchedSince;

const isShort = (gap: number, longestGap: number) =>
  gap >= 0 && gap <= longestGap;

/** Before its first reading. After a short gap, the idle time that the last leader counted goes on. */
export function firstSignals(
  status: WorkloadStatus | undefined,
  inheritedUntil: number,
  now: number,
  longestGap: number,
): Signals {
  const since = status?.nextPause?.quietSince;
  return since && isShort(now - inheritedUntil, longestGap)
    ? { watchedSince: Date.parse(since), inheritedUntil }
    : { watchedSince: now };
}

/** Time in which the signals were not read does not count as idle, so a gap longer than `longestGap` starts the count again. */
export function withReadings(
  before: Signals,
  readings: Reading[],
  now: number,
  longestGap: number,
): Signals {
  const uses = readings.filter(reading => reading.kind === 'active');
  const waking = uses.find(({ wakes }) => wakes);
  const blind = readings.filter(reading => reading.kind === 'blind');
  const problem: Signals['problem'] =
    readings
      .filter(reading => reading.kind === 'unreadable')
      .sort(
        (a, b) => Number(a.passing ?? false) - Number(b.passing ?? false),
      )[0] ??
    (blind.length > 0 && blind.length === readings.length
      ? { why: blind.map(({ why }) => why).join(' ') }
      : undefined);
  const gap = now - lastReadOf(before);
  return {
    ...before,
    watchedSince:
      problem || isShort(gap, longestGap) ? before.watchedSince : now,
    readAt: problem ? before.readAt : now,
    active: uses[0] ? { time: now, by: uses[0].by } : before.active,
    demand: waking ? { time: now, by: waking.by } : problem && before.demand,
    problem,
    memoryUse: readings.find(reading => reading.memoryUse)?.memoryUse,
  };
}

/** A signal that cannot be read just now keeps what it last said. */
export const sightAfter = (
  before: Sight[] = [],
  answers: { name: string; reading: Reading | undefined }[],
): Sight[] =>
  answers.flatMap(({ name, reading }) => {
    if (reading?.kind === 'unreadable')
      return before.filter(one => one.name === name);
    return reading
      ? {
          name,
          ...(reading.kind === 'blind' && { blind: clip(reading.why, 300) }),
        }
      : [];
  });
