import { httpAuthServiceFactory } from '@backstage/backend-defaults/httpAuth';
import { permissionsServiceFactory } from '@backstage/backend-defaults/permissions';
import { permissionsRegistryServiceFactory } from '@backstage/backend-defaults/permissionsRegistry';
import {
  coreServices,
  createBackendModule,
  createBackendPlugin,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import { mockCredentials, mockServices } from '@backstage/backend-test-utils';
import { catalogEntityPermissionResourceRef } from '@backstage/plugin-catalog-node/alpha';
import permissionPlugin from '@backstage/plugin-permission-backend';
import { policyExtensionPoint } from '@backstage/plugin-permission-node/alpha';
import { withBackend } from '../harness/backend';
import { testCatalog } from '../harness/catalog';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

// Backstage's real permission backend, client and router for conditions, which have the limit on a body.
// The catalog's content and its rule for owners are simulated. The benchmark `fleet` has the real catalog.

const ENTITIES = 10_000;
const WORKLOADS = 250;
const GROUPS = 200;

const teamOf = index => `payments-and-checkout-team-${index % WORKLOADS}`;
const groups = Array.from(
  { length: GROUPS },
  (_, index) => `group:default/${teamOf(index)}`,
);
const workloadName = index => `service-${index % WORKLOADS}`;

const catalog = testCatalog();
const owners = new Map();
for (let index = 0; index < ENTITIES; index++) {
  const name = `a-component-of-a-large-portal-${index}`;
  owners.set(`component:default/${name}`, `group:default/${teamOf(index)}`);
  catalog.put(
    name,
    { 'backstage.io/kubernetes-id': workloadName(index) },
    {
      owner: teamOf(index),
      relations: [{ type: 'partOf', targetRef: 'system:default/shop' }],
    },
  );
}
catalog.put(
  'shop',
  { 'backstage.io/kubernetes-id': undefined },
  { kind: 'System' },
);
owners.set('system:default/shop', groups[0]);

const catalogPlugin = createBackendPlugin({
  pluginId: 'catalog',
  register: env =>
    env.registerInit({
      deps: { registry: coreServices.permissionsRegistry },
      init: async ({ registry }) =>
        registry.addResourceType({
          resourceRef: catalogEntityPermissionResourceRef,
          getResources: async refs => refs.map(ref => owners.get(ref)),
          rules: [
            {
              name: 'IS_ENTITY_OWNER',
              resourceType: 'catalog-entity',
              apply: (owner, { claims }) => claims.includes(owner),
            },
          ],
        }),
    }),
});

let policyRuns = 0;
/** As the RBAC plugin words it: under the plugin that lists the permission, with one condition for each role. */
const fromRbac = (rule, params) => ({
  result: 'CONDITIONAL',
  pluginId: 'napwake',
  resourceType: 'catalog-entity',
  conditions: { anyOf: [{ rule, resourceType: 'catalog-entity', params }] },
});
const DECISIONS = {
  'user:default/by-owner': fromRbac('IS_ENTITY_OWNER', { claims: groups }),
  'user:default/by-kind': fromRbac('IS_ENTITY_KIND', { kinds: ['system'] }),
  'user:default/by-label': fromRbac('HAS_LABEL', { label: 'tier' }),
  'user:default/by-annotation': fromRbac('HAS_ANNOTATION', {
    annotation: 'backstage.io/kubernetes-id',
    value: 'Service-1',
  }),
  'user:default/everybody': { result: 'ALLOW' },
  'user:default/nobody-at-all': { result: 'DENY' },
};
const ownersOnly = {
  result: 'CONDITIONAL',
  pluginId: 'catalog',
  resourceType: 'catalog-entity',
  conditions: {
    rule: 'IS_ENTITY_OWNER',
    resourceType: 'catalog-entity',
    params: { claims: groups },
  },
};
const policy = createBackendModule({
  pluginId: 'permission',
  moduleId: 'policy',
  register: env =>
    env.registerInit({
      deps: { point: policyExtensionPoint },
      init: async ({ point }) =>
        point.setPolicy({
          async handle({ permission }, { info }) {
            policyRuns++;
            if (info.userEntityRef === 'user:default/catalog-only')
              return permission.name === 'catalog.entity.read'
                ? ownersOnly
                : { result: 'ALLOW' };
            return DECISIONS[info.userEntityRef] ?? ownersOnly;
          },
        }),
    }),
});

/** The mock forgets that a plugin acts for the user, and Backstage gives conditions only to a plugin. */
const auth = createServiceFactory({
  service: coreServices.auth,
  deps: { plugin: coreServices.pluginMetadata },
  factory({ plugin }) {
    const mock = mockServices.auth({ pluginId: plugin.getId() });
    const authenticate = mock.authenticate.bind(mock);
    return Object.assign(mock, {
      async authenticate(token) {
        const credentials = await authenticate(token);
        const { userEntityRef } = credentials.principal;
        return userEntityRef
          ? mockCredentials.user(userEntityRef, {
              actor: { subject: 'plugin:napwake' },
            })
          : credentials;
      },
    });
  },
});

const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox, () => ({
  catalog,
  config: { permission: { enabled: true } },
  napwake: {
    catalog: { refresh: '1h' },
    defaults: { 'idle-after': 'never' },
    ownerFloor: false,
  },
  features: [
    permissionPlugin,
    policy,
    catalogPlugin,
    auth,
    httpAuthServiceFactory,
    permissionsServiceFactory,
    permissionsRegistryServiceFactory,
  ],
}));

