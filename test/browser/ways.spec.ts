import { expect } from '@playwright/test';
import { guestOf } from '../harness/npmStart';
import { confirm, fact, press, test } from './portal';

test('pricing shrinks under a self-healing Argo CD, stays Synced, and a pod that cannot grow is replaced', async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  const pods = 'pods -n shop-staging -l app=pricing';
  const cpu = () =>
    portal.shell(
      `kubectl get ${pods} -o jsonpath='{..spec.containers[0].resources.requests.cpu}'`,
    );
  await openTab('pricing');
  await expect(fact(page, 'GitOps')).toContainText('Stays asleep once paused');
  await expect(fact(page, 'Replicas')).toContainText('2 ready');
  await press(page, 'Pause');
  await expect(page.getByRole('dialog')).toContainText(
    'Shrinks Deployment pricing',
  );
  await confirm(page, 'Pause');
  await expect(fact(page, 'Replicas')).toContainText(
    'This pause frees 0.98 CPU cores',
  );
  // Longer than the simulated Argo CD waits before it heals.
  await page.waitForTimeout(7000);
  await expect(fact(page, 'GitOps')).toContainText('Synced');
  await expect(fact(page, 'State')).toContainText('Asleep');
  expect(cpu()).toBe('10m 10m');
  await capture('shrunk');

  const name = portal.shell(
    `kubectl get ${pods} -o jsonpath='{.items[0].metadata.name}'`,
  );
  portal.shell(
    `kubectl annotate pod -n shop-staging ${name} sandbox.napwake.dev/resize=deferred`,
  );
  await press(page, 'Wake');
  await expect(page.getByRole('alert')).toContainText(
    "Node didn't have enough resource",
  );
  await expect(fact(page, 'State')).toContainText('Waking');
  await capture('cannot-grow');
  await press(page, `Replace ${name}`);
  await confirm(page, `Replace ${name}`);
  await expect(fact(page, 'State')).toContainText(/^Awake/);
  expect(cpu()).toBe('500m 500m');
});

test('a conflict offers to shrink until Git is fixed, and that can be undone', async ({
  page,
  openTab,
  capture,
}) => {
  await openTab('payments');
  await press(page, 'Pause');
  await confirm(page, 'Pause');
  await page
    .getByRole('button', { name: 'Shrink until Git is fixed' })
    .click({ timeout: 60_000 });
  await confirm(page, 'Shrink until Git is fixed');
  await expect(fact(page, 'GitOps')).toContainText('Stays asleep once paused');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await capture('shrink-until-fixed');
  await press(page, 'Stop shrinking');
  await confirm(page, 'Stop shrinking');
  await expect(fact(page, 'GitOps')).toContainText('GitOps wakes it');
});

test('a workload at zero is not said to stay asleep because its next pause would shrink it', async ({
  page,
  portal,
  openTab,
}) => {
  const guest = await guestOf(portal.url);
  const route = '/workloads/sandbox/invoicing/Deployment/invoicing';
  await guest('POST', `${route}/pause`);
  await guest('PUT', `${route}/shrink-until-fixed`, { on: true });
  await openTab('invoicing');
  await expect(
    page.getByText('Shrinking starts with its next pause.'),
  ).toBeVisible();
  await expect(fact(page, 'GitOps')).toContainText('GitOps may wake it');
  await press(page, 'Wake');
  await expect(fact(page, 'GitOps')).toContainText('Stays asleep once paused');
  await guest('PUT', `${route}/shrink-until-fixed`, { on: false });
});

test('gateway sleeps at its minimum replicas', async ({ page, openTab }) => {
  await openTab('gateway');
  await press(page, 'Pause');
  await expect(page.getByRole('dialog')).toContainText('6 replicas to 1.');
  await confirm(page, 'Pause');
  await expect(fact(page, 'State')).toContainText(/scaled down to 1 replica/i);
  await press(page, 'Wake');
  await expect(fact(page, 'Replicas')).toContainText('6 ready');
});

test("a System sleeps with its operator's database, which wakes first", async ({
  page,
  portal,
  openTab,
  capture,
}) => {
  const inBooks = what => portal.shell(`kubectl get -n books-staging ${what}`);
  await openTab('books', 'system');
  const environment = page.getByRole('switch', {
    name: 'books-staging in sandbox is awake',
  });
  await expect(
    page.getByRole('region', { name: 'books-staging in sandbox' }),
  ).toContainText(/\$\d+\.\d\d a month if always on/);
  await environment.click();
  await expect(page.getByRole('dialog')).toContainText(/operator .* stop/);
  await confirm(page, 'Pause');
  await expect.poll(() => inBooks('pods -o name')).toBe('');
  await expect(environment).not.toBeChecked();
  await environment.click();
  await expect
    .poll(() => inBooks('deploy ledger -o jsonpath={.status.readyReplicas}'))
    .toBe('2');
  const versions = what =>
    inBooks(`${what} -o jsonpath='{.items[*].metadata.resourceVersion}'`)
      .split(' ')
      .map(Number);
  expect(Math.max(...versions('pods -l cnpg.io/cluster'))).toBeLessThan(
    Math.min(...versions('pods -l app=ledger')),
  );

  await openTab('ledger-db', 'resource');
  await expect(
    page.getByRole('list', { name: 'What its operator runs' }),
  ).toContainText('Pod ledger-db-2');
  await capture('operator-database');
});
