import { load } from 'js-yaml';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { workload, wrote } from '../harness/objects';
import { checkoutOf } from './checkout';
import { byKubectl, changesBetween, deployAll } from './cluster';
import { ONE } from './layouts';
import {
  application,
  applicationSet,
  bothApps,
  chart,
  deployment,
  fluxKustomization,
  helmRelease,
  indent,
  kustomization,
  overlays,
  SELF_HEAL,
} from './pieces';

const OMIT = '--change omit-replicas';
const SET = '--change argocd-applicationset';
const clusterOf = async (files, roots = ONE) =>
  Object.values(await deployAll(checkoutOf(files).folder, roots))[0];

async function fixed(
  files,
  args = '',
  { cluster = undefined, scope = undefined } = {},
) {
  const checkout = checkoutOf(files);
  const result = await checkout.fix(
    cluster ?? (await clusterOf(files)),
    `${args} --write -o json`,
    scope,
  );
  const json = result.json();
  const added = json.diff.match(/^\+(?!\+\+).*/gm) ?? [];
  return {
    ...json,
    ...checkout,
    added,
    why: json.workloads
      .flatMap(({ refusals }) => refusals.map(({ why }) => why))
      .join(),
  };
}

async function withoutPrograms(act) {
  const { PATH } = process.env;
  process.env.PATH = '';
  return act().finally(() => (process.env.PATH = PATH));
}

