import { expect, test } from '@playwright/test';
import { getResponse } from 'msw';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fakeGithub } from '../harness/gitHosts/github';
import { startPortal } from '../harness/npmStart';
import { root } from '../harness/root';
import { screenshot } from '../harness/screenshots';
import { signIn } from './portal';

const samples = path.join(root, 'packages/sandbox/repository');
const files = Object.fromEntries(
  readdirSync(samples, { recursive: true })
    .filter(name => name.endsWith('.yaml'))
    .map(name => [name, readFileSync(path.join(samples, name), 'utf8')]),
);
let github;
let server;
let portal;

test.beforeAll(async () => {
  server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === 'GET' ? undefined : await buffer(request);
    const answer =
      (await getResponse(
        github.handlers,
        new Request(`http://${headers.host}${url}`, { method, headers, body }),
      )) ?? new Response(null, { status: 404 });
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    response.end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  github = fakeGithub(
    files,
    `http://127.0.0.1:${server.address().port}/api/v3`,
  );
  const config = test.info().outputPath('app-config.json');
  mkdirSync(path.dirname(config), { recursive: true });
  writeFileSync(
    config,
    JSON.stringify({ integrations: { github: [github.integration] } }),
  );
  portal = await startPortal(['--config', config]);
});

test.afterAll(async () => {
  await portal?.pressCtrlC();
  server.close();
});

test('the tab shows the diff, opens the pull request once, and links to it', async ({
  page,
}) => {
  await signIn(page, portal.url);
  await page.goto(`${portal.url}/catalog/default/component/checkout/napwake`);
  const staging = page.getByRole('article', {
    name: 'Deployment checkout in shop-staging',
  });
  const press = () =>
    staging
      .getByRole('button', { name: 'Open a pull request' })
      .first()
      .click();
  const dialog = page.getByRole('dialog');

  await press();
  await expect(dialog).toContainText(
    /cluster\/argocd.yaml[^]*RespectIgnoreDifferences=true/,
  );
  expect(github.requests).toEqual([]);
  await screenshot(page, 'pull-request');
  await dialog.getByRole('button', { name: 'Open the pull request' }).click();
  await expect(dialog).toContainText('Opened:');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(
    staging.getByRole('link', { name: 'A pull request' }),
  ).toHaveAttribute('href', github.requests[0].url);

  await press();
  await expect(dialog).toContainText('Already open:');
  expect(github.requests).toMatchObject([
    { body: expect.stringContaining('user:default/guest') },
  ]);
});
