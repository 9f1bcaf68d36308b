import { installKinds, installNapwake } from '@napwake/sandbox';
import { withBackend } from '../harness/backend';
import { napwake } from '../harness/cli';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import {
  createWorkload,
  ensureNamespace,
  handleOf,
  manifest,
  uniqueName,
} from '../harness/workloads';

// The tests write what the operators and Flagger would. Only CloudNativePG's hibernation has a stand-in.
const PXC = 'pxc.percona.com/v1';
const CNPG = 'postgresql.cnpg.io/v1';
const sandbox = withSandbox({ values: { kinds: ['cloudnative-pg'] } });
const cli = (...args) =>
  napwake([...args, '--kubeconfig', sandbox.plane.adminKubeconfig]);

beforeAll(async () => {
  await installKinds(sandbox.plane, [
    ...['', 'Restore', 'Backup'].map(end => ({
      apiVersion: PXC,
      kind: `PerconaXtraDBCluster${end}`,
    })),
    ...['Backup', 'ScheduledBackup'].map(kind => ({ apiVersion: CNPG, kind })),
    { apiVersion: 'flagger.app/v1beta1', kind: 'Canary', plural: 'canaries' },
  ]);
  await installNapwake(sandbox.plane, {
    kinds: ['cloudnative-pg', 'percona-xtradb'],
  });
  await ensureNamespace(sandbox, 'staging');
  for (const resource of ['backups', 'perconaxtradbclusterrestores'])
    await eventually(() =>
      sandbox.kubectl(
        'auth',
        'can-i',
        'list',
        resource,
        '--as=system:serviceaccount:napwake-system:napwake',
      ),
    );
}, 120_000);

const backend = withBackend(sandbox);

async function create(apiVersion, kind, fields) {
  const name = uniqueName('db');
  const handle = handleOf(sandbox, {
    apiVersion,
    kind,
    metadata: {
      name,
      namespace: 'staging',
      labels: { 'backstage.io/kubernetes-id': name },
    },
    ...fields,
  });
  await handle.applyAs('kubectl');
  return handle;
}

async function database(apiVersion, kind, spec, entity = {}) {
  const db = await create(apiVersion, kind, { spec });
  backend.catalog.put(db.name, entity);
  await db.untilStatus({ entities: [`component:default/${db.name}`] });
  return db;
}

describe('a restore into an XtraDB cluster', () => {
  const xtradb = () => database(PXC, 'PerconaXtraDBCluster', { pxc: {} });
  const restoreInto = db =>
    create(PXC, 'PerconaXtraDBClusterRestore', {
      spec: { pxcCluster: db.name },
      status: { state: 'Restoring' },
    });
  const isPaused = async db => (await db.read()).spec.pause;

  it('keeps every wake from the switch until it ends', async () => {
    const db = await xtradb();
    await backend.pause(db);
    const restore = await restoreInto(db);
    const byCli = await cli('restore', db.name, '-n', 'staging');
    expect([byCli.code, byCli.stdout]).toEqual([
      1,
      expect.stringContaining(`has finished the restore ${restore.name}`),
    ]);
    await backend.untilView(db, {
      actions: { pause: { reason: expect.stringContaining(restore.name) } },
    });
    expect(await backend.wake(db)).toMatchObject({
      outcome: 'pending',
      message: expect.stringContaining(`the restore ${restore.name}`),
    });
    await throughout(async () => expect(await isPaused(db)).toBe(true));
    await restore.patch({ status: { state: 'Succeeded' } });
    await eventually(async () => expect(await isPaused(db)).toBeUndefined());
  });

  it('may unpause it with no conflict, and no pause begins meanwhile', async () => {
    const db = await xtradb();
    await backend.pause(db);
    await restoreInto(db);
    await throughout(async () => expect(await isPaused(db)).toBe(true), 300);
    await sandbox.api.patch(
      db.manifest,
      { spec: { pause: null } },
      { manager: 'percona-xtradb-cluster-operator' },
    );
    await db.untilStatus({ lastWake: { reason: 'maintenance' } });
    expect((await db.status()).lastScaledUp).toBeUndefined();
    await backend.untilView(db, {
      actions: {
        pause: {
          allowed: false,
          reason: expect.stringContaining('has not finished the restore'),
        },
      },
    });
  });
});

