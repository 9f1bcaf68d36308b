import { checkoutOf } from './checkout';
import {
  application,
  argoConfigMap,
  bothApps,
  chart,
  deployment,
  fluxKustomization,
  helmRelease,
  kustomization,
  overlays,
  SELF_HEAL,
} from './pieces';

const OPTION = '    syncOptions: [RespectIgnoreDifferences=true]\n';
const RULE =
  '  ignoreDifferences: [{ group: apps, kind: Deployment, jsonPointers: [/spec/replicas] }]\n';
const FOR_ALL = argoConfigMap(
  'data:\n  resource.customizations.ignoreDifferences.all: "jsonPointers: [/spec/replicas]"\n',
);
const inOneApp = (more, manifest = deployment()) => ({
  'api/staging/api.yaml': manifest,
  'root/app.yaml': application('api', 'api/staging', 'staging', more),
});
const findings = async (files, args = '') =>
  (await checkoutOf(files).check(`${args} -o json`)).json().workloads;

it.each([
  [
    'Argo CD self-heals',
    inOneApp(SELF_HEAL),
    'argocd',
    'reverts',
    'api/staging/api.yaml:7',
  ],
  [
    'Argo CD has the fix',
    inOneApp(SELF_HEAL + OPTION + RULE),
    'argocd',
    'holds',
    'api/staging/api.yaml:7',
  ],
  [
    'the option is taken out',
    inOneApp(SELF_HEAL + RULE),
    'argocd',
    'reverts-on-sync',
    'api/staging/api.yaml:7',
  ],
  [
    'the rule may be in an argocd-cm elsewhere',
    inOneApp(SELF_HEAL + OPTION),
    'argocd',
    'unknown',
    'api/staging/api.yaml:7',
  ],
  [
    'it is in the one here',
    { ...inOneApp(SELF_HEAL + OPTION), 'argocd/cm.yaml': FOR_ALL },
    'argocd',
    'holds',
    'api/staging/api.yaml:7',
  ],
  [
    'Git has no count',
    inOneApp(SELF_HEAL, deployment('api', { replicas: '' })),
    'argocd',
    'holds',
    'api/staging/api.yaml:3',
  ],
  [
    'it shrinks',
    inOneApp(
      SELF_HEAL,
      deployment('api', {
        metadata: '  annotations: { napwake.dev/sleep-mode: shrink }',
      }),
    ),
    'argocd',
    'holds',
    'api/staging/api.yaml:8',
  ],
  [
    'an overlay lists a count',
    {
      ...overlays(
        'replicas: [{ name: api, count: 2 }]',
        '',
        deployment('api', { replicas: '' }),
      ),
      ...bothApps(),
    },
    'argocd',
    'reverts',
    'api/staging/kustomization.yaml:5',
  ],
  [
    'a patch file sets it',
    {
      ...overlays('patches: [{ path: size.yaml }]'),
      'api/staging/size.yaml': deployment('api', { replicas: '  replicas: 9' }),
      'root/api.yaml': fluxKustomization('api', 'api/staging'),
    },
    'flux',
    'reverts',
    'api/staging/size.yaml:7',
  ],
  [
    'a chart sets it',
    { ...chart(), 'root/api.yaml': helmRelease('', 'staging') },
    'flux',
    'reverts-on-sync',
    'charts/api/templates/deployment.yaml:7',
  ],
  [
    'its values are in the cluster',
    {
      ...chart(),
      'root/api.yaml': helmRelease(
        '  valuesFrom: [{ kind: Secret, name: api }]',
        'staging',
      ),
    },
    'flux',
    'unknown',
    'charts/api/templates/deployment.yaml:7',
  ],
  [
    'Fleet corrects drift',
    {
      'api/api.yaml': deployment(),
      'api/fleet.yaml': 'namespace: staging\ncorrectDrift: { enabled: true }\n',
    },
    'fleet',
    'reverts',
    'api/api.yaml:7',
  ],
  [
    'Kluctl deploys it',
    {
      '.kluctl.yaml': 'targets: []\n',
      'api/api.yaml': deployment(),
      'api/kustomization.yaml': kustomization(
        ['api.yaml'],
        'namespace: staging',
      ),
    },
    'kluctl',
    'reverts-on-sync',
    'api/api.yaml:7',
  ],
  [
    'nothing here deploys it',
    overlays(),
    null,
    'unknown',
    'api/base/deployment.yaml:7',
  ],
])('where %s', async (_name, files, tool, verdict, place) => {
  const fromWindows = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]),
  );
  for (const form of [files, fromWindows])
    expect(
      (await findings(form, '-n staging')).map(one => [
        one.tool,
        one.verdict,
        `${one.file}:${one.line}`,
      ]),
    ).toEqual([[tool, verdict, place]]);
});

