import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { historyOf, press, test, timelineOf } from './portal';

test.use({ timezoneId: 'Asia/Tokyo' });

test('storefront shows one timeline and what learning gained, suggests a dependency, and pauses until a time', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('storefront');
  await expect(page.getByText('past weeks are sample data')).toBeVisible();
  const timeline = timelineOf(page);
  await expect(timeline.getByRole('listitem')).toHaveCount(13);
  // Its mornings in UTC are the reader's evenings.
  await expect(timeline).toContainText(
    /Asleep for .*Today.*Use expected (\S+, )?1[67]:\d\d/,
  );
  await expect(timeline).toContainText('Depends on when it is used');
  await expect(page.getByRole('list', { name: 'Legend' })).toHaveText(
    /Was asleep.*Awake for expected use.*Now/,
  );
  await expect(page.getByText(/The next wake for expected use/)).toContainText(
    /learning spared callers \d+ waits for a start and kept the workload awake \d+ hours longer/,
  );
  await page.setViewportSize({ width: 390, height: 900 });
  // The sidebar takes a moment to slide away.
  await expect(async () => {
    const edges = await page
      .getByText(/^(0|6|12|18|24):00$/)
      .evaluateAll(labels =>
        labels.flatMap(label => {
          const text = label.ownerDocument.createRange();
          text.selectNodeContents(label);
          const { left, right } = text.getBoundingClientRect();
          return [left, right];
        }),
      );
    expect(edges).toHaveLength(10);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  }).toPass({ timeout: 10_000 });
  await page.setViewportSize({ width: 1440, height: 900 });
  await press(page.getByRole('article'), 'Settings');
  await expect(page.getByRole('group', { name: 'idle-after' })).toContainText(
    'How long the workload must be unused',
  );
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
  for (const [time, problem] of [
    ['2020-01-01T08:00', /in the future/],
    ['2099-01-01T08:00', /within the next 365 days/],
  ] as const) {
    await end.fill(time);
    await expect(end).toHaveAccessibleDescription(problem);
    await expect(pause).toBeDisabled();
  }
  await expect(page.getByRole('dialog')).toContainText('Stops');
  const typed = `${new Date(Date.now() + 72 * 3_600_000).toISOString().slice(0, 10)}T08:15`;
  await end.fill(typed);
  await expect(end).toHaveAccessibleDescription(
    /It will wake on (Mon|Tue|Wed|Thu|Fri|Sat|Sun).* 08:15/,
  );
  await page.mouse.click(5, 5);
  await capture('pause-until');

  await page.route('**/workloads/pause', route =>
    route.request().postDataJSON().dryRun ? route.continue() : route.abort(),
  );
  await pause.click();
  await press(page, 'Try again');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(end).toHaveValue(typed);
  await pause.click();
  await expect(await historyOf(page)).toContainText(
    /Paused.*It wakes at .*08:15/,
  );
  await expect(timeline).toContainText('The pause ends at 08:15');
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
    page.getByText(/of resource requests freed, 10 cold starts/),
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
  await expect(
    page.getByText(/^CPU us\w+: Napwake can measure this/),
  ).toBeVisible();
  await expect(
    page.getByText(/Any reading above \d+m counts as use/),
  ).toBeVisible();
  const chart = page.getByRole('img', { name: /CPU usage in the last day/ });
  await expect(chart).toBeVisible({ timeout: 90_000 });
  await chart.scrollIntoViewIfNeeded();
  await capture('cpu-day');
});
