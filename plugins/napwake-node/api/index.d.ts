// What the package promises, and its types. Made by: npm run check -- --write

import * as _backstage_backend_plugin_api from '@backstage/backend-plugin-api';

/** An object beside the workloads, cut to what a rule needs of it. */
interface IndexedObject {
  namespace: string;
  name: string;
  /** What it is looked up by. */
  keys: string[];
}
/** A kind of such objects, and where the API server has it. */
interface ObjectSource<T extends IndexedObject = IndexedObject> {
  kind: string;
  group: string;
  /** Newest first. The first that the server has is used. */
  versions: string[];
  plural: string;
  /** Only the object of this name is read, which lets RBAC be that narrow too. */
  onlyNamed?: string;
  /** One that throws is left out. */
  read(object: unknown): T;
}
type Located<T> = T & {
  cluster: string;
};
/** The objects of every known cluster, since a hub deploys to others. */
interface ObjectLookup {
  /** Leaves out what is no longer readable: a stale rule could give a wrong `holds`. */
  find<T extends IndexedObject>(
    source: ObjectSource<T>,
    key: string,
    cluster?: string,
  ): Located<T>[];
  isReadable(cluster: string, source: ObjectSource): boolean;
  /** Ends the sentence "The Application shop …" when it was looked for in vain. */
  whyMissing(source: ObjectSource, cluster?: string): string;
  /** The known cluster with this address, or else this name. */
  clusterAt(destination: {
    server?: string;
    name?: string;
  }): string | undefined;
}

type StringMap = Readonly<Record<string, string>>;

type Requirement =
  | {
      key: string;
      operator: 'in' | 'notin';
      values: string[];
    }
  | {
      key: string;
      operator: 'exists' | 'absent';
    }
  | {
      key: string;
      operator: '>' | '<';
      bound: number;
    };
/** A Kubernetes label selector: every requirement must hold. */
type Selector = Requirement[];

type Scalar = string | number | boolean;
/** Sets the way's field to `value`, after which the workload has the count `replicas`. `null` removes the field. */
interface SpecWrite {
  type: 'down' | 'up';
  replicas: number;
  value: Scalar | null;
  subresource?: 'scale';
}
/** What a wake needs beside the count. A scale to zero and a CronJob need none. */
type WayRecord =
  | {
      way: 'scale';
      floor: number;
    }
  /** Without `was`, the field was absent. */
  | {
      way: 'switch';
      was?: Scalar;
    }
  | {
      way: 'shrink';
    };
/** A way to sleep. Its record is a count, and for some ways a `WayRecord` too. */
interface SleepWay {
  id: WayRecord['way'];
  /** What it changes in the workload, which is what verdicts and fixes are about. */
  path: string[];
  /** The map that holds it, if a server-side apply replaces that map whole. */
  atomicAt?: string[];
  /** The field in words, and what holds that, with dots. */
  field: string;
  parent: string;
  /** Whether the count is one of pods, which a person or an autoscaler may choose. */
  countsPods: boolean;
  /** Whether it writes the workload's field, which a tool or an autoscaler can then set back. */
  writesField: boolean;
  /** Whether it takes pods away, and with them all that they hold. */
  stopsPods: boolean;
  /** Only Napwake puts a workload to sleep in this way, so its sleep needs no other record. */
  isOwnRecord?: boolean;
  /** Pods go on serving while it sleeps. */
  stillServes?: boolean;
  record?: WayRecord;
  /** Throws a `ZodError` for an object of another shape. */
  countIn(object: unknown): number;
  isAsleep(count: number): boolean;
  down(): SpecWrite;
  up(count: number): SpecWrite;
  /** This way as a pause with that record uses it. A record of another way changes nothing. */
  with(record: WayRecord): SleepWay;
}

/**
 * `standard` is a CronJob's five fields. `secondsFirst` starts with a field
 * for the second, and may leave out the last one, for the day of the week.
 */
type CronDialect = 'standard' | 'secondsFirst';

