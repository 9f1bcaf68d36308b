import { schedulerServiceFactory } from '@backstage/backend-defaults/scheduler';
import {
  createServiceFactory,
  createServiceRef,
} from '@backstage/backend-plugin-api';
import {
  mockCredentials,
  mockServices,
  startTestBackend,
} from '@backstage/backend-test-utils';
import napwakePlugin from '@napwake/backstage-plugin-napwake-backend';
import { reportMetrics } from '@napwake/sandbox';
import { testCatalog } from './catalog';
import { sqliteUntilShutdown } from './databases';
import { expectDocumented } from './openapi';
import { eventually, MINUTE, movableClock } from './waiting';
import { createWorkload } from './workloads';

const GROUPS = { owner: ['shop-team'], admin: ['platform'], outsider: [] };

const userInfo = mockServices.userInfo.mock({
  getUserInfo: async ({ principal: { userEntityRef } }) => ({
    userEntityRef,
    ownershipEntityRefs: (GROUPS[userEntityRef.split('/')[1]] ?? []).map(
      group => `group:default/${group}`,
    ),
  }),
});

function authorization(as) {
  if (as === 'nobody') return mockCredentials.none.header();
  return as === 'service'
    ? mockCredentials.service.header()
    : mockCredentials.user.header(`user:default/${as}`);
}

/** The real plugin in a test backend, with Napwake's own service account on the sandbox. */
export async function startBackend(
  sandbox,
  {
    napwake = {},
    config = {},
    kubeconfig = sandbox.napwakeKubeconfig,
    catalog = testCatalog(),
    clock = movableClock(),
    features = [],
  } = {},
) {
  const data = {
    app: { baseUrl: 'https://portal.example.com' },
    napwake: {
      admins: ['group:default/platform'],
      clusters: [{ name: 'sandbox', kubeconfig }],
      writes: [{ clusters: ['*'], namespaces: ['*'], except: ['*production'] }],
      catalog: { refresh: '150ms', removalGrace: '500ms' },
      lease: { duration: '6s' },
      activity: { interval: '1s', longestGap: '45m' },
      ...napwake,
    },
    ...config,
  };
  const running = await startTestBackend({
    features: [
      napwakePlugin,
      mockServices.rootConfig.factory({ data }),
      mockServices.rootLogger.factory({
        level: process.env.LOG_LEVEL ?? 'none',
      }),
      schedulerServiceFactory,
      userInfo.factory,
      catalog.factory,
      createServiceFactory({
        service: createServiceRef({ id: 'napwake.clock' }),
        deps: {},
        factory: () => clock,
      }),
      ...features,
      ...(features.some(({ service }) => service?.id === 'core.database')
        ? []
        : [sqliteUntilShutdown]),
    ],
  });
  const url = `http://localhost:${running.server.port()}`;

  async function call(method, route, { as = 'owner', body, headers } = {}) {
    const response = await fetch(`${url}/api/napwake/v1${route}`, {
      method,
      headers: { authorization: authorization(as), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const result = {
      status: response.status,
      body: response.headers.get('content-type')?.includes('json')
        ? JSON.parse(text)
        : text,
    };
    expectDocumented(method, route, result);
    return result;
  }

  // Each comes from a user of their own, so that a file of tests stays under the rate limit.
  let callers = 0;
  const post = (route, options) => {
    const as = `owner-${++callers}`;
    GROUPS[as] = GROUPS.owner;
    return call('POST', route, { as, ...options });
  };

  const backend = {
    url,
    catalog,
    clock,
    call,
    post,
    get: (route, options) => call('GET', route, options),
    tab: async (name, options) =>
      (await backend.get(`/entities/component/default/${name}`, options)).body,
    stop: () => running.stop(),
    /** Time that Napwake watches go by, unlike `clock.advance`: the signals are read at least every half hour of it. */
    async pass(milliseconds) {
      for (let left = milliseconds; left > 0; left -= 30 * MINUTE) {
        await reportMetrics(sandbox.api).catch(() => {});
        clock.advance(Math.min(left, 30 * MINUTE));
        const now = clock.now();
        await eventually(async () =>
          expect(
            Date.parse(
              (await backend.get('/clusters')).body.clusters[0].signalsReadAt,
            ),
          ).toBeGreaterThanOrEqual(now),
        );
      }
    },

    /** A workload with an entity that opts it in, once the controller has taken it on. */
    async managed({
      entity = {},
      dependsOn = [],
      owner = 'shop-team',
      system = undefined,
      ...options
    } = {}) {
      const workload = await createWorkload(sandbox, options);
      catalog.put(workload.name, entity, {
        owner,
        relations: [
          ...dependsOn.map(name => ({
            type: 'dependsOn',
            targetRef: `component:default/${name}`,
          })),
          ...(system
            ? [{ type: 'partOf', targetRef: `system:default/${system}` }]
            : []),
        ],
      });
      await workload.untilStatus({
        entities: [`component:default/${workload.name}`],
      });
      return workload;
    },
    /** With its pods ready and their metrics there. */
    async running(options) {
      const workload = await backend.managed(options);
      await workload.untilReady();
      await backend.untilView(workload, {
        state: expect.not.stringMatching('waking'),
      });
      await backend.pass(1000);
      return workload;
    },
    async pause(workload) {
      const body = await eventually(async () => {
        const answer = await post(`${workload.route}/pause`);
        // A pod may be ready a moment before Napwake has read it.
        expect(answer.body.error?.message ?? '').not.toContain(
          'no pod that is',
        );
        return answer.body;
      });
      expect(body).toMatchObject({ outcome: 'paused' });
      return body;
    },
    wake: async (workload, body) =>
      (await post(`${workload.route}/wake`, { body })).body,
    async paused(options) {
      const workload = await backend.managed(options);
      await backend.pause(workload);
      return workload;
    },
    untilView: (workload, expected) =>
      eventually(async () =>
        expect(
          (await backend.get(workload.route, { as: 'admin' })).body,
        ).toMatchObject(expected),
      ),
  };
  await eventually(async () =>
    expect(
      (await backend.get('/clusters')).body.clusters.map(({ state }) => state),
    ).not.toContain('connecting'),
  );
  return backend;
}

/** One backend for the file. `restart` keeps its catalog and clock. */
export function withBackend(sandbox, optionsOf = () => ({})) {
  const holder = {
    async restart(whileDown = async () => {}, options = {}) {
      await holder.stop();
      await whileDown();
      Object.assign(
        holder,
        await startBackend(sandbox, {
          ...optionsOf(),
          catalog: holder.catalog,
          clock: holder.clock,
          ...options,
        }),
      );
    },
  };
  beforeAll(async () =>
    Object.assign(holder, await startBackend(sandbox, optionsOf())),
  );
  return holder;
}

/** Returns a way to start backends, which stop when their test ends. */
export function withBackendsPerTest(sandbox) {
  const started = [];
  afterEach(() =>
    Promise.all(started.splice(0).map(backend => backend.stop())),
  );
  return async options => {
    const backend = await startBackend(sandbox, options);
    started.push(backend);
    return backend;
  };
}
