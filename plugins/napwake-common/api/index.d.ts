// What the package promises, and its types. Made by: npm run check -- --write

import { CompoundEntityRef } from '@backstage/catalog-model';
import * as _backstage_plugin_permission_common from '@backstage/plugin-permission-common';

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
 * Opts in: an annotation on an entity, a label on a workload or Namespace.
 * @public
 */
declare const MANAGED = 'napwake.dev/managed';
/**
 * The prefix of every setting's annotation.
 * @public
 */
declare const ANNOTATION_PREFIX = 'napwake.dev/';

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
  /** Such as "In staging: replicas no longer set. Nothing changes in production". */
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
  /** The requests that the pause frees, or else that the next one would, in cores and bytes. Absent if there are none. */
  frees?: {
    cpu: number;
    memory: number;
  };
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
  /** The requests that a pause would free, in cores and bytes. Absent if there are none. */
  frees?: {
    cpu: number;
    memory: number;
  };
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
  /** The lowest and the highest price of an hour, among the workloads that are counted. */
  rates?: Record<
    'cpuHour' | 'memoryGibHour',
    {
      least: number;
      most: number;
    }
  >;
  /** One that does not answer is counted up to its `lastHeardAt`. */
  clusters?: ClusterView[];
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
 * A push on this channel says only that something has changed.
 * @public
 */
declare const NAPWAKE_SIGNAL_CHANNEL = 'napwake';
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
    propose?: Allowance;
  }>;
  getSummary(): Promise<FleetSummary>;
  getFixes(): Promise<{
    fixes: FixGroup[];
    currency?: string;
    clusters?: ClusterView[];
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
    clusters?: ClusterView[];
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
declare const napwakeWorkloadReadPermission: _backstage_plugin_permission_common.ResourcePermission<'catalog-entity'>;
/** @public */
declare const napwakeWorkloadPausePermission: _backstage_plugin_permission_common.ResourcePermission<'catalog-entity'>;
/** @public */
declare const napwakeWorkloadWakePermission: _backstage_plugin_permission_common.ResourcePermission<'catalog-entity'>;
/**
 * For the diff too, which shows a repository's content.
 * @public
 */
declare const napwakePullRequestCreatePermission: _backstage_plugin_permission_common.ResourcePermission<'catalog-entity'>;
/**
 * For policies and the emergency stop.
 * @public
 */
declare const napwakePolicyWritePermission: _backstage_plugin_permission_common.BasicPermission;
/** @public */
declare const napwakePermissions: (
  | _backstage_plugin_permission_common.ResourcePermission<'catalog-entity'>
  | _backstage_plugin_permission_common.BasicPermission
)[];

export {
  ANNOTATION_PREFIX as NAPWAKE_ANNOTATION_PREFIX,
  MANAGED as NAPWAKE_MANAGED_ANNOTATION,
  NAPWAKE_SIGNAL_CHANNEL,
  NapwakeClient,
  napwakePermissions,
  napwakePolicyWritePermission,
  napwakePullRequestCreatePermission,
  napwakeWorkloadPausePermission,
  napwakeWorkloadReadPermission,
  napwakeWorkloadWakePermission,
};
export type {
  Allowance,
  Amount,
  Amounts,
  Assessment,
  ChangePreview,
  ChangeSubject,
  ClusterReadiness,
  ClusterStop,
  ClusterView,
  Condition,
  EmergencyStopView,
  EntityOutcomes,
  EntityView,
  Fact,
  FieldOwner,
  Fix,
  FixGroup,
  FleetSummary,
  ForecastView,
  GitOpsTool,
  KeepAwake,
  Outcome,
  Plan,
  PolicyChange,
  PolicyPreview,
  PolicySpec,
  PolicyView,
  PolicyWeek,
  Proof,
  PullRequest,
  ReadinessCheck,
  RepositorySubject,
  RepositoryToFix,
  RequestKind,
  SavingsReport,
  SavingsRow,
  SavingsTotal,
  Setting,
  SleepState,
  SpanType,
  SuggestedDependencies,
  Verdict,
  WorkloadHistory,
  WorkloadId,
  WorkloadPage,
  WorkloadView,
};
