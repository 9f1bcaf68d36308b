import { DeployedWorkload } from '../descriptors/descriptor';
import { GitSource, repositoryName } from '../files/sources';

/** Where the cluster says that this fix belongs. */
export function sourcesOfFix(
  { origins, gitops }: DeployedWorkload,
  id: string,
): GitSource[] {
  if (gitops.fixes.some(fix => fix.id === id && fix.forAll))
    return origins.ofConfig ?? [];
  return origins.owner && id !== 'omit-replicas'
    ? origins.ofOwner
    : origins.workload;
}

/** Their repositories. If the cluster names none, every one that it knows of. */
export function repositoriesFor(
  deployed: DeployedWorkload,
  id: string,
): string[] {
  const { workload, ofOwner, ofConfig = [] } = deployed.origins;
  const namesOf = (sources: GitSource[]) => [
    ...new Set(sources.flatMap(({ url }) => (url ? repositoryName(url) : []))),
  ];
  const own = namesOf(sourcesOfFix(deployed, id));
  return own.length > 0 ? own : namesOf([...workload, ...ofOwner, ...ofConfig]);
}
