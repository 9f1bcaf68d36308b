import { expect } from '@playwright/test';
import { guestOf } from '../harness/npmStart';
import {
  button,
  choose,
  press,
  rowsOf,
  signIn,
  startReplica,
  test,
} from './portal';

test('the second sample identity signs in, and sees what a non-owner sees', async ({
  page,
  portal,
  capture,
}) => {
  await page.goto(portal.url);
  await expect(page.getByText('Owns one preview')).toBeVisible();
  await capture('sign-in');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Napwake' }).first().click();
  await choose(page, 'Owner', 'Mine');
  await expect(rowsOf(page)).toHaveText([/preview-41/, /preview-41/]);
  await page.getByRole('tab', { name: 'Policies' }).click();
  await expect(
    page.getByText(/Only Napwake's admins may change policies/),
  ).toBeVisible();
  for (const name of ['New policy', 'Wake everything'])
    await expect(button(page, name)).toBeDisabled();
});

test.describe(() => {
  test.use({ identity: 'visitor' });

  test("the plan says beforehand that another team's service is left running", async ({
    page,
    open,
  }) => {
    await open('/napwake?search=fraud');
    await page.getByLabel('Select all on this page').check();
    await press(page, 'Pause');
    await expect(page.getByRole('dialog')).toContainText(
      /Leaves running Deployment fraud-check .* Only its owners \(group:default\/risk-team\)/,
    );
  });

  test('they are told beforehand that they may not open a pull request, and get the change to make by hand', async ({
    page,
    openTab,
  }) => {
    await openTab('invoicing');
    await expect(page.getByText(/may open pull requests for it/)).toBeVisible();
    await expect(button(page, 'Open a pull request')).toBeDisabled();
    await expect(page.getByText('rebaseRules')).toBeVisible();
  });

  test("they may keep it awake up to the cap, and end that, but not another's", async ({
    page,
    portal,
    openTab,
  }) => {
    await (
      await guestOf(portal.url)
    )('POST', '/entities/component/default/fraud-check/wake', { for: '1d' });
    await openTab('fraud-check');
    await expect(
      page.getByText('Only its owners (group:default/risk-team)'),
    ).toBeVisible();
    for (const name of ['Pause', 'End it'])
      await expect(button(page, name)).toBeDisabled();
    await press(page, 'Keep awake for…');
    await expect(
      page.getByRole('menuitem', { name: /^1 week.*Longer than/ }),
    ).toBeDisabled();
    await page.getByRole('menuitem', { name: '8 hours' }).click();
    await press(page, 'End mine');
    await expect(page.getByText(/^Kept awake by \w+ until/)).toHaveText([
      /by guest/,
    ]);
  });
});

test("a permission policy's conditional rule hides other teams' workloads everywhere", async ({
  page,
  portal,
}) => {
  const { url, pressCtrlC } = await startReplica(portal.kubeconfig, {
    portal: { ownersOnly: ['napwake.workload.read'] },
  });
  try {
    await signIn(page, url);
    await page.goto(`${url}/napwake?namespace=shop-staging`);
    await expect(rowsOf(page).filter({ hasText: 'payments' })).toHaveCount(1);
    await expect(page.getByText(/fraud-check|risk-team/)).toHaveCount(0);
    await page.goto(`${url}/catalog/default/component/fraud-check/napwake`);
    await expect(page.getByText('You may not see the workloads')).toBeVisible();
    await page.goto(`${url}/catalog/default/system/shop/napwake`);
    await expect(rowsOf(page).filter({ hasText: 'payments' })).toHaveCount(1);
    await expect(rowsOf(page).filter({ hasText: 'fraud-check' })).toHaveCount(
      0,
    );
  } finally {
    await pressCtrlC();
  }
});
