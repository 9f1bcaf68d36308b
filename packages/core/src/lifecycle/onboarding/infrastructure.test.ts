import { readWorkload } from '../../model';
import { builtInTools as tools } from '../../tools';
import { protectionOf } from './protections';

function protectionFor(
  images,
  { kind = 'Deployment', container = 'main', starts = {}, ...metadata } = {},
) {
  const containers = [images]
    .flat()
    .map(image => ({ name: container, image, ...starts }));
  const template = { spec: { containers } };
  const workload = readWorkload(kind, {
    metadata: { name: 'app', ...metadata },
    spec: { template, jobTemplate: { spec: { template } } },
  });
  return protectionOf(workload, { tools })?.code;
}

const IMAGES = {
  'is-operator': [
    'ghcr.io/cloudnative-pg/cloudnative-pg:1.27.0',
    'ghcr.io/cloudnative-pg/plugin-barman-cloud:v0.6.0',
    'docker.elastic.co/eck/eck-operator:3.0.0',
    'percona/percona-server-mongodb-operator:1.20.1',
    'percona/percona-server-mysql-operator:1.0.0',
    'docker.io/percona/percona-postgresql-operator:2.7.0',
    'mirror.example:5000/percona/percona-xtradb-cluster-operator:1.18.0',
    'quay.io/prometheus-operator/prometheus-operator:v0.82.2',
    'rabbitmqoperator/cluster-operator:2.17.2',
    'quay.io/strimzi/operator:0.47.0',
    'ghcr.io/zalando/postgres-operator:v1.14.0',
  ],
  'looks-like-operator': ['example/redis-operator:1', 'minio/operator:v7'],
  'is-node-autoscaler': [
    'public.ecr.aws/karpenter/controller:1.6.0@sha256:0a1b',
    'registry.k8s.io/autoscaling/cluster-autoscaler:v1.31.0',
  ],
  'is-ingress-controller': [
    'registry.k8s.io/ingress-nginx/controller:v1.13.0@sha256:0a1b',
    'registry.k8s.io/ingress-nginx/controller-chroot:v1.13.0',
    'nginx/nginx-ingress:5.0.0',
    'ghcr.io/nginx/nginx-gateway-fabric:2.6.1',
    'docker.io/traefik:v3.5',
    'kong:3.9',
    'kong/kubernetes-ingress-controller:3.5',
    'docker.io/haproxytech/kubernetes-ingress:3.1',
    'ghcr.io/projectcontour/contour:v1.32.0',
    'docker.io/envoyproxy/gateway:v1.5.0',
    'docker.io/istio/pilot:1.27.0',
    'public.ecr.aws/eks/aws-load-balancer-controller:v2.13.0',
  ],
  'is-storage-controller': [
    'public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.48.0',
    'registry.k8s.io/sig-storage/csi-provisioner:v5.3.0',
    'registry.k8s.io/sig-storage/nfs-subdir-external-provisioner:v4.0.2',
  ],
  'is-dns-controller': [
    'coredns/coredns:1.12.0',
    'registry.k8s.io/external-dns/external-dns:v0.18.0',
  ],
};

it.each(
  Object.entries(IMAGES).flatMap(([code, images]) =>
    images.map(image => [image, code]),
  ),
)('%s is never paused: %s', (image, code) => {
  expect(protectionFor(image)).toBe(code);
});

it.each([
  [{ labels: { 'app.kubernetes.io/name': 'karpenter' } }, 'is-node-autoscaler'],
  [{ labels: { istio: 'ingressgateway' } }, 'is-ingress-controller'],
  [
    { labels: { 'control-plane': 'controller-manager' } },
    'looks-like-operator',
  ],
  [
    { labels: { 'app.kubernetes.io/component': 'operator' } },
    'looks-like-operator',
  ],
  [{ starts: { args: ['--leader-elect'] } }, 'looks-like-operator'],
  [{ starts: { env: [{ name: 'WATCH_NAMESPACE' }] } }, 'looks-like-operator'],
  [{ name: 'cache-controller-manager' }, 'looks-like-operator'],
  [{ name: 'cache-operator', container: 'manager' }, 'looks-like-operator'],
])('under an image of any name, %j is never paused', (metadata, code) => {
  expect(protectionFor('mirror.example/image:1', metadata)).toBe(code);
});

it.each([
  ['nginx:1.29', { name: 'nginx' }],
  ['haproxy:3', {}],
  ['envoyproxy/envoy:v1.35', {}],
  ['traefik/whoami', {}],
  [['example/api', 'traefik:v3'], {}],
  ['example/operator-ui', { name: 'operator-ui' }],
  ['ghcr.io/zalando/postgres-operator-ui:v1.14.0', {}],
  ['example/travel', { name: 'tour-operator' }],
  ['example/cooperator', {}],
  ['example/payment-gateway', { name: 'api-gateway' }],
  [
    'jenkins/jenkins',
    { labels: { 'app.kubernetes.io/component': 'controller' } },
  ],
  [
    'percona/percona-xtradb-cluster-operator:1.18.0-backup',
    { kind: 'CronJob' },
  ],
])('%j with %j is an ordinary workload', (images, metadata) => {
  expect(protectionFor(images, metadata)).toBeUndefined();
});

it('protected=false corrects a guess, and frees no known controller', () => {
  const labels = { 'napwake.dev/protected': 'false' };
  expect([
    protectionFor('example/tour-operator', { labels }),
    protectionFor('quay.io/strimzi/operator', { labels }),
  ]).toEqual([undefined, 'is-operator']);
});