describe('the proof', () => {
  const files = { ...overlays(), ...bothApps() };

  it('is printed, after the drop to one', async () => {
    const { stderr } = await checkoutOf(files).fix(
      await clusterOf(files),
      OMIT,
    );
    expect(stderr).toMatch(/^Warning: .* api in staging from 3 replicas to 1/);
    expect(stderr).toContain(
      'before and after this change. In staging: replicas no longer set. Nothing changes in production.\nNothing',
    );
  });

  it('prefers the edit that keeps the count', async () => {
    const { warning, proof } = await fixed(files);
    expect([warning, proof.summary]).toEqual([
      undefined,
      'In staging: replicas ignored by Argo CD. Nothing changes in production',
    ]);
  });

  it('says that there was no kustomize', async () => {
    const cluster = await clusterOf(files);
    const { proof } = await withoutPrograms(() =>
      fixed(files, OMIT, { cluster }),
    );
    expect(proof.unchecked).toEqual([
      'api/staging was read, and not built with kustomize: kustomize is not installed here.',
    ]);
  });

  it.each([
    [
      'a remote base',
      kustomization(
        ['../base', 'https://git.example.com/vendor/base'],
        'namespace: staging',
      ),
      /takes https:\S+ from outside/,
    ],
    [
      'a file outside',
      kustomization(
        ['../base'],
        'namespace: staging\nconfigMapGenerator: [{ name: a, Files: [../../../outside] }]',
      ),
      /not built with kustomize: .*outside this repository/,
    ],
    [
      'a plugin by URL',
      kustomization(
        ['../base'],
        'namespace: staging\ngenerators: ["{ kind: ConfigMapGenerator, files: [https://git.example.com/a] }"]',
      ),
      /not built with kustomize: .*outside this repository/,
    ],
  ])('fetches nothing for %s, and says so', async (_name, text, gap) => {
    const { proof } = await fixed(
      { ...files, 'api/staging/kustomization.yaml': text },
      OMIT,
      { cluster: await clusterOf(files) },
    );
    expect(proof.unchecked).toEqual([expect.stringMatching(gap)]);
  });

  it('refuses what only the real kustomize shows to come undone', async () => {
    // A replacement in a component runs after the edit, in a file that the editor does not look at.
    const layout = {
      'api/staging/api.yaml': deployment(),
      'api/staging/worker.yaml': deployment('worker'),
      'api/staging/kustomization.yaml': kustomization(
        ['api.yaml', 'worker.yaml'],
        'components: [../sized]',
      ),
      'api/sized/kustomization.yaml': `apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
replacements:
  - source: { kind: Deployment, name: worker, fieldPath: spec.replicas }
    targets: [{ select: { name: api }, fieldPaths: [spec.replicas], options: { create: true } }]
`,
      'root/app.yaml': application(
        'api-staging',
        'api/staging',
        'staging',
        SELF_HEAL,
      ),
    };
    expect(await fixed(layout, `api ${OMIT}`)).toMatchObject({
      diff: '',
      why: expect.stringContaining('would not be enough to let it stay asleep'),
    });
    expect(await fixed(layout, `worker ${OMIT}`)).toMatchObject({
      diff: '',
      why: expect.stringContaining('would no longer build'),
    });
  });

  it('narrows a rule that would cover the same name in another namespace', async () => {
    const { added } = await fixed({
      ...overlays(),
      'api/all/kustomization.yaml': kustomization([
        '../staging',
        '../production',
      ]),
      'root/app.yaml': application('api', 'api/all', 'staging', SELF_HEAL),
    });
    expect(added).toContain('+      namespace: staging');
  });

  it("refuses a set's sync option where it would stop production's syncs from setting a field", async () => {
    const rule =
      '  ignoreDifferences:\n    - { group: apps, kind: Deployment, jsonPointers: [/spec/template] }\n';
    expect(
      await fixed(
        {
          ...overlays(),
          'root/set.yaml': applicationSet('api/{{env}}', indent(rule, 4)),
        },
        SET,
      ),
    ).toMatchObject({
      diff: '',
      why: expect.stringMatching(
        /also change production .*a sync leaves \/spec\/template alone/,
      ),
    });
  });

  it('leaves what it cannot rule out to the user', async () => {
    const set = applicationSet('api/{{env}}');
    const cluster = await clusterOf({ ...overlays(), 'root/set.yaml': set });
    const layout = {
      ...overlays(),
      'root/set.yaml': set.replace(/- list:\n.*/, '- clusters: {}'),
    };
    expect(
      (await fixed(layout, OMIT, { cluster })).workloads[0].refusals,
    ).toMatchObject([{ reason: 'shared', mayReachOthers: true }]);
    expect(
      (await fixed(layout, `${OMIT} --may-reach-others`, { cluster })).proof
        .unchecked,
    ).toEqual([expect.stringContaining('has a clusters generator')]);
  });

  it('names only the first of many doubts in a refusal', async () => {
    const layout = { ...files };
    for (let at = 0; at < 20; at++)
      layout[`root/other-${at}.yaml`] =
        `{% if wanted %}\n${application(`other-${at}`, 'api/staging', 'qa')}{% endif %}\n`;
    const cluster = await clusterOf(files);
    const { why } = await fixed(layout, OMIT, { cluster });
    expect(why).toMatch(/other-0.* There are \d\d more like this\.$/);
    expect(why.length).toBeLessThan(500);
  });

  it('takes no random part of a chart for a change', async () => {
    const secret =
      'apiVersion: v1\nkind: Secret\nmetadata: { name: key }\nstringData: { key: {{ randAlpha 20 }} }\n';
    const { proof } = await fixed(
      {
        ...chart(),
        'charts/api/templates/key.yaml': secret,
        'root/api.yaml': helmRelease('', 'staging'),
      },
      '--change flux-post-renderer',
    );
    expect(proof).toMatchObject({
      summary: 'In staging: replicas no longer set',
      unchecked: [],
    });
  });
});

it("an edit is refused where a reader's Application is malformed, and its file is named", async () => {
  const app = application('api', 'api', 'staging', SELF_HEAL);
  const files = { 'api/api.yaml': deployment(), 'root/app.yaml': app };
  const { why, diff } = await fixed(
    { ...files, 'root/app.yaml': app.replace('name: api', 'name: 7') },
    OMIT,
    { cluster: await clusterOf(files) },
  );
  expect(diff).toBe('');
  expect(why).toContain('in root/app.yaml cannot be read: metadata.name');
});

