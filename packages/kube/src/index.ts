export { KubeClient } from './connection/client';
export {
  cachedCredentials,
  inClusterCredentials,
  tokenCredentials,
} from './connection/credentials';
export type { Credentials } from './connection/credentials';
export { describeError, hasStatus, KubeError } from './connection/errors';
export { KubeconfigError, openKubeconfig } from './connection/kubeconfig';

export { findOwnPod } from './connection/ownPod';
export { inSlices, rest } from './pacing';
export { ClusterCache } from './reading/clusterCache';
export {
  getObject,
  listPages,
  MOST_WORKLOADS,
  refuseTooManyWorkloads,
} from './reading/list';

export { Groups } from './reading/groups';
export { DEFAULT_TIMING, Informer } from './reading/informer';
export { Store } from './reading/store';
export { listPodMetrics } from './reading/podMetrics';

export { checkArgoConfig, checkCluster, INSTALL_REMEDY } from './readiness';
export type { Check } from './readiness';
export {
  ENDPOINT_SLICES,
  MANAGED_WORKLOADS,
  NAMESPACES,
  pathOf,
  resourceName,
  SLEEP_POLICIES,
  toolResource,
  workloadResource,
} from './resources';
export type { Resource } from './resources';

export { emitEvent } from './writing/events';
export { DEFAULT_LEASE_NAMESPACE, Lease } from './writing/lease';
export {
  createManagedWorkload,
  deleteManagedWorkload,
  leaveRequest,
  writeStatus,
} from './writing/managedWorkloads';
export { deleteRoute, writeRoute } from './writing/routes';
export { deletePolicy, savePolicy } from './writing/policies';
export {
  annotate,
  holdScaledObject,
  releaseField,
  scale,
  workloadPath,
} from './writing/workloads';
export { FOREIGN_REMEDY } from './definitions';
