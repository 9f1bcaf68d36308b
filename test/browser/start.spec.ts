import { freePorts } from '@napwake/sandbox';
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { npmStart, startPortal } from '../harness/npmStart';
import { signIn, test } from './portal';

test('a busy port gets a clear message', async () => {
  const [port] = await freePorts(1);
  const server = createServer().listen(port, '127.0.0.1');
  const { code, output } = await npmStart(['--port', String(port)]).closed;
  server.close();
  expect(code).toBe(1);
  expect(output).toContain(
    `Port ${port} is already in use. Free it, or choose another`,
  );
});

test('--context reads a cluster from the kubeconfig, and writes nothing there', async ({
  page,
  portal,
}) => {
  const second = await startPortal(['--context', 'sandbox'], {
    KUBECONFIG: portal.kubeconfig,
  });
  try {
    await signIn(page, second.url);
    await page.goto(`${second.url}/catalog/default/component/payments/napwake`);
    await expect(page.getByRole('article')).toContainText(
      'Napwake is not allowed to change shop-staging',
    );
    await expect(
      page.getByRole('button', { name: 'Pause', exact: true }),
    ).toBeDisabled();
  } finally {
    await second.pressCtrlC();
  }
});

test('an unknown --context names those that exist', async ({ portal }) => {
  const [port] = await freePorts(1);
  const { code, output } = await npmStart(
    ['--port', String(port), '--context', 'sandbx'],
    { KUBECONFIG: portal.kubeconfig },
  ).closed;
  expect(code).toBe(1);
  expect(output).toContain(
    'has no context "sandbx". Its contexts are: sandbox.',
  );
});

const processesWith = (...marks) =>
  execFileSync('ps', ['-eww', '-o', 'args='], { encoding: 'utf8' })
    .split('\n')
    .filter(line => marks.some(mark => line.includes(mark)));

test('Ctrl-C while the portal waits for the sandbox stops both', async () => {
  const [port] = await freePorts(1);
  const { untilPrinted, pressCtrlC } = npmStart(['--port', String(port)]);
  await untilPrinted('Loading config from MergedConfigSource');
  const started = () => processesWith(`.sandbox/${port}`);
  expect(started()).not.toEqual([]);

  // The output closes only when the portal, which shares it, has ended.
  expect((await pressCtrlC()).output).not.toContain('The cause is above');
  await expect.poll(started).toEqual([]);
});

test('Ctrl-C stops everything that was started', async () => {
  const { url, kubeconfig, pressCtrlC } = await startPortal();
  const apiServerPort = /127\.0\.0\.1:(\d+)/.exec(
    readFileSync(kubeconfig, 'utf8'),
  )[1];
  const started = () =>
    processesWith(
      `--secure-port=${apiServerPort}`,
      kubeconfig.replace(/\/[^/]+$/, ''),
    );
  expect(started().length).toBeGreaterThanOrEqual(3);

  await pressCtrlC();
  await expect.poll(started).toEqual([]);
  await expect(fetch(url)).rejects.toThrow('fetch failed');
});
