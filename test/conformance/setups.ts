import { REPLICAS, RESPECT, RULE } from '../harness/objects';
import {
  autoscaler,
  CANARY,
  inApplicationSet,
  scaledObject,
} from './manifests';
import { cluster } from './stage';

// Each set-up is a name, what the tool does to a pause, and how it is deployed. `needs` names further tools, and 'real' where no
// stand-in has the rule. `prepare` runs after the first deploy, and returns what lets the next one through.

const [HOLDS, REVERTS, ON_SYNC] = ['holds', 'reverts', 'reverts-on-sync'];
const REAL = { needs: ['real'] };
const OMITTED = { replicas: null };
const FIXED = { rules: [RULE], options: [RESPECT] };
const STATEFUL = { workload: { kind: 'StatefulSet' } };
const CRON = { workload: { kind: 'CronJob' } };
const ROLLOUT = {
  workload: CANARY,
  needs: ['rollouts'],
  settings: { 'napwake.dev/sleep-replicas': '0' },
};
const daemonSet = nodeSelector => ({
  workload: {
    kind: 'DaemonSet',
    labels: { 'napwake.dev/managed': 'true' },
    nodeSelector,
  },
  ...REAL,
});
const ON_A_POOL = daemonSet({ pool: 'staging' });
const NO_NODE = '/spec/template/spec/nodeSelector/napwake.dev~1asleep';
const FLOOR = { replicas: 3, settings: { 'napwake.dev/sleep-replicas': '1' } };
const WITH_HPA = { beside: name => [autoscaler(name)], runs: 2, ...REAL };
const WITH_KEDA = {
  beside: name => [scaledObject(name, 2)],
  runs: 2,
  needs: ['real', 'keda'],
};
const annotated = annotations => ({ workload: { annotations } });
const withRule = rule => ({
  rules: [{ ...RULE, ...rule }],
  options: [RESPECT],
});
const withJq = expression =>
  withRule({ jsonPointers: undefined, jqPathExpressions: [expression] });

const BY_APPLY = [
  ['self-heal', REVERTS, {}],
  ['automated, without self-heal', ON_SYNC, { automated: {} }],
  ['synced by hand', ON_SYNC, { automated: null }],
  ['the rule alone', ON_SYNC, { rules: [RULE] }],
  ['the sync option alone', REVERTS, { options: [RESPECT] }],
  ['the rule and the option', HOLDS, FIXED],
];
const APPLY_MODES = {
  'client-side': [],
  'server-side': ['ServerSideApply=true'],
  'Replace=true': ['Replace=true'],
};

/** The window is added once the app is deployed. */
const underWindow = window => ({
  ...REAL,
  real: ([app], name) => [
    {
      apiVersion: app.apiVersion,
      kind: 'AppProject',
      metadata: app.metadata,
      spec: {
        sourceRepos: ['*'],
        destinations: [{ server: '*', namespace: name }],
      },
    },
    { ...app, spec: { ...app.spec, project: name } },
  ],
  async prepare({ owner, name }) {
    const setWindows = syncWindows =>
      cluster.api.patch(
        { ...owner, kind: 'AppProject' },
        { spec: { syncWindows } },
      );
    await setWindows([{ duration: '1h', applications: [name], ...window }]);
    return () => setWindows(null);
  },
});
const [ALWAYS, LEAP_DAY] = ['* * * * *', '0 0 29 2 *'];

