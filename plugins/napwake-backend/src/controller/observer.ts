import {
  assess,
  autoscalersOf,
  Claim,
  evidenceBeforePause,
  Observation,
  otherScalersOf,
  policiesFor,
  routingOf,
  settingsOf,
  standingOf,
  Workload,
} from '@napwake/core';
import { findOwnPod } from '@napwake/kube';
import type { Cluster } from '../clusters/cluster';
import { fixUrl, manualUrl } from '../clusters/links';

function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** Gathers what is known of a workload. The controller and the API both look through it, so they agree. */
export class Observer {
  readonly #ownPod = findOwnPod();

  constructor(private readonly cluster: Cluster) {}

  observe(workload: Workload): Observation & { claims: Claim[] } {
    const { name: cluster, cache, sampler, services } = this.cluster;
    const { config, dependencies, directory, index, jq, links } = services;
    const [resource, ...otherResources] = cache.resourcesFor(workload);
    const claims = directory.claimsOn(cluster, workload);
    const namespace = cache.namespace(workload.namespace);
    const policies = policiesFor(
      this.cluster.policiesInForce(),
      workload,
      namespace,
    );
    const standing = standingOf({
      workload,
      resource,
      claims,
      namespace,
      catalog: directory,
      ownPod: this.#ownPod,
      otherScaler: otherScalersOf({ cluster, index }, workload, namespace)[0],
    });
    const settings = settingsOf({
      workload,
      resource,
      claims,
      namespace,
      policies,
      entitiesUnknown: standing.kind === 'undecided',
      defaults: config.defaults,
    });
    const subject = {
      cluster,
      workload,
      evidence: resource?.status.evidence,
      ownedMode: settings.values['owned-mode'],
      index,
      jq,
    };
    const gitops = once(() => assess(subject));
    return {
      workload,
      resource,
      otherResources,
      claims,
      standing,
      settings,
      policies,
      crdInstalled: cache.resourceState.kind !== 'absent',
      emergencyStop: services.emergencyStop() !== undefined,
      fresh: cache.isFresh,
      signals: () => sampler.signalsOf(workload),
      neighbours: once(() => dependencies.neighboursOf(cluster, workload)),
      autoscalers: once(() => autoscalersOf(subject)),
      routing: once(() => routingOf(workload, cache.network)),
      routeSettle: config.doorman.settle,
      gitops,
      evidence() {
        const { tool } = gitops();
        return tool ? evidenceBeforePause(subject, tool) : undefined;
      },
      fixUrl: () => fixUrl(links, { ...workload, cluster }, claims[0]?.ref),
      manualUrl: tool => manualUrl(links, tool),
      dependencyWait: config.dependencies.wait,
      ...config.gitops,
    };
  }
}
