import { dump, load } from 'js-yaml';
import {
  mkdirSync,
  mkdtempSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { listOf, napwake } from '../harness/cli';
import {
  application,
  argoConfig,
  argoWorkload,
  RULE,
  workload,
  wrote,
} from '../harness/objects';

const folder = mkdtempSync(path.join(tmpdir(), 'napwake-scan-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const plain = workload({
  name: 'mail',
  namespace: 'tools',
  labels: { team: 'ops' },
  by: [wrote('kubectl')],
});
const objects = JSON.parse(
  JSON.stringify([argoWorkload(), plain, application(), argoConfig()]),
);
const yaml = dump(listOf(objects));
const json = JSON.stringify(listOf(objects), undefined, 4);
const documents = objects.map(object => dump(object)).join('---\n');
const utf16 = text =>
  Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const scan = (input, ...args) => napwake(['scan', '-f', '-', ...args], input);
const verdictsIn = result =>
  result
    .json()
    .workloads.map(({ namespace, kind, name, replicas, gitops }) => [
      namespace,
      kind,
      name,
      replicas,
      gitops.tool,
      gitops.verdict,
    ]);
const EXPECTED = [
  ['shop', 'Deployment', 'tools', 2, 'argocd', 'reverts'],
  ['tools', 'Deployment', 'mail', 2, null, 'holds'],
];

it.each([
  ['a YAML List', yaml],
  ['a JSON List', json],
  ['a JSON array', JSON.stringify(objects)],
  ['several YAML documents', documents],
  [
    'several JSON documents',
    objects.map(object => JSON.stringify(object, undefined, 2)).join('\n'),
  ],
  [
    'JSON documents with separators',
    objects.map(object => JSON.stringify(object)).join('\n---\n'),
  ],
  ['YAML in flow style', dump(listOf(objects), { flowLevel: 0 })],
  [
    'Lists appended to one file',
    [listOf(objects.slice(0, 2)), listOf(objects.slice(2))]
      .map(list => dump(list))
      .join(''),
  ],
  [
    "the API's own typed lists",
    objects
      .map(({ kind, apiVersion, ...item }) =>
        JSON.stringify({ kind: `${kind}List`, apiVersion, items: [item] }),
      )
      .join(''),
  ],
  ['CRLF', documents.replaceAll('\n', '\r\n')],
  ['a BOM', `\ufeff${yaml}`],
  ['JSON with a BOM', `\ufeff${json}`],
  ['UTF-16 from PowerShell', utf16(yaml)],
  ['JSON in UTF-16', utf16(json)],
  ['big-endian UTF-16', utf16(yaml).swap16()],
  ['empty documents', `---\n---\n# nothing\n---\n${documents}---\n`],
  [
    'another letter case',
    documents
      .replaceAll('apps/v1', 'Apps/V1')
      .replaceAll('kind: Deployment', 'kind: deployment'),
  ],
  ['the same objects twice', `${documents}---\n${yaml}`],
])('%s gives the same result', async (_form, input) => {
  const result = await scan(input, '-o', 'json');
  expect([result.code, result.stderr]).toEqual([0, '']);
  expect(verdictsIn(result)).toEqual(EXPECTED);
  expect(result.stdout).toBe((await scan(yaml, '-o', 'json')).stdout);
});

it('reads folders within folders, and several -f', async () => {
  file('repo/apps/a.YML', dump(objects[0]));
  file('repo/b.json', JSON.stringify(objects[1]));
  file('repo/values.yaml', 'replicaCount: 2');
  file('repo/README.md', '{{ not yaml');
  const result = await napwake([
    'scan',
    '-f',
    path.join(folder, 'repo'),
    '-f',
    file('argo.yaml', dump(listOf(objects.slice(2)))),
    '-o=JSON',
  ]);
  expect(verdictsIn(result)).toEqual(EXPECTED);
});

it('-o yaml holds what -o json holds', async () => {
  expect(load((await scan(yaml, '-oyaml')).stdout)).toEqual(
    (await scan(yaml, '-ojson')).json(),
  );
});

it.each([
  [['-n', 'tools']],
  [['-l', 'team=ops']],
  [['mail']],
  [['deploy/mail']],
  [['deployment', 'mail']],
])('%j narrows it', async args => {
  expect(verdictsIn(await scan(yaml, '-o', 'json', ...args))).toEqual([
    EXPECTED[1],
  ]);
});

it('groups by tool for people, and shows the fix for a workload that is named', async () => {
  expect((await scan(yaml)).stdout).toMatch(
    /^Argo CD\n.*AFTER A PAUSE\n +shop +deployment\/tools +2 +will be woken automatically\n +Argo CD will wake.*\n +To do: add an ignoreDifferences rule[^]*Workloads: 1 will be woken automatically, 1 not deployed by a GitOps tool\./,
  );
  expect((await scan(yaml, 'tools')).stdout).toMatch(
    /Fix: Change this Argo CD app only[^]*- \/spec\/replicas/,
  );
});

it("other people's text cannot steer the terminal", async () => {
  const hostile = [
    argoWorkload({
      annotations: {
        'argocd.argoproj.io/tracking-id': '\x1b[2Jx:apps/Deployment:shop/tools',
      },
    }),
  ];
  expect((await scan(JSON.stringify(hostile))).stdout).toContain(
    'the Application ?[2Jx',
  );
});

it.each([
  ['reverts', objects, 1],
  ['reverts', [argoWorkload(), application({ rules: [RULE], options: [] })], 0],
  [
    'reverts-on-sync',
    [argoWorkload(), application({ rules: [RULE], options: [] })],
    1,
  ],
  ['reverts-on-sync', objects, 1],
  ['reverts-on-sync', [argoWorkload()], 0],
  ['unknown', [argoWorkload()], 1],
  [
    'unknown',
    [
      workload({
        annotations: { 'meta.helm.sh/release-name': 'shop' },
        by: [wrote('helm')],
      }),
    ],
    0,
  ],
])('--fail-on %s (%#)', async (verdict, input, code) => {
  expect((await scan(JSON.stringify(input), '--fail-on', verdict)).code).toBe(
    code,
  );
});

it('says what it read and what it skipped', async () => {
  const result = await scan(
    `${documents}---\nkind: Service\napiVersion: v1\n---\nkind: constructor\n`,
    '-o',
    'json',
  );
  expect([result.code, verdictsIn(result), result.stderr]).toEqual([
    0,
    EXPECTED,
    'Read 2 Deployment, 1 Application, 1 ConfigMap. Skipped 1 Service (v1), 1 constructor (no apiVersion).\n',
  ]);
});

it.each([
  ['', 'standard input is empty'],
  ['# nothing\n', 'standard input is empty'],
  ['kind: Deployment\napiVersion: app/v1\n', 'Skipped 1 Deployment (app/v1)'],
  ['kind: Deployment\n', 'Skipped 1 Deployment (no apiVersion)'],
])(
  '%j, in which nothing can be understood, is exit code 2',
  async (input, why) =>
    expect(await scan(input)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(why),
    }),
);

