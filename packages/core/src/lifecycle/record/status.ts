import {
  Condition,
  Fact,
  IsoTime,
  KindDefinition,
  Place,
  Requests,
  Said,
  Setting,
  Visitor,
  WayRecord,
} from '../../model';
import { PastPauses } from '../../repository';
import { StoredRhythm } from '../rhythm/rhythm';
import { ConditionType } from './conditions';

/** @public */
export type Phase = 'Running' | 'Idle' | 'Pausing' | 'Paused' | 'Resuming';

/** The reason of the condition `Paused`, by which the next reconcile knows that others had stopped it. */
export const STOPPED_BY_OTHERS = 'ScaledToZeroByOthers';

export interface WorkloadEvent extends Said {
  type: 'Normal' | 'Warning';
  reason: string;
}

/** @public */
export type RequestKind = 'pause' | 'wake';

export interface Answer extends Said {
  /** The value of the annotation that this answers. */
  request: string;
  /** `pending`: the wake has begun, and waits for something. */
  outcome: 'paused' | 'woken' | 'unchanged' | 'refused' | 'pending';
  warning?: string;
  time: string;
}

export type AutomaticReason =
  'idle' | 'off-hours' | 'component' | 'conflict' | 'wake-expired';

/** @public */
export type PauseReason = 'request' | AutomaticReason;

/** @public */
export type WakeReason =
  | 'request'
  | 'let-go'
  | 'restore'
  | 'hours'
  | 'deploy'
  | 'activity'
  | 'dependent'
  | 'settings'
  | 'forecast'
  | 'pause-ended'
  | 'maintenance'
  | 'sync'
  | 'freeze';

/** The reason of the activity that a new pod template is. */
export const A_DEPLOY = 'a deploy';

export const WAKES_BY_USE: unknown[] = ['request', 'activity', 'deploy'];

export interface WakeCause {
  reason: WakeReason;
  why: Fact;
  requestedBy?: string;
  /** The Service at which the doorman met a caller. */
  service?: string;
  visitor?: Visitor;
  /** A GitOps tool has restored the count, by writing back what it had read before the pause. */
  isEcho?: boolean;
}

export interface Pause {
  previousReplicas: number;
  pausedAt: string;
  reason?: PauseReason;
  requestedBy?: string;
  /** KEDA is pinned at zero through this, so a wake must change it first. */
  scaledObject?: string;
  /** The user's own `paused-replicas`, for a wake that cannot read the ScaledObject. */
  usersPin?: string;
  /** A person paused it while a signal that wakes was active. Until that goes quiet, it wakes nothing. */
  despiteUse?: boolean;
  /** A person's pause ends then. Until then neither its hours nor a forecast wake it. */
  until?: string;
  way?: WayRecord;
  /** What its pods requested before, where its count and its template do not tell. */
  requested?: Requests;
  /** What is seen to be free, where that is not simply the replicas that went. */
  freed?: Requests & { since: string };
  /** The pods that should have gone by now, and have not. */
  podsLeft?: number;
  /** The shrunk pods that have been replaced. */
  podsReplaced?: number;
}

/** A label or annotation under `napwake.dev/` that a person set by hand, on an object whose GitOps tool removes such. */
export interface Marker {
  carrier: 'workload' | 'resource' | 'namespace';
  field: 'labels' | 'annotations';
  key: string;
  value: string;
  tool: string;
  /** `taken`: the tool owns it, because Git has it too, or for the moment before the tool removes it. */
  state: 'set' | 'taken' | 'removed';
  /** The tool's last write while the marker stood, unless the two came in the same second. */
  appliedAt?: string;
  takenAt?: string;
}

/** A pause that is over. A GitOps tool that read its count may still write that back. */
export interface EndedPause extends Pick<Pause, 'pausedAt' | 'reason' | 'way'> {
  endedAt: string;
  /** The count that it ended with. */
  replicas: number;
  /** How often a tool has written its count back since. */
  echoes?: number;
  /** It ended because a tool wrote back the count from before it. */
  wasEchoed?: boolean;
}

/** What is left of a person's pause once the workload is up again. It lasts until its time, or until they are told. */
export interface PauseIntent {
  by?: string;
  /** Whatever has paused it by then, it wakes at this time. */
  until?: string;
  /** A GitOps tool or a backup woke it then. Unless somebody has used it since, the next pause is that person's again. */
  interruptedAt?: string;
}

/**
 * One person's request to keep a workload awake until a given time.
 * @public
 */
export interface KeepAwake {
  by?: string;
  until: IsoTime;
}

export type PauseCause = Pick<
  Pause,
  'reason' | 'requestedBy' | 'despiteUse' | 'until'
>;

/** @public */
export interface IdleLevel {
  /** The cores that its busiest pod uses while nobody uses it. */
  level: number;
  /** How far two idle minutes usually are from that, as the logarithm of their ratio. */
  noise: number;
}

/**
 * A signal that Napwake reads to tell whether a workload is in use.
 * @public
 */
export interface Sight {
  name: string;
  /** Why this signal cannot measure the workload. */
  blind?: string;
}

/** A little of its history, for whoever has no database. It has only sleeps that are over. */
export interface Past {
  /** Nothing is known of the time before this. */
  since: string;
  /** For each day of the last week, in UTC: the seconds asleep, and those that dry-run would have slept. */
  days?: { date: string; asleep: number; dryRun: number }[];
  /** When somebody would have met it asleep, in the last week of dry-run. */
  met?: string[];
  /** The last few, each with what ended it. */
  sleeps?: { from: string; until: string; message: string; dryRun?: boolean }[];
}

