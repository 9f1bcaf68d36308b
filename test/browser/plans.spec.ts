import { expect } from '@playwright/test';
import { guestOf } from '../harness/npmStart';
import { button, confirm, fact, press, test, tile } from './portal';

// A dialog is the backend's own plan, and a control that is disabled says why.

test('the pause of a database offers to take its service along', async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  const guest = await guestOf(portal.url);
  await guest('POST', '/entities/component/default/orders/wake', {
    for: '1h',
    wait: '1m',
  });
  await openTab('orders-db', 'resource');
  await press(page, 'Pause');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(
    /Leaves running StatefulSet orders-db .* needed by orders/,
  );
  await expect(button(dialog, 'Pause')).toBeDisabled();
  await capture('plan-needed');
  await dialog.getByRole('button', { name: /^Pause th.* too/ }).click();
  await expect(dialog).toContainText(
    /Stops StatefulSet orders-db.*Stops Deployment orders /,
  );
  await confirm(page, 'Pause');
  await expect(fact(page, 'State')).toContainText('Asleep');
});

test('a plan that is overtaken is not carried out', async ({
  page,
  portal,
  open,
}) => {
  const guest = await guestOf(portal.url);
  await open('/napwake?search=mail-catcher');
  await page.getByLabel('Select all on this page').check();
  await press(page, 'Pause');
  const dialog = page.getByRole('dialog');
  await expect(button(dialog, 'Pause')).toBeEnabled();
  await guest('POST', '/entities/component/default/mail-catcher/pause');
  await expect(dialog).toContainText('Things have changed');
  await expect(button(dialog, 'Pause')).toBeDisabled();
  await press(dialog, 'Update the list');
  await expect(dialog).toContainText('It is already asleep');
  await press(dialog, 'Cancel');
  await press(page, 'Wake');
  await expect(dialog).toContainText('Wakes Deployment mail-catcher');
  await confirm(page, 'Wake');
  await expect(tile(page, 'Awake')).toHaveText('1');
});

test('by keyboard alone: a disabled button says why, and a pause is made and ended', async ({
  page,
  openTab,
}) => {
  const tabTo = async target => {
    for (
      let presses = 0;
      !(await target.evaluate(element => element.matches(':focus')));
      presses++
    ) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press('Tab');
    }
  };
  await openTab('gateway');
  await expect(fact(page, 'State')).toContainText('Awake');
  await tabTo(button(page, 'Wake'));
  await expect(page.getByRole('tooltip')).toHaveText('Nothing is asleep.');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  const pause = button(page.getByRole('dialog'), 'Pause');
  await expect(pause).toBeEnabled();
  await tabTo(pause);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Wake')).toBeEnabled();
  await expect(button(page, 'Pause')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(fact(page, 'Replicas')).toContainText('6 ready');
});

test("a System's switch pauses a partly sleeping environment, and says why it is grey in a read-only one", async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  const guest = await guestOf(portal.url);
  await guest('POST', '/entities/component/default/search/pause');
  await openTab('shop', 'system');
  const production = page.getByRole('region', {
    name: 'shop-production in sandbox',
  });
  await expect(production.getByRole('switch')).toBeDisabled();
  await expect(production).toContainText(
    'Napwake is not allowed to change shop-production',
  );

  const staging = page.getByRole('region', { name: 'shop-staging in sandbox' });
  await expect(
    staging.getByRole('button', { name: /^Wake the \d+ that/ }),
  ).toBeEnabled();
  await expect(staging.getByRole('switch')).toBeChecked();
  await capture('system-partly-asleep');
  await staging.getByRole('switch').click();
  await expect(page.getByRole('dialog')).toContainText(/Pause \d+ workloads\?/);
  await expect(page.getByLabel('Wake it again at')).toBeInViewport();
  await capture('system-plan');
  await confirm(page, 'Cancel');

  await page.setViewportSize({ width: 390, height: 900 });
  await expect(staging.locator('tbody tr').first()).toContainText(
    'Monthly cost',
  );
  await guest('POST', '/entities/component/default/search/wake', {
    wait: '1m',
  });
});
