import { checkoutOf } from '../edits/checkout';
import { adviceOn } from '../harness/cli';
import { recorded, workload, wrote } from '../harness/objects';

const MUTATION = 'client.lifecycle.config.k8s.io/mutation';
const IGNORE = { [MUTATION]: 'ignore' };
const marks = (namespace = 'shop') => ({
  'configmanagement.gke.io/managed': 'enabled',
  'configmanagement.gke.io/source-path': 'clusters/tools.yaml',
  'configsync.gke.io/resource-id': `apps_deployment_${namespace}_tools`,
  'configsync.gke.io/manager': ':root',
});
const synced = ({ owns = true, time = undefined, more = [], ...fields } = {}) =>
  workload({
    by: [wrote('configsync.gke.io', { replicas: owns, time }), ...more],
    ...fields,
    annotations: { ...marks(fields.namespace), ...fields.annotations },
  });
const ignoredBy = manager =>
  synced({
    annotations: IGNORE,
    more: [
      {
        manager,
        operation: 'Update',
        fieldsV1: {
          'f:metadata': { 'f:annotations': { [`f:${MUTATION}`]: {} } },
        },
      },
    ],
  });
const PAUSED = { owns: false, replicas: 0 };

it.each([
  ['a manifest with replicas', [synced()], 'reverts', /right after a pause/],
  [
    'a manifest without replicas',
    [synced({ owns: false, replicas: 1 })],
    'holds',
    /does not set replicas/,
  ],
  [
    'no managedFields',
    [synced({ by: [] })],
    'unknown',
    /--show-managed-fields/,
  ],
  [
    'mutation: ignore from Git',
    [ignoredBy('configsync.gke.io')],
    'holds',
    /does not update/,
  ],
  [
    'mutation: ignore by hand',
    [ignoredBy('kubectl-annotate')],
    'unknown',
    /unless Git has/,
  ],
  [
    'mutation: Ignore, which it does not take',
    [synced({ annotations: { [MUTATION]: 'Ignore' } })],
    'reverts',
    /right after a pause/,
  ],
  [
    'a workload that it has let go',
    [workload({ by: [wrote('configsync.gke.io')] })],
    'holds',
    /no longer manages/,
  ],
  [
    'a pause that only lasted',
    [synced(PAUSED), recorded({ gitReplicas: 'sets', heldSeconds: 3600 })],
    'reverts',
    /before the last pause/,
  ],
  [
    'an apply without replicas since the pause',
    [
      synced({ ...PAUSED, time: '2030-01-02T00:00:00Z' }),
      recorded({ gitReplicas: 'sets' }),
    ],
    'holds',
    /has applied it since/,
  ],
])('%s', async (_case, objects, verdict, reason) => {
  const advice = await adviceOn(objects);
  expect(advice).toMatchObject({
    tool: 'config-sync',
    verdict,
    reason: expect.stringMatching(reason),
  });
  expect(
    advice.fixes.map(({ where }) => where.includes('clusters/tools.yaml')),
  ).toEqual(verdict === 'holds' ? [] : [true]);
});

it("a copy of another workload, with that one's annotations, is not Config Sync's", async () =>
  expect(
    await adviceOn([
      workload({ name: 'copy', annotations: marks(), by: [wrote('kubectl')] }),
    ]),
  ).toMatchObject({ tool: null }));

it.each([
  [':root', 'RootSync', 'config-management-system', 'root-sync'],
  [':root_apps', 'RootSync', 'config-management-system', 'apps'],
  ['shop', 'RepoSync', 'shop', 'repo-sync'],
  ['shop_apps', 'RepoSync', 'shop', 'apps'],
])('the manager %s is the %s %s/%s', async (manager, kind, namespace, name) =>
  expect(
    (
      await adviceOn([
        synced({ annotations: { 'configsync.gke.io/manager': manager } }),
      ])
    ).deployedBy,
  ).toMatchObject({ kind, namespace, name }),
);

it('fix edits nothing, since other clusters may sync the file', async () => {
  const files = {
    'clusters/tools.yaml': JSON.stringify(workload({ namespace: 'staging' })),
  };
  const checkout = checkoutOf(files);
  expect(
    await checkout.fix([synced({ namespace: 'staging' })], '--write'),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Other clusters may sync'),
  });
  expect(checkout.read()).toEqual(files);
});