describe('many services in one ApplicationSet', () => {
  const names = ['cart', 'search', 'stock'];
  const layout = (namespace, manifestOf = name => deployment(name)) => ({
    ...Object.fromEntries(
      names.map(name => [`services/${name}/app.yaml`, manifestOf(name)]),
    ),
    'root/set.yaml': applicationSet(
      'services/{{service}}',
      indent(SELF_HEAL, 4),
    )
      .replace(
        /\[\{ env.*\}\]/,
        JSON.stringify(
          names.flatMap(service =>
            ['staging', 'production'].map(env => ({ service, env })),
          ),
        ),
      )
      .replace('api-{{env}}', '{{service}}-{{env}}')
      .replace("namespace: '{{env}}'", `namespace: '${namespace}'`),
  });
  const rulesIn = ({ read }) =>
    load(read()['root/set.yaml']).spec.template.spec.ignoreDifferences;
  const rule = {
    group: 'apps',
    kind: 'Deployment',
    jsonPointers: ['/spec/replicas'],
  };
  const stagingOf = async files =>
    (await clusterOf(files)).filter(
      ({ metadata }) => !metadata.namespace.endsWith('production'),
    );

  it('get one rule for their namespace', async () => {
    const result = await fixed(layout('{{env}}'));
    expect(rulesIn(result)).toEqual([{ ...rule, namespace: 'staging' }]);
    expect(result.workloads.map(({ outcome }) => outcome)).toEqual([
      'edited',
      'edited',
      'edited',
    ]);
  });

  it('or for a namespace each, which production does not share', async () => {
    const files = layout('{{service}}-{{env}}');
    const result = await fixed(files, '', {
      cluster: await stagingOf(files),
      scope: ['-A'],
    });
    expect(rulesIn(result)).toEqual([
      { ...rule, namespace: '{{service}}-staging' },
    ]);
    expect(result.proof.summary).toMatch(
      /Nothing changes in .*cart-production, search-production, stock-production$/,
    );
  });

  it('but a rule each where that would cover one that is never paused', async () => {
    const manifestOf = name =>
      deployment(name, {
        metadata:
          name === 'stock' ? "  labels: { napwake.dev/ignore: 'true' }" : '',
      });
    expect(
      rulesIn(await fixed(layout('{{env}}', manifestOf))).map(
        ({ name }) => name,
      ),
    ).toEqual(['cart', 'search']);
  });

  it('previews get one that covers the next', async () => {
    const set = applicationSet('api/base', indent(SELF_HEAL, 4))
      .replaceAll('{{env}}', 'pr-{{number}}')
      .replace(/\[\{ env.*\}\]/, '[{ number: "7" }, { number: "8" }]');
    const base = { 'api/base/api.yaml': deployment() };
    const cluster = await clusterOf({ ...base, 'root/set.yaml': set });
    const files = {
      ...base,
      'root/set.yaml': set.replace(
        /- list:\n.*/,
        '- pullRequest: { gitea: { owner: shop } }',
      ),
    };
    expect(
      rulesIn(await fixed(files, '', { cluster, scope: ['-n', 'pr-7'] })),
    ).toEqual([{ ...rule, name: 'api', namespace: 'pr-{{number}}' }]);
  });
});

