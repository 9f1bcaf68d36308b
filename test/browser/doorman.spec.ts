import { expect } from '@playwright/test';
import { screenshot } from '../harness/screenshots';
import { historyOf, test } from './portal';

test('a visit to the sleeping sample wakes it, and the tab says who did', async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  await openTab('hello');
  const state = page.getByLabel('State', { exact: true });
  await expect(state).toContainText('Asleep', { timeout: 90_000 });

  const visitor = await page.context().newPage();
  await visitor.goto(/open (\S+) once "hello"/.exec(portal.output)[1]);
  await expect(visitor.getByRole('heading')).toHaveText('Waking up');
  await expect(visitor.getByRole('banner')).toHaveText('The sample shop');
  await expect(visitor.getByRole('heading')).toHaveCSS(
    'border-bottom-color',
    'rgb(0, 128, 128)',
  );
  await expect(visitor.getByRole('listitem')).toContainText(
    'The service itself',
  );
  await screenshot(visitor, 'waking-page');
  await expect(visitor.getByRole('heading')).toContainText('Hello from');
  await visitor.close();

  await expect(await historyOf(page)).toContainText('request to Service hello');
  await expect(page.getByLabel('Last woken by', { exact: true })).toContainText(
    /request to Service hello.*waited/is,
  );
  await capture('hello-woken');
});

test('a Service that cannot be routed is named before a pause', async ({
  page,
  portal,
  openTab,
}) => {
  portal.shell(
    'kubectl create service clusterip mail-catcher -n tools --clusterip=None --tcp=25',
  );
  await openTab('mail-catcher');
  await expect(page.getByRole('article').getByRole('status')).toContainText(
    'headless',
  );
  portal.shell('kubectl delete service mail-catcher -n tools');
});
