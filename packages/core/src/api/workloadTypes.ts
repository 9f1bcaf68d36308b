import {
  KeepAwake,
  Phase,
  PolicySpec,
  RequestKind,
  Sight,
  SleepState,
  WakeReason,
} from '../lifecycle';
import {
  Condition,
  Fact,
  FieldOwner,
  Integer,
  IsoTime,
  Setting,
  Visitor,
  WorkloadKind,
} from '../model';
import { Assessment, ReadinessCheck } from '../repository';
import { Amount } from './amount';

/** @public */
export interface WorkloadId {
  cluster: string;
  namespace: string;
  kind: WorkloadKind;
  name: string;
}

/** @public */
export type Allowance =
  { allowed: true } | { allowed: false; reason: string; fact?: Fact };

/**
 * What Napwake has learned about a workload with `idle-after: auto`.
 * @public
 */
export interface ForecastView {
  /** Whether Napwake is still learning. Until `learnedAt`, it uses the default of `idle-after`. */
  isLearning: boolean;
  learnedAt: IsoTime;
  /** Whether its history was made up for a demonstration. */
  isSample?: boolean;
  /** How many visits Napwake expects in each of the week's 336 half hours, starting on Monday at 00:00 UTC. */
  week: number[];
  /** The periods of the coming week in which Napwake plans to keep it awake for expected use. */
  expected: { start: IsoTime; end: IsoTime }[];
  nextWake?: IsoTime;
  /** How it would have slept in the last seven days, replayed from the half hours in which it was used. */
  lastWeek?: Record<
    'auto' | 'fixed',
    { hoursAsleep: Integer; coldStarts: Integer }
  >;
}

/** @public */
export interface WorkloadView extends WorkloadId {
  replicas: Integer;
  readyReplicas: Integer;
  /** How the current pause works, or else how the next one will. It is `scale`, `shrink`, or `switch` for a resource that one field turns on and off. */
  way: string;
  /** How many replicas keep running while it is asleep. It is absent if none do. */
  floor?: Integer;
  /** The resource requests that the current pause frees, or else that the next one would, in cores and bytes. It is absent if there are none. */
  frees?: { cpu: number; memory: number };
  /** Whether `sleep-mode: auto` was turned on in the portal, and whether it can be. */
  shrinkUntilFixed?: { on: boolean; offered: boolean };
  /** How many replicas it had before a deploy without a replica count took it down to one. */
  droppedFrom?: Integer;
  /** How many replicas it last ran with, if something other than Napwake has scaled it to zero. */
  lastKnownReplicas?: Integer;
  /** The shrunk pods that cannot get their resource requests back, each with the reason that Kubernetes gives. */
  stuckPods?: { name: string; problem?: string }[];
  /** The workloads and pods that an operator runs for this resource. */
  parts?: { kind: string; name: string }[];
  /** Whether it is running, with more replicas than it has while asleep. */
  isRunning: boolean;
  state: SleepState;
  /** The phase of its ManagedWorkload, if it has one. */
  phase?: Phase;
  /** Its current state and what happens next, in a sentence. */
  message: string;
  /** This is set while its cluster does not answer. All other fields are then as they were at this time. */
  asOf?: IsoTime;
  /** The resources that it reserves in one hour awake. Only lists and the answer for an entity have this field. */
  perHour?: Amount;
  /** The current requests to keep it awake, with the longest first. */
  keptAwake?: KeepAwake[];
  /** The time at which it will be woken, if somebody gave one when they paused it. */
  asleepUntil?: { until: IsoTime; by?: string };
  managed: boolean;
  /** Whether `napwake.writes` covers its cluster and namespace. */
  writable: boolean;
  /** The label that would tie it to the entity. It is set when the entity's selector matches the workload, but the entity may not manage it. */
  labelToAdd?: { key: string; value: string };
  /** Whether its namespace is a preview environment, according to `napwake.previews`. */
  isPreview?: boolean;
  /** The signals that Napwake read to tell whether it was in use. */
  signals?: Sight[];
  entities: string[];
  owners: string[];
  pause?: {
    previousReplicas: Integer;
    pausedAt?: IsoTime;
    reason?: string;
    requestedBy?: string;
    /** The KEDA ScaledObject that Napwake has paused, to keep the workload at zero. */
    scaledObject?: string;
    /** Whether somebody paused it while a signal that can wake it showed use. */
    despiteUse?: boolean;
    until?: IsoTime; /** What a shrink or an operator is seen to have freed, in cores and bytes. */
    freed?: { cpu: number; memory: number; since: IsoTime };
  };
  nextPause?: { time: IsoTime; reason: string };
  lastScaledUp?: { time: IsoTime; replicas: Integer; fieldManager: string };
  lastWake?: {
    time: IsoTime;
    replicas: Integer;
    reason: WakeReason;
    requestedBy?: string;
    /** The Service at which the doorman received the request that woke it. */
    service?: string;
    visitor?: Visitor;
    waitedSeconds?: number;
  };
  /** The pauses that Napwake would have made so far, without dry-run. */
  dryRun?: {
    pauses: Integer;
    hours: number;
    /** During how many of those pauses somebody used the workload. */
    pausesInUse?: Integer;
  };
  /** The periods of its awake hours, from a day ago to seven days ahead. */
  awakePeriods?: { start: IsoTime; end: IsoTime }[];
  /** Its days off from yesterday to seven days ahead. A public holiday comes with its name. */
  daysOff?: { date: string; name?: string }[];
  forecast?: ForecastView;
  conditions: Condition[];
  /** The codes and values behind `message`, and behind each condition by its type. */
  facts: { message: Fact; conditions: Record<string, Fact> };
  settings: Setting[];
  gitops: Assessment;
  fieldOwners: FieldOwner[];
  /** Whether the workload can be paused and woken, regardless of the caller's permissions. */
  actions: Record<RequestKind, Allowance>;
}

