import { installNapwake } from '@napwake/sandbox';
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import {
  bundleBackend,
  component,
  leaderAmong,
  startBackendProcess,
} from '../harness/backendProcess';
import { startSurroundings } from '../harness/backendProcess/surroundings';
import '../harness/globalExpect';
import { root } from '../harness/root';
import { eventually } from '../harness/waiting';
import { createWorkload } from '../harness/workloads';

// Each released commit's own source and chart, on today's third-party packages.

function checkOut(commit) {
  mkdirSync(path.join(root, '.sandbox'), { recursive: true });
  const tree = mkdtempSync(path.join(root, '.sandbox/released-'));
  execFileSync('sh', ['-ec', `git archive ${commit} | tar -x -C "$0"`, tree], {
    cwd: root,
  });
  mkdirSync(path.join(tree, 'node_modules/@napwake'), { recursive: true });
  for (const parent of ['packages', 'plugins'])
    for (const folder of readdirSync(path.join(tree, parent))) {
      const home = path.join(tree, parent, folder);
      const { name } = JSON.parse(
        readFileSync(path.join(home, 'package.json'), 'utf8'),
      );
      symlinkSync(home, path.join(tree, 'node_modules', name));
    }
  return tree;
}

let tree;
let shared;
let released;
const backends = new Set();

async function start(bundle) {
  const backend = await startBackendProcess({
    ...shared,
    bundle,
    kubeconfig: shared.sandbox.napwakeKubeconfig,
    napwake: {
      lease: { duration: '6s' },
      catalog: { refresh: '300ms', removalGrace: '1s' },
      defaults: { 'idle-after': 'never' },
    },
  });
  backends.add(backend);
  return backend;
}
const stop = (backend, signal) =>
  backends.delete(backend) && backend.stop(signal);
const untilLeads = backend =>
  eventually(async () =>
    expect(await leaderAmong([...backends])).toBe(backend),
  );
const ask = (backend, { route }, kind, body = undefined) =>
  eventually(async () => {
    const answer = await backend.call('POST', `${route}/${kind}`, { body });
    expect(answer.status).toBeLessThan(300);
    return answer.body;
  });
const untilHistory = (backend, { route }, reasons) =>
  eventually(async () =>
    expect(
      (await backend.call('GET', `${route}/history`)).body.events
        .map(({ reason }) => reason)
        .filter(reason => reason !== 'RequestRefused')
        .reverse(),
    ).toEqual(reasons),
  );

test.afterEach(async () => {
  await Promise.all([...backends].map(backend => stop(backend)));
  released?.remove();
  await shared?.remove();
  rmSync(tree, { recursive: true, force: true });
});

/** Its chart is installed, and its backend is ready to start. */
async function installReleased(commit) {
  tree = checkOut(commit);
  shared = await startSurroundings();
  const { sandbox } = shared;
  await sandbox.plane.helm([
    ...['upgrade', 'napwake', path.join(tree, 'deploy')],
    ...['-n', 'napwake-system', '--reset-values'],
  ]);
  released = await bundleBackend(
    [
      {
        file: 'napwake-backend/src/database.ts',
        from: /resolvePackagePath\([^)]*\)/.exec(
          readFileSync(
            path.join(tree, 'plugins/napwake-backend/src/database.ts'),
            'utf8',
          ),
        )[0],
        to: JSON.stringify(
          path.join(tree, 'plugins/napwake-backend/migrations'),
        ),
      },
    ],
    tree,
  );
}

async function managed(replicas, settings = {}, kind = 'Deployment') {
  const workload = await createWorkload(shared.sandbox, { replicas, kind });
  shared.catalog.entities.push(component(workload.name, settings));
  await workload.untilStatus({
    entities: [`component:default/${workload.name}`],
  });
  return Object.assign(workload, { count: replicas });
}

