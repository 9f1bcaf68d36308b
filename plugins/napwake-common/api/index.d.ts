// What the package promises, and its types. Made by: npm run check -- --write

import { CompoundEntityRef } from '@backstage/catalog-model';
import * as _backstage_plugin_permission_common from '@backstage/plugin-permission-common';

/**
 * Resource requests multiplied by time. It has a `cost` only if app-config gives prices.
 * @public
 */
interface Amount {
  hours: number;
  cpuHours: number;
  memoryGibHours: number;
  /** The hours of GPUs and other extended resources, by the name of the resource. */
  resourceHours?: Record<string, number>;
  cost?: number;
  /** The clusters whose prices cannot be read just now. `cost` leaves them out, and is absent if no cluster remains. */
  unpricedClusters?: string[];
}

/**
 * `Deployment`, `StatefulSet`, `Rollout`, `CronJob`, `DaemonSet`, or a kind that a WorkloadKind defines.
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
 * A reason, given as a code and its values. A value may be another fact. Later releases may add codes and values.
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
  /** If the source is an entity, the file that defines that entity. */
  file?: string;
}
/** @public */
interface Setting {
  name: string;
  value: string;
  source: SettingSource;
}

/**
 * The caller whose request the doorman received. For HTTP it has the user agent, and the path without its query.
 * @public
 */
