import { expect } from '@playwright/test';
import { guestOf } from '../harness/npmStart';
import {
  button,
  confirm,
  fact,
  historyOf,
  keepAwakeFor,
  press,
  test,
  timelineOf,
} from './portal';

// What the pages say comes from the current state, in the reader's time zone.

test.use({ timezoneId: 'America/New_York', locale: 'en-US' });

const MAIL = '/workloads/sandbox/tools/Deployment/mail-catcher';

test('a pause that GitOps undoes is reported so, whatever the filter, and its notification lands on the fix', async ({
  page,
  portal,
  open,
  capture,
}) => {
  const sockets = [];
  page.on('websocket', socket =>
    socket.on('framereceived', ({ payload }) => sockets.push(String(payload))),
  );
  await open('/napwake?namespace=warehouse-staging&conflict=false');
  await page.getByLabel('Select all on this page').check();
  await press(page, 'Pause');
  await confirm(page, 'Pause');
  await expect(page.getByText('Undone by Fleet:')).toBeVisible();
  await expect(page.getByText('Undone by Kluctl:')).toBeVisible();
  await expect(
    page.getByText('No workload matches these filters.'),
  ).toBeVisible();
  expect(sockets).toContain('{"channel":"napwake","message":{}}');
  await capture('report-undone');

  await open('/catalog/default/component/inventory');
  await page
    .getByRole('link', { name: 'A GitOps tool scaled it back up. See the fix' })
    .click();
  await expect(timelineOf(page)).toContainText('Scaled back up by GitOps once');
  await expect(await historyOf(page)).toContainText(
    /Fleet scaled it back up at \d\d:\d\d E[SD]T.*Requested by user:default\/guest/,
  );
  await expect(page.locator('[data-napwake]')).not.toContainText('UTC');

  await page.setViewportSize({ width: 1440, height: 600 });
  await open('/notifications');
  const notification = page.getByRole('link', {
    name: /inventory in warehouse-staging/,
  });
  await expect(notification).toHaveCount(1);
  await capture('notifications');
  await page.goto(
    new URL(await notification.getAttribute('href'), portal.url).href,
  );
  await expect(button(page, 'Open a pull request')).toBeInViewport();
});

test('a keep-awake has a name, can be shortened and ended, and its notice goes with it', async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  const [guest, visitor] = [
    await guestOf(portal.url),
    await guestOf(portal.url, 'visitor'),
  ];
  await openTab('mail-catcher');
  await visitor('POST', `${MAIL}/wake`, { for: '1d' });
  await expect(
    page.getByText(
      /Kept awake by visitor until .* E[SD]T, which is in 24 hours/,
    ),
  ).toBeVisible();
  await capture('kept-awake');
  await press(page, 'Shorten to…');
  await page.getByRole('menuitem', { name: '2 hours' }).click();
  await expect(
    page.getByText(/Kept awake by visitor .* in 2 hours/),
  ).toBeVisible();
  await press(page, 'End it');
  await expect(page.getByText(/^Kept awake by \w+ until/)).toBeHidden();
  await expect(await historyOf(page)).toContainText(
    /No longer kept awake.*guest.*visitor.*Kept awake for less time.*guest.*Kept awake.*visitor/,
  );

  await keepAwakeFor(page, '1 hour');
  await expect(page.getByText('Kept awake by guest until')).toBeVisible();
  await guest('POST', `${MAIL}/pause`);
  await expect(fact(page, 'State')).toContainText('Asleep');
  await expect(page.locator('[data-napwake]').getByRole('status')).toHaveCount(
    0,
  );
  await press(page, 'Wake');
  await expect(fact(page, 'State')).toContainText(/^Awake/);
});

test('the history pages past 30 rows', async ({ page, portal, openTab }) => {
  const guest = await guestOf(portal.url);
  for (let minutes = 1; minutes <= 31; minutes++)
    await guest('POST', '/workloads/sandbox/wiki/Deployment/wiki/wake', {
      for: `${minutes}m`,
    });
  await openTab('wiki');
  const rows = (await historyOf(page)).locator('tbody tr');
  await expect(rows).toHaveCount(30);
  await press(page, 'Next');
  await expect(page.getByText(/^31–3\d$/)).toBeVisible();
  await expect(rows.first()).toContainText('asked to keep it awake');
});

test('a backend that hangs is marked once within 15 seconds, and a request ends with a retry', async ({
  page,
  openTab,
  capture,
}) => {
  await page.clock.install();
  await openTab('mail-catcher');
  await expect(timelineOf(page)).toBeVisible();
  await page.route('**/api/napwake/**', () => {});
  await page.clock.pauseAt(Date.now() + 1000);
  await page.clock.runFor(14_000);
  await expect(page.getByText('this may be out of date')).toHaveCount(1);
  await page.clock.resume();
  await keepAwakeFor(page, '1 hour');
  await expect(page.getByRole('progressbar')).toBeVisible();
  const failure = page
    .getByRole('alert')
    .filter({ hasText: 'cannot tell whether your request went through' });
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(failure).toBeVisible({ timeout: 1000 });
  }).toPass();
  await capture('backend-hangs');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await press(failure, 'Try again');
  await expect(page.getByText('Kept awake by guest until')).toBeVisible();
  await expect(page.getByText('this may be out of date')).toBeHidden();
  await press(page, 'End it');
  await expect(page.getByText(/^Kept awake by \w+ until/)).toBeHidden();
});
