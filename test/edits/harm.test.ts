import { execFileSync } from 'node:child_process';
import { checkoutOf } from './checkout';
import { deployAll } from './cluster';
import { ONE } from './layouts';
import {
  application,
  applicationSet,
  bothApps,
  deployment,
  fluxKustomization,
  helmRelease,
  kustomization,
  overlays,
  SELF_HEAL,
} from './pieces';
import { workload, wrote } from '../harness/objects';

const OMIT = '--change omit-replicas';
const SET = '--change argocd-applicationset';
const clusterOf = async files =>
  Object.values(await deployAll(checkoutOf(files).folder, ONE))[0];
const inStaging = manifest => ({
  'api/staging/api.yaml': manifest,
  'root/app.yaml': application(
    'api-staging',
    'api/staging',
    'staging',
    SELF_HEAL,
  ),
});
const withSet = (change = text => text) => ({
  ...overlays(),
  'root/set.yaml': change(applicationSet('api/{{env}}')),
});

async function outcomeOf(files, args, cluster = undefined) {
  const checkout = checkoutOf(files);
  const { stdout, stderr } = await checkout.fix(
    cluster ?? (await clusterOf(files)),
    args,
  );
  return { diff: stdout, said: stderr };
}
const noEdit = cause => ({ diff: '', said: expect.stringMatching(cause) });

it.each([
  [
    'deletes its volumes',
    deployment('api', {
      kind: 'StatefulSet',
      replicas:
        '  replicas: 3\n  persistentVolumeClaimRetentionPolicy: { whenScaled: Delete }',
    }),
    /never pauses it.*volumes/,
  ],
  [
    'is ignored',
    deployment('api', { metadata: "  labels: { napwake.dev/ignore: 'true' }" }),
    /never pauses it.*napwake.dev\/ignore/,
  ],
  [
    'Git keeps at zero',
    deployment('api', { replicas: '  replicas: 0' }),
    /keeps it stopped/,
  ],
])('a workload that %s keeps its count', async (_name, manifest, cause) => {
  expect(await outcomeOf(inStaging(manifest), OMIT)).toEqual(noEdit(cause));
});

it('so does one in a protected namespace, and a zero that is not yet deployed', async () => {
  const files = inStaging(deployment());
  const cluster = await clusterOf(files);
  const namespace = {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: 'staging', labels: { 'napwake.dev/protected': 'true' } },
  };
  expect(await outcomeOf(files, '', [...cluster, namespace])).toEqual(
    noEdit(/napwake.dev\/protected/),
  );
  expect(
    await outcomeOf(
      inStaging(deployment('api', { replicas: '  replicas: 0' })),
      OMIT,
      cluster,
    ),
  ).toEqual(noEdit(/Git sets it to zero replicas/));
});

it.each([
  ['git@git.example.com:Shop/deploy.git', '', true],
  ['ssh://git@git.example.com:2222/shop/deploy', '', true],
  ['https://git.example.com/shop/other.git', '', false],
  ['https://git.example.com/shop/other.git', '--any-remote', true],
])(
  'with the remote %s and %j, whether it edits is %s',
  async (remote, args, edits) => {
    const files = { ...overlays(), ...bothApps() };
    const checkout = checkoutOf(files);
    for (const command of [
      ['init', '-q'],
      ['remote', 'add', 'origin', remote],
    ])
      execFileSync('git', ['-C', checkout.folder, ...command]);
    const { stdout, stderr } = await checkout.fix(await clusterOf(files), args);
    expect([
      stdout !== '',
      stderr.includes('is a clone of git.example.com/shop/other'),
    ]).toEqual([edits, !edits]);
  },
);

