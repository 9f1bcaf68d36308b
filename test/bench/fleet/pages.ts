import { chromium } from '@playwright/test';
import { guestOf } from '../../harness/npmStart';
import { figure, median } from '../measuring';

const ROUNDS = 5;

/** By the page's own clock, from the click until a frame has an element of `selector` that says `text`. */
async function timeOfClick(control, selector, text) {
  await control.waitFor();
  // What the last click left to load must not count for this one.
  await control.page().waitForTimeout(1500);
  return control.evaluate(
    async (element, [css, pattern]) => {
      const isShown = () =>
        [...element.ownerDocument.querySelectorAll(css)].some(one =>
          new RegExp(pattern).test(one.textContent),
        );
      if (isShown()) throw new Error(`"${pattern}" shows before the click.`);
      const began = performance.now();
      element.click();
      do {
        await new Promise(window.requestAnimationFrame);
        if (performance.now() - began > 60_000)
          throw new Error(`"${pattern}" never shows.`);
      } while (!isShown());
      return performance.now() - began;
    },
    [selector, text],
  );
}

/** Each round loads the portal anew, so each click is the first on its page. */
export async function* measurePages({ url, visible }) {
  const guest = await guestOf(url);
  const browser = await chromium.launch({
    executablePath: process.env.NAPWAKE_BROWSER,
  });
  const page = await browser.newPage();
  await page.addInitScript(
    "localStorage.setItem('@backstage/core:SignInPage:provider', 'guest')",
  );
  const linkTo = end => page.locator(`a[href$="${end}"]`).first();
  const times = { tab: [], wake: [], overview: [], environments: [] };
  try {
    for (const { name, namespace } of visible.slice(0, ROUNDS)) {
      await guest(
        'POST',
        `/workloads/sandbox/${namespace}/Deployment/${name}/pause`,
      );
      await page.goto(`${url}/catalog/default/component/${name}`);
      times.tab.push(
        await timeOfClick(linkTo(`/${name}/napwake`), 'button', '^Keep awake'),
      );
      times.wake.push(
        await timeOfClick(
          page.getByRole('button', { name: 'Wake', exact: true }).first(),
          'main, article',
          'Waking',
        ),
      );
      times.overview.push(
        await timeOfClick(
          page.locator('nav a[href="/napwake"]').first(),
          'tbody tr:nth-child(20)',
          'service-',
        ),
      );
      times.environments.push(
        await timeOfClick(
          page.getByRole('tab', { name: 'Environments' }),
          'tbody a[href*="/environments/"]',
          'team-',
        ),
      );
    }
  } finally {
    await browser.close();
  }
  for (const [what, name, target] of [
    ['tab', 'From a click until the tab shows its data', 1000],
    ['overview', 'From a click until the overview does', 1000],
    ['environments', 'From a click until Environments does', 1000],
    ['wake', 'From pressing Wake until the page says so', 300],
  ])
    yield figure(name, median(times[what]), 'ms', target);
}
