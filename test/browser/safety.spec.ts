import { expect } from '@playwright/test';
import { guestOf } from '../harness/npmStart';
import { manifest } from '../harness/workloads';
import { apply, button, confirm, press, rowsOf, test, tile } from './portal';

// A pause shows what it would take from people before they confirm it.

test('the pause of an unsaved database needs a confirmation, and names the keep-awake that it ends', async ({
  page,
  portal,
  open,
  capture,
}) => {
  const guest = await guestOf(portal.url);
  const database = manifest({
    name: 'scratch-db',
    namespace: 'shop-staging',
    replicas: 1,
    image: 'example/postgres:17',
    labels: { 'napwake.dev/managed': 'true' },
  });
  await apply(portal, database);
  const route = '/workloads/sandbox/shop-staging/Deployment/scratch-db';
  await expect(async () =>
    expect(await guest('POST', `${route}/wake`, { for: '8h' })).toMatchObject({
      outcome: 'unchanged',
    }),
  ).toPass();
  await open('/napwake?search=scratch-db');
  await expect(rowsOf(page)).toContainText('A pause would lose its data');
  await page.getByLabel('Select all on this page').check();
  await press(page, 'Pause');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('runs PostgreSQL');
  await expect(button(dialog, 'Pause')).toBeDisabled();
  await dialog.getByLabel('Pause this workload anyway').check();
  await expect(dialog).toContainText(
    /Stops Deployment scratch-db.*runs PostgreSQL.*kept awake for user:default\/guest.*This pause ends that/,
  );
  await capture('plan-loss');
  await confirm(page, 'Pause');
  await expect(rowsOf(page)).toContainText('Asleep');
  await portal.shell('kubectl delete deploy scratch-db -n shop-staging');
});

test('a workload whose pods cannot start is not counted as awake', async ({
  page,
  portal,
  open,
  capture,
}) => {
  await apply(
    portal,
    manifest({
      name: 'broken',
      namespace: 'shop-staging',
      kind: 'StatefulSet',
      replicas: 1,
      podAnnotations: { 'sandbox.napwake.dev/never-ready': 'true' },
    }),
  );
  const status = {
    conditions: [
      {
        type: 'PodScheduled',
        status: 'False',
        reason: 'Unschedulable',
        message: 'Insufficient cpu',
      },
    ],
  };
  await expect(() =>
    portal.shell(
      `kubectl patch pod broken-0 -n shop-staging --subresource status -p '${JSON.stringify({ status })}'`,
    ),
  ).toPass();
  await open('/napwake?search=broken&managed=false');
  await expect(rowsOf(page)).toContainText(/Failed to start.*Insufficient cpu/);
  await expect(tile(page, 'Failed to start')).toHaveText('1');
  await expect(tile(page, 'Awake')).toHaveText('0');
  await capture('failed-to-start');
  await portal.shell('kubectl delete statefulset broken -n shop-staging');
});
