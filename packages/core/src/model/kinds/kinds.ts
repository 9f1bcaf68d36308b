import { KindFacts } from './adapter';
import { cronJob } from './cronJob';
import { daemonSet } from './daemonSet';
import { deployment } from './deployment';
import { rollout } from './rollout';
import { statefulSet } from './statefulSet';

/**
 * `Deployment`, `StatefulSet`, `Rollout`, `CronJob`, `DaemonSet`, or a kind that a WorkloadKind defines.
 * @public
 */
export type WorkloadKind = string;

export const BUILT_IN_KINDS = [
  deployment,
  statefulSet,
  rollout,
  cronJob,
  daemonSet,
];

export const builtInKind = (name: string) =>
  BUILT_IN_KINDS.find(({ kind }) => kind === name);

export const kindOf = ({ ofKind }: { ofKind: KindFacts }) => ofKind;

export const apiVersionOf = ({ ofKind }: { ofKind: KindFacts }) =>
  `${ofKind.group}/${ofKind.version}`;

/** Takes what kubectl takes: `Deployment`, `deploy`, `deployments.apps`. */
export function parseKind(
  text: string,
  among: KindFacts[] = BUILT_IN_KINDS,
): WorkloadKind | undefined {
  const typed = text.trim().toLowerCase();
  return among.find(({ kind, group, plural, shortName = plural }) =>
    [kind.toLowerCase(), plural, shortName].some(
      name => typed === name || typed === `${name}.${group}`,
    ),
  )?.kind;
}

/** What an autoscaler's target is when it names no kind. */
export const DEFAULT_SCALE_TARGET = 'Deployment';

/** Those that a kustomization's `replicas:` list reaches. */
export const COUNTED_BY_KUSTOMIZE = [
  'Deployment',
  'StatefulSet',
  'ReplicaSet',
  'ReplicationController',
];

/** Its pods are copies of one template, in a number that can be chosen. Only those can shrink, or get the doorman. */
export const runsReplicas = ({ ofKind }: { ofKind: KindFacts }) =>
  ofKind.podsMadeBy !== undefined && ofKind.way.countsPods;

/** The controllers of pods that Cluster Autoscaler trusts to make them again. */
export const REPLICATING_KINDS = [
  'ReplicationController',
  'Job',
  'ReplicaSet',
  'StatefulSet',
];
