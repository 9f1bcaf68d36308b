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
 * What `idle-after: auto` has learned.
 * @public
 */
export interface ForecastView {
  /** Until `learnedAt` it behaves as the fixed default. */
  isLearning: boolean;
  learnedAt: IsoTime;
  /** Its history was made up, for a demonstration. */
  isSample?: boolean;
  /** The visits to expect in each of the 336 half hours from Monday 00:00 UTC. */
  week: number[];
  /** When it would be awake for expected use in the coming week, if no more use came. */
  expected: { start: IsoTime; end: IsoTime }[];
  nextWake?: IsoTime;
  /** The last seven days, replayed from the half hours that were used. */
  lastWeek?: Record<
    'auto' | 'fixed',
    { hoursAsleep: Integer; coldStarts: Integer }
  >;
}

/** @public */
export interface WorkloadView extends WorkloadId {
  replicas: Integer;
  readyReplicas: Integer;
  /** `scale`, `shrink`, or `switch` for a kind that counts as one replica or as none. Of the pause that stands, or else of the next. */
  way: string;
  /** The count while asleep, where that is above zero. */
  floor?: Integer;
  /** The requests that the pause frees, or else that the next one would, in cores and bytes. Absent if there are none. */
  frees?: { cpu: number; memory: number };
  /** Whether `sleep-mode: auto` from the portal is on, and whether it could be turned on. */
  shrinkUntilFixed?: { on: boolean; offered: boolean };
  /** The count before a deploy without one took it down to one replica. */
  droppedFrom?: Integer;
  /** The count with which it last ran, if something else has scaled it to zero. */
  lastKnownReplicas?: Integer;
  /** The pods that a wake cannot grow back, with the cluster's own words. */
  stuckPods?: { name: string; problem?: string }[];
  /** The workloads and pods of an operator's resource. */
  parts?: { kind: string; name: string }[];
  /** Its count is above what its way calls asleep. */
  isRunning: boolean;
  state: SleepState;
  /** Of its ManagedWorkload, if it has one. */
  phase?: Phase;
  /** What is so, and what happens next. */
  message: string;
  /** Its cluster does not answer, and all this is as it was then. */
  asOf?: IsoTime;
  /** What it requests for an hour awake. In lists, and under an entity. */
  perHour?: Amount;
  /** The wakes for a time that stand, the longest first. */
  keptAwake?: KeepAwake[];
  /** A person's pause with an end that still stands. */
  asleepUntil?: { until: IsoTime; by?: string };
  managed: boolean;
  /** Whether `napwake.writes` covers its cluster and namespace. */
  writable: boolean;
  /** Under an entity that selects it and may not manage it: the label by which it would point back at that entity. */
  labelToAdd?: { key: string; value: string };
  /** Its namespace is one of `napwake.previews`. */
  isPreview?: boolean;
  /** The signals that were asked about it while it ran. */
  signals?: Sight[];
  entities: string[];
  owners: string[];
  pause?: {
    previousReplicas: Integer;
    pausedAt?: IsoTime;
    reason?: string;
    requestedBy?: string;
    /** KEDA is pinned at zero through this. */
    scaledObject?: string;
    /** A person paused it while a signal that wakes was active. */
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
    /** The Service at which the doorman met a caller, and how long that caller waited. */
    service?: string;
    visitor?: Visitor;
    waitedSeconds?: number;
  };
  /** What dry-run has counted, up to now. */
  dryRun?: {
    pauses: Integer;
    hours: number;
    /** Those of the pauses that would have met use. */
    pausesInUse?: Integer;
  };
  /** Its awake-hours from a day ago to seven days ahead, if it has any. */
  awakePeriods?: { start: IsoTime; end: IsoTime }[];
  /** Its days off from yesterday to seven days ahead, with the name of a public holiday. */
  daysOff?: { date: string; name?: string }[];
  forecast?: ForecastView;
  conditions: Condition[];
  /** The facts of `message`, and of each condition by its type. */
  facts: { message: Fact; conditions: Record<string, Fact> };
  settings: Setting[];
  gitops: Assessment;
  fieldOwners: FieldOwner[];
  /** Whether the workload allows it, whoever asks. */
  actions: Record<RequestKind, Allowance>;
}

