import { test as base, expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { startPortal } from '../harness/npmStart';
import { screenshot } from '../harness/screenshots';

export async function signIn(page, url) {
  await page.goto(url);
  await page.getByRole('button', { name: 'Enter' }).click();
  await expect(
    page.getByRole('link', { name: 'checkout', exact: true }),
  ).toBeVisible();
}

/** As someone who has signed in before, which saves loading the portal twice. */
export const signedIn = (page, identity = 'guest') =>
  page.addInitScript(
    `localStorage.setItem('@backstage/core:SignInPage:provider', '${identity}')`,
  );

export const fact = (page, name) => page.getByLabel(name, { exact: true });
export const button = (within, name) =>
  within.getByRole('button', { name, exact: true });
export const press = (within, name) => button(within, name).click();
export const confirm = (page, name) =>
  press(page.getByRole('dialog').last(), name);
export const timelineOf = within =>
  within.getByRole('list', { name: 'Timeline' });
/** Unfolds it. */
export async function historyOf(within) {
  await press(within, 'History');
  return within.getByRole('table', { name: 'History' });
}
export const rowsOf = page =>
  page.getByRole('table', { name: 'Workloads' }).locator('tbody tr');
export const tile = (page, term) =>
  page
    .locator('dl > *', { has: page.getByText(term, { exact: true }) })
    .locator('dd');

export async function choose(page, label, ...options) {
  await page
    .getByRole('search')
    .getByRole('button', { name: new RegExp(`^${label} `) })
    .click();
  for (const name of options)
    await page.getByRole('option', { name, exact: true }).click();
  await page.keyboard.press('Escape');
}

export async function keepAwakeFor(page, time) {
  await press(page, 'Keep awake for…');
  await page.getByRole('menuitem', { name: time }).click();
}

export const apply = (portal, object, flags = '') =>
  portal.shell(
    `echo '${JSON.stringify(object)}' | kubectl apply ${flags} -f -`,
  );

/** A further replica of the portal, on the cluster of `kubeconfig` and with more config. */
export function startReplica(kubeconfig, config) {
  const file = `${kubeconfig}.app-config.yaml`;
  const writes = [
    { clusters: ['*'], namespaces: ['*'], except: ['*-production'] },
  ];
  writeFileSync(
    file,
    JSON.stringify({ ...config, napwake: { writes, ...config.napwake } }),
  );
  return startPortal(['--context', 'sandbox', '--config', file], {
    KUBECONFIG: kubeconfig,
  });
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
  /** Or `visitor`, who owns only a preview. */
  identity: ['guest', { option: true }],
  open: async ({ page, portal, identity }, use) => {
    await signedIn(page, identity);
    await use(route => page.goto(`${portal.url}${route}`));
  },
  openTab: async ({ open }, use) =>
    use((name, kind = 'component') =>
      open(`/catalog/default/${kind}/${name}/napwake`),
    ),
  capture: async ({ page }, use) => use(name => screenshot(page, name)),
});
