// What the package promises, and its types. Made by: npm run check -- --write

import * as _backstage_frontend_plugin_api from '@backstage/frontend-plugin-api';
import { CompoundEntityRef, Entity } from '@backstage/catalog-model';
import * as react from 'react';
import * as _backstage_core_plugin_api from '@backstage/core-plugin-api';

/**
 * Requested capacity over time. `cost` needs prices in app-config.
 * @public
 */
interface Amount {
  hours: number;
  cpuHours: number;
  memoryGibHours: number;
  /** Of GPUs and other extended resources, by name. */
  resourceHours?: Record<string, number>;
  cost?: number;
  /** The clusters whose prices cannot be read just now. `cost` leaves them out, and is absent if that leaves nothing. */
  unpricedClusters?: string[];
}

/**
 * `Deployment`, `StatefulSet`, `Rollout`, `CronJob`, `DaemonSet`, or a kind that a WorkloadKind has taught.
 * @public
 */
type WorkloadKind = string;

/** @format date-time */
type IsoTime = string;
/** @asType integer */
type Integer = number;

/** @public */
interface Condition {
  type: string;
  status: 'True' | 'False';
  reason: string;
  message: string;
  lastTransitionTime: IsoTime;
}

/**
 * A reason, as a code and its values. A value may be another fact. Later releases may add codes and values.
 * @public
 */
interface Fact {
  code: string;
  values: Record<string, unknown>;
}

/**
 * Where a setting comes from.
 * @public
 */
interface SettingSource {
  kind:
    | 'ManagedWorkload'
    | 'workload'
    | 'entity'
    | 'Namespace'
    | 'SleepPolicy'
    | 'app-config'
    | 'default';
  name?: string;
  /** For an entity, the file that defines it. */
  file?: string;
}
/** @public */
interface Setting {
  name: string;
  value: string;
  source: SettingSource;
}

/**
 * Who met the doorman. For HTTP it has the user agent, and the path without its query.
 * @public
 */
interface Visitor {
  address: string;
  /** The client, as the proxy at `address` gave it. */
  forwardedFor?: string;
  agent?: string;
  path?: string;
}

/**
 * One manager's share of one group of fields.
 * @public
 */
interface FieldOwner {
  field: 'replicas' | 'images' | 'resources' | 'sidecars' | 'annotations';
  manager: string;
  /** The manager in plain words, if it is a well-known one. */
  description?: string;
  /** Container names or annotation keys. */
  items: string[];
}

/**
 * Why a change cannot be made in a repository.
 * @public
 */
type RefusalReason =
  | 'not-found'
  | 'ambiguous'
  | 'shared'
  | 'templated'
  | 'encrypted'
  | 'unreadable';

declare const VERDICTS: readonly [
  'holds',
  'reverts',
  'reverts-on-sync',
  'unknown',
];
/** @public */
type Verdict = (typeof VERDICTS)[number];
/**
 * The id of a tool. Later releases and backend modules add to these.
 * @public
 */
type GitOpsTool = string;
/**
 * The id of something to do in Git, such as `omit-replicas`. Each tool may bring its own.
 * @public
 */
type FixStep = string;
/**
 * One way to make pauses hold.
 * @public
 */
interface Fix {
  /** Names the form of the fix, such as `argocd-application`. */
  id: string;
  title: string;
  where: string;
  yaml: string;
  sideEffects: string[];
  /** Makes the change in the cluster, where that is safe to try. */
  command?: string;
  /** What it is called, if it covers all of the tool's apps. Such a fix is made only when it is named. */
  forAll?: string;
  /** It takes the field out of what Git deploys. */
  removesField?: boolean;
}
/**
 * The tool's own object that deploys a workload.
 * @public
 */
interface DeployedBy {
  kind: string;
  cluster: string;
  namespace: string;
  name: string;
  syncStatus?: string;
  health?: string;
}
/**
 * Whether a pause will hold, and what to change if not.
 * @public
 */
interface Assessment {
  tool: GitOpsTool | null;
  /** Without a tool, the field manager that may undo a pause, if there is one. */
  toolName?: string;
  /** The tool acts only when somebody upgrades, so it never counts as fighting. */
  isPassive?: boolean;
  /** It sleeps by shrinking, which no tool sees. Any fixes are then those that would let it scale. */
  shrinks?: boolean;
  verdict: Verdict;
  missing: FixStep[];
  reason: string;
  fact: Fact;
  fixes: Fix[];
  /** `text` says what is so once a step is done, and `action` ends "To make pauses hold, …". */
  checklist: {
    step: FixStep;
    done: boolean;
    text: string;
    action: string;
  }[];
  deployedBy?: DeployedBy;
  /** How to opt in the whole namespace under this tool. */
  namespaceOptIn: {
    where: string;
    yaml: string;
  };
  /** A change that no verdict depends on, and that spares other trouble. */
  advice?: {
    message: string;
    where: string;
    yaml: string;
  };
  /** An autoscaler and the tool undo each other, with or without Napwake. */
  tugOfWar?: {
    autoscaler: string;
    message: string;
  };
}

/** @public */
interface ReadinessCheck {
  id: string;
  status: 'ok' | 'warning' | 'failed';
  message: string;
  remedy?: string;
  /** The two parts of a remedy that ends in YAML. */
  remedyParts?: {
    advice: string;
    yaml: string;
  };
}

/**
 * What the repository deploys after a fix, against what it deployed before.
 * @public
 */
interface Proof {
  /** Such as "staging: replicas no longer set; production: unchanged". */
  summary: string;
  /** One with no changes is unchanged. */
  environments: {
    name: string;
    changes: string[];
  }[];
  /** What could not be checked, and why. */
  unchecked: string[];
}

/** @public */
type Phase = 'Running' | 'Idle' | 'Pausing' | 'Paused' | 'Resuming';
/** @public */
type RequestKind = 'pause' | 'wake';
/** @public */
type WakeReason =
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
/**
 * One person's wake for a time.
 * @public
 */
interface KeepAwake {
  by?: string;
  until: IsoTime;
}
/**
 * A source of activity that was asked about a workload.
 * @public
 */
interface Sight {
  name: string;
  /** Why it cannot see this workload. */
  blind?: string;
}

/**
 * Why the fixed rule decides, or `learned` if it does not.
 * @public
 */
type IdleVerdict = 'learning' | 'noisy' | 'steady-load' | 'learned';

/**
 * Why one workload needs another.
 * @public
 */
type Origin =
  | {
      from: 'catalog' | 'depends-on' | 'together' | 'remembered';
    }
  | {
      from: 'configuration';
      service: string;
      where: string;
    };

/** @public */
type ObstacleCause =
  'git' | 'no-cpu-request' | 'data' | 'always-busy' | 'held-awake' | 'other';

declare const SLEEP_STATES: readonly [
  'awake',
  'idle',
  'falling-asleep',
  'asleep',
  'waking',
  'failed',
  'stopped',
];
/**
 * `failed` has its replicas, and no pod that becomes ready. `stopped` is at zero by somebody else's hand.
 * @public
 */
type SleepState = (typeof SLEEP_STATES)[number];

/** @public */
type EnvironmentState =
  'awake' | 'partly-asleep' | 'asleep' | 'waking' | 'failed';

/**
 * The `spec` of a SleepPolicy.
 * @public
 */
interface PolicySpec {
  priority?: Integer;
  /** Opts in the workloads that it selects, unless they are opted out or protected. */
  optIn?: boolean;
  selector?: {
    /** Globs. */
    namespaces?: string[];
    namespaceLabels?: Record<string, string>;
    matchLabels?: Record<string, string>;
    matchExpressions?: {
      key: string;
      operator: 'In' | 'NotIn' | 'Exists' | 'DoesNotExist';
      values?: string[];
    }[];
  };
  settings?: Record<string, string | number | boolean>;
  /** Each has `from` and `until`, or weekly `hours`. */
  freezeWindows?: {
    from?: string;
    until?: string;
    hours?: string;
    reason?: string;
  }[];
}

/** @public */
interface WorkloadId {
  cluster: string;
  namespace: string;
  kind: WorkloadKind;
  name: string;
}
/** @public */
type Allowance =
  | {
      allowed: true;
    }
  | {
      allowed: false;
      reason: string;
      fact?: Fact;
    };
/**
 * What `idle-after: auto` has learned.
 * @public
 */
