import { expect, test } from '@playwright/test';
import { Daemon, freePorts } from '@napwake/sandbox';
import { dump, load, loadAll } from 'js-yaml';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../harness/root';

function promtoolOn(value, cases) {
  const rule = loadAll(
    execFileSync('helm', ['template', 'deploy', `--set=monitoring.${value}`], {
      cwd: root,
      encoding: 'utf8',
    }),
  ).find(object => object?.kind === 'PrometheusRule');
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(path.join(cwd, 'rules.yaml'), dump(rule.spec));
  copyFileSync(
    path.join(root, 'test/release', cases),
    path.join(cwd, 'cases.yaml'),
  );
  const { stdout, stderr } = spawnSync(
    'promtool',
    ['test', 'rules', 'cases.yaml'],
    { cwd, encoding: 'utf8' },
  );
  return stdout + stderr;
}

test("the chart's alerts fire when they should, and not before", () =>
  expect(promtoolOn('prometheusRule=true', 'alerts.yaml')).toContain(
    'SUCCESS',
  ));

test('what sleeps in the named cluster has an alert that can silence others, until it wakes', () =>
  expect(promtoolOn('silenceSleepersIn=staging', 'sleepers.yaml')).toContain(
    'SUCCESS',
  ));

test('Alertmanager silences the usual alerts for what sleeps, and no others', async () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const ours = load(
    readFileSync(
      path.join(root, 'deploy/monitoring/alertmanager.yaml'),
      'utf8',
    ),
  );
  writeFileSync(
    path.join(folder, 'config.yaml'),
    dump({
      ...ours,
      route: { ...ours.route, receiver: 'on-call' },
      receivers: [{ name: 'null' }, { name: 'on-call' }],
    }),
  );
  const address = `127.0.0.1:${(await freePorts(1))[0]}`;
  const url = `http://${address}/api/v2/alerts`;
  const daemon = new Daemon(
    'prometheus-alertmanager',
    [
      '--config.file=config.yaml',
      '--storage.path=data',
      `--web.listen-address=${address}`,
      '--cluster.listen-address=',
    ],
    folder,
  );
  const alert = (alertname, labels) => ({
    alertname,
    namespace: 'shop',
    ...labels,
  });
  const silenced = [
    alert('TargetDown', { service: 'web', job: 'web' }),
    alert('KubePdbNotEnoughHealthyPods', {
      poddisruptionbudget: 'web',
      service: 'kube-state-metrics',
    }),
  ];
  const heard = [
    alert('TargetDown', { service: 'api' }),
    alert('TargetDown', { service: 'web', namespace: 'other' }),
    alert('TargetDown', { service: 'web', cluster: 'production' }),
    alert('KubePdbNotEnoughHealthyPods', { poddisruptionbudget: 'api' }),
    alert('KubePodCrashLooping', { service: 'web' }),
  ];
  const sources = [
    alert('NapwakeAsleepService', { service: 'web' }),
    alert('NapwakeAsleepBudget', { poddisruptionbudget: 'web' }),
  ];
  try {
    await daemon.untilReady(async () =>
      expect((await fetch(url)).status).toBe(200),
    );
    await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(
        [...sources, ...silenced, ...heard].map(labels => ({ labels })),
      ),
    });
    const told = async () =>
      (
        await (await fetch(`${url}?inhibited=false&receiver=on-call`)).json()
      ).map(({ labels }) => labels);
    await expect.poll(told).toHaveLength(heard.length);
    expect(await told()).toEqual(expect.arrayContaining(heard));
  } finally {
    await daemon.stop();
  }
});

test('actionlint accepts the workflows', () =>
  expect(
    spawnSync('actionlint', { cwd: root, encoding: 'utf8' }),
  ).toMatchObject({ status: 0, stdout: '' }));
