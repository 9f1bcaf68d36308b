import { execFileSync } from 'node:child_process';
import { checkoutOf } from './checkout';
import {
  appWith,
  chartFile,
  deployment,
  fluxKustomization,
  helmRelease,
  kustomization,
  namedChart,
  REPO_URL,
} from './pieces';

const CHART = namedChart('charts/api');
const REMOTE = {
  repoURL: 'https://charts.example.com',
  chart: 'service',
  targetRevision: '1.x',
};
const withHelm = helm => ({
  'root/app.json': appWith('api', 'staging', { path: 'charts/api', helm }),
});
const fromRef = (file, repoURL = REPO_URL) => ({
  'root/app.json': appWith('api', 'staging', [
    {
      repoURL: REPO_URL,
      path: 'charts/api',
      helm: { valueFiles: [`$values/${file}`] },
    },
    { repoURL, ref: 'values' },
  ]),
});
const only = (name, verdict = 'reverts', gaps = []) => ({
  workloads: [`root staging/${name} ${verdict}`],
  gaps,
});
const surveyOf = (files, args = '', objects = undefined) =>
  checkoutOf(files).survey(`--in staging ${args}`, objects);

it.each([
  [
    "another source's $ref",
    { ...fromRef('envs/a.yaml'), 'envs/a.yaml': 'name: a' },
    only('a'),
  ],
  [
    'a $ref in another repository',
    fromRef('envs/a.yaml', 'https://git.example.com/shop/values'),
    only('unnamed', 'unknown', ['outside-values']),
  ],
  [
    'a URL',
    withHelm({ valueFiles: ['https://example.com/values.yaml'] }),
    only('unnamed', 'unknown', ['outside-values']),
  ],
  [
    'a glob, in order',
    {
      ...withHelm({ valueFiles: ['/envs/**/*.yaml'] }),
      'envs/b/b.yaml': 'name: b',
      'envs/a.yaml': 'name: a\nautoscaled: true',
    },
    only('b', 'holds'),
  ],
  [
    'a file that a glob has too',
    {
      ...withHelm({ valueFiles: ['/envs/b.yaml', '/envs/*.yaml'] }),
      'envs/a.yaml': 'name: a',
      'envs/b.yaml': 'name: b',
    },
    only('a'),
  ],
  [
    'a variable',
    {
      ...withHelm({ valueFiles: ['/envs/$ARGOCD_APP_NAMESPACE.yaml'] }),
      'envs/staging.yaml': 'name: a',
    },
    only('a'),
  ],
  [
    'a missing file that may be missing',
    withHelm({ valueFiles: ['gone.yaml'], ignoreMissingValueFiles: true }),
    only('unnamed'),
  ],
  [
    'parameters',
    withHelm({
      values: 'name: a',
      parameters: [
        { name: 'name', value: '${ARGOCD_APP_NAME}-b' },
        { name: 'autoscaled', value: 'false' },
      ],
    }),
    only('api-b'),
  ],
  [
    'a file as a parameter',
    {
      ...withHelm({ fileParameters: [{ name: 'name', path: 'name.txt' }] }),
      'charts/api/name.txt': 'a',
    },
    only('a'),
  ],
  [
    '.argocd-source.yaml',
    {
      ...withHelm({}),
      'charts/api/.argocd-source.yaml': 'helm: { values: "name: a" }',
      'charts/api/.argocd-source-api.yaml':
        'helm: { parameters: [{ name: autoscaled, value: "true" }] }',
    },
    only('a', 'holds'),
  ],
])('Argo CD takes values from %s', async (_name, files, expected) => {
  expect(await surveyOf({ ...CHART, ...files })).toEqual(expected);
});

