import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checkoutOf } from './checkout';
import { byKubectl, deployAll } from './cluster';
import {
  application,
  applicationSet,
  appWith,
  bothApps,
  chartFile,
  deployment,
  indent,
  kustomization,
  namedChart,
  overlays,
  SELF_HEAL,
} from './pieces';

const STAGING = {
  'api/staging/api.yaml': deployment(),
  'api/staging/kustomization.yaml': kustomization(['api.yaml']),
  'root/staging.yaml': application(
    'api-staging',
    'api/staging',
    'staging',
    SELF_HEAL,
  ),
};
const PRODUCTION = {
  'root/production.yaml': application(
    'api-production',
    'api/production',
    'production',
    SELF_HEAL,
  ),
};
const omitting = async files =>
  (
    await checkoutOf(files).fixAlone(
      '--in staging --change omit-replicas -o json',
    )
  ).json();

describe('production that reaches the manifest of staging', () => {
  it.each([
    [
      'a link to the root',
      {
        ...PRODUCTION,
        'api/production/up': { link: '../..' },
        'api/production/kustomization.yaml': kustomization(['up/api/staging']),
      },
    ],
    [
      'a link to the file',
      {
        ...PRODUCTION,
        'api/production/api.yaml': { link: '../staging/api.yaml' },
      },
    ],
    [
      'a link to the folder',
      { ...PRODUCTION, 'api/production': { link: 'staging' } },
    ],
    [
      'a link that nothing is seen to deploy',
      { 'api/production': { link: 'staging' } },
    ],
    [
      'its own URL',
      {
        ...PRODUCTION,
        'api/production/kustomization.yaml': kustomization([
          'https://git.example.com/shop/deploy//api/staging?ref=main',
        ]),
      },
    ],
    [
      'a template',
      {
        'root/production.yaml.j2': application(
          'api-{{ env }}',
          'api/staging',
          '{{ env }}',
        ),
      },
    ],
    [
      'a template with a variable in its path',
      {
        'root/production.yaml': `{% if on %}\n${application('api', '{{ folder }}', 'production')}`,
      },
    ],
    [
      'Terraform',
      {
        'main.tf':
          'resource "argocd_application" "api" {\n  spec {\n    source {\n      path = "api/${var.folder}"\n    }\n  }\n}\n',
      },
    ],
  ])('through %s is never changed', async (_name, more) => {
    const { diff, workloads } = await omitting({ ...STAGING, ...more });
    // A patch in staging's own kustomization leaves a link to the manifest as it is.
    expect(diff).not.toContain('-  replicas');
    expect(workloads[0].outcome).toBe(
      more['api/production/api.yaml'] ? 'edited' : 'refused',
    );
  });

  it('is not supposed of a template that deploys another folder, which the proof still names', async () => {
    const { diff, proof } = await omitting({
      ...STAGING,
      'root/other.yaml.j2': application(
        '{{ name }}',
        'other/production',
        'production',
      ),
    });
    expect(diff).toContain('-  replicas');
    expect(proof.unchecked).toEqual([
      expect.stringContaining('root/other.yaml.j2'),
    ]);
  });
});

it('an environment that could not be built is not called unchanged', async () => {
  const { proof } = await omitting({
    ...STAGING,
    ...PRODUCTION,
    'api/production/kustomization.yaml': kustomization(['gone.yaml']),
  });
  expect(proof).toMatchObject({
    summary:
      'In staging: replicas no longer set. Napwake could not render production',
    unchecked: [expect.stringContaining('gone.yaml')],
  });
});

it('a linked manifest is judged at the file that it leads to, and a link that leads nowhere is a gap', async () => {
  const { check } = checkoutOf({
    'common/api.yaml': deployment(),
    'api/api.yaml': { link: '../common/api.yaml' },
    'api/out.yaml': { link: '../../out.yaml' },
    'api/circle.yaml': { link: 'circle.yaml' },
    'root/app.yaml': application('api', 'api', 'staging', SELF_HEAL),
  });
  expect((await check('--in staging -o json')).json()).toMatchObject({
    workloads: [{ verdict: 'reverts', file: 'common/api.yaml', line: 7 }],
    gaps: [{ cause: 'link' }, { cause: 'link' }],
  });
});

