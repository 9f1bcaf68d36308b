import { loadAll } from 'js-yaml';
import { adviceOn } from '../harness/cli';
import {
  autoscaler,
  bundleDeployment,
  helmRelease,
  kluctlDeployment,
  kustomization,
  recorded,
  workload,
  wrote,
} from '../harness/objects';

const HELM_MARKS = {
  'meta.helm.sh/release-name': 'shop',
  'meta.helm.sh/release-namespace': 'shop',
};
const fluxLabels = (group, namespace) => ({
  [`${group}.toolkit.fluxcd.io/name`]: 'shop',
  [`${group}.toolkit.fluxcd.io/namespace`]: namespace,
});

/** `owns: false` is a workload whose replicas the tool does not own. */
const deployedBy =
  (manager, marks) =>
  ({ owns = true, time = undefined, ...fields } = {}) =>
    workload({
      by: [wrote(manager, { replicas: owns, time })],
      ...fields,
      labels: { ...marks.labels, ...fields.labels },
      annotations: { ...marks.annotations, ...fields.annotations },
    });

const flux = deployedBy('kustomize-controller', {
  labels: fluxLabels('kustomize', 'flux-system'),
});
const release = deployedBy('helm-controller', {
  labels: fluxLabels('helm', 'shop'),
  annotations: HELM_MARKS,
});
const fleet = deployedBy('fleetagent', {
  labels: { 'objectset.rio.cattle.io/hash': 'abc' },
  annotations: HELM_MARKS,
});
const kapp = deployedBy('kapp', { labels: { 'kapp.k14s.io/app': '1' } });
const kluctl = deployedBy('kluctl', {
  labels: { 'kluctl.io/discriminator': 'shop-staging' },
});
const helm = deployedBy('helm', {
  labels: { 'app.kubernetes.io/instance': 'shop' },
  annotations: HELM_MARKS,
});

const corrected = time =>
  fleet({
    by: [
      wrote('fleetagent', { operation: 'Update' }),
      wrote('fleetagent', { replicas: false, time }),
    ],
  });

const OMITTED = { owns: false, replicas: 1 };
const PAUSED = { owns: false, replicas: 0, generation: 3 };
const WOKEN = { owns: false, replicas: 2, generation: 5 };
const ignoring = target =>
  kustomization({ ignore: [{ paths: ['/spec/replicas'], target }] });
const fluxSwitch = (key, value) => [
  flux({ annotations: { [`kustomize.toolkit.fluxcd.io/${key}`]: value } }),
  kustomization(),
];
const drift = (mode, ignore = undefined) =>
  helmRelease({ driftDetection: { mode, ignore } });
const removal = {
  target: { kind: 'Deployment' },
  patch: '- {op: remove, path: /spec/replicas}',
};

