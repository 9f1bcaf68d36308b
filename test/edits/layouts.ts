import { load } from 'js-yaml';
import { byFleet, byKapp, byKluctl, byKubectl } from './cluster';
import {
  application,
  applicationSet,
  argoConfigMap,
  bothApps,
  chart,
  component,
  deployment,
  fluxClusters,
  fluxKustomization,
  helmRelease,
  indent,
  kustomization,
  overlays,
  SELF_HEAL,
} from './pieces';

// Each has its files, what each cluster starts from, the command's arguments, and every difference that may come of it.
// The command sees only the first cluster.

export const ONE = { one: byKubectl('root') };
const inBoth = by => ({ staging: by('staging'), production: by('production') });
/** As `flux bootstrap` leaves each cluster. */
const TWO = inBoth(env => () => [
  load(fluxKustomization('flux-system', `clusters/${env}`)),
]);

const APP = 'one/Application/argocd/api-staging .spec';
const RULE =
  '{"group":"apps","kind":"Deployment","name":"api","jsonPointers":["/spec/replicas"]}';
const OPTION = '"RespectIgnoreDifferences=true"';
const APP_FIXED = [
  `${APP}.ignoreDifferences = [${RULE}]`,
  `${APP}.syncPolicy.syncOptions = [${OPTION}]`,
];
const WITH_OPTION = `${SELF_HEAL}    syncOptions: [RespectIgnoreDifferences=true]\n`;
const KEY = 'resource.customizations.ignoreDifferences.apps_Deployment';
const CONFIG = 'one/ConfigMap/argocd/argocd-cm .data';
const POINTERS = '"jsonPointers:\\n  - /spec/replicas\\n"';
const OMIT = '--change omit-replicas';
const removed = (cluster, name = 'api', kind = 'Deployment') =>
  `${cluster}/${kind}/staging/${name} .spec.replicas removed`;
const starting = start => expect.stringContaining(start);
const DRY = '  annotations:\n    napwake.dev/dry-run: "true" # for now';
const namespace = (metadata = '') =>
  `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: staging # ours\n${metadata}`;
const ARGO_CHART = {
  'Chart.yaml': 'apiVersion: v2\nname: argo-cd\nversion: 1.0.0\n',
  'templates/cm.yaml': argoConfigMap('data: {{ toJson .Values.configs.cm }}\n'),
};
const under = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
  );
const withArgoCd = folder => ({
  one: async repository => [
    ...(await ONE.one(repository)),
    ...(await byKubectl(folder)(repository)),
  ],
});