test('nothing is lost from the first release to this one, with old and new replicas together, and old CRDs', async () => {
  await installReleased('d030aae');
  const { sandbox } = shared;
  await sandbox.kubectl('delete', 'crd', 'workloadkinds.napwake.dev');
  const old = await start(released);
  await untilLeads(old);
  const all = [
    await managed(2),
    await managed(3, {}, 'StatefulSet'),
    await managed(4),
    await managed(5),
  ];
  const [wokenByOld, wokenByNew, wokenLast, pausedByNew] = all;
  for (const workload of [wokenByOld, wokenByNew, wokenLast]) {
    expect(await ask(old, workload, 'pause')).toMatchObject({
      outcome: 'paused',
    });
    await untilHistory(old, workload, ['Paused']);
  }
  await test.step('the old one leads, and the new one serves', async () => {
    const fresh = await start(shared.bundle);
    await untilHistory(fresh, wokenByOld, ['Paused']);
    expect(await ask(fresh, wokenByOld, 'wake')).toMatchObject({
      outcome: 'woken',
    });
    await untilHistory(old, wokenByOld, ['Paused', 'Woken']);
  });

  const [, fresh] = backends;
  await test.step('the new one leads on the old CRDs', async () => {
    await stop(old);
    await untilLeads(fresh);
    expect(await ask(fresh, wokenByNew, 'wake')).toMatchObject({
      outcome: 'woken',
    });
    const { body } = await fresh.call('POST', `${pausedByNew.route}/pause`);
    expect(JSON.stringify(body)).toMatch(/CRD.*upgrade/i);
    expect(await pausedByNew.replicas()).toBe(5);
    const { clusters } = (await fresh.call('GET', '/clusters')).body;
    expect(clusters[0].checks.find(({ id }) => id === 'crds')).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('older'),
    });
  });

  await test.step('on the new chart, the old one wakes what the new one paused', async () => {
    await installNapwake(sandbox.plane);
    expect(await ask(fresh, pausedByNew, 'pause')).toMatchObject({
      outcome: 'paused',
    });
    await untilHistory(fresh, pausedByNew, ['Paused']);
    const back = await start(released);
    await stop(fresh, 'SIGKILL');
    await untilLeads(back);
    await pausedByNew.ask('wake');
    await pausedByNew.untilReplicas(5);
    await pausedByNew.untilStatus({ lastWake: { replicas: 5 } });
    await stop(back);
  });

  const last = await start(shared.bundle);
  await untilLeads(last);
  expect(await ask(last, wokenLast, 'wake')).toMatchObject({
    outcome: 'woken',
  });
  for (const workload of all) {
    expect(await workload.replicas()).toBe(workload.count);
    await untilHistory(last, workload, ['Paused', 'Woken']);
    await eventually(async () =>
      expect(
        (await last.call('GET', `${workload.route}/history`)).body.spans,
      ).toMatchObject([{ type: 'asleep', end: expect.any(String) }]),
    );
  }
});

test('what people asked of the second release lasts through the upgrade, also while its CRDs do', async () => {
  await installReleased('6b67b26');
  const old = await start(released);
  await untilLeads(old);
  const [timed, kept, floored] = [
    await managed(2),
    await managed(3),
    await managed(4, { 'napwake.dev/sleep-replicas': '1' }),
  ];
  await ask(old, timed, 'pause', { for: '1h' });
  await ask(old, floored, 'pause');
  const { until } = (await timed.status()).pause;
  const fresh = await start(shared.bundle);
  await ask(fresh, kept, 'wake', { for: '8h' });
  expect(await kept.condition('InvalidSetting')).toBeUndefined();

  await stop(old);
  await untilLeads(fresh);
  await ask(fresh, floored, 'wake');
  await floored.untilReplicas(4);

  await installNapwake(shared.sandbox.plane);
  await untilHistory(fresh, kept, ['KeptAwake']);
  await eventually(async () => {
    const { clusters } = (await fresh.call('GET', '/clusters')).body;
    expect(clusters[0].checks.find(({ id }) => id === 'crds').status).toBe(
      'ok',
    );
  });
  await timed.deployNewImage();
  await timed.untilStatus({ pauseIntent: { until } });
  expect((await fresh.call('GET', kept.route)).body.keptAwake).toHaveLength(1);
});
