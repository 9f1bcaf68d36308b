import { DAY, MINUTE } from '../time/duration';
import { runsBetween } from './cronRuns';
import { BackupSchedule } from './operatorDetails';

/** A database may need a new node, and then starts its members one by one. */
export const WAKE_BEFORE_BACKUP = 15 * MINUTE;
/** By then the operator has made the backup's own object, which keeps it awake until the backup ends. */
export const STAY_AFTER_BACKUP = 5 * MINUTE;

/** The first run after `time`. It is `undefined` for a schedule that cannot be read, and infinite if none comes. */
export function nextRunOf(
  { cron, timeZone, dialect, nextRun }: BackupSchedule,
  time: number,
): number | undefined {
  const runs = runsBetween(cron, timeZone, time, time + 366 * DAY, 1, dialect);
  if (!runs && nextRun === undefined) return undefined;
  return Math.min(
    ...(runs ?? []),
    nextRun !== undefined && nextRun > time ? nextRun : Infinity,
  );
}

export const nextBackupAfter = (schedules: BackupSchedule[], time: number) =>
  Math.min(...schedules.map(one => nextRunOf(one, time) ?? Infinity));
