import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { inClusterCredentials } from './credentials';
import { openKubeconfig } from './kubeconfig';

const folder = mkdtempSync(path.join(tmpdir(), 'napwake-kubeconfig-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const config = (name, token) => `current-context: ${name}
contexts: [{name: ${name}, context: {cluster: ${name}, user: shared, namespace: team-${name}}}]
clusters: [{name: ${name}, cluster: {server: 'https://${name}.invalid'}}]
users: [{name: shared, user: {token: ${token}}}]
`;

it('merges several files as kubectl does: the first wins', async () => {
  const files = [
    file('a', config('a', 'first')),
    path.join(folder, 'absent'),
    file('b', config('b', 'second')),
  ].join(path.delimiter);
  expect(openKubeconfig(files)).toMatchObject({
    name: 'a',
    namespace: 'team-a',
  });
  expect(await openKubeconfig(files, 'b').credentials.endpoint()).toMatchObject(
    { server: 'https://b.invalid', headers: { authorization: 'Bearer first' } },
  );
}, 60_000);

it.each([
  ['CRLF and a BOM', `\ufeff${config('a', 't').replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${config('a', 't')}`, 'utf16le')],
])('reads a file with %s', (_form, content) => {
  expect(openKubeconfig(file('saved', content)).server).toBe(
    'https://a.invalid',
  );
});

it.each([
  [
    () => openKubeconfig(path.join(folder, 'absent')),
    /There is no kubeconfig at .*absent/,
  ],
  [
    () => openKubeconfig(file('broken', 'a: [\n')),
    /broken is not YAML: line 2/,
  ],
  [() => openKubeconfig(file('empty', '')), /has no current context/],
  [
    () => openKubeconfig(file('a', config('a', 't')), 'b'),
    /has no context "b". Its contexts are: a\./,
  ],
])('names the cause when it cannot be used (%#)', (open, message) => {
  expect(open).toThrow(message);
});

const withUser = user =>
  openKubeconfig(file('user', config('a', 't').replace('{token: t}', user)))
    .credentials;

const unexpired = `e30.${btoa(JSON.stringify({ exp: 2 ** 33 })).replaceAll('=', '')}.e30`;

it.each([
  [
    '{username: ann, password: secret}',
    { authorization: `Basic ${btoa('ann:secret')}` },
  ],
  [
    '{token: t, as: napwake}',
    { authorization: 'Bearer t', 'impersonate-user': 'napwake' },
  ],
  [
    `{auth-provider: {name: oidc, config: {id-token: ${unexpired}}}}`,
    { authorization: `Bearer ${unexpired}` },
  ],
])(
  'the user %s is sent as its headers',
  async (user, headers) =>
    expect((await withUser(user).endpoint()).headers).toEqual(headers),
  60_000,
);

it.each([
  ['a kubeconfig', () => withUser('{tokenFile: token}')],
  [
    'a kubeconfig that impersonates',
    () => withUser('{tokenFile: token, as: napwake}'),
  ],
  [
    'a pod',
    () =>
      inClusterCredentials({
        KUBERNETES_SERVICE_HOST: 'a.invalid',
        NAPWAKE_SERVICE_ACCOUNT_DIR: path.dirname(file('ca.crt', '')),
      }),
  ],
])(
  'the token file of %s, caught empty while it is rewritten, is read again and not sent',
  async (_source, open) => {
    const token = file('token', '\n');
    const credentials = open();
    await expect(credentials.endpoint()).rejects.toThrow(
      `The token file ${token} is empty.`,
    );
    file('token', '\ufeffrenewed\r\n');
    expect((await credentials.endpoint()).headers.authorization).toBe(
      'Bearer renewed',
    );
  },
  60_000,
);

it('takes its proxy from the environment', async () => {
  const env = jest.replaceProperty(process, 'env', {
    HTTPS_PROXY: 'http://proxy.invalid',
  });
  const endpoint = await withUser('{token: t}').endpoint();
  env.restore();
  expect(endpoint.proxyUrl).toBe('http://proxy.invalid');
});

describe('an exec plugin', () => {
  const plugin = (script, more = {}) =>
    withUser(
      JSON.stringify({
        exec: {
          apiVersion: 'client.authentication.k8s.io/v1',
          command: process.execPath,
          args: ['-e', script],
          interactiveMode: 'Never',
          ...more,
        },
      }),
    );
  const answering = status =>
    `console.log(JSON.stringify({ status: ${status} }))`;
  const tokenOf = async credentials =>
    (await credentials.endpoint()).headers.authorization.slice(
      'Bearer '.length,
    );
  afterEach(() => jest.restoreAllMocks());

  it('gets KUBERNETES_EXEC_INFO', async () =>
    expect(
      JSON.parse(
        await tokenOf(
          plugin(answering('{ token: process.env.KUBERNETES_EXEC_INFO }'), {
            provideClusterInfo: true,
          }),
        ),
      ),
    ).toMatchObject({
      apiVersion: 'client.authentication.k8s.io/v1',
      kind: 'ExecCredential',
      spec: { interactive: false, cluster: { server: 'https://a.invalid' } },
    }));

  it.each([
    ['2000', 2],
    ['2999', 1],
  ])(
    'whose token ends in %s is run %i times for two requests',
    async (year, times) => {
      const credentials = plugin(
        answering(
          `{ token: String(process.pid), expirationTimestamp: '${year}-01-01T00:00:00Z' }`,
        ),
      );
      expect(
        new Set([await tokenOf(credentials), await tokenOf(credentials)]).size,
      ).toBe(times);
    },
  );

  it('has its stderr passed on, and named if it fails', async () => {
    const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    await expect(
      plugin('console.error("Sign in first"); process.exit(1)').endpoint(),
    ).rejects.toThrow('failed: Sign in first');
    expect(write.mock.calls.join()).toContain('Sign in first');
  });

  it('that is not installed gives its hint', () =>
    expect(
      plugin('', {
        command: 'no-such-plugin',
        installHint: 'Install it.',
      }).endpoint(),
    ).rejects.toThrow('no-such-plugin could not be run (ENOENT). Install it.'));
});