/** Where a CRD says that its scale subresource has the count and the pods' selector. */
interface ScalePaths {
  specReplicasPath: string;
  statusReplicasPath?: string;
  labelSelectorPath?: string;
}
/**
 * Asks about one field of an object, or one of its conditions. Without
 * `values`, the field must be there, or the condition true.
 */
interface FieldTest {
  pointer?: string;
  condition?: string;
  /** For a condition, each is a status or a reason. */
  values?: Scalar[];
}
/** Objects of another kind, each of which names a resource in its own namespace. */
interface RelatedObjects {
  /** Without these two, it has the resource's own. */
  group?: string;
  version?: string;
  kind: string;
  plural: string;
  /** A pointer to the name of the resource. */
  nameAt: string;
  matchLabels?: Record<string, string>;
}
/** Work of an operator that a pause would break. In each list of tests, one is enough. */
interface OperationDefinition {
  type: 'backup' | 'restore' | 'upgrade';
  /** Without these, the tests are made on the resource itself. */
  objects?: RelatedObjects;
  while?: FieldTest[];
  until?: FieldTest[];
  /** The operator stops the resource by its switch for this work, and starts it again itself. */
  usesSwitch?: boolean;
  /** It has ended so that the resource is not safe to start. */
  failed?: FieldTest[];
}
/** Where the schedules of backups are. */
interface BackupDefinition {
  /** Without these, the pointers lead into the resource itself. */
  objects?: RelatedObjects;
  /** A `*` stands for each entry there, and for that same entry in the tests. */
  schedule: string;
  /** The schedule that the operator uses where there is none. */
  default?: string;
  dialect?: CronDialect;
  timeZone?: string;
  /** A pointer to the operator's own time for the next run. */
  nextRun?: string;
  /** Each of these must hold, and none of `unless`. */
  when?: FieldTest[];
  unless?: FieldTest[];
}
/** The spec of a WorkloadKind, with what its CRD adds. */
interface KindDefinition {
  group: string;
  version: string;
  kind: string;
  plural: string;
  sleep?: {
    pointer: string;
    value: Scalar;
  };
  ready?: {
    condition?: string;
    pointer?: string;
    value?: Scalar;
    /** Troubles of the operator's own, during which the pods alone decide. */
    despite?: FieldTest[];
  };
  /** `{{name}}` in a value is the resource's name. */
  pods?: {
    matchLabels: Record<string, string>;
  };
  /** Its pods keep data, which is lost without volume claims. */
  stateful?: boolean;
  /** Members that hold no data, such as proxies: a label's key, and its values on them. */
  statelessMembers?: Record<string, string[]>;
  operations?: OperationDefinition[];
  backups?: BackupDefinition[];
  /** It serves nobody, and sleeps with its component as a CronJob does. */
  followsComponent?: boolean;
  scale?: ScalePaths;
}

/** A database or a broker in a pod, whose data goes when the pod does. */
interface UnsavedData {
  store: string;
  /** Its image does not name the store, and its port or its folder does. */
  isGuess?: boolean;
  container: string;
  /** Without one, the data is in the container's own file system. */
  volume?: {
    name: string;
    type: string;
  };
}

