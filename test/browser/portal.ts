import { test as base, expect } from '@playwright/test';
import { startPortal } from '../harness/npmStart';
import { screenshot } from '../harness/screenshots';

export async function signIn(page, url) {
  await page.goto(url);
  await page.getByRole('button', { name: 'Enter' }).click();
  await expect(
    page.getByRole('link', { name: 'checkout', exact: true }),
  ).toBeVisible();
}

export const test = base.extend({
  portal: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
    async ({}, use) => {
      const portal = await startPortal();
      await use(portal);
      await portal.pressCtrlC();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  openTab: async ({ page, portal }, use) => {
    // As someone who has signed in before, which saves loading the portal twice.
    await page.addInitScript(
      "localStorage.setItem('@backstage/core:SignInPage:provider', 'guest')",
    );
    await use((name, kind = 'component') =>
      page.goto(`${portal.url}/catalog/default/${kind}/${name}/napwake`),
    );
  },
  capture: async ({ page }, use) => use(name => screenshot(page, name)),
});
