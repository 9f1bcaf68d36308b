import { installKinds, installNapwake } from '@napwake/sandbox';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { startBackend } from '../harness/backend';
import { startFaultProxy } from '../harness/faultProxy';
import { stepsOf } from '../harness/manual';
import { root } from '../harness/root';
import { withSandbox } from '../harness/sandbox';
import { eventually, throughout } from '../harness/waiting';
import { createWorkload, ensureNamespace } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
let backend;
afterEach(() => backend?.stop());

const checkOf = async id =>
  (await backend.get('/clusters')).body.clusters[0].checks.find(
    check => check.id === id,
  );
const may = (...right) =>
  sandbox
    .kubectl(
      'auth',
      'can-i',
      ...right,
      '--as=system:serviceaccount:napwake-system:napwake',
    )
    .then(
      () => true,
      () => false,
    );

it('in the read-only form, the tab shows a workload, and nothing can be changed', async () => {
  await installNapwake(sandbox.plane, { access: 'read-only' });
  backend = await startBackend(sandbox, { napwake: { writes: [] } });
  const workload = await createWorkload(sandbox);
  backend.catalog.put(workload.name);
  await backend.untilView(workload, {
    state: 'awake',
    writable: false,
    gitops: { verdict: 'holds' },
  });
  expect(await checkOf('rbac-read')).toMatchObject({ status: 'ok' });
  expect(await checkOf('rbac-tools')).toMatchObject({ status: 'ok' });
  expect(await may('patch', 'deployments', '-n', 'staging')).toBe(false);
  expect(await may('create', 'leases', '-n', 'napwake-system')).toBe(false);
  await sandbox.api.delete(workload.manifest);
});

it('in the form for listed namespaces, it pauses and wakes there, and says where it lacks rights', async () => {
  await ensureNamespace(sandbox, 'listed');
  await installNapwake(sandbox.plane, {
    access: 'namespaces',
    namespaces: ['listed'],
  });
  await createWorkload(sandbox, { namespace: 'listed' });
  await createWorkload(sandbox, { namespace: 'unlisted' });
  const writes = namespaces => ({
    napwake: { writes: [{ clusters: ['*'], namespaces }] },
  });

  backend = await startBackend(sandbox, writes(['listed']));
  const workload = await backend.paused({ namespace: 'listed' });
  expect(await workload.replicas()).toBe(0);
  await backend.wake(workload);
  expect(await workload.replicas()).toBe(3);
  await eventually(async () =>
    expect(await checkOf('rbac-write')).toMatchObject({
      status: 'ok',
      message: 'These credentials may pause and wake in listed.',
    }),
  );
  expect(await may('patch', 'deployments', '-n', 'unlisted')).toBe(false);

  await backend.stop();
  backend = await startBackend(sandbox, writes(['*listed']));
  await eventually(async () =>
    expect(await checkOf('rbac-write')).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(
        /lack: patch deployments.apps\/scale in unlisted\.$/,
      ),
    }),
  );
});

it.each([
  [{ access: 'namespaces' }, 'namespaces'],
  [{ access: 'everything' }, 'access'],
  [{ doorman: { enabled: true } }, 'image'],
  [{ read: { everywhere: false } }, 'list namespaces'],
  [{ read: { toolNamespaces: ['argocd'] } }, 'read.everywhere'],
  [{ backend: { enabled: true } }, 'PostgreSQL'],
  [{ monitoring: { serviceMonitor: true } }, 'backend.enabled'],
])('the values %j are refused, by name', (values, name) =>
  expect(installNapwake(sandbox.plane, values)).rejects.toThrow(name),
);

it("Napwake's requests have a priority level of their own, and its Lease waits behind none of them", async () => {
  await installNapwake(sandbox.plane, {
    subjects: [
      { kind: 'User', name: 'portal' },
      { kind: 'Group', name: 'staff' },
    ],
  });
  const levelOf = async (route, ...as) => {
    const { stderr } = spawnSync(
      'kubectl',
      ['get', '--raw', route, '-v=8', ...as],
      { encoding: 'utf8', env: { ...process.env, ...sandbox.plane.env } },
    );
    const [, uid] = /Prioritylevel-Uid: (\S+)/i.exec(stderr);
    const levels = JSON.parse(
      await sandbox.kubectl('get', 'prioritylevelconfigurations', '-o', 'json'),
    );
    return levels.items.find(({ metadata }) => metadata.uid === uid).metadata
      .name;
  };
  const [napwake, deployments] = [
    '--as=system:serviceaccount:napwake-system:napwake',
    '/apis/apps/v1/deployments',
  ];
  await eventually(async () =>
    expect([
      await levelOf(deployments, napwake),
      await levelOf(deployments, '--as=portal'),
      await levelOf(deployments, '--as=other', '--as-group=staff'),
      await levelOf(
        '/apis/coordination.k8s.io/v1/namespaces/napwake-system/leases/napwake',
        napwake,
      ),
    ]).toEqual(['napwake', 'napwake', 'global-default', 'leader-election']),
  );
});