/** What each kind keeps in a place of its own. */
interface KindDetails {
  podSelector: Selector;
  readyReplicas: number;
  /** Why the cluster does not create its pods, in the cluster's words. */
  podsRefused?: string;
  /** Its controller has yet to create a pod, or to say why it cannot. */
  awaitsPods?: boolean;
  /** The workload in its namespace whose pod template it runs. */
  templateFrom?: {
    kind: string;
    name: string;
  };
  isRollingOut?: boolean;
  /** Its controller promotes a new version once the pods that it asks for are ready, which at zero replicas is at once. */
  promotesReleases?: boolean;
  /** How many pods its controller has counted, if one has, and how many of those run an older pod template. */
  podCount?: number;
  olderPods?: number;
  /** How many pods its one replica stands for, where the cluster chooses that. It is zero during sleep. */
  podsPerReplica?: number;
  /** A pod of its present template is ready. Absent for a kind that cannot tell. */
  runsPresentVersion?: boolean;
  /** Its controller removes a pod only while all earlier ones are ready. */
  stopsInOrder?: boolean;
  unsavedData?: UnsavedData;
  schedule?: {
    cron: string;
    zone?: string;
    startsWithin?: number;
  };
  runsJob?: boolean;
  deletesVolumesWhenScaled?: boolean;
  /** Its pods have names of their own, and no volume that outlasts them. */
  claimsNoVolumes?: boolean;
  /** Of a taught kind: the value at its switch. */
  atSwitch?: Scalar;
}
/** What Napwake knows of one kind of workload. */
interface KindFacts {
  kind: string;
  group: string;
  version: string;
  plural: string;
  shortName?: string;
  way: SleepWay;
  /** A cluster may lack it, or keep it from us, without stopping the rest. */
  isOptional?: boolean;
  /** Only the workload's own label opts it in, since such workloads usually serve their nodes. */
  needsOwnLabel?: boolean;
  /** It serves nobody and has no use to measure, so it sleeps with its component. */
  isScheduled?: boolean;
  /** What its pods' names have after its own. */
  podSuffix?: RegExp;
  /** The kind that controls its pods. Only with this can they be shrunk. */
  podsMadeBy?: string;
  /** The label with which that one's name goes on from the workload's own. */
  revisionLabel?: string;
  /** kubectl's arguments that bring back its previous version. */
  undoArguments?(name: string): string[];
  /** The WorkloadKind's spec, for a kind that was taught. */
  definition?: KindDefinition;
  /** That WorkloadKind is gone or has changed, and is remembered only to wake what sleeps by it. */
  isRetired?: boolean;
}

/**
 * `Deployment`, `StatefulSet`, `Rollout`, `CronJob`, `DaemonSet`, or a kind that a WorkloadKind defines.
 * @public
 */
type WorkloadKind = string;

interface WorkloadRef {
  namespace: string;
  kind: WorkloadKind;
  name: string;
}

/** One backup, restore or upgrade. */
interface SeenOperation {
  type: OperationDefinition['type'];
  state: 'under-way' | 'ended' | 'failed';
  usesSwitch?: boolean;
  /** The object that stands for it. Without one, the resource's own status tells of it. */
  object?: {
    kind: string;
    name: string;
  };
  /** What that status says. */
  reported?: string;
  /** When its object was last written, which for one that has ended is about its end. */
  changedAt: number;
}
interface BackupSchedule {
  cron: string;
  dialect?: CronDialect;
  timeZone?: string;
  nextRun?: number;
}
/** A kind of object that would tell of an operator's work, and that could not be read. */
interface UnreadSource {
  /** As kubectl takes it: `plural.group`. */
  resource: string;
  why: string;
  /** Napwake lacks a right, so waiting does not help. */
  isForbidden?: boolean;
  usesSwitch: boolean;
}
interface OperatorWork {
  operations: SeenOperation[];
  backups: BackupSchedule[];
  unread: UnreadSource[];
}
/** What is joined to a workload from the objects of its operator. */
interface OperatorDetails {
  /** Only for a kind whose definition has operations or backups. */
  work?: OperatorWork;
  /** A tool keeps it at zero, and serves from this copy. Its counts then include the copy's. */
  servedBy?: {
    kind: string;
    name: string;
    tool: string;
  };
}

/**
 * A reason, given as a code and its values. A value may be another fact. Later releases may add codes and values.
 * @public
 */
interface Fact {
  code: string;
  values: Record<string, unknown>;
}
/** A fact beside its sentence, for one that is shown at once and never stored. */
interface Reason extends Fact {
  text: string;
}

/** One entry of `metadata.managedFields`, cut to the fields that Napwake talks about. */
interface FieldManager {
  name: string;
  /** Server-side apply, as opposed to an update or a patch. */
  applies: boolean;
  throughScale: boolean;
  time?: string;
  /** The field that a pause changes, whatever its name. */
  ownsReplicas: boolean;
  /** Container names, by what the manager owns of them. */
  containers: string[];
  images: string[];
  resources: string[];
  annotations: string[];
  /** Only those under `napwake.dev/`. */
  labels?: string[];
}

