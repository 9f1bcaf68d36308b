import { loadAll } from 'js-yaml';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { checkoutOf } from './checkout';
import { appWith, chartFile, deployment, namedChart, REPO_URL } from './pieces';

const ENVIRONMENTS = ['production', 'staging'];
const template = (
  policy = '  syncPolicy:\n    automated: { selfHeal: true }\n',
  name = '{{ .name }}',
) => `{{- range .Values.apps }}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: ${name}
  namespace: argocd
spec:
  source:
    repoURL: git@git.example.com/shop/deploy
    path: charts/service
    helm:
      valuesObject: { name: {{ .name }} }
  destination: { name: in-cluster, namespace: apps }
${policy}{{- end }}
`;
const valuesOf = (env, more = '') =>
  `stage: ${env}\napps:\n  - name: api\n  - name: web\n    tuned: true\n${more}`;
const layout = (text = template(), values = valuesOf) => ({
  ...namedChart('charts/service'),
  'charts/apps/Chart.yaml': chartFile('apps'),
  'charts/apps/values.yaml': 'apps: []\n',
  'charts/apps/templates/apps.yaml': text,
  ...Object.fromEntries(
    ENVIRONMENTS.map(env => [`charts/apps/values-${env}.yaml`, values(env)]),
  ),
});
const BOOTSTRAP = {
  'bootstrap/Chart.yaml': chartFile('bootstrap'),
  'bootstrap/templates/root.yaml': appWith('apps', 'argocd', {
    path: 'charts/apps',
    helm: { valueFiles: ['values-{{ .Values.stage }}.yaml'] },
  }),
};

/** By Helm itself. */
function appsOf({ folder }, env) {
  const chart = path.join(folder, 'charts/apps');
  return loadAll(
    String(
      execFileSync('helm', [
        'template',
        chart,
        '-f',
        `${chart}/values-${env}.yaml`,
      ]),
    ),
  ).filter(Boolean);
}
const verdicts = (staging, production = 'reverts') => [
  `production apps/api ${production}`,
  `production apps/web ${production}`,
  ...['api', 'web'].map(
    (name, at) => `staging apps/${name} ${[staging].flat().at(-at)}`,
  ),
];
const filesIn = diff => diff.match(/(?<=^\+\+\+ b\/).*/gm);

it('has an environment for each file of values, and --in chooses one', async () => {
  const { survey } = checkoutOf(layout());
  expect(await survey()).toEqual({ workloads: verdicts('reverts'), gaps: [] });
  for (const places of ['staging', 'Staging/apps', 'stag*'])
    expect((await survey(`--in ${places}`)).workloads).toEqual(
      verdicts('reverts').slice(2),
    );
  expect((await survey('--in apps')).workloads).toHaveLength(4);
});

describe('whose root gets a value from outside', () => {
  it('names the file that is missing and the chart that nothing deploys', async () => {
    const { code, stdout } = await checkoutOf({
      ...layout(),
      ...BOOTSTRAP,
    }).check('--in apps --fail-on reverts');
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(
        /values-\.yaml, which does not exist[^]*Napwake found nothing that deploys the chart in charts\/apps/,
      ),
    ]);
  });

  it("takes it from --set, --values or the cluster, and gives it to no other environment's file", async () => {
    const { folder, survey } = checkoutOf({
      ...layout(),
      ...BOOTSTRAP,
      'given.txt': '\uFEFFstage: staging\r\n',
    });
    const live = JSON.parse(
      appWith('apps', 'argocd', {
        path: 'charts/apps',
        helm: { valueFiles: ['values-staging.yaml'] },
      }),
    );
    for (const given of [
      ['--set stage=staging'],
      [`--values ${folder}/given.txt`],
      ['', [live]],
    ]) {
      const [args, objects] = given;
      expect(await survey(`--in staging ${args}`, objects)).toEqual({
        workloads: verdicts('reverts').slice(2),
        gaps: [],
      });
      expect((await survey(args, objects)).workloads).toEqual(
        verdicts('reverts'),
      );
    }
  });

  it('does not pass a chart that makes no app without it', async () => {
    const {
      'charts/apps/values-staging.yaml': _one,
      'charts/apps/values-production.yaml': _other,
      ...files
    } = layout();
    expect((await checkoutOf(files).survey()).gaps).toContain('outside-values');
  });

  it('takes it where the Application that deploys the chart has values that are not seen', async () => {
    const {
      'charts/apps/values-staging.yaml': given,
      'charts/apps/values-production.yaml': _other,
      ...files
    } = layout();
    const { folder, survey } = checkoutOf({
      ...files,
      'given.txt': given,
      'root/app.yaml': appWith('apps', 'argocd', {
        path: 'charts/apps',
        helm: { valueFiles: ['secrets://values.yaml'] },
      }),
    });
    expect((await survey(`--values ${folder}/given.txt`)).workloads).toEqual([
      'charts/apps apps/api reverts',
      'charts/apps apps/web reverts',
    ]);
  });

  it.each([
    ['--set stage', 'KEY=VALUE'],
    ['--var 1=a', 'NAME=VALUE'],
    ['--values gone.yaml', 'does not exist'],
    ['--charts gone', 'not a folder'],
    ['--write-baseline', '--baseline FILE'],
  ])('refuses %s', async (args, why) => {
    expect(await checkoutOf(layout()).check(args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(why),
    });
  });
});

