import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { manifest } from '../harness/workloads';
import {
  apply,
  button,
  choose,
  confirm,
  keepAwakeFor,
  press,
  rowsOf,
  test,
  tile,
} from './portal';

async function exported(page, name = /^napwake-workloads-[\d-]{10}\.csv$/) {
  const download = page.waitForEvent('download');
  await press(page, 'Export CSV');
  expect((await download).suggestedFilename()).toMatch(name);
  return readFileSync(await (await download).path(), 'utf8');
}

test('filters take several values, live in the URL, and the tiles follow them', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1200, height: 900 });
  await open('/napwake?verdict=bogus');
  await expect(page.getByText('"Once paused" to "bogus"')).toBeVisible();
  await expect(button(page, 'Try again')).toBeHidden();
  await press(page, 'Clear filters');
  await expect(page.getByRole('columnheader', { name: 'Owner' })).toBeVisible();
  await choose(page, 'GitOps tool', 'Fleet', 'kapp');
  await expect(rowsOf(page)).toHaveText([
    /invoicing.*shop-team.*\$\d/,
    /inventory.*\$\d/,
  ]);
  await expect(tile(page, 'Awake')).toHaveText('2');
  await page.getByRole('tab', { name: 'Fixes' }).click();
  await expect(page).toHaveURL(/\/napwake\/fixes$/);
  await page.getByRole('tab', { name: 'Workloads' }).click();
  await expect(page).toHaveURL(/\/napwake\/workloads\?tool=fleet%2Ckapp$/);
  await page.reload();
  await expect(rowsOf(page)).toHaveCount(2);

  await press(page, 'Clear filters');
  await press(page, 'Only those that GitOps may wake');
  await page.getByRole('searchbox', { name: 'Search' }).fill('IN');
  await expect(rowsOf(page)).toHaveText([/invoicing/, /inventory/, /shipping/]);
  // The click must not be lost to the field that it leaves.
  await page.getByRole('searchbox', { name: 'Namespace' }).fill('ware*');
  expect((await exported(page)).match(/^sandbox,[\w-]+,\w+,\w+/gm)).toEqual([
    'sandbox,warehouse-staging,Deployment,inventory',
    'sandbox,warehouse-staging,Deployment,shipping',
  ]);
});

test('a selection is paused until a time, exported and kept awake', async ({
  page,
  open,
}) => {
  await open('/napwake?search=search&owner=mine');
  await expect(button(page, 'Pause')).toBeDisabled();
  await page.getByLabel('Select all on this page').check();
  await press(page, 'Pause');
  await page
    .getByLabel('Wake it again at')
    .fill(new Date(Date.now() + 3_600_000).toISOString().slice(0, 16));
  await confirm(page, 'Pause');
  await expect(page.getByText(/Asleep: .* Wakes at/)).toHaveCount(2);
  await expect(tile(page, 'Asleep')).toHaveText('2');
  expect(await exported(page)).toMatch(
    /search-index,.*,asleep,0,.*,\d+\.\d\d,USD/,
  );
  await keepAwakeFor(page, '2 hours');
  await expect(page.getByText(/Awake: .*Kept awake /)).toHaveCount(2);
});

test('all that match are paused at once, with the database that sorts first, the report names the one that was refused, and markup from the cluster stays text', async ({
  page,
  portal,
  open,
  openTab,
}) => {
  const names = [
    'a-database',
    'opted-out',
    ...Array.from({ length: 110 }, (_, index) => `many-${index}`),
  ];
  const items = names.map(name =>
    manifest({
      name,
      namespace: 'default',
      replicas: 1,
      labels: {
        'backstage.io/kubernetes-id': name === 'many-0' ? 'newsletter' : name,
        'napwake.dev/managed': String(name !== 'opted-out'),
      },
      annotations:
        name === 'many-99' ? { 'napwake.dev/depends-on': 'a-database' } : {},
    }),
  );
  apply(
    portal,
    { apiVersion: 'v1', kind: 'List', items },
    "--server-side --field-manager='<img src=x>'",
  );
  try {
    await openTab('newsletter');
    await expect(page.getByText('was set by <img src=x>.')).toBeVisible();
    await open('/napwake?namespace=default');
    await expect(page.getByText('1–25 of 112 workloads')).toBeVisible();
    await press(page, 'Next');
    await expect(page.getByText('26–50 of 112 workloads')).toBeVisible();
    await press(page, 'Select all that match (112)');
    await press(page, 'Pause');
    await expect(page.getByRole('dialog')).toContainText(
      'Pause 111 workloads?',
    );
    await confirm(page, 'Pause');
    await expect(tile(page, 'Asleep')).toHaveText('111', { timeout: 60_000 });
    await expect(
      page.getByRole('status').filter({ hasText: '112 workloads' }),
    ).toContainText('Deployment opted-out in default');
  } finally {
    portal.shell('kubectl delete deploy --all -n default --wait=false');
  }
});

