import { expect } from '@playwright/test';
import { press, test, timelineOf } from './portal';

const FIXES = [
  [
    'payments',
    'Flux',
    /kind: Kustomization[^]*name: payments[^]*\/spec\/replicas/,
  ],
  [
    'recommendations',
    'Flux',
    /kind: HelmRelease[^]*name: recommendations[^]*replicas: null/,
  ],
  ['inventory', 'Fleet', /fleet\.yaml[^]*name: inventory[^]*replicas: null/],
  ['invoicing', 'kapp', /rebaseRules[^]*name: invoicing/],
  ['shipping', 'Kluctl', /patches[^]*name: shipping[^]*replicas: null/],
];

test("each tool's sample shows that tool's fix, with its own names", async ({
  page,
  openTab,
  capture,
}) => {
  for (const [name, tool, yaml] of FIXES) {
    await openTab(name);
    await expect(page.getByLabel('GitOps', { exact: true })).toContainText(
      tool,
    );
    await press(page, 'Make the change by hand instead');
    await expect(
      page.getByRole('article').getByRole('group').locator('pre').first(),
    ).toHaveText(yaml);
    await capture(name);
  }
});

test('samples that need no fix give no warning', async ({
  page,
  openTab,
  capture,
}) => {
  for (const [name, tool] of [
    ['search', 'Argo CD'],
    ['wiki', 'Helm'],
    ['mail-catcher', 'No GitOps tool'],
  ]) {
    await openTab(name);
    await expect(
      page.getByLabel('GitOps', { exact: true }).first(),
    ).toContainText(tool);
    // Other tests share the portal, and may have left a keep-awake.
    await expect(
      page
        .getByRole('article')
        .getByRole('status')
        .filter({ hasNotText: 'Kept awake' }),
    ).toHaveCount(0);
    await capture(name);
  }
});

test('a database says who keeps it awake, and a timetable is previewed', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('orders-db', 'resource');
  await expect(page.getByLabel('State', { exact: true })).toContainText(
    /needed by orders|needs it/,
  );
  await openTab('reporting');
  await expect(timelineOf(page)).toContainText('Awake 08:00–19:00');
  await expect(timelineOf(page)).toContainText(
    'Would be asleep, without dry-run',
  );
  await capture('reporting');
});

test('a service that is not onboarded is read-only, and gets what it would save and the lines to add', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('reviews');
  await expect(
    page.getByText(/would free about \$\d+\.\d\d a month/),
  ).toBeVisible();
  await expect(
    page.getByText('The lines below set no such hours'),
  ).toBeVisible();
  await expect(page.locator('pre').first()).toContainText(
    'napwake.dev/managed: "true"',
  );
  await expect(
    page.getByRole('button', { name: 'Pause', exact: true }),
  ).toBeDisabled();
  await capture('reviews');
});

test('a label on the pod template alone is pointed out', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('newsletter');
  await expect(
    page.getByText('backstage.io/kubernetes-id=newsletter'),
  ).toBeVisible();
  await expect(
    page.getByText(
      'The Deployment newsletter in tools (sandbox) has those labels on its pod template only',
    ),
  ).toBeVisible();
  await capture('newsletter');
});