describe('an Application that a chart renders', () => {
  const ranged = more => `{{- range $name, $app := .Values.apps }}
---
${application('{{ $name }}', '{{ $app.path }}', '{{ $app.namespace }}', more)}{{- end }}
`;
  const VALUES =
    'apps:\n  api-staging: { path: api/staging, namespace: staging }\n  api-production:\n    path: api/production\n    namespace: production\n';
  const passing = field =>
    `  {{- with $app.${field} }}\n  ${field}: {{- toYaml . | nindent 4 }}\n  {{- end }}\n`;
  const APP = 'one/Application/argocd/api-staging';

  it.each([
    [
      'passes both fields on',
      ranged(passing('ignoreDifferences') + passing('syncPolicy')),
      'values.yaml',
      [APP],
    ],
    [
      'has a default for the policy',
      ranged(
        `${passing('ignoreDifferences')}  syncPolicy: {{ $app.syncPolicy | default (dict "automated" (dict "selfHeal" true)) | toJson }}\n`,
      ),
      'values.yaml',
      [APP],
    ],
    [
      'passes neither on',
      ranged(
        `${SELF_HEAL}    {{- if $app.retries }}\n    retry: { limit: 3 }\n    {{- end }}\n`,
      ),
      'templates/apps.yaml',
      [APP],
    ],
    [
      'names each app',
      ['staging', 'production']
        .map(env =>
          application(
            `api-${env}`,
            `{{ "api" }}/${env}`,
            env,
            `${SELF_HEAL}    syncOptions: [CreateNamespace=true]\n`,
          ),
        )
        .join('---\n'),
      'templates/apps.yaml',
      [APP],
    ],
  ])('whose template %s is fixed', async (_name, template, file, changed) => {
    const files = {
      ...overlays(),
      'apps/all/Chart.yaml': 'apiVersion: v2\nname: apps\nversion: 1.0.0\n',
      'apps/all/values.yaml': VALUES,
      'apps/all/templates/apps.yaml': template,
      'root/root.yaml': application('root', 'apps/all', 'argocd'),
    };
    const before = await deployAll(checkoutOf(files).folder, ONE);
    const { diff, proof, folder, fix } = await fixed(files);
    expect(diff.match(/^\+\+\+ .*/gm)).toEqual([`+++ b/apps/all/${file}`]);
    expect(proof).toMatchObject({
      summary:
        'In staging: replicas ignored by Argo CD. Nothing changes in production',
      unchecked: [],
    });
    const after = await deployAll(folder, ONE);
    const changes = changesBetween(before, after);
    expect(
      [...new Set(changes.map(change => change.split(' ')[0]))].sort(),
    ).toEqual(changed.sort());
    expect(changes.join()).not.toContain('removed');
    expect((await fix(after.one, '')).stderr).toContain('It needs no fix');
    expect((await fix(before.one, '')).stdout).toBe('');
  });
});

describe('under Flux', () => {
  const releases = {
    ...chart(),
    'apps/base/api.yaml': helmRelease('', 'staging').replace(
      'charts/api }',
      'charts/api, sourceRef: { kind: GitRepository, name: flux-system } }',
    ),
    'apps/base/kustomization.yaml': kustomization(['api.yaml']),
    'apps/dev/kustomization.yaml': kustomization(['../base']),
    'apps/live/kustomization.yaml': kustomization(['../base']),
  };
  const inClusters = textOf =>
    Object.fromEntries(
      ['dev', 'live'].map(name => [`clusters/${name}/apps.yaml`, textOf(name)]),
    );
  const deployed = () =>
    clusterOf(releases, {
      dev: () => [load(fluxKustomization('apps', 'apps/dev'))],
    });
  const PROVED = {
    summary:
      'In staging in clusters/dev: replicas no longer set. Nothing changes in staging in clusters/live',
    unchecked: [],
  };

  it("an ArtifactGenerator leads to the cluster's own overlay", async () => {
    const fromArtifact = fluxKustomization('apps', 'here').replace(
      'GitRepository, name: flux-system',
      'ExternalArtifact, name: apps',
    );
    const generator = name => `apiVersion: source.extensions.fluxcd.io/v1beta1
kind: ArtifactGenerator
metadata: { name: all }
spec:
  artifacts:
    - name: apps
      copy:
        - { from: '@repo/apps/base/**', to: '@artifact/base/' }
        - { from: '@repo/apps/${name}/**', to: '@artifact/here-${name}/' }
---
${fromArtifact.replace('./here', `./here-${name}`)}`;
    const cluster = (await deployed()).map(object =>
      object.kind === 'Kustomization'
        ? load(fromArtifact.replace('./here', './here-dev'))
        : object,
    );
    const { diff, proof } = await fixed(
      { ...releases, ...inClusters(generator) },
      '',
      { cluster },
    );
    expect([diff.split('\n')[0], proof]).toMatchObject([
      '--- a/apps/dev/kustomization.yaml',
      PROVED,
    ]);
  });

  it("another repository's root shares nothing", async () => {
    const vendor = fluxKustomization('vendor', '').replace(
      'name: flux-system }',
      'name: vendor }',
    );
    const files = {
      ...releases,
      ...inClusters(name => fluxKustomization('apps', `apps/${name}`)),
      'clusters/dev/vendor.yaml': vendor,
    };
    expect(
      (await fixed(files, '', { cluster: await deployed() })).diff,
    ).toContain('+++ b/apps/dev/kustomization.yaml');
  });
});

