// What the package promises, and its types. Made by: npm run check -- --write

import { CompoundEntityRef } from '@backstage/catalog-model';
import * as _backstage_plugin_permission_common from '@backstage/plugin-permission-common';

/** `field` is what a pause changes in the spec. */
declare const WORKLOAD_KINDS: {
  readonly Deployment: {
    readonly group: 'apps';
    readonly version: 'v1';
    readonly plural: 'deployments';
    readonly shortName: 'deploy';
    readonly field: 'replicas';
  };
  readonly StatefulSet: {
    readonly group: 'apps';
    readonly version: 'v1';
    readonly plural: 'statefulsets';
    readonly shortName: 'sts';
    readonly field: 'replicas';
  };
  readonly Rollout: {
    readonly group: 'argoproj.io';
    readonly version: 'v1alpha1';
    readonly plural: 'rollouts';
    readonly shortName: 'ro';
    readonly field: 'replicas';
  };
  readonly CronJob: {
    readonly group: 'batch';
    readonly version: 'v1';
    readonly plural: 'cronjobs';
    readonly shortName: 'cj';
    readonly field: 'suspend';
  };
};
/** @public */
type WorkloadKind = keyof typeof WORKLOAD_KINDS;

/** @public */
type GitOpsTool = 'argocd' | 'flux' | 'fleet' | 'kapp' | 'kluctl' | 'helm';

/** @public */
type Verdict = 'holds' | 'reverts' | 'reverts-on-sync' | 'unknown';
/** @public */
type Step =
  | 'ignore-differences'
  | 'respect-ignore-differences'
  | 'omit-replicas'
  | 'rebase-rule';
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
  verdict: Verdict;
  missing: Step[];
  reason: string;
  fixes: Fix[];
  checklist: {
    step: Step;
    done: boolean;
    text: string;
  }[];
  deployedBy?: DeployedBy;
  /** How to opt in the whole namespace under this tool. */
  namespaceOptIn: {
    where: string;
    yaml: string;
  };
  /** An autoscaler and the tool undo each other, with or without Napwake. */
  tugOfWar?: {
    autoscaler: string;
    message: string;
  };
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

/** @public */
type Phase = 'Running' | 'Idle' | 'Pausing' | 'Paused' | 'Resuming';
/** @public */
interface Condition {
  type: string;
  status: 'True' | 'False';
  reason: string;
  message: string;
  lastTransitionTime: string;
}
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
  | 'settings';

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

/**
 * The `spec` of a SleepPolicy.
 * @public
 */
interface PolicySpec {
  priority?: number;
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

declare const SLEEP_STATES: readonly [
  'awake',
  'idle',
  'falling-asleep',
  'asleep',
  'waking',
  'stopped',
];
/**
 * `stopped` is at zero by somebody else's hand.
 * @public
 */
type SleepState = (typeof SLEEP_STATES)[number];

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
    };
/** @public */
interface WorkloadView extends WorkloadId {
  replicas: number;
  readyReplicas: number;
  state: SleepState;
  /** Of its ManagedWorkload, if it has one. */
  phase?: Phase;
  /** What is so, and what happens next. */
  message: string;
  managed: boolean;
  /** Whether `napwake.writes` covers its cluster and namespace. */
  writable: boolean;
  entities: string[];
  owners: string[];
  pause?: {
    previousReplicas: number;
    pausedAt?: string;
    reason?: string;
    requestedBy?: string;
  };
  nextPause?: {
    time: string;
    reason: string;
  };
  lastScaledUp?: {
    time: string;
    replicas: number;
    fieldManager: string;
  };
  lastWake?: {
    time: string;
    replicas: number;
    reason: WakeReason;
    requestedBy?: string;
    /** The Service at which the doorman met a caller, and how long that caller waited. */
    service?: string;
    waitedSeconds?: number;
  };
  /** What dry-run has counted, up to now. */
  dryRun?: {
    pauses: number;
    hours: number;
  };
  /** Its awake-hours from a day ago to seven days ahead, if it has any. */
  awakePeriods?: {
    start: string;
    end: string;
  }[];
  conditions: Condition[];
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
  crdInstalled?: boolean;
  /** The platform team's own words, from app-config. */
  note?: string;
  /** When this replica last read the activity signals. Only the one that leads does. */
  signalsReadAt?: string;
}
/** @public */
interface ReadinessCheck {
  id: string;
  status: 'ok' | 'warning' | 'failed';
  message: string;
  remedy?: string;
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
}
/** @public */
interface Outcome extends WorkloadId {
  /** `pending`: the request stands, and the controller has not answered yet. */
  outcome: 'paused' | 'woken' | 'unchanged' | 'refused' | 'pending';
  message: string;
  warning?: string;
  /** After a wake with `wait`: whether its pods became ready in that time. */
  ready?: boolean;
  /** When the controller answered, if it was asked. */
  time?: string;
}
/** @public */
interface EntityOutcomes {
  outcomes: Outcome[];
  /** A cluster that is not ready may hold workloads that got no outcome. */
  clusters: ClusterView[];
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
  /** How many managed workloads it selects. */
  matches: number;
  problems: string[];
}
/** @public */
interface EmergencyStopView {
  on: boolean;
  by?: string;
}
/** @public */
interface WorkloadPage {
  items: WorkloadView[];
  total: number;
  nextCursor?: string;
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
    };
