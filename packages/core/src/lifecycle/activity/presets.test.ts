import { readWorkload } from '../../model';
import { keysOfWorkloads, presetNamed } from './presets';

const HASH = 'af329269dd38031b03e3';
const metadata = name => ({ name, namespace: 'shop' });
const workloadOf = name =>
  readWorkload('Deployment', {
    metadata: metadata(name),
    spec: {
      template: {
        metadata: { labels: { app: name } },
        spec: { containers: [] },
      },
    },
  });
const service = (name, selector) => ({
  metadata: metadata(name),
  spec: { selector, ports: [{ name: 'web', port: 80 }] },
});
const OBJECTS = {
  services: [
    service('cart', { app: 'cart', 'rollouts-pod-template-hash': '5d8f7c' }),
    service('old-cart', { app: 'old-cart' }),
  ],
  ingresses: [
    {
      metadata: metadata('front.door'),
      spec: {
        rules: [
          {
            http: {
              paths: [
                {
                  backend: { service: { name: 'cart', port: { number: 80 } } },
                },
              ],
            },
          },
        ],
      },
    },
  ],
  grpcroutes: [
    {
      metadata: metadata('calls'),
      spec: { rules: [{ backendRefs: [{ name: 'cart' }] }] },
    },
  ],
};

async function whoHas(
  name,
  labels,
  workloads = ['cart', 'old-cart'].map(workloadOf),
  objects = OBJECTS,
) {
  const preset = presetNamed(name);
  const keysOf = await keysOfWorkloads(preset, async ({ plural }, read) =>
    objects[plural]?.map(read),
  );
  return workloads
    .filter(one =>
      keysOf(one).some(key => preset.keysOfSeries(labels).includes(key)),
    )
    .map(one => one.name);
}

it.each([
  'shop-cart-80@kubernetes',
  'shop-cart-80@kubernetesgateway',
  'shop-cart-http-80@kubernetesgateway',
  'shop-cart-80-grpc@kubernetesgateway',
  `httproute-shop-front-gw-infra-main-ep-web-0-${HASH}-svc-shop-cart-0@kubernetesgateway`,
  'shop-front-door-cart-80@kubernetesingressnginx',
])(
  "Traefik's service %s is about the workload behind a Service of Argo Rollouts",
  async name =>
    expect(await whoHas('traefik', { service: name })).toEqual(['cart']),
);

it.each([
  'grpcroute/shop/calls/rule/0',
  'service/shop/cart/80',
  'service/shop/cart/80/http',
  'other/cart|shop/cart',
])("so is Envoy Gateway's cluster %s", async name =>
  expect(await whoHas('envoy-gateway', { envoy_cluster_name: name })).toEqual([
    'cart',
  ]),
);

it("an operator's resource is found by the Service that it owns", async () => {
  const kibana = {
    ...workloadOf('logs'),
    kind: 'Kibana',
    podLabels: {},
    ofKind: { definition: {} },
  };
  const owned = service('logs-kb-http', { name: 'logs' });
  owned.metadata.ownerReferences = [
    {
      apiVersion: 'kibana.k8s.elastic.co/v1',
      kind: 'Kibana',
      name: 'logs',
      uid: '1',
    },
  ];
  expect(
    await whoHas(
      'ingress-nginx',
      { namespace: 'shop', service: 'logs-kb-http' },
      [kibana],
      { services: [owned] },
    ),
  ).toEqual(['logs']);
});