interface Visitor {
  address: string;
  /** The address of the client, as reported by the proxy at `address`. */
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
 * The fields of one group that one field manager owns.
 * @public
 */
interface FieldOwner {
  field: 'replicas' | 'images' | 'resources' | 'sidecars' | 'annotations';
  manager: string;
  /** What this field manager is, in plain words, if Napwake knows it. */
  description?: string;
  /** The names of the containers, or the keys of the annotations, that it owns. */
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
 * The id of a GitOps tool. Later releases and backend modules may add more.
 * @public
 */
type GitOpsTool = string;
/**
 * The id of a step to take in Git, such as `omit-replicas`. Each tool may add its own.
 * @public
 */
type FixStep = string;
/**
 * One way to stop a GitOps tool from waking a paused workload.
 * @public
 */
interface Fix {
  /** The id of this fix, such as `argocd-application`. */
  id: string;
  title: string;
  where: string;
  yaml: string;
  sideEffects: string[];
  /** A command that makes the change in the cluster. It is given only where that is safe to try. */
  command?: string;
  /** The name of a fix that covers all of the tool's apps. Napwake makes such a fix only when somebody asks for it. */
  forAll?: string;
  /** Whether the fix removes the field from what Git deploys. */
  removesField?: boolean;
}
/**
 * The GitOps tool's object that deploys a workload, such as an Argo CD Application.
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
 * Whether a workload will stay asleep once it is paused, and what to change if it will not.
 * @public
 */
interface Assessment {
  tool: GitOpsTool | null;
  /** The name of the GitOps tool. If no known tool deploys the workload, it is the field manager that may undo a pause, if there is one. */
  toolName?: string;
  /** Whether the tool acts only when somebody runs an upgrade. Its changes never count as a conflict. */
  isPassive?: boolean;
  /** Whether the workload sleeps by shrinking, which no GitOps tool notices. The fixes are then those that would let it scale down. */
  shrinks?: boolean;
  verdict: Verdict;
  missing: FixStep[];
  reason: string;
  fact: Fact;
  fixes: Fix[];
  /** The steps that stop the tool from waking the workload. `action` says what to do, and `text` describes the step once it is done. */
  checklist: {
    step: FixStep;
    done: boolean;
    text: string;
    action: string;
  }[];
  deployedBy?: DeployedBy;
  /** How to opt in the whole namespace, in the way that suits this tool. */
  namespaceOptIn: {
    where: string;
    yaml: string;
  };
  /** A recommended change that avoids other trouble. The verdict does not depend on it. */
  advice?: {
    message: string;
    where: string;
    yaml: string;
  };
  /** This is set if an autoscaler and the GitOps tool keep overwriting each other's replica count, with or without Napwake. */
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
  /** If the remedy ends in YAML, its text and its YAML apart. */
  remedyParts?: {
    advice: string;
    yaml: string;
  };
}

/**
 * A comparison of what the repository deploys before and after a fix.
 * @public
 */
interface Proof {
  /** The result in words, such as "In staging: replicas no longer set. Nothing changes in production". */
  summary: string;
  /** What changes in each environment. One that lists no changes stays as it is. */
  environments: {
    name: string;
    changes: string[];
  }[];
  /** What Napwake could not check, and why. */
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
 * One person's request to keep a workload awake until a given time.
 * @public
 */
interface KeepAwake {
  by?: string;
  until: IsoTime;
}
/**
 * A signal that Napwake reads to tell whether a workload is in use.
 * @public
 */
interface Sight {
  name: string;
  /** Why this signal cannot measure the workload. */
  blind?: string;
}

/**
 * It is `learned` if Napwake goes by the learned idle usage. Any other value says why a fixed threshold decides.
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
 * With `failed`, it has its replicas but no pod becomes ready. With `stopped`, something other than Napwake has scaled it to zero.
 * @public
 */
type SleepState = (typeof SLEEP_STATES)[number];

/** @public */
type EnvironmentState =
  | 'awake'
  | 'partly-asleep'
  | 'falling-asleep'
  | 'asleep'
  | 'waking'
  | 'failed'
  | 'stopped';

/**
 * The `spec` of a SleepPolicy.
 * @public
 */
interface PolicySpec {
  priority?: Integer;
  /** Whether the policy opts in the workloads that it selects. It never overrides an opt-out or a protection. */
  optIn?: boolean;
  selector?: {
    /** Namespace names, or patterns such as `preview-*`. */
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
  /** The periods in which nothing is paused. Each has `from` and `until`, or weekly `hours`. */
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
 * What Napwake has learned about a workload with `idle-after: auto`.
 * @public
 */
interface ForecastView {
  /** Whether Napwake is still learning. Until `learnedAt`, it uses the default of `idle-after`. */
  isLearning: boolean;
  learnedAt: IsoTime;
  /** Whether its history was made up for a demonstration. */
  isSample?: boolean;
  /** How many visits Napwake expects in each of the week's 336 half hours, starting on Monday at 00:00 UTC. */
  week: number[];
  /** The periods of the coming week in which Napwake plans to keep it awake for expected use. */
  expected: {
    start: IsoTime;
    end: IsoTime;
  }[];
  nextWake?: IsoTime;
  /** How it would have slept in the last seven days, replayed from the half hours in which it was used. */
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
  /** How the current pause works, or else how the next one will. It is `scale`, `shrink`, or `switch` for a resource that one field turns on and off. */
  way: string;
  /** How many replicas keep running while it is asleep. It is absent if none do. */
  floor?: Integer;
  /** The resource requests that the current pause frees, or else that the next one would, in cores and bytes. It is absent if there are none. */
  frees?: {
    cpu: number;
    memory: number;
  };
  /** Whether `sleep-mode: auto` was turned on in the portal, and whether it can be. */
  shrinkUntilFixed?: {
    on: boolean;
    offered: boolean;
  };
  /** How many replicas it had before a deploy without a replica count took it down to one. */
  droppedFrom?: Integer;
  /** How many replicas it last ran with, if something other than Napwake has scaled it to zero. */
  lastKnownReplicas?: Integer;
  /** The shrunk pods that cannot get their resource requests back, each with the reason that Kubernetes gives. */
  stuckPods?: {
    name: string;
    problem?: string;
  }[];
  /** The workloads and pods that an operator runs for this resource. */
  parts?: {
    kind: string;
    name: string;
  }[];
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
  asleepUntil?: {
    until: IsoTime;
    by?: string;
  };
  managed: boolean;
  /** Whether `napwake.writes` covers its cluster and namespace. */
  writable: boolean;
  /** The label that would tie it to the entity. It is set when the entity's selector matches the workload, but the entity may not manage it. */
  labelToAdd?: {
    key: string;
    value: string;
  };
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
  awakePeriods?: {
    start: IsoTime;
    end: IsoTime;
  }[];
  /** Its days off from yesterday to seven days ahead. A public holiday comes with its name. */
  daysOff?: {
    date: string;
    name?: string;
  }[];
  forecast?: ForecastView;
  conditions: Condition[];
  /** The codes and values behind `message`, and behind each condition by its type. */
  facts: {
    message: Fact;
    conditions: Record<string, Fact>;
  };
  settings: Setting[];
  gitops: Assessment;
  fieldOwners: FieldOwner[];
  /** Whether the workload can be paused and woken, regardless of the caller's permissions. */
  actions: Record<RequestKind, Allowance>;
}
/** @public */
interface ClusterView {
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
interface ClusterReadiness extends ClusterView {
  checks: ReadinessCheck[];
}
/** @public */
interface EntityView {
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
  caller?: {
    name: string;
    longestKeepAwakeSeconds?: number;
  };
  currency?: string;
}
/** @public */
interface Plan {
  /** The current state of the workload. */
  state: SleepState;
  message: string;
  fact: Fact;
  way: string;
  floor?: Integer;
  /** The resource requests that a pause would free, in cores and bytes. It is absent if there are none. */
  frees?: {
    cpu: number;
    memory: number;
  };
  /** When a GitOps tool last undid a pause, if that conflict is not resolved. */
  undone?: {
    toolName: string;
    time: IsoTime;
  };
  /** Whether an earlier request of the same kind is still waiting for an answer. */
  isAsked: boolean;
  /** For a pause, the workloads that need this one and would have to sleep too. For a wake, the workloads that wake with it. */
  others: WorkloadId[];
  /** What a pause would destroy. If there is anything, the pause needs `force`. */
  losses?: {
    message: string;
    fact: Fact;
  }[];
  /** The requests to keep it awake that a pause would end. */
  keptAwake?: KeepAwake[];
}
/** @public */
interface Outcome extends WorkloadId {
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
interface EntityOutcomes {
  outcomes: Outcome[];
  /** The state of each cluster. A cluster that is not ready may have workloads that are missing from the outcomes. */
  clusters: ClusterView[];
  /** After a wake with `wait`, the clusters that did not answer. If there are any, the status is 504. */
  unanswered?: string[];
}
/** @public */
interface PolicyView {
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
interface PolicyEffects {
  /** The sleeping workloads that a save would wake. */
  wakes?: (WorkloadId & {
    reason: string;
  })[];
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
interface ClusterStop {
  name: string;
  /** With `awake`, nothing that Napwake paused is still asleep. With `unknown`, Napwake cannot read the cluster, and applies the stop as soon as it can. */
  state: 'off' | 'waking' | 'awake' | 'read-only' | 'unknown';
  /** How many of its workloads are still paused by Napwake. */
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

/**
 * What a change would do to a repository. `repository` has the form `host/owner/name`.
 * @public
 */
type ChangePreview =
  | {
      outcome: 'edits';
      repository: string;
      title: string;
      /** The edits, in the format that `git apply` reads. */
      diff: string;
      /** Send this back when you open the pull request, so that it has exactly these edits. */
      digest: string;
      notes: string[];
      /** A warning that deploying the change takes a workload down to one replica. Show it before anything else. */
      warning?: string;
      /** For a fix, the comparison of the rendered manifests before and after. */
      proof?: Proof;
      /** When a whole repository is fixed, the workloads that the edits leave out. */
      skipped?: {
        workload: string;
        why: string;
      }[];
      /** Whether Backstage's credentials can open a pull request in this repository. */
      open: Allowance;
      /** The address of the pull request, if one is already open. */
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
      /** Napwake cannot tell whether the edit affects another environment. To make it anyway, ask again with `mayReachOthers`. */
      mayReachOthers?: boolean;
    };
/** @public */
interface PullRequest {
  /** The change that it makes: the id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`. */
  change: string;
  url: string;
  time: IsoTime;
  /** With `merged`, Napwake has not yet seen the change in the cluster, and with `in-place` it has. With `reverted`, it was merged and then undone in Git. Only lists have this field. */
  state?: 'open' | 'merged' | 'in-place' | 'reverted' | 'closed' | 'unknown';
  /** Why Napwake cannot tell the state of the pull request. */
  problem?: string;
  /** Whether this call opened the pull request. Only the answer to such a call has it. */
  isNew?: boolean;
}
/**
 * A branch of a repository in which some workloads need fixes.
 * @public
 */
interface RepositoryToFix {
  /** The repository, in the form `host/owner/name`. */
  repository: string;
  /** The branch. It is absent for the default branch. */
  revision?: string;
  count: Integer;
  /** The latest pull request that was opened for all of these fixes. */
  pullRequest?: PullRequest;
}

/** @public */
interface EnvironmentId {
  cluster: string;
  namespace: string;
}
/**
 * One namespace in one cluster. The figures cover the managed workloads in it that the caller may see.
 * @public
 */
interface EnvironmentView extends EnvironmentId {
  owners: string[];
  state: EnvironmentState | 'unknown';
  mode: 'live' | 'dry-run' | 'partly-dry-run';
  workloads: Integer;
  /** The resources that its workloads reserve in one hour awake. */
  perHour: Amount;
  /** How it slept in the last seven days, with each workload weighted by its resource requests. It is absent until Napwake has watched it. */
  lastWeek?: {
    hoursWatched: number;
    percentAsleep: Integer;
    /** The share of the time that it would have slept without dry-run. */
    percentInDryRun: Integer;
    /** How often somebody would have found it asleep, without dry-run. */
    timesMetAsleep: Integer;
  };
  /** What keeps its workloads awake, with the most expensive cause first. Each cause names up to twenty workloads. */
  obstacles: {
    cause: ObstacleCause;
    count: Integer;
    perHour: Amount;
    workloads: WorkloadId[];
  }[];
  /** Whether it is ready to end dry-run, which takes a day in dry-run with nothing that keeps it awake. */
  isReady: boolean;
  /** When its dry-run will end. */
  goesLiveAt?: IsoTime;
  /** This is set if nobody has used it for so long that its awake hours no longer wake it. */
  abandoned?: {
    since: IsoTime;
    /** The volumes and load balancers that it still has. It is absent if Napwake may not list them. */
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
  /** The state of each cluster. A cluster that is not ready may have more environments. */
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
 * The numbers of managed workloads that the caller may see, and the values that the filters can take.
 * @public
 */
interface FleetSummary {
  managed: Integer;
  asleep: Integer;
  awake: Integer;
  /** How many of the `awake` workloads have their replicas, but no pod that becomes ready. */
  failed?: Integer;
  inConflict: Integer;
  /** The owners of the workloads, with the caller and their groups first. */
  owners: string[];
  systems: string[];
  clusters: string[];
}
/** @public */
interface Amounts {
  freed: Amount;
  /** What pauses would have freed, without dry-run. */
  dryRun: Amount;
  /** What ran unused because a GitOps tool undid a pause. */
  conflicts: Amount;
  /** The savings as a share of everything reserved, for the time in which Napwake recorded that. It is absent if Napwake recorded nothing. */
  share?: {
    /** What the workloads would have reserved if none had slept. */
    wouldHaveReserved: Amount;
    reserved: Amount;
    /** The share that was saved, by cost. Without prices, it is by CPU cores. */
    percent: number;
  };
}
/** @public */
interface SavingsTotal {
  currency?: string;
  total: Amounts;
  /** The nodes that were removed after workloads on them fell asleep, for each cluster whose nodes Napwake counts. Only admins get this field. */
  nodesGone?: {
    cluster: string;
    nodeHours: number;
    hoursCounted: number;
    /** What those nodes would have cost, if their sizes and prices are known. */
    cost?: number;
  }[];
  /** Whether the figures include history that was made up for a demonstration. */
  hasSamples?: boolean;
}
/**
 * One row of the report. It has the fields that the report is grouped by.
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
  /** The labels of its Namespace. A label that the Namespace lacks has an empty value. */
  labels?: Record<string, string>;
}
/** @public */
interface SavingsReport extends SavingsTotal {
  from: IsoTime;
  to: IsoTime;
  /** All rows, sorted by time and then with the largest first. */
  rows: SavingsRow[];
  /** The lowest and the highest hourly price among the workloads that are counted. */
  rates?: Record<
    'cpuHour' | 'memoryGibHour',
    {
      least: number;
      most: number;
    }
  >;
  /** The state of each cluster. One that does not answer is counted up to its `lastHeardAt`. */
  clusters?: ClusterView[];
}
/**
 * The workloads that a workload needs, and the others that its configuration names.
 * @public
 */
interface SuggestedDependencies {
  /** The workloads that wake with it, each with where Napwake found it. */
  dependencies?: {
    workload: WorkloadId;
    origin: Origin;
  }[];
  /** The workloads that its configuration names but that do not wake with it, for example because `infer-dependencies` is off. */
  suggestions: {
    workload: WorkloadId;
    service: string;
    where: string;
  }[];
  /** The annotation that would make the suggestions into dependencies. */
  yaml?: string;
  /** The ConfigMaps that Napwake is not allowed to read. */
  unread: string[];
}
/**
 * A fix, and the workloads that it lets stay asleep.
 * @public
 */
interface FixGroup {
  tool: GitOpsTool;
  toolName: string;
  fix: Fix;
  count: Integer;
  inConflict: Integer;
  /** What all of these workloads together would free in one hour asleep. */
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
  /** The events, with the newest first. */
  events: {
    time: IsoTime;
    type: 'Normal' | 'Warning';
    reason: string;
    message: string;
  }[];
  /** The code and the values of each event, in the same order. */
  facts: Fact[];
  /** Whether there are older events than these. */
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
  /** For how many of the matching workloads this policy would have the highest priority. */
  wins: Integer;
  /** The first fifty matching workloads, each with the policy whose settings would apply. */
  workloads: (WorkloadId & {
    winner: string;
  })[];
  /** Whether its selector matches every workload. */
  matchesAll?: boolean;
  /** The positions of the freeze windows that are already over, counted from 1. */
  pastFreezes?: Integer[];
  /** What a save would change, grouped by workloads that change in the same way. It has the twenty largest groups. */
  changes?: PolicyChange[];
  /** How many workloads would change in all. */
  changed?: Integer;
}
/**
 * The hours of a policy, from a day ago to seven days ahead.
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
  /** The first twenty of the workloads. */
  workloads: WorkloadId[];
  /** The settings that would change. `takenFrom` names the policy that sets one now, if no policy would set it afterwards. */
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
 * A workload's CPU usage in the last day, and what Napwake counts as use. Each amount is the cores that its busiest pod used.
 * @public
 */
interface CpuDay {
  /** With `set`, somebody has chosen a threshold. With `learned`, Napwake goes by the idle usage that it has learned. Otherwise the default percentage of the CPU request decides. */
  rule: IdleVerdict | 'set';
  idleLevel?: number;
  /** Two minutes above this many cores count as use. */
  riseAbove?: number;
  /** One reading above this many cores counts as use. It is absent while Napwake cannot tell use from CPU. */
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
