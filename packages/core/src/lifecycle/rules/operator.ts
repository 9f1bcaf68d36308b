import {
  Fact,
  fact,
  isAsleep,
  isoTime,
  MINUTE,
  nameOfOperation,
  nextBackupAfter,
  nextRunOf,
  OperatorWork,
  quote,
  STAY_AFTER_BACKUP,
  UnreadSource,
  WAKE_BEFORE_BACKUP,
} from '../../model';
import { Obstacle, Ruling, SleepRule, WakeRule } from '../decision/rule';
import { Observation } from '../observation/observation';

/** A pause that is shorter than five minutes would end before the operator had stopped the pods. */
const NO_PAUSE_BEFORE_BACKUP = WAKE_BEFORE_BACKUP + 5 * MINUTE;
/** After so many backups without a gap, no time is promised for the next pause. */
const MOST_BACKUPS_IN_A_ROW = 6;

const whyUnread = ({ resource, why }: UnreadSource) =>
  fact('operations-unread', { resource, problem: why });

function whyScheduleIsUnknown({ backups }: OperatorWork, now: number) {
  const unknown = backups.find(one => nextRunOf(one, now) === undefined);
  return (
    unknown &&
    fact('backup-schedule-unreadable', { schedule: quote(unknown.cron) })
  );
}

/** This stops a person's pause too. So does a source without which no wake could follow. */
export function obstacleOfOperator({
  workload: { work },
}: Observation): Obstacle | undefined {
  const current = work?.operations.find(({ state }) => state === 'under-way');
  if (current)
    return {
      reason: 'OperationUnderWay',
      why: fact('operation-under-way', { what: nameOfOperation(current) }),
    };
  const unread = work?.unread.find(({ usesSwitch }) => usesSwitch);
  return (
    unread && {
      reason: 'OperationsUnreadable',
      why: whyUnread(unread),
      passes: !unread.isForbidden,
    }
  );
}

/** A person's pause now would be ended at once by the wake for that backup. */
export function obstacleOfBackup(
  { workload: { work } }: Observation,
  now: number,
): Obstacle | undefined {
  const run = work
    ? nextBackupAfter(work.backups, now - STAY_AFTER_BACKUP)
    : Infinity;
  return run - WAKE_BEFORE_BACKUP <= now
    ? {
        reason: 'BackupDue',
        why: fact('pause-after-backup', { time: isoTime(run) }),
      }
    : undefined;
}

const stay = (why: Fact): Ruling => ({
  kind: 'stay',
  why: fact('stays-awake', { why }),
});

export const maintenanceKeepsAwake: SleepRule = ({
  workload: { work },
  now,
}) => {
  if (!work) return [];
  const [unread] = work.unread;
  const unknown = unread ? whyUnread(unread) : whyScheduleIsUnknown(work, now);
  if (unknown) return [stay(unknown)];

  const first = nextBackupAfter(work.backups, now - STAY_AFTER_BACKUP);
  if (first === Infinity) return [];
  const start = first - NO_PAUSE_BEFORE_BACKUP;
  let last = first;
  for (let count = 0; count < MOST_BACKUPS_IN_A_ROW; count++) {
    const end = last + STAY_AFTER_BACKUP;
    const next = nextBackupAfter(work.backups, last);
    if (next - NO_PAUSE_BEFORE_BACKUP > end)
      return [{ kind: 'window', start, end, by: fact('by-backup') }];
    last = next;
  }
  return start > now
    ? [{ kind: 'window', start, end: last, by: fact('by-backup') }]
    : [stay(fact('backups-too-close')), { kind: 'recheck', end: last }];
};

export const maintenanceWakes: WakeRule = (
  { workload, now },
  { pausedAt, reason = 'request' },
) => {
  const { work } = workload;
  if (!work) return undefined;
  // An operator that has started it for its own work has not fought the pause, also if that work is over by now.
  const needing = work.operations.find(
    ({ state, usesSwitch, object, changedAt }) =>
      isAsleep(workload)
        ? state === 'under-way' && object && !usesSwitch
        : (object ?? usesSwitch) &&
          (state === 'under-way' || changedAt > Date.parse(pausedAt)),
  );
  if (needing)
    return {
      reason: 'maintenance',
      why: fact('operation-needs-it', { what: nameOfOperation(needing) }),
    };

  // A rule's pause does not outlast the knowledge that it misses no backup.
  const forbidden = work.unread.find(({ isForbidden }) => isForbidden);
  const unknown = forbidden
    ? whyUnread(forbidden)
    : whyScheduleIsUnknown(work, now);
  if (unknown && reason !== 'request')
    return { reason: 'settings', why: unknown };

  const run = nextBackupAfter(work.backups, now - STAY_AFTER_BACKUP);
  return run === Infinity
    ? undefined
    : {
        reason: 'maintenance',
        why: fact('backup-is-due', { time: isoTime(run) }),
        at: run - WAKE_BEFORE_BACKUP,
      };
};