/** Amounts by resource name, as Kubernetes counts them: `cpu` in cores and `memory` in bytes. */
type Resources = Record<string, number>;

/** A ConfigMap that a pod reads: all of it, or one key. */
interface ConfigMapUse {
  name: string;
  key?: string;
}
/** A Service that a workload's configuration may name, as `namespace/name`, and where. */
interface Mention {
  service: string;
  where: string;
}

/** What Napwake may change of one container, as Kubernetes spells it. A memory limit is not among it. */
interface Size {
  cpu?: string;
  memory?: string;
  cpuLimit?: string;
}
/** By container name. */
type Sizes = Record<string, Size>;
/** What Napwake keeps of a pod. It keeps only those of workloads that may shrink, and of taught kinds. */
interface Pod {
  namespace: string;
  name: string;
  uid: string;
  resourceVersion: string;
  isReady: boolean;
  /** As its spec asks, and as its node reports. A node that cannot resize reports nothing. */
  sizes: Sizes;
  actual: Sizes;
  /** What its sidecars and overhead add to those sizes, and the least that it reserves because of its init containers. */
  reserves: {
    beside: Requests;
    atLeast: Requests;
  };
  isGuaranteed: boolean;
  /** Container names. */
  probed: string[];
  restartsFor: {
    cpu: string[];
    memory: string[];
  };
  unresizable?: 'windows' | 'pod-level';
  /** Why its node has not made the last resize, in the node's words. */
  nodeSays?: string;
  /** The field manager that last resized its CPU request, unless that is Napwake. */
  resizedBy?: string;
  /** Its sizes before it was shrunk: as its annotation has them, and from either home. */
  annotated?: Sizes;
  record?: Sizes;
  /** The API server's answer to the last resize. While `waits`, none is tried. */
  refusal?: {
    message: string;
    waits: boolean;
  };
}
/** In cores and bytes. */
interface Requests {
  cpu: number;
  memory: number;
}

/** The little that Napwake keeps of every pod, so that asleep and awake are what the pods show. */
interface PodState {
  name: string;
  isReady: boolean;
  /** When it was last ready, or else created. */
  unreadySince?: number;
  isPending?: boolean;
  /** Why it is not ready, if more is wrong than that it is still starting. */
  trouble?: string;
  /** It is being deleted, and counts as holding its requests until it is gone. */
  terminating?: {
    deadline: number;
    finalizers: string[];
    cpu: number;
    memory: number;
  };
}

interface Container {
  name: string;
  image: string;
  /** What it requests, in cores and bytes. */
  cpu: number;
  memory: number;
}
/** What Napwake keeps of a workload. */
interface Workload extends WorkloadRef, KindDetails, OperatorDetails {
  uid: string;
  resourceVersion: string;
  generation: number;
  createdAt: number;
  deleting: boolean;
  labels: StringMap;
  annotations: StringMap;
  ofKind: KindFacts;
  /** That of its record, if it has one, and else its kind's. */
  way: SleepWay;
  /** As its way counts. */
  replicas: number;
  podLabels: StringMap;
  /** Only those that say whether a service mesh takes its pods. */
  podAnnotations?: StringMap;
  /** Changes with every deploy, and not with a restart. */
  template: string;
  /** The same with its restart stamps, as earlier releases stored it. */
  stampedTemplate?: string;
  containers: Container[];
  /** The Services that its pod template may name, and the ConfigMaps that it reads. */
  mentions?: Mention[];
  configMaps?: ConfigMapUse[];
  /** A container runs a database or a broker. */
  runsStore?: boolean;
  /** A container is started as Kubernetes controllers are. */
  startsAsController?: boolean;
  /** What each pod reserves, where that is more than its containers' CPU and memory: by a sidecar, or of a GPU. */
  reserved?: Resources;
  controlledBy?: {
    kind: string;
    name: string;
  };
  /** The resource of a taught kind that it belongs to, and the workloads that belong to this one. */
  partOf?: {
    kind: string;
    name: string;
  };
  parts?: {
    kind: string;
    name: string;
  }[];
  /** Those that have not ended, if they are watched and have been read. */
  pods?: Pod[];
  /** All that hold a place on a node, if pods can be read. */
  podStates?: PodState[];
  /** Why they cannot be read just now. */
  podsProblem?: string;
  /** The workload that runs its pod template. */
  lendsTo?: {
    kind: string;
    name: string;
  };
  /** In the order of `managedFields`. Empty when the input came without them. */
  managers: FieldManager[];
  /** Whether the manifest of the last client-side apply had the field that a pause changes, if there was one. */
  lastAppliedSetsReplicas?: boolean;
}