/** @public */
interface PullRequest {
  /** The id of a fix, `end-dry-run`, `opt-in-namespace` or `onboard`. */
  change: string;
  url: string;
  time: string;
}

/**
 * Counts of the managed workloads that the caller may see, and values to filter by.
 * @public
 */
interface FleetSummary {
  managed: number;
  asleep: number;
  awake: number;
  inConflict: number;
  /** The caller's own come first. */
  owners: string[];
  systems: string[];
  clusters: string[];
}
/**
 * Requested capacity over time. `cost` needs prices in app-config.
 * @public
 */
interface Amount {
  hours: number;
  cpuHours: number;
  memoryGibHours: number;
  cost?: number;
}
/** @public */
interface Amounts {
  freed: Amount;
  /** What dry-run would have freed. */
  dryRun: Amount;
  /** What ran unused after a GitOps tool undid a pause. */
  conflicts: Amount;
}
/** @public */
interface Savings {
  currency?: string;
  total: Amounts;
  byMonth: (Amounts & {
    month: string;
  })[];
  /** The largest fifty. */
  byOwner: (Amounts & {
    owner: string;
  })[];
  byWorkload: (Amounts & WorkloadId)[];
}
/**
 * Workloads that one and the same change fixes.
 * @public
 */
interface FixGroup {
  tool: GitOpsTool;
  fix: Fix;
  count: number;
  inConflict: number;
  /** What an hour asleep frees, for all of them together. */
  perHour: Amount;
  /** The first twenty. */
  workloads: WorkloadId[];
}
/** @public */
type SpanType = 'asleep' | 'dry-run' | 'conflict';
/** @public */
interface WorkloadHistory {
  /** The newest first. */
  events: {
    time: string;
    type: 'Normal' | 'Warning';
    reason: string;
    message: string;
  }[];
  spans: {
    type: SpanType;
    start: string;
    end: string;
    isOpen: boolean;
  }[];
}
/** @public */
interface PolicyPreview {
  matches: number;
  /** For how many of them no other policy would come first. */
  wins: number;
  /** The first fifty, each with the policy whose settings would count. */
  workloads: (WorkloadId & {
    winner: string;
  })[];
}

/**
 * A signal here says only that something has changed.
 * @public
 */
declare const NAPWAKE_SIGNAL_CHANNEL = 'napwake';
/**
 * A workload, or for onboarding an entity.
 * @public
 */
type ChangeSubject = WorkloadId | CompoundEntityRef;
/**
 * Calls Napwake's API. Failures are thrown as `ResponseError`.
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
    options?: {
      for?: string;
    },
  ): Promise<EntityOutcomes>;
  /** At most a hundred. */
  requestForWorkloads(
    ids: WorkloadId[],
    kind: RequestKind,
    options?: {
      for?: string;
    },
  ): Promise<EntityOutcomes>;
  listWorkloads(query: Record<string, string>): Promise<WorkloadPage>;
  exportWorkloads(query: Record<string, string>): Promise<Blob>;
  getHistory(workload: WorkloadId): Promise<WorkloadHistory>;
  previewChange(subject: ChangeSubject, change: string): Promise<ChangePreview>;
  openPullRequest(
    subject: ChangeSubject,
    change: string,
    digest: string,
  ): Promise<
    PullRequest & {
      isNew: boolean;
    }
  >;
  listPullRequests(subject: ChangeSubject): Promise<{
    pullRequests: PullRequest[];
  }>;
  getSummary(): Promise<FleetSummary>;
  getFixes(): Promise<{
    fixes: FixGroup[];
    currency?: string;
  }>;
  getSavings(months: number): Promise<Savings>;
  listClusters(): Promise<{
    clusters: ClusterReadiness[];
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
  savePolicy(
    cluster: string,
    name: string,
    spec: PolicySpec,
  ): Promise<PolicyView>;
  deletePolicy(cluster: string, name: string): Promise<void>;
  getManualPage(tool: string): Promise<{
    markdown: string;
  }>;
  getEmergencyStop(): Promise<EmergencyStopView>;
  setEmergencyStop(on: boolean): Promise<EmergencyStopView>;
  private json;
  private call;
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
  ClusterView,
  Condition,
  EmergencyStopView,
  EntityOutcomes,
  EntityView,
  FieldOwner,
  Fix,
  FixGroup,
  FleetSummary,
  GitOpsTool,
  Outcome,
  PolicyPreview,
  PolicySpec,
  PolicyView,
  PullRequest,
  ReadinessCheck,
  RequestKind,
  Savings,
  Setting,
  SleepState,
  SpanType,
  Verdict,
  WorkloadHistory,
  WorkloadId,
  WorkloadPage,
  WorkloadView,
};
