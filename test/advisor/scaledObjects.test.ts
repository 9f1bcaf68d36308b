import { loadAll } from 'js-yaml';
import { adviceOn } from '../harness/cli';
import {
  application,
  argoConfig,
  argoWorkload,
  kustomization,
  REPLICAS,
  RESPECT,
  RULE,
  scaledObject,
  trackedBy,
  workload,
  wrote,
} from '../harness/objects';

const PIN = 'autoscaling.keda.sh/paused-replicas';
const POINTER = '/metadata/annotations/autoscaling.keda.sh~1paused-replicas';
const TRACKED = trackedBy('shop', 'keda.sh/ScaledObject:shop/shop');
const keda = (annotations, ...managedFields) => {
  const object = scaledObject();
  return {
    ...object,
    metadata: { ...object.metadata, annotations, managedFields },
  };
};
const setPin = manager =>
  wrote(manager, { replicas: false, annotations: [PIN] });
const PINNED_IN_GIT = keda(
  { ...TRACKED, [PIN]: '2' },
  setPin('argocd-controller'),
);
const underArgo = (object, app = {}, config = argoConfig()) =>
  adviceOn([
    argoWorkload(),
    application({ rules: [RULE], ...app }),
    config,
    object,
  ]);
const ruleWith = fields => ({
  rules: [RULE, { group: 'keda.sh', kind: 'ScaledObject', ...fields }],
});

it.each([
  ['a value from Git', PINNED_IN_GIT, {}, 'reverts'],
  [
    'a value from Git, without self-heal',
    PINNED_IN_GIT,
    { automated: null },
    'reverts-on-sync',
  ],
  [
    'a value from Git, while Napwake has it pinned',
    keda(
      {
        ...TRACKED,
        [PIN]: '0',
        'napwake.dev/keda-hold':
          '{"held":"0","own":"2","by":"argocd-controller"}',
      },
      setPin('napwake'),
    ),
    {},
    'reverts',
  ],
  [
    'a value of unknown origin',
    keda({ ...TRACKED, [PIN]: '2' }),
    {},
    'unknown',
  ],
  [
    'a value set by hand',
    keda({ ...TRACKED, [PIN]: '2' }, setPin('kubectl-annotate')),
    {},
    'holds',
  ],
  [
    'a pointer to it',
    PINNED_IN_GIT,
    ruleWith({ jsonPointers: [POINTER] }),
    'holds',
  ],
  [
    'a jq rule for it',
    PINNED_IN_GIT,
    ruleWith({ jqPathExpressions: [`.metadata.annotations["${PIN}"]`] }),
    'holds',
  ],
  ['no value', keda(TRACKED), {}, 'holds'],
  [
    'no value, and Replace=true',
    keda(TRACKED),
    { options: [RESPECT, 'Replace=true'] },
    'reverts-on-sync',
  ],
])(
  'under Argo CD, a ScaledObject with %s',
  async (_case, object, app, verdict) => {
    const advice = await underArgo(object, app);
    expect(advice).toMatchObject({
      verdict,
      missing: verdict === 'holds' ? [] : ['keda-annotation'],
    });
    const fixed =
      advice.fixes[0] &&
      loadAll(advice.fixes[0].yaml)[0].spec.ignoreDifferences;
    expect(
      (await underArgo(object, { ...app, ...(fixed && { rules: fixed }) }))
        .verdict,
    ).toBe('holds');
  },
);

it('under Flux, a value from Git undoes a pause although the Deployment has no replicas', async () => {
  const labels = {
    'kustomize.toolkit.fluxcd.io/name': 'shop',
    'kustomize.toolkit.fluxcd.io/namespace': 'flux-system',
  };
  expect(
    await adviceOn([
      workload({ labels, by: [wrote('kustomize-controller')] }),
      kustomization({ ignore: [{ paths: ['/spec/replicas'] }] }),
      keda({ [PIN]: '2' }, setPin('kustomize-controller')),
    ]),
  ).toMatchObject({
    verdict: 'reverts',
    fixes: [{ id: 'omit-paused-replicas' }],
  });
});

it('says that Argo CD shows a pinned ScaledObject as Suspended, until its health check is replaced', async () => {
  const { advice } = await underArgo(keda(TRACKED));
  expect(advice.message).toMatch(/Suspended.*optional health check/);
  expect(
    (await underArgo(keda(TRACKED), {}, loadAll(advice.yaml)[0])).advice,
  ).toBeUndefined();
});

it('where an operator writes argocd-cm, the fix for all apps goes into its resource, beside the rules that are there', async () => {
  const config = argoConfig({
    'resource.customizations.ignoreDifferences.apps_StatefulSet': REPLICAS,
  });
  config.metadata.ownerReferences = [{ kind: 'ArgoCD', name: 'gitops' }];
  const forAll = (
    await adviceOn([argoWorkload(), application(), config])
  ).fixes.filter(fix => fix.forAll);
  expect(forAll.map(({ yaml }) => loadAll(yaml)[0])).toMatchObject([
    {
      kind: 'ArgoCD',
      metadata: { name: 'gitops' },
      spec: {
        resourceIgnoreDifferences: {
          resourceIdentifiers: ['StatefulSet', 'Deployment'].map(kind => ({
            group: 'apps',
            kind,
            customization: REPLICAS,
          })),
        },
      },
    },
  ]);
});