describe('a service whose Deployment is at zero', () => {
  it("runs while Flagger's primary does, and so keeps its database awake", async () => {
    const db = await backend.paused();
    const web = await backend.managed({ replicas: 0, dependsOn: [db.name] });
    const { metadata } = await sandbox.api.send(
      'POST',
      '/apis/flagger.app/v1beta1/namespaces/staging/canaries',
      {
        apiVersion: 'flagger.app/v1beta1',
        kind: 'Canary',
        metadata: { name: web.name, namespace: 'staging' },
      },
    );
    const primary = manifest({
      name: `${web.name}-primary`,
      namespace: 'staging',
      replicas: 2,
    } as any);
    const owner = { name: web.name, uid: metadata.uid, controller: true };
    await sandbox.api.create({
      ...primary,
      metadata: {
        ...primary.metadata,
        ownerReferences: [
          { apiVersion: 'flagger.app/v1beta1', kind: 'Canary', ...owner },
        ],
      },
    });
    await db.untilStatus({ lastWake: { reason: 'dependent' } });
    await backend.untilView(web, {
      state: 'awake',
      readyReplicas: 2,
      parts: [{ name: `${web.name}-primary` }],
      actions: { pause: { allowed: false } },
    });
    expect(await web.replicas()).toBe(0);
  });

  it('keeps its database awake through a Rollout that no entity names', async () => {
    const db = await backend.paused();
    const web = await backend.managed({ replicas: 0, dependsOn: [db.name] });
    await createWorkload(sandbox, {
      kind: 'Rollout',
      spec: {
        template: undefined,
        workloadRef: { kind: 'Deployment', name: web.name },
      },
    });
    await db.untilStatus({ lastWake: { reason: 'dependent' } });
  });
});

it('a hibernated database is awake from before its scheduled backup until that ends, and then sleeps again', async () => {
  const db = await database(CNPG, 'Cluster', {
    instances: 1,
    resources: { requests: { cpu: '500m' } },
  });
  await backend.untilView(db, { readyReplicas: 1 });
  const run = new Date(backend.clock.now() + 4 * HOUR);
  const cluster = { name: db.name };
  const schedule = `0 ${run.getUTCMinutes()} ${run.getUTCHours()} * * *`;
  await create(CNPG, 'ScheduledBackup', { spec: { cluster, schedule } });
  await backend.pass(2 * HOUR);
  await db.untilStatus({ phase: 'Paused' });

  await backend.pass(110 * MINUTE);
  await db.untilStatus({ lastWake: { reason: 'maintenance' } });
  await backend.untilView(db, { readyReplicas: 1 });
  await backend.pass(10 * MINUTE);
  const backup = await create(CNPG, 'Backup', {
    spec: { cluster },
    status: { phase: 'running' },
  });
  await backend.pass(2 * HOUR);
  await db.untilStatus({
    message: expect.stringContaining(`not finished the backup ${backup.name}`),
  });

  await backup.patch({ status: { phase: 'completed' } });
  await backend.pass(MINUTE);
  await db.untilStatus({ phase: 'Paused' });

  // A person's pause goes on after the next day's backup, with its end.
  await backend.post(`${db.route}/pause`, { body: { for: '5d' } });
  const { until } = (await db.status()).pause;
  await db.annotate({ 'napwake.dev/idle-after': 'never' });
  backend.clock.set(
    new Date(run.getTime() + 24 * HOUR - 10 * MINUTE).toISOString(),
  );
  await backend.untilView(db, { state: 'awake' });
  expect(
    (await backend.post(`${db.route}/pause`)).body.error.message,
  ).toContain('has a backup scheduled');
  backend.clock.advance(30 * MINUTE);
  await db.untilStatus({
    phase: 'Paused',
    pause: { reason: 'request', until },
  });
}, 120_000);

describe('restore', () => {
  it.each([
    [['-n', 'stagin'], 'No workload exists in stagin'],
    [['-A', '-l', 'app=typo'], 'No workload matches "app=typo"'],
  ])('fails for %j, which matches nothing', async (flags, words) => {
    expect(await cli('restore', ...flags)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(words),
    });
  });

  it('names a database whose WorkloadKind and ManagedWorkload are both gone', async () => {
    const db = await database(CNPG, 'Cluster', { instances: 1 });
    await backend.pause(db);
    await backend.restart(async () => {
      await sandbox.kubectl('delete', 'managedworkloads', '-A', '--all');
      await sandbox.kubectl('delete', 'workloadkinds', '--all');
      const only = `backstage.io/kubernetes-id=${db.name}`;
      const { code, stdout } = await cli('restore', '-A', '-l', only);
      expect([code, stdout]).toEqual([
        1,
        expect.stringMatching(
          `${db.name} in staging: failed.*clusters.postgresql.cnpg.io`,
        ),
      ]);
    });
  });
});