/** @public */
export interface ClusterView {
  name: string;
  state: 'ready' | 'connecting' | 'unreachable' | 'forbidden' | 'unsupported';
  /** Why the cluster is not ready, or why Napwake cannot pause anything in it. */
  message?: string;
  /** The problems in this cluster that do not stop Napwake's other work. */
  warnings?: string[];
  /** The namespaces that Napwake reads. It is absent if Napwake reads all of them. */
  namespaces?: string[];
  crdInstalled?: boolean;
  /** When the cluster last answered. It is set only while the cluster is not ready. */
  lastHeardAt?: IsoTime;
  /** A note that the platform team has written in app-config. */
  note?: string;
  /** When this replica of the backend last read the signals of use. Only the leader reads them. */
  signalsReadAt?: IsoTime;
}

/** @public */
export interface ClusterReadiness extends ClusterView {
  checks: ReadinessCheck[];
}

/** @public */
export interface EntityView {
  entityRef: string;
  onboarding: {
    /** Whether the entity itself has opted in. A label can opt a workload in without that. */
    managed: boolean;
    selector?: string;
    namespaces?: string[];
    cluster?: string;
    file?: string;
    /** The annotations of the entity that Napwake cannot read. */
    problems: string[];
  };
  workloads: WorkloadView[];
  /** The workloads that have the entity's label only on their pod template, which does not count. */
  labelledOnPodsOnly: WorkloadId[];
  clusters: ClusterView[];
  /** What the caller may do. */
  permissions: Record<RequestKind, Allowance>;
  /** The caller's name, as `keptAwake` gives it, and for how long they may keep a workload awake. */
  caller?: { name: string; longestKeepAwakeSeconds?: number };
  currency?: string;
}