describe('under an ApplicationSet', () => {
  const generators = text => set =>
    set.replace(/ {4}- list:\n.*\n/, `    - ${text}\n`);
  const inEachCluster = set =>
    set.replace(
      /destination: .*/,
      "destination: { name: '{{name}}', namespace: staging }",
    );
  const withSpec = text => set =>
    set.replace('  generators:', `  ${text}\n  generators:`);

  it.each([
    [
      'goes to every cluster',
      set =>
        inEachCluster(generators('clusters: {}')(set)).replace(
          'api/{{env}}',
          'api/staging',
        ),
      /several clusters/,
    ],
    [
      'lists two clusters',
      set =>
        inEachCluster(
          generators('list: { elements: [{ name: a }, { name: b }] }')(set),
        ),
      /several clusters/,
    ],
    [
      'only creates',
      withSpec('syncPolicy: { applicationsSync: create-only }'),
      /create-only.*Application in the cluster/,
    ],
    [
      'ignores the field',
      withSpec(
        'ignoreApplicationDifferences: [{ jsonPointers: [/spec/syncPolicy] }]',
      ),
      /ignoreApplicationDifferences/,
    ],
  ])('that %s, the template gets no rule', async (_name, change, cause) => {
    expect(
      await outcomeOf(withSet(change), SET, await clusterOf(withSet())),
    ).toEqual(noEdit(cause));
  });

  it('that ignores another field, it does', async () => {
    const files = withSet(
      withSpec(
        'ignoreApplicationDifferences: [{ jsonPointers: [/spec/syncPolicy/automated] }]',
      ),
    );
    expect(
      (await outcomeOf(files, SET, await clusterOf(withSet()))).diff,
    ).toContain('/spec/replicas');
  });

  const byFolder = set =>
    generators(
      "git: { directories: [{ path: 'api/*' }, { path: api/base, exclude: true }] }",
    )(set).replace('api/{{env}}', '{{path}}');
  const root = name => ({
    [`clusters/${name}.yaml`]: application('root', 'root', 'argocd'),
  });
  it.each([
    ['a list, from two clusters', { ...withSet(), ...root('a'), ...root('b') }],
    [
      'its folders, from two clusters',
      { ...withSet(byFolder), ...root('a'), ...root('b') },
    ],
    [
      'a matrix with clusters',
      withSet(
        generators(
          'matrix: { generators: [{ clusters: {} }, { list: { elements: [{ env: staging }] } }] }',
        ),
      ),
    ],
  ])('a folder that it deploys by %s is shared', async (_name, files) => {
    expect(await outcomeOf(files, OMIT, await clusterOf(withSet()))).toEqual(
      noEdit(
        /Several environments deploy api\/staging|api-staging may stand for several/,
      ),
    );
  });

  it('a folder that it deploys once is not', async () => {
    expect(
      (
        await outcomeOf(
          { ...withSet(byFolder), ...root('a') },
          OMIT,
          await clusterOf(withSet()),
        )
      ).diff,
    ).toContain('+++ b/api/staging/');
  });
});

describe('under Flux', () => {
  it('a count that the Kustomization patches in is not removed from the manifest', async () => {
    const patch =
      "  targetNamespace: staging\n  patches:\n    - target: { kind: Deployment, name: api }\n      patch: '- { op: replace, path: /spec/replicas, value: 2 }'";
    const files = {
      'api/api.yaml': deployment(),
      'api/kustomization.yaml': kustomization(['api.yaml']),
      'root/api.yaml': fluxKustomization('api', 'api', patch),
    };
    expect(await outcomeOf(files, OMIT)).toEqual(
      noEdit(/The Kustomization itself sets replicas/),
    );
  });

  it('a folder that two clusters take out of an artifact is shared', async () => {
    const fromArtifact = fluxKustomization('tools', 'tools').replace(
      'GitRepository',
      'ExternalArtifact',
    );
    const files = {
      'platform/tools/api.yaml': helmRelease('', 'staging'),
      'clusters/a/tools.yaml': fromArtifact,
      'clusters/b/tools.yaml': fromArtifact,
    };
    const labels = {
      'helm.toolkit.fluxcd.io/name': 'api',
      'helm.toolkit.fluxcd.io/namespace': 'staging',
    };
    const cluster = [
      {
        apiVersion: 'helm.toolkit.fluxcd.io/v2',
        kind: 'HelmRelease',
        metadata: { name: 'api', namespace: 'staging' },
        spec: {},
      },
      workload({
        name: 'api',
        namespace: 'staging',
        labels,
        by: [wrote('helm-controller')],
      }),
    ];
    expect(await outcomeOf(files, '', cluster)).toEqual(
      noEdit(/Several environments deploy platform\/tools/),
    );
  });
});
