import { loadAll } from 'js-yaml';
import { adviceOn } from '../harness/cli';
import {
  application,
  argoConfig,
  argoWorkload,
  autoscaler,
  lastApplied,
  REPLICAS,
  RESPECT,
  RULE,
  scaledObject,
  trackedBy,
  workload,
  wrote,
} from '../harness/objects';

const RULE_STEP = 'ignore-differences';
const OPTION_STEP = 'respect-ignore-differences';
const KEY = 'resource.customizations.ignoreDifferences';

const under = (app = {}, config = {}, fields = {}) => [
  argoWorkload(fields),
  application(app),
  argoConfig(config),
];
const withRule = (fields, workloadFields = {}) =>
  under({ rules: [{ ...RULE, ...fields }] }, {}, workloadFields);
const withJq = (expression, workloadFields = {}) =>
  withRule(
    { jsonPointers: undefined, jqPathExpressions: [expression] },
    workloadFields,
  );
const oldBlock = (target, fields) => ({
  'resource.customizations': {
    [target]: { ignoreDifferences: JSON.stringify(fields) },
  },
});
const fixed = (app = {}) => application({ rules: [RULE], ...app });
const listing = {
  resources: [{ kind: 'Deployment', namespace: 'shop', name: 'tools' }],
};
const labelled = (labels, by = [wrote('kubectl')]) => workload({ labels, by });
const LONG_NAME = 'a'.repeat(70);