/** The `status` of a ManagedWorkload. Its stored shape is the CRD in `deploy/`. */
export interface WorkloadStatus extends PastPauses {
  phase?: Phase;
  /** Its current state and what happens next, in a sentence. */
  message?: string;
  pause?: Pause;
  pauseIntent?: PauseIntent;
  lastPause?: EndedPause;
  /** The last sync that woke it or put off its pause, and when that was first seen. */
  sync?: { id: string; since: string };
  /** Its present version has not had a ready pod yet. With `inSleep` it came while no older pod ran. */
  release?: { since: string; inSleep?: boolean };
  /** Those that a person set by hand, where a GitOps tool removes such. */
  markers?: Marker[];
  /** Each pod's sizes before it was shrunk, as JSON by uid. It stays until they are all back. */
  shrunkPods?: Record<string, string>;
  rhythm?: StoredRhythm;
  /** Of a taught kind, so that it can be woken once its WorkloadKind is gone. */
  definition?: KindDefinition;
  nextPause?: {
    time: string;
    reason: AutomaticReason;
    /** The start of its idle time, from which a new leader goes on counting. */
    quietSince?: string;
  };
  /** A wake that has begun, and has not scaled yet. */
  waking?: Omit<WakeCause, 'why' | 'isEcho'> & {
    why: string;
    fact?: Fact;
    since: string;
    waitingFor?: string;
  };
  /** From a wake for a time. With `thenPause` it was asleep before, and returns to that even if nothing else would pause it. */
  awakeUntil?: { time: string; thenPause?: boolean; asked?: KeepAwake[] };
  /** The count with which it was last seen to run. An autoscaler's changes are not followed. */
  lastReplicas?: number;
  /** The last use that was not a reading of a signal. */
  activity?: {
    time: string;
    reason: string;
    /** It only puts the next pause off, and says nothing about the workload's users. */
    isDelay?: boolean;
  };
  /** The last time at which it was used, or at which that could not be ruled out. It may be six hours behind. */
  unusedSince?: string;
  past?: Past;
  /** What `cpu-threshold: auto` has learned of the version with this `template`. */
  idleCpu?: IdleLevel & { template: string; time: string };
  signals?: Sight[];
  /** A change in any of these is activity. */
  seen?: { template: string; lastActivity?: string; activeUntil?: string };
  /** Only the rest of its dependency cycle keeps it awake. */
  readyToPause?: boolean;
  /** What dry-run has counted. `secondsAsleep` leaves out the pause that would stand now. */
  dryRun?: {
    pauses: number;
    secondsAsleep: number;
    asleepSince?: string;
    /** The pauses by a timetable that would have met use, and what use the present one has met. */
    pausesInUse?: number;
    metUse?: string;
  };
  lastWake?: {
    time: string;
    replicas: number;
    reason: WakeReason;
    requestedBy?: string;
    service?: string;
    visitor?: Visitor;
    waitedSeconds?: number;
  };
  /** Automatic pauses that a request ended within minutes, under this `idle-after`. */
  wrongPauses?: { count: number; time: string; idleAfter: string };

  /** The latest under `pause` and `wake`. */
  answers?: Record<string, Answer>;
  /** The catalog entities that claim it, so that a restart can tell a slow catalog from a removal. */
  entities?: string[];
  /** The workloads that it needs, so that they still wake with it while the catalog cannot be read. */
  needs?: Place[];
  /** Those that are not at their default. */
  settings?: Setting[];
  /** The workload as of this status. An older one in a cache is not acted on. */
  observed?: {
    uid: string;
    generation: number;
    /** The resource version before a write that does not raise the generation. */
    newerThan?: string;
  };
  /** Kept so that a restart can still emit these, under the same names. */
  lastChange?: { id: number; time: string; events: WorkloadEvent[] };
  conditions?: (Condition & Said)[];
}

export const conditionOf = <T extends Condition>(
  holder: { conditions?: T[] } | undefined,
  type: ConditionType,
) => holder?.conditions?.find(condition => condition.type === type);

/** The watch has yet to deliver a change of the workload that the status already knows of. */
export function isStatusAhead(
  status: WorkloadStatus | undefined,
  workload: { uid: string; generation: number; resourceVersion: string },
): boolean {
  const { uid, generation = 0, newerThan } = status?.observed ?? {};
  return (
    uid === workload.uid &&
    (generation > workload.generation ||
      Number(newerThan) >= Number(workload.resourceVersion))
  );
}

/** The time at which a person was told that it wakes. */
export const wakeTimeIn = (status: WorkloadStatus | undefined) => {
  const { pause, pauseIntent } = status ?? {};
  if (pause?.until) return { until: pause.until, by: pause.requestedBy };
  return pauseIntent?.until
    ? { until: pauseIntent.until, by: pauseIntent.by }
    : undefined;
};

/** Where a cluster has a doorman, people expect a sleeping service to answer. A worker has no Service, and nobody expects that of it. */
export function routingWarning<T extends Condition>(
  holder: { conditions?: T[] } | undefined,
): T | undefined {
  const condition = conditionOf(holder, 'WakeOnRequest');
  return condition && !['Routed', 'NoService'].includes(condition.reason)
    ? condition
    : undefined;
}

/** A person's pause that a GitOps tool or a backup has interrupted, if nobody has used the workload since. */
export const interruptedPauseIn = ({
  pauseIntent,
  activity,
}: WorkloadStatus) =>
  pauseIntent?.interruptedAt &&
  (activity?.time ?? '') <= pauseIntent.interruptedAt
    ? pauseIntent
    : undefined;

/** Whether anything that counts as use has come since a pause began. */
export const isUsedSince = (
  { activity }: WorkloadStatus,
  pause: Pick<Pause, 'pausedAt'> | undefined,
) => activity !== undefined && activity.time >= (pause?.pausedAt ?? '');