describe('a chart from elsewhere', () => {
  const wrapper = (more = '') => ({
    'root/app.json': appWith('api', 'staging', { path: 'charts/wrapper' }),
    'charts/wrapper/Chart.yaml': chartFile(
      'wrapper',
      "dependencies: [{ name: service, alias: cache, condition: cache.wanted, version: ~1.0, repository: 'oci://example.com/charts' }]",
    ),
    'charts/wrapper/values.yaml': `cache: { name: cache, wanted: true }\n${more}`,
    'charts/wrapper/templates/own.yaml': deployment('own'),
  });

  it('is a gap only where it is turned on, and hides nothing else of the chart that needs it', async () => {
    expect([
      await surveyOf(wrapper()),
      await surveyOf({
        ...wrapper(),
        'charts/wrapper/values.yaml': 'cache: { wanted: false }',
      }),
    ]).toEqual([only('own', 'reverts', ['remote-chart']), only('own')]);
  });

  it('comes from --charts, unpacked or as an archive, in the version that is asked for', async () => {
    const { folder: unpacked } = checkoutOf({
      ...namedChart('a/one'),
      ...namedChart('b/two', 'service', '2.0.0'),
      'b/two/values.yaml': 'autoscaled: true',
    });
    const { folder: packed } = checkoutOf({});
    execFileSync('helm', [
      'package',
      `${unpacked}/a/one`,
      `${unpacked}/b/two`,
      '-d',
      packed,
    ]);
    for (const folder of [unpacked, packed]) {
      expect(await surveyOf(wrapper(), `--charts ${folder}`)).toEqual({
        workloads: ['root staging/cache reverts', 'root staging/own reverts'],
        gaps: [],
      });
      expect(
        await surveyOf(
          { 'root/app.json': appWith('api', 'staging', REMOTE) },
          `--charts ${folder}`,
        ),
      ).toEqual(only('unnamed'));
    }
    expect((await surveyOf(wrapper(), `--charts ${unpacked}/b`)).gaps).toEqual([
      'chart-version',
    ]);
  });

  it('is refused as an archive that is none', async () => {
    const { folder } = checkoutOf({
      'service-1.0.0.tgz': 'This is text.'.repeat(100),
    });
    expect(
      await checkoutOf(wrapper()).check(`--charts ${folder}`),
    ).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not a Helm chart archive'),
    });
  });

  it.each([
    [
      'helmCharts',
      {
        'api/kustomization.yaml':
          "namespace: staging\nhelmCharts: [{ name: service, repo: 'https://charts.example.com', valuesInline: { name: a } }]",
      },
    ],
    [
      'a generator',
      {
        'api/kustomization.yaml': 'generators: [chart.yaml]',
        'api/chart.yaml':
          'apiVersion: builtin\nkind: HelmChartInflationGenerator\nmetadata: { name: a }\nname: service\nvaluesFile: a.yaml',
        'api/a.yaml': 'name: a',
      },
    ],
  ])("is rendered for kustomize's %s", async (_name, files) => {
    const { folder } = checkoutOf(namedChart('service'));
    const all = {
      ...files,
      'root/app.json': appWith('api', 'staging', { path: 'api' }),
    };
    expect([
      await surveyOf(all),
      await surveyOf(all, `--charts ${folder}`),
    ]).toEqual([{ workloads: [], gaps: ['remote-chart'] }, only('a')]);
  });
});

