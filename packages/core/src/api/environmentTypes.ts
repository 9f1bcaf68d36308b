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
 * One namespace in one cluster. The figures cover the managed workloads in it that the caller may see.
 * @public
 */
export interface EnvironmentView extends EnvironmentId {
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
export interface EnvironmentList {
  environments: EnvironmentView[];
  /** The state of each cluster. A cluster that is not ready may have more environments. */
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