it.each([
  [
    'a JSON patch',
    `patch: '[{ "op": "replace", "path": "/metadata/name", "value": "main" }]'`,
  ],
  [
    'one that copies',
    `patch: '[{ "op": "copy", "from": "/spec/template/spec/containers/0/name", "path": "/metadata/name" }]'`,
  ],
  [
    'a strategic merge',
    `patch: '{ kind: Deployment, metadata: { name: main } }'
    options: { allowNameChange: true }`,
  ],
])('finds and fixes a workload that %s renames', async (_, patch) => {
  const { survey, fixAlone } = checkoutOf({
    ...overlays(
      `namePrefix: new-\npatches:\n  - target: { kind: Deployment }\n    ${patch}`,
    ),
    ...bothApps(),
  });
  expect((await survey('--in staging')).workloads).toEqual([
    'root staging/new-main reverts',
  ]);
  await fixAlone('--in staging --write');
  expect((await survey()).workloads).toEqual([
    'root production/api reverts',
    'root staging/new-main holds',
  ]);
});

it('leaves out what Napwake never pauses, and other namespaces', async () => {
  const ignored = deployment('api', {
    metadata: "  labels: { napwake.dev/ignore: 'true' }",
  });
  expect(await findings(inOneApp(SELF_HEAL, ignored))).toEqual([]);
  expect(
    await findings({ ...overlays(), ...bothApps() }, '--in dev,Stag*'),
  ).toMatchObject([{ namespace: 'staging' }]);
});

it('fails a pipeline on a verdict, and on finding nothing', async () => {
  const { check } = checkoutOf(inOneApp(SELF_HEAL + RULE));
  const codes = [];
  for (const args of [
    '',
    '--fail-on reverts',
    '--fail-on reverts-on-sync',
    '--fail-on reverts -n stagign',
  ])
    codes.push((await check(args)).code);
  expect(codes).toEqual([0, 0, 1, 2]);
  expect((await check()).stdout).toMatch(
    /^api\/staging\/api.yaml:7: reverts-on-sync: deployment\/api in staging\n.*\n {2}root\/app.yaml:2: Application api\n/,
  );
});

it('does not pass for want of helm', async () => {
  const { check } = checkoutOf({
    ...inOneApp(SELF_HEAL + OPTION + RULE),
    ...chart(),
    'root/api.yaml': helmRelease('', 'staging'),
  });
  const { PATH } = process.env;
  process.env.PATH = '';
  const result = await check('--fail-on reverts').finally(
    () => (process.env.PATH = PATH),
  );
  expect(result).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('without helm'),
  });
});

it('writes SARIF', async () => {
  const { check } = checkoutOf({
    'my api/api.yaml': deployment(),
    'root/app.yaml': application('api', 'my api', 'staging', SELF_HEAL),
  });
  const at = (uri, startLine) => ({
    physicalLocation: { artifactLocation: { uri }, region: { startLine } },
  });
  expect((await check('-o sarif --fail-on reverts')).json()).toMatchObject({
    version: '2.1.0',
    runs: [
      {
        results: [
          {
            ruleId: 'reverts',
            level: 'error',
            locations: [at('my%20api/api.yaml', 7)],
            relatedLocations: [at('root/app.yaml', 2)],
          },
        ],
      },
    ],
  });
});

it('names the file of an object that Kubernetes would refuse, and goes on', async () => {
  const files = inOneApp(SELF_HEAL);
  const { stdout, code } = await checkoutOf({
    ...files,
    'root/app.yaml': files['root/app.yaml'].replace('name: api', 'name: 7'),
    'api/staging/ns.yaml':
      'apiVersion: v1\nkind: Namespace\nmetadata: { name: staging, annotations: 7 }\n',
  }).check();
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /unknown: deployment\/api.*\n.*in root\/app.yaml cannot be read: metadata.name/,
  );
  expect(stdout).toContain(
    'The Namespace staging in api/staging/ns.yaml cannot be read',
  );
});

it('ends on objects that deploy each other', async () => {
  const files = {
    'a/b.yaml': application('b', 'b', 'argocd'),
    'b/a.yaml': application('a', 'a', 'argocd'),
    'b/api.yaml': deployment(),
  };
  expect(await findings(files)).toHaveLength(1);
});
