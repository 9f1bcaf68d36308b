import { API_GROUP, KindFacts } from '@napwake/core';

/** A kind of object, and where the API server has it. */
export interface Resource {
  group: string;
  /** Newest first. The first that the server has is used. */
  versions: readonly string[];
  plural: string;
  /** Only the object of this name is read, which lets RBAC be that narrow too. */
  onlyNamed?: string;
}

export const NAMESPACES: Resource = {
  group: '',
  versions: ['v1'],
  plural: 'namespaces',
};
export const EVENTS: Resource = {
  group: '',
  versions: ['v1'],
  plural: 'events',
};
export const CONFIG_MAPS: Resource = {
  group: '',
  versions: ['v1'],
  plural: 'configmaps',
};
export const SERVICES: Resource = {
  group: '',
  versions: ['v1'],
  plural: 'services',
};
export const ENDPOINT_SLICES: Resource = {
  group: 'discovery.k8s.io',
  versions: ['v1'],
  plural: 'endpointslices',
};
export const OPENSHIFT_ROUTES: Resource = {
  group: 'route.openshift.io',
  versions: ['v1'],
  plural: 'routes',
};
export const LEASES: Resource = {
  group: 'coordination.k8s.io',
  versions: ['v1'],
  plural: 'leases',
};
export const MANAGED_WORKLOADS: Resource = {
  group: API_GROUP,
  versions: ['v1alpha1'],
  plural: 'managedworkloads',
};

export const SLEEP_POLICIES: Resource = {
  group: API_GROUP,
  versions: ['v1alpha1'],
  plural: 'sleeppolicies',
};
export const POD_METRICS: Resource = {
  group: 'metrics.k8s.io',
  versions: ['v1beta1'],
  plural: 'pods',
};

export const WORKLOAD_KINDS: Resource = {
  group: API_GROUP,
  versions: ['v1alpha1'],
  plural: 'workloadkinds',
};
export const PODS: Resource = { group: '', versions: ['v1'], plural: 'pods' };

export const workloadResource = ({
  group,
  version,
  plural,
}: Pick<KindFacts, 'group' | 'version' | 'plural'>): Resource => ({
  group,
  versions: [version],
  plural,
});

export const CRDS: Resource = {
  group: 'apiextensions.k8s.io',
  versions: ['v1'],
  plural: 'customresourcedefinitions',
};

export const resourceName = ({ plural, group }: Resource) =>
  group ? `${plural}.${group}` : plural;

const CLUSTER_SCOPED =
  /^(namespaces|nodes|(sleeppolicies|workloadkinds)\.napwake\.dev|\w+\.(apiextensions|apiregistration|admissionregistration)\.k8s\.io)$/;

export const isNamespaced = (resource: Resource) =>
  !CLUSTER_SCOPED.test(resourceName(resource));

export function pathOf(
  resource: Resource,
  where: { namespace?: string; name?: string } = {},
  version = resource.versions[0],
): string {
  const { namespace, name } = where;
  return [
    resource.group ? `/apis/${resource.group}/${version}` : `/api/${version}`,
    namespace && `namespaces/${encodeURIComponent(namespace)}`,
    resource.plural,
    name && encodeURIComponent(name),
  ]
    .filter(Boolean)
    .join('/');
}

export const LEASE_NAME = 'napwake';

/** Where a tool's objects usually are, for a user who may not list them in all namespaces. */
export const USUAL_NAMESPACES = ['argocd', 'flux-system'];
