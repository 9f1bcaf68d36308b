import { expect, test } from '@playwright/test';
import { startPortal } from '../harness/npmStart';
import { screenshot } from '../harness/screenshots';
import {
  button,
  confirm,
  fact,
  historyOf,
  press,
  rowsOf,
  signIn,
} from './portal';

// Plain `npm start`, with its real Gitea. Nothing here uses a terminal.

let portal;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  portal = await startPortal();
  await portal.untilPrinted('Gitea is ready');
});
test.afterAll(() => portal?.pressCtrlC());

async function openWorkload(page, name, namespace = 'shop-staging') {
  await signIn(page, portal.url);
  await page.goto(`${portal.url}/catalog/default/component/${name}/napwake`);
  return page.getByRole('article', {
    name: `Deployment ${name} in ${namespace}`,
  });
}

async function propose(page, within, diff, picture) {
  const dialog = page.getByRole('dialog');
  await within
    .getByRole('button', { name: 'Open a pull request' })
    .first()
    .click();
  await expect(dialog).toContainText(diff);
  await screenshot(page, picture);
  await dialog.getByRole('button', { name: 'Open the pull request' }).click();
  await expect(dialog).toContainText('The pull request is open:');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(within).toContainText(
    /was opened at .*, and is waiting to be merged/,
  );
}

async function mergeInGitea(page, within) {
  const gitea = await page.context().newPage();
  await gitea.goto(
    await within
      .getByRole('link', { name: 'A pull request' })
      .getAttribute('href'),
  );
  const merge = gitea.getByRole('button', { name: 'Create merge commit' });
  await expect(async () => {
    await gitea.reload();
    await merge.first().click({ timeout: 3000 });
  }).toPass();
  await screenshot(gitea, 'gitea');
  await merge.first().click();
  await expect(gitea.getByText('successfully merged')).toBeVisible();
  await gitea.close();
}

test("the README's way: the diff and its proof, a merge in Gitea, and a pause that holds", async ({
  page,
}) => {
  const staging = await openWorkload(page, 'checkout');
  await propose(
    page,
    staging,
    /cluster\/argocd.yaml[^]*RespectIgnoreDifferences=true[^]*before and after this change. In shop-staging: replicas ignored by Argo CD. Nothing changes in .*shop-production/,
    'pull-request',
  );
  await mergeInGitea(page, staging);
  await expect(staging).toContainText('its change is in place', {
    timeout: 60_000,
  });
  await expect(staging).toContainText('Why Argo CD lets it sleep');
});

test('a fix that drops the count says so, and the tab offers the old one', async ({
  page,
}) => {
  const staging = await openWorkload(page, 'recommendations');
  await propose(
    page,
    staging,
    /takes recommendations in shop-staging from \d replicas to 1/,
    'pull-request-drop',
  );
  await mergeInGitea(page, staging);
  const back = staging.getByRole('button', { name: /Scale back to \d/ });
  await expect(back).toBeVisible({ timeout: 60_000 });
  await expect(staging).not.toContainText('cannot read one of its settings');
  await screenshot(page, 'dropped');
  await press(page, 'Pause');
  await confirm(page, 'Pause');
  await expect(staging).toContainText('It will wake with 1 replica.');
  await expect(back).toBeDisabled();
  await page.goto(`${portal.url}/napwake?search=recommendations`);
  await expect(rowsOf(page)).toContainText([/from \d replicas down to 1/]);
  await page.goBack();
  await press(page, 'Wake');
  await expect(fact(staging, 'Replicas')).toContainText('1 ready');
  await back.click();
  await expect(back).toBeHidden();
  await expect(await historyOf(staging)).toContainText(
    /Replicas restored.*Replicas dropped/,
  );
});

test("a fix that the cluster does not show says how it is confirmed, and Kluctl's diff is the fix that was named", async ({
  page,
}) => {
  const invoicing = await openWorkload(page, 'invoicing', 'invoicing');
  await propose(page, invoicing, /rebaseRules/, 'pull-request-kapp');
  await mergeInGitea(page, invoicing);
  await expect(invoicing).toContainText(
    'It counts as fixed once a pause has lasted through a deploy',
    { timeout: 60_000 },
  );
  await screenshot(page, 'kapp-merged');

  await page.goto(`${portal.url}/catalog/default/component/shipping/napwake`);
  for (const [fix, diff] of [
    [/with a patch/, /\+patches:.*\+ +replicas: null/],
    [/from the manifest/, /- +replicas: \d/],
  ]) {
    await page.getByRole('radio', { name: fix }).click();
    await press(page, 'Open a pull request');
    await expect(page.getByRole('region', { name: 'The diff' })).toContainText(
      diff,
    );
    await confirm(page, 'Close');
  }
});

test('a service is onboarded by a pull request, in dry-run', async ({
  page,
}) => {
  const staging = await openWorkload(page, 'reviews');
  const notice = page
    .getByRole('status')
    .filter({ hasText: 'opt in to Napwake' });
  await propose(
    page,
    notice,
    /catalog-info.yaml[^]*napwake.dev\/dry-run/,
    'pull-request-onboard',
  );
  await mergeInGitea(page, notice);
  await expect(staging).toContainText(/in dry-run/, { timeout: 60_000 });
  await expect(notice).toBeHidden();
  await expect(page.getByText(/^Napwake saves resources/)).toContainText(
    'it is in dry-run',
  );
  await button(staging, 'End dry-run with a pull request').click();
  await expect(page.getByRole('dialog')).toContainText(
    'it can be paused at once',
  );
});

test('the Fixes view opens one request for the repository', async ({
  page,
}) => {
  await signIn(page, portal.url);
  await page.goto(`${portal.url}/napwake/fixes`);
  // Argo CD follows HEAD, and the others name main.
  const repository = page.getByRole('group', { name: /shop\/deploy/ });
  await expect(repository).toHaveCount(1);
  await propose(
    page,
    repository,
    /before and after this change/,
    'pull-request-all',
  );
  await screenshot(page, 'fixes-by-repository');
});