const ARGO_CD = [
  ...Object.entries(APPLY_MODES).flatMap(([mode, options]) =>
    BY_APPLY.map(([name, truth, setup]) => [
      `${mode}, ${name}`,
      truth,
      { ...setup, options: [...(setup.options ?? []), ...options] },
    ]),
  ),
  ['client-side, no replicas in Git', HOLDS, OMITTED],
  [
    'server-side, no replicas in Git',
    HOLDS,
    { ...OMITTED, options: ['ServerSideApply=true'] },
  ],
  [
    'Replace=true, no replicas in Git',
    ON_SYNC,
    { ...OMITTED, options: ['Replace=true'], ...REAL },
  ],
  [
    'Replace=true on the resource, no replicas in Git',
    ON_SYNC,
    {
      ...OMITTED,
      ...annotated({ 'argocd.argoproj.io/sync-options': 'Replace=true' }),
      ...REAL,
    },
  ],
  [
    'automated sync turned off',
    ON_SYNC,
    { automated: { enabled: false, selfHeal: true } },
  ],
  [
    'a misspelt sync option',
    ON_SYNC,
    { rules: [RULE], options: ['RespectIgnoreDifferences=True'] },
  ],
  [
    'the rule with ApplyOutOfSyncOnly',
    ON_SYNC,
    { rules: [RULE], options: ['ApplyOutOfSyncOnly=true'] },
  ],
  ['a rule for every kind', HOLDS, withRule({ group: '*', kind: '*' })],
  ['a rule without its group', REVERTS, withRule({ group: undefined })],
  ['a rule for another name', REVERTS, withRule({ name: 'other' })],
  [
    'a pointer without its slash',
    REVERTS,
    withRule({ jsonPointers: ['spec/replicas'] }),
  ],
  [
    "a rule for the HPA's field manager",
    REVERTS,
    withRule({
      jsonPointers: undefined,
      managedFieldsManagers: ['kube-controller-manager'],
    }),
  ],
  ['a jq path', HOLDS, withJq('.spec.replicas')],
  [
    'a jq rule that tests an annotation',
    HOLDS,
    {
      ...withJq(
        'select(.metadata.annotations["example.com/template"] == "paused") | .spec.replicas',
      ),
      ...annotated({ 'example.com/template': 'paused' }),
    },
  ],
  [
    'a jq rule whose annotation is absent',
    REVERTS,
    withJq(
      'select(.metadata.annotations["example.com/paused"]) | .spec.replicas',
    ),
  ],
  [
    "a jq rule that tests Napwake's annotation",
    REVERTS,
    withJq(
      'select(.metadata.annotations["napwake.dev/paused-from"]) | .spec.replicas',
    ),
  ],
  [
    'a jq rule that tests an annotation that was set by hand',
    REVERTS,
    {
      ...withJq(
        'select(.metadata.annotations["example.com/paused"]) | .spec.replicas',
      ),
      prepare: service =>
        service
          .annotate({ 'example.com/paused': 'true' })
          .then(() => undefined),
    },
  ],
  [
    'an open deny window',
    ON_SYNC,
    underWindow({ kind: 'deny', schedule: ALWAYS }),
  ],
  [
    'a deny window that is not open',
    REVERTS,
    underWindow({ kind: 'deny', schedule: LEAP_DAY }),
  ],
  [
    'an allow window that is not open',
    ON_SYNC,
    underWindow({ kind: 'allow', schedule: LEAP_DAY }),
  ],
  [
    'a deny window for another app',
    REVERTS,
    underWindow({ kind: 'deny', schedule: ALWAYS, applications: ['other'] }),
  ],
  ['a StatefulSet', REVERTS, STATEFUL],
  [
    'a StatefulSet with the fix',
    HOLDS,
    { ...STATEFUL, ...withRule({ kind: 'StatefulSet' }) },
  ],
  ['a DaemonSet on a pool, client-side', HOLDS, ON_A_POOL],
  [
    'a DaemonSet on a pool, server-side',
    REVERTS,
    { ...ON_A_POOL, options: ['ServerSideApply=true'] },
  ],
  [
    'a DaemonSet on every node, server-side',
    HOLDS,
    { ...daemonSet(), options: ['ServerSideApply=true'] },
  ],
  [
    'a DaemonSet on a pool, server-side, with the rule and the option',
    HOLDS,
    {
      ...ON_A_POOL,
      rules: [{ group: 'apps', kind: 'DaemonSet', jsonPointers: [NO_NODE] }],
      options: [RESPECT, 'ServerSideApply=true'],
    },
  ],
  ['a CronJob', REVERTS, CRON],
  [
    'a CronJob with the fix',
    HOLDS,
    {
      ...CRON,
      ...withRule({
        group: 'batch',
        kind: 'CronJob',
        jsonPointers: ['/spec/suspend'],
      }),
    },
  ],
  ['a Rollout', REVERTS, ROLLOUT],
  [
    'a Rollout with the fix',
    HOLDS,
    { ...ROLLOUT, ...withRule({ group: 'argoproj.io', kind: 'Rollout' }) },
  ],
  ['a Rollout, no replicas in Git', HOLDS, { ...ROLLOUT, ...OMITTED }],
  ['a floor', REVERTS, FLOOR],
  ['a floor with the fix', HOLDS, { ...FLOOR, ...FIXED }],
  ['an HPA with the fix', HOLDS, { ...WITH_HPA, ...FIXED }],
  ['KEDA, no replicas in Git', HOLDS, { ...WITH_KEDA, ...OMITTED }],
  [
    'KEDA with the fix and Replace=true',
    ON_SYNC,
    { ...WITH_KEDA, rules: [RULE], options: [RESPECT, 'Replace=true'] },
  ],
  [
    'an ApplicationSet',
    REVERTS,
    { real: inApplicationSet, needs: ['applicationSet'] },
  ],
  [
    'an ApplicationSet with the fix',
    HOLDS,
    { ...FIXED, real: inApplicationSet, needs: ['applicationSet'] },
  ],
];

