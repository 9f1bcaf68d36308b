import { IdleVerdict, Origin } from '../lifecycle';
import { Fact, Integer, IsoTime } from '../model';
import { Fix, GitOpsTool } from '../repository';
import { Amount } from './amount';
import { ClusterView, PolicyEffects, WorkloadId } from './workloadTypes';

/**
 * The numbers of managed workloads that the caller may see, and the values that the filters can take.
 * @public
 */
export interface FleetSummary {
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
export interface Amounts {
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
export interface SavingsTotal {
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
export interface SavingsRow extends Amounts {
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
export interface SavingsReport extends SavingsTotal {
  from: IsoTime;
  to: IsoTime;
  /** All rows, sorted by time and then with the largest first. */
  rows: SavingsRow[];
  /** The lowest and the highest hourly price among the workloads that are counted. */
  rates?: Record<'cpuHour' | 'memoryGibHour', { least: number; most: number }>;
  /** The state of each cluster. One that does not answer is counted up to its `lastHeardAt`. */
  clusters?: ClusterView[];
}

/**
 * The workloads that a workload needs, and the others that its configuration names.
 * @public
 */
export interface SuggestedDependencies {
  /** The workloads that wake with it, each with where Napwake found it. */
  dependencies?: { workload: WorkloadId; origin: Origin }[];
  /** The workloads that its configuration names but that do not wake with it, for example because `infer-dependencies` is off. */
  suggestions: { workload: WorkloadId; service: string; where: string }[];
  /** The annotation that would make the suggestions into dependencies. */
  yaml?: string;
  /** The ConfigMaps that Napwake is not allowed to read. */
  unread: string[];
}

/**
 * A fix, and the workloads that it lets stay asleep.
 * @public
 */
export interface FixGroup {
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
export type SpanType = 'asleep' | 'dry-run' | 'conflict';

/** @public */
export interface WorkloadHistory {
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
export interface PolicyPreview extends PolicyEffects {
  matches: Integer;
  /** For how many of the matching workloads this policy would have the highest priority. */
  wins: Integer;
  /** The first fifty matching workloads, each with the policy whose settings would apply. */
  workloads: (WorkloadId & { winner: string })[];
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
export interface PolicyWeek {
  awake: { start: IsoTime; end: IsoTime }[];
  frozen: { start: IsoTime; end: IsoTime }[];
}

/** @public */
export interface PolicyChange {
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
export interface CpuDay {
  /** With `set`, somebody has chosen a threshold. With `learned`, Napwake goes by the idle usage that it has learned. Otherwise the default percentage of the CPU request decides. */
  rule: IdleVerdict | 'set';
  idleLevel?: number;
  /** Two minutes above this many cores count as use. */
  riseAbove?: number;
  /** One reading above this many cores counts as use. It is absent while Napwake cannot tell use from CPU. */
  burstAbove?: number;
  steps: { start: IsoTime; end: IsoTime; cores: number; isUse: boolean }[];
}