/** A file as it was, if it was there, and as it is to be. */
interface Edit {
  path: string;
  before?: string;
  after: string;
}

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

/** What `del(expression)` does to each input, as far as is known yet. */
type JqAnswer =
  | {
      state: 'done';
      outputs: unknown[];
    }
  | {
      state: 'failed';
      why: string;
    }
  | {
      state: 'pending';
    };
interface Jq {
  delete(expression: string, inputs: unknown[]): JqAnswer;
}
/** Scaling to zero erases who owned `spec.replicas`, so this is recorded before each pause. */
interface PauseEvidence {
  gitReplicas: 'sets' | 'omits' | 'unknown';
  replicasOwner?: string;
  /** The time on the tool's managedFields entry. When it moves, the tool has applied again. */
  toolAppliedAt?: string;
  /** The tool applied a change during a pause, and the pause stood. */
  survivedApply?: boolean;
  /** How long a pause stood while the tool corrected drift. */
  heldSeconds?: number;
  /** As in `ToolActivity`, when the pause began. */
  deployMark?: string;
  /** The tool has corrected drift ever since the pause began. */
  toolRuns?: boolean;
  /** The workload had the deploy probe when the pause began. */
  probed?: boolean;
}
/** What earlier pauses showed, as a status keeps it. */
interface PastPauses {
  evidence?: PauseEvidence;
  /** `tool` is a tool's id, or else a field manager. */
  conflict?: {
    tool: GitOpsTool;
    time: string;
    deployMark?: string;
    /** The tool's rules said that this pause would hold. */
    despiteFix?: {
      explanation?: string;
    };
  };
  /** The field manager that last undid a pause, if it is no tool's. A second time is a conflict. */
  undoneBy?: string;
  /** The last scale from zero by something other than Napwake. */
  lastScaledUp?: {
    time: string;
    replicas: number;
    fieldManager: string;
  };
}
/** What a tool's own objects tell of its runs. Whatever is absent cannot be told. */
interface ToolActivity {
  /** How soon, in milliseconds, it repairs drift by itself, while it does. */
  correctsWithin?: number;
  /** When it last ran through. */
  ranAt?: string;
  /** Changes with each deploy, and is absent while one is under way or has failed. */
  deployMark?: string;
  /** Its drift correction writes other fields and leaves ours, so a write is no deploy. */
  patchesAround?: boolean;
  /** It writes back the count that it read from the cluster, and never Git's. What it read may be out of date. */
  keepsLiveCount?: boolean;
  /** It goes on checking the workload's health after a deploy, and takes zero of zero pods for healthy. */
  checksHealth?: boolean;
  /** Why its last run did not heed the fix. */
  exception?: string;
}
/** What a tool can see from one cluster. */
interface Surroundings {
  cluster: string;
  index: ObjectLookup;
  jq: Jq;
  /** Absent where a verdict is for any time, as one from a repository is. */
  now?(): number;
}
/** A workload, and all that is known around it. */
interface Subject extends Surroundings, PastPauses {
  /** Only the verdict will be read, so `fixes` may stay empty. */
  needsNoFixes?: boolean;
  workload: Workload;
  /** Its `owned-mode` setting. */
  ownedMode?: boolean;
  sleepMode?: 'scale' | 'shrink' | 'auto';
}
interface Outlook {
  verdict: Verdict;
  reason: Reason;
}
type Judgement = Outlook &
  Pick<Assessment, 'fixes' | 'checklist' | 'deployedBy'> &
  Partial<Pick<Assessment, 'namespaceOptIn' | 'advice'>> & {
    activity?: ToolActivity;
  };
