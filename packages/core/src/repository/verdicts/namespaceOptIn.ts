import { MANAGED, toSnippet } from '../../model';
import { Assessment } from '../descriptors/assessment';

export function namespaceManifest(
  name: string,
  where = "The Namespace's manifest",
): Assessment['namespaceOptIn'] {
  const metadata = { name, labels: { [MANAGED]: 'true' } };
  return {
    where,
    yaml: toSnippet({ apiVersion: 'v1', kind: 'Namespace', metadata }),
  };
}