it.each([
  [
    'flux',
    'a Kustomization that applies replicas',
    [flux(), kustomization()],
    'reverts',
    /every 10m/,
  ],
  [
    'flux',
    'a suspended Kustomization',
    [flux(), kustomization({ suspend: true })],
    'reverts-on-sync',
  ],
  [
    'flux',
    'replicas left out of Git',
    [flux(OMITTED), kustomization()],
    'holds',
  ],
  [
    'flux',
    'replicas left to an HPA',
    [
      flux({
        ...WOKEN,
        by: [
          wrote('kube-controller-manager', {
            subresource: 'scale',
            time: '2030-01-01T09:00:00Z',
          }),
          wrote('kustomize-controller', { replicas: false }),
        ],
      }),
      kustomization(),
      autoscaler(),
    ],
    'holds',
  ],
  [
    'flux',
    'spec.ignore, with the field still owned',
    [flux(), ignoring({ kind: 'Deployment' })],
    'holds',
  ],
  [
    'flux',
    'spec.ignore by a regular expression',
    [flux(), ignoring({ kind: 'Deployment|StatefulSet', name: 'to.*' })],
    'holds',
  ],
  [
    'flux',
    'spec.ignore that matches only part of the name',
    [flux(), ignoring({ name: 'tool' })],
    'reverts',
  ],
  [
    'flux',
    'spec.ignore by a label',
    [
      flux({ labels: { tier: 'web' } }),
      ignoring({ labelSelector: 'tier=web' }),
    ],
    'holds',
  ],
  [
    'flux',
    'spec.ignore by an annotation that it lacks',
    [flux(), ignoring({ annotationSelector: 'sleepy=true' })],
    'reverts',
  ],
  [
    'flux',
    'spec.ignore with a broken expression',
    [flux(), ignoring({ name: '(' })],
    'reverts',
  ],
  [
    'flux',
    'ssa: IfNotPresent, set by hand',
    fluxSwitch('ssa', 'IfNotPresent'),
    'reverts',
    /works only when it is in Git/,
  ],
  [
    'flux',
    'ssa: IfNotPresent, from Git',
    [
      flux({
        annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' },
        by: [
          wrote('kustomize-controller', {
            annotations: ['kustomize.toolkit.fluxcd.io/ssa'],
          }),
        ],
      }),
      kustomization(),
    ],
    'holds',
  ],
  [
    'flux',
    'a patch, and a pause that has hidden whether it works',
    [
      flux(PAUSED),
      kustomization({ patches: [removal] }),
      recorded({ gitReplicas: 'sets' }),
    ],
    'reverts',
    /before the namePrefix/,
  ],
  [
    'flux',
    'no owner after a trip through zero, under an HPA',
    [flux(WOKEN), kustomization(), autoscaler()],
    'unknown',
  ],
  [
    'flux',
    'a post-renderer of a suspended HelmRelease',
    [
      release(PAUSED),
      helmRelease({
        suspend: true,
        postRenderers: [{ kustomize: { patches: [removal] } }],
      }),
    ],
    'unknown',
  ],
  [
    'flux',
    'upgrade.force with server-side apply',
    [
      release(OMITTED),
      helmRelease({ upgrade: { force: true, serverSideApply: 'enabled' } }),
    ],
    'holds',
  ],
  [
    'kluctl',
    'an HPA that it yields to',
    [
      kluctl({
        ...WOKEN,
        by: [
          wrote('kube-controller-manager', {
            subresource: 'scale',
            time: '2030-01-01T09:00:00Z',
          }),
          wrote('kluctl', { replicas: false }),
        ],
      }),
      autoscaler(),
    ],
    'unknown',
  ],
  [
    'helm',
    'a client-side upgrade after a scale',
    [
      helm({
        by: [
          wrote('kubectl', { time: '2030-01-01T09:00:00Z' }),
          wrote('helm', { replicas: false, operation: 'Update' }),
        ],
      }),
    ],
    'unknown',
  ],
  [
    'kapp',
    'a binary with the name of its release',
    [workload({ by: [wrote('kapp-linux-amd64')] })],
    'unknown',
    /rebase rule/,
  ],
  [
    'fleet',
    'a drift correction, and a later apply without replicas',
    [corrected('2030-01-01T11:00:00Z'), bundleDeployment()],
    'holds',
  ],
  [
    'fleet',
    'a drift correction after the last apply',
    [corrected('2030-01-01T09:00:00Z'), bundleDeployment()],
    'reverts-on-sync',
    /Git sets replicas/,
  ],
  [
    'fleet',
    'a drift correction, and a deploy that left no trace',
    [
      corrected('2030-01-01T09:00:00Z'),
      {
        ...bundleDeployment({ deploymentID: 'new' }),
        status: { release: 'shop/shop:4', appliedDeploymentID: 'new' },
      },
      {
        ...recorded(),
        status: {
          conflict: {
            tool: 'fleet',
            time: '2030-01-01T10:00:00Z',
            deployMark: 'old',
          },
        },
      },
    ],
    'unknown',
    /has deployed again since/,
  ],
  ['flux', 'ssa: ignore', fluxSwitch('ssa', 'ignore'), 'holds'],
  ['flux', 'reconcile: disabled', fluxSwitch('reconcile', 'disabled'), 'holds'],
  ['flux', 'ssa: Merge', fluxSwitch('ssa', 'Merge'), 'reverts'],
  [
    'flux',
    'a patch that has not taken effect',
    [flux(), kustomization({ patches: [removal] })],
    'reverts',
  ],
  [
    'flux',
    'no Kustomization',
    [flux()],
    'unknown',
    /flux-system\/shop was not found/,
  ],
  [
    'flux',
    'no managedFields',
    [flux({ by: [] }), kustomization()],
    'unknown',
    /--show-managed-fields/,
  ],
  [
    'flux',
    'no owner at zero, with no record',
    [flux(PAUSED), kustomization()],
    'unknown',
    /hides whether Git sets replicas/,
  ],
  [
    'flux',
    'no owner after a wake, with no record',
    [flux(WOKEN), kustomization()],
    'unknown',
  ],
  [
    'flux',
    'no owner after a wake, with the owner recorded',
    [flux(WOKEN), kustomization(), recorded({ gitReplicas: 'sets' })],
    'reverts',
  ],
  [
    'flux',
    'a record, and a later apply without replicas',
    [
      flux({ ...WOKEN, time: '2030-01-02T00:00:00Z' }),
      kustomization(),
      recorded({ gitReplicas: 'sets' }),
    ],
    'holds',
  ],
  [
    'flux',
    'a record, and a pause that outlasted the interval',
    [
      flux(PAUSED),
      kustomization(),
      recorded({ gitReplicas: 'sets', heldSeconds: 3600 }),
    ],
    'holds',
  ],
  [
    'flux',
    'a record, and a pause under a suspended Kustomization',
    [
      flux(PAUSED),
      kustomization({ suspend: true }),
      recorded({ gitReplicas: 'sets', heldSeconds: 3600 }),
    ],
    'reverts-on-sync',
  ],

  [
    'flux',
    'a HelmRelease',
    [release(), helmRelease()],
    'reverts-on-sync',
    /next upgrade/,
  ],
  [
    'flux',
    'a HelmRelease that corrects drift',
    [release(), drift('enabled')],
    'reverts',
  ],
  [
    'flux',
    'a HelmRelease that only warns of drift',
    [release(), drift('warn')],
    'reverts-on-sync',
  ],
  [
    'flux',
    'drift correction that ignores replicas',
    [release(), drift('enabled', [{ paths: ['/spec/replicas'] }])],
    'reverts-on-sync',
    /an upgrade still sets that field/,
  ],
  [
    'flux',
    'a chart without replicas',
    [release(OMITTED), drift('enabled')],
    'holds',
  ],
  [
    'flux',
    'a post-renderer that removes replicas',
    [
      release(PAUSED),
      helmRelease({ postRenderers: [{ kustomize: { patches: [removal] } }] }),
    ],
    'holds',
  ],
  [
    'flux',
    'a HelmRelease that a Kustomization created',
    [
      release({ labels: fluxLabels('kustomize', 'flux-system') }),
      helmRelease(),
      kustomization(),
    ],
    'reverts-on-sync',
  ],
  ['flux', 'no HelmRelease', [release()], 'unknown'],

  ['fleet', 'a bundle', [fleet(), bundleDeployment()], 'reverts-on-sync'],
  [
    'fleet',
    'correctDrift',
    [fleet(), bundleDeployment({ correctDrift: { enabled: true } })],
    'reverts',
  ],
  [
    'fleet',
    'comparePatches',
    [
      fleet(),
      bundleDeployment({
        correctDrift: { enabled: true },
        options: {
          diff: {
            comparePatches: [
              { kind: 'Deployment', jsonPointers: ['/spec/replicas'] },
            ],
          },
        },
      }),
    ],
    'reverts-on-sync',
  ],
  [
    'fleet',
    'an HPA, whose range does not reach zero',
    [
      fleet(),
      bundleDeployment({ correctDrift: { enabled: true } }),
      autoscaler(),
    ],
    'reverts',
  ],
  [
    'fleet',
    'no BundleDeployment',
    [fleet()],
    'reverts-on-sync',
    /or at once if the bundle has correctDrift/,
  ],
  ['fleet', 'replicas left out', [fleet(OMITTED)], 'holds'],

  ['kapp', 'an app', [kapp()], 'unknown', /rebase rule/],
  [
    'kapp',
    'a pause that only lasted',
    [kapp(PAUSED), recorded({ gitReplicas: 'sets', heldSeconds: 3600 })],
    'unknown',
  ],
  [
    'kapp',
    'a pause that survived a deploy',
    [kapp(), recorded({ gitReplicas: 'sets', survivedApply: true })],
    'holds',
  ],

  ['kluctl', 'a deploy by hand', [kluctl()], 'reverts-on-sync'],
  [
    'kluctl',
    'a deployInterval',
    [kluctl(), kluctlDeployment({ deployInterval: '1h' })],
    'reverts',
  ],
  [
    'kluctl',
    'a suspended deployInterval',
    [kluctl(), kluctlDeployment({ deployInterval: '1h', suspend: true })],
    'reverts-on-sync',
  ],
  [
    'kluctl',
    'ignore-conflicts-manager',
    [
      kluctl({
        annotations: { 'kluctl.io/ignore-conflicts-manager': 'napwake' },
      }),
    ],
    'reverts-on-sync',
  ],
  ['kluctl', 'replicas left out', [kluctl(OMITTED)], 'holds'],
  [
    'kluctl',
    'a pause that lasted with no deploy to undo it',
    [kluctl(PAUSED), recorded({ gitReplicas: 'sets', heldSeconds: 3600 })],
    'reverts-on-sync',
  ],

  ['helm', 'a release', [helm()], 'reverts-on-sync', /next helm upgrade/],
  ['helm', 'a chart without replicas', [helm(OMITTED)], 'holds'],
  [
    'helm',
    "another Rancher controller's marks",
    [helm({ labels: { 'objectset.rio.cattle.io/hash': 'abc' } })],
    'reverts-on-sync',
  ],
  [
    'helm',
    'no managedFields',
    [helm({ by: [] })],
    'unknown',
    /--show-managed-fields/,
  ],
  [
    null,
    'kubectl',
    [workload({ by: [wrote('kubectl-client-side-apply')] })],
    'holds',
  ],
  [
    null,
    "Rancher's marks without Helm's",
    [
      workload({
        labels: { 'objectset.rio.cattle.io/hash': 'abc' },
        by: [wrote('rancher')],
      }),
    ],
    'holds',
  ],
  [
    'kluctl',
    "a move from Flux, which left Flux's marks",
    [kluctl({ labels: fluxLabels('kustomize', 'flux-system') })],
    'reverts-on-sync',
  ],
])('%s: %s', async (tool, _case, objects, verdict, ...[reason = /./]) => {
  const advice = await adviceOn(objects);
  const missing =
    verdict === 'holds'
      ? []
      : [tool === 'kapp' ? 'rebase-rule' : 'omit-replicas'];
  expect(advice).toMatchObject({
    tool,
    verdict,
    missing,
    reason: expect.stringMatching(reason),
  });
  expect(advice.fixes.length > 0).toBe(verdict !== 'holds');
});

