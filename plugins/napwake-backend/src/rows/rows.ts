import {
  Assessment,
  fingerprint,
  Fix,
  inGib,
  isGitOps,
  memberOf,
  placeIn,
  requestsOf,
  sleepStateOf,
  Workload,
} from '@napwake/core';
import { KnownCluster } from '../connections/knownCluster';
import { hourOf, reservedAwake } from '../prices/prices';
import { ownFixesOf } from './ownFixes';

/** The fix that most workloads can share, which is one for all of a tool's apps if there is one. */
export const sharedFix = (gitops: Assessment): Fix | undefined =>
  isGitOps(gitops)
    ? (gitops.fixes.find(({ forAll }) => forAll) ?? gitops.fixes[0])
    : undefined;

export type Listed = Pick<
  KnownCluster,
  'name' | 'cache' | 'mayWriteIn' | 'observe'
>;

/** What lists of many workloads filter, sort and count by. */
export function rowOf(cluster: Listed, workload: Workload) {
  const observation = cluster.observe(workload);
  const {
    holders: claims,
    resource,
    enrolment,
    settings,
    gitops,
  } = observation;
  const { tool, verdict, deployedBy } = gitops();
  const fix = sharedFix(gitops());
  const replicas =
    resource?.status.pause?.previousReplicas ?? workload.replicas;
  const floor = observation.settings.values['sleep-replicas'] ?? 0;
  const id = placeIn(cluster.name, workload);
  const managed =
    enrolment.kind !== 'left-out' && cluster.mayWriteIn(workload.namespace);
  return {
    ...id,
    place: Object.values(id).join('\0'),
    managed,
    state: sleepStateOf(workload, resource?.status),
    conflict: resource?.status.conflict !== undefined && !gitops().shrinks,
    tool: tool ?? 'none',
    verdict,
    replicas: workload.replicas,
    claims,
    member: memberOf(workload, resource, settings, gitops()),
    requests: inGib(requestsOf(workload, Math.max(0, replicas - floor))),
    hourAwake: hourOf(id, reservedAwake(observation)),
    /** The same for workloads that one and the same change fixes. */
    fixKey:
      fix &&
      fingerprint([deployedBy?.cluster ?? cluster.name, fix.where, fix.yaml]),
    /** Where the fixes for a whole repository would change it, as far as its tool says. */
    toFix: managed && fix ? ownFixesOf(observation).toFix : undefined,
  };
}

export type Row = ReturnType<typeof rowOf>;
