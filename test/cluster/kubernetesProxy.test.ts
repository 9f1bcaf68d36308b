import {
  coreServices,
  createBackendModule,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import {
  mockCredentials,
  mockServices,
  startTestBackend,
} from '@backstage/backend-test-utils';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import kubernetesPlugin from '@backstage/plugin-kubernetes-backend';
import { kubernetesAuthStrategyExtensionPoint } from '@backstage/plugin-kubernetes-node';
import { installNapwake, tokenFor } from '@napwake/sandbox';
import { execFileSync } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { withBackendsPerTest } from '../harness/backend';
import { testCatalog } from '../harness/catalog';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';

// Backstage's real Kubernetes backend with its catalog locator. The catalog and the cloud's sign-in are simulated.

const sandbox = withSandbox();
const start = withBackendsPerTest(sandbox);
const tokens = {};

// The Kubernetes backend's proxy can keep the socket of a watch whose caller has left, and Jest's worker would then never exit.
const sent = [];
const noteRequest = ({ request }) => sent.push(request);
beforeAll(async () => {
  subscribe('http.client.request.start', noteRequest);
  await sandbox.kubectl('create', 'serviceaccount', 'backstage');
  await installNapwake(sandbox.plane, {
    subjects: [
      { kind: 'ServiceAccount', name: 'backstage', namespace: 'default' },
    ],
  });
  tokens.subject = await tokenFor(sandbox.plane, 'default', 'backstage');
});
afterAll(() => {
  unsubscribe('http.client.request.start', noteRequest);
  sent.forEach(request => request.destroy());
});

const clusterResource = (annotations = {}) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'Resource',
  metadata: {
    name: 'sandbox',
    annotations: {
      'kubernetes.io/api-server': sandbox.plane.server,
      'kubernetes.io/api-server-certificate-authority': readFileSync(
        sandbox.plane.caFile,
        'base64',
      ),
      'kubernetes.io/auth-provider': 'cloud',
      ...annotations,
    },
  },
  spec: { type: 'kubernetes-cluster' },
});

/** `resource` is what the Kubernetes backend finds in the catalog, and `resourceForNapwake` what Napwake finds. */
async function startPortal({
  token = tokens.subject,
  resource = clusterResource(),
  resourceForNapwake = resource,
  napwake = {},
} = {}) {
  const catalog = testCatalog();
  const clusterIn = entity => async request => {
    if (catalog.broken) throw new Error('the catalog is down');
    return catalogServiceMock({ entities: [entity] }).getEntities(request);
  };
  const catalogFactory = service =>
    createServiceFactory({
      service: catalogServiceRef,
      deps: {},
      factory: service,
    });
  const proxied = [];
  const log = [];
  const config = {
    kubernetes: {
      serviceLocatorMethod: { type: 'multiTenant' },
      clusterLocatorMethods: [
        { type: 'catalog', dangerouslyAllowClusterUrls: ['127.0.0.1'] },
      ],
    },
  };
  const cloud = createBackendModule({
    pluginId: 'kubernetes',
    moduleId: 'cloud',
    register: env =>
      env.registerInit({
        deps: { strategies: kubernetesAuthStrategyExtensionPoint },
        async init({ strategies }) {
          for (const provider of ['cloud', 'localKubectlProxy'])
            strategies.addAuthStrategy(provider, {
              getCredential: async () =>
                provider === 'cloud'
                  ? { type: 'bearer token', token }
                  : { type: 'anonymous' },
              validateCluster: () => [],
              presentAuthMetadata: () => ({}),
            });
        },
      }),
  });
  const kubernetes = await startTestBackend({
    features: [
      kubernetesPlugin,
      cloud,
      catalogFactory(() => ({ getEntities: clusterIn(resource) })),
      mockServices.rootConfig.factory({ data: config }),
      mockServices.rootLogger.factory({ level: 'none' }),
      mockServices.auditor.mock({
        async createEvent({ request }) {
          if (request?.originalUrl.includes('/proxy/'))
            proxied.push(request.originalUrl);
          return { success: async () => {}, fail: async () => {} };
        },
      }).factory,
    ],
  });
  const baseUrl = async pluginId =>
    `http://localhost:${kubernetes.server.port()}/api/${pluginId}`;
  const askProxy = async () =>
    (
      await fetch(`${await baseUrl('kubernetes')}/proxy/version`, {
        headers: { authorization: mockCredentials.service.header() },
      })
    ).status;
  // That backend loads its libraries at its first request, which can take longer than Napwake is waited for.
  expect(await askProxy()).toBe(200);

  const logger = mockServices.logger.mock({
    info: line => log.push(line),
    warn: line => log.push(line),
    child: () => logger,
  });
  const backend = await start({
    config,
    napwake: { clusters: [], ...napwake },
    catalog: {
      put: catalog.put,
      factory: catalogFactory(async () => ({
        ...(await catalog.factory.factory({})),
        getEntities: clusterIn(resourceForNapwake),
      })),
    },
    features: [
      logger.factory,
      createServiceFactory({
        service: coreServices.discovery,
        deps: {},
        factory: () => ({ getBaseUrl: baseUrl, getExternalBaseUrl: baseUrl }),
      }),
    ],
  });
  const untilLogged = text =>
    eventually(() => expect(log.join('\n')).toContain(text));
  return { backend, catalog, proxied, askProxy, untilLogged };
}