export const LAYOUTS = {
  'an Application among many documents': {
    files: { ...overlays(), ...bothApps() },
    roots: ONE,
    changes: APP_FIXED,
  },
  'an Application with lists of its own, four spaces and flush dashes': {
    files: {
      ...overlays(),
      'root/app.yaml': `${application('api-staging', 'api/staging', 'staging').replace(/^ +/gm, '$&$&')}    ignoreDifferences:\n    - kind: Service # keep\n      jsonPointers:\n      - /spec/ports\n\n    # Sync by hand.\n    syncPolicy:\n        syncOptions:\n        - CreateNamespace=true\n`,
    },
    roots: ONE,
    changes: [
      `${APP}.ignoreDifferences.1 = ${RULE}`,
      `${APP}.syncPolicy.syncOptions.1 = ${OPTION}`,
    ],
  },
  'a rule without its group, and a misspelt option': {
    files: {
      ...overlays(),
      ...bothApps(
        '  ignoreDifferences:\n    - { kind: Deployment, jsonPointers: [spec/replicas] }\n  syncPolicy:\n    syncOptions: ["RespectIgnoreDifference=true"] # typed\n',
      ),
    },
    roots: ONE,
    changes: [
      `${APP}.ignoreDifferences.0.jsonPointers.0 = "/spec/replicas"`,
      `${APP}.ignoreDifferences.0.group = "apps"`,
      `${APP}.syncPolicy.syncOptions.0 = ${OPTION}`,
    ],
  },
  'empty lists, and an anchor elsewhere': {
    files: {
      ...overlays(),
      'root/app.yaml': application(
        'api-staging',
        'api/staging',
        '&ns staging',
        '  info: [{ name: ns, value: *ns }]\n  ignoreDifferences: [] # none yet\n  syncPolicy:',
      ),
    },
    roots: ONE,
    changes: [
      `${APP}.ignoreDifferences.0 = ${RULE}`,
      `${APP}.syncPolicy = {"syncOptions":[${OPTION}]}`,
    ],
  },
  'an app of apps, whose Applications share a base': {
    files: {
      ...overlays(),
      'apps/base/app.yaml': application('api', 'none', 'none', SELF_HEAL),
      'apps/base/kustomization.yaml': kustomization(['app.yaml']),
      ...Object.fromEntries(
        ['staging', 'production'].flatMap(env => [
          [
            `root/${env}.yaml`,
            application(`all-${env}`, `apps/${env}`, 'argocd'),
          ],
          [
            `apps/${env}/kustomization.yaml`,
            kustomization(
              ['../base'],
              `nameSuffix: -${env}\npatches:\n  - target: { kind: Application }\n    patch: |\n      - { op: replace, path: /spec/source/path, value: api/${env} }\n      - { op: replace, path: /spec/destination/namespace, value: ${env} }`,
            ),
          ],
        ]),
      ),
    },
    roots: ONE,
    changes: [
      starting(`${APP}.ignoreDifferences = [{"group":"apps","jsonPointers"`),
      APP_FIXED[1],
    ],
  },
  "an ApplicationSet's template": {
    files: {
      ...overlays(),
      'root/set.yaml': applicationSet('api/{{env}}', indent(WITH_OPTION, 4)),
    },
    roots: ONE,
    changes: [
      'ApplicationSet/argocd/api .spec.template',
      'Application/argocd/api-staging ',
      'Application/argocd/api-production ',
    ].map(
      object =>
        `one/${object}.spec.ignoreDifferences = [${RULE.replace('"api"', '"api","namespace":"staging"')}]`,
    ),
  },
  'argocd-cm without the key, and the option in the app': {
    files: {
      ...overlays(),
      ...bothApps(),
      'root/cm.yaml': argoConfigMap(
        'data:\n  url: https://argo.example.com # ours\n',
      ),
    },
    roots: ONE,
    args: '--change argocd-cm',
    changes: [APP_FIXED[1], `${CONFIG}.${KEY} = ${POINTERS}`],
  },
  'argocd-cm as a patch, whose key holds YAML with comments': {
    files: {
      ...overlays(),
      ...bothApps(WITH_OPTION),
      'argocd/install.yaml': argoConfigMap(
        `data:\n  ${KEY}: |\n    # For the VPA.\n    jsonPointers:\n    - /spec/paused\n  url: https://argo.example.com\n`,
      ),
      'argocd/kustomization.yaml': kustomization(['install.yaml']),
    },
    roots: withArgoCd('argocd'),
    args: '--change argocd-cm',
    changes: [
      `${CONFIG}.${KEY} = "# For the VPA.\\njsonPointers:\\n- /spec/paused\\n- /spec/replicas\\n"`,
    ],
  },
  'argocd-cm with the old block, whose rule the new key must carry over': {
    files: {
      ...overlays(),
      ...bothApps(WITH_OPTION),
      'root/cm.yaml': argoConfigMap(
        'data:\n  resource.customizations: |\n    apps/Deployment:\n      ignoreDifferences: |\n        jsonPointers: [/spec/paused]\n',
      ),
    },
    roots: ONE,
    args: '--change argocd-cm',
    changes: [
      `${CONFIG}.${KEY} = "jsonPointers:\\n  - /spec/paused\\n  - /spec/replicas\\n"`,
    ],
  },
  "Argo CD's Helm values": {
    files: {
      ...overlays(),
      ...bothApps(WITH_OPTION),
      ...under('argocd', {
        ...ARGO_CHART,
        'values.yaml': 'configs:\n  cm:\n    url: a # ours\n',
      }),
    },
    roots: withArgoCd('argocd'),
    args: '--change argocd-helm-values',
    changes: [`${CONFIG}.${KEY} = ${POINTERS}`],
  },
  "Argo CD's Helm values, in a chart that wraps it": {
    files: {
      ...overlays(),
      ...bothApps(WITH_OPTION),
      ...under('platform/charts/argo-cd', ARGO_CHART),
      'platform/Chart.yaml':
        'apiVersion: v2\nname: platform\nversion: 1.0.0\ndependencies: [{ name: argo-cd, version: 1.0.0 }]\n',
      'platform/values.yaml': '# All ours.\nargo-cd:\n  configs:\n    cm: {}\n',
    },
    roots: withArgoCd('platform'),
    args: '--change argocd-helm-values',
    changes: [`${CONFIG}.${KEY} = ${POINTERS}`],
  },
  'plain manifests, a folder for each environment': {
    files: {
      'api/staging/api.yaml': deployment('api', {
        replicas: '  replicas: 1 # cheap',
      }),
      'api/production/api.yaml': deployment(),
      ...bothApps(),
    },
    roots: ONE,
    args: OMIT,
    changes: [removed('one')],
  },
  'an overlay on a shared base': {
    files: { ...overlays(), ...bothApps() },
    roots: ONE,
    args: OMIT,
    changes: [removed('one')],
  },
  "an overlay's replicas list": {
    files: {
      ...overlays(
        'replicas:\n  - name: api # one is enough\n    count: 1',
        'replicas: [{ name: api, count: 9 }]',
      ),
      ...bothApps(),
    },
    roots: ONE,
    args: OMIT,
    changes: [removed('one')],
  },
  'a replicas list with another workload in it': {
    files: {
      ...overlays(
        'replicas:\n- name: worker\n  count: 2\n- name: api\n  count: 1',
        '',
        `${deployment()}---\n${deployment('worker')}`,
      ),
      ...bothApps(),
    },
    roots: ONE,
    args: `api ${OMIT}`,
    changes: [removed('one')],
  },
  'a prefix, and a patch file that sets replicas': {
    files: {
      ...overlays('namePrefix: stg-\npatches:\n  - path: small.yaml'),
      'api/staging/small.yaml':
        'apiVersion: apps/v1\nkind: Deployment\nmetadata: { name: api }\nspec: { replicas: 1 }\n',
      ...bothApps(),
    },
    roots: ONE,
    args: OMIT,
    changes: [removed('one', 'stg-api')],
  },
  'three levels, a component and a StatefulSet': {
    files: {
      ...overlays('', '', deployment('api', { kind: 'StatefulSet' })),
      'api/small/kustomization.yaml':
        'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nreplicas: [{ name: api, count: 1 }]\n',
      'api/non-production/kustomization.yaml': kustomization(
        ['../base'],
        'nameSuffix: -np\ncomponents: [../small]',
      ),
      'api/staging/kustomization.yaml': kustomization(
        ['../non-production'],
        'namespace: staging',
      ),
      'api/production/kustomization.yaml': kustomization(
        ['../non-production'],
        'namespace: production',
      ),
      ...bothApps(),
    },
    roots: ONE,
    args: OMIT,
    changes: [removed('one', 'api-np', 'StatefulSet')],
  },
  'a whole namespace at once': {
    files: {
      ...overlays('', '', `${deployment()}---\n${deployment('worker')}`),
      ...fluxClusters(),
    },
    roots: TWO,
    changes: [removed('staging'), removed('staging', 'worker')],
  },
  'Flux, with an ignore rule there already': {
    files: {
      ...overlays(),
      ...fluxClusters('  ignore:\n    - paths: [/spec/paused]'),
    },
    roots: TWO,
    changes: [
      'staging/Kustomization/flux-system/api .spec.ignore.1 = {"paths":["/spec/replicas"],"target":{"kind":"Deployment","name":"api"}}',
    ],
  },
  'Flux, with one folder for both clusters': {
    files: {
      'api/deployment.yaml': deployment(),
      ...Object.fromEntries(
        ['staging', 'production'].map(env => [
          `clusters/${env}/api.yaml`,
          fluxKustomization('api', 'api', `  targetNamespace: ${env}`),
        ]),
      ),
    },
    roots: TWO,

    changes: [
      starting('staging/Kustomization/flux-system/api .spec.patches = '),
      removed('staging'),
    ],
  },
  'a HelmRelease in a file of its own': {
    files: {
      ...chart(),
      'root/staging.yaml': helmRelease('', 'staging'),
      'root/production.yaml': helmRelease('', 'production'),
    },
    roots: ONE,
    changes: [
      starting('one/HelmRelease/staging/api .spec.postRenderers = '),
      removed('one'),
    ],
  },
  'a HelmRelease that upgrades client-side with force': {
    files: {
      ...chart(),
      'root/staging.yaml': helmRelease(
        '  upgrade: { force: true, serverSideApply: disabled }',
        'staging',
      ),
      'root/production.yaml': helmRelease('', 'production'),
    },
    roots: ONE,
    changes: [
      starting('one/HelmRelease/staging/api .spec.postRenderers = '),
      'one/HelmRelease/staging/api .spec.upgrade.force = false',
      removed('one'),
    ],
  },
  'a HelmRelease in a shared base, with a post-renderer': {
    files: {
      ...chart(),
      ...overlays(
        '',
        '',
        helmRelease(
          '  postRenderers:\n    - kustomize:\n        images: [{ name: example/api, newTag: "2" }]',
        ),
      ),
      ...fluxClusters(),
    },
    roots: TWO,
    changes: [
      starting('staging/HelmRelease/staging/api .spec.postRenderers.1 = '),
      removed('staging'),
    ],
  },
  'a Fleet bundle with a chart': {
    files: {
      ...chart('bundles/api'),
      'bundles/api/fleet.yaml': 'defaultNamespace: staging # only here\n',
      ...chart('bundles/other'),
      'bundles/other/fleet.yaml': '{}\n',
    },
    roots: { one: byFleet('bundles/api', 'staging') },
    changes: [
      'one/BundleDeployment/staging/deploy-bundles-api .spec.options.kustomize.dir = "."',
      removed('one'),
    ],
  },
  'a Fleet bundle with an overlay for each target': {
    files: {
      ...overlays(),
      'api/fleet.yaml':
        'targetCustomizations: # by cluster\n  - { name: staging, kustomize: { dir: staging } }\n  - { name: production, kustomize: { dir: production } }\n',
    },
    roots: inBoth(env => byFleet('api', env)),
    changes: [removed('staging')],
  },
  'a Kluctl item that the target chooses': {
    files: {
      ...under('shop', overlays()),
      'shop/.kluctl.yaml':
        'targets: [{ name: staging }, { name: production }]\n',
      'shop/deployment.yaml': 'deployments:\n  - path: api/{{ target.name }}\n',
    },
    roots: inBoth(env => byKluctl('shop', `api/${env}`, env)),
    changes: [removed('staging')],
  },
  'kapp without a Config': {
    files: { 'config/api.yaml': deployment().trimEnd() },
    roots: { one: byKapp('config', 'staging') },
    changes: ['one/Config added'],
  },
  'kapp with a Config': {
    files: {
      'config/api.yaml': deployment(),
      'config/kapp.yml':
        'apiVersion: kapp.k14s.io/v1alpha1\nkind: Config\nrebaseRules: # ours\n- path: [data]\n',
    },
    roots: { one: byKapp('config', 'staging') },
    changes: [
      starting('one/Config .rebaseRules.1 = {"path":["spec","replicas"]'),
      starting(
        'one/Config .rebaseRules.2 = {"paths":[["metadata","annotations","napwake.dev/paused-from"]',
      ),
    ],
  },
  'onboarding one of several entities': {
    files: {
      ...overlays(),
      ...bothApps(),
      'root/catalog-info.yaml': `${component('other')}---\n${component('api')}`,
    },
    roots: ONE,
    args: '--change onboard',
    changes: [
      'one/Component/api .metadata.annotations = {"backstage.io/kubernetes-id":"api","napwake.dev/managed":"true","napwake.dev/dry-run":"true"}',
    ],
  },
  "ending an entity's dry-run for one workload": {
    files: {
      ...overlays(),
      ...bothApps(),
      'root/catalog-info.yaml': component(
        'api',
        '  annotations: { napwake.dev/DryRun: yes }',
      ),
    },
    roots: ONE,
    args: '--change end-dry-run',
    changes: [
      'one/Deployment/staging/api .metadata.annotations.napwake.dev/dry-run = "false"',
    ],
  },
  'ending a dry-run that a shared base sets': {
    files: {
      ...overlays('', '', deployment('api', { metadata: DRY })),
      ...bothApps(),
    },
    roots: ONE,
    args: '--change end-dry-run',
    changes: [
      'one/Deployment/staging/api .metadata.annotations.napwake.dev/dry-run = "false"',
    ],
  },
  "ending a Namespace's dry-run for one workload": {
    files: {
      ...overlays(),
      ...bothApps(),
      'root/namespace.yaml': namespace(`${DRY}\n`),
    },
    roots: ONE,
    args: '--change end-dry-run',
    changes: [
      'one/Deployment/staging/api .metadata.annotations.napwake.dev/dry-run = "false"',
    ],
  },
  'opting in a Namespace that a shared base holds': {
    files: {
      ...overlays(
        '',
        '',
        `${deployment()}---\n${namespace().replace('staging', 'any')}`,
      ),
      ...bothApps(),
    },
    roots: ONE,
    args: '--change opt-in-namespace',
    changes: [
      'one/Namespace/staging .metadata.labels.napwake.dev/managed = "true"',
    ],
  },
  'opting in a namespace that Argo CD creates': {
    files: {
      ...overlays(),
      ...bothApps('  syncPolicy: { syncOptions: [CreateNamespace=true] }'),
    },
    roots: ONE,
    args: '--change opt-in-namespace',
    changes: [
      `${APP}.syncPolicy.managedNamespaceMetadata = {"labels":{"napwake.dev/managed":"true"}}`,
    ],
  },
  'opting in a namespace that a HelmRelease creates': {
    files: {
      ...chart(),
      ...overlays('', '', helmRelease('  install: { createNamespace: true }')),
      ...fluxClusters(),
    },
    roots: TWO,
    args: '--change opt-in-namespace',
    changes: ['staging/Namespace/staging added'],
  },
  'opting in a namespace that Fleet creates': {
    files: {
      'api/api.yaml': deployment(),
      'api/fleet.yaml': 'defaultNamespace: staging # only here\n',
    },
    roots: { one: byFleet('api', 'staging') },
    args: '--change opt-in-namespace',
    changes: [
      'one/BundleDeployment/staging/deploy-api .spec.options.namespaceLabels = {"napwake.dev/managed":"true"}',
    ],
  },
};