test('savings follow a change of month, and are grouped as the URL says', async ({
  page,
  open,
}) => {
  // Only the browser's clock is moved. The sample history covers the time.
  const now = new Date();
  const midnight = Date.UTC(now.getUTCFullYear(), now.getUTCMonth());
  const dayOf = time => new Date(time).toISOString().slice(0, 10);
  await page.clock.install({ time: midnight - 600_000 });
  await open('/napwake/savings?period=this-month&by=owner');
  await expect(page.getByLabel('Last day')).toHaveValue(dayOf(midnight - 1));
  await expect(
    page.getByRole('table', { name: 'Savings by Owner' }),
  ).toContainText('shop-team');
  const saved = tile(page, 'Saved by sleeping');
  const freed = await saved.textContent();
  expect(freed).toMatch(/\$[1-9].*slept for [1-9][\d,]* hours/);
  await expect(
    page.getByText('$0.03 for a core-hour and $0.004 for a GiB-hour'),
  ).toBeVisible();
  await page.clock.fastForward(600_000);
  await expect(page.getByLabel('First day')).toHaveValue(dayOf(midnight));
  await expect(saved).not.toHaveText(freed);
  await page.getByLabel('Period').selectOption('last-month');
  await expect(saved).toHaveText(freed);
  await expect(page.getByText('counted no nodes in this period')).toBeVisible();
  const last = dayOf(midnight - 1);
  const month = last.slice(0, 7);
  expect(
    await exported(page, `napwake-savings-${month}-01-to-${last}-by-owner.csv`),
  ).toMatch(`,${month}-01T00:00:00.000Z,${dayOf(midnight)}T00:00:00.000Z`);
  await page.getByLabel('Group by').selectOption('month');
  expect(await exported(page, 'by-month')).toContain(`\n${month},`);

  // Key by key, as a person types. The order of the parts is the browser's, so day and month are alike.
  const first = page.getByLabel('First day');
  const year = now.getUTCFullYear() - 2;
  await first.pressSequentially(`0303${year}`, { delay: 50 });
  await expect(first).toHaveValue(`${year}-03-03`);
  await expect(page).toHaveURL(new RegExp(`from=${year}-03-03`));
  await page.getByLabel('Last day').fill(`${year}-01-01`);
  await expect(first).toHaveAccessibleDescription(/cannot be after the last/);
  await expect(saved).toBeHidden();
  await page.getByLabel('Period').selectOption({ label: 'Today' });
  await expect(first).toHaveValue(dayOf(midnight));
});

test('the chart keeps what conflicts lost apart from what was saved', async ({
  page,
  open,
}) => {
  const amount = cost => ({ hours: 1, cpuHours: 1, memoryGibHours: 1, cost });
  const total = { freed: amount(3), dryRun: amount(0), conflicts: amount(2) };
  await page.route('**/v1/savings/report?*', route =>
    route.fulfill({
      json: {
        currency: 'USD',
        from: '2026-01-01T00:00:00Z',
        to: '2026-01-02T00:00:00Z',
        total,
        rows: [{ day: '2026-01-01', ...total }],
      },
    }),
  );
  await open('/napwake/savings');
  await expect(page.getByText('Most saved in one day: $3.00')).toBeVisible();
  await expect(page.getByText('Most lost in one day: $2.00')).toBeVisible();
});
