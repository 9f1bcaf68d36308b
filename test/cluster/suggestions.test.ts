import { load } from 'js-yaml';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { startFaultProxy } from '../harness/faultProxy';
import { withSandbox } from '../harness/sandbox';
import { createService } from '../harness/services';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox);
let web;

beforeAll(async () => {
  for (const name of ['db', 'cache', 'queue', 'vault'])
    await createService(sandbox, await backend.managed({ name }));
  await createService(
    sandbox,
    await createWorkload(sandbox, { name: 'search', namespace: 'other' }),
  );
  const metadata = { name: 'web', namespace: 'staging' };
  await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata,
    data: { BROKER: 'amqp://me:hunter2@queue:5672' },
  });
  await sandbox.api.create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata,
    stringData: { VAULT_HOST: 'vault' },
  });
  web = await backend.managed({
    name: 'web',
    annotations: { 'napwake.dev/depends-on': 'cache' },
    containers: [
      {
        name: 'main',
        image: 'example/web:1',
        args: ['--search=http://search.other.svc'],
        env: [
          { name: 'DB_HOST', value: 'db' },
          { name: 'CACHE_HOST', value: 'cache' },
        ],
        envFrom: [
          { configMapRef: { name: 'web' } },
          { secretRef: { name: 'web' } },
          { configMapRef: { name: 'absent', optional: true } },
        ],
      },
    ],
  });
});

it('deps suggests what is not declared, shows no value, and asks for no Secret', async () => {
  const token = await sandbox
    .kubectl('create', 'serviceaccount', 'reader')
    .then(() =>
      sandbox.kubectl(
        'create',
        'clusterrolebinding',
        'reader',
        '--clusterrole=cluster-admin',
        '--serviceaccount=default:reader',
      ),
    )
    .then(() => sandbox.kubectl('create', 'token', 'reader'));
  const proxy = await startFaultProxy(sandbox, { token: token.trim() });
  const { stdout, json } = await napwake(
    `deps web -n staging -o json --kubeconfig ${proxy.kubeconfig}`,
  );
  proxy.close();
  const [{ declared, suggested, yaml }] = json().workloads;
  expect(declared).toEqual(['cache']);
  expect(suggested.map(({ name, where }) => [name, where])).toEqual([
    ['db', 'the variable DB_HOST'],
    ['search', 'the arguments of main'],
    ['queue', 'BROKER in the ConfigMap web'],
  ]);
  expect(load(yaml).metadata.annotations).toEqual({
    'napwake.dev/depends-on':
      'cache, Deployment/db, other/Deployment/search, Deployment/queue',
  });
  expect(stdout).not.toContain('hunter2');
  expect(
    proxy.requests.filter(
      ({ url, isWrite }) => isWrite || url.includes('secrets'),
    ),
  ).toEqual([]);
});

const dependenciesFor = async as =>
  (await backend.get(`${web.route}/suggested-dependencies`, { as })).body;
const untilOrigins = (as, expected) =>
  eventually(async () =>
    expect(
      Object.fromEntries(
        (await dependenciesFor(as)).dependencies.map(({ workload, origin }) => [
          workload.name,
          origin.where ?? origin.from,
        ]),
      ),
    ).toEqual(expected),
  );
const pauseOf = async name =>
  (await backend.post(`/workloads/sandbox/staging/Deployment/${name}/pause`))
    .body;
const FOUND = {
  cache: 'depends-on',
  db: 'the variable DB_HOST',
  queue: 'BROKER in the ConfigMap web',
};

it('what is found counts by default, and the API says where each came from to whoever may see it', async () => {
  await untilOrigins('owner', FOUND);
  await untilOrigins('admin', { ...FOUND, search: 'the arguments of main' });
  expect(await dependenciesFor('admin')).toMatchObject({
    suggestions: [],
    unread: [],
  });
  expect((await pauseOf('queue')).error.message).toContain('web');
  expect((await pauseOf('vault')).outcome).toBe('paused');
});

it('a restart forgets none, and a ConfigMap that comes later counts', async () => {
  await eventually(async () =>
    expect((await web.status()).needs).toHaveLength(4),
  );
  const before = (await web.status()).needs;
  await backend.restart();
  await throughout(async () =>
    expect((await web.status()).needs).toEqual(before),
  );
  await sandbox.kubectl(
    'create',
    'configmap',
    'absent',
    '-n',
    'staging',
    '--from-literal=VAULT_ADDR=http://vault',
  );
  await eventually(async () =>
    expect(
      await sandbox.kubectl(
        'get',
        'deploy/vault',
        '-n',
        'staging',
        '-o=jsonpath={.spec.replicas}',
      ),
    ).toBe('3'),
  );
  await sandbox.kubectl('delete', 'service', 'vault', '-n', 'staging');
  await untilOrigins('owner', FOUND);
});

it('ignore-dependencies drops one, and infer-dependencies turns all into suggestions', async () => {
  await web.annotate({ 'napwake.dev/ignore-dependencies': ' Deployment/DB ' });
  await untilOrigins('owner', { cache: FOUND.cache, queue: FOUND.queue });
  await web.annotate({ 'napwake.dev/infer-dependencies': 'False' });
  await untilOrigins('owner', { cache: FOUND.cache });
  expect((await dependenciesFor('owner')).suggestions).toMatchObject([
    { workload: { name: 'queue' } },
  ]);
  expect((await pauseOf('queue')).outcome).toBe('paused');
});