const TUNED =
  '  ignoreDifferences:\n    - { kind: Service, jsonPointers: [/spec/ports] }\n';

describe.each([
  ['has neither field', template()],
  [
    'has the policy on one line',
    template('  syncPolicy: { automated: { selfHeal: true } }\n'),
  ],
  [
    'has rules for some apps',
    template(
      `  syncPolicy:\n    automated: { selfHeal: true }\n    syncOptions:\n    - Prune=false\n  {{- if .tuned }}\n${TUNED}  {{- end }}\n`,
    ),
  ],
  [
    'has its policy in a with',
    template(
      '  {{- with $.Values.stage }}\n  syncPolicy:\n    automated: { selfHeal: true }\n  {{- else }}\n  syncPolicy: {}\n  {{- end }}\n',
    ),
  ],
  [
    'makes up the name, and has CRLF',
    template(undefined, '"{{ $.Values.stage }}-{{ .name }}" # both').replaceAll(
      '\n',
      '\r\n',
    ),
  ],
])('one template that %s', (_name, text) => {
  it.each([
    ['', ['holds']],
    ['api', ['holds', 'reverts']],
  ])(
    'gets one edit for "%s" in staging, and production renders as before',
    async (names, expected) => {
      const checkout = checkoutOf(layout(text));
      const before = ENVIRONMENTS.map(env => appsOf(checkout, env));
      const { diff, proof } = (
        await checkout.fixAlone(`${names} --in staging --write -o json`)
      ).json();
      expect(filesIn(diff)).toEqual(['charts/apps/templates/apps.yaml']);
      expect(proof.summary).toMatch(/Nothing changes in .*apps in production/);
      expect(appsOf(checkout, 'production')).toEqual(before[0]);
      expect(
        appsOf(checkout, 'staging').filter(
          (app, at) => JSON.stringify(app) !== JSON.stringify(before[1][at]),
        ),
      ).toHaveLength(names ? 1 : 2);
      expect((await checkout.survey()).workloads).toEqual(verdicts(expected));
      expect((await checkout.fixAlone(`${names} --in staging`)).stdout).toBe(
        '',
      );
      // The rest can follow later.
      await checkout.fixAlone('--in staging,production --write');
      expect((await checkout.survey()).workloads).toEqual(
        verdicts('holds', 'holds'),
      );
    },
  );
});

it('marks the environment in its own file where no value tells it from another', async () => {
  const checkout = checkoutOf(layout(template(), () => valuesOf('same')));
  const { diff } = (
    await checkout.fixAlone('--in staging --write -o json')
  ).json();
  expect(filesIn(diff).sort()).toEqual([
    'charts/apps/templates/apps.yaml',
    'charts/apps/values-staging.yaml',
  ]);
  expect((await checkout.survey()).workloads).toEqual(verdicts('holds'));
});

it('spares an app whose workload is never paused', async () => {
  const checkout = checkoutOf(
    layout(template(), env => valuesOf(env, '  - name: backstage\n')),
  );
  await checkout.fixAlone('--in staging --write');
  expect(
    appsOf(checkout, 'staging').map(({ spec }) => 'ignoreDifferences' in spec),
  ).toEqual([true, true, false]);
});

it('edits the helper of a library chart that makes the apps', async () => {
  const checkout = checkoutOf({
    ...layout('{{ include "apps" . }}\n'),
    'charts/apps/Chart.yaml': chartFile(
      'apps',
      "dependencies: [{ name: lib, version: '*', repository: 'file://../lib' }]",
    ),
    'charts/lib/Chart.yaml': chartFile('lib', 'type: library'),
    'charts/lib/templates/_apps.tpl': `{{- define "apps" }}\n${template()}{{- end }}\n`,
  });
  const { diff } = (
    await checkout.fixAlone('--in staging --write -o json')
  ).json();
  expect([filesIn(diff), (await checkout.survey()).workloads]).toEqual([
    ['charts/lib/templates/_apps.tpl'],
    verdicts('holds'),
  ]);
});

it('asks which environment is meant, and with a cluster tells by its Application', async () => {
  const withStage = template().replace(
    '{ name: {{ .name }} }',
    '{ name: {{ .name }}, stage: {{ $.Values.stage }} }',
  );
  const checkout = checkoutOf(layout(withStage));
  expect(await checkout.fixAlone('--in apps')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(
      'in several environments: production, staging',
    ),
  });
  const workload = loadAll(
    deployment('api', {
      metadata:
        "  namespace: apps\n  annotations: { argocd.argoproj.io/tracking-id: 'api:apps/Deployment:apps/api' }",
    }),
  );
  const fix = app =>
    checkout.fix([app, ...workload], '--write', ['-n', 'apps']);
  const [app] = appsOf(checkout, 'staging');
  const unknown = {
    ...app,
    spec: {
      ...app.spec,
      source: { repoURL: REPO_URL, path: 'charts/service' },
    },
  };
  expect(await fix(unknown)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('fix --in'),
  });
  expect((await fix(app)).code).toBe(0);
  expect((await checkout.survey()).workloads).toEqual(
    verdicts(['holds', 'reverts']),
  );
});