/** @public */
export interface Plan {
  /** The current state of the workload. */
  state: SleepState;
  message: string;
  fact: Fact;
  way: string;
  floor?: Integer;
  /** The resource requests that a pause would free, in cores and bytes. It is absent if there are none. */
  frees?: { cpu: number; memory: number };
  /** When a GitOps tool last undid a pause, if that conflict is not resolved. */
  undone?: { toolName: string; time: IsoTime };
  /** Whether an earlier request of the same kind is still waiting for an answer. */
  isAsked: boolean;
  /** For a pause, the workloads that need this one and would have to sleep too. For a wake, the workloads that wake with it. */
  others: WorkloadId[];
  /** What a pause would destroy. If there is anything, the pause needs `force`. */
  losses?: { message: string; fact: Fact }[];
  /** The requests to keep it awake that a pause would end. */
  keptAwake?: KeepAwake[];
}

/** @public */
export interface Outcome extends WorkloadId {
  /** With `pending`, Napwake has the request but has not carried it out yet. `message` says what it is waiting for. */
  outcome: 'paused' | 'woken' | 'unchanged' | 'refused' | 'pending';
  message: string;
  fact?: Fact;
  warning?: string;
  /** After a wake with `wait`, whether its pods became ready in time. */
  ready?: boolean;
  /** When the controller answered. It is absent if the request never reached the controller. */
  time?: IsoTime;
  /** The details of a request with `dryRun`, for which the other fields say what would happen. It is absent for a workload that does not exist. */
  plan?: Plan;
}

/** @public */
export interface EntityOutcomes {
  outcomes: Outcome[];
  /** The state of each cluster. A cluster that is not ready may have workloads that are missing from the outcomes. */
  clusters: ClusterView[];
  /** After a wake with `wait`, the clusters that did not answer. If there are any, the status is 504. */
  unanswered?: string[];
}

/** @public */
export interface PolicyView {
  cluster: string;
  name: string;
  /** Where the policy comes from. A policy from Git cannot be changed through this API. */
  source: 'portal' | 'git';
  /** Whether the cluster accepts policies from that source. */
  inForce: boolean;
  spec: PolicySpec;
  /** Send this with a save or a delete, so that it cannot overwrite a later edit. */
  version?: string;
  savedBy?: string;
  /** How many managed workloads the policy selects. */
  matches: Integer;
  problems: string[];
}

/**
 * What saving a policy would do at once. A field is absent where there are none.
 * @public
 */
export interface PolicyEffects {
  /** The sleeping workloads that a save would wake. */
  wakes?: (WorkloadId & { reason: string })[];
  /** The running workloads that a save would pause. */
  sleeps?: WorkloadId[];
  /** How many more workloads would wake or sleep, which the caller may not see. */
  unseen?: Integer;
  /** How many workloads Napwake would start managing, and how many it would stop managing. */
  optsIn?: Integer;
  letsGo?: Integer;
}

/**
 * What the emergency stop has done so far in one cluster.
 * @public
 */
export interface ClusterStop {
  name: string;
  /** With `awake`, nothing that Napwake paused is still asleep. With `unknown`, Napwake cannot read the cluster, and applies the stop as soon as it can. */
  state: 'off' | 'waking' | 'awake' | 'read-only' | 'unknown';
  /** How many of its workloads are still paused by Napwake. */
  asleep?: Integer;
  message?: string;
}

/** @public */
export interface EmergencyStopView {
  on: boolean;
  by?: string;
  clusters: ClusterStop[];
}

/** @public */
export interface WorkloadPage {
  items: WorkloadView[];
  total: Integer;
  nextCursor?: string;
  /** The totals for all workloads that match. The four states add up to `total`, and `unknown` counts those in a cluster that does not answer. */
  totals?: Record<
    'asleep' | 'awake' | 'stopped' | 'unknown' | 'inConflict',
    Integer
  > & {
    /** How many of the `awake` workloads have their replicas, but no pod that becomes ready. */
    failed?: Integer;
    perHour: Amount;
  };
  currency?: string;
  /** The state of each cluster. A cluster that is not ready may have more workloads. */
  clusters?: ClusterView[];
}
