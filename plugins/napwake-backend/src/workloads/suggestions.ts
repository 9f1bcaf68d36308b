import { ServiceUnavailableError } from '@backstage/errors';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  asDependency,
  dependsOnLines,
  placeIn,
  placeKey,
  SuggestedDependencies,
} from '@napwake/core';
import { DependencyFinder } from '@napwake/kube';
import { ObservedWorkload } from '../access/observedWorkload';

/** Only what is not yet a dependency, and what the caller may see. */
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
    if (!declared.has(placeKey(place)) && (await maySee(place)))
      suggestions.push({ ...one, workload: place });
  }
  const names = suggestions.map(one => asDependency(workload, one.workload));
  return {
    suggestions,
    unread,
    yaml:
      names.length > 0
        ? dependsOnLines(settings.values['depends-on'], names)
        : undefined,
  };
}