it("Flux's spec.ignore is offered, first, only where the installed CRD has it", async () => {
  const crd = properties => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'kustomizations.kustomize.toolkit.fluxcd.io' },
    spec: {
      versions: [
        {
          schema: { openAPIV3Schema: { properties: { spec: { properties } } } },
        },
      ],
    },
  });
  const idsWith = async properties =>
    (await adviceOn([flux(), kustomization(), crd(properties)])).fixes.map(
      ({ id }) => id,
    );
  expect(await idsWith({ ignore: {} })).toEqual([
    'flux-ignore',
    'omit-replicas',
    'flux-patch',
  ]);
  expect(await idsWith({})).toEqual(['omit-replicas', 'flux-patch']);
});

it('a post-renderer is added after those that are there, and warns of the dip to one', async () => {
  const existing = { kustomize: { images: [{ name: 'a', newTag: '2' }] } };
  const [fix] = (
    await adviceOn([release(), helmRelease({ postRenderers: [existing] })])
  ).fixes;
  expect(loadAll(fix.yaml)[0].spec.postRenderers).toEqual([
    existing,
    { kustomize: { patches: [expect.anything()] } },
  ]);
  expect(fix.sideEffects[0]).toContain('it stays at one until');
});

it('a HelmRelease that creates its namespace needs a Namespace manifest to opt it in', async () => {
  const { namespaceOptIn } = await adviceOn([
    release(),
    helmRelease({ install: { createNamespace: true } }),
  ]);
  expect(namespaceOptIn.where).toContain('install.createNamespace');
  expect(loadAll(namespaceOptIn.yaml)).toMatchObject([
    {
      kind: 'Namespace',
      metadata: { name: 'shop', labels: { 'napwake.dev/managed': 'true' } },
    },
  ]);
});