it("the manual's order of uninstalling leaves nothing asleep, and the CRDs outlast the release", async () => {
  await installNapwake(sandbox.plane);
  backend = await startBackend(sandbox);
  const workloads = [
    await backend.paused({ replicas: 2 }),
    await backend.paused({
      kind: 'StatefulSet',
      namespace: 'listed',
      replicas: 5,
    }),
  ];
  await backend.stop();

  const bin = mkdtempSync(path.join(sandbox.plane.folder, 'bin-'));
  symlinkSync(
    path.join(root, 'packages/cli/dist/kubectl-napwake.js'),
    path.join(bin, 'kubectl-napwake'),
  );
  const [release, crds] = stepsOf('docs/operations.md', 'Uninstall', 'sh');
  const run = script =>
    execFileSync('bash', ['-ec', script], {
      encoding: 'utf8',
      env: {
        ...process.env,
        ...sandbox.plane.env,
        PATH: `${bin}${path.delimiter}${process.env.PATH}`,
      },
    });
  run(release);
  expect(await Promise.all(workloads.map(one => one.replicas()))).toEqual([
    2, 5,
  ]);
  expect(await workloads[0].record()).toBeUndefined();
  expect(run('kubectl get crd -o name')).toContain(
    'managedworkloads.napwake.dev',
  );
  run(crds);
  expect(run('kubectl get crd,clusterroles -o name')).not.toContain('napwake');
});

it("with no CRD yet, the manual's command teaches its kinds, and the next upgrade owns them", async () => {
  const [command] = stepsOf('docs/kinds.md', 'Install', 'sh');
  const taught = () => sandbox.kubectl('get', 'workloadkinds', '-o', 'name');
  execFileSync('bash', ['-ec', command], {
    cwd: root,
    env: { ...process.env, ...sandbox.plane.env },
  });
  expect(await taught()).toMatch(
    /clusters.postgresql.cnpg.io[^]*rabbitmqclusters/,
  );
  await installNapwake(sandbox.plane, { kinds: ['rabbitmq'] });
  await installNapwake(sandbox.plane);
  expect(await taught()).not.toContain('rabbitmq');
  await sandbox.plane.helm(['uninstall', 'napwake', '-n', 'napwake-system']);
  await sandbox.kubectl('delete', '-f', path.join(root, 'deploy/definitions'));
});

it("with another program's CRD of the same name, it writes nothing, and says why", async () => {
  const token = await installNapwake(sandbox.plane, {
    crds: { install: false },
  });
  await installKinds(sandbox.plane, [
    { apiVersion: 'napwake.dev/v1alpha1', kind: 'ManagedWorkload' },
  ]);
  const theirs = await createWorkload(sandbox, {
    replicas: 0,
    labels: { 'napwake.dev/managed': 'true' },
    annotations: { 'napwake.dev/paused-from': '4' },
  });
  const proxy = await startFaultProxy(sandbox, { token });
  backend = await startBackend(sandbox, { kubeconfig: proxy.kubeconfig });
  const why = expect.stringContaining(
    'managedworkloads.napwake.dev does not match this release of Napwake: it has no field spec.target.kind',
  );
  await backend.untilView(theirs, {
    writable: false,
    actions: { wake: { reason: why } },
  });
  expect((await backend.get('/clusters')).body.clusters[0].message).toEqual(
    why,
  );
  expect(await checkOf('crds')).toMatchObject({
    status: 'failed',
    message: why,
  });
  const expectNoWrite = () =>
    expect(
      proxy.requests.filter(
        ({ method, url }) => method !== 'GET' && !url.endsWith('accessreviews'),
      ),
    ).toEqual([]);
  await throughout(expectNoWrite);
  await backend.stop();

  // Nor while it cannot tell whose the CRD is.
  proxy.intercept = ({ url }) =>
    url.includes('/customresourcedefinitions?') ? 500 : undefined;
  backend = await startBackend(sandbox, { kubeconfig: proxy.kubeconfig });
  await throughout(expectNoWrite);
  await backend.stop();
  proxy.close();
});

it('a release or a namespace whose name YAML reads as no text renders as text', async () => {
  const rendered = await sandbox.plane.helm([
    'template',
    'n',
    path.join(root, 'deploy'),
    '-n',
    '1234',
    '--set',
    'kinds={rabbitmq},doorman.enabled=true,doorman.image=doorman',
  ]);
  expect(rendered).toContain('meta.helm.sh/release-name: "n"');
  expect(rendered).not.toMatch(/: (n|1234)$/m);
});