describe('under --fail-on', () => {
  const FIXED = {
    'api/api.yaml': deployment('api', { replicas: '' }),
    'root/api.yaml': application('api', 'api', 'staging', SELF_HEAL),
  };
  const remoteIn = namespace => ({
    [`root/cache-${namespace}.json`]: appWith(`cache-${namespace}`, namespace, {
      repoURL: 'https://charts.example.com',
      chart: 'cache',
    }),
  });
  const codeOf = async (files, args = '') =>
    (await checkoutOf(files).check(`--in staging --fail-on reverts ${args}`))
      .code;

  it('a gap fails only where it may hide a chosen workload', async () => {
    expect([
      await codeOf(FIXED),
      await codeOf({ ...FIXED, ...remoteIn('monitoring') }),
      await codeOf({ ...FIXED, ...remoteIn('staging') }),
      await codeOf({ ...FIXED, ...remoteIn('argocd') }),
      await codeOf({ ...FIXED, ...namedChart('charts/lonely') }),
      await codeOf(remoteIn('staging')),
    ]).toEqual([0, 0, 1, 1, 1, 1]);
  });

  it('a baseline accepts what was there, and nothing new', async () => {
    const { folder, check } = checkoutOf({
      ...FIXED,
      ...remoteIn('staging'),
      'api/web.yaml': deployment('web'),
    });
    const file = path.join(folder, 'accepted.json');
    const run = (more = '') =>
      check(`--in staging --fail-on reverts --baseline ${file} ${more}`);
    expect(await run()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('does not exist'),
    });
    expect((await run('--write-baseline')).code).toBe(0);
    writeFileSync(
      file,
      `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`,
    );
    expect(await run()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Accepted by the baseline: 2.'),
    });
    writeFileSync(path.join(folder, 'api/new.yaml'), deployment('new'));
    expect(await run()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('1 of 3 workloads fail'),
    });
    writeFileSync(file, '[]');
    expect(await run()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is not a baseline file'),
    });
  });

  it("fixing one app of a set leaves its sibling's verdict as it was", async () => {
    const { fixAlone, survey, check } = checkoutOf({
      ...overlays(),
      'root/set.yaml': applicationSet('api/{{env}}', indent(SELF_HEAL, 4)),
    });
    await fixAlone('--in staging --write');
    expect((await survey()).workloads).toEqual([
      'root production/api reverts',
      'root staging/api holds',
    ]);
    expect((await check('--fail-on reverts')).code).toBe(1);
  });

  it('fixes several apps of a set whose templatePatch is for another', async () => {
    const { fixAlone, survey } = checkoutOf({
      ...overlays(),
      'root/set.yaml': applicationSet(
        'api/{{env}}',
        `${indent(SELF_HEAL, 4)}  goTemplate: true
  templatePatch: '{{ if eq .env "other" }}spec: { ignoreDifferences: [] }{{ end }}'`,
      ).replaceAll('{{env}}', '{{.env}}'),
    });
    await fixAlone('--in staging,production --write');
    expect((await survey()).workloads).toEqual([
      'root production/api holds',
      'root staging/api holds',
    ]);
  });

  it('a verdict that turns on an unseen argocd-cm is a gap', async () => {
    const files = {
      ...overlays(),
      ...bothApps(
        `${SELF_HEAL}    syncOptions: [RespectIgnoreDifferences=true]\n`,
      ),
    };
    expect([
      await checkoutOf(files).survey('--in staging'),
      await codeOf(files),
    ]).toEqual([
      { workloads: ['root staging/api unknown'], gaps: ['tool-config'] },
      1,
    ]);
  });
});

it('says what it leaves out, and judges that when it is named', async () => {
  const { check } = checkoutOf({
    ...STAGING,
    'api/staging/api.yaml': deployment('backstage'),
  });
  expect((await check()).stdout).toMatch(
    /deployment\/backstage in staging \(root\) is left out\. .*Backstage/,
  );
  expect((await check('backstage -o json')).json()).toMatchObject({
    workloads: [{ verdict: 'reverts' }],
    leftOut: [{ name: 'backstage' }],
  });
});

it('does not fail a pipeline for a workload that Git keeps stopped', async () => {
  const { check } = checkoutOf({
    ...STAGING,
    'api/staging/api.yaml': deployment('api', { replicas: '  replicas: 0' }),
    'api/staging/web.yaml': deployment('web', { replicas: '' }),
  });
  expect(await check('--fail-on reverts-on-sync')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('is left out. Git keeps it stopped'),
  });
});

it('fixes an Application inside a List', async () => {
  const { 'root/staging.yaml': app, ...rest } = STAGING;
  const files = {
    ...rest,
    'root/all.yaml': `apiVersion: v1\nkind: List\nitems:\n  - ${indent(app, 4).trimStart()}`,
  };
  const { one } = await deployAll(checkoutOf(STAGING).folder, {
    one: byKubectl('root'),
  });
  for (const run of [
    ({ fix }) => fix(one, '--write'),
    ({ fixAlone }) => fixAlone('--in staging --write'),
  ]) {
    const checkout = checkoutOf(files);
    await run(checkout);
    expect((await checkout.survey()).workloads).toEqual([
      'root staging/api holds',
    ]);
  }
});

it('fits a screen however much there is, and has all of it behind -o wide', async () => {
  const apps = Array.from({ length: 40 }, (_, at) => [
    [
      `root/web-${at}.json`,
      appWith(`web-${at}`, `team-${at}`, { path: 'web' }),
    ],
    [
      `root/cache-${at}.json`,
      appWith(`cache-${at}`, `team-${at}`, {
        repoURL: 'https://charts.example.com',
        chart: 'cache',
      }),
    ],
  ]);
  const { check, fixAlone } = checkoutOf({
    ...Object.fromEntries(apps.flat()),
    'web/web.yaml': deployment('web'),
    'lib/Chart.yaml': chartFile('lib', 'type: library'),
  });
  const [short, wide, fixed] = [
    await check(),
    await check('-o wide'),
    await fixAlone('--in team-*'),
  ];
  expect(short.stdout).toMatch(
    /Charts that are not in the repository: 40\. To check them, add --fetch[^]*Workloads: 40 will be woken automatically\. Parts that could not be checked, and may hold more workloads: 40\./,
  );
  expect(fixed.stderr).toContain('Workloads: 40 fixed');
  for (const text of [short.stdout, fixed.stderr])
    expect(text.split('\n').length).toBeLessThan(30);
  expect(wide.stdout.match(/: reverts: |Not checked: /g)).toHaveLength(80);
});