it.each([
  [
    'upgrade.force',
    [
      release(OMITTED),
      helmRelease({ upgrade: { force: true, serverSideApply: 'disabled' } }),
    ],
    'reverts-on-sync',
  ],
  [
    'helm.force',
    [fleet(OMITTED), bundleDeployment({ options: { helm: { force: true } } })],
    'reverts-on-sync',
  ],
  [
    'correctDrift.force',
    [
      fleet(OMITTED),
      bundleDeployment({ correctDrift: { enabled: true, force: true } }),
    ],
    'reverts',
  ],
])(
  '%s undoes a pause although the chart leaves replicas out',
  async (option, objects, verdict) =>
    expect(await adviceOn(objects)).toMatchObject({
      verdict,
      missing: ['no-force'],
      reason: expect.stringContaining(option),
      fixes: [{ yaml: expect.stringContaining('force: false') }],
    }),
);

it("Flux's patch names the workload without the Kustomization's own prefix", async () => {
  const { fixes } = await adviceOn([
    flux(),
    kustomization({ namePrefix: 'to' }),
  ]);
  expect(loadAll(fixes.at(-1).yaml)[0].spec.patches[0].target.name).toBe('ols');
});

const CLIENT_SIDE = { by: [wrote('helm-controller', { operation: 'Update' })] };
const scaledBy = (manager, fields, entry = {}) =>
  flux({
    ...fields,
    by: [
      wrote('kustomize-controller', { replicas: false }),
      wrote(manager, {
        operation: 'Update',
        time: '2030-01-01T10:00:05Z',
        ...entry,
      }),
    ],
  });
