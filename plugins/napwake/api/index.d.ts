// What the package promises, and its types. Made by: npm run check -- --write

import * as _backstage_frontend_plugin_api from '@backstage/frontend-plugin-api';
import { CompoundEntityRef, Entity } from '@backstage/catalog-model';
import * as react from 'react';
import * as _backstage_core_plugin_api from '@backstage/core-plugin-api';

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

/** The legacy frontend system gives a page no header and no tabs. */
declare function LegacyPage(): react.JSX.Element;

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
declare const NapwakePage: typeof LegacyPage;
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
    readonly 'card.gitopsUndidPause': 'A GitOps tool scaled it back up. See the fix';
    readonly 'card.line': '{{name}} in {{namespace}}: {{message}}';
    readonly 'card.napwakePausesNone': 'Napwake does not pause any workload of this entity.';
    readonly 'card.optIn': 'See how to opt in';
    readonly 'card.pauseWakeHistory': 'Pause it, wake it or see its history';
    readonly 'card.what': 'Pauses idle workloads to save resources';
    readonly 'card.workloads': 'the workloads';
    readonly 'changes.alreadyOpen': 'A pull request with this change is already open:';
    readonly 'changes.byRepository': 'Fix a whole repository at once';
    readonly 'changes.byRepositoryNote': 'One pull request makes all the fixes that Napwake can verify, by rendering the manifests before and after. You see the diff before anything is opened.';
    readonly 'changes.change': 'the change';
    readonly 'changes.checkingPermission': 'Napwake is checking whether you may open one.';
    readonly 'changes.checkoutRepositoryMakes': 'You can also run this in a checkout of the repository:';
    readonly 'changes.close': 'Close';
    readonly 'changes.command': 'the command';
    readonly 'changes.confirmOpen': 'Open the pull request';
    readonly 'changes.confirmedByPause': 'The fix is merged, but the cluster does not show whether it is deployed. It counts as fixed once a pause has lasted through a deploy, so pause the workload and then deploy it once.';
    readonly 'changes.diff': 'The diff';
    readonly 'changes.downloadPatch': 'Download the patch';
    readonly 'changes.downloadPatchApply': '{{reason}} You can download the patch instead, and apply it with git apply.';
    readonly 'changes.dropped': 'It dropped from {{from}} replicas to 1';
    readonly 'changes.droppedAsleep': 'It will wake with 1 replica. Wake it first, and then scale it back.';
    readonly 'changes.droppedLine': 'A deploy took it from {{from}} replicas down to 1.';
    readonly 'changes.droppedWhy': 'A deploy removed the replica count from its manifest, so Kubernetes fell back to its default of 1.';
    readonly 'changes.hasChangeAlready': '{{repository}} already has this change. It takes effect once it is deployed.';
    readonly 'changes.inBranch': '{{repository}}, branch {{revision}}';
    readonly 'changes.inRepository': 'The pull request makes this change in {{repository}}:';
    readonly 'changes.keepOne': 'Keep 1 replica';
    readonly 'changes.makeByHand': 'You can make it by hand:';
    readonly 'changes.mayReachOthers': 'Continue, even if it affects other environments';
    readonly 'changes.napwakeCannotMake': 'Napwake cannot make this change for you';
    readonly 'changes.notChecked': 'What Napwake could not check';
    readonly 'changes.openPullRequest': 'Open a pull request';
    readonly 'changes.opened': 'The pull request is open:';
    readonly 'changes.pullRequest': 'A pull request';
    readonly 'changes.readingRepository': 'Reading the repository';
    readonly 'changes.scaleBack': 'Scale back to {{from}}';
    readonly 'changes.showsDiffFirst': 'You see the exact diff before anything is opened.';
    readonly 'changes.skipped': 'Workloads that this pull request does not fix';
    readonly 'changes.state.closed': '{{link}} was closed without being merged.';
    readonly 'changes.state.in-place': '{{link}} was merged, and its change is in place.';
    readonly 'changes.state.merged': '{{link}} was merged. Napwake has not yet seen it take effect in the cluster.';
    readonly 'changes.state.open': '{{link}} was opened at {{time}}, and is waiting to be merged.';
    readonly 'changes.state.reverted': '{{link}} was merged, but its change has since been reverted.';
    readonly 'changes.state.unknown': '{{link}} was opened at {{time}}. Napwake cannot tell whether it has been merged.';
    readonly 'changes.stoppedWhy': 'Something other than Napwake scaled it to zero, so Wake does not start it. If that was a mistake, you can scale it back.';
    readonly 'changes.stopped_one': 'It last ran with {{count}} replica';
    readonly 'changes.stopped_other': 'It last ran with {{count}} replicas';
    readonly 'changes.toFix_one': '{{count}} workload needs a fix';
    readonly 'changes.toFix_other': '{{count}} workloads need a fix';
    readonly 'check.failed': '✕ Failed';
    readonly 'check.ok': '✓ OK';
    readonly 'check.warning': '! Warning';
    readonly 'checked.admission-policy': 'Limits on what Napwake can change';
    readonly 'checked.argocd-cm': "Argo CD's configuration";
    readonly 'checked.connection': 'Connection';
    readonly 'checked.crds': "Napwake's custom resource definitions";
    readonly 'checked.metrics': 'CPU metrics';
    readonly 'checked.portals': 'Other portals that run Napwake';
    readonly 'checked.rbac-read': 'Permission to read workloads';
    readonly 'checked.rbac-routes': 'Permission to wake a service on a request';
    readonly 'checked.rbac-tools': "Permission to read the GitOps tools' objects";
    readonly 'checked.rbac-write': 'Permission to pause and wake';
    readonly 'checked.resize': 'Shrinking running pods';
    readonly 'checked.scope': 'Namespaces that Napwake reads';
    readonly 'checked.signals': 'Telling whether workloads are in use';
    readonly 'checked.writes': 'Changes allowed by app-config';
    readonly 'cluster.connecting': 'Connecting to the cluster {{name}}';
    readonly 'cluster.forbidden': 'Napwake is not allowed to read the cluster {{name}}';
    readonly 'cluster.notInstalled': 'Napwake is not installed in the cluster {{name}}';
    readonly 'cluster.readOnly': 'Napwake cannot change anything in the cluster {{name}}';
    readonly 'cluster.readsOnly': 'In {{name}}, Napwake reads only these namespaces: {{namespaces}}.';
    readonly 'cluster.unreachable': 'The cluster {{name}} does not answer';
    readonly 'cluster.unsupported': 'Napwake cannot sign in to the cluster {{name}}';
    readonly 'cluster.warning': "The cluster {{name}} needs an admin's attention";
    readonly 'common.coreHours': '{{hours}} core-hours';
    readonly 'common.dryRunCounted': 'So far, Napwake would have made {{pauses}}, for {{hours}} asleep.';
    readonly 'common.fullName': '{{kind}} {{name}} in {{namespace}} ({{cluster}})';
    readonly 'common.hasSamples': 'These figures include sample history, which is made up.';
    readonly 'connection.connecting': 'Napwake is waiting for this cluster to answer.';
    readonly 'connection.forbidden': 'Napwake is not allowed to read this cluster.';
    readonly 'connection.ready': 'Napwake is connected to this cluster.';
    readonly 'connection.unreachable': 'This cluster does not answer.';
    readonly 'connection.unsupported': 'Napwake cannot sign in to this cluster.';
    readonly 'count.fixed_one': 'One {{change}} lets {{count}} workload stay asleep';
    readonly 'count.fixed_other': 'One {{change}} lets {{count}} workloads stay asleep';
    readonly 'count.hours_one': '{{count}} hour';
    readonly 'count.hours_other': '{{count}} hours';
    readonly 'count.inConflict_one': '{{toolName}} has already scaled {{count}} workload back up.';
    readonly 'count.inConflict_other': '{{toolName}} has already scaled {{count}} workloads back up.';
    readonly 'count.lastMatched_one': 'It matched {{count}} managed workload when the cluster {{cluster}} last answered.';
    readonly 'count.lastMatched_other': 'It matched {{count}} managed workloads when the cluster {{cluster}} last answered.';
    readonly 'count.matches_one': 'It matches {{count}} managed workload in the cluster {{cluster}}.';
    readonly 'count.matches_other': 'It matches {{count}} managed workloads in the cluster {{cluster}}.';
    readonly 'count.more_one': 'And {{count}} more workload.';
    readonly 'count.more_other': 'And {{count}} more workloads.';
    readonly 'count.pauses_one': '{{count}} pause';
    readonly 'count.pauses_other': '{{count}} pauses';
    readonly 'count.shown_one': '{{range}} of {{count}} workload';
    readonly 'count.shown_other': '{{range}} of {{count}} workloads';
    readonly 'count.stillAsleep_one': '{{count}} workload is still asleep.';
    readonly 'count.stillAsleep_other': '{{count}} workloads are still asleep.';
    readonly 'count.wouldMatch_one': 'This policy would match {{count}} managed workload, and have the highest priority for {{wins}}';
    readonly 'count.wouldMatch_other': 'This policy would match {{count}} managed workloads, and have the highest priority for {{wins}} of them';
    readonly 'environments.abandoned': 'Abandoned: nobody has used it since {{time}}, so Napwake no longer wakes it for its awake hours.';
    readonly 'environments.andMore': '{{names}} and {{more}} more';
    readonly 'environments.back': 'All environments';
    readonly 'environments.callOff': 'Stay in dry-run';
    readonly 'environments.callOffNote': 'This cancels the date on which dry-run was to end. The owners get a notification.';
    readonly 'environments.callOffTitle': 'Keep {{name}} in dry-run?';
    readonly 'environments.catalog.any': 'Any';
    readonly 'environments.catalog.asleep': 'Asleep, or partly';
    readonly 'environments.catalog.awake': 'Awake';
    readonly 'environments.catalog.failed': 'Failed to start';
    readonly 'environments.catalog.managed': 'Managed by Napwake';
    readonly 'environments.catalog.title': 'Sleep';
    readonly 'environments.catalog.unreadable': 'Napwake does not answer, so this list may be out of date.';
    readonly 'environments.cause.always-busy': 'Always busy';
    readonly 'environments.cause.data': 'A pause would lose data';
    readonly 'environments.cause.git': 'GitOps may wake it';
    readonly 'environments.cause.held-awake': 'Needed by a workload that never sleeps';
    readonly 'environments.cause.no-cpu-request': 'No CPU request to measure use against';
    readonly 'environments.cause.other': 'Another reason';
    readonly 'environments.column.cost': 'Monthly cost if always on';
    readonly 'environments.column.environment': 'Environment';
    readonly 'environments.column.obstacles': 'What keeps it awake';
    readonly 'environments.column.owner': 'Owner';
    readonly 'environments.column.slept': 'Asleep in the last 7 days';
    readonly 'environments.column.state': 'State';
    readonly 'environments.filter.abandoned': 'Abandoned (long unused)';
    readonly 'environments.filter.all': 'All';
    readonly 'environments.filter.blocked': 'Unable to sleep';
    readonly 'environments.filter.dry-run': 'In dry-run';
    readonly 'environments.filter.mine': 'Mine';
    readonly 'environments.filter.ready': 'Ready to end dry-run';
    readonly 'environments.goLive': 'End dry-run…';
    readonly 'environments.goLiveNote': 'After dry-run, Napwake pauses the workloads there when they are idle. Their owners get a notification as soon as you confirm.';
    readonly 'environments.goLiveTitle_one': 'End dry-run in {{count}} environment?';
    readonly 'environments.goLiveTitle_other': 'End dry-run in {{count}} environments?';
    readonly 'environments.goLiveVerb': 'End dry-run';
    readonly 'environments.goesLive': 'Dry-run ends on {{time}}.';
    readonly 'environments.holds': 'It still has {{volumes}} ({{gib}} GiB) and {{loadBalancers}}.';
    readonly 'environments.holdsCost': 'They cost {{cost}} a month.';
    readonly 'environments.holdsUnknown': 'Napwake has not been able to list its volumes and load balancers.';
    readonly 'environments.loadBalancers_one': '{{count}} load balancer';
    readonly 'environments.loadBalancers_other': '{{count}} load balancers';
    readonly 'environments.metNever': 'Nobody would have had to wait for it to wake.';
    readonly 'environments.met_one': 'Somebody would have had to wait for it to wake once.';
    readonly 'environments.met_other': 'Somebody would have had to wait for it to wake {{count}} times.';
    readonly 'environments.mode.dry-run': 'In dry-run, so nothing is paused.';
    readonly 'environments.mode.partly-dry-run': 'Some of its workloads are in dry-run.';
    readonly 'environments.noObstacle': 'Nothing that Napwake can see';
    readonly 'environments.noOwner': 'No owner';
    readonly 'environments.none': 'No environment matches. A namespace appears here once Napwake manages a workload in it.';
    readonly 'environments.noneKnown': 'No known environment matches, but a cluster that does not answer may have some.';
    readonly 'environments.noneReady': 'None of these is ready to end dry-run. An environment is ready after a day in dry-run, if nothing keeps its workloads awake.';
    readonly 'environments.notReady': 'These are not ready yet: {{names}}. Napwake has watched them for less than a day, or something keeps their workloads awake. You can still go ahead.';
    readonly 'environments.notWatched': 'No data yet';
    readonly 'environments.obstacleColumn.cause': 'Cause';
    readonly 'environments.obstacleColumn.remedy': 'What to do';
    readonly 'environments.obstacleColumn.workloads': 'Workloads';
    readonly 'environments.obstacleLine': '{{cause}} (costs {{cost}} a month)';
    readonly 'environments.obstacles': 'What keeps workloads awake';
    readonly 'environments.obstaclesNote': 'The causes in all the environments above, with the most expensive first.';
    readonly 'environments.one': 'the environment';
    readonly 'environments.ready': 'It is ready to end dry-run.';
    readonly 'environments.refused': 'Napwake could not end dry-run for these';
    readonly 'environments.remedy.always-busy': 'It was never idle for long enough. Give it awake hours and let it sleep outside them, or raise napwake.dev/cpu-threshold.';
    readonly 'environments.remedy.data': 'It is a database or a message broker without a persistent volume. Give it one, or let it stay awake while the rest sleeps.';
    readonly 'environments.remedy.git': 'Its GitOps tool may scale it back up after a pause. Open Fixes for the change that stops this.';
    readonly 'environments.remedy.held-awake': 'Open its environment to see which workload needs it, and why that one stays awake.';
    readonly 'environments.remedy.no-cpu-request': 'Give its containers a CPU request. With cpu-threshold at its default, auto, you can also wait: Napwake learns in about 20 minutes what it uses when idle.';
    readonly 'environments.remedy.other': 'Open its environment, where each workload says why it is awake.';
    readonly 'environments.search': 'Namespace, cluster or owner';
    readonly 'environments.select': 'Select {{name}}';
    readonly 'environments.selectFirst': 'Select environments that are in dry-run first.';
    readonly 'environments.selectReady': 'Select those ready to end dry-run ({{number}})';
    readonly 'environments.show': 'Show';
    readonly 'environments.shown': 'Showing {{range}} of {{total}}';
    readonly 'environments.slept': '{{percent}}% of the time';
    readonly 'environments.sleptAndWould': '{{percent}}% of the time, and {{more}}% more without dry-run';
    readonly 'environments.tooEarly': 'Nothing so far. Napwake needs a day to tell whether a workload is always busy.';
    readonly 'environments.volumes_one': '{{count}} volume';
    readonly 'environments.volumes_other': '{{count}} volumes';
    readonly 'environments.wakeTheRest': 'Wake those that are asleep';
    readonly 'environments.watchedBriefly': 'Napwake has watched it for less than an hour.';
    readonly 'environments.watchedOnly': 'Napwake has watched it for only {{hours}}.';
    readonly 'environments.what': 'the environments';
    readonly 'environments.when': 'End dry-run on';
    readonly 'environments.whenBad': 'Enter a complete date and time in the future, or leave this empty.';
    readonly 'environments.whenNote': 'Leave this empty to end dry-run now. The time is in your time zone, {{zone}}.';
    readonly 'environments.wouldSleep': 'Would have slept {{percent}}% of the time';
    readonly 'event.CallerServed': 'Request served';
    readonly 'event.GitOpsConflict': 'Scaled back up by GitOps';
    readonly 'event.GitOpsConflictResolved': 'GitOps conflict resolved';
    readonly 'event.KeepAwakeBroken': 'Not kept awake as asked';
    readonly 'event.KeepAwakeEnded': 'No longer kept awake';
    readonly 'event.KeepAwakeShortened': 'Kept awake for less time';
    readonly 'event.PauseCutShort': 'Pause ended early';
    readonly 'event.WouldMeetUse': 'Dry-run: used during a pause';
    readonly 'event.WouldPause': 'Dry-run: would pause';
    readonly 'event.WouldWake': 'Dry-run: would wake';
    readonly 'forecast.compared': 'In a replay of the last 7 days, compared with a pause after 1 hour without use, learning {{waits}} and {{hours}}.';
    readonly 'forecast.fewerWaits_one': 'spared callers {{count}} wait for a start';
    readonly 'forecast.fewerWaits_other': 'spared callers {{count}} waits for a start';
    readonly 'forecast.intro': 'Napwake learns when this workload is used, and wakes it ahead of time.';
    readonly 'forecast.learningUntil': 'It is still learning until {{time}}, and meanwhile pauses the workload after 1 hour without use.';
    readonly 'forecast.moreAsleep_one': 'let the workload sleep {{count}} hour longer';
    readonly 'forecast.moreAsleep_other': 'let the workload sleep {{count}} hours longer';
    readonly 'forecast.moreAwake_one': 'kept the workload awake {{count}} hour longer';
    readonly 'forecast.moreAwake_other': 'kept the workload awake {{count}} hours longer';
    readonly 'forecast.moreWaits_one': 'made callers wait for a start {{count}} more time';
    readonly 'forecast.moreWaits_other': 'made callers wait for a start {{count}} more times';
    readonly 'forecast.nextWake': 'The next wake for expected use is at {{time}}.';
    readonly 'forecast.sameHours': 'let the workload sleep just as long';
    readonly 'forecast.sameWaits': 'made callers wait just as often';
    readonly 'guide.argoApplication': 'Give each Argo CD Application the sync option RespectIgnoreDifferences, so that a sync does not wake its workloads. This example also opts its namespace in to Napwake, in dry-run: Napwake reports what it would pause, and changes nothing.';
    readonly 'guide.argoApplicationName': 'the Application';
    readonly 'guide.argoConfig': 'If you use Argo CD, merge this into the ConfigMap argocd-cm. Argo CD then no longer treats a changed replica count as drift, in any Application.';
    readonly 'guide.argoConfigName': 'the argocd-cm entry';
    readonly 'guide.configure': "Add the cluster to Backstage's app-config, and list under writes the namespaces in which Napwake may pause workloads. Then restart the backend.";
    readonly 'guide.configureName': 'the app-config';
    readonly 'guide.install': "In a checkout of Napwake's repository, install its Helm chart in the cluster. The chart holds Napwake's custom resource definitions and permissions.";
    readonly 'guide.installName': 'the install command';
    readonly 'intent.pausesInUse_one': 'It was used during {{count}} of those pauses.';
    readonly 'intent.pausesInUse_other': 'It was used during {{count}} of those pauses.';
    readonly 'intent.wakeTime': 'An earlier pause had a wake time, which still applies: if it falls asleep again, it wakes {{time}}.';
    readonly 'intro.clusters': 'These are the Kubernetes clusters that Napwake knows. The checks show whether it has what it needs in each, and what an admin can do where it has not.';
    readonly 'intro.environments': 'An environment is one namespace in one cluster. Its switch pauses or wakes the workloads that Napwake manages there and that you may see. In dry-run, Napwake reports what it would pause, and changes nothing.';
    readonly 'intro.fixes': 'When Napwake pauses a workload, a GitOps tool such as Argo CD or Flux may scale it back up to match Git. Each fix here is a change that lets such workloads stay asleep. The fixes that would save the most come first.';
    readonly 'intro.policies': 'A policy gives the same sleep settings to many workloads at once, such as office hours for every staging namespace. A setting on a workload, its catalog entity or its namespace overrides the policy.';
    readonly 'intro.savings': 'A sleeping workload frees the CPU and memory that its pods request. This page adds that up. It also shows what would be saved on workloads in dry-run, for which Napwake only reports what it would pause, and what was lost because a GitOps tool scaled a paused workload back up.';
    readonly 'intro.workloads': 'Napwake cuts costs by pausing Kubernetes workloads that nobody is using, and waking them when they are needed. By itself it pauses only those that are opted in, which it calls managed. Open a workload to see why it is awake or asleep, or select some to pause or wake them.';
    readonly 'keepAwake.end': 'End it';
    readonly 'keepAwake.endAll': 'End all';
    readonly 'keepAwake.endMine': 'End mine';
    readonly 'keepAwake.endsSoon': 'It already ends within the hour.';
    readonly 'keepAwake.line': 'Kept awake by {{by}} until {{time}}, which is {{rest}}.';
    readonly 'keepAwake.longest': '{{time}} (the longest allowed)';
    readonly 'keepAwake.nameless': 'an unnamed caller';
    readonly 'keepAwake.notYours': 'Only the person who asked for this, an owner or an admin can shorten or end it.';
    readonly 'keepAwake.shorten': 'Shorten to…';
    readonly 'keepAwake.tooLong': "Longer than Napwake's admins allow";
    readonly 'nothingTo.keep-awake': 'Napwake does not pause any of these workloads.';
    readonly 'nothingTo.pause': 'Nothing is awake.';
    readonly 'nothingTo.wake': 'Nothing is asleep.';
    readonly 'outcome.pending': 'No answer yet';
    readonly 'outcome.refused': 'Left as it was';
    readonly 'outcome.undone': 'Undone by {{toolName}}';
    readonly 'page.addCluster': 'Add a cluster';
    readonly 'page.any': 'Any';
    readonly 'page.changeFor': 'change for {{toolName}}';
    readonly 'page.changedElsewhere': 'It was last changed outside the portal.';
    readonly 'page.checks': 'Checks of {{name}}';
    readonly 'page.clearFilters': 'Clear filters';
    readonly 'page.cluster': 'Cluster';
    readonly 'page.clusters': 'the clusters';
    readonly 'page.confirmResume': 'Let Napwake pause workloads again?';
    readonly 'page.confirmStop': 'Wake everything, and stop pausing?';
    readonly 'page.conflict': 'GitOps conflict';
    readonly 'page.conflictsNow': 'Scaled back up by GitOps';
    readonly 'page.delete': 'Delete';
    readonly 'page.deleteName': 'Delete the policy {{name}}?';
    readonly 'page.eachHourAsleep': 'Each hour asleep would save {{amount}}.';
    readonly 'page.edit': 'Edit';
    readonly 'page.emergencyStop': 'In an emergency';
    readonly 'page.emergencyStopOn': 'Napwake has stopped pausing workloads';
    readonly 'page.filters': 'Filters';
    readonly 'page.finding': 'Check';
    readonly 'page.fixes': 'the fixes';
    readonly 'page.fromGitRead': 'It is applied from Git or from a file, so change it there.';
    readonly 'page.highestWins': 'If several policies match a workload, it gets its settings only from the one with the highest priority.';
    readonly 'page.hoursCounted': 'Hours in which Napwake counted nodes';
    readonly 'page.ignored.git': 'Napwake ignores this policy, because app-config lets the cluster {{cluster}} take policies only from the portal.';
    readonly 'page.ignored.portal': 'Napwake ignores this policy, because app-config lets the cluster {{cluster}} take policies only from Git.';
    readonly 'page.kind': 'Kind: {{kind}}';
    readonly 'page.kindCheck': 'Pausing the custom resource {{name}}';
    readonly 'page.managed': 'Managed';
    readonly 'page.manual': 'the manual';
    readonly 'page.mine': 'Mine';
    readonly 'page.more': ', and {{number}} more';
    readonly 'page.namespace': 'Namespace';
    readonly 'page.namespaceExample': 'Such as shop, *-staging';
    readonly 'page.newPolicy': 'New policy';
    readonly 'page.no': 'No';
    readonly 'page.noFixKnown': 'Napwake knows of no workload that needs a fix, but it cannot tell for a cluster that it cannot see into.';
    readonly 'page.noManagedWorkload': 'No workload that Napwake manages needs a fix.';
    readonly 'page.noPolicies': 'There are no policies yet.';
    readonly 'page.noPolicyKnown': 'Napwake knows of no policies, but a cluster that does not answer may have some.';
    readonly 'page.noWorkloadMatches': 'No workload matches these filters.';
    readonly 'page.nodeHours': 'Node-hours saved';
    readonly 'page.nodesCluster': 'Cluster';
    readonly 'page.nodesCost': 'What they would have cost';
    readonly 'page.nodesGone': 'Nodes that were removed';
    readonly 'page.nodesGoneNote': 'These nodes ran a workload that fell asleep, and were then removed from the cluster and not replaced. This is the part of the savings that can show on a cloud bill.';
    readonly 'page.nodesUnknown': 'Napwake counted no nodes in this period, so it cannot tell whether any were removed. It counts them only while it is running, and only if read.nodes is turned on in its Helm chart.';
    readonly 'page.none': 'No GitOps tool';
    readonly 'page.noneKnown': 'No known workload matches these filters, but a cluster that does not answer may have some.';
    readonly 'page.owner': 'Owner';
    readonly 'page.policies': 'the policies';
    readonly 'page.remedy': 'the remedy';
    readonly 'page.result': 'Result';
    readonly 'page.resumeWhenOver': 'Pausing is stopped in all clusters. Resume it when the emergency is over.';
    readonly 'page.savings': 'the savings';
    readonly 'page.search': 'Search';
    readonly 'page.searchExample': "Part of a workload's name";
    readonly 'page.selectFirst': 'Select workloads in the table first.';
    readonly 'page.selectMatching': 'Select all that match ({{number}})';
    readonly 'page.selectNone': 'Select none';
    readonly 'page.selected': '{{number}} selected';
    readonly 'page.state': 'State';
    readonly 'page.stopByCluster': 'Progress in each cluster';
    readonly 'page.stopNotice': 'Wake everything was turned on by {{by}}. Nothing is paused until an admin presses Resume pausing, under Policies.';
    readonly 'page.stopUnknown': 'Napwake has not yet said whether pausing is stopped.';
    readonly 'page.stopWakesAll': 'Napwake wakes every workload that it has paused, in every cluster that answers. It then pauses nothing until an admin resumes pausing.';
    readonly 'page.stopsAllPausing': 'Wake every workload that Napwake has paused, in all clusters, and stop pausing until an admin resumes it.';
    readonly 'page.system': 'System';
    readonly 'page.tooMany': 'You can pause or wake at most {{most}} workloads at once. Narrow the filters.';
    readonly 'page.tool': 'GitOps tool';
    readonly 'page.turnOff': 'Resume pausing';
    readonly 'page.turnOn': 'Wake everything';
    readonly 'page.unknownFilter': 'This link sets the filter "{{filter}}" to "{{value}}", which Napwake does not know. Change that filter, or press Clear filters.';
    readonly 'page.verdict': 'Once paused';
    readonly 'page.views': 'Views';
    readonly 'page.where': 'Namespace and cluster';
    readonly 'page.workloads': 'the workloads';
    readonly 'page.workloadsArePaused': 'Napwake goes back to pausing workloads when they are idle or outside their awake hours.';
    readonly 'page.workloadsFallBack': 'Its workloads get their settings from the next policy that matches them, or else from the defaults. If only this policy opted a workload in, Napwake wakes that workload and stops managing it.';
    readonly 'page.wouldNotHold': 'Only those that GitOps may wake';
    readonly 'page.yes': 'Yes';
    readonly 'parts.any': 'Any';
    readonly 'parts.asOf': 'What you see is from {{time}}.';
    readonly 'parts.askWhoeverRuns': 'Ask whoever runs this portal for access.';
    readonly 'parts.busy': 'Napwake is still working on your last request.';
    readonly 'parts.cancel': 'Cancel';
    readonly 'parts.copied': 'Copied';
    readonly 'parts.copy': 'Copy {{name}}';
    readonly 'parts.couldNotLoad': 'Could not load {{what}}';
    readonly 'parts.exportCsv': 'Export CSV';
    readonly 'parts.firstPage': 'This is the first page.';
    readonly 'parts.forbidden': 'You may not see {{what}}';
    readonly 'parts.lastPage': 'This is the last page.';
    readonly 'parts.loading': 'Loading {{what}}';
    readonly 'parts.next': 'Next';
    readonly 'parts.outOfDate': 'Could not load {{what}} again, so this may be out of date';
    readonly 'parts.overtaken': 'That has been done since this was opened.';
    readonly 'parts.previous': 'Previous';
    readonly 'parts.retry': 'Try again';
    readonly 'parts.silent': 'Napwake has not answered yet.';
    readonly 'parts.stillLoading': 'Still loading {{what}}';
    readonly 'parts.today': 'Today';
    readonly 'plan.changed': 'Things have changed since you opened this dialog, so the list below is out of date.';
    readonly 'plan.confirmLoss_one': 'Pause this workload anyway. I accept what is lost.';
    readonly 'plan.confirmLoss_other': 'Pause these {{count}} workloads anyway. I accept what is lost.';
    readonly 'plan.frees': 'This frees {{resources}}.';
    readonly 'plan.keepsAwake': 'Keeps awake';
    readonly 'plan.leaves': 'Does not change';
    readonly 'plan.leavesRunning': 'Leaves running';
    readonly 'plan.lowers': 'Scales down';
    readonly 'plan.neededBy': 'Other workloads need what you are pausing, so it can sleep only together with them: {{names}}.';
    readonly 'plan.notYet': 'Napwake is still working out what would happen.';
    readonly 'plan.nothing': 'This request would change nothing.';
    readonly 'plan.pause_one': 'Pause {{count}} workload?';
    readonly 'plan.pause_other': 'Pause {{count}} workloads?';
    readonly 'plan.showNew': 'Update the list';
    readonly 'plan.shrinks': 'Shrinks';
    readonly 'plan.stops': 'Stops';
    readonly 'plan.takeAlong_one': 'Pause that one too';
    readonly 'plan.takeAlong_other': 'Pause those {{count}} too';
    readonly 'plan.waits': 'Waits to pause';
    readonly 'plan.wakeToo': 'These dependencies wake too: {{names}}.';
    readonly 'plan.wake_one': 'Wake {{count}} workload?';
    readonly 'plan.wake_other': 'Wake {{count}} workloads?';
    readonly 'plan.wakes': 'Wakes';
    readonly 'plan.what': 'the preview of this request';
    readonly 'policy.after': 'After';
    readonly 'policy.allNamespaces': 'All';
    readonly 'policy.awakeFrom': 'Awake from';
    readonly 'policy.awakeTo': 'Awake until';
    readonly 'policy.badName': 'Use only lower-case letters, digits and hyphens, as in office-hours. Start and end with a letter or a digit.';
    readonly 'policy.before': 'Before';
    readonly 'policy.besideSpec': '{{key}} is outside spec. Move it under spec.';
    readonly 'policy.change_one': 'Settings change for {{count}} workload:';
    readonly 'policy.change_other': 'Settings change for {{count}} workloads:';
    readonly 'policy.changedMeanwhile': 'This policy has been changed by {{by}} since you opened it';
    readonly 'policy.checking': 'Napwake is still working out what this policy would change.';
    readonly 'policy.correct': 'Correct this before you save: {{fields}}.';
    readonly 'policy.createAgain': 'Keep my version as a new policy';
    readonly 'policy.days': 'Days';
    readonly 'policy.deleted': 'The policy {{name}} has been deleted.';
    readonly 'policy.deletedMeanwhile': 'This policy has been deleted since you opened it';
    readonly 'policy.diffLegend': 'Lines marked − are only in their version, and lines marked + are only in yours.';
    readonly 'policy.discard': 'Discard';
    readonly 'policy.discardConsequence': 'Your changes to this policy have not been saved.';
    readonly 'policy.discardQuestion': 'Discard your changes?';
    readonly 'policy.editIn': 'Edit the policy {{name}} in {{cluster}}';
    readonly 'policy.forGit': '{{name}} for Git';
    readonly 'policy.freeze.add': 'Add a one-time freeze';
    readonly 'policy.freeze.addWeekly': 'Add a weekly freeze';
    readonly 'policy.freeze.from': 'From';
    readonly 'policy.freeze.hint.from': 'Pausing stops at this time.';
    readonly 'policy.freeze.hint.reason': 'Optional. Owners see this text.';
    readonly 'policy.freeze.hint.until': 'Pausing resumes at this time.';
    readonly 'policy.freeze.hint.weekly': 'Such as Fri 16:00-24:00 Europe/Berlin.';
    readonly 'policy.freeze.name': 'Freeze window {{number}}';
    readonly 'policy.freeze.note': 'A freeze window is a time in which Napwake pauses nothing, such as a release night. It wakes the workloads that it paused automatically, but not those that a person paused. Times are in {{zone}}.';
    readonly 'policy.freeze.reason': 'Reason';
    readonly 'policy.freeze.remove': 'Remove';
    readonly 'policy.freeze.unfinished': 'Enter a complete date and time.';
    readonly 'policy.freeze.until': 'Until';
    readonly 'policy.freeze.weekly': 'Each week';
    readonly 'policy.freezes': 'Freeze windows';
    readonly 'policy.gitNote': 'To keep this policy in Git, commit this manifest where your GitOps tool applies it. Once it is applied, it replaces a policy of the same name that was saved here, and can be changed only in Git.';
    readonly 'policy.hint.awake-hours': 'Napwake wakes the workloads when these hours start, and keeps them awake until they end.';
    readonly 'policy.hint.cluster': 'The policy is stored in this cluster, and applies only there.';
    readonly 'policy.hint.days-off': "Awake hours do not apply on these days. Give a country's code for its public holidays (DE), a yearly date (12-25) or a range (2030-12-24..2031-01-02).";
    readonly 'policy.hint.dry-run': 'In dry-run, Napwake reports what it would pause, and changes nothing.';
    readonly 'policy.hint.from': 'The workloads wake at this time.';
    readonly 'policy.hint.idle-after': 'How long a workload must be unused, such as 30m or 2h. The default is 1h. With auto, Napwake learns the time from past use. With never, only people pause it.';
    readonly 'policy.hint.matchLabels': 'The workload must have all of these labels, such as tier=web. To exclude a label, use matchExpressions under YAML.';
    readonly 'policy.hint.name': 'Lower-case letters, digits and hyphens, such as office-hours.';
    readonly 'policy.hint.namespaceLabels': 'The namespace must have all of these labels, such as team=shop.';
    readonly 'policy.hint.namespaces': 'Names with commas between them, such as shop, *-staging. A * stands for any text. Leave this empty for all namespaces.';
    readonly 'policy.hint.off-hours': 'By default, a workload that is still in use when the hours end stays awake until it is idle.';
    readonly 'policy.hint.optIn': 'Without this, the policy applies only to workloads that Napwake already manages. It never opts in a workload that has opted out or is protected.';
    readonly 'policy.hint.priority': 'If several policies match a workload, it gets its settings only from the one with the highest number.';
    readonly 'policy.hint.sleep-mode': 'Scaling down, the default, stops pods. Shrinking keeps them running, with less CPU reserved.';
    readonly 'policy.hint.sleep-replicas': 'How many replicas keep running after scaling down. The default is 0.';
    readonly 'policy.hint.to': 'A time before the start means the next day.';
    readonly 'policy.hint.zone': 'A name such as Europe/Berlin.';
    readonly 'policy.hoursAsText': 'Days, times and a time zone, such as Mon-Fri 08:00-19:00, Sat 10:00-14:00 Europe/Berlin.';
    readonly 'policy.howToMerge': 'To keep both changes, add theirs to your version below, and then press Keep my version.';
    readonly 'policy.keepMine': 'Keep my version';
    readonly 'policy.letsGo_one': 'Napwake will no longer manage {{count}} workload.';
    readonly 'policy.letsGo_other': 'Napwake will no longer manage {{count}} workloads.';
    readonly 'policy.matchExpressions': 'Conditions on workload labels';
    readonly 'policy.matchLabels': 'Workload labels';
    readonly 'policy.matchesAll': 'This policy matches every managed workload in the cluster.';
    readonly 'policy.matchesNone': 'This policy matches no workload that Napwake manages and is allowed to change.';
    readonly 'policy.name': 'Name';
    readonly 'policy.nameTaken': 'Another policy in this cluster already has this name.';
    readonly 'policy.namespaceLabels': 'Namespace labels';
    readonly 'policy.namespaces': 'Namespaces';
    readonly 'policy.needsName': 'Give the policy a name.';
    readonly 'policy.needsTime': 'Enter the hour and the minutes.';
    readonly 'policy.noChange': "Saving will not change any workload's settings.";
    readonly 'policy.noDays': 'No day is ticked, so this policy sets no awake hours.';
    readonly 'policy.noHours': 'Not kept awake';
    readonly 'policy.notAPolicy': 'This is valid YAML, but not a valid policy: {{problem}}';
    readonly 'policy.notSet': 'Not set';
    readonly 'policy.nothingAtOnce': 'No workload will wake or sleep when you save.';
    readonly 'policy.onlyInYaml': 'This policy also has {{names}}, which you can edit under YAML.';
    readonly 'policy.optIn': 'Opt these workloads in to Napwake';
    readonly 'policy.optsIn_one': 'Napwake will begin to manage {{count}} workload.';
    readonly 'policy.optsIn_other': 'Napwake will begin to manage {{count}} workloads.';
    readonly 'policy.otherKind': 'This manifest is a {{kind}}, not a SleepPolicy.';
    readonly 'policy.otherName': 'A policy cannot be renamed. Set metadata.name back to {{name}}.';
    readonly 'policy.pastFreeze': 'Freeze window {{number}} is already over.';
    readonly 'policy.preview': 'Preview';
    readonly 'policy.priority': 'Priority';
    readonly 'policy.sameVersions': 'Their version and yours now say the same.';
    readonly 'policy.sameWeek': 'Their awake hours and freeze windows in the coming week stay the same.';
    readonly 'policy.save': 'Save';
    readonly 'policy.savedBy': 'It was last saved in the portal by {{by}}.';
    readonly 'policy.selector': 'Which workloads it applies to';
    readonly 'policy.setting.awake-hours': 'Awake hours';
    readonly 'policy.setting.days-off': 'Days off';
    readonly 'policy.setting.dry-run': 'Dry-run';
    readonly 'policy.setting.idle-after': 'Pause when idle for';
    readonly 'policy.setting.off-hours': 'Outside awake hours';
    readonly 'policy.setting.sleep-mode': 'How to pause';
    readonly 'policy.setting.sleep-replicas': 'Replicas while asleep';
    readonly 'policy.settleFirst': 'Somebody has changed or deleted this policy since you opened it. Before you save, choose at the top of this dialog which version to keep.';
    readonly 'policy.severalDocuments': 'There is more after a --- line. Save one policy at a time.';
    readonly 'policy.sleepAtOnce': 'These workloads will be paused as soon as you save';
    readonly 'policy.sleeps_one': 'Saving pauses {{count}} workload at once. It is listed below the form.';
    readonly 'policy.sleeps_other': 'Saving pauses {{count}} workloads at once. They are listed below the form.';
    readonly 'policy.somebody': 'somebody';
    readonly 'policy.takeTheirs': 'Use their version';
    readonly 'policy.takesAway': 'Workloads will lose these settings of the policy {{policy}}: {{names}}. A workload gets its settings from only one policy, so repeat them here to keep them.';
    readonly 'policy.undo': 'Undo';
    readonly 'policy.unreadableYaml': 'This is not valid YAML: {{problem}}';
    readonly 'policy.unseen_one': '{{count}} workload that you are not allowed to see will wake or sleep at once.';
    readonly 'policy.unseen_other': '{{count}} workloads that you are not allowed to see will wake or sleep at once.';
    readonly 'policy.value.auto': 'Scale down, or shrink if GitOps would undo that';
    readonly 'policy.value.false': 'Off: really pause workloads';
    readonly 'policy.value.idle': 'Pause once idle';
    readonly 'policy.value.scale': 'Scale down';
    readonly 'policy.value.shrink': 'Shrink the running pods';
    readonly 'policy.value.sleep': 'Pause as soon as the hours end';
    readonly 'policy.value.true': 'On: only report what would be paused';
    readonly 'policy.view.form': 'Form';
    readonly 'policy.view.git': 'Copy for Git';
    readonly 'policy.view.yaml': 'YAML';
    readonly 'policy.views': 'Ways to edit the policy';
    readonly 'policy.wakeAtOnce': 'These workloads will wake as soon as you save';
    readonly 'policy.wakes_one': 'Saving wakes {{count}} workload at once. It is listed below the form.';
    readonly 'policy.wakes_other': 'Saving wakes {{count}} workloads at once. They are listed below the form.';
    readonly 'policy.way': 'When and how workloads sleep';
    readonly 'policy.weeksNote': 'The bars show when awake hours or a freeze window keep the workloads awake in the coming week, in {{zone}}.';
    readonly 'policy.wins': ' (the policy {{winner}} comes first)';
    readonly 'policy.withFreeze': ' (freeze window)';
    readonly 'policy.yaml': 'Policy as YAML';
    readonly 'policy.yamlNote': 'Enter a whole SleepPolicy manifest, or only its spec. Comments are not saved.';
    readonly 'policy.zone': 'Time zone';
    readonly 'report.noAnswer': 'Napwake cannot tell whether your request went through';
    readonly 'report.pause_one': 'The workload that you asked to pause, as it is now';
    readonly 'report.pause_other': 'The {{count}} workloads that you asked to pause, as they are now';
    readonly 'report.wake_one': 'The workload that you asked to wake, as it is now';
    readonly 'report.wake_other': 'The {{count}} workloads that you asked to wake, as they are now';
    readonly 'requests.keepAwakeFor': 'Keep awake for…';
    readonly 'requests.slow': 'There is no answer yet. The cluster may be slow or unreachable.';
    readonly 'requests.underWay.keep': 'Asking to keep it awake…';
    readonly 'requests.underWay.pause_one': 'Pausing {{count}} workload…';
    readonly 'requests.underWay.pause_other': 'Pausing {{count}} workloads…';
    readonly 'requests.underWay.wake_one': 'Waking {{count}} workload…';
    readonly 'requests.underWay.wake_other': 'Waking {{count}} workloads…';
    readonly 'requests.until': 'Wake it again at';
    readonly 'requests.untilChosen': 'It will wake on {{time}}.';
    readonly 'requests.untilMustBeAhead': 'Enter a complete date and time in the future, or leave this empty.';
    readonly 'requests.untilNote': 'Optional. Without a time, it sleeps until something wakes it. Your time zone is {{zone}}.';
    readonly 'requests.untilTooFar': 'Choose a time within the next 365 days.';
    readonly 'robots.isRobot': 'Requests from this caller no longer wake it.';
    readonly 'robots.make': 'Stop this caller from waking it';
    readonly 'robots.undo': 'Let this caller wake it again';
    readonly 'robots.woken': 'It was last woken by a request. {{visitor}}';
    readonly 'savings.badLabelKey': 'Type only the name of a label, such as team.';
    readonly 'savings.best': 'Most saved in one day: {{amount}}';
    readonly 'savings.bestWithDryRun': 'Most saved in one day, counting what dry-run would save: {{amount}}';
    readonly 'savings.breakdown': 'Breakdown';
    readonly 'savings.byDay': 'Savings by day';
    readonly 'savings.chart': 'A chart of savings by day. For the same figures as a table, group the breakdown by day.';
    readonly 'savings.countedUntilSilent': 'These figures count {{clusters}} only up to the last time that it answered.';
    readonly 'savings.daysIn': 'Days start and end in your time zone, {{zone}}.';
    readonly 'savings.from': 'First day';
    readonly 'savings.group.cluster': 'Cluster';
    readonly 'savings.group.day': 'Day';
    readonly 'savings.group.label': 'Namespace label';
    readonly 'savings.group.month': 'Month';
    readonly 'savings.group.namespace': 'Namespace';
    readonly 'savings.group.owner': 'Owner';
    readonly 'savings.group.workload': 'Workload';
    readonly 'savings.groupBy': 'Group by';
    readonly 'savings.hours.conflicts': 'Workloads ran unused for {{hours}} hours';
    readonly 'savings.hours.dryRun': 'Workloads would have slept for {{hours}} hours';
    readonly 'savings.hours.freed': 'Workloads slept for {{hours}} hours in all';
    readonly 'savings.hoursAsleep': 'Hours asleep';
    readonly 'savings.labelKey': 'Name of the label';
    readonly 'savings.method': 'Sleeping freed {{coreHours}} core-hours of CPU and {{gibHours}} GiB-hours of memory.';
    readonly 'savings.noLabel': 'Without that label';
    readonly 'savings.noOwner': 'No owner';
    readonly 'savings.noPrices': 'To show this as money, an admin can set napwake.prices in app-config.';
    readonly 'savings.nothing': 'Napwake recorded no savings in this period.';
    readonly 'savings.nothingPriced': 'There is no chart, because Napwake cannot read the prices just now.';
    readonly 'savings.onlyWhenNodesGo': 'Your bill goes down only when the freed capacity lets the cluster remove nodes.';
    readonly 'savings.percent': 'Share saved';
    readonly 'savings.period': 'Period';
    readonly 'savings.periods.12m': 'The last 12 months';
    readonly 'savings.periods.30d': 'The last 30 days';
    readonly 'savings.periods.7d': 'The last 7 days';
    readonly 'savings.periods.custom': 'Custom dates';
    readonly 'savings.periods.last-month': 'Last month';
    readonly 'savings.periods.this-month': 'This month';
    readonly 'savings.periods.today': 'Today';
    readonly 'savings.prices': 'They are priced at {{core}} for a core-hour and {{gib}} for a GiB-hour.';
    readonly 'savings.reserved': 'Actually requested';
    readonly 'savings.shareNote': 'The next three figures compare the CPU and memory that managed workloads requested with and without sleep. They leave out the time before Napwake began to record this, so they can cover less than the figures above.';
    readonly 'savings.shown': '{{range}} of {{total}}';
    readonly 'savings.startsAfterEnd': 'The first day cannot be after the last day.';
    readonly 'savings.startsInFuture': 'The first day cannot be in the future.';
    readonly 'savings.table': 'Savings by {{by}}';
    readonly 'savings.to': 'Last day';
    readonly 'savings.unfinishedDay': 'Type the day, the month and a four-digit year.';
    readonly 'savings.unpriced': 'Napwake cannot read the prices for {{clusters}} just now, so the costs here leave out the workloads there. It keeps trying, and an admin can find the cause in the log of the backend.';
    readonly 'savings.worst': 'Bars below the line are savings lost to GitOps conflicts. Most lost in one day: {{amount}}';
    readonly 'savings.wouldHaveReserved': 'Requested if nothing had slept';
    readonly 'series.conflicts': 'Lost to GitOps conflicts';
    readonly 'series.dryRun': 'Would be saved without dry-run';
    readonly 'series.freed': 'Saved by sleeping';
    readonly 'setting.abandoned-after': 'When nothing in its namespace has been used for this long, the awake hours no longer wake it.';
    readonly 'setting.active-until': 'The workload stays awake until this time. Changing it wakes the workload.';
    readonly 'setting.awake-hours': 'The hours in which the workload is kept awake, such as Mon-Fri 08:00-19:00 Europe/Berlin.';
    readonly 'setting.cold-start-cost': 'With idle-after set to auto: how much unused time awake is worth it to spare one caller the wait for a start.';
    readonly 'setting.cpu-threshold': 'CPU usage above this counts as use. 10 is a percentage of the CPU request, 50m is an amount, and auto learns the idle level.';
    readonly 'setting.data': 'With keep, a database or broker without a persistent volume is never scaled down automatically. With disposable, it may be, and loses its data.';
    readonly 'setting.days-off': 'Dates or public holidays on which the awake hours do not apply, such as 12-25 or DE-BY.';
    readonly 'setting.depends-on': 'Other workloads that this one needs. They wake with it, and stay awake while it is in use.';
    readonly 'setting.dry-run': 'When true, Napwake reports what it would pause, and changes nothing.';
    readonly 'setting.idle-after': 'How long the workload must be unused before Napwake pauses it. With auto, Napwake learns this from past use. With never, only a person pauses it.';
    readonly 'setting.ignore-dependencies': 'Workloads that its configuration names, but that should not count as dependencies.';
    readonly 'setting.infer-dependencies': "When true, the Services named in the workload's configuration count as its dependencies.";
    readonly 'setting.last-activity': 'A time at which the workload was last used, for example set by a pipeline. Changing it wakes the workload.';
    readonly 'setting.off-hours': 'What happens outside the awake hours. With idle, the workload is paused once it is unused. With sleep, it is paused as soon as the hours end.';
    readonly 'setting.owned-mode': 'When true, Napwake scales it under its own field manager, which Argo CD can be told to ignore. It has no effect with other tools.';
    readonly 'setting.owner': 'The users or groups that own the workload if it belongs to no catalog entity.';
    readonly 'setting.robots': 'Callers whose requests do not wake it, such as uptime checks and crawlers.';
    readonly 'setting.shrink-to': 'The resource requests of its pods while they are shrunk.';
    readonly 'setting.sleep-mode': 'How it is paused. scale lowers the replica count. shrink keeps the pods running and lowers their resource requests. auto shrinks where a GitOps tool would undo a scale, or data would be lost.';
    readonly 'setting.sleep-replicas': 'How many replicas keep running while it is asleep.';
    readonly 'setting.together': 'When true, it sleeps and wakes together with the other workloads of its namespace that have this setting.';
    readonly 'setting.wake': 'What wakes it where a doorman receives the requests for sleeping services. With request, any caller does. With ask, only a click in a browser does.';
    readonly 'state.asleep': 'Asleep';
    readonly 'state.awake': 'Awake';
    readonly 'state.failed': 'Failed to start';
    readonly 'state.falling-asleep': 'Falling asleep';
    readonly 'state.idle': 'Awake but idle';
    readonly 'state.partly-asleep': 'Partly asleep';
    readonly 'state.stopped': 'Stopped outside Napwake';
    readonly 'state.unknown': 'Unknown';
    readonly 'state.waking': 'Waking';
    readonly 'stop.awake': 'Napwake has woken everything that it had paused.';
    readonly 'stop.off': 'Napwake pauses workloads as usual.';
    readonly 'stop.read-only': 'Napwake is not allowed to change this cluster, so it wakes nothing here.';
    readonly 'stop.unknown': 'Napwake cannot see into this cluster, so its workloads may still be asleep.';
    readonly 'stop.waking': 'Napwake is waking its workloads.';
    readonly 'suggestions.intro': 'It needs these workloads. They wake with it, and stay awake while it is in use:';
    readonly 'suggestions.lines': 'the dependencies';
    readonly 'suggestions.more': 'Its configuration also names these workloads, but they do not wake with it:';
    readonly 'suggestions.none': 'Napwake found no other workload that this one needs. It looked at the catalog, and at environment variables, arguments and ConfigMaps. It never reads Secrets.';
    readonly 'suggestions.origin.catalog': "The catalog's dependsOn names it.";
    readonly 'suggestions.origin.depends-on': 'The setting depends-on names it.';
    readonly 'suggestions.origin.remembered': 'It was a dependency when Napwake could last read all of its sources.';
    readonly 'suggestions.origin.together': 'The workloads of this namespace sleep and wake together.';
    readonly 'suggestions.title': 'Dependencies';
    readonly 'suggestions.toDeclare': 'To wake them with it, add this to the workload or to its catalog entity:';
    readonly 'suggestions.toDrop': 'If it does not need one that Napwake found in its configuration, name that in the annotation napwake.dev/ignore-dependencies.';
    readonly 'suggestions.unread': "Napwake is not allowed to read the ConfigMaps {{names}}, so it may have missed a dependency. An admin can allow that with the chart's read.configMaps.";
    readonly 'suggestions.what': 'the dependencies';
    readonly 'suggestions.why': 'Napwake found the Service {{service}} in {{where}}.';
    readonly 'tab.annotations': 'the annotations';
    readonly 'tab.anyClusterAnswered': 'any cluster that answered';
    readonly 'tab.anyNamespace': 'any namespace';
    readonly 'tab.catalogInfoYaml': 'its catalog-info.yaml';
    readonly 'tab.cluster': 'Cluster {{cluster}}';
    readonly 'tab.correct': 'Correct it in {{file}}.';
    readonly 'tab.costAwake': '{{cost}} a month if always on';
    readonly 'tab.environment': '{{namespace}} in {{cluster}}';
    readonly 'tab.howToAddCluster': 'Ask an admin to add one to app-config, under kubernetes.clusterLocatorMethods or napwake.clusters.';
    readonly 'tab.howToOptIn': 'To opt in, add these lines to {{file}}. They start with a dry-run, in which Napwake measures what it would really save, and changes nothing.';
    readonly 'tab.intro.all': 'It does that for {{name}} in {{namespaces}}.';
    readonly 'tab.intro.dryRun': 'For {{name}} it is in dry-run: it reports what it would pause, and changes nothing.';
    readonly 'tab.intro.moreNamespaces_one': '{{count}} more namespace';
    readonly 'tab.intro.moreNamespaces_other': '{{count}} more namespaces';
    readonly 'tab.intro.none': 'It does not pause {{name}}.';
    readonly 'tab.intro.some': 'It does that for {{name}} in {{namespaces}}, where some workloads are still in dry-run.';
    readonly 'tab.intro.unknown': 'It cannot see every cluster just now.';
    readonly 'tab.intro.what': 'Napwake saves resources by pausing workloads while nobody uses them, and wakes them when they are needed.';
    readonly 'tab.isAwake': '{{name}} is awake';
    readonly 'tab.labelledOnPods': "The {{workload}} has those labels on its pod template only. Add them to the {{kind}}'s own {{code}} too.";
    readonly 'tab.lastHeard': 'It last answered {{time}}. Napwake cannot tell what its workloads are doing now, and cannot pause or wake them.';
    readonly 'tab.lastWoken': 'The last to wake was {{name}}, {{time}}. Woken by: {{by}}.';
    readonly 'tab.moreSteps_one': '{{count}} more workload needs attention.';
    readonly 'tab.moreSteps_other': '{{count}} more workloads need attention.';
    readonly 'tab.nextStep': 'Next step:';
    readonly 'tab.noClusters': 'Napwake is not connected to any cluster';
    readonly 'tab.noMatch': 'No workload has labels that match {{selector}} in {{namespaces}} of {{cluster}}.';
    readonly 'tab.noMatchingWorkloads': 'No matching workloads';
    readonly 'tab.noWorkloads': 'No workloads';
    readonly 'tab.noneSystemComponents': "Napwake found no workload for any component of this system. Each component's own Napwake tab says what to add.";
    readonly 'tab.noneWoken': 'None of these workloads has been woken yet.';
    readonly 'tab.notOnboarded': 'Next step: opt in to Napwake';
    readonly 'tab.nothingToDo': 'Nothing needs your attention.';
    readonly 'tab.onlySelected.howTo': 'If a workload belongs to this entity, add this label to its manifest:';
    readonly 'tab.onlySelected.label': 'the label';
    readonly 'tab.onlySelected.managedElsewhere': 'Napwake manages it, but not for this entity.';
    readonly 'tab.onlySelected.notManaged': 'Napwake does not manage it.';
    readonly 'tab.onlySelected.note': 'Note';
    readonly 'tab.onlySelected.otherWays': 'You can also give the workload or its Namespace the label napwake.dev/managed=true, or ask an admin to add the namespace to napwake.catalog.selectorsIn.';
    readonly 'tab.onlySelected.title': 'Read-only workloads';
    readonly 'tab.onlySelected.why': "This entity's label selector matches these workloads, but they have no label that names this entity. So you cannot pause, wake or configure them from here.";
    readonly 'tab.onlySelected.workload': 'Workload';
    readonly 'tab.or': ' or ';
    readonly 'tab.previewDetails': 'Show the workloads of {{namespace}}';
    readonly 'tab.previews': 'Previews';
    readonly 'tab.previewsNote': 'Each preview environment has its own switch. The buttons at the top do not affect them.';
    readonly 'tab.readOnly': 'read-only for Napwake';
    readonly 'tab.savesNothing': 'It has no running workload that Napwake may pause, so there is nothing to save at the moment.';
    readonly 'tab.savingUnknown': 'Napwake cannot estimate the savings until it has found the workloads.';
    readonly 'tab.step.dropped': 'Check the replica count of {{workload}}';
    readonly 'tab.step.dryRun': 'Review the dry-run of {{workload}}, and end it when you are ready';
    readonly 'tab.step.failed': 'Find out why {{workload}} does not start';
    readonly 'tab.step.fix': 'Stop {{tool}} from waking {{workload}}';
    readonly 'tab.step.unsure': 'Make sure that {{tool}} does not wake {{workload}}';
    readonly 'tab.step.warning': 'Read the warning about {{workload}}';
    readonly 'tab.toDoUnknown': 'Nothing needs your attention in the clusters that Napwake can see.';
    readonly 'tab.unknownCluster': 'Napwake is not connected to the cluster {{name}}';
    readonly 'tab.unknownClusterHelp': "This entity's annotation backstage.io/kubernetes-cluster names that cluster, so its workloads cannot be shown. Check the spelling, or ask an admin to add the cluster.";
    readonly 'tab.unreadableAnnotation': 'Napwake cannot read an annotation of this entity';
    readonly 'tab.wakeCancelsRetry': 'Napwake will try to pause {{name}} again. To cancel that, press Wake.';
    readonly 'tab.wakeTheRest_one': 'Wake the {{count}} that is asleep';
    readonly 'tab.wakeTheRest_other': 'Wake the {{count}} that are asleep';
    readonly 'tab.workloadIn': '{{name}} in {{namespace}}';
    readonly 'tab.workloads': 'the workloads';
    readonly 'tab.workloadsAreMissing': 'Workloads in that cluster may be missing here.';
    readonly 'tab.wouldSave': 'If nobody uses it at night or at weekends, pausing it would free about {{saving}} a month.';
    readonly 'tab.wouldSaveAfterFix': 'Its GitOps tool would scale it back up, so it also needs the fix that is shown further down.';
    readonly 'tab.wouldSaveBasis': 'Its resource requests come to {{cost}} a month, and this estimate assumes use on weekdays from 08:00 to 19:00. The lines below set no such hours: unless other settings apply, Napwake pauses a workload whenever it has been unused for an hour.';
    readonly 'timeline.asleep': 'Asleep for {{duration}}';
    readonly 'timeline.awake': 'Awake {{hours}}';
    readonly 'timeline.byHand': 'Sleeps only if somebody pauses it';
    readonly 'timeline.byHours': 'Asleep unless something wakes it';
    readonly 'timeline.byHoursInDryRun': 'Would be asleep, without dry-run';
    readonly 'timeline.byUse': 'Depends on when it is used';
    readonly 'timeline.conflict_one': 'Scaled back up by GitOps once';
    readonly 'timeline.conflict_other': 'Scaled back up by GitOps {{count}} times';
    readonly 'timeline.dayOff': 'Day off';
    readonly 'timeline.deploy_one': '{{count}} deploy';
    readonly 'timeline.deploy_other': '{{count}} deploys';
    readonly 'timeline.dryRun': 'Would have slept for {{duration}}';
    readonly 'timeline.expected': 'Use expected {{hours}}';
    readonly 'timeline.holiday': 'Day off: {{name}}';
    readonly 'timeline.inDryRun': 'In dry-run it stays awake, so the coming days show only what would happen.';
    readonly 'timeline.isSample': "This workload's past weeks are sample data, made up for the demo.";
    readonly 'timeline.label': 'Timeline';
    readonly 'timeline.legend.asleep': 'Was asleep';
    readonly 'timeline.legend.awake': 'Scheduled to be awake';
    readonly 'timeline.legend.conflict': 'A GitOps tool scaled it back up';
    readonly 'timeline.legend.deploy': 'Deploy';
    readonly 'timeline.legend.dryRun': 'Would have been asleep (dry-run)';
    readonly 'timeline.legend.expected': 'Awake for expected use';
    readonly 'timeline.legend.now': 'Now';
    readonly 'timeline.legend.paused': 'Paused until a set time';
    readonly 'timeline.legendLabel': 'Legend';
    readonly 'timeline.noSleep': 'No sleep recorded';
    readonly 'timeline.now': 'now';
    readonly 'timeline.pauseEnds': 'The pause ends at {{time}}';
    readonly 'timeline.paused': 'Paused all day';
    readonly 'timeline.title': 'The past week and the coming week';
    readonly 'timeline.unknown': 'Not known';
    readonly 'timeline.zone': 'Times are in your time zone, {{zone}}.';
    readonly 'use.blind': '{{name}}: Napwake cannot measure this for the workload. {{why}}';
    readonly 'use.burst': 'Any reading above {{burst}} counts as use.';
    readonly 'use.chart': 'CPU usage in the last day. Napwake saw use in {{used}} of {{all}} ten-minute periods.';
    readonly 'use.dayAgo': '24 hours ago';
    readonly 'use.empty': 'The chart appears once the workload has been awake for ten minutes.';
    readonly 'use.learned': 'Its busiest pod uses about {{level}} of CPU when it is idle. Two minutes above {{rise}} count as use.';
    readonly 'use.learning': 'Napwake is still learning how much CPU this version uses when it is idle. That takes about 20 minutes awake.';
    readonly 'use.legend': 'Each bar is the average of ten minutes, on a logarithmic scale up to {{top}}. A dot marks a period in which Napwake saw use.';
    readonly 'use.levelLegend': 'The dashed line is its usage when idle.';
    readonly 'use.noisy': 'Its CPU usage varies too much when it is idle for Napwake to tell light use from noise.';
    readonly 'use.notAsked': 'Napwake has not measured its use yet.';
    readonly 'use.now': 'Now';
    readonly 'use.sees': '{{name}}: Napwake can measure this for the workload.';
    readonly 'use.set': 'Its cpu-threshold is a fixed value, so Napwake may miss light use. Set it to auto, and Napwake learns how much CPU it uses when idle.';
    readonly 'use.steady-load': 'It uses about {{level}} of CPU all the time. That may be real work, so Napwake does not treat it as idle. If it is idle, set cpu-threshold to a higher amount.';
    readonly 'use.title': 'How Napwake knows that it is in use';
    readonly 'use.unit': '1000m is one CPU core.';
    readonly 'use.what': 'the last day of CPU usage';
    readonly 'verb.pause': 'Pause';
    readonly 'verb.pauseFailed': 'The pause was refused';
    readonly 'verb.wake': 'Wake';
    readonly 'verb.wakeFailed': 'The wake was refused';
    readonly 'verdict.holds': 'Stays asleep once paused';
    readonly 'verdict.reverts': 'GitOps wakes it soon after a pause';
    readonly 'verdict.reverts-on-sync': 'GitOps wakes it at the next deploy';
    readonly 'verdict.unknown': 'GitOps may wake it';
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
    readonly 'warning.CannotGrow': 'Its pods cannot get their full resource requests back';
    readonly 'warning.DisputedOwnership': 'Catalog entities with different owners both claim this workload';
    readonly 'warning.InvalidSetting': 'Napwake cannot read one of its settings';
    readonly 'warning.KedaUnreadable': 'KEDA may keep it scaled down after a wake';
    readonly 'warning.MarkerRemoved': 'A setting that was made by hand is not in Git';
    readonly 'warning.PausedTooSoon': 'It was needed again soon after a pause';
    readonly 'warning.PodsNotReady': 'Its pods are not ready';
    readonly 'warning.PodsRefused': 'The cluster refuses to create its pods';
    readonly 'warning.PodsRemain': 'Some of its pods have not stopped';
    readonly 'warning.ReleaseFailed': 'A new version failed to start';
    readonly 'warning.RunsSkipped': 'It skips scheduled runs while it sleeps';
    readonly 'warning.ShrinkLoop': 'Its shrunk pods keep being replaced';
    readonly 'warning.SignalUnreadable': 'Napwake cannot tell whether it is in use';
    readonly 'warning.WriteFailed': 'The cluster refused a change from Napwake';
    readonly 'wokenBy.activity': 'New activity';
    readonly 'wokenBy.dependent': 'A workload that needs it';
    readonly 'wokenBy.deploy': 'A deploy';
    readonly 'wokenBy.forecast': 'Expected use';
    readonly 'wokenBy.freeze': 'A freeze window, in which nothing is paused';
    readonly 'wokenBy.hours': 'The start of its awake hours';
    readonly 'wokenBy.let-go': 'Napwake, when it stopped managing it';
    readonly 'wokenBy.maintenance': 'Its operator, for a backup, restore or upgrade';
    readonly 'wokenBy.pause-ended': 'The wake time of its pause';
    readonly 'wokenBy.request': 'A wake request';
    readonly 'wokenBy.restore': 'kubectl napwake restore';
    readonly 'wokenBy.service': 'A request to Service {{service}}';
    readonly 'wokenBy.settings': 'A change of settings';
    readonly 'wokenBy.sync': 'A sync of its GitOps tool';
    readonly 'workload.advice': 'the advised change';
    readonly 'workload.and': ' and ';
    readonly 'workload.byHand': 'Make the change by hand instead';
    readonly 'workload.callerWaited': 'The caller waited {{waitedSeconds}} seconds.';
    readonly 'workload.cluster': 'Cluster';
    readonly 'workload.command': 'the command';
    readonly 'workload.confirmReplace': 'Replace the pod {{pod}}?';
    readonly 'workload.confirmShrink': 'Shrink {{name}} until Git is fixed?';
    readonly 'workload.confirmStopShrinking': 'Stop shrinking {{name}}?';
    readonly 'workload.conflictWith': 'Scaled back up by {{toolName}}';
    readonly 'workload.cost': 'Monthly cost if always on';
    readonly 'workload.done': 'Done:';
    readonly 'workload.endDryRun': 'End dry-run with a pull request';
    readonly 'workload.endDryRunWarning': 'Once this change is deployed, Napwake really pauses {{name}}. If it is idle at that moment, or outside its awake hours, it can be paused at once.';
    readonly 'workload.fieldManager': 'Field manager';
    readonly 'workload.fieldOwners': 'Field owners';
    readonly 'workload.fieldOwnersNote': 'Kubernetes records which program last set each field of a workload, and calls it the field manager. Napwake uses this to tell whether a GitOps tool will undo a pause.';
    readonly 'workload.fields': 'Field';
    readonly 'workload.fix': 'the fix';
    readonly 'workload.freed': 'This pause frees {{resources}}.';
    readonly 'workload.gitopsConflict': 'GitOps conflict';
    readonly 'workload.history': 'the history';
    readonly 'workload.historyLabel': 'History';
    readonly 'workload.ifNotInGit': 'If that object is not kept in Git, this command makes the change in the cluster:';
    readonly 'workload.isFieldManager': 'Kubernetes recorded this name as the field manager.';
    readonly 'workload.lastSeen': 'When last seen, {{time}}, its state was: {{state}}';
    readonly 'workload.lastWokenBy': 'Last woken by';
    readonly 'workload.makePausesHold': 'Stop {{tool}} from waking it';
    readonly 'workload.mergeIntoWhat': 'To make the change by hand, merge this example into what is there. A pull request from Napwake is fitted to your files, and shows its own diff first.';
    readonly 'workload.missing': 'To do:';
    readonly 'workload.namelessScalers': 'Kubernetes records no name for kubectl scale, an HPA or KEDA.';
    readonly 'workload.namespaceLabel': "the namespace's label";
    readonly 'workload.noHistory': 'Napwake has recorded nothing for this workload yet.';
    readonly 'workload.noManagerOwns': 'No field manager owns the replica count. That is normal after a pause, and when no manifest sets it.';
    readonly 'workload.noValue': 'none';
    readonly 'workload.nobodySoFar': 'Nobody so far';
    readonly 'workload.none': 'No GitOps tool';
    readonly 'workload.of': 'Applies to';
    readonly 'workload.optWholeNamespace': 'Opt in the whole namespace';
    readonly 'workload.optWholeNamespaceNote': 'With this label, Napwake manages the workloads of {{namespace}} without an opt-in for each.';
    readonly 'workload.parts': 'What its operator runs';
    readonly 'workload.partsNote': 'To pause these, Napwake asks their operator. It never scales them itself.';
    readonly 'workload.pausedFrom': 'Scaled down from {{previousReplicas}}.';
    readonly 'workload.ready': '{{readyReplicas}} ready';
    readonly 'workload.recommended': '{{title}} (recommended)';
    readonly 'workload.replaceConsequence': 'Napwake evicts the pod, if its disruption budget allows that. A new pod starts with the full resource requests once the cluster has room for it. Until then, the workload has one pod fewer.';
    readonly 'workload.replacePod': 'Replace {{pod}}';
    readonly 'workload.replicas': 'Replicas';
    readonly 'workload.replicasWereSet': 'Its replica count was set by {{owners}}.';
    readonly 'workload.resources': '{{cpu}} CPU cores and {{memory}} GiB of memory';
    readonly 'workload.runs': 'Running';
    readonly 'workload.scaledTo_one': 'Scaled to {{count}} replica, {{time}}.';
    readonly 'workload.scaledTo_other': 'Scaled to {{count}} replicas, {{time}}.';
    readonly 'workload.schedule': 'Schedule';
    readonly 'workload.select': 'Select {{workload}}';
    readonly 'workload.selectAll': 'Select all on this page';
    readonly 'workload.setBy': '(from {{source}})';
    readonly 'workload.settings': 'Settings';
    readonly 'workload.settingsNote': 'To change a setting, add it as an annotation to the catalog entity or to the workload, for example napwake.dev/idle-after: 30m.';
    readonly 'workload.shrinkConsequence': 'From its next pause on, Napwake keeps its pods running and lowers their resource requests. The replica count does not change, so your GitOps tool sees no drift. Once the fix is deployed, Napwake scales it down again.';
    readonly 'workload.shrinkNotNeeded': 'The fix is in place, so Napwake scales it down again. Shrinking is no longer needed.';
    readonly 'workload.shrinkOffer': 'If the fix has to wait, Napwake can meanwhile lower the resource requests of its pods instead of scaling it down.';
    readonly 'workload.shrinkUntilFixed': 'Shrink until Git is fixed';
    readonly 'workload.shrinksNextTime': 'It is scaled down now, so its GitOps tool can still wake it. Shrinking starts with its next pause.';
    readonly 'workload.shrinksUntilFixed': 'Until the fix is deployed, a pause lowers its resource requests instead of scaling it down.';
    readonly 'workload.shrunk': 'Its pods keep running, with lower resource requests.';
    readonly 'workload.sideEffects': 'What else this changes';
    readonly 'workload.sleepsAt_one': 'While asleep, it keeps {{count}} replica running.';
    readonly 'workload.sleepsAt_other': 'While asleep, it keeps {{count}} replicas running.';
    readonly 'workload.someTool': 'GitOps';
    readonly 'workload.state': 'State';
    readonly 'workload.steps': 'Steps';
    readonly 'workload.stopShrinking': 'Stop shrinking';
    readonly 'workload.stopShrinkingConsequence': 'Its next pause follows its own settings again. If it is shrunk now, it stays so until it is woken.';
    readonly 'workload.suspended': 'Suspended';
    readonly 'workload.switch': 'Run by an operator';
    readonly 'workload.tugOfWar': 'An autoscaler and Git keep overwriting the replica count';
    readonly 'workload.wakeAsked': 'Napwake is asking the cluster to wake it.';
    readonly 'workload.waysToFix': 'Ways to fix it';
    readonly 'workload.what': 'Event';
    readonly 'workload.when': 'When';
    readonly 'workload.where': 'Where:';
    readonly 'workload.which': 'What that is';
    readonly 'workload.why': 'Details';
    readonly 'workload.whyHappens': 'Why this happens';
    readonly 'workload.whyPausesHold': 'Why {{tool}} lets it sleep';
    readonly 'workload.whyRecommended.keepsCount': 'Any one of these fixes will do. Napwake recommends the first, because it leaves the replica count in Git, so the workload keeps its size when the fix is deployed.';
    readonly 'workload.whyRecommended.narrowest': 'Any one of these fixes will do. Napwake recommends the first, because it needs no change to the configuration that all apps share, and leaves the replica count in Git.';
    readonly 'workload.whyRecommended.patches': 'Any one of these fixes will do. Napwake recommends the first, because it also works for a chart or a manifest that you cannot edit.';
    readonly 'workload.whyRecommended.removesLine': 'Any one of these fixes will do. Napwake recommends the first, because it is the smallest change: it takes the field out of the manifest.';
    readonly 'workload.workload': 'Workload';
    readonly 'workload.workloads': 'Workloads';
    readonly 'workload.wouldFree': 'A pause would free {{resources}}.';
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