describe('under Flux', () => {
  const variables = (postBuild, name = '${NAME}', metadata = '') => ({
    'root/api.yaml': fluxKustomization(
      'api',
      'api',
      `  targetNamespace: staging\n  postBuild: ${postBuild}`,
    ),
    'api/api.yaml': deployment(name, { metadata }),
  });
  const FROM =
    '{ substituteFrom: [{ kind: ConfigMap, name: vars }, { kind: Secret, name: more, optional: true }] }';
  const configMap = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'vars', namespace: 'flux-system' },
    data: { NAME: 'a' },
  };
  const secret = {
    ...configMap,
    kind: 'Secret',
    metadata: { name: 'more', namespace: 'flux-system' },
    data: { NAME: btoa('b') },
  };

  it('a variable comes from the repository, the cluster or --var, and else is a gap', async () => {
    expect([
      await surveyOf({
        ...variables(FROM),
        'root/vars.json': JSON.stringify(configMap),
      }),
      await surveyOf(variables(FROM), '', [configMap, secret]),
      await surveyOf(variables(FROM), '--var NAME=c'),
      await surveyOf(variables('{ substitute: { NAME: d } }'), '--var NAME=c'),
      (await surveyOf(variables(FROM))).gaps,
    ]).toEqual([only('a'), only('b'), only('c'), only('d'), ['variable']]);
  });

  it("one cluster's variables are not given to another's root", async () => {
    const rootOf = env => fluxKustomization('flux-system', `clusters/${env}`);
    const files = { 'api/api.yaml': deployment('${NAME}') };
    for (const env of ['staging', 'production'])
      files[`clusters/${env}/all.yaml`] =
        `${rootOf(env)}---\n${fluxKustomization('api', 'api', `  targetNamespace: apps\n  postBuild: ${FROM}`)}`;
    const live = {
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
      metadata: { name: 'flux-system', namespace: 'flux-system' },
      spec: {
        path: './clusters/staging',
        sourceRef: { kind: 'GitRepository', name: 'flux-system' },
      },
    };
    const { survey } = checkoutOf(files);
    expect([
      await survey('--in staging', [live, configMap]),
      (await survey('--in production', [live, configMap])).gaps,
    ]).toEqual([
      { workloads: ['clusters/staging apps/a reverts'], gaps: [] },
      ['variable'],
    ]);
  });

  it("the root's own Kustomization gives the others their variables", async () => {
    expect(
      await checkoutOf({
        'clusters/staging/kustomization.yaml': kustomization([
          'root.yaml',
          '../../base/api.yaml',
        ]),
        'clusters/staging/root.yaml': fluxKustomization(
          'flux-system',
          'clusters/staging',
          '  postBuild: { substitute: { ENV: staging } }',
        ),
        'base/api.yaml': fluxKustomization(
          'api',
          'api/${ENV}',
          '  targetNamespace: apps',
        ),
        'api/staging/api.yaml': deployment(),
      }).survey(),
    ).toEqual({ workloads: ['clusters/staging apps/api reverts'], gaps: [] });
  });

  it("valuesFiles take the place of the chart's own values, and valuesFrom is read", async () => {
    const release = (chartSpec, more) => ({
      ...CHART,
      'charts/api/values.yaml': 'name: unnamed\nautoscaled: true\n',
      'envs/a.yaml': 'name: a',
      'root/api.yaml': helmRelease(more, 'staging').replace(
        'charts/api',
        `charts/api${chartSpec}`,
      ),
    });
    const values = {
      ...configMap,
      metadata: { name: 'values', namespace: 'staging' },
      data: { 'values.yaml': 'name: b' },
    };
    expect([
      await surveyOf(release(', valuesFiles: [envs/a.yaml]')),
      await surveyOf(
        release(', valuesFiles: [charts/api/values.yaml, envs/a.yaml]'),
      ),
      await surveyOf(
        release('', '  valuesFrom: [{ kind: ConfigMap, name: values }]'),
        '',
        [values],
      ),
      (await surveyOf(release(', valuesFiles: [gone.yaml]'))).gaps,
    ]).toEqual([
      only('a', 'reverts-on-sync'),
      only('a', 'holds'),
      only('b', 'holds'),
      ['outside-values', 'undeployed-chart'],
    ]);
  });

  it('clusters that share an overlay are fixed together, and never one of them alone', async () => {
    const files = {
      ...CHART,
      'api/staging/api.yaml': helmRelease('', 'apps'),
      'api/staging/kustomization.yaml': kustomization(['api.yaml']),
    };
    for (const cluster of ['eu', 'us'])
      files[`clusters/staging/${cluster}/api.yaml`] = fluxKustomization(
        'api',
        'api/staging',
      );
    const { fixAlone, survey } = checkoutOf(files);
    expect([
      (await fixAlone('--in staging/eu')).code,
      (await fixAlone('--in staging --write')).code,
    ]).toEqual([1, 0]);
    expect((await survey()).workloads).toEqual([
      'clusters/staging/eu apps/unnamed holds',
      'clusters/staging/us apps/unnamed holds',
    ]);
  });
});
