import { CronDialect } from './cronRuns';
import { OperationDefinition } from './definition';

/** One backup, restore or upgrade. */
export interface SeenOperation {
  type: OperationDefinition['type'];
  state: 'under-way' | 'ended' | 'failed';
  usesSwitch?: boolean;
  /** The object that stands for it. Without one, the resource's own status tells of it. */
  object?: { kind: string; name: string };
  /** What that status says. */
  reported?: string;
  /** When its object was last written, which for one that has ended is about its end. */
  changedAt: number;
}

export interface BackupSchedule {
  cron: string;
  dialect?: CronDialect;
  timeZone?: string;
  nextRun?: number;
}

/** A kind of object that would tell of an operator's work, and that could not be read. */
export interface UnreadSource {
  /** As kubectl takes it: `plural.group`. */
  resource: string;
  why: string;
  /** Napwake lacks a right, so waiting does not help. */
  isForbidden?: boolean;
  usesSwitch: boolean;
}

export interface OperatorWork {
  operations: SeenOperation[];
  backups: BackupSchedule[];
  unread: UnreadSource[];
}

/** What is joined to a workload from the objects of its operator. */
export interface OperatorDetails {
  /** Only for a kind whose definition has operations or backups. */
  work?: OperatorWork;
  /** A tool keeps it at zero, and serves from this copy. Its counts then include the copy's. */
  servedBy?: { kind: string; name: string; tool: string };
}