const IGNORE = [{ paths: REPLICAS.jsonPointers }];
const REMOVAL = {
  target: { kind: 'Deployment' },
  patch:
    '{apiVersion: apps/v1, kind: Deployment, metadata: {name: any}, spec: {replicas: null}}',
};
const SSA = 'kustomize.toolkit.fluxcd.io/ssa';
const SUSPENDED = {
  async prepare({ owner }) {
    await cluster.api.patch(owner, { spec: { suspend: true } });
    return () => cluster.api.patch(owner, { spec: { suspend: false } });
  },
};

const KUSTOMIZATION = [
  ['replicas in Git', REVERTS, {}],
  ['no replicas in Git', HOLDS, OMITTED],
  ['spec.ignore', HOLDS, { ignore: IGNORE }],
  ['spec.ignore, with wait', HOLDS, { ignore: IGNORE, wait: true }],
  [
    'spec.ignore for another name',
    REVERTS,
    { ignore: [{ ...IGNORE[0], target: { name: 'other' } }] },
  ],
  ['a patch that removes replicas', HOLDS, { patches: [REMOVAL] }],
  ['suspended', ON_SYNC, SUSPENDED],
  ['ssa: IfNotPresent', HOLDS, annotated({ [SSA]: 'IfNotPresent' })],
  ['ssa: Merge', REVERTS, annotated({ [SSA]: 'Merge' })],
  ['a StatefulSet', REVERTS, STATEFUL],
  ['a DaemonSet on a pool', REVERTS, ON_A_POOL],
  ['a DaemonSet on every node', HOLDS, daemonSet()],
  [
    'a DaemonSet on a pool, with spec.ignore',
    HOLDS,
    { ...ON_A_POOL, ignore: [{ paths: ['/spec/template/spec/nodeSelector'] }] },
  ],
  ['a CronJob', REVERTS, CRON],
  ['a Rollout', REVERTS, ROLLOUT],
  ['a Rollout, no replicas in Git', HOLDS, { ...ROLLOUT, ...OMITTED }],
  ['a floor with spec.ignore', HOLDS, { ...FLOOR, ignore: IGNORE }],
  ['an HPA, no replicas in Git', HOLDS, { ...WITH_HPA, ...OMITTED }],
  ['KEDA with spec.ignore', HOLDS, { ...WITH_KEDA, ignore: IGNORE }],
];

const CLIENT_SIDE = { install: { serverSideApply: false }, ...REAL };
const FORCED = { upgrade: { force: true } };

const HELM_RELEASE = [
  ['replicas in the chart', ON_SYNC, {}],
  ['no replicas in the chart', HOLDS, OMITTED],
  [
    'a post-renderer',
    HOLDS,
    { postRenderers: [{ kustomize: { patches: [REMOVAL] } }] },
  ],
  ['drift correction', REVERTS, { driftDetection: { mode: 'enabled' } }],
  ['drift warnings', ON_SYNC, { driftDetection: { mode: 'warn' } }],
  [
    'drift correction that ignores replicas',
    ON_SYNC,
    { driftDetection: { mode: 'enabled', ignore: IGNORE } },
  ],
  [
    'drift correction, no replicas in the chart',
    HOLDS,
    { ...OMITTED, driftDetection: { mode: 'enabled' } },
  ],
  [
    'drift correction, suspended',
    ON_SYNC,
    { ...SUSPENDED, driftDetection: { mode: 'enabled' } },
  ],
  ['upgrade.force, no replicas in the chart', HOLDS, { ...FORCED, ...OMITTED }],
  ['client-side', ON_SYNC, CLIENT_SIDE],
  [
    'client-side, no replicas in the chart',
    HOLDS,
    { ...CLIENT_SIDE, ...OMITTED },
  ],
  [
    'client-side with upgrade.force, no replicas in the chart',
    ON_SYNC,
    { ...CLIENT_SIDE, ...FORCED, ...OMITTED },
  ],
];

const WITH_AND_WITHOUT = [
  ['replicas in Git', ON_SYNC, {}],
  ['no replicas in Git', HOLDS, OMITTED],
];

export const INTERVAL_SECONDS = 10;
const often = rows =>
  rows.map(([name, truth, setup]) => [
    name,
    truth,
    { interval: `${INTERVAL_SECONDS}s`, ...setup },
  ]);

export const SETUPS = Object.entries({
  argocd: ARGO_CD,
  kustomization: often(KUSTOMIZATION),
  helmRelease: often(HELM_RELEASE),
  kluctl: WITH_AND_WITHOUT,
  fleet: WITH_AND_WITHOUT,
  helm: WITH_AND_WITHOUT,
  kapp: [['no rebase rule', ON_SYNC, {}]],
}).flatMap(([tool, rows]) =>
  rows.map(([name, truth, setup]) => ({ tool, name, truth, ...setup })),
);
