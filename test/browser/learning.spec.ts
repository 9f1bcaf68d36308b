import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from './portal';

test.use({ timezoneId: 'Asia/Tokyo' });

test('storefront shows its learned week as a sample, suggests a dependency, and pauses until a time', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('storefront');
  await expect(page.getByText('past weeks are samples')).toBeVisible();
  const week = page.getByRole('group', { name: /Expected visits/ });
  // Its mornings in UTC are the reader's evenings.
  await expect(
    week.getByRole('img', {
      name: /^Wed: .* the most at (0|1|17|18|19|22|23):00/,
    }),
  ).toBeVisible();
  await expect(week.getByRole('img', { name: 'Sun: no use' })).toBeVisible();
  await expect(
    page.getByText('It next wakes for expected use at'),
  ).toBeVisible();
  await expect(
    page.getByRole('table', { name: /last seven days/ }),
  ).toContainText('idle-after: 1h');
  await page.getByRole('button', { name: 'Dependencies' }).click();
  await expect(
    page.getByText('napwake.dev/depends-on: tools/Deployment/hello'),
  ).toBeVisible();
  await capture('learned-week');

  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  const [end, pause] = [
    page.getByLabel('Wake it again at'),
    page.getByRole('dialog').getByRole('button', { name: 'Pause' }),
  ];
  await end.fill('2020-01-01T08:00');
  await expect(pause).toBeDisabled();
  await end.fill(
    `${new Date(Date.now() + 72 * 3_600_000).toISOString().slice(0, 10)}T08:15`,
  );
  await capture('pause-until');
  await pause.click();
  await expect(page.getByRole('list', { name: /awake hours/i })).toContainText(
    'The pause ends at 08:15',
  );
  await page.getByRole('button', { name: 'Wake', exact: true }).click();
  await expect(page.getByLabel('Replicas', { exact: true })).toContainText(
    '2 ready',
  );
});

test('the savings say that they hold samples, and are exported', async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  await openTab('storefront');
  // A link of the first release.
  await page.goto(`${portal.url}/napwake/savings`);
  await expect(page.getByText('include sample history')).toBeVisible();

  await capture('sample-savings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /sandbox,shop-staging,Deployment,storefront,.*,USD,true/,
  );
});

test("the estimate's page shows a week", async ({ page, portal, capture }) => {
  const rows = ['api', 'worker'].flatMap((name, later) =>
    [7, 8, 9, 10, 11, 14]
      .map(day => `2030-01-${String(day).padStart(2, '0')}`)
      .map(date => `${name},${date}T1${later}:00Z,${date}T16:00Z,2,4Gi`),
  );
  await page.setContent(
    portal.shell(
      `echo 'workload,start,end,cpu,memory\n${rows.join('\n')}' | npm run -s napwake -- estimate --activity - -o html`,
    ),
  );
  await expect(
    page.getByRole('img', { name: /would have slept/ }),
  ).toContainText('Thu 10 Jan');
  await expect(
    page.getByText(/of requests freed, 10 cold starts/),
  ).toBeVisible();
  await capture('estimate');
});

test('the tab says which signal can see a workload, and draws its CPU', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('checkout');
  await page
    .getByRole('button', { name: 'How Napwake knows that it is in use' })
    .first()
    .click();
  await expect(page.getByText('CPU use can see it.')).toBeVisible();
  await expect(
    page.getByText(/Any reading above \d+m counts as use/),
  ).toBeVisible();
  const chart = page.getByRole('img', { name: /CPU in the last day/ });
  await expect(chart).toBeVisible({ timeout: 90_000 });
  await chart.scrollIntoViewIfNeeded();
  await capture('cpu-day');
});