/** @public */
export interface ClusterView {
  name: string;
  state: 'ready' | 'connecting' | 'unreachable' | 'forbidden' | 'unsupported';
  /** Why it is not ready, or why nothing can be paused in it. */
  message?: string;
  /** What is wrong, and does not stop Napwake's other work there. */
  warnings?: string[];
  /** The only ones that Napwake reads, if it does not read all. */
  namespaces?: string[];
  crdInstalled?: boolean;
  /** When it last answered, if it has and is not ready now. */
  lastHeardAt?: IsoTime;
  /** The platform team's own words, from app-config. */
  note?: string;
  /** When this replica last read the activity signals. Only the one that leads does. */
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
    /** The entity itself opts in. Labels may opt a workload in without it. */
    managed: boolean;
    selector?: string;
    namespaces?: string[];
    cluster?: string;
    file?: string;
    /** Annotations that cannot be read. */
    problems: string[];
  };
  workloads: WorkloadView[];
  /** These match by their pod template alone, which does not count. */
  labelledOnPodsOnly: WorkloadId[];
  clusters: ClusterView[];
  /** What the caller may do. */
  permissions: Record<RequestKind, Allowance>;
  /** Their name, as in `keptAwake`, and for how long they may keep it awake. */
  caller?: { name: string; longestKeepAwakeSeconds?: number };
  currency?: string;
}

/** @public */
export interface Plan {
  /** As the workload is now. */
  state: SleepState;
  message: string;
  fact: Fact;
  way: string;
  floor?: Integer;
  /** The requests that a pause would free, in cores and bytes. Absent if there are none. */
  frees?: { cpu: number; memory: number };
  /** When a tool last undid a pause, while that conflict stands. */
  undone?: { toolName: string; time: IsoTime };
  /** An earlier request of this kind has no answer yet. */
  isAsked: boolean;
  /** For a pause, the others that need it and would have to pause too. For a wake, those that wake with it. */
  others: WorkloadId[];
  /** What a pause would destroy. With any, the pause needs `force`. */
  losses?: { message: string; fact: Fact }[];
  /** The keep-awakes that a pause would end. */
  keptAwake?: KeepAwake[];
}

/** @public */
export interface Outcome extends WorkloadId {
  /** `pending`: the request stands, and is not done yet. `message` says what it waits for. */
  outcome: 'paused' | 'woken' | 'unchanged' | 'refused' | 'pending';
  message: string;
  fact?: Fact;
  warning?: string;
  /** After a wake with `wait`: whether its pods became ready in that time. */
  ready?: boolean;
  /** When the controller answered, if it was asked. */
  time?: IsoTime;
  /** With `dryRun`, when the rest says what would come of the request. Absent for a workload that is unknown. */
  plan?: Plan;
}

/** @public */
export interface EntityOutcomes {
  outcomes: Outcome[];
  /** A cluster that is not ready may hold workloads that got no outcome. */
  clusters: ClusterView[];
  /** After a wake with `wait`: the clusters that did not answer. With any, the status is 504. */
  unanswered?: string[];
}

/** @public */
export interface PolicyView {
  cluster: string;
  name: string;
  /** One from Git is read-only. */
  source: 'portal' | 'git';
  /** Whether the cluster takes policies from that source. */
  inForce: boolean;
  spec: PolicySpec;
  /** For a save or a delete that must not overwrite a later edit. */
  version?: string;
  savedBy?: string;
  /** How many managed workloads it selects. */
  matches: Integer;
  problems: string[];
}

/**
 * What saving a policy would do at once. A field is absent where there are none.
 * @public
 */
export interface PolicyEffects {
  /** Each sleeping workload that would wake. */
  wakes?: (WorkloadId & { reason: string })[];
  /** Each running workload that would be paused. */
  sleeps?: WorkloadId[];
  /** How many more would wake or sleep, which the caller may not see. */
  unseen?: Integer;
  /** How many workloads Napwake would begin to manage, and how many it would cease to. */
  optsIn?: Integer;
  letsGo?: Integer;
}

/**
 * What has come of the emergency stop in one cluster.
 * @public
 */
export interface ClusterStop {
  name: string;
  /** `awake`: nothing that Napwake paused is left asleep. `unknown`: the cluster cannot be seen into, and gets the stop when it can. */
  state: 'off' | 'waking' | 'awake' | 'read-only' | 'unknown';
  /** How many of its workloads Napwake has paused. */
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
  /** Of all that match. The four states add up to `total`. `unknown` are those of a cluster that does not answer. */
  totals?: Record<
    'asleep' | 'awake' | 'stopped' | 'unknown' | 'inConflict',
    Integer
  > & {
    /** Those of `awake` that have their replicas, and no pod that becomes ready. */
    failed?: Integer;
    perHour: Amount;
  };
  currency?: string;
  /** One that is not ready may hold more. */
  clusters?: ClusterView[];
}