/** A tool, or one controller of a tool that has several. */
interface Judge {
  /** The field managers under which it writes. One that ends in `*` is a prefix. */
  managers: string[];
  /** Whether the workload carries its marks. */
  recognise(subject: Subject): boolean;
  judge(subject: Subject): Judgement;
}
/**
 * What it takes to tell a tool's conflicts, and to give its verdicts and fixes.
 * @public
 */
interface GitOpsToolRules extends Judge {
  /** Lower-case letters, digits and "-". It is stored in clusters, and must never change. */
  id: GitOpsTool;
  name: string;
  /** Its page of the manual, in Markdown. Napwake's own are in `docs/tools`. */
  manual?: string;
  /** Its objects that `judge` looks up. Napwake needs the right to list and watch them. */
  objects?: ObjectSource[];
  /** Tell its own controllers, which are never paused: by `app.kubernetes.io/part-of`, or by an image without its tag. */
  partOf?: string;
  images?: RegExp;
}

/**
 * The fix that every tool has. `where` names the manifest.
 * @public
 */
declare function leaveOutFix(
  workload: Workload,
  where: string,
  ...sideEffects: string[]
): Fix;

/**
 * For a tool whose whole rule is that it sets the field if, and only if, Git has it.
 * @public
 */
declare function judgeByOwnership(
  subject: Subject,
  tool: Pick<GitOpsToolRules, 'name' | 'managers'>,
  {
    ifGitSets,
    fixes,
    ...activity
  }: {
    ifGitSets: Outlook;
    fixes(): Fix[];
  } & ToolActivity,
): Judgement;

/** What one source says of one workload at one moment. */
type Reading = (
  | {
      kind: 'quiet';
    }
  /** It works, and cannot see this workload. The other signals then decide. */
  | {
      kind: 'blind';
      why: string;
    }
  /** `wakes`: it can see use while the workload sleeps. */
  | {
      kind: 'active';
      by: string;
      wakes?: boolean;
    }
  /** `passing`: usual for a minute or two after pods start. */
  | {
      kind: 'unreadable';
      why: string;
      passing?: boolean;
    }
) & {
  /** Bytes by container name: the most that any of its pods uses. */
  memoryUse?: Record<string, number>;
};

/** @public */
interface WorkloadId {
  cluster: string;
  namespace: string;
  kind: WorkloadKind;
  name: string;
}

/**
 * A source that says whether workloads are in use. A workload is idle only while every signal says so.
 * @public
 */
interface ActivitySignal {
  /** Begins the sentence "… cannot be read". */
  name: string;
  /** The milliseconds that one reading covers, if use between two readings would be missed. It is then asked that often too. */
  resolution?: number;
  /**
   * Called for each cluster at every `activity.interval`. What it returns is asked about each managed workload, asleep
   * or awake, and answers `blind` for one that it cannot see, or `undefined` where it has nothing to say. If that throws, or takes a minute, no idle pause starts.
   */
  beginRound(cluster: {
    name: string;
    /** With Napwake's own rights. `undefined` if the cluster has no such kind. */
    list<T>(
      resource: {
        group: string;
        versions: readonly string[];
        plural: string;
      },
      read: (object: unknown) => T,
    ): Promise<T[] | undefined>;
  }): (
    workload: Workload,
    /** The percentage that was set, or else 10. */
    settings: {
      'cpu-threshold': number;
    },
  ) => Promise<Reading | undefined>;
}

/**
 * Writes a module's reason once, as fact and as sentence. A part that is an object is a named value:
 * because('acme.syncs')`The app ${{ app }} syncs.` has the values `{ app }`.
 * @public
 */
