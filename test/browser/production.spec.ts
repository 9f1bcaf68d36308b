import { expect, test } from '@playwright/test';
import { startPostgres } from '../harness/databases';
import { startFaultProxy } from '../harness/faultProxy';
import { guestOf } from '../harness/npmStart';
import { startSandbox } from '../harness/sandbox';
import { screenshot } from '../harness/screenshots';
import { createWorkload } from '../harness/workloads';
import {
  button,
  confirm,
  fact,
  historyOf,
  press,
  rowsOf,
  signedIn,
  startReplica,
  tile,
} from './portal';

// Two real backends on one real PostgreSQL, and two real API servers. A proxy cuts the second off.

let first;
let second;
let proxy;
let postgres;
const portals = [];

test.beforeAll(async () => {
  test.setTimeout(400_000);
  [first, second, postgres] = [
    await startSandbox(),
    await startSandbox({ controllers: false }),
    await startPostgres(),
  ];
  proxy = await startFaultProxy(second);
  for (const sandbox of [first, second])
    await createWorkload(sandbox, { name: 'wiki' });
  const config = {
    backend: {
      database: {
        client: 'pg',
        connection: postgres.connection,
      },
    },
    napwake: {
      admins: ['user:default/guest'],
      clusters: [
        { name: 'sandbox', context: 'sandbox' },
        { name: 'far', kubeconfig: proxy.kubeconfig },
      ],
    },
  };
  while (portals.length < 2)
    portals.push(await startReplica(first.napwakeKubeconfig, config));
});

test.afterAll(async () => {
  await Promise.all(portals.map(portal => portal.pressCtrlC()));
  proxy?.close();
  await Promise.all([first, second, postgres].map(server => server?.remove()));
});

const WIKI = 'Deployment wiki in staging';

test('what is done through one backend shows through the other, with one history', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const [at, tab] of [page, other].entries()) {
    await signedIn(tab);
    await tab.goto(`${portals[at].url}/catalog/default/component/wiki/napwake`);
  }
  await press(other, 'Pause');
  await expect(other.getByRole('dialog')).toContainText('Pause 2 workloads?');
  await confirm(other, 'Pause');
  await expect(page.getByRole('heading', { name: 'Asleep' })).toBeVisible();
  await press(page, `Wake ${WIKI} (sandbox)`);
  for (const tab of [page, other]) {
    const wiki = tab.getByRole('article', { name: `${WIKI} (sandbox)` });
    await expect(fact(wiki, 'Replicas')).toContainText('3 ready');
    await expect((await historyOf(wiki)).locator('tbody tr')).toHaveText([
      /Woken/,
      /Paused/,
    ]);
  }
});

test("a dead cluster's rows are marked with their age, and count as unknown, and a wake in it fails aloud", async ({
  page,
  context,
}) => {
  const tab = await context.newPage();
  await signedIn(tab);
  await tab.goto(`${portals[0].url}/catalog/default/component/wiki/napwake`);
  await expect(button(tab, `Wake ${WIKI} (far)`)).toBeEnabled();
  await signedIn(page);
  await page.goto(`${portals[0].url}/napwake?search=wiki`);
  await expect(tile(page, 'Asleep')).toHaveText('1');
  proxy.intercept = () => new Promise(() => {});
  proxy.silenceWatches();
  await press(tab, `Wake ${WIKI} (far)`);
  await expect(
    tab.getByText(/Waking 1 workload.*slow or unreachable/),
  ).toBeInViewport();
  await expect(page.getByText('The cluster far does not answer')).toBeVisible();
  await expect(rowsOf(page).filter({ hasText: 'far' })).toContainText(
    /Unknown.*last seen, \d+ seconds ago, its state was: Asleep/,
  );
  await expect(page.getByLabel(`Select ${WIKI} (far)`)).toBeDisabled();
  for (const [term, count] of [
    ['Awake', '1'],
    ['Asleep', '0'],
    ['Unknown', '1'],
  ])
    await expect(tile(page, term)).toHaveText(count);
  await screenshot(page, 'dead-cluster');
  await expect(
    tab.getByText(/could not send your request to the cluster far/),
  ).toBeInViewport({ timeout: 40_000 });
  await screenshot(tab, 'dead-cluster-wake');
  await tab.close();
  await page.getByRole('searchbox', { name: 'Search' }).fill('nothing');
  await expect(
    page.getByText('a cluster that does not answer may have some'),
  ).toBeVisible();
  await page.goto(`${portals[1].url}/catalog/default/component/wiki/napwake`);
  await expect(
    page.getByRole('heading', { name: '1 awake, 1 unknown' }),
  ).toBeVisible();
  await expect(button(page, `Wake ${WIKI} (far)`)).toBeDisabled();
  await screenshot(page, 'dead-cluster-tab');
});

test('every view names the dead cluster, and claims nothing about it', async ({
  page,
}) => {
  await signedIn(page);
  await page.goto(`${portals[0].url}/napwake/clusters`);
  await expect(page.getByRole('region', { name: 'far' })).toContainText(
    'This cluster does not answer',
  );
  for (const [name, text] of [
    ['Environments', 'Monthly cost if always on'],
    ['Fixes', 'it cannot tell for a cluster that it cannot see into'],
    ['Savings', 'count far only up to the last time that it answered'],
    ['Policies', 'a cluster that does not answer may have some'],
  ]) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByText(text).first()).toBeVisible();
    await expect(page.getByText(/cluster far does not answer/)).toBeVisible();
  }
  await press(page, 'New policy');
  await fact(page, 'Cluster').selectOption('far');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'cannot tell which workloads this policy would match',
  );

  const call = await guestOf(portals[0].url);
  const hoursAsleep = async () =>
    (await call('GET', '/savings/report?by=cluster')).rows.find(
      ({ cluster }) => cluster === 'far',
    ).freed.hours;
  expect(await hoursAsleep()).toBe(await hoursAsleep());
});
