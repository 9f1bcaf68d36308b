import { checkoutOf } from '../edits/checkout';
import { adviceOn } from '../harness/cli';
import { recorded, workload, wrote } from '../harness/objects';

const templated = ({ owns = true, ...fields } = {}) =>
  workload({
    labels: {
      'resourceset.fluxcd.controlplane.io/name': 'apps',
      'resourceset.fluxcd.controlplane.io/namespace': 'sets',
    },
    by: [wrote('flux-operator', { replicas: owns })],
    ...fields,
  });
const set = (switches = {}, ready = 'True') => ({
  apiVersion: 'fluxcd.controlplane.io/v1',
  kind: 'ResourceSet',
  metadata: {
    name: 'apps',
    namespace: 'sets',
    annotations: Object.fromEntries(
      Object.entries(switches).map(([key, value]) => [
        `fluxcd.controlplane.io/${key}`,
        value,
      ]),
    ),
  },
  status: { conditions: [{ type: 'Ready', status: ready }] },
});
const afterAnHourAsleep = owner => [
  templated({ owns: false, replicas: 0 }),
  recorded({ gitReplicas: 'sets', heldSeconds: 3600 }),
  owner,
];
const OFTEN = { reconcileEvery: '5m' };

it.each([
  ['a template with replicas', [templated(), set()], 'reverts', /every 1h/],
  [
    'an interval',
    [templated(), set({ reconcileEvery: '1h30m' })],
    'reverts',
    /every 1h30m/,
  ],
  [
    'an interval that Go cannot read',
    [templated(), set({ reconcileEvery: '1d' })],
    'reverts',
    /every 1h\./,
  ],
  [
    'an interval of zero',
    [templated(), set({ reconcileEvery: '0s' })],
    'reverts-on-sync',
    /next applied/,
  ],
  [
    'a disabled set',
    [templated(), set({ reconcile: 'Disabled' })],
    'reverts-on-sync',
    /is enabled/,
  ],
  ['no set', [templated()], 'unknown', /sets\/apps, which was not found/],
  [
    "kustomize-controller's switch, which it does not know",
    [
      templated({
        annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' },
      }),
      set(),
    ],
    'reverts',
    /every 1h/,
  ],
  [
    'a template without replicas',
    [templated({ owns: false, replicas: 1 }), set()],
    'holds',
    /does not set replicas/,
  ],
  [
    'a pause that outlasted the interval',
    afterAnHourAsleep(set(OFTEN)),
    'holds',
    /to have woken it/,
  ],
  [
    'a pause as long as the interval',
    afterAnHourAsleep(set()),
    'reverts',
    /before the last pause/,
  ],
  [
    'a long pause under a set that fails',
    afterAnHourAsleep(set(OFTEN, 'False')),
    'reverts',
    /before the last pause/,
  ],
  [
    'a long pause under a disabled set',
    afterAnHourAsleep(set({ ...OFTEN, reconcile: 'disabled' })),
    'reverts-on-sync',
    /is enabled/,
  ],
])('%s', async (_case, objects, verdict, reason) => {
  const advice = await adviceOn(objects);
  expect(advice).toMatchObject({
    tool: 'resourceset',
    verdict,
    reason: expect.stringMatching(reason),
  });
  expect(advice.fixes.map(({ id }) => id)).toEqual(
    verdict === 'holds' ? [] : ['omit-replicas'],
  );
});

it('fix edits nothing, not even a plain manifest of the same name', async () => {
  const files = {
    'other.json': JSON.stringify(workload({ namespace: 'staging' })),
  };
  const checkout = checkoutOf(files);
  expect(
    await checkout.fix([templated({ namespace: 'staging' }), set()], '--write'),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('one copy for each input'),
  });
  expect(checkout.read()).toEqual(files);
});