const ranAt = lastTransitionTime => ({
  ...kustomization(),
  status: {
    conditions: [{ type: 'Ready', status: 'True', lastTransitionTime }],
  },
});
const byHpa = generation => [
  scaledBy(
    'kube-controller-manager',
    { generation },
    { subresource: 'scale', time: null },
  ),
  { ...autoscaler(), status: { lastScaleTime: '2030-01-01T10:00:15Z' } },
];

it.each([
  [
    'R8: force under server-side apply',
    [release(OMITTED), helmRelease({ upgrade: { force: true } })],
    'holds',
  ],
  [
    'R9: a client-side release with one replica, which may be the default',
    [release({ ...CLIENT_SIDE, replicas: 1 }), helmRelease()],
    'unknown',
  ],
  [
    'R9: a client-side release with two',
    [release(CLIENT_SIDE), helmRelease()],
    'reverts-on-sync',
  ],
  [
    'R10: a Rollout that got its count from its controller',
    [
      scaledBy('rollouts-controller', { kind: 'Rollout', replicas: 1 }),
      kustomization(),
    ],
    'holds',
  ],
  [
    "R10: an HPA's one change, which a run of Flux has left",
    [...byHpa(2), ranAt('2030-01-01T10:10:00Z')],
    'holds',
  ],
  [
    "R10: an HPA's one change, before Flux has run again",
    [...byHpa(2), ranAt('2030-01-01T10:00:01Z')],
    'unknown',
  ],
  [
    "R10: an HPA that may have gone back to Git's count",
    [...byHpa(3), ranAt('2030-01-01T10:10:00Z')],
    'unknown',
  ],
  [
    'a count that somebody took through zero to one',
    [
      flux({ ...OMITTED, generation: 3 }),
      kustomization(),
      {
        ...recorded(),
        status: {
          lastScaledUp: {
            time: '2030-01-01T11:00:00Z',
            replicas: 1,
            fieldManager: 'unknown',
          },
        },
      },
    ],
    'unknown',
  ],
])('%s', async (_case, objects, verdict) =>
  expect(await adviceOn(objects)).toMatchObject({ verdict }),
);