declare const because: (
  code: string,
) => (
  words: TemplateStringsArray,
  ...parts: (string | Fact['values'])[]
) => Reason;

/** @public */
interface Branch {
  name: string;
  commit: string;
}
/**
 * One repository. Nothing in here can write to a branch that exists.
 * @public
 */
interface GitHost {
  /** As `host/owner/name`. */
  readonly name: string;
  /** For Backstage's URL reader. */
  treeUrl(revision: string | undefined): string;
  hasCredentials(): Promise<boolean>;
  details(): Promise<{
    defaultBranch: string;
    mayPush: boolean;
  }>;
  branch(name: string): Promise<Branch | undefined>;
  fileAt(path: string, commit: string): Promise<string | undefined>;
  /** Only those from the repository itself, since anyone can name a branch in a fork. */
  openRequests(): Promise<
    {
      branch: string;
      url: string;
      base?: string;
    }[]
  >;
  /** Of a request that `openRequest` gave this URL for. Without it, the tab says that the state is unknown. */
  stateOf?(url: string): Promise<'open' | 'merged' | 'closed'>;
  /** The commit from which an open request's diff is taken. Without it, two workloads never share a request. */
  forkPointOf?(
    request: {
      branch: string;
      url: string;
    },
    base: string,
  ): Promise<string>;
  commitToNewBranch(
    name: string,
    from: Branch,
    message: string,
    edits: Edit[],
  ): Promise<void>;
  openRequest(request: {
    branch: string;
    base: string;
    title: string;
    body: string;
  }): Promise<string>;
}
/**
 * Gives the repository `host`/`path`, if that host is its own. The first provider that does is used.
 * @public
 */
type GitHostProvider = (host: string, path: string) => GitHost | undefined;
/**
 * The host answered, and said no.
 * @public
 */
declare class HostError extends Error {
  readonly status: number;
  readonly isRateLimit: boolean;
  readonly name = 'HostError';
  constructor(message: string, status: number, isRateLimit?: boolean);
}

/** @public */
interface PriceList {
  /** A code such as EUR. */
  currency: string;
  /** The clusters whose prices cannot be read just now. No cost is shown for them, and totals say that they leave them out. */
  unpricedClusters?: string[];
  /** For an hour: of one requested core, of one GiB, and of one unit of each extended resource. `node` has the labels that `prices.nodes` names. */
  of(
    workload: WorkloadId,
    node?: Record<string, string>,
  ): {
    cpuHour: number;
    memoryGibHour: number;
    resources?: Record<string, number>;
  };
}
/**
 * Asked for each report that shows money. The first source that has a list is used. If one fails, no cost is shown.
 * While one is slow, reports use the last list that it gave.
 * @public
 */
interface PriceSource {
  load(): Promise<PriceList | undefined>;
}

/** @public */
declare const activitySignalsExtensionPoint: _backstage_backend_plugin_api.ExtensionPoint<{
  addSignal(signal: ActivitySignal): void;
}>;
/** @public */
declare const gitOpsToolsExtensionPoint: _backstage_backend_plugin_api.ExtensionPoint<{
  addTool(tool: GitOpsToolRules): void;
}>;
/** @public */
declare const priceSourcesExtensionPoint: _backstage_backend_plugin_api.ExtensionPoint<{
  addPriceSource(source: PriceSource): void;
}>;
/** @public */
declare const gitHostsExtensionPoint: _backstage_backend_plugin_api.ExtensionPoint<{
  addGitHost(provider: GitHostProvider): void;
}>;

export {
  HostError,
  activitySignalsExtensionPoint,
  because,
  gitHostsExtensionPoint,
  gitOpsToolsExtensionPoint,
  judgeByOwnership,
  leaveOutFix,
  priceSourcesExtensionPoint,
};
export type {
  ActivitySignal,
  Branch,
  GitHost,
  GitHostProvider,
  GitOpsToolRules,
  PriceList,
  PriceSource,
  Reading,
};