interface ForecastView {
  /** Until `learnedAt` it behaves as the fixed default. */
  isLearning: boolean;
  learnedAt: IsoTime;
  /** Its history was made up, for a demonstration. */
  isSample?: boolean;
  /** The visits to expect in each of the 336 half hours from Monday 00:00 UTC. */
  week: number[];
  /** When it would be awake for expected use in the coming week, if no more use came. */
  expected: {
    start: IsoTime;
    end: IsoTime;
  }[];
  nextWake?: IsoTime;
  /** The last seven days, replayed from the half hours that were used. */
  lastWeek?: Record<
    'auto' | 'fixed',
    {
      hoursAsleep: Integer;
      coldStarts: Integer;
    }
  >;
}
/** @public */
interface WorkloadView extends WorkloadId {
  replicas: Integer;
  readyReplicas: Integer;
  /** `scale`, `shrink`, or `switch` for a kind that counts as one replica or as none. Of the pause that stands, or else of the next. */
  way: string;
  /** The count while asleep, where that is above zero. */
  floor?: Integer;
  /** Whether `sleep-mode: auto` from the portal is on, and whether it could be turned on. */
  shrinkUntilFixed?: {
    on: boolean;
    offered: boolean;
  };
  /** The count before a deploy without one took it down to one replica. */
  droppedFrom?: Integer;
  /** The count with which it last ran, if something else has scaled it to zero. */
  lastKnownReplicas?: Integer;
  /** The pods that a wake cannot grow back, with the cluster's own words. */
  stuckPods?: {
    name: string;
    problem?: string;
  }[];
  /** The workloads and pods of an operator's resource. */
  parts?: {
    kind: string;
    name: string;
  }[];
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
  asleepUntil?: {
    until: IsoTime;
    by?: string;
  };
  managed: boolean;
  /** Whether `napwake.writes` covers its cluster and namespace. */
  writable: boolean;
  /** Under an entity that selects it and may not manage it: the label by which it would point back at that entity. */
  labelToAdd?: {
    key: string;
    value: string;
  };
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
    freed?: {
      cpu: number;
      memory: number;
      since: IsoTime;
    };
  };
  nextPause?: {
    time: IsoTime;
    reason: string;
  };
  lastScaledUp?: {
    time: IsoTime;
    replicas: Integer;
    fieldManager: string;
  };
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
  awakePeriods?: {
    start: IsoTime;
    end: IsoTime;
  }[];
  /** Its days off from yesterday to seven days ahead, with the name of a public holiday. */
  daysOff?: {
    date: string;
    name?: string;
  }[];
  forecast?: ForecastView;
  conditions: Condition[];
  /** The facts of `message`, and of each condition by its type. */
  facts: {
    message: Fact;
    conditions: Record<string, Fact>;
  };
  settings: Setting[];
  gitops: Assessment;
  fieldOwners: FieldOwner[];
  /** Whether the workload allows it, whoever asks. */
  actions: Record<RequestKind, Allowance>;
}
/** @public */
interface ClusterView {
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
interface ClusterReadiness extends ClusterView {
  checks: ReadinessCheck[];
}
/** @public */
interface EntityView {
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
  caller?: {
    name: string;
    longestKeepAwakeSeconds?: number;
  };
  currency?: string;
}
/** @public */
interface Plan {
  /** As the workload is now. */
  state: SleepState;
  message: string;
  fact: Fact;
  way: string;
  floor?: Integer;
  /** When a tool last undid a pause, while that conflict stands. */
  undone?: {
    toolName: string;
    time: IsoTime;
  };
  /** An earlier request of this kind has no answer yet. */
  isAsked: boolean;
  /** For a pause, the others that need it and would have to pause too. For a wake, those that wake with it. */
  others: WorkloadId[];
  /** What a pause would destroy. With any, the pause needs `force`. */
  losses?: {
    message: string;
    fact: Fact;
  }[];
  /** The keep-awakes that a pause would end. */
  keptAwake?: KeepAwake[];
}
/** @public */
interface Outcome extends WorkloadId {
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
interface EntityOutcomes {
  outcomes: Outcome[];
  /** A cluster that is not ready may hold workloads that got no outcome. */
  clusters: ClusterView[];
  /** After a wake with `wait`: the clusters that did not answer. With any, the status is 504. */
  unanswered?: string[];
}
/** @public */
interface PolicyView {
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
interface PolicyEffects {
  /** Each sleeping workload that would wake. */
  wakes?: (WorkloadId & {
    reason: string;
  })[];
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
interface ClusterStop {
  name: string;
  /** `awake`: nothing that Napwake paused is left asleep. `unknown`: the cluster cannot be seen into, and gets the stop when it can. */
  state: 'off' | 'waking' | 'awake' | 'read-only' | 'unknown';
  /** How many of its workloads Napwake has paused. */
  asleep?: Integer;
  message?: string;
}
/** @public */
interface EmergencyStopView {
  on: boolean;
  by?: string;
  clusters: ClusterStop[];
}
/** @public */
interface WorkloadPage {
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

/**
 * What a change would do to a repository. `repository` is `host/owner/name`.
 * @public
 */
type ChangePreview =
  | {
      outcome: 'edits';
      repository: string;
      title: string;
      /** As `git apply` takes it. */
      diff: string;
      /** To send back when opening the pull request. */
      digest: string;
      notes: string[];
      /** That the deploy takes a workload down to one replica. To be shown first. */
      warning?: string;
      /** Of a fix. */
      proof?: Proof;
      /** Of a whole repository's fixes, the workloads that are left out. */
      skipped?: {
        workload: string;
        why: string;
      }[];
      /** Whether Backstage's credentials can open one. */
      open: Allowance;
      /** Of the one that is open already. */
      url?: string;
    }
  | {
      outcome: 'unchanged';
      repository: string;
    }
  | {
      outcome: 'refused';
      repository?: string;
      reason: RefusalReason | 'unreachable';
      why: string;
      candidates: string[];
      snippet?: string;
      /** Nothing shows that it reaches another environment, and nothing rules it out. Ask again with `mayReachOthers` if it may. */
      mayReachOthers?: boolean;
    };
/** @public */
interface PullRequest {
  /** The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`. */
  change: string;
  url: string;
  time: IsoTime;
  /** `merged` is not yet seen in the cluster, and `in-place` is. `reverted` was merged, and then undone in Git. Only in a list. */
  state?: 'open' | 'merged' | 'in-place' | 'reverted' | 'closed' | 'unknown';
  /** Why the state is unknown. */
  problem?: string;
  /** Only in the answer to opening one. */
  isNew?: boolean;
}
/**
 * A branch that holds the place for some workloads' fixes.
 * @public
 */
interface RepositoryToFix {
  /** As `host/owner/name`. */
  repository: string;
  /** Absent for the default branch. */
  revision?: string;
  count: Integer;
  /** The last that was opened for all of them. */
  pullRequest?: PullRequest;
}

/** @public */
interface EnvironmentId {
  cluster: string;
  namespace: string;
}
/**
 * One namespace in one cluster, by the managed workloads in it that the caller may see.
 * @public
 */
interface EnvironmentView extends EnvironmentId {
  owners: string[];
  state: EnvironmentState | 'unknown';
  mode: 'live' | 'dry-run' | 'partly-dry-run';
  workloads: Integer;
  /** What they request for an hour awake. */
  perHour: Amount;
  /** Each workload counts by what it requests. Absent while nothing has been watched. */
  lastWeek?: {
    hoursWatched: number;
    percentAsleep: Integer;
    /** The share that dry-run would have slept. */
    percentInDryRun: Integer;
    /** How often somebody would have met it asleep, in dry-run. */
    timesMetAsleep: Integer;
  };
  /** What keeps workloads from sleeping, the dearest first. Each names its first twenty. */
  obstacles: {
    cause: ObstacleCause;
    count: Integer;
    perHour: Amount;
    workloads: WorkloadId[];
  }[];
  /** It has been in dry-run for a day or more, and nothing stands in the way. */
  isReady: boolean;
  /** When its dry-run is to end. */
  goesLiveAt?: IsoTime;
  /** Nobody has used it since then, and its hours no longer wake it. */
  abandoned?: {
    since: IsoTime;
    /** What it still holds. Absent if Napwake may not list that. */
    leftovers?: {
      volumes: Integer;
      volumeGib: number;
      loadBalancers: Integer;
      costPerHour?: number;
    };
  };
}
/** @public */
interface EnvironmentList {
  environments: EnvironmentView[];
  /** One that is not ready may hold more. */
  clusters: ClusterView[];
  /** Whether the caller may end dry-run. */
  enable: Allowance;
  currency?: string;
}
/** @public */
interface EnvironmentDetails extends Pick<
  EntityView,
  'workloads' | 'clusters' | 'permissions' | 'caller' | 'currency'
> {
  environment: EnvironmentView;
  enable: Allowance;
}
/** @public */
interface EnableOutcome extends WorkloadId {
  outcome: 'enabled' | 'scheduled' | 'cancelled' | 'unchanged' | 'refused';
  message: string;
}

/**
 * Counts of the managed workloads that the caller may see, and values to filter by.
 * @public
 */
interface FleetSummary {
  managed: Integer;
  asleep: Integer;
  awake: Integer;
  /** Those of `awake` that have their replicas, and no pod that becomes ready. */
  failed?: Integer;
  inConflict: Integer;
  /** The caller's own come first. */
  owners: string[];
  systems: string[];
  clusters: string[];
}
/** @public */
interface Amounts {
  freed: Amount;
  /** What dry-run would have freed. */
  dryRun: Amount;
  /** What ran unused after a GitOps tool undid a pause. */
  conflicts: Amount;
  /** Over the time in which Napwake recorded what its workloads reserve. Absent if it recorded none. */
  share?: {
    /** Had nothing slept. */
    wouldHaveReserved: Amount;
    reserved: Amount;
    /** How much less that is: by cost, or without prices by cores. */
    percent: number;
  };
}
/** @public */
interface SavingsTotal {
  currency?: string;
  total: Amounts;
  /** Nodes that went away after workloads on them fell asleep, for each cluster whose nodes are counted. Admins only. */
  nodesGone?: {
    cluster: string;
    nodeHours: number;
    hoursCounted: number;
    /** Of what those nodes offered, if their sizes and prices are known. */
    cost?: number;
  }[];
  /** Some of it was made up, for a demonstration. */
  hasSamples?: boolean;
}
/**
 * It has the fields that it is grouped by.
 * @public
 */
interface SavingsRow extends Amounts {
  day?: string;
  month?: string;
  owner?: string;
  cluster?: string;
  namespace?: string;
  kind?: string;
  name?: string;
  /** Those of its Namespace. One that it lacks is empty. */
  labels?: Record<string, string>;
}
/** @public */
interface SavingsReport extends SavingsTotal {
  from: IsoTime;
  to: IsoTime;
  /** All of them: by time, and then the largest first. */
  rows: SavingsRow[];
}
/**
 * What a workload needs, and what else its configuration names.
 * @public
 */
interface SuggestedDependencies {
  /** Those that count, each with where it came from. */
  dependencies?: {
    workload: WorkloadId;
    origin: Origin;
  }[];
  /** Those that do not count, as where `infer-dependencies` is off. */
  suggestions: {
    workload: WorkloadId;
    service: string;
    where: string;
  }[];
  /** The annotation that would declare them. */
  yaml?: string;
  /** ConfigMaps that Napwake may not read. */
  unread: string[];
}
/**
 * Workloads that one and the same change fixes.
 * @public
 */
interface FixGroup {
  tool: GitOpsTool;
  toolName: string;
  fix: Fix;
  count: Integer;
  inConflict: Integer;
  /** What an hour asleep frees, for all of them together. */
  perHour: Amount;
  /**
   * The first twenty.
   * @maxItems 20
   */
  workloads: WorkloadId[];
}
/** @public */
type SpanType = 'asleep' | 'dry-run' | 'conflict';
/** @public */
interface WorkloadHistory {
  /** The newest first. */
  events: {
    time: IsoTime;
    type: 'Normal' | 'Warning';
    reason: string;
    message: string;
  }[];
  /** Of each event, in the same order. */
  facts: Fact[];
  /** There are events before these. */
  hasOlder?: boolean;
  spans: {
    type: SpanType;
    start: IsoTime;
    end: IsoTime;
    isOpen: boolean;
    isSample?: boolean;
  }[];
}
/** @public */
interface PolicyPreview extends PolicyEffects {
  matches: Integer;
  /** For how many of them no other policy would come first. */
  wins: Integer;
  /** The first fifty, each with the policy whose settings would count. */
  workloads: (WorkloadId & {
    winner: string;
  })[];
  /** Its selector leaves no workload out. */
  matchesAll?: boolean;
  /** The freeze windows that are over already, counted from 1. */
  pastFreezes?: Integer[];
  /** What a save would change, for workloads that change alike. The twenty largest. */
  changes?: PolicyChange[];
  /** How many workloads change in all. */
  changed?: Integer;
}
/**
 * From a day ago to seven days ahead.
 * @public
 */
interface PolicyWeek {
  awake: {
    start: IsoTime;
    end: IsoTime;
  }[];
  frozen: {
    start: IsoTime;
    end: IsoTime;
  }[];
}
/** @public */
interface PolicyChange {
  count: Integer;
  /** The first twenty. */
  workloads: WorkloadId[];
  /** With `takenFrom`, that policy set it, and no policy would any more. */
  settings: {
    name: string;
    before: string;
    after: string;
    takenFrom?: string;
  }[];
  before: PolicyWeek;
  after: PolicyWeek;
}
/**
 * A workload's CPU in the last day, and what Napwake takes for use. Amounts are the cores of its busiest pod.
 * @public
 */
interface CpuDay {
  /** `set`: somebody chose a threshold. With any other but `learned`, the fixed rule decides. */
  rule: IdleVerdict | 'set';
  idleLevel?: number;
  /** Two minutes above this are use. */
  riseAbove?: number;
  /** One reading above this is use. Absent while CPU cannot tell. */
  burstAbove?: number;
  steps: {
    start: IsoTime;
    end: IsoTime;
    cores: number;
    isUse: boolean;
  }[];
}

/**
 * All the fixes that belong in one branch.
 * @public
 */
type RepositorySubject = Pick<RepositoryToFix, 'repository' | 'revision'>;
/**
 * A workload, or for onboarding an entity.
 * @public
 */
type ChangeSubject = WorkloadId | CompoundEntityRef;
type RequestOptions = {
  for?: string;
  until?: string;
  force?: boolean;
  dryRun?: boolean;
};
/**
 * Calls Napwake's API. Failures are thrown as `ResponseError`, or as `TimeoutError` when no answer comes.
 * @public
 */
declare class NapwakeClient {
  private readonly apis;
  constructor(apis: {
    discoveryApi: {
      getBaseUrl(pluginId: string): Promise<string>;
    };
    fetchApi: {
      fetch: typeof fetch;
    };
  });
  getEntity(entity: CompoundEntityRef): Promise<EntityView>;
  requestForEntity(
    entity: CompoundEntityRef,
    kind: RequestKind,
    options?: RequestOptions,
  ): Promise<EntityOutcomes>;
  listEntityStates(): Promise<{
    states: Record<string, EnvironmentView['state']>;
  }>;
  listEnvironments(): Promise<EnvironmentList>;
  getEnvironment({
    cluster,
    namespace,
  }: EnvironmentId): Promise<EnvironmentDetails>;
  requestForEnvironment(
    { cluster, namespace }: EnvironmentId,
    kind: RequestKind,
    options?: RequestOptions,
  ): Promise<EntityOutcomes>;
  /** Ends its dry-run, now or at an RFC 3339 time. */
  enableEnvironment(
    { cluster, namespace }: EnvironmentId,
    options?: {
      at?: string;
      cancel?: boolean;
      dryRun?: boolean;
    },
  ): Promise<{
    outcomes: EnableOutcome[];
  }>;
  setRobot(
    workload: WorkloadId,
    robot: string,
    on: boolean,
  ): Promise<{
    robots: string[];
  }>;
  /** At most a thousand. */
  requestForWorkloads(
    ids: WorkloadId[],
    kind: RequestKind,
    options?: RequestOptions,
  ): Promise<EntityOutcomes>;
  listWorkloads(query: Record<string, string>): Promise<WorkloadPage>;
  exportWorkloads(query: Record<string, string>): Promise<Blob>;
  setShrinkUntilFixed(
    workload: WorkloadId,
    on: boolean,
  ): Promise<{
    on: boolean;
  }>;
  replacePod(
    workload: WorkloadId,
    pod: string,
  ): Promise<{
    message: string;
  }>;
  getHistory(
    workload: WorkloadId,
    page?: {
      days: number;
      limit: number;
      skip: number;
    },
  ): Promise<WorkloadHistory>;
  getCpu(workload: WorkloadId): Promise<CpuDay>;
  /** Without `rest`, it ends now. */
  shortenKeepAwake(
    workload: WorkloadId,
    rest?: string,
  ): Promise<{
    keptAwake: KeepAwake[];
  }>;
  previewChange(
    subject: ChangeSubject,
    change: string,
    mayReachOthers?: boolean,
  ): Promise<ChangePreview>;
  openPullRequest(
    subject: ChangeSubject,
    change: string,
    digest: string,
    mayReachOthers?: boolean,
  ): Promise<
    PullRequest & {
      isNew: boolean;
    }
  >;
  listRepositories(): Promise<{
    repositories: RepositoryToFix[];
    propose: Allowance;
  }>;
  previewRepositoryFixes(
    { repository, revision }: RepositorySubject,
    mayReachOthers?: boolean,
  ): Promise<ChangePreview>;
  openRepositoryPullRequest(
    { repository, revision }: RepositorySubject,
    digest: string,
    mayReachOthers?: boolean,
  ): Promise<
    PullRequest & {
      isNew: boolean;
    }
  >;
  answerDrop(
    workload: WorkloadId,
    restore: boolean,
  ): Promise<{
    replicas: number;
  }>;
  listPullRequests(subject: ChangeSubject): Promise<{
    pullRequests: PullRequest[];
  }>;
  getSummary(): Promise<FleetSummary>;
  getFixes(): Promise<{
    fixes: FixGroup[];
    currency?: string;
  }>;
  /** `query` has `from`, `to`, `by` and `zone`. */
  getSavingsReport(query: Record<string, string>): Promise<SavingsReport>;
  exportSavings(query: Record<string, string>): Promise<Blob>;
  suggestDependencies(workload: WorkloadId): Promise<SuggestedDependencies>;
  listClusters(): Promise<{
    clusters: ClusterReadiness[];
  }>;
  listTools(): Promise<{
    tools: {
      id: GitOpsTool;
      name: string;
    }[];
  }>;
  listPolicies(): Promise<{
    policies: PolicyView[];
    write: Allowance;
  }>;
  previewPolicy(
    cluster: string,
    name: string,
    spec: PolicySpec,
  ): Promise<PolicyPreview>;
  /** With `version`, it fails unless that is the policy's. An empty one is that of no policy. */
  savePolicy(
    cluster: string,
    name: string,
    spec: PolicySpec,
    version?: string,
  ): Promise<PolicyView>;
  deletePolicy(cluster: string, name: string, version?: string): Promise<void>;
  getManualPage(tool: string): Promise<{
    markdown: string;
  }>;
  getEmergencyStop(): Promise<EmergencyStopView>;
  setEmergencyStop(on: boolean): Promise<EmergencyStopView>;
  private call;
  /** `input` is the operation's query or its body. */
  private send;
  private fetch;
}

/** @public */
type NapwakeApi = Pick<NapwakeClient, keyof NapwakeClient>;
/**
 * How the pages reach the backend.
 * @public
 */
declare const napwakeApiRef: _backstage_frontend_plugin_api.ApiRef<NapwakeApi>;

/**
 * Every Component and System has the tab. A Resource has it once it names workloads.
 * @public
 */
declare function isNapwakeAvailable({ kind, metadata }: Entity): boolean;

declare function StatePicker(): react.JSX.Element;

declare function NapwakeTab(): react.JSX.Element;

declare function NapwakeCard(): react.JSX.Element;

/** @public */
declare const napwakePlugin: _backstage_core_plugin_api.BackstagePlugin<
  {
    root: _backstage_core_plugin_api.RouteRef<undefined>;
  },
  {},
  {}
>;
/**
 * The page with all workloads.
 * @public
 */
declare const NapwakePage: () => react.JSX.Element;
/**
 * For an entity's overview page.
 * @public
 */
declare const EntityNapwakeCard: typeof NapwakeCard;
/**
 * Goes into an `EntityLayout.Route` with the path `/napwake`, which conflict messages link to.
 * @public
 */
declare const EntityNapwakeContent: typeof NapwakeTab;
/**
 * A filter for the catalog's table, by whether each entity's workloads are asleep.
 * @public
 */
declare const EntityNapwakePicker: typeof StatePicker;

/**
 * A column for the catalog's table, which says whether each entity's workloads are asleep.
 * @public
 */
declare const createNapwakeColumn: (title?: string) => {
  title: string;
  sorting: boolean;
  width: string;
  render: ({ entity }: { entity: Entity }) => react.JSX.Element;
};

/**
 * The pages' own words. What the backend says of a workload comes as a sentence, with its fact beside it.
 * @public
 */
declare const napwakeTranslationRef: _backstage_frontend_plugin_api.TranslationRef<
  'napwake',
  {
    readonly 'card.gitopsUndidPause': 'GitOps undid a pause: see the fix';
    readonly 'card.line': '{{name}} in {{namespace}}. {{message}}';
    readonly 'card.napwakePausesNone': 'Napwake pauses none of its workloads.';
    readonly 'card.pauseWakeHistory': 'Pause, wake and history';
    readonly 'card.workloads': 'the workloads';
    readonly 'changes.alreadyOpen': 'Already open:';
    readonly 'changes.byRepository': 'By repository';
    readonly 'changes.byRepositoryNote': 'One pull request makes every fix that can be proved in a repository.';
    readonly 'changes.change': 'the change';
    readonly 'changes.checkoutRepositoryMakes': 'In a checkout of the repository, this makes it:';
    readonly 'changes.close': 'Close';
    readonly 'changes.command': 'the command';
    readonly 'changes.confirmOpen': 'Open the pull request';
    readonly 'changes.diff': 'The diff';
    readonly 'changes.downloadPatch': 'Download the patch';
    readonly 'changes.downloadPatchApply': '{{reason}} Download the patch, and apply it with git apply.';
    readonly 'changes.dropped': 'It dropped from {{from}} replicas to 1';
    readonly 'changes.droppedWhy': 'A deploy took the count out of its manifest, so Kubernetes set the default.';
    readonly 'changes.hasChangeAlready': '{{repository}} has this change already. It shows here once it is deployed.';
    readonly 'changes.inBranch': '{{repository}}, branch {{revision}}';
    readonly 'changes.inRepository': 'In {{repository}}:';
    readonly 'changes.keepOne': 'Keep one';
    readonly 'changes.makeByHand': 'Make it by hand:';
    readonly 'changes.mayReachOthers': 'It may reach other environments';
    readonly 'changes.napwakeCannotMake': 'Napwake cannot make this change';
    readonly 'changes.notChecked': 'Not checked';
    readonly 'changes.openPullRequest': 'Open a pull request';
    readonly 'changes.opened': 'Opened:';
    readonly 'changes.proof': 'Proof:';
    readonly 'changes.pullRequest': 'A pull request';
    readonly 'changes.readingRepository': 'Reading the repository';
    readonly 'changes.scaleBack': 'Scale back to {{from}}';
    readonly 'changes.skipped': 'Left out';
    readonly 'changes.state.closed': '{{link}} was closed without a merge.';
    readonly 'changes.state.in-place': '{{link}} is merged, and its change is in place.';
    readonly 'changes.state.merged': '{{link}} is merged, and waits for a sync.';
    readonly 'changes.state.open': '{{link}} was opened at {{time}}, and is open.';
    readonly 'changes.state.reverted': '{{link}} was merged, and its change has since been undone.';
    readonly 'changes.state.unknown': '{{link}} was opened at {{time}}. Its state is unknown.';
    readonly 'changes.stoppedWhy': 'Something other than Napwake scaled it to zero, so Wake does not start it. If that was not meant, you can scale it back.';
    readonly 'changes.stopped_one': 'It last ran with {{count}} replica';
    readonly 'changes.stopped_other': 'It last ran with {{count}} replicas';
    readonly 'changes.toFix_one': '{{count}} workload needs a fix';
    readonly 'changes.toFix_other': '{{count}} workloads need a fix';
    readonly 'check.failed': '✕ Failed';
    readonly 'check.ok': '✓ OK';
    readonly 'check.warning': '! Warning';
    readonly 'cluster.connecting': 'Connecting to the cluster {{name}}';
    readonly 'cluster.forbidden': 'Napwake may not read the cluster {{name}}';
    readonly 'cluster.notInstalled': 'Napwake is not installed in the cluster {{name}}';
    readonly 'cluster.readOnly': 'The cluster {{name}} is read-only';
    readonly 'cluster.readsOnly': 'In {{name}}, Napwake reads only these namespaces: {{namespaces}}.';
    readonly 'cluster.unreachable': 'The cluster {{name}} does not answer';
    readonly 'cluster.unsupported': 'Napwake cannot sign in to the cluster {{name}}';
    readonly 'cluster.warning': 'The cluster {{name}} needs attention';
    readonly 'common.coreHours': '{{hours}} core-h';
    readonly 'common.dryRunCounted': 'Dry-run has counted {{pauses}} and {{hours}} asleep.';
    readonly 'common.fullName': '{{kind}} {{name}} in {{namespace}} ({{cluster}})';
    readonly 'common.hasSamples': 'These figures include sample history, which is made up.';
    readonly 'count.conflict_one': '{{count}} conflict';
    readonly 'count.conflict_other': '{{count}} conflicts';
    readonly 'count.deploy_one': '{{count}} deploy';
    readonly 'count.deploy_other': '{{count}} deploys';
    readonly 'count.fixed_one': 'This {{change}} fixes {{count}} workload';
    readonly 'count.fixed_other': 'This {{change}} fixes {{count}} workloads';
    readonly 'count.hours_one': '{{count}} hour';
    readonly 'count.hours_other': '{{count}} hours';
    readonly 'count.matches_one': 'matches {{count}} managed workload';
    readonly 'count.matches_other': 'matches {{count}} managed workloads';
    readonly 'count.more_one': 'And {{count}} more workload.';
    readonly 'count.more_other': 'And {{count}} more workloads.';
    readonly 'count.pauses_one': '{{count}} pause';
    readonly 'count.pauses_other': '{{count}} pauses';
    readonly 'count.shown_one': '{{range}} of {{count}} workload';
    readonly 'count.shown_other': '{{range}} of {{count}} workloads';
    readonly 'count.stillAsleep_one': '{{count}} workload is still asleep.';
    readonly 'count.stillAsleep_other': '{{count}} workloads are still asleep.';
    readonly 'count.wouldMatch_one': 'It would match {{count}} managed workload, and be the winning policy for {{wins}}';
    readonly 'count.wouldMatch_other': 'It would match {{count}} managed workloads, and be the winning policy for {{wins}}';
    readonly 'environments.abandoned': 'Abandoned: nobody has used it since {{time}}, so its awake hours no longer wake it.';
    readonly 'environments.andMore': '{{names}} and {{more}} more';
    readonly 'environments.back': 'All environments';
    readonly 'environments.callOff': 'Call it off';
    readonly 'environments.callOffNote': 'It does not go live on that date, and its owners are told.';
    readonly 'environments.callOffTitle': 'Keep {{name}} in dry-run?';
    readonly 'environments.catalog.any': 'Any';
    readonly 'environments.catalog.asleep': 'Asleep, or partly';
    readonly 'environments.catalog.awake': 'Awake';
    readonly 'environments.catalog.failed': 'Failed to wake';
    readonly 'environments.catalog.managed': 'Managed by Napwake';
    readonly 'environments.catalog.title': 'Sleep';
    readonly 'environments.catalog.unreadable': 'Napwake does not answer, so this list may be out of date.';
    readonly 'environments.cause.always-busy': 'Always busy';
    readonly 'environments.cause.data': 'A pause would lose data';
    readonly 'environments.cause.git': 'Git would wake it';
    readonly 'environments.cause.held-awake': 'Held awake by another workload';
    readonly 'environments.cause.no-cpu-request': 'No CPU request';
    readonly 'environments.cause.other': 'Another reason';
    readonly 'environments.close': 'Close';
    readonly 'environments.column.cost': 'Monthly cost if always on';
    readonly 'environments.column.environment': 'Environment';
    readonly 'environments.column.obstacles': 'What keeps it awake';
    readonly 'environments.column.owner': 'Owner';
    readonly 'environments.column.slept': 'Asleep last week';
    readonly 'environments.column.state': 'State';
    readonly 'environments.filter.abandoned': 'Abandoned';
    readonly 'environments.filter.all': 'All';
    readonly 'environments.filter.blocked': 'Kept awake by something';
    readonly 'environments.filter.dry-run': 'In dry-run';
    readonly 'environments.filter.mine': 'Mine';
    readonly 'environments.filter.ready': 'Ready to go live';
    readonly 'environments.goLive': 'Go live…';
    readonly 'environments.goLiveNote': 'Napwake then really pauses their idle workloads. Their owners get a notification now.';
    readonly 'environments.goLiveTitle_one': 'End dry-run in {{count}} environment?';
    readonly 'environments.goLiveTitle_other': 'End dry-run in {{count}} environments?';
    readonly 'environments.goLiveVerb': 'Go live';
    readonly 'environments.goesLive': 'It goes live on {{time}}.';
    readonly 'environments.holds': 'It still holds {{volumes}} ({{gib}} GiB) and {{loadBalancers}}.';
    readonly 'environments.holdsCost': 'They cost {{cost}} a month.';
    readonly 'environments.holdsUnknown': 'Napwake has not been able to list its volumes and load balancers.';
    readonly 'environments.intro': 'An environment is one namespace in one cluster. Each row covers the workloads there that Napwake manages and that you may see.';
    readonly 'environments.loadBalancers_one': '{{count}} load balancer';
    readonly 'environments.loadBalancers_other': '{{count}} load balancers';
    readonly 'environments.metNever': 'Nobody would have met it asleep.';
    readonly 'environments.met_one': 'Somebody would have met it asleep once.';
    readonly 'environments.met_other': 'Somebody would have met it asleep {{count}} times.';
    readonly 'environments.mode.dry-run': 'In dry-run, so nothing is paused.';
    readonly 'environments.mode.partly-dry-run': 'Some of it is in dry-run.';
    readonly 'environments.noObstacle': 'Nothing that Napwake can see';
    readonly 'environments.noOwner': 'No owner';
    readonly 'environments.none': 'No environment matches.';
    readonly 'environments.noneReady': 'None of these is ready. An environment is ready after a day in dry-run in which nothing stood in its way.';
    readonly 'environments.notReady': 'These are not ready yet: {{names}}.';
    readonly 'environments.notWatched': 'Not watched yet';
    readonly 'environments.obstacleColumn.cause': 'Cause';
    readonly 'environments.obstacleColumn.remedy': 'What to do';
    readonly 'environments.obstacleColumn.workloads': 'Workloads';
    readonly 'environments.obstacleLine': '{{cause}} ({{cost}} a month)';
    readonly 'environments.obstacles': 'What keeps workloads awake';
    readonly 'environments.obstaclesNote': 'By cause, with the most expensive first.';
    readonly 'environments.one': 'the environment';
    readonly 'environments.ready': 'It is ready to go live.';
    readonly 'environments.refused': 'These stay in dry-run:';
    readonly 'environments.remedy.always-busy': 'Its use never stayed low for long enough. Give it awake hours, or a higher cpu-threshold.';
    readonly 'environments.remedy.data': 'It is a database or a broker without a persistent volume, so it stays awake while the rest sleeps.';
    readonly 'environments.remedy.git': 'Its GitOps tool sets the replicas back, or may. The Fixes view has the change that stops that.';
    readonly 'environments.remedy.held-awake': 'A workload that depends on it never sleeps.';
    readonly 'environments.remedy.no-cpu-request': 'A percentage as cpu-threshold needs a CPU request. With auto, this passes after about 20 minutes.';
    readonly 'environments.remedy.other': 'Open its environment, where each workload says why it is awake.';
    readonly 'environments.search': 'Namespace, cluster or owner';
    readonly 'environments.select': 'Select {{name}}';
    readonly 'environments.selectFirst': 'Select environments that are in dry-run first.';
    readonly 'environments.selectReady': 'Select those that are ready ({{number}})';
    readonly 'environments.show': 'Show';
    readonly 'environments.shown': '{{range}} of {{total}}';
    readonly 'environments.slept': '{{percent}}% of the time';
    readonly 'environments.sleptAndWould': '{{percent}}%, and dry-run would add {{more}}%';
    readonly 'environments.tooEarly': 'Nothing so far. A day shows what is always busy.';
    readonly 'environments.volumes_one': '{{count}} volume';
    readonly 'environments.volumes_other': '{{count}} volumes';
    readonly 'environments.watchedBriefly': 'Napwake has watched it for less than an hour.';
    readonly 'environments.watchedOnly': 'Napwake has watched it for {{hours}} only.';
    readonly 'environments.what': 'the environments';
    readonly 'environments.when': 'Go live on';
    readonly 'environments.whenBad': 'Give a whole date and time in the future, or leave it empty.';
    readonly 'environments.whenNote': 'Leave it empty to go live now. The time is that of {{zone}}.';
    readonly 'environments.wouldSleep': 'Would have slept {{percent}}%';
    readonly 'forecast.auto': 'idle-after: auto';
    readonly 'forecast.busiest': '{{day}}: {{visits}} visits, the most at {{hour}}';
    readonly 'forecast.coldStarts': 'Cold starts';
    readonly 'forecast.fixed': 'idle-after: 1h';
    readonly 'forecast.heatMap': 'Expected visits, by day and hour';
    readonly 'forecast.hoursAsleep': 'Hours asleep';
    readonly 'forecast.isSample': "This workload's past weeks are samples, which are made up.";
    readonly 'forecast.lastWeek': 'The last seven days, replayed';
    readonly 'forecast.learningUntil': 'It is still learning, and behaves as idle-after: 1h until';
    readonly 'forecast.nextPause': 'If no use comes, it pauses at';
    readonly 'forecast.nextWake': 'It next wakes for expected use at';
    readonly 'forecast.note': 'The stronger the colour, the likelier a visit. Hours are in {{zone}}.';
    readonly 'forecast.title': 'The learned week';
    readonly 'forecast.unused': '{{day}}: no use';
    readonly 'guide.argoApplication': 'Each app also needs the sync option. This whole Application has all it takes, and opts its namespace in.';
    readonly 'guide.argoApplicationName': 'the Application';
    readonly 'guide.argoConfig': 'With Argo CD, merge this into argocd-cm. It covers every app.';
    readonly 'guide.argoConfigName': 'the argocd-cm entry';
    readonly 'guide.configure': 'Append the cluster to the lists in app-config, with where Napwake may write. Then restart the backend.';
    readonly 'guide.configureName': 'the app-config';
    readonly 'guide.install': "Install the CRDs and RBAC, from Napwake's repository.";
    readonly 'guide.installName': 'the install command';
    readonly 'intent.pausesInUse_one': '{{count}} of those pauses would have met use.';
    readonly 'intent.pausesInUse_other': '{{count}} of those pauses would have met use.';
    readonly 'intent.wakeTime': 'Somebody had paused it with an end. If it sleeps again, it still wakes {{time}}.';
    readonly 'keepAwake.end': 'End it';
    readonly 'keepAwake.endAll': 'End all';
    readonly 'keepAwake.endMine': 'End mine';
    readonly 'keepAwake.endsSoon': 'It ends within the hour.';
    readonly 'keepAwake.line': 'Kept awake for {{by}} until {{time}}, {{rest}}.';
    readonly 'keepAwake.longest': '{{time}}, the most';
    readonly 'keepAwake.nameless': 'somebody unnamed';
    readonly 'keepAwake.notYours': 'Only the one who asked, an owner or an admin may shorten it.';
    readonly 'keepAwake.shorten': 'Shorten to…';
    readonly 'keepAwake.tooLong': "Longer than Napwake's admins allow";
    readonly 'nothingTo.keep-awake': 'Napwake pauses none of these.';
    readonly 'nothingTo.pause': 'Nothing is awake.';
    readonly 'nothingTo.wake': 'Nothing is asleep.';
    readonly 'outcome.pending': 'No answer yet';
    readonly 'outcome.refused': 'Left as it was';
    readonly 'outcome.undone': 'Undone by {{toolName}}';
    readonly 'page.addCluster': 'Add a cluster';
    readonly 'page.any': 'Any';
    readonly 'page.changeFor': 'change for {{toolName}}';
    readonly 'page.checks': 'Checks of {{name}}';
    readonly 'page.clearFilters': 'Clear';
    readonly 'page.cluster': 'Cluster';
    readonly 'page.clusters': 'the clusters';
    readonly 'page.confirmStop': '{{verb}} the emergency stop?';
    readonly 'page.conflict': 'In conflict';
    readonly 'page.conflictNow': 'In conflict now: {{inConflict}}.';
    readonly 'page.delete': 'Delete';
    readonly 'page.deleteName': 'Delete {{name}}?';
    readonly 'page.eachHourAsleep': 'Each hour asleep would free {{amount}}.';
    readonly 'page.edit': 'Edit';
    readonly 'page.emergencyStop': 'Emergency stop';
    readonly 'page.emergencyStopOn': 'The emergency stop is on';
    readonly 'page.exportCsv': 'Export CSV';
    readonly 'page.filters': 'Filters';
    readonly 'page.finding': 'Finding';
    readonly 'page.fixes': 'the fixes';
    readonly 'page.fromGitRead': 'from Git, read-only';
    readonly 'page.fromPortal': 'from the portal';
    readonly 'page.hoursCounted': 'Hours in which nodes were counted';
    readonly 'page.ignoredBecauseSource': 'ignored, because of its source';
    readonly 'page.managed': 'Managed';
    readonly 'page.manual': 'the manual';
    readonly 'page.mine': 'Mine';
    readonly 'page.more': ', and {{number}} more';
    readonly 'page.namespace': 'Namespace';
    readonly 'page.namespaceExample': 'shop, *-staging';
    readonly 'page.newPolicy': 'New policy';
    readonly 'page.no': 'No';
    readonly 'page.noManagedWorkload': 'No managed workload needs a fix.';
    readonly 'page.noWorkloadMatches': 'No workload matches.';
    readonly 'page.nodeHours': 'Node-hours';
    readonly 'page.nodesCluster': 'Cluster';
    readonly 'page.nodesCost': 'What they would have cost';
    readonly 'page.nodesGone': 'Nodes that went away';
    readonly 'page.nodesGoneNote': 'Nodes that a workload left when it fell asleep, and that were then removed and not replaced.';
    readonly 'page.nodesUnknown': "Unknown. They are counted once the chart's read.nodes is on.";
    readonly 'page.none': 'None';
    readonly 'page.noneKnown': 'None is known to match, and not every cluster answers.';
    readonly 'page.ofCluster': 'Cluster {{cluster}}';
    readonly 'page.owner': 'Owner';
    readonly 'page.policies': 'the policies';
    readonly 'page.policyGivesSettings': 'A policy gives settings and freeze windows to the managed workloads that it selects. It can also opt them in.';
    readonly 'page.remedy': 'the remedy';
    readonly 'page.result': 'Result';
    readonly 'page.savings': 'the savings';
    readonly 'page.search': 'Search';
    readonly 'page.searchExample': 'A part of a name, or a glob';
    readonly 'page.selectFirst': 'Select workloads first.';
    readonly 'page.selectMatching': 'Select all that match ({{number}})';
    readonly 'page.selectNone': 'Select none';
    readonly 'page.selected': '{{number}} selected';
    readonly 'page.state': 'State';
    readonly 'page.stopByCluster': 'The stop in each cluster';
    readonly 'page.stopNotice': 'Nothing is paused while it is on. It was turned on by {{by}}.';
    readonly 'page.stopUnknown': 'Whether it is on is not known yet.';
    readonly 'page.stopWakesAll': 'Every workload that Napwake paused is woken, in every cluster that answers.';
    readonly 'page.stopsAllPausing': 'Stops all pausing and wakes everything.';
    readonly 'page.system': 'System';
    readonly 'page.tooMany': 'At most {{most}} can be asked at once. Narrow the filter.';
    readonly 'page.tool': 'Tool';
    readonly 'page.turnOff': 'Turn off';
    readonly 'page.turnOn': 'Turn on';
    readonly 'page.verdict': 'Verdict';
    readonly 'page.views': 'Views';
    readonly 'page.workloads': 'the workloads';
    readonly 'page.workloadsArePaused': 'Workloads are paused by their rules again.';
    readonly 'page.workloadsFallBack': 'Its workloads fall back to the next policy, or to the defaults. Napwake wakes those that only this policy opted in, and stops managing them.';
    readonly 'page.wouldNotHold': 'Would not hold';
    readonly 'page.yes': 'Yes';
    readonly 'parts.asOf': 'What you see is from {{time}}.';
    readonly 'parts.askWhoeverRuns': 'Ask whoever runs this portal for access.';
    readonly 'parts.busy': 'A request is under way.';
    readonly 'parts.cancel': 'Cancel';
    readonly 'parts.copied': 'Copied';
    readonly 'parts.copy': 'Copy {{name}}';
    readonly 'parts.couldNotLoad': 'Could not load {{what}}';
    readonly 'parts.firstPage': 'This is the first page.';
    readonly 'parts.forbidden': 'You may not see {{what}}';
    readonly 'parts.lastPage': 'This is the last page.';
    readonly 'parts.loading': 'Loading {{what}}';
    readonly 'parts.next': 'Next';
    readonly 'parts.outOfDate': 'Could not load {{what}} again, so this may be out of date';
    readonly 'parts.overtaken': 'That has been done since this was opened.';
    readonly 'parts.previous': 'Previous';
    readonly 'parts.retry': 'Try again';
    readonly 'parts.silent': 'The backend has not answered yet.';
    readonly 'parts.stillLoading': 'Still loading {{what}}';
    readonly 'plan.changed': 'Things have changed since this plan was made.';
    readonly 'plan.confirmLoss_one': 'Pause this workload anyway. I accept what is lost.';
    readonly 'plan.confirmLoss_other': 'Pause these {{count}} workloads anyway. I accept what is lost.';
    readonly 'plan.keepsAwake': 'Keeps awake';
    readonly 'plan.leaves': 'Leaves';
    readonly 'plan.leavesRunning': 'Leaves running';
    readonly 'plan.lowers': 'Lowers';
    readonly 'plan.neededBy': 'Some of this can sleep only together with {{names}}.';
    readonly 'plan.notYet': 'The plan is on its way.';
    readonly 'plan.nothing': 'The plan has nothing to do.';
    readonly 'plan.pause_one': 'Pause {{count}} workload?';
    readonly 'plan.pause_other': 'Pause {{count}} workloads?';
    readonly 'plan.showNew': 'Show the new plan';
    readonly 'plan.shrinks': 'Shrinks';
    readonly 'plan.stops': 'Stops';
    readonly 'plan.takeAlong_one': 'Take it along';
    readonly 'plan.takeAlong_other': 'Take these {{count}} along';
    readonly 'plan.waits': 'Waits to pause';
    readonly 'plan.wakeToo': 'What it needs wakes too: {{names}}.';
    readonly 'plan.wake_one': 'Wake {{count}} workload?';
    readonly 'plan.wake_other': 'Wake {{count}} workloads?';
    readonly 'plan.wakes': 'Wakes';
    readonly 'plan.what': 'the plan';
    readonly 'policy.after': 'After';
    readonly 'policy.awakeFrom': 'Awake from';
    readonly 'policy.awakeTo': 'Awake until';
    readonly 'policy.before': 'Before';
    readonly 'policy.besideSpec': '{{key}} stands beside spec. Move it into spec.';
    readonly 'policy.change_one': '{{count}} workload changes:';
    readonly 'policy.change_other': '{{count}} workloads change:';
    readonly 'policy.changedMeanwhile': 'This policy has been changed by {{by}} since you opened it';
    readonly 'policy.checking': 'Its preview is on its way.';
    readonly 'policy.createAgain': 'Make it a new policy';
    readonly 'policy.days': 'Days';
    readonly 'policy.deleted': '{{name}} is deleted.';
    readonly 'policy.deletedMeanwhile': 'This policy has been deleted since you opened it';
    readonly 'policy.discard': 'Discard';
    readonly 'policy.discardConsequence': 'They are not saved.';
    readonly 'policy.discardQuestion': 'Discard your changes?';
    readonly 'policy.editIn': 'Edit {{name}} in {{cluster}}';
    readonly 'policy.forGit': '{{name}} for Git';
    readonly 'policy.freeze.add': 'Add a freeze';
    readonly 'policy.freeze.addWeekly': 'Add a weekly freeze';
    readonly 'policy.freeze.from': 'From';
    readonly 'policy.freeze.name': 'Freeze window {{number}}';
    readonly 'policy.freeze.note': 'Nothing is paused during a freeze, and what Napwake paused by itself wakes for it. What a person paused stays asleep. Times are in {{zone}}.';
    readonly 'policy.freeze.reason': 'Reason';
    readonly 'policy.freeze.remove': 'Remove';
    readonly 'policy.freeze.until': 'Until';
    readonly 'policy.freeze.weekly': 'Each week';
    readonly 'policy.freezes': 'Freeze windows';
    readonly 'policy.gitNote': 'Commit this where your GitOps tool applies it. It then takes the place of a portal policy of the same name.';
    readonly 'policy.hint.days-off': 'Such as DE, 12-25, 2030-12-24..2031-01-02';
    readonly 'policy.hint.idle-after': 'Such as 30m, auto or never';
    readonly 'policy.hint.labels': 'Such as team=shop';
    readonly 'policy.hint.namespaces': 'Such as shop, *-staging';
    readonly 'policy.hint.optIn': 'Without this, the policy applies only to workloads that are opted in already. Workloads that are opted out or protected always stay out.';
    readonly 'policy.hint.priority': 'Of the policies that match, only the highest gives settings';
    readonly 'policy.hint.sleep-replicas': 'Default 0';
    readonly 'policy.hours': 'Awake hours';
    readonly 'policy.hoursAsText': 'Such as Mon-Fri 08:00-19:00, Sat 10:00-14:00 Europe/Berlin';
    readonly 'policy.howToMerge': 'To keep both, add their change to yours below first.';
    readonly 'policy.keepMine': 'Replace theirs with mine';
    readonly 'policy.labels': 'Workload labels';
    readonly 'policy.letsGo_one': 'Napwake will no longer manage {{count}} workload.';
    readonly 'policy.letsGo_other': 'Napwake will no longer manage {{count}} workloads.';
    readonly 'policy.matchesAll': 'It matches every managed workload in the cluster.';
    readonly 'policy.matchesNone': 'It matches no managed workload.';
    readonly 'policy.name': 'Name';
    readonly 'policy.nameTaken': 'A policy already has this name.';
    readonly 'policy.namespaceLabels': 'Namespace labels';
    readonly 'policy.namespaces': 'Namespaces';
    readonly 'policy.needsName': 'Give it a name.';
    readonly 'policy.noChange': 'Saving changes the settings of no workload.';
    readonly 'policy.noDays': 'With no day, it sets no hours.';
    readonly 'policy.notSet': 'Not set';
    readonly 'policy.nothingAtOnce': 'No workload will wake or sleep when you save.';
    readonly 'policy.onlyInYaml': 'It also has {{names}}, which the YAML view shows.';
    readonly 'policy.optIn': 'Opt these workloads in to Napwake';
    readonly 'policy.optsIn_one': 'Napwake will begin to manage {{count}} workload.';
    readonly 'policy.optsIn_other': 'Napwake will begin to manage {{count}} workloads.';
    readonly 'policy.otherKind': 'This is a {{kind}}, and not a SleepPolicy.';
    readonly 'policy.otherName': 'The manifest has another name. This policy is {{name}}, and cannot be renamed.';
    readonly 'policy.pastFreeze': 'Freeze window {{number}} is over already.';
    readonly 'policy.preview': 'Preview';
    readonly 'policy.priority': 'Priority';
    readonly 'policy.sameWeek': 'The coming week keeps its hours and freezes.';
    readonly 'policy.save': 'Save';
    readonly 'policy.savedBy': 'saved by {{by}}';
    readonly 'policy.selector': 'Which workloads';
    readonly 'policy.setting.days-off': 'Days off';
    readonly 'policy.setting.dry-run': 'Dry-run';
    readonly 'policy.setting.idle-after': 'Idle after';
    readonly 'policy.setting.off-hours': 'Outside the hours';
    readonly 'policy.setting.sleep-mode': 'Sleep by';
    readonly 'policy.setting.sleep-replicas': 'Replicas while asleep';
    readonly 'policy.settleFirst': 'It has changed since you opened it. Choose at the top what is to stand.';
    readonly 'policy.severalDocuments': 'There is more after a --- line. Save one policy at a time.';
    readonly 'policy.sleepAtOnce': 'These workloads will be paused as soon as you save';
    readonly 'policy.sleeps_one': 'Saving pauses {{count}} workload at once. The preview names it.';
    readonly 'policy.sleeps_other': 'Saving pauses {{count}} workloads at once. The preview names them.';
    readonly 'policy.somebody': 'somebody';
    readonly 'policy.takeTheirs': 'Drop mine, and take theirs';
    readonly 'policy.takesAway': 'It takes away {{names}}, which workloads now have from {{policy}}. Only the winning policy gives settings.';
    readonly 'policy.theirs': 'Their version';
    readonly 'policy.undo': 'Undo';
    readonly 'policy.unreadableYaml': 'The YAML cannot be read: {{problem}}';
    readonly 'policy.unseen_one': '{{count}} workload that you may not see will wake or sleep at once.';
    readonly 'policy.unseen_other': '{{count}} workloads that you may not see will wake or sleep at once.';
    readonly 'policy.value.auto': 'Scaling where it holds, else shrinking';
    readonly 'policy.value.false': 'Off';
    readonly 'policy.value.idle': 'Sleep when idle';
    readonly 'policy.value.scale': 'Scaling down';
    readonly 'policy.value.shrink': 'Shrinking in place';
    readonly 'policy.value.sleep': 'Sleep';
    readonly 'policy.value.true': 'On: only report';
    readonly 'policy.view.form': 'Form';
    readonly 'policy.view.git': 'Copy for Git';
    readonly 'policy.view.yaml': 'YAML';
    readonly 'policy.views': 'Ways to edit it';
    readonly 'policy.wakeAtOnce': 'These workloads will wake as soon as you save';
    readonly 'policy.wakes_one': 'Saving wakes {{count}} workload at once. The preview names it.';
    readonly 'policy.wakes_other': 'Saving wakes {{count}} workloads at once. The preview names them.';
    readonly 'policy.way': 'The way to sleep';
    readonly 'policy.weeksNote': 'A filled bar is time kept awake by hours or a freeze, in {{zone}}. A freeze does not wake what a person has paused.';
    readonly 'policy.wins': ' ({{winner}} wins)';
    readonly 'policy.withFreeze': ' (freeze)';
    readonly 'policy.yaml': 'Spec or manifest';
    readonly 'policy.yamlNote': 'A spec, or a whole SleepPolicy. Comments are not saved.';
    readonly 'policy.yours': 'Your version';
    readonly 'policy.zone': 'Time zone';
    readonly 'report.noAnswer': 'It is not known whether the request was made';
    readonly 'report.pause_one': 'The workload that you asked to pause, as it is now';
    readonly 'report.pause_other': 'The {{count}} workloads that you asked to pause, as they are now';
    readonly 'report.wake_one': 'The workload that you asked to wake, as it is now';
    readonly 'report.wake_other': 'The {{count}} workloads that you asked to wake, as they are now';
    readonly 'requests.keepAwakeFor': 'Keep awake for…';
    readonly 'requests.until': 'Wake it again at';
    readonly 'requests.untilMustBeAhead': 'Give a whole date and time that lies ahead, or none.';
    readonly 'requests.untilNote': 'Optional. In {{zone}}.';
    readonly 'robots.isRobot': 'This caller now counts as a robot, and no longer wakes it.';
    readonly 'robots.make': 'Treat this caller as a robot';
    readonly 'robots.undo': 'Let this caller wake it again';
    readonly 'robots.woken': 'It was last woken by a request. {{visitor}}';
    readonly 'savings.breakdown': 'Breakdown';
    readonly 'savings.byDay': 'By day';
    readonly 'savings.chart': 'Savings by day. Grouped by day, the table has the same figures.';
    readonly 'savings.from': 'First day';
    readonly 'savings.group.cluster': 'Cluster';
    readonly 'savings.group.day': 'Day';
    readonly 'savings.group.label': 'Namespace label';
    readonly 'savings.group.month': 'Month';
    readonly 'savings.group.namespace': 'Namespace';
    readonly 'savings.group.owner': 'Owner';
    readonly 'savings.group.workload': 'Workload';
    readonly 'savings.groupBy': 'Group by';
    readonly 'savings.labelKey': 'Name of the label';
    readonly 'savings.method': 'Requested CPU and memory times the hours asleep, by the days of {{zone}}. Freed capacity is money only when nodes go away.';
    readonly 'savings.noLabel': 'Without that label';
    readonly 'savings.noOwner': 'No owner';
    readonly 'savings.noPrices': 'To see money, set napwake.prices in app-config.';
    readonly 'savings.nothing': 'Nothing was freed in these days.';
    readonly 'savings.nothingPriced': 'The chart needs the prices that Napwake cannot read just now.';
    readonly 'savings.percent': 'Share saved';
    readonly 'savings.period': 'Period';
    readonly 'savings.periods.12m': 'The last 12 months';
    readonly 'savings.periods.30d': 'The last 30 days';
    readonly 'savings.periods.7d': 'The last 7 days';
    readonly 'savings.periods.custom': 'Other days';
    readonly 'savings.periods.last-month': 'Last month';
    readonly 'savings.periods.this-month': 'This month';
    readonly 'savings.reserved': 'Was reserved';
    readonly 'savings.shareNote': 'These three cover the managed workloads, for the time in which Napwake recorded what they reserve.';
    readonly 'savings.shown': '{{range}} of {{total}}';
    readonly 'savings.table': 'Savings by {{by}}';
    readonly 'savings.to': 'Last day';
    readonly 'savings.unpriced': 'Napwake cannot read the prices for {{clusters}} just now, so the costs here leave out the workloads there. It keeps trying, and an admin finds the cause in the log of the backend.';
    readonly 'savings.wouldHaveReserved': 'Would have been reserved';
    readonly 'series.conflicts': 'Conflicts cost';
    readonly 'series.dryRun': 'Dry-run would free';
    readonly 'series.freed': 'Freed';
    readonly 'state.asleep': 'Asleep';
    readonly 'state.awake': 'Awake';
    readonly 'state.failed': 'Failed to start';
    readonly 'state.falling-asleep': 'Falling asleep';
    readonly 'state.idle': 'Idle';
    readonly 'state.partly-asleep': 'Partly asleep';
    readonly 'state.stopped': 'Stopped by others';
    readonly 'state.unknown': 'Unknown';
    readonly 'state.waking': 'Waking';
    readonly 'stop.awake': 'Everything that Napwake paused is woken.';
    readonly 'stop.off': 'Off.';
    readonly 'stop.read-only': 'Read-only, so Napwake wakes nothing here.';
    readonly 'stop.unknown': 'Unknown: its workloads may still be asleep.';
    readonly 'stop.waking': 'Waking.';
    readonly 'suggestions.intro': 'These wake with it, and stay awake while it is in use:';
    readonly 'suggestions.lines': 'the dependencies';
    readonly 'suggestions.more': 'Its configuration also names these, which do not count as dependencies:';
    readonly 'suggestions.none': 'Napwake knows of no workload that it needs. It looked at the catalog, and at its variables, arguments and ConfigMaps, but never reads Secrets.';
    readonly 'suggestions.origin.catalog': "The catalog's dependsOn names it.";
    readonly 'suggestions.origin.depends-on': 'The setting depends-on names it.';
    readonly 'suggestions.origin.remembered': 'It was a dependency when Napwake last read everything.';
    readonly 'suggestions.origin.together': 'This namespace sleeps and wakes together.';
    readonly 'suggestions.title': 'Dependencies';
    readonly 'suggestions.toDeclare': 'None takes effect until you add this to the workload or to its entity:';
    readonly 'suggestions.toDrop': 'To drop one that was found in its configuration, name it in napwake.dev/ignore-dependencies.';
    readonly 'suggestions.unread': "Napwake may not read the ConfigMaps {{names}}. The chart's read.configMaps allows it.";
    readonly 'suggestions.why': 'Napwake found the Service {{service}} in {{where}}.';
    readonly 'tab.annotations': 'the annotations';
    readonly 'tab.anyClusterAnswered': 'any cluster that answered';
    readonly 'tab.anyNamespace': 'any namespace';
    readonly 'tab.catalogInfoYaml': 'its catalog-info.yaml';
    readonly 'tab.cluster': 'Cluster {{cluster}}';
    readonly 'tab.correct': 'Correct it in {{file}}.';
    readonly 'tab.costAwake': '{{cost}} a month while awake';
    readonly 'tab.environment': '{{namespace}} in {{cluster}}';
    readonly 'tab.howToAddCluster': 'Add one to app-config, under kubernetes.clusterLocatorMethods or napwake.clusters.';
    readonly 'tab.howToOptIn': 'To opt in, add these lines to {{file}}. Dry-run scales nothing: remove that line when you are ready for real pauses.';
    readonly 'tab.isAwake': '{{name}} is awake';
    readonly 'tab.labelledOnPods': "The {{workload}} has them on its pod template only. Add them to the {{kind}}'s own {{code}} too.";
    readonly 'tab.lastHeard': 'It was last heard {{time}}. What its workloads do now is unknown.';
    readonly 'tab.lastWoken': 'Last woken: {{name}}, {{time}}. By: {{by}}.';
    readonly 'tab.needsYou': 'Needs attention:';
    readonly 'tab.noClusters': 'Napwake knows no cluster';
    readonly 'tab.noMatch': 'No workload has labels that match {{selector}} in {{namespaces}} of {{cluster}}.';
    readonly 'tab.noMatchingWorkloads': 'No matching workloads';
    readonly 'tab.noWorkloads': 'No workloads';
    readonly 'tab.noneSystemComponents': "None of this system's components has a workload that Napwake can find. Their own Napwake tabs say what to add.";
    readonly 'tab.noneWoken': 'None has been woken so far.';
    readonly 'tab.notOnboarded': 'Not onboarded';
    readonly 'tab.nothingToDo': 'Nothing needs your attention.';
    readonly 'tab.onlySelected.howTo': 'If a workload belongs to this entity, add this label to its manifest:';
    readonly 'tab.onlySelected.label': 'the label';
    readonly 'tab.onlySelected.managedElsewhere': 'Napwake manages it, but not for this entity.';
    readonly 'tab.onlySelected.notManaged': 'Napwake does not manage it.';
    readonly 'tab.onlySelected.note': 'Note';
    readonly 'tab.onlySelected.otherWays': 'You can also give the workload or its Namespace the label napwake.dev/managed=true, or ask an admin to add the namespace to napwake.catalog.selectorsIn.';
    readonly 'tab.onlySelected.title': 'Read-only workloads';
    readonly 'tab.onlySelected.why': "The entity's label selector matches these workloads, but they do not point back at the entity. So you cannot pause, wake or configure them from here.";
    readonly 'tab.onlySelected.workload': 'Workload';
    readonly 'tab.or': ' or ';
    readonly 'tab.pauseTheRest': 'Pause the rest';
    readonly 'tab.previewDetails': 'Show the workloads of {{namespace}}';
    readonly 'tab.previews': 'Previews';
    readonly 'tab.previewsNote': 'Each preview has its own switch. The buttons above leave them alone.';
    readonly 'tab.readOnly': 'read-only';
    readonly 'tab.savesNothing': 'It has no running workload that Napwake may pause, so it would save nothing now.';
    readonly 'tab.savingUnknown': 'What it would save is unknown until its workloads are found.';
    readonly 'tab.toDoUnknown': 'Nothing that can be seen needs your attention.';
    readonly 'tab.unreadableAnnotation': 'An annotation cannot be read';
    readonly 'tab.workloadIn': '{{name}} in {{namespace}}';
    readonly 'tab.workloads': 'the workloads';
    readonly 'tab.workloadsAreMissing': 'Its workloads may be missing here.';
    readonly 'tab.wouldSave': 'Asleep on nights and weekends, it would free about {{saving}} a month.';
    readonly 'tab.wouldSaveAfterFix': 'GitOps would undo a pause, so it needs the fix below too.';
    readonly 'tab.wouldSaveBasis': 'It requests {{cost}} a month, and would be awake Monday to Friday from 08:00 to 19:00. Dry-run measures the true figure.';
    readonly 'use.blind': '{{name}} cannot see it. {{why}}';
    readonly 'use.burst': 'Any reading above {{burst}} counts as use.';
    readonly 'use.chart': 'CPU in the last day. In {{used}} of {{all}} steps, Napwake took it for use.';
    readonly 'use.dayAgo': '24 hours ago';
    readonly 'use.empty': 'The chart appears once it has been awake for ten minutes.';
    readonly 'use.learned': 'Its busiest pod uses about {{level}} when it is idle. Two minutes above {{rise}} count as use.';
    readonly 'use.learning': 'Napwake is still learning what this version uses when it is idle, which takes about 20 minutes awake.';
    readonly 'use.legend': 'Each bar is the mean of ten minutes, on a logarithmic scale up to {{top}}. A bar with a dot had use in it.';
    readonly 'use.levelLegend': 'The dashed line is the idle level.';
    readonly 'use.noisy': 'Its CPU varies too much when it is idle for Napwake to tell light use from noise.';
    readonly 'use.notAsked': 'No signal has been read for it yet.';
    readonly 'use.now': 'Now';
    readonly 'use.sees': '{{name}} can see it.';
    readonly 'use.set': 'Its cpu-threshold is fixed, so light use may go unseen. With auto, Napwake learns what it uses when idle.';
    readonly 'use.steady-load': 'It uses about {{level}} all the time. That may be real work, so Napwake does not take it for idle. If it is, set cpu-threshold to an amount above it.';
    readonly 'use.title': 'How Napwake knows that it is in use';
    readonly 'use.unit': '1000m is one core.';
    readonly 'use.what': 'the last day of CPU';
    readonly 'verb.pause': 'Pause';
    readonly 'verb.pauseFailed': 'Pause failed';
    readonly 'verb.wake': 'Wake';
    readonly 'verb.wakeFailed': 'Wake failed';
    readonly 'verdict.holds': 'A pause holds';
    readonly 'verdict.reverts': 'Undoes a pause';
    readonly 'verdict.reverts-on-sync': 'Undoes a pause at the next deploy';
    readonly 'verdict.unknown': 'May undo a pause';
    readonly 'view.clusters': 'Clusters';
    readonly 'view.environments': 'Environments';
    readonly 'view.fixes': 'Fixes';
    readonly 'view.policies': 'Policies';
    readonly 'view.savings': 'Savings';
    readonly 'view.workloads': 'Workloads';
    readonly 'wakeFor.1d': '1 day';
    readonly 'wakeFor.1h': '1 hour';
    readonly 'wakeFor.1w': '1 week';
    readonly 'wakeFor.2h': '2 hours';
    readonly 'wakeFor.8h': '8 hours';
    readonly 'warning.BlocksDrain': 'Its sleep may block node drains';
    readonly 'warning.CannotGrow': 'It cannot grow back';
    readonly 'warning.DisputedOwnership': 'Entities with different owners claim it';
    readonly 'warning.InvalidSetting': 'A setting cannot be read';
    readonly 'warning.KedaUnreadable': 'KEDA may not follow the wake';
    readonly 'warning.MarkerRemoved': 'A setting that was made by hand is not in Git';
    readonly 'warning.PausedTooSoon': 'It was paused too soon';
    readonly 'warning.PodsNotReady': 'Its pods are not ready';
    readonly 'warning.PodsRefused': 'It cannot start';
    readonly 'warning.PodsRemain': 'Some of its pods have not stopped';
    readonly 'warning.ReleaseFailed': 'Its release failed to start';
    readonly 'warning.RunsSkipped': 'It skips scheduled runs while it sleeps';
    readonly 'warning.ShrinkLoop': 'Its shrunk pods keep being replaced';
    readonly 'warning.SignalUnreadable': 'Napwake cannot tell whether it is in use';
    readonly 'warning.WriteFailed': 'The cluster refuses a write';
    readonly 'wokenBy.activity': 'Its use';
    readonly 'wokenBy.dependent': 'A workload that needs it';
    readonly 'wokenBy.deploy': 'A deploy';
    readonly 'wokenBy.forecast': 'Expected use';
    readonly 'wokenBy.freeze': 'A freeze window';
    readonly 'wokenBy.hours': 'Its awake-hours';
    readonly 'wokenBy.let-go': 'Napwake, as it let go';
    readonly 'wokenBy.maintenance': 'Its operator, for a backup, restore or upgrade';
    readonly 'wokenBy.pause-ended': 'The end of its pause';
    readonly 'wokenBy.request': 'An annotation';
    readonly 'wokenBy.restore': 'A restore';
    readonly 'wokenBy.service': 'A request to Service {{service}}';
    readonly 'wokenBy.settings': 'A change of settings';
    readonly 'wokenBy.sync': 'A sync of its GitOps tool';
    readonly 'workload.advice': 'the advised change';
    readonly 'workload.and': ' and ';
    readonly 'workload.asleep': 'Asleep {{duration}}';
    readonly 'workload.awakeHours': 'Awake hours';
    readonly 'workload.awakeHoursNote': 'Its awake-hours, in your time zone ({{zone}}). A night belongs to the day on which it starts.';
    readonly 'workload.callerWaited': 'The caller waited {{waitedSeconds}} s.';
    readonly 'workload.comingWeek': 'The coming week';
    readonly 'workload.command': 'the command';
    readonly 'workload.confirmReplace': 'Replace the pod {{pod}}?';
    readonly 'workload.confirmShrink': 'Shrink {{name}} until Git is fixed?';
    readonly 'workload.confirmStopShrinking': 'Stop shrinking {{name}}?';
    readonly 'workload.conflictWith': 'In conflict with {{toolName}}';
    readonly 'workload.cost': 'Monthly, awake';
    readonly 'workload.dayOff': 'Day off';
    readonly 'workload.done': 'Done:';
    readonly 'workload.endDryRun': 'End dry-run by a pull request';
    readonly 'workload.fieldManager': 'Field manager';
    readonly 'workload.fieldOwners': 'Field owners';
    readonly 'workload.fields': 'Fields';
    readonly 'workload.fix': 'the fix';
    readonly 'workload.freed': 'It frees {{cpu}} cores and {{memory}} GiB.';
    readonly 'workload.gitopsConflict': 'GitOps conflict';
    readonly 'workload.history': 'the history';
    readonly 'workload.historyLabel': 'History';
    readonly 'workload.historyLegend': 'A filled bar is time asleep. ▲ is a GitOps conflict, and ◆ a deploy.';
    readonly 'workload.holiday': 'Day off: {{name}}';
    readonly 'workload.ifNotInGit': 'If that object is not kept in Git, this makes the change:';
    readonly 'workload.lastSeen': 'Last seen {{time}}: {{state}}';
    readonly 'workload.lastWokenBy': 'Last woken by';
    readonly 'workload.makePausesHold': 'Make pauses hold';
    readonly 'workload.mergeIntoWhat': 'Merge this into what is there.';
    readonly 'workload.missing': 'Missing:';
    readonly 'workload.namelessScalers': 'kubectl scale, an HPA and KEDA leave no name.';
    readonly 'workload.namespaceLabel': "the namespace's label";
    readonly 'workload.noAwakeHours': 'No awake hours';
    readonly 'workload.noManagerOwns': 'No manager owns replicas. That is so after a pause, and when no manifest sets them.';
    readonly 'workload.noValue': 'none';
    readonly 'workload.nobodySoFar': 'Nobody so far';
    readonly 'workload.none': 'None';
    readonly 'workload.notAsleep': 'Not asleep';
    readonly 'workload.of': 'Of';
    readonly 'workload.optWholeNamespace': 'Opt in the whole namespace';
    readonly 'workload.parts': 'Its parts';
    readonly 'workload.partsNote': 'Its operator runs these. Napwake never scales them itself.';
    readonly 'workload.pastSevenDays': 'The past seven days';
    readonly 'workload.pastWeek': 'The past week';
    readonly 'workload.pauseEnds': 'The pause ends at {{time}}';
    readonly 'workload.paused': 'Paused';
    readonly 'workload.pausedFrom': 'Paused from {{previousReplicas}}';
    readonly 'workload.ready': '{{readyReplicas}} ready';
    readonly 'workload.replaceConsequence': 'The pod is evicted, if its disruption budget allows. A new one starts with the full size, once the cluster has room for it. Until then there is one pod less.';
    readonly 'workload.replacePod': 'Replace {{pod}}';
    readonly 'workload.replicas': 'Replicas';
    readonly 'workload.replicasWereSet': 'Its replicas were set by {{owners}}.';
    readonly 'workload.runs': 'Runs';
    readonly 'workload.scaledTo': 'To {{replicas}}, {{time}}.';
    readonly 'workload.schedule': 'Schedule';
    readonly 'workload.select': 'Select {{workload}}';
    readonly 'workload.selectAll': 'Select all on this page';
    readonly 'workload.setBy': 'Set by';
    readonly 'workload.setting': 'Setting';
    readonly 'workload.settings': 'Settings';
    readonly 'workload.shrinkConsequence': 'Its next pause lowers the requests of its running pods and leaves its replicas alone, so no tool sees drift. Once the fix is in, it scales again.';
    readonly 'workload.shrinkUntilFixed': 'Shrink until Git is fixed';
    readonly 'workload.shrinksUntilFixed': 'It shrinks while a scale would not hold, as somebody chose on this page.';
    readonly 'workload.shrunk': 'Shrunk in place';
    readonly 'workload.sideEffects': 'Side effects';
    readonly 'workload.sleepsAt': 'It sleeps at {{floor}}.';
    readonly 'workload.state': 'State';
    readonly 'workload.steps': 'Steps';
    readonly 'workload.stopShrinking': 'Stop shrinking';
    readonly 'workload.stopShrinkingConsequence': 'Its next pause follows its other settings again. A shrink that stands lasts until it is woken.';
    readonly 'workload.suspended': 'Suspended';
    readonly 'workload.switch': "Its operator's switch";
    readonly 'workload.tugOfWar': 'A tug of war over replicas';
    readonly 'workload.value': 'Value';
    readonly 'workload.waysToFix': 'Ways to fix it, best first';
    readonly 'workload.what': 'What';
    readonly 'workload.when': 'When';
    readonly 'workload.where': 'Where:';
    readonly 'workload.whereLabel': 'Where';
    readonly 'workload.which': 'Which is';
    readonly 'workload.whoOwnsWhat': 'Who owns what';
    readonly 'workload.why': 'Why';
    readonly 'workload.whyHappens': 'Why this happens';
    readonly 'workload.whyPausesHold': 'Why pauses hold';
    readonly 'workload.withExpectedUse': 'The times in which use is expected are among them.';
    readonly 'workload.workload': 'Workload';
    readonly 'workload.workloads': 'Workloads';
  }
>;

export {
  EntityNapwakeCard,
  EntityNapwakeContent,
  EntityNapwakePicker,
  NapwakePage,
  createNapwakeColumn,
  isNapwakeAvailable,
  napwakeApiRef,
  napwakePlugin,
  napwakeTranslationRef,
};
export type { NapwakeApi };
