import { checkoutOf } from './checkout';
import { deployment, kustomization, REPO_URL } from './pieces';
import { CLUSTERS, SET_FILES, setOf, setsWith } from './sets';

const git = (spec, repoURL = REPO_URL) => ({
  git: { repoURL, revision: 'HEAD', ...spec },
});
const withSet = (row, more = {}) =>
  checkoutOf({
    ...SET_FILES,
    'api/api.yaml': deployment(),
    'root/set.json': JSON.stringify(setOf('set', 'argocd', REPO_URL, row)),
    ...more,
  });
const DECLARED = {
  'root/clusters.yaml': CLUSTERS.map(secret => JSON.stringify(secret)).join(
    '\n---\n',
  ),
};

async function appsOf({ check }, objects = undefined) {
  const { workloads, gaps } = (await check('-o json', objects)).json();
  return [
    workloads
      .map(
        one =>
          `${one.deployedBy.replace('Application set-', '')} ${one.namespace}`,
      )
      .sort(),
    gaps.map(({ cause }) => cause),
  ];
}

it.each(Object.entries(setsWith(git)))('expands %s', async (_name, row) => {
  expect(await appsOf(withSet(row, DECLARED))).toEqual([row.at(-1), []]);
});

it('takes the clusters, and the decisions about them, from the cluster', async () => {
  const row = setsWith(git)['clusters by their labels'];
  expect(await appsOf(withSet(row), CLUSTERS)).toEqual([row.at(-1), []]);
  const inArgo = name => ({ name, namespace: 'argocd' });
  const decided = withSet([
    [{ clusterDecisionResource: { configMapRef: 'duck', name: 'chosen' } }],
    '{{name}}',
    '{{zone}}',
    {},
  ]);
  expect(
    await appsOf(decided, [
      ...CLUSTERS,
      {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: inArgo('duck'),
        data: {
          apiVersion: 'example.com/v1',
          kind: 'placements',
          statusListKey: 'decisions',
          matchKey: 'cluster',
        },
      },
      {
        apiVersion: 'example.com/v1',
        kind: 'Placement',
        metadata: inArgo('chosen'),
        status: { decisions: [{ cluster: 'live', zone: 'a' }] },
      },
    ]),
  ).toEqual([['live a'], []]);
});

it("does not run another repository's generator on this one", async () => {
  const set = setOf('set', 'argocd', REPO_URL, [
    [
      git(
        { directories: [{ path: 'teams/*' }] },
        'https://git.example.com/shop/other',
      ),
    ],
    '{{path.basename}}',
    'a',
    {},
  ]);
  set.spec.template.spec.source.path = '{{path}}';
  expect(
    (
      await appsOf(
        checkoutOf({ ...SET_FILES, 'root/set.json': JSON.stringify(set) }),
      )
    )[1],
  ).toEqual(['generator']);
});

it('names a Go template that it cannot run', async () => {
  const [, gaps] = await appsOf(
    withSet([
      [{ list: { elements: [{ env: 'qa' }] } }],
      'a',
      '{{ slugify .env }}',
      { goTemplate: true },
    ]),
  );
  expect(gaps).toEqual(['not-run']);
});

it("knows each cluster that a merge's list names, under an overlay that patches the set", async () => {
  const generators = [
    { clusters: { values: { stage: 'staging', folder: 'base' } } },
    {
      list: {
        elements: ['stage-eu', 'live-eu'].map(name => ({
          nameNormalized: name,
          'values.folder': name,
        })),
      },
    },
  ];
  const set = setOf('set', 'argocd', REPO_URL, [
    [{ merge: { mergeKeys: ['nameNormalized'], generators } }],
    '{{nameNormalized}}',
    'api',
    {},
  ]);
  Object.assign(set.spec.template.spec, {
    source: {
      repoURL: REPO_URL,
      path: 'api/{{values.stage}}/{{values.folder}}',
    },
    destination: { server: '{{server}}', namespace: 'api' },
  });
  const files = {
    'sets/base/set.json': JSON.stringify(set),
    'sets/base/kustomization.yaml': kustomization(['set.json']),
  };
  for (const [stage, cluster] of [
    ['staging', 'stage-eu'],
    ['production', 'live-eu'],
  ]) {
    const patch = [
      {
        op: 'replace',
        path: '/spec/generators/0/merge/generators/0/clusters/values/stage',
        value: stage,
      },
    ];
    files[`sets/${stage}/kustomization.yaml`] = kustomization(
      ['../base'],
      `patches: [{ target: { kind: ApplicationSet }, patch: '${JSON.stringify(patch)}' }]`,
    );
    for (const folder of ['base', cluster])
      files[`api/${stage}/${folder}/api.yaml`] = deployment();
  }
  const { survey, fixAlone } = checkoutOf(files);
  await fixAlone('--in staging --write');
  expect(await survey()).toEqual({
    workloads: [
      'sets/production api/api reverts-on-sync',
      'sets/production/live-eu api/api reverts-on-sync',
      'sets/staging api/api holds',
      'sets/staging/stage-eu api/api holds',
    ],
    gaps: [],
  });
});
