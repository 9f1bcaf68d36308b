import { ServiceUnavailableError } from '@backstage/errors';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  asDependency,
  dependsOnLines,
  isIgnoredDependency,
  placeIn,
  placeKey,
  placeOf,
  SuggestedDependencies,
} from '@napwake/core';
import { DependencyFinder } from '@napwake/kube';
import { ObservedWorkload } from '../access/observedWorkload';

/** Only what the caller may see. */
export async function suggestionsFor(
  observed: ObservedWorkload,
  maySee: (place: WorkloadId) => Promise<boolean>,
): Promise<SuggestedDependencies> {
  const { cluster, workload, settings } = observed;
  const { found, unread } = await new DependencyFinder(
    cluster.client,
    cluster.cache.workloads.all(),
  )
    .suggestFor(workload)
    .catch(error =>
      Promise.reject(
        new ServiceUnavailableError(
          `The cluster ${cluster.name} cannot be read`,
          error,
        ),
      ),
    );
  const declared = new Set(cluster.needsOf(workload).map(placeKey));
  const suggestions: SuggestedDependencies['suggestions'] = [];
  for (const one of found) {
    const place = placeIn(cluster.name, one.workload);
    const isIgnored = isIgnoredDependency(
      settings.values['ignore-dependencies'],
      workload,
      place,
    );
    if (!declared.has(placeKey(place)) && !isIgnored && (await maySee(place)))
      suggestions.push({ ...one, workload: place });
  }
  const dependencies: SuggestedDependencies['dependencies'] = [];
  for (const [node, origin] of cluster.originsOf(workload))
    if (await maySee(node))
      dependencies.push({ workload: placeOf(node), origin });
  const names = suggestions.map(one => asDependency(workload, one.workload));
  return {
    dependencies,
    suggestions,
    unread,
    yaml:
      names.length > 0
        ? dependsOnLines(settings.values['depends-on'], names)
        : undefined,
  };
}
