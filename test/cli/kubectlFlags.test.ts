import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { napwake } from '../harness/cli';
import { root } from '../harness/root';
import { withSandbox } from '../harness/sandbox';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const cli = args =>
  napwake(`${args} --kubeconfig ${sandbox.plane.adminKubeconfig}`);
let shell;

beforeAll(async () => {
  await createWorkload(sandbox, { name: 'api', labels: { tier: 'front' } });
  await createWorkload(sandbox, { name: 'db', kind: 'StatefulSet' });
  const bin = mkdtempSync(path.join(sandbox.plane.folder, 'bin-'));
  for (const [name, file] of Object.entries(
    require('@napwake/cli/package.json').bin,
  ))
    symlinkSync(path.join(root, 'packages/cli', file), path.join(bin, name));
  shell = (command, env = {}) =>
    spawnSync('bash', ['-c', command], {
      encoding: 'utf8',
      env: {
        ...process.env,
        ...sandbox.plane.env,
        PATH: `${bin}${path.delimiter}${process.env.PATH}`,
        ...env,
      },
    });
});

it('-o name prints what kubectl takes, and -l narrows it', async () => {
  expect((await cli('scan -n staging -o name -l tier=front')).stdout).toBe(
    'deployment/api\n',
  );
  expect((await cli('status -n staging -o name')).stdout).toBe('');
  expect(
    shell(
      'kubectl get -n staging -o name $(kubectl napwake scan -n staging -o name)',
    ).stdout,
  ).toBe('deployment.apps/api\nstatefulset.apps/db\n');
});

it('-o wide adds columns', async () => {
  const [heading, row] = (
    await cli('status api -n staging -o wide')
  ).stdout.split('\n');
  expect(heading).toMatch(
    /GITOPS +SLEEPS BY +ASLEEP SINCE +SETTINGS +WHAT HAPPENS NEXT$/,
  );
  expect(row).toMatch(/^staging +deployment\/api +awake +3 /);
});

it("--token takes the place of the context's user", async () => {
  expect(await cli('scan -n staging --token wrong')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('refused the credentials'),
  });
  const { checks } = (
    await cli(`doctor -o json --token ${sandbox.napwakeToken}`)
  ).json();
  // The context's own user is an admin, who may shrink.
  expect(checks.find(({ id }) => id === 'resize').status).toBe('warning');
});

it('--server needs no kubeconfig', () => {
  const { server, caFile, folder } = sandbox.plane;
  expect(
    shell(
      `kubectl napwake scan api -n staging -o name -s ${new URL(server).host} --certificate-authority ${caFile} --token ${sandbox.napwakeToken}`,
      { KUBECONFIG: path.join(folder, 'none') },
    ),
  ).toMatchObject({ status: 0, stdout: 'deployment/api\n' });
});

it('a server without TLS gets no credentials, and --request-timeout ends the wait for it', async () => {
  const headers = [];
  const silent = createServer(request => headers.push(request.headers));
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  const result = await cli(
    `status --server http://127.0.0.1:${silent.address().port} --request-timeout 1`,
  );
  silent.close().closeAllConnections();
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no answer within 1 second'),
  });
  expect(headers[0]).not.toHaveProperty('authorization');
});

it.each([
  ['re', ['restore'], ':4'],
  ['wake --w', ['--wait'], ':4'],
  ['wake -n sta', ['staging'], ':4'],
  ['wake --namespace=sta', ['staging'], ':4'],
  ['wake -n staging ""', ['api', 'db'], ':4'],
  ['-n staging wake statefulset/', ['statefulset/db'], ':4'],
  ['status --context ""', ['sandbox'], ':4'],
  ['check -o ""', ['json', 'sarif', 'wide', 'yaml'], ':4'],
  ['scan --fail-on r', ['reverts', 'reverts-on-sync'], ':4'],
  ['wake --context none ""', [], ':4'],
  ['scan -f ""', [], ':0'],
])('the real kubectl completes: %s', (typed, candidates, directive) =>
  expect(
    shell(`kubectl __complete napwake ${typed}`)
      .stdout.trim()
      .split('\n')
      .map(line => line.split('\t')[0]),
  ).toEqual([...candidates, directive]),
);