/** A simulated `kubectl proxy`, which signs each request in by itself. */
async function startKubectlProxy() {
  const proxy = await startFaultProxy(sandbox);
  proxy.intercept = () => ({ token: sandbox.napwakeToken });
  const [url] = /http:\/\/[\d.:]+/.exec(readFileSync(proxy.kubeconfig, 'utf8'));
  return { url, close: proxy.close };
}

it.each(['cloud', 'localKubectlProxy'])(
  'with the provider %s, wakes go on while the catalog is down',
  async provider => {
    const local = provider === 'cloud' ? undefined : await startKubectlProxy();
    const { backend, catalog, proxied, askProxy, untilLogged } =
      await startPortal({
        resource: clusterResource({
          'kubernetes.io/auth-provider': provider,
          'kubernetes.io/api-server': local?.url ?? sandbox.plane.server,
        }),
        napwake: { lease: { duration: '1s' } },
      });
    await untilLogged('Napwake reaches this cluster at');
    const workload = await backend.paused();
    catalog.broken = true;
    expect(await askProxy()).toBe(500);
    const before = proxied.length;
    // For longer than the Lease lasts without a renewal.
    await throughout(
      async () => expect(await workload.replicas()).toBe(0),
      4000,
    );
    await workload.ask('wake');
    await workload.untilReplicas(3);
    expect(proxied.slice(before)).toEqual([]);
    await backend.stop();
    local?.close();
  },
);

it("a server that a catalog file names gets no token unless it has the cluster's certificate", async () => {
  const pem = execFileSync(
    'openssl',
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=other -addext subjectAltName=IP:127.0.0.1 -keyout -'.split(
      ' ',
    ),
    { stdio: 'pipe' },
  );
  const received = [];
  const other = https.createServer(
    { key: pem, cert: pem },
    (request, response) => {
      received.push(request.headers);
      response.end('{}');
    },
  );
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const { backend, untilLogged } = await startPortal({
    resourceForNapwake: clusterResource({
      'kubernetes.io/api-server': `https://127.0.0.1:${other.address().port}`,
      'kubernetes.io/api-server-certificate-authority': pem.toString('base64'),
    }),
  });
  await untilLogged('self-signed certificate');
  other.close();
  expect(received).toEqual([]);
  expect(await backend.wake(await backend.paused())).toMatchObject({
    outcome: 'woken',
  });
});

it('a cluster that gives no token stays on the proxy, and costs next to nothing while idle', async () => {
  const { backend, proxied, untilLogged } = await startPortal({
    token: sandbox.napwakeToken,
    napwake: { lease: {}, activity: {}, catalog: { refresh: '5s' } },
  });
  await untilLogged("list Backstage's identity in its value subjects");
  const workload = await backend.paused();
  await backend.get('/clusters');
  await sleep(2000);
  const before = proxied.length;
  // An open page asks for the clusters' checks all the while.
  await throughout(() => backend.get('/clusters'), 16_000);
  expect(proxied.slice(before).length).toBeLessThanOrEqual(3);
  await workload.ask('wake');
  await workload.untilReplicas(3);
});
