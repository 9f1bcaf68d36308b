import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { listOf, napwake } from '../harness/cli';
import { application, argoWorkload } from '../harness/objects';
import { root } from '../harness/root';

it('runs from a checkout, with only its result on stdout', () => {
  const rules = [
    {
      group: 'apps',
      kind: 'Deployment',
      jqPathExpressions: ['.spec.replicas'],
    },
  ];
  const input = JSON.stringify(
    listOf([argoWorkload(), application({ rules })]),
  );
  const { status, stdout } = spawnSync(
    'npm',
    ['run', '-s', 'napwake', '--', 'scan', '-f', '-', '-o', 'json'],
    { cwd: root, input, encoding: 'utf8' },
  );
  expect([status, JSON.parse(stdout).workloads[0].gitops.verdict]).toEqual([
    0,
    'holds',
  ]);
});

it('names the Node.js that it needs, on one that has no compile cache', () => {
  const { status, stderr } = spawnSync(
    'node',
    [
      '--eval',
      "delete require('module').enableCompileCache; require(process.argv[1])",
      path.join(root, 'packages/cli/dist/kubectl-napwake.js'),
    ],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: kubectl napwake needs Node.js 22.19 /),
  ]);
});

it('is a kubectl plugin under its own name', () => {
  const { stdout } = spawnSync(
    'node',
    [path.join(root, 'packages/cli/dist/kubectl-napwake.js'), 'version'],
    { encoding: 'utf8' },
  );
  expect(stdout).toMatch(/^kubectl-napwake \d+\.\d+\.\d+\n$/);
});

it.each([
  ['sacn', /Did you mean scan/],
  ['scan --fail-on always', /Use one of: reverts, reverts-on-sync, unknown/],
  ['scan -o table', /Use one of: json, yaml/],
  ['doctor -o name', /doctor has no such output/],
  ['status --token ', /It is empty/],
  ['status --as ', /It is empty/],
  ['status --server ftp://a', /https:\/\/host:port/],
  ['status --request-timeout soon', /--request-timeout/],
  ['scan -l a=(', /-l: /],
  ['scan -f no-such-file.yaml', /no-such-file.yaml does not exist/],
  ['pause', /Name a workload, or give -l SELECTOR or --all/],
  ['pause --all -n ', /It is empty/],
  ['pause a/b/c', /"a\/b\/c" is not a workload/],
  ['wake api --for 30', /A bare number is ambiguous/],
  [
    'status --kubeconfig no-such-kubeconfig',
    /There is no kubeconfig at no-such-kubeconfig/,
  ],
])('"%s" is exit 2, with its cause on stderr', async (args, message) => {
  expect(await napwake(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
