import { EnvironmentState, ObstacleCause } from '../lifecycle';
import { Integer, IsoTime } from '../model';
import { Amount } from './amount';
import {
  Allowance,
  ClusterView,
  EntityView,
  WorkloadId,
} from './workloadTypes';

/** @public */
export interface EnvironmentId {
  cluster: string;
  namespace: string;
}

/**
 * One namespace in one cluster, by the managed workloads in it that the caller may see.
 * @public
 */
export interface EnvironmentView extends EnvironmentId {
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
export interface EnvironmentList {
  environments: EnvironmentView[];
  /** One that is not ready may hold more. */
  clusters: ClusterView[];
  /** Whether the caller may end dry-run. */
  enable: Allowance;
  currency?: string;
}

/** @public */
export interface EnvironmentDetails extends Pick<
  EntityView,
  'workloads' | 'clusters' | 'permissions' | 'caller' | 'currency'
> {
  environment: EnvironmentView;
  enable: Allowance;
}

/** @public */
export interface EnableOutcome extends WorkloadId {
  outcome: 'enabled' | 'scheduled' | 'cancelled' | 'unchanged' | 'refused';
  message: string;
}