const workloads = Array.from({ length: WORKLOADS }, (_, index) => ({
  cluster: 'sandbox',
  namespace: 'staging',
  kind: 'Deployment',
  name: workloadName(index),
}));

beforeAll(async () => {
  for (const { name } of workloads) await createWorkload(sandbox, { name });
  await eventually(async () => {
    const { length } = await sandbox.api.list({
      apiVersion: 'napwake.dev/v1alpha1',
      kind: 'ManagedWorkload',
    });
    if (length < WORKLOADS) throw new Error(`Only ${length} are managed.`);
  }, 120_000);
}, 180_000);

it.each([
  ['conditions for 200 groups', 'owner', GROUPS],
  ["conditions under Napwake's id", 'by-owner', GROUPS],
  ['conditions on an annotation', 'by-annotation', 1],
  ['conditions on reading the catalog alone', 'catalog-only', GROUPS],
  ['a plain yes', 'everybody', WORKLOADS],
  ['a plain no', 'nobody-at-all', 0],
])(
  'with 10,000 entities and %s, the overview shows what the policy allows',
  async (_decision, as, visible) => {
    policyRuns = 0;
    expect(
      await Promise.all(
        ['/workloads', '/summary', '/fixes', '/savings/report'].map(route =>
          backend.get(route, { as }),
        ),
      ),
    ).toMatchObject([
      { status: 200, body: { total: visible } },
      { status: 200, body: { managed: visible } },
      { status: 200 },
      { status: 200 },
    ]);
    expect(policyRuns).toBeLessThan(20);
  },
);

it.each([
  ['by-owner', [200, 200, 403]],
  ['by-kind', [403, 403, 403]],
  ['by-label', [403, 403, 403]],
  ['by-annotation', [403, 200, 403]],
])(
  'Napwake applies the conditions that a policy files under its own id: %s',
  async (as, expected) => {
    const statuses = [];
    for (const index of [0, 1, GROUPS]) {
      const route = `/entities/component/default/a-component-of-a-large-portal-${index}`;
      statuses.push((await backend.get(route, { as })).status);
    }
    expect(statuses).toEqual(expected);
  },
);

it('a bulk call changes the workloads of those groups and no other, and their savings are shown', async () => {
  policyRuns = 0;
  const { status, body } = await backend.post('/workloads/pause', {
    body: { workloads },
  });
  // On a slow machine some pauses are still pending after ten seconds.
  expect([200, 202]).toContain(status);
  expect(policyRuns).toBeLessThan(40);
  expect(
    body.outcomes
      .filter(({ outcome }) => outcome === 'refused')
      .map(({ name }) => name),
  ).toEqual(workloads.slice(GROUPS).map(({ name }) => name));
  await eventually(async () => {
    const report = await backend.get('/savings/report?by=workload', {
      as: 'newcomer',
    });
    expect(report.body.rows).toHaveLength(GROUPS);
  }, 90_000);
}, 150_000);

it('a System of 10,000 parts can be woken', async () => {
  const { status, body } = await backend.post(
    '/entities/system/default/shop/wake',
    { body: { dryRun: true } },
  );
  expect([
    status,
    body.outcomes.filter(({ outcome }) => outcome !== 'refused').length,
  ]).toEqual([200, GROUPS]);
});