it('empty input cannot pass a check, and an empty List can', async () => {
  expect((await scan('', '--fail-on', 'reverts')).code).toBe(2);
  expect((await scan(dump(listOf([])), '--fail-on', 'reverts')).code).toBe(0);
});

const aliasBomb = Array.from(
  { length: 12 },
  (_, level) =>
    `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`).join(', ')}]`,
).join('\n');

it.each([
  [
    'broken YAML',
    'kind: List\nitems:\n  - a: [\nb: c: d\n',
    /input.yaml: line 4/,
  ],
  ['broken JSON', '{\n"kind": "List",\n"items": [}\n', /input.yaml: line 3/],
  ['JSON that was cut short', json.slice(0, 400), /input.yaml: line \d+/],
  [
    "kubectl's table",
    'NAME   READY\ntools  2/2\n',
    /holds no Kubernetes objects.*--show-managed-fields/,
  ],
  [
    'a count that is no number',
    dump(workload({ replicas: 'two' })),
    /the Deployment tools cannot be read: spec.replicas/,
  ],
  ['deep YAML', `a: ${'['.repeat(5000)}${']'.repeat(5000)}`, /100/],
  [
    'deep JSON',
    `${'['.repeat(5000)}${']'.repeat(5000)}`,
    /nested more than 100 deep/,
  ],
  [
    'an alias bomb',
    `a0: &a0 x\n${aliasBomb}\n`,
    /aliases expand to more than 100,000 values/,
  ],
  ['an alias that names itself', 'kind: List\nitems: &loop [*loop]\n', /alias/],
])('%s is exit 2, with its cause', async (_what, content, message) => {
  expect(
    await napwake(['scan', '-f', file('input.yaml', content)]),
  ).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('more than 256 MB is refused, from a file or a pipe', async () => {
  const large = file('large.json', '');
  truncateSync(large, 257 * 1024 * 1024);
  const megabyte = Buffer.alloc(1024 * 1024, ' ');
  const endless = new Readable({ read: () => endless.push(megabyte) });
  for (const result of [
    await napwake(['scan', '-f', large]),
    await scan(endless),
  ])
    expect(result).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('256 MB'),
    });
});

it('a malformed argocd-cm is a warning, and gives unknown', async () => {
  const result = await scan(
    JSON.stringify([
      argoWorkload(),
      application(),
      { ...argoConfig(), data: { key: { not: 'text' } } },
    ]),
    '-o',
    'json',
  );
  expect(result.stderr).toContain('the ConfigMap argocd-cm cannot be read');
  expect(verdictsIn(result)[0].at(-1)).toBe('unknown');
});
