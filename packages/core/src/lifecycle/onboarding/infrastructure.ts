import {
  asMarked,
  Fact,
  fact,
  PROTECTED_LABEL,
  valuesOf,
  Workload,
} from '../../model';

/** Without tags and digests. */
export const repositoriesOf = (workload: Workload) =>
  workload.containers.map(({ image }) =>
    image.replace(/(:[^/@]*)?(@.*)?$/, ''),
  );

/** An image is known by the end of its path, since a mirror changes the start. */
const endingIn = (...paths: string[]) =>
  new RegExp(`(^|[/-])(${paths.join('|')})(-(amd64|arm64|chroot|fips|ubi))?$`);

/** How the controllers of one sort are recognised. */
interface Signs {
  why: Fact;
  images: RegExp;
  /** These count only in the first container, since services also run them as sidecars. */
  mainImages?: RegExp;
  /** Values of `app.kubernetes.io/name`, which stays the same under any image. */
  names?: RegExp;
  labels?: Record<string, RegExp>;
}

const CONTROLLERS: Signs[] = [
  {
    why: fact('is-node-autoscaler'),
    images: endingIn(
      'karpenter(/controller)?',
      'cluster-autoscaler',
      'cluster-proportional-autoscaler',
    ),
    names: /^(karpenter|([a-z]+-)?cluster-autoscaler)$/,
  },
  {
    why: fact('is-ingress-controller'),
    images: endingIn(
      'ingress-controller',
      'ingress-nginx/controller',
      'nginx(-plus)?-ingress',
      'nginx-gateway-fabric',
      'haproxy-(ingress|unified-gateway)',
      'haproxytech/kubernetes-ingress',
      '(projectcontour|bitnami)/contour',
      'envoyproxy/gateway',
      'emissaryingress/emissary',
      'istio(-release)?/pilot',
      'aws-load-balancer-controller',
      'metallb[/-]controller',
    ),
    mainImages: /(^|\/)(traefik|kong|kong-gateway)$/,
    names:
      /^(ingress-nginx|nginx-ingress|traefik|contour|istiod|aws-load-balancer-controller)$/,
    labels: {
      istio: /^(ingress|egress|eastwest)(gateway)?$/,
      'gateway.networking.k8s.io/gateway-name': /./,
      'app.kubernetes.io/managed-by': /^envoy-gateway$/,
    },
  },
  {
    why: fact('is-storage-controller'),
    images: endingIn(
      'csi-(provisioner|attacher|resizer|snapshotter|driver)',
      'external-(provisioner|attacher)',
      'sig-storage/snapshot-controller',
      'local-path-provisioner',
    ),
  },
  {
    why: fact('is-dns-controller'),
    images: endingIn('external-dns'),
    mainImages: endingIn('coredns'),
    names: /^(coredns|external-dns)$/,
  },
  {
    // Those of the shipped kinds.
    why: fact('is-operator'),
    images: endingIn(
      'cloudnative-pg',
      'plugin-barman-cloud',
      'eck-operator',
      'percona-[a-z-]+-operator',
      'postgres-operator',
      'prometheus-operator',
      'rabbitmq(operator)?[/-]cluster-operator',
      'strimzi/operator',
    ),
  },
];

/** The habits of Kubebuilder, the Operator SDK and the Operator Lifecycle Manager. */
const ANY_OPERATOR: Signs = {
  why: fact('looks-like-operator'),
  images: endingIn('operator', 'controller-manager'),
  labels: {
    'control-plane': /(controller-manager|operator)$/,
    'app.kubernetes.io/component': /(^|-)(operator|controller-manager)$/,
    'olm.owner.kind': /^ClusterServiceVersion$/,
  },
};

function shows(workload: Workload, signs: Signs): boolean {
  const images = repositoriesOf(workload);
  const hasLabel = (key: string, pattern: RegExp | undefined) =>
    [workload.labels[key], workload.podLabels[key]].some(
      value => value !== undefined && pattern?.test(value),
    );
  return (
    images.some(image => signs.images.test(image)) ||
    signs.mainImages?.test(images[0] ?? '') ||
    hasLabel('app.kubernetes.io/name', signs.names) ||
    Object.entries(signs.labels ?? {}).some(([key, pattern]) =>
      hasLabel(key, pattern),
    )
  );
}

/** A name alone says little, since a business has operators too. */
const isNamedLikeOperator = ({ name, containers }: Workload) =>
  name.endsWith('controller-manager') ||
  (/(^|-)operator$/.test(name) &&
    containers.some(one => ['manager', 'operator'].includes(one.name)));

/** Why other workloads could not run, wake or be reached while this one slept. */
export function infrastructureRoleOf(workload: Workload): Fact | undefined {
  if (!workload.ofKind.podsMadeBy) return undefined;
  const known = CONTROLLERS.find(signs => shows(workload, signs));
  if (known) return known.why;
  // Any `protected` that is left by now says "false", which corrects a wrong guess.
  const isDenied = () =>
    valuesOf(PROTECTED_LABEL, asMarked(workload)).length > 0;
  return (workload.startsAsController ||
    shows(workload, ANY_OPERATOR) ||
    isNamedLikeOperator(workload)) &&
    !isDenied()
    ? ANY_OPERATOR.why
    : undefined;
}
