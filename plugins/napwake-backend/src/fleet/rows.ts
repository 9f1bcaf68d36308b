import {
  Assessment,
  fingerprint,
  Fix,
  isGitOps,
  placeIn,
  sleepStateOf,
  Workload,
} from '@napwake/core';
import type { Cluster } from '../clusters/cluster';
import { requestsOf } from '../history/spans';

/** The fix that most workloads can share: under Argo CD, that is the rule for all apps. */
export const sharedFix = ({ tool, fixes }: Assessment): Fix | undefined =>
  isGitOps(tool)
    ? (fixes.find(({ id }) => id === 'argocd-cm') ?? fixes[0])
    : undefined;

/** What lists of many workloads filter, sort and count by. */
export function rowOf(cluster: Cluster, workload: Workload) {
  const { claims, resource, standing, gitops } =
    cluster.observer.observe(workload);
  const { tool, verdict, deployedBy } = gitops();
  const fix = sharedFix(gitops());
  const replicas =
    resource?.status.pause?.previousReplicas ?? workload.replicas;
  const id = placeIn(cluster.name, workload);
  return {
    ...id,
    place: Object.values(id).join('\0'),
    managed:
      standing.kind !== 'left-out' && cluster.mayWriteIn(workload.namespace),
    state: sleepStateOf(workload, resource?.status),
    conflict: resource?.status.conflict !== undefined,
    tool: tool ?? 'none',
    verdict,
    replicas: workload.replicas,
    claims,
    requests: requestsOf(workload, replicas),
    /** The same for workloads that one and the same change fixes. */
    fixKey:
      fix &&
      fingerprint([deployedBy?.cluster ?? cluster.name, fix.where, fix.yaml]),
  };
}

export type Row = ReturnType<typeof rowOf>;
