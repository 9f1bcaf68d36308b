import { IdleVerdict, Origin } from '../lifecycle';
import { Fact, Integer, IsoTime } from '../model';
import { Fix, GitOpsTool } from '../repository';
import { Amount } from './amount';
import { ClusterView, PolicyEffects, WorkloadId } from './workloadTypes';

/**
 * Counts of the managed workloads that the caller may see, and values to filter by.
 * @public
 */
export interface FleetSummary {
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
export interface Amounts {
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
export interface SavingsTotal {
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
export interface SavingsRow extends Amounts {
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
export interface SavingsReport extends SavingsTotal {
  from: IsoTime;
  to: IsoTime;
  /** All of them: by time, and then the largest first. */
  rows: SavingsRow[];
  /** The lowest and the highest price of an hour, among the workloads that are counted. */
  rates?: Record<'cpuHour' | 'memoryGibHour', { least: number; most: number }>;
  /** One that does not answer is counted up to its `lastHeardAt`. */
  clusters?: ClusterView[];
}

/**
 * What a workload needs, and what else its configuration names.
 * @public
 */
export interface SuggestedDependencies {
  /** Those that count, each with where it came from. */
  dependencies?: { workload: WorkloadId; origin: Origin }[];
  /** Those that do not count, as where `infer-dependencies` is off. */
  suggestions: { workload: WorkloadId; service: string; where: string }[];
  /** The annotation that would declare them. */
  yaml?: string;
  /** ConfigMaps that Napwake may not read. */
  unread: string[];
}

/**
 * Workloads that one and the same change fixes.
 * @public
 */
export interface FixGroup {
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
export type SpanType = 'asleep' | 'dry-run' | 'conflict';

/** @public */
export interface WorkloadHistory {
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
export interface PolicyPreview extends PolicyEffects {
  matches: Integer;
  /** For how many of them no other policy would come first. */
  wins: Integer;
  /** The first fifty, each with the policy whose settings would count. */
  workloads: (WorkloadId & { winner: string })[];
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
export interface PolicyWeek {
  awake: { start: IsoTime; end: IsoTime }[];
  frozen: { start: IsoTime; end: IsoTime }[];
}

/** @public */
export interface PolicyChange {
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
export interface CpuDay {
  /** `set`: somebody chose a threshold. With any other but `learned`, the fixed rule decides. */
  rule: IdleVerdict | 'set';
  idleLevel?: number;
  /** Two minutes above this are use. */
  riseAbove?: number;
  /** One reading above this is use. Absent while CPU cannot tell. */
  burstAbove?: number;
  steps: { start: IsoTime; end: IsoTime; cores: number; isUse: boolean }[];
}
