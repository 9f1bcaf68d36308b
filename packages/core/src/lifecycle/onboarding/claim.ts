import {
  isLabelValue,
  KUBERNETES_CLUSTER,
  KUBERNETES_ID,
  KUBERNETES_NAMESPACE,
  KUBERNETES_SELECTOR,
  MANAGED,
  matchesSelector,
  parseBoolean,
  parseSelector,
  quote,
  Selector,
  StringMap,
  valuesOf,
  Workload,
} from '../../model';

export interface CatalogEntity {
  ref: string;
  owners: string[];
  /** Entity refs. */
  dependsOn?: string[];
  system?: string;
  annotations: StringMap;
  labels?: StringMap;
  /** Where its `catalog-info.yaml` is. */
  file?: string;
  sourceLocation?: string;
}

/** Which workloads an entity says are its own. */
export interface Claim extends CatalogEntity {
  /** `undefined` when the entity does not say. */
  managed?: boolean;
  /** `undefined` when it names no workloads, or names them in a way that cannot be read. */
  scope?: {
    selector: Selector;
    selectorText: string;
    namespaces?: string[];
    cluster?: string;
  };
  problems: string[];
}

const NAMESPACE_NAME = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;

function readScope(
  annotations: StringMap,
  clusters: string[],
  problems: string[],
): Claim['scope'] {
  const given = (key: string) => annotations[key]?.trim() || undefined;
  const refuse = (key: string, problem: string) => {
    problems.push(`${key} is ${quote(annotations[key] ?? '')}. ${problem}`);
    return undefined;
  };

  const id = given(KUBERNETES_ID);
  let selectorText = given(KUBERNETES_SELECTOR);
  if (selectorText === undefined) {
    if (id === undefined) return undefined;
    if (!isLabelValue(id))
      return refuse(
        KUBERNETES_ID,
        'It must be a label value: at most 63 letters, digits, "-", "_" or ".".',
      );
    selectorText = `${KUBERNETES_ID}=${id}`;
  }
  const selector = parseSelector(selectorText);
  if (!selector.ok) return refuse(KUBERNETES_SELECTOR, selector.problem);

  const namespaces = given(KUBERNETES_NAMESPACE)
    ?.toLowerCase()
    .split(',')
    .map(name => name.trim())
    .filter(Boolean);
  if (
    namespaces &&
    (namespaces.length === 0 ||
      !namespaces.every(name => NAMESPACE_NAME.test(name)))
  ) {
    return refuse(
      KUBERNETES_NAMESPACE,
      'Give one namespace name, or several with commas.',
    );
  }

  const typedCluster = given(KUBERNETES_CLUSTER);
  const alike = clusters.filter(
    name => name.toLowerCase() === typedCluster?.toLowerCase(),
  );
  const cluster =
    alike.length === 1 ? alike[0] : alike.find(name => name === typedCluster);
  if (typedCluster !== undefined && cluster === undefined) {
    return refuse(
      KUBERNETES_CLUSTER,
      `No cluster has that name. The known clusters are: ${clusters.join(', ') || 'none'}.`,
    );
  }
  return { selector: selector.value, selectorText, namespaces, cluster };
}

export function readClaim(entity: CatalogEntity, clusters: string[]): Claim {
  const problems: string[] = [];
  const scope = readScope(entity.annotations, clusters, problems);

  const [typed] = valuesOf(MANAGED, { annotations: entity.annotations });
  if (typed === undefined) return { ...entity, scope, problems };
  const managed = parseBoolean(typed);
  if (!managed.ok)
    problems.push(`${MANAGED} is ${quote(typed)}. ${managed.problem}`);
  return { ...entity, managed: managed.ok && managed.value, scope, problems };
}

function inScope(
  { scope }: Claim,
  cluster: string,
  namespace: string,
  labels: StringMap,
): boolean {
  return (
    scope !== undefined &&
    (scope.cluster ?? cluster) === cluster &&
    (scope.namespaces?.includes(namespace) ?? true) &&
    matchesSelector(scope.selector, labels)
  );
}

export const claimsWorkload = (
  claim: Claim,
  cluster: string,
  workload: Workload,
) => inScope(claim, cluster, workload.namespace, workload.labels);

/** The commonest slip: the label is on the pod template and not on the workload. */
export const claimsOnlyItsPods = (
  claim: Claim,
  cluster: string,
  workload: Workload,
) =>
  inScope(claim, cluster, workload.namespace, workload.podLabels) &&
  !claimsWorkload(claim, cluster, workload);