describe('under Fleet', () => {
  const files = { 'shop/api/api.yaml': deployment() };
  const api = workload({
    name: 'api',
    namespace: 'staging',
    annotations: {
      'meta.helm.sh/release-name': 'deploy-shop-api',
      'meta.helm.sh/release-namespace': 'staging',
    },
    by: [wrote('fleetagent')],
  });
  const bundle = {
    apiVersion: 'fleet.cattle.io/v1alpha1',
    kind: 'BundleDeployment',
    metadata: {
      name: 'deploy-shop-api',
      namespace: 'cluster-a',
      labels: { 'fleet.cattle.io/repo-name': 'deploy' },
    },
    spec: {},
    status: { release: 'staging/deploy-shop-api:1' },
  };

  it('a folder needs no fleet.yaml', async () => {
    expect((await fixed(files, '', { cluster: [api, bundle] })).diff).toContain(
      '-  replicas: 3',
    );
    const { read, proof } = await fixed(
      {
        ...chart('shop/api'),
        'shop/api/templates/deployment.yaml': deployment(),
      },
      '',
      { cluster: [api, bundle] },
    );
    expect([load(read()['shop/api/fleet.yaml']), proof.unchecked]).toEqual([
      { kustomize: { dir: '.' } },
      [],
    ]);
  });

  it('a downstream cluster is told what it lacks', async () => {
    expect((await fixed(files, '', { cluster: [api] })).why).toMatch(
      /BundleDeployment is in Fleet's management cluster/,
    );
    expect(
      (await fixed(files, '--may-reach-others', { cluster: [api] })).diff,
    ).toContain('-  replicas: 3');
  });
});

it('a chart reads its helpers, and a generator its files, from the copy', async () => {
  const files = {
    ...overlays('configMapGenerator: [{ name: api, envs: [api.env] }]'),
    'api/staging/api.env': 'A=1\n',
    ...bothApps(),
    ...chart(),
    'charts/api/templates/_name.tpl': '{{ define "name" }}worker{{ end }}',
    'charts/api/templates/deployment.yaml': deployment(
      '{{ include "name" . }}',
    ),
    'root/worker.yaml': helmRelease('', 'staging'),
  };
  const cluster = await clusterOf(files, { one: byKubectl('root') });
  expect(
    (await fixed(files, `api ${OMIT}`, { cluster })).proof.unchecked,
  ).toEqual([]);
  const worker = await fixed(files, 'worker', { cluster });
  expect(worker.proof.unchecked).toEqual([]);
  writeFileSync(
    path.join(worker.folder, 'charts/api/templates/_name.tpl'),
    '{{ end }}',
  );
  expect((await worker.check()).stdout).toMatch(
    /Not checked: The chart in charts\/api was not rendered: parse error/,
  );
});
