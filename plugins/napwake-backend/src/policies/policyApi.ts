import {
  ConflictError,
  InputError,
  NotAllowedError,
  NotFoundError,
} from '@backstage/errors';
import {
  PolicyPreview,
  PolicySpec,
  PolicyView,
} from '@napwake/backstage-plugin-napwake-common';
import {
  isOrdinary,
  Policy,
  POLICY_NAME,
  POLICY_SAVED_BY,
  policySelects,
  readPolicy,
  Toolbox,
  winnerFirst,
} from '@napwake/core';
import {
  deletePolicy,
  describeError,
  getObject,
  hasStatus,
  INSTALL_REMEDY,
  savePolicy,
  SLEEP_POLICIES,
} from '@napwake/kube';
import { Caller } from '../access/caller';
import { Cluster } from '../clusters/cluster';
import { Clusters } from '../clusters/clusters';
import { draftPolicy, problemsOf } from './draft';
import { previewOf } from './preview';

/** With `version`, the caller says which policy they have seen. An empty one is none. */
function insistOnVersion(
  name: string,
  existing: Policy | undefined,
  version: string | undefined,
): void {
  if (version === undefined || version === (existing?.resourceVersion ?? ''))
    return;
  if (!existing)
    throw new ConflictError(
      `The SleepPolicy ${name} has been deleted since it was opened.`,
    );
  throw new ConflictError(
    version
      ? `The SleepPolicy ${name} has been changed since it was opened${existing.savedBy ? `, last by ${existing.savedBy}` : ''}.`
      : `A SleepPolicy is already named ${name}.`,
  );
}

function policyView(cluster: Cluster, policy: Policy): PolicyView {
  const { name, source, spec } = policy;
  const { cache } = cluster;
  const matches = [...cache.managedWorkloads()].filter(workload =>
    policySelects(policy, workload, cache.namespace(workload.namespace)),
  ).length;
  return {
    cluster: cluster.name,
    name,
    source,
    spec,
    version: policy.resourceVersion,
    savedBy: policy.savedBy,
    matches,
    inForce: cluster.takesPoliciesFrom(source),
    problems: problemsOf(policy),
  };
}

/** Napwake writes only policies that are labelled as its own. */
export class PolicyApi {
  constructor(
    private readonly services: {
      clusters: Clusters;
      tools: Toolbox;
    },
  ) {}

  list(): PolicyView[] {
    const ordinary = (cluster: Cluster) =>
      cluster.cache.policies().filter(isOrdinary);
    return this.services.clusters.all().flatMap(cluster =>
      ordinary(cluster)
        .sort(winnerFirst)
        .map(policy => policyView(cluster, policy)),
    );
  }

  async save(
    clusterName: string,
    name: string,
    { spec, version, by }: { spec: PolicySpec; version?: string; by: string },
  ): Promise<PolicyView> {
    draftPolicy(name, spec, this.services.tools);
    const cluster = this.#writable(clusterName);
    const existing = await this.#current(cluster, name);
    if (existing?.source === 'git')
      throw new InputError(
        `A SleepPolicy from Git is already named ${name}. Change that one in Git, or choose another name.`,
      );
    insistOnVersion(name, existing, version);
    const saved = await explained(
      cluster,
      savePolicy(cluster.client, name, spec, existing, {
        [POLICY_SAVED_BY]: by,
      }),
    );
    cluster.cache.rememberPolicy(saved);
    return policyView(cluster, readPolicy(saved, this.services.tools));
  }

  async preview(
    caller: Caller,
    clusterName: string,
    name: string,
    spec: PolicySpec,
  ): Promise<PolicyPreview> {
    const { clusters, tools } = this.services;
    const draft = draftPolicy(name, spec, tools);
    const cluster = clusters.require(clusterName);
    if (cluster.view().state !== 'ready')
      throw new ConflictError(
        `Napwake cannot see into the cluster ${cluster.name} just now, so it cannot tell which workloads this policy would match.`,
      );
    return previewOf(caller, cluster, draft);
  }

  async delete(
    clusterName: string,
    name: string,
    version?: string,
  ): Promise<void> {
    const cluster = this.#writable(clusterName);
    const existing = await this.#current(cluster, name);
    if (!existing || !isOrdinary(existing))
      throw new NotFoundError(
        `There is no SleepPolicy ${name} in ${cluster.name}.`,
      );
    if (existing.source === 'git')
      throw new NotAllowedError(
        `The SleepPolicy ${name} comes from Git, and is read-only here.`,
      );
    insistOnVersion(name, existing, version);
    await explained(cluster, deletePolicy(cluster.client, existing));
  }

  /** From the API server, since a cache may lack one that Git has just made. */
  async #current(cluster: Cluster, name: string): Promise<Policy | undefined> {
    const object =
      POLICY_NAME.test(name) &&
      (await explained(
        cluster,
        getObject(cluster.client, SLEEP_POLICIES, { name }),
      ));
    return object ? readPolicy(object, this.services.tools) : undefined;
  }

  #writable(name: string): Cluster {
    const cluster = this.services.clusters.require(name);
    if (!cluster.hasWrites)
      throw new NotAllowedError(
        `Napwake is not allowed to change anything in the cluster ${name}. To allow it, add the cluster to napwake.writes in app-config.`,
      );
    if (!cluster.takesPoliciesFrom('portal'))
      throw new NotAllowedError(
        `The cluster ${name} takes its policies from Git alone. Commit this one there instead.`,
      );
    return cluster;
  }
}

function explained<T>({ name }: Cluster, call: Promise<T>): Promise<T> {
  return call.catch(error => {
    if (hasStatus(error, 422)) throw new InputError(describeError(error));
    throw new ConflictError(
      hasStatus(error, 404)
        ? `The SleepPolicy CRD is not installed in ${name}. ${INSTALL_REMEDY}`
        : `The cluster ${name} did not take the change: ${describeError(error)}.`,
    );
  });
}
