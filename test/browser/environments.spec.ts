import { expect } from '@playwright/test';
import { button, confirm, press, test } from './portal';

const rowOf = (page, name) =>
  page
    .getByRole('table', { name: 'Environments' })
    .getByRole('row')
    .filter({ has: page.getByRole('link', { name, exact: true }) });
const switchOf = (page, name) =>
  page.getByRole('switch', { name: new RegExp(`^${name} in`) });

test('one request wakes the sample application, and its page says who came and what needs what', async ({
  page,
  portal,
  open,
  capture,
}) => {
  await open('/napwake/environments');
  const row = rowOf(page, 'market-staging');
  await expect(row).toContainText('shop-team');
  await switchOf(page, 'market-staging').click();
  await expect(page.getByRole('dialog')).toContainText('mailer');
  await confirm(page, /^Pause/);
  await expect(row).toContainText('Asleep');
  await expect
    .poll(() => portal.shell('kubectl get pods -n market-staging -o name'))
    .toBe('');
  const answer = await fetch(
    `${/open (\S+) once "market"/.exec(portal.output)[1]}/basket?secret`,
    { headers: { 'user-agent': 'Fetcher/2.1' } },
  );
  expect((await answer.text()).match(/Hello from [a-z]+/g)).toHaveLength(4);
  await expect(row).toContainText('Awake');
  // The README's tour takes these steps, and must not end in a warning.
  expect(
    portal.shell('kubectl get managedworkloads -n market-staging -o yaml'),
  ).not.toContain('PausedTooSoon');

  await row.getByRole('link').click();
  await expect(page).toHaveURL(
    /napwake\/environments\/sandbox\/market-staging$/,
  );
  const web = page.getByRole('article', { name: /Deployment web / });
  await expect(web).toContainText(
    'for /basket, with the user agent "Fetcher/2.1"',
  );
  await press(web, 'Stop this caller from waking it');
  await expect(web).toContainText('no longer wake it');
  await press(web, 'Dependencies');
  await expect(web).toContainText(
    'found the Service market-staging/api in the arguments of web',
  );
  await expect(web).toContainText('sleep and wake together');
  await web.scrollIntoViewIfNeeded();
  await capture('environment');
  await press(web, 'Let this caller wake it again');
  await expect(button(web, 'Stop this caller from waking it')).toBeVisible();
});

test('an admin sets a date for the end of dry-run, and calls it off', async ({
  page,
  open,
  capture,
}) => {
  await open('/napwake/environments?show=dry-run');
  await page
    .getByRole('checkbox', { name: 'Select preview-42 in sandbox' })
    .check();
  await press(page, 'End dry-run…');
  await expect(page.getByRole('dialog')).toContainText(
    'not ready yet: preview-42',
  );
  await page
    .getByLabel('End dry-run on')
    .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
  await confirm(page, 'Cancel');
  await press(page, 'End dry-run…');
  await expect(page.getByLabel('End dry-run on')).not.toHaveValue('');
  await capture('go-live');
  await confirm(page, 'End dry-run');
  await expect(rowOf(page, 'preview-42')).toContainText('Dry-run ends on');
  const bell = page.getByRole('link', { name: 'Notifications' });
  await expect(bell).toHaveText(/[1-9]/);
  await bell.click();
  await page
    .getByRole('link', { name: /preview-42 \(sandbox\) starts to sleep on/ })
    .click();
  await press(page, 'Stay in dry-run');
  await confirm(page, 'Stay in dry-run');
  await expect(page.getByText('Dry-run ends on')).toBeHidden();
});

test("a component's tab groups its previews, and its buttons leave them alone", async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('market');
  await expect(page.getByRole('heading', { name: 'Previews' })).toBeVisible();
  await expect(page.getByRole('switch')).toHaveCount(1);
  await press(page, 'Show the workloads of preview-42');
  await expect(
    page.getByRole('article', { name: /web in preview-42/ }),
  ).toBeVisible();
  await capture('previews');
  await press(page, 'Pause');
  await expect(page.getByRole('dialog')).toContainText('market-staging');
  await expect(page.getByRole('dialog')).not.toContainText('preview');
});

test('the catalog has a column and a filter', async ({
  page,
  open,
  capture,
}) => {
  await open('/catalog');
  const row = name =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('link', { name, exact: true }) });
  await expect(row('hello')).toContainText('Asleep', { timeout: 90_000 });
  for (const word of ['checkout', 'Awake']) {
    const text = row('checkout').getByText(word, { exact: true });
    expect((await text.boundingBox()).height, word).toBeLessThan(30);
  }
  await page.getByLabel('Sleep', { exact: true }).selectOption('asleep');
  await expect(row('checkout')).toBeHidden();
  await expect(row('hello')).toBeVisible();
  await capture('catalog-asleep');
  await page.getByLabel('Sleep', { exact: true }).selectOption('failed');
  await expect(row('hello')).toBeHidden();
  await page.getByLabel('Sleep', { exact: true }).selectOption('');
  await expect(row('checkout')).toBeVisible();
});

test('the switch of a partly sleeping environment is on, and asks before it pauses the rest', async ({
  page,
  open,
}) => {
  await open('/napwake/environments?search=tools');
  await expect(rowOf(page, 'tools')).toContainText('Partly asleep', {
    timeout: 90_000,
  });
  await expect(button(page, 'Wake those that are asleep')).toBeVisible();
  await expect(switchOf(page, 'tools')).toBeChecked();
  await switchOf(page, 'tools').click();
  await expect(page.getByRole('dialog')).toContainText('Pause 1 workload?');
});

test.describe('the owner of a preview', () => {
  test.use({ identity: 'visitor' });

  test('finds it, and is told why they may not pause another', async ({
    page,
    open,
  }) => {
    await open('/napwake/environments?show=mine');
    await expect(page.getByRole('switch')).toHaveCount(1);
    await expect(rowOf(page, 'preview-41')).toContainText('visitor');
    await expect(button(page, 'End dry-run…')).toBeHidden();
    await page.getByLabel('Show').selectOption('all');
    await switchOf(page, 'preview-42').click();
    await expect(
      page.getByRole('status').filter({ hasText: 'Only its owners' }),
    ).toBeVisible();
  });
});
