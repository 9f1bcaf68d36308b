import { FieldManager } from '../objects/fieldManagers';
import { Workload } from './workload';

/**
 * The fields of one group that one field manager owns.
 * @public
 */
export interface FieldOwner {
  field: 'replicas' | 'images' | 'resources' | 'sidecars' | 'annotations';
  manager: string;
  /** What this field manager is, in plain words, if Napwake knows it. */
  description?: string;
  /** The names of the containers, or the keys of the annotations, that it owns. */
  items: string[];
}

const SIDECARS =
  /^(istio-(proxy|init|validation)|linkerd-(proxy|init)|envoy(-sidecar)?|consul-dataplane|kuma-sidecar|vault-agent(-init)?|daprd)$/;

export const isSidecar = (container: string) => SIDECARS.test(container);

const KNOWN_MANAGERS: [RegExp, string][] = [
  [/^napwake$/, 'Napwake'],
  [/^kube-controller-manager$/, 'Kubernetes itself'],
  [/^horizontal-pod-autoscaler/, 'a HorizontalPodAutoscaler'],
  [/^keda/, 'KEDA'],
  [/^(vpa|vertical-pod-autoscaler)/, 'the Vertical Pod Autoscaler'],
  [/^(istio|pilot-discovery)/, 'the Istio service mesh'],
  [/^linkerd/, 'the Linkerd service mesh'],
  [/^consul/, 'the Consul service mesh'],
  [/^kuma/, 'the Kuma service mesh'],
  [/^(cert-manager|cainjector)/, 'cert-manager'],
  [/^rollouts-controller$/, 'Argo Rollouts'],
  [/^argocd-server$/, "someone in Argo CD's UI or CLI"],
  [/^kubectl-client-side-apply$/, 'kubectl apply'],
  [/^kubectl/, 'someone with kubectl'],
];

const describeManager = ({ name, throughScale }: FieldManager) =>
  name === 'kube-controller-manager' && throughScale
    ? 'a HorizontalPodAutoscaler'
    : KNOWN_MANAGERS.find(([pattern]) => pattern.test(name))?.[1];

export function fieldOwners(
  { managers, containers }: Workload,
  tools: { ofManager(name: string): { name: string } | undefined },
): FieldOwner[] {
  const mainContainer =
    containers.find(container => !SIDECARS.test(container.name))?.name ?? '';
  const sidecarsOf = (manager: FieldManager) =>
    manager.containers.includes(mainContainer)
      ? manager.containers.filter(name => SIDECARS.test(name))
      : manager.containers;

  const share = (
    field: FieldOwner['field'],
    manager: FieldManager,
    items: string[],
  ): FieldOwner => ({
    field,
    manager: manager.name,
    description:
      tools.ofManager(manager.name)?.name ?? describeManager(manager),
    items,
  });
  const shares = (
    field: FieldOwner['field'],
    itemsOf: (manager: FieldManager) => string[],
  ) =>
    managers
      .map(manager => share(field, manager, itemsOf(manager)))
      .filter(({ items }) => items.length > 0);

  return [
    ...managers
      .filter(manager => manager.ownsReplicas)
      .map(manager => share('replicas', manager, [])),
    ...shares('images', manager => manager.images),
    ...shares('resources', manager => manager.resources),
    ...shares('sidecars', sidecarsOf),
    ...shares('annotations', manager => manager.annotations),
  ];
}
