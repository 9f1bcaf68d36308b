import { test as base, expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import WebSocket from 'ws';
import { screenshot } from '../harness/screenshots';
import { keepPodsFromStarting, routesOf } from '../harness/services';
import { startNetworkRig, streamThroughPauses } from './rig';
import { ENTRY_POINTS, tcpRoute } from './traefik';

const test = base.extend({
  rig: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
    async ({}, use, { project: { name } }) => {
      const rig = await startNetworkRig(
        name === 'endpoints' ? undefined : name,
      );
      await use(rig);
      await rig.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  asleep: ({ rig }, use) =>
    use(async (name, options) => {
      const workload = await rig.deploy(name, options);
      await rig.putToSleep(workload);
      return workload;
    }),
});

const run = async (program, ...args) =>
  (await promisify(execFile)(program, args)).stdout.trim();
const curl = (...args) =>
  run('curl', '--silent', '--show-error', '--noproxy', '*', ...args);
const urlOf = (name, entryPoint = 'web') =>
  `http${entryPoint === 'web' ? '' : 's'}://${name}.localhost:${ENTRY_POINTS[entryPoint]}`;

test('curl wakes it over HTTP with its body whole, and over TLS that Traefik ends, and a probe does not', async ({
  rig,
  asleep,
}) => {
  const workload = await asleep('shop');
  expect(await curl('--user-agent', 'kube-probe/1.34', urlOf('shop'))).toBe(
    'This service is asleep.',
  );
  expect(await curl(`${urlOf('shop')}/.env`)).toBe('This service is asleep.');
  expect(await workload.replicas()).toBe(0);
  const body = 'order '.repeat(15_000);
  expect((await curl('--data', body, urlOf('shop'))).split('<h1>')).toEqual([
    body,
    expect.stringContaining('served by shop-'),
  ]);
  await rig.putToSleep(workload);
  expect(await curl('--insecure', urlOf('shop', 'websecure'))).toContain(
    'served by shop-',
  );
});

test("curl wakes it over TLS that only the pod ends, and verifies the pod's certificate", async ({
  rig,
  asleep,
}) => {
  await asleep('vault', {
    route: workload => tcpRoute(workload, 'passthrough', 443),
  });
  expect(
    await curl(
      '--cacert',
      rig.sandbox.plane.caFile,
      `https://127.0.0.1:${ENTRY_POINTS.passthrough}`,
    ),
  ).toContain('served by vault-');
});

test('a caller inside the cluster wakes it at its ClusterIP', async ({
  rig,
  asleep,
}) => {
  const { name, namespace } = await asleep('inside');
  const address = await rig.sandbox.kubectl(
    'get',
    'service',
    name,
    '-n',
    namespace,
    '-o',
    'jsonpath={.spec.clusterIP}',
  );
  expect(await curl(`http://${address}`)).toContain('served by inside-');
});

test('a WebSocket wakes it, and still works once the slice is gone', async ({
  rig,
  asleep,
}) => {
  const workload = await asleep('chat');
  const socket = new WebSocket(`ws://127.0.0.1:${ENTRY_POINTS.web}`, {
    headers: { host: 'chat.localhost' },
  });
  await once(socket, 'open');
  await expect.poll(() => routesOf(rig.sandbox, workload)).toEqual([]);
  socket.send('hello');
  expect(String((await once(socket, 'message'))[0])).toBe('echo hello');
  socket.close();
});

for (const [image, port, client, answer] of [
  ['postgres', 5432, ['psql', '-U', 'postgres', '-Atc', 'select 6 * 7'], '42'],
  ['redis', 6379, ['redis-cli', 'echo', 'awake'], 'awake'],
]) {
  test(`${client[0]} wakes ${image}`, async ({ asleep }) => {
    await asleep(image, {
      image,
      ports: [{ name: 'db', port }],
      settings: { 'napwake.dev/data': 'disposable' },
      route: workload => tcpRoute(workload, image, port),
    });
    expect(
      await run(
        client[0],
        '-h',
        '127.0.0.1',
        '-p',
        String(ENTRY_POINTS[image]),
        ...client.slice(1),
      ),
    ).toBe(answer);
  });
}

test('Chromium gets the waking page, which reloads into the service', async ({
  page,
  asleep,
}) => {
  await asleep('blog');
  expect((await page.goto(urlOf('blog'))).status()).toBe(503);
  await expect(page.getByRole('heading')).toHaveText('Waking up');
  await screenshot(page, 'doorman-waking');
  await expect(page.getByRole('heading')).toContainText('served by blog-');
});

test('with wake: ask, Chromium wakes it only by the button', async ({
  page,
  asleep,
}) => {
  const workload = await asleep('preview', {
    settings: { 'napwake.dev/wake': 'ask' },
  });
  await page.goto(`${urlOf('preview')}/cart?item=7`);
  await screenshot(page, 'doorman-ask');
  expect(await workload.replicas()).toBe(0);
  await page.getByRole('button', { name: 'Wake it' }).click();
  await expect(page.getByRole('heading')).toContainText('served by preview-');
  expect(page.url()).toBe(`${urlOf('preview')}/cart?item=7`);
});

test('no request of a steady stream fails across pauses and wakes', async ({
  rig,
}) => {
  const { sent, failed } = await streamThroughPauses(
    rig,
    await rig.deploy('stream'),
    3,
  );
  expect(failed).toEqual([]);
  expect(sent).toBeGreaterThan(10);
});

test('a doorman that is told to stop serves the caller that it holds, and then exits', async ({
  rig,
  asleep,
}) => {
  const workload = await asleep('slow');
  const [doorman] = rig.doormen.values();
  const letPodsStart = await keepPodsFromStarting(rig.sandbox, workload);
  const answer = rig.fetch(workload);
  await expect.poll(() => workload.replicas()).toBe(1);
  await rig.sandbox.kubectl(
    'delete',
    'pod',
    '-n',
    'napwake-system',
    doorman.name,
    '--wait=false',
  );
  const [address] = rig.doormen.keys();
  await expect
    .poll(async () => (await fetch(`http://${address}:8080/readyz`)).status)
    .toBe(503);
  await letPodsStart();
  expect(await answer).toContain('served by slow-');
  expect(await doorman.exited).toEqual([0, null]);
});