it.each([
  ['rule and option', withRule({}), 'holds', []],
  [
    'a rule without the option',
    under({ rules: [RULE], options: [] }),
    'reverts-on-sync',
    [OPTION_STEP],
  ],
  ['the option without a rule', under(), 'reverts', [RULE_STEP]],
  [
    'neither, with self-heal',
    under({ options: [] }),
    'reverts',
    [RULE_STEP, OPTION_STEP],
  ],
  [
    'automated sync without self-heal',
    under({ automated: {} }),
    'reverts-on-sync',
    [RULE_STEP],
    /OutOfSync.*next change in Git/,
  ],
  [
    'manual sync',
    under({ automated: null, options: [] }),
    'reverts-on-sync',
    [RULE_STEP, OPTION_STEP],
    /next manual sync/,
  ],
  [
    'self-heal that is not enabled',
    under({ automated: { selfHeal: true, enabled: false } }),
    'reverts-on-sync',
    [RULE_STEP],
  ],

  [
    'globs for group and kind',
    withRule({ group: '*', kind: 'Deploy*' }),
    'holds',
    [],
  ],
  [
    'the exact name and namespace',
    withRule({ name: 'tools', namespace: 'shop' }),
    'holds',
    [],
  ],
  ['the pointer /spec', withRule({ jsonPointers: ['/spec'] }), 'holds', []],
  [
    'a rule for another kind',
    withRule({ kind: 'StatefulSet' }),
    'reverts',
    [RULE_STEP],
  ],
  [
    'a rule for another field',
    withRule({ jsonPointers: ['/spec/template'] }),
    'reverts',
    [RULE_STEP],
  ],
  [
    'a missing group',
    withRule({ group: undefined, name: 'tools' }),
    'reverts',
    [RULE_STEP],
    /rule 1 lacks group: apps/,
  ],
  [
    'the group apps/v1',
    withRule({ group: 'apps/v1' }),
    'reverts',
    [RULE_STEP],
    /has group "apps\/v1"/,
  ],
  [
    'a kind in lower case',
    withRule({ kind: 'deployment' }),
    'reverts',
    [RULE_STEP],
    /must be exactly Deployment/,
  ],
  [
    'a pointer with no slash',
    withRule({ jsonPointers: ['spec/replicas'] }),
    'reverts',
    [RULE_STEP],
    /without its leading slash/,
  ],
  [
    'a jq path as a pointer',
    withRule({ jsonPointers: ['.spec.replicas'] }),
    'reverts',
    [RULE_STEP],
    /must be exactly \/spec\/replicas/,
  ],
  [
    'the wrong name',
    withRule({ name: 'tool' }),
    'reverts',
    [RULE_STEP],
    /has the name "tool"/,
  ],
  [
    'a glob for the name',
    withRule({ name: '*' }),
    'reverts',
    [RULE_STEP],
    /names must match exactly/,
  ],
  [
    'the wrong namespace',
    withRule({ namespace: 'other' }),
    'reverts',
    [RULE_STEP],
    /for the namespace "other"/,
  ],
  [
    'ignoring by field manager',
    withRule({
      jsonPointers: undefined,
      managedFieldsManagers: ['kube-controller-manager'],
    }),
    'reverts',
    [RULE_STEP],
    /after a pause no manager owns replicas/,
  ],
  [
    'ignoring the manager napwake',
    withRule({ jsonPointers: undefined, managedFieldsManagers: ['napwake'] }),
    'reverts',
    [RULE_STEP],
    /field manager/,
  ],
  ...[
    'RespectIgnoreDifference=true',
    'respectIgnoreDifferences=true',
    'RespectIgnoreDifferences=True',
    'RespectIgnoreDifferences: true',
  ].map(option => [
    `the option ${option}`,
    under({ rules: [RULE], options: [option] }),
    'reverts-on-sync',
    [OPTION_STEP],
    /does nothing: it must be exactly/,
  ]),

  ['jq .spec.replicas', withJq('.spec.replicas'), 'holds', []],
  [
    'jq with brackets and a list',
    withJq('.spec["replicas"], .spec.paused'),
    'holds',
    [],
  ],
  [
    'jq that selects this workload',
    withJq('select(.metadata.labels.tier == "web") | .spec.replicas', {
      labels: { tier: 'web' },
    }),
    'holds',
    [],
  ],
  [
    'jq that selects another',
    withJq('select(.metadata.name == "other") | .spec.replicas'),
    'reverts',
    [RULE_STEP],
    /does not delete this workload's replicas/,
  ],
  [
    'jq that spares zero',
    withJq('.spec.replicas | select(. > 0)'),
    'reverts',
    [RULE_STEP],
  ],
  [
    'jq for another field',
    withJq('.spec.template.spec.containers[].image'),
    'reverts',
    [RULE_STEP],
  ],
  [
    'jq that does not parse',
    withJq('.spec.['),
    'unknown',
    [RULE_STEP],
    /could not be evaluated/,
  ],
  [
    'jq that never ends',
    withJq('until(false; .)'),
    'unknown',
    [RULE_STEP],
    /did not finish in time/,
  ],
  [
    'jq that tests the status',
    withJq('select(.status.phase != "x") | .spec.replicas'),
    'unknown',
    [RULE_STEP],
  ],

  [
    'argocd-cm for the kind',
    under({}, { [`${KEY}.apps_Deployment`]: REPLICAS }),
    'holds',
    [],
  ],
  [
    'argocd-cm for all kinds',
    under({}, { [`${KEY}.all`]: REPLICAS }),
    'holds',
    [],
  ],
  [
    'argocd-cm with jq',
    under({}, { [`${KEY}.all`]: { jqPathExpressions: ['.spec.replicas'] } }),
    'holds',
    [],
  ],
  [
    'argocd-cm without the option',
    under({ options: [] }, { [`${KEY}.all`]: REPLICAS }),
    'reverts-on-sync',
    [OPTION_STEP],
  ],
  [
    'argocd-cm for another kind',
    under({}, { [`${KEY}.apps_StatefulSet`]: REPLICAS }),
    'reverts',
    [RULE_STEP],
  ],
  [
    'argocd-cm for a StatefulSet',
    under(
      {},
      { [`${KEY}.apps_StatefulSet`]: REPLICAS },
      {
        kind: 'StatefulSet',
        annotations: trackedBy('shop', 'apps/StatefulSet:shop/tools'),
      },
    ),
    'holds',
    [],
  ],
  [
    'an argocd-cm key without the group',
    under({}, { [`${KEY}.Deployment`]: REPLICAS }),
    'reverts',
    [RULE_STEP],
    /the key must be .*apps_Deployment/,
  ],
  [
    'the old block',
    under({}, oldBlock('apps/Deployment', REPLICAS)),
    'holds',
    [],
  ],
  [
    'the old block under a new key',
    under(
      {},
      {
        ...oldBlock('apps/Deployment', REPLICAS),
        [`${KEY}.apps_Deployment`]: { jsonPointers: ['/x'] },
      },
    ),
    'reverts',
    [RULE_STEP],
    /replaced by the newer key/,
  ],
  [
    'the old block beside a key for all',
    under(
      {},
      {
        ...oldBlock('apps/Deployment', REPLICAS),
        [`${KEY}.all`]: { jsonPointers: ['/x'] },
      },
    ),
    'holds',
    [],
  ],
  [
    'ignoreResourceUpdates',
    under(
      {},
      { 'resource.customizations.ignoreResourceUpdates.all': REPLICAS },
    ),
    'reverts',
    [RULE_STEP],
    /another feature/,
  ],
  [
    'a broken rule for this kind',
    under({}, { [`${KEY}.apps_Deployment`]: 'jsonPointers: [' }),
    'unknown',
    [RULE_STEP],
    /apps_Deployment in argocd-cm cannot be read/,
  ],
  [
    'a broken rule for another kind',
    under({}, { [`${KEY}.apps_StatefulSet`]: 'jsonPointers: [' }),
    'reverts',
    [RULE_STEP],
  ],
  [
    'a broken old block',
    under({}, { 'resource.customizations': 'a: [' }),
    'unknown',
    [RULE_STEP],
  ],
  [
    'no rule and no argocd-cm',
    [argoWorkload(), application()],
    'unknown',
    [RULE_STEP],
    /argocd-cm.* was not found/,
  ],
  ['a rule and no argocd-cm', [argoWorkload(), fixed()], 'holds', []],
  [
    'argocd-cm beside the Application',
    [
      argoWorkload(),
      application({ namespace: 'gitops' }),
      argoConfig(),
      argoConfig({ [`${KEY}.all`]: REPLICAS }, 'gitops'),
    ],
    'holds',
    [],
  ],
  [
    "another Argo CD's argocd-cm",
    [
      argoWorkload(),
      application(),
      argoConfig(),
      argoConfig({ [`${KEY}.all`]: REPLICAS }, 'other'),
    ],
    'reverts',
    [RULE_STEP],
  ],

  [
    'a manifest without replicas',
    under({ options: [] }, {}, { annotations: lastApplied({ selector: {} }) }),
    'holds',
    [],
  ],
  [
    'a manifest with replicas',
    under({}, {}, { annotations: lastApplied({ replicas: 2 }) }),
    'reverts',
    [RULE_STEP],
  ],
  [
    'a manifest without replicas, replaced',
    under(
      { options: ['Replace=true'], automated: null },
      {},
      { annotations: lastApplied({ selector: {} }) },
    ),
    'reverts-on-sync',
    [RULE_STEP, OPTION_STEP],
    /Replace=true/,
  ],
  [
    'a leftover last-applied under server-side apply',
    under(
      { options: ['ServerSideApply=true'] },
      {},
      {
        annotations: lastApplied({ selector: {} }),
        by: [wrote('argocd-controller')],
      },
    ),
    'reverts',
    [RULE_STEP, OPTION_STEP],
  ],

  [
    'no Application',
    [argoWorkload()],
    'unknown',
    [RULE_STEP, OPTION_STEP],
    /Application shop was not found/,
  ],
  [
    'an id that names the namespace',
    [
      argoWorkload({ annotations: trackedBy('team_shop') }),
      application(),
      fixed({ namespace: 'team' }),
    ],
    'holds',
    [],
  ],
  [
    "Argo CD's own label",
    [labelled({ 'argocd.argoproj.io/instance': 'shop' }), fixed()],
    'holds',
    [],
  ],
  [
    'a label renamed in argocd-cm',
    [
      labelled({ 'example.com/app': 'shop' }),
      fixed(),
      argoConfig({ 'application.instanceLabelKey': 'example.com/app' }),
    ],
    'holds',
    [],
  ],
  [
    'a label cut at 63 characters',
    [
      labelled({ 'argocd.argoproj.io/instance': LONG_NAME.slice(0, 63) }),
      fixed({ name: LONG_NAME }),
    ],
    'holds',
    [],
  ],
  [
    'the shared label and its field manager',
    [
      labelled({ 'app.kubernetes.io/instance': 'shop' }, [
        wrote('argocd-application-controller'),
      ]),
      fixed(),
    ],
    'holds',
    [],
  ],
  [
    'the shared label and an app that lists it',
    [
      labelled({ 'app.kubernetes.io/instance': 'shop' }),
      fixed({ status: listing }),
    ],
    'holds',
    [],
  ],
  [
    'an app rendered from a chart',
    under({}, {}, { labels: { 'app.kubernetes.io/managed-by': 'Helm' } }),
    'reverts',
    [RULE_STEP],
  ],
  [
    'two apps told apart by destination',
    [
      argoWorkload(),
      fixed({ destination: { namespace: 'other' } }),
      application({ namespace: 'team' }),
      argoConfig(),
    ],
    'reverts',
    [RULE_STEP],
  ],
  [
    'two apps told apart by their resources',
    [
      argoWorkload(),
      fixed({ namespace: 'a' }),
      application({ namespace: 'b', status: listing }),
      argoConfig(),
    ],
    'reverts',
    [RULE_STEP],
  ],
  [
    'two apps that nothing tells apart',
    [
      argoWorkload(),
      fixed({ namespace: 'a' }),
      application({ namespace: 'b' }),
    ],
    'unknown',
    [RULE_STEP, OPTION_STEP],
    /several Applications/,
  ],
  [
    'a malformed Application',
    under({ rules: 'replicas' }),
    'unknown',
    [RULE_STEP, OPTION_STEP],
    /cannot be read \(spec.ignoreDifferences/,
  ],
])('%s', async (_case, objects, verdict, missing, ...[reason = /./]) => {
  const advice = await adviceOn(objects);
  expect(advice).toMatchObject({
    tool: 'argocd',
    verdict,
    missing,
    reason: expect.stringMatching(reason),
  });
  expect(advice.fixes.length > 0).toBe(verdict !== 'holds');
});

it.each([
  [
    'an id that names another object',
    [
      workload({
        annotations: trackedBy('shop', 'apps/Deployment:shop/original'),
        by: [wrote('kubectl')],
      }),
      application(),
    ],
  ],
  [
    'the shared label alone',
    [labelled({ 'app.kubernetes.io/instance': 'shop' })],
  ],
  [
    'the shared label and an app that deploys elsewhere',
    [
      labelled({ 'app.kubernetes.io/instance': 'shop' }),
      application({ destination: { namespace: 'other' } }),
    ],
  ],
])('%s does not mean Argo CD', async (_case, objects) => {
  expect(await adviceOn(objects)).toMatchObject({
    tool: null,
    verdict: 'holds',
  });
});

describe('fixes', () => {
  const fixOf = async (objects, id) =>
    (await adviceOn(objects)).fixes.find(fix => fix.id === id);
  const documentsOf = async (objects, id) =>
    loadAll((await fixOf(objects, id)).yaml);

  it('come in every form, best first', async () => {
    expect((await adviceOn(under())).fixes.map(({ id }) => id)).toEqual([
      'argocd-application',
      'argocd-cm',
      'argocd-helm-values',
      'omit-replicas',
    ]);
  });

  it('edit the rule that lacks its group, and add no second one', async () => {
    const [{ spec }] = await documentsOf(
      withRule({ group: undefined, name: 'tools' }),
      'argocd-application',
    );
    expect(spec).toEqual({ ignoreDifferences: [{ ...RULE, name: 'tools' }] });
  });

  it('keep the rules and options that are there, and replace a misspelt option', async () => {
    const other = { kind: 'Service', jsonPointers: ['/spec/clusterIP'] };
    const [{ spec }] = await documentsOf(
      under({
        rules: [other],
        options: ['CreateNamespace=true', 'RespectIgnoreDiferences=true'],
      }),
      'argocd-application',
    );
    expect(spec).toEqual({
      ignoreDifferences: [other, { ...RULE, name: 'tools' }],
      syncPolicy: { syncOptions: ['CreateNamespace=true', RESPECT] },
    });
  });

  it('name only the option when only that is missing', async () => {
    const { fixes } = await adviceOn(under({ rules: [RULE], options: [] }));
    expect(fixes.map(({ yaml }) => loadAll(yaml)[0].spec)).toEqual([
      { syncPolicy: { syncOptions: [RESPECT] } },
    ]);
  });

  it.each([
    ['key', { [`${KEY}.apps_Deployment`]: { jsonPointers: ['/x'] } }],
    [
      'rule of the old block, which the new key would replace',
      oldBlock('apps/Deployment', { jsonPointers: ['/x'] }),
    ],
  ])('extend an existing %s', async (_what, config) => {
    const [{ data }] = await documentsOf(under({}, config), 'argocd-cm');
    expect(loadAll(data[`${KEY}.apps_Deployment`])).toEqual([
      { jsonPointers: ['/x', '/spec/replicas'] },
    ]);
    expect(await documentsOf(under({}, config), 'argocd-helm-values')).toEqual([
      { configs: { cm: data } },
    ]);
  });

  it("go into an ApplicationSet's template", async () => {
    const objects = under({
      metadata: {
        ownerReferences: [{ kind: 'ApplicationSet', name: 'shops' }],
      },
    });
    expect(await documentsOf(objects, 'argocd-applicationset')).toMatchObject([
      {
        kind: 'ApplicationSet',
        metadata: { name: 'shops' },
        spec: { template: { spec: { ignoreDifferences: [RULE] } } },
      },
    ]);
  });

  it("go into a parent app's repository, and offer no command that the parent would undo", async () => {
    const fix = await fixOf(
      under({
        metadata: {
          annotations: trackedBy('root', 'argoproj.io/Application:argocd/shop'),
        },
      }),
      'argocd-application',
    );
    expect(fix.where).toContain('parent app root');
    expect(fix.command).toBeUndefined();
  });

  it('keep a name that YAML would misread as text', async () => {
    const objects = [
      workload({
        name: '1e3',
        annotations: trackedBy('true', 'apps/Deployment:shop/1e3'),
      }),
      application({ name: 'true' }),
      argoConfig(),
    ];
    expect(await documentsOf(objects, 'argocd-application')).toMatchObject([
      {
        metadata: { name: 'true' },
        spec: { ignoreDifferences: [{ name: '1e3' }] },
      },
    ]);
  });
});

it('an app that creates its namespace opts it in through managedNamespaceMetadata', async () => {
  const { namespaceOptIn } = await adviceOn(
    under({ options: ['CreateNamespace=true'] }),
  );
  expect(loadAll(namespaceOptIn.yaml)[0].spec).toEqual({
    syncPolicy: {
      managedNamespaceMetadata: { labels: { 'napwake.dev/managed': 'true' } },
    },
  });
});

it("shows the Application's sync status and health", async () => {
  const { deployedBy } = await adviceOn(
    under({
      status: { sync: { status: 'OutOfSync' }, health: { status: 'Degraded' } },
    }),
  );
  expect(deployedBy).toMatchObject({
    kind: 'Application',
    namespace: 'argocd',
    name: 'shop',
    syncStatus: 'OutOfSync',
    health: 'Degraded',
  });
});

it.each([
  ['KEDA', scaledObject()],
  ['HorizontalPodAutoscaler', autoscaler()],
])(
  'a tug of war with %s is shown, with the same fix, until that fix is in place',
  async (name, scaler) => {
    const advice = await adviceOn([...under({}, {}, { replicas: 0 }), scaler]);
    expect(advice.tugOfWar.message).toMatch(
      new RegExp(
        `Argo CD and .*${name}.* overwrite each other again and again`,
      ),
    );
    expect(advice.fixes).toEqual((await adviceOn(under())).fixes);
    expect(
      (await adviceOn([...withRule({}), scaler])).tugOfWar,
    ).toBeUndefined();
  },
);

const REPLACES = { options: ['Replace=true'] };
const TESTS_ANNOTATION =
  'select(.metadata.annotations["example.com/status"] == "paused") | .spec.replicas';
const annotatedBy = manager => ({
  annotations: { 'example.com/status': 'paused' },
  by: [
    wrote('argocd-controller'),
    wrote(manager, { replicas: false, annotations: ['example.com/status'] }),
  ],
});
function withWindows(...windows) {
  const [deployment, app, config] = under();
  const syncWindows = windows.map(window => ({
    duration: '1h',
    applications: ['sh*'],
    ...window,
  }));
  return [
    deployment,
    config,
    { ...app, spec: { ...app.spec, project: 'shop' } },
    {
      apiVersion: app.apiVersion,
      kind: 'AppProject',
      metadata: app.metadata,
      spec: { syncWindows },
    },
  ];
}
const [OPEN, SHUT] = [{ schedule: '* * * * *' }, { schedule: '0 0 30 2 *' }];

it.each([
  [
    'R6: Replace=true with one replica',
    under(REPLACES, {}, { replicas: 1 }),
    'reverts-on-sync',
  ],
  ['R6: Replace=true with two', under(REPLACES), 'reverts'],
  [
    'R7: an open deny window',
    withWindows({ kind: 'deny', ...OPEN }),
    'reverts-on-sync',
  ],
  ['R7: a shut deny window', withWindows({ kind: 'deny', ...SHUT }), 'reverts'],
  [
    'R7: a shut allow window',
    withWindows({ kind: 'allow', ...SHUT }),
    'reverts-on-sync',
  ],
  [
    'R7: one allow window of two is open',
    withWindows({ kind: 'allow', ...SHUT }, { kind: 'allow', ...OPEN }),
    'reverts',
  ],
  [
    'R7: a window that also needs another namespace',
    withWindows({
      kind: 'deny',
      ...OPEN,
      namespaces: ['other'],
      andOperator: true,
    }),
    'reverts',
  ],
  [
    'R7: a window that cannot be read',
    withWindows({ kind: 'deny', schedule: 'soon' }),
    'reverts',
  ],
  [
    'R10: a jq rule on an annotation from Git',
    withJq(TESTS_ANNOTATION, annotatedBy('argocd-controller')),
    'holds',
  ],
  [
    'R10: the same on one that was set by hand',
    withJq(TESTS_ANNOTATION, annotatedBy('kubectl-annotate')),
    'reverts',
  ],
  [
    "R10: the same on Napwake's own",
    withJq(
      'select(.metadata.annotations["napwake.dev/paused-from"]) | .spec.replicas',
    ),
    'reverts',
  ],
])('%s', async (_case, objects, verdict) =>
  expect(await adviceOn(objects)).toMatchObject({ verdict }),
);
