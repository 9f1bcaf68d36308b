import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { button, press, test } from './portal';

const VIEWS = {
  Workloads: 'ledger-db',
  Environments: 'market-staging',
  Fixes: 'lets 1 workload stay asleep',
  Savings: 'Nodes that were removed',
  Clusters: 'Permission to pause and wake',
  Policies: 'In an emergency',
};

for (const colorScheme of ['light', 'dark']) {
  test(`in ${colorScheme}, wide and narrow, axe finds nothing serious and nothing sticks out`, async ({
    page,
    open,
    openTab,
    capture,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    async function check(name, part = '[data-napwake]') {
      await expect(page.getByRole('progressbar')).toHaveCount(0);
      for (const width of [390, 1440]) {
        await page.setViewportSize({ width, height: 1100 });
        await capture(`${name}-${colorScheme}-${width}`);
        const { violations } = await new AxeBuilder({ page })
          .include(part)
          .analyze();
        expect
          .soft(
            violations
              .filter(
                ({ impact }) => impact === 'serious' || impact === 'critical',
              )
              .map(
                ({ id, nodes }) =>
                  `${name} at ${width}: ${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message}`,
              ),
          )
          .toEqual([]);
        const right = await page
          .locator(part)
          .evaluate(
            element =>
              element.getBoundingClientRect().left + element.scrollWidth,
          );
        expect.soft(right, `${name} at ${width}`).toBeLessThanOrEqual(width);
        expect
          .soft(
            await page.evaluate('document.documentElement.scrollWidth'),
            `the page around ${name}`,
          )
          .toBeLessThanOrEqual(width);
      }
    }
    await open('/catalog');
    await expect(
      page.getByRole('link', { name: 'checkout', exact: true }),
    ).toBeVisible();
    await capture(`catalog-${colorScheme}-1440`);
    await page.getByRole('link', { name: 'Napwake' }).first().click();
    for (const [name, text] of Object.entries(VIEWS)) {
      await page.getByRole('tab', { name }).click();
      await expect(page.getByText(text).first()).toBeVisible();
      await check(name);
    }
    await press(page, 'New policy');
    await expect(page.getByRole('region', { name: 'Preview' })).toBeVisible();
    // Axe does not judge the contrast of a tab under the pointer.
    const hovered = page.getByRole('tab', { name: 'YAML' });
    await hovered.hover();
    await expect(hovered).toHaveCSS(
      'background-color',
      { light: 'rgba(0, 0, 0, 0.04)', dark: 'rgba(255, 255, 255, 0.08)' }[
        colorScheme
      ],
    );
    await check('policy-form', '[role=dialog]');
    for (const [name, kind] of [
      ['inventory'],
      ['reporting'],
      ['reviews'],
      ['market'],
      ['shop', 'system'],
    ]) {
      await openTab(name, kind);
      await expect(button(page, 'Wake')).toBeVisible();
      await check(name);
    }
    await press(page, 'Pause');
    await expect(page.getByRole('dialog')).toContainText('Stops');
    await check('plan', '[role=dialog]');
  });
}
