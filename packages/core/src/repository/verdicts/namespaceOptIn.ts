import { LRUCache } from 'lru-cache';
import { MANAGED, toYaml } from '../../model';
import { Assessment } from '../descriptors/assessment';

// The same for every workload of a namespace, and writing YAML is the slow part of a scan.
const manifests = new LRUCache<string, string>({
  max: 10_000,
  memoMethod: name =>
    toYaml({
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name, labels: { [MANAGED]: 'true' } },
    }),
});

export function namespaceManifest(
  name: string,
  where = "The Namespace's manifest",
): Assessment['namespaceOptIn'] {
  return { where, yaml: manifests.memo(name) };
}
