import { Daemon, installKinds, tokenFor } from '@napwake/sandbox';
import { call } from '../harness/services';

export const ENTRY_POINTS = {
  web: 8000,
  websecure: 8001,
  passthrough: 8002,
  postgres: 8003,
  redis: 8004,
  metrics: 8005,
};

// Without their real schemas. Traefik waits until it can list all of them.
const KINDS = [
  'IngressRoute',
  'IngressRouteTCP',
  'IngressRouteUDP',
  'Middleware',
  'MiddlewareTCP',
  'ServersTransport',
  'ServersTransportTCP',
  'TLSOption',
  'TLSStore',
  'TraefikService',
];

const GATEWAY_API = 'gateway.networking.k8s.io/v1';
const GATEWAY_KINDS = [
  { kind: 'GatewayClass', plural: 'gatewayclasses', scope: 'Cluster' },
  { kind: 'BackendTLSPolicy', plural: 'backendtlspolicies' },
  { kind: 'ReferenceGrant', apiVersion: `${GATEWAY_API}beta1` },
  ...['Gateway', 'HTTPRoute', 'GRPCRoute', 'TLSRoute'].map(kind => ({ kind })),
];

/** The real Traefik, which reads the sandbox's Ingresses and EndpointSlices. */
export async function startTraefik({ plane, kubectl }, usesClusterIps) {
  await installKinds(plane, [
    ...KINDS.map(kind => ({ apiVersion: 'traefik.io/v1alpha1', kind })),
    ...GATEWAY_KINDS.map(kind => ({
      apiVersion: GATEWAY_API,
      subresources: { status: {} },
      ...kind,
    })),
  ]);
  await plane.api.send('POST', `/apis/${GATEWAY_API}/gatewayclasses`, {
    apiVersion: GATEWAY_API,
    kind: 'GatewayClass',
    metadata: { name: 'traefik' },
    spec: { controllerName: 'traefik.io/gateway-controller' },
  });
  await plane.api.create({
    apiVersion: GATEWAY_API,
    kind: 'Gateway',
    metadata: { name: 'main', namespace: 'default' },
    spec: {
      gatewayClassName: 'traefik',
      listeners: [
        {
          name: 'web',
          protocol: 'HTTP',
          port: ENTRY_POINTS.web,
          allowedRoutes: { namespaces: { from: 'All' } },
        },
      ],
    },
  });
  await kubectl('create', 'serviceaccount', 'traefik');
  await kubectl(
    'create',
    'clusterrolebinding',
    'traefik',
    '--clusterrole=cluster-admin',
    '--serviceaccount=default:traefik',
  );
  const access = {
    endpoint: plane.server,
    token: await tokenFor(plane, 'default', 'traefik'),
    certAuthFilePath: plane.caFile,
    nativeLBByDefault: usesClusterIps,
  };
  const traefik = new Daemon(
    'traefik',
    [
      '--global.checkNewVersion=false',
      // Its default of two seconds would only make each of many rounds longer.
      '--providers.providersThrottleDuration=100ms',
      ...Object.entries(ENTRY_POINTS).map(
        ([name, port]) => `--entryPoints.${name}.address=127.0.0.1:${port}`,
      ),
      '--entryPoints.websecure.http.tls=true',
      '--metrics.prometheus.entryPoint=metrics',
      ...['kubernetesIngress', 'kubernetesCRD', 'kubernetesGateway'].flatMap(
        provider =>
          Object.entries(access).map(
            ([key, value]) => `--providers.${provider}.${key}=${value}`,
          ),
      ),
    ],
    plane.folder,
  );
  await traefik.untilReady(async () => {
    const probe = call(ENTRY_POINTS.web);
    await probe.connected();
    probe.socket.destroy();
  });
  return traefik;
}

export const ingress = ({ name, namespace }) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: {
    name,
    namespace,
    annotations: {
      'traefik.ingress.kubernetes.io/router.entrypoints': 'web,websecure',
    },
  },
  spec: {
    rules: [
      {
        host: `${name}.localhost`,
        http: {
          paths: [
            {
              path: '/',
              pathType: 'Prefix',
              backend: { service: { name, port: { name: 'http' } } },
            },
          ],
        },
      },
    ],
  },
});

export const ingressRoute = ({ name, namespace }) => ({
  apiVersion: 'traefik.io/v1alpha1',
  kind: 'IngressRoute',
  metadata: { name: `to-${name}`, namespace },
  spec: {
    entryPoints: ['web'],
    routes: [
      {
        kind: 'Rule',
        match: `Host(\`${name}.localhost\`)`,
        services: [{ name, port: 80 }],
      },
    ],
  },
});

/** With the defaults that the real schema would fill in. */
export const httpRoute = ({ name, namespace }) => ({
  apiVersion: GATEWAY_API,
  kind: 'HTTPRoute',
  metadata: { name: `to-${name}`, namespace },
  spec: {
    parentRefs: [
      {
        group: 'gateway.networking.k8s.io',
        kind: 'Gateway',
        namespace: 'default',
        name: 'main',
      },
    ],
    hostnames: [`${name}.localhost`],
    rules: [
      {
        matches: [{ path: { type: 'PathPrefix', value: '/' } }],
        backendRefs: [
          { group: '', kind: 'Service', name, port: 80, weight: 1 },
        ],
      },
    ],
  },
});

export const tcpRoute = ({ name, namespace }, entryPoint, port) => ({
  apiVersion: 'traefik.io/v1alpha1',
  kind: 'IngressRouteTCP',
  metadata: { name, namespace },
  spec: {
    entryPoints: [entryPoint],
    routes: [{ match: 'HostSNI(`*`)', services: [{ name, port }] }],
  },
});
