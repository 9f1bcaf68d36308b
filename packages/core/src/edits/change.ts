import { Assessment } from '../gitops/assessment';
import { Origins } from '../gitops/origins';
import { SettingSource } from '../settings/source';
import { Workload } from '../workloads/workload';

/** A workload, with what the cluster tells of how it is deployed. */
export interface DeployedWorkload {
  workload: Workload;
  gitops: Assessment;
  origins: Origins;
  /** Its `owned-mode` setting. */
  ownedMode?: boolean;
}

/** A catalog entity by its ref, or where only a workload is known, by its `backstage.io/kubernetes-id`. */
export type EntityName = { ref: string } | { kubernetesId: string };

export type Change =
  | { type: 'fix'; id: string; deployed: DeployedWorkload }
  | { type: 'onboard'; entity: EntityName }
  | { type: 'end-dry-run'; setBy: SettingSource; deployed: DeployedWorkload }
  | { type: 'opt-in-namespace'; deployed: DeployedWorkload };
