import { expect } from '@playwright/test';
import { stepsOf } from '../harness/manual';
import { screenshot } from '../harness/screenshots';
import {
  button,
  confirm,
  fact,
  historyOf,
  press,
  signIn,
  test,
} from './portal';

test('a new user pauses checkout, meets the conflict, applies the fix, and wakes it', async ({
  page,
  portal,
  capture,
}) => {
  const replicasIn = namespace =>
    portal.shell(
      `kubectl get deploy checkout -n ${namespace} -o jsonpath={.spec.replicas}`,
    );
  const staging = page.getByRole('article', {
    name: 'Deployment checkout in shop-staging',
  });

  const dialog = page.getByRole('dialog');
  const pause = () => press(page, 'Pause');
  const copy = async name => {
    await staging.getByRole('button', { name }).click();
    return page.evaluate('navigator.clipboard.readText()');
  };

  await test.step('the tab lists the workloads', async () => {
    await signIn(page, portal.url);
    await page.getByRole('link', { name: 'checkout', exact: true }).click();
    await page
      .locator('[href$="/checkout/napwake"]', { hasText: 'Napwake' })
      .click();
    await expect(page.getByText(/^Napwake saves resources/)).toContainText(
      'It does that for checkout in shop-staging.',
    );
    await expect(fact(staging, 'State')).toContainText('Awake');
    await expect(fact(staging, 'Replicas')).toContainText('3 ready');
    await expect(fact(staging, 'Last woken by')).toContainText(
      'argocd-controller',
    );
    await expect(fact(staging, 'GitOps')).toContainText('Argo CD');
    await expect(
      page.getByRole('region', { name: 'shop-production in sandbox' }),
    ).toContainText('read-only');
    await expect(
      page.getByText('GitOps tools are simulated').first(),
    ).toBeVisible();
    await capture('checkout-awake');
  });

  await test.step('Pause warns, and stops staging alone', async () => {
    await expect(staging.getByRole('status')).toContainText(
      'Argo CD will wake it',
    );
    await pause();
    await expect(dialog).toContainText(
      'Stops Deployment checkout in shop-staging (sandbox): It is scaled down from 3 replicas to 0.',
    );
    await expect(dialog).toContainText(
      /This frees [\d.]+ CPU cores and [\d.]+ GiB/,
    );
    await expect(dialog).toContainText(
      'Leaves running Deployment checkout in shop-production',
    );
    await capture('checkout-confirm');
    await confirm(page, 'Pause');
    await expect(fact(staging, 'State')).toContainText('Asleep');
    await expect(fact(staging, 'Replicas')).toContainText(
      /This pause frees [\d.]+ CPU cores/,
    );
    expect(replicasIn('shop-staging')).toBe('0');
    expect(replicasIn('shop-production')).toBe('6');
  });

  await test.step('the sync shows as a conflict, without a reload', async () => {
    await expect(staging.getByRole('alert')).toContainText(
      /GitOps conflict.*Argo CD scaled it back up/,
    );
    await expect(fact(staging, 'State')).toContainText(
      /Awake.* at \d\d:\d\d UTC \(another try/,
    );
    await expect(fact(staging, 'Last woken by')).toContainText(
      /^argocd-controllerScaled to 3 replicas, /,
    );
    await expect(fact(staging, 'Replicas')).toContainText('3 ready');
    await expect(fact(staging, 'Last woken by')).toBeInViewport();
    await expect(page.getByText('Next step:').locator('..')).toHaveText(
      /^Next step: Stop Argo CD from waking checkout in shop-staging/,
    );
    await expect(
      staging.getByRole('radio', { checked: true }),
    ).toHaveAccessibleName(/this Argo CD app only \(recommended\)/);
    await expect(staging).toContainText(
      'because it needs no change to the configuration that all apps share',
    );
    await expect(button(staging, 'Shrink until Git is fixed')).toBeVisible();
    await page.setViewportSize({ width: 1440, height: 1080 });
    await capture('checkout-conflict');
    await press(staging, 'Make the change by hand instead');
    expect(await copy('Copy the fix')).toMatch(
      /name: checkout-staging[^]*\/spec\/replicas[^]*RespectIgnoreDifferences=true/,
    );
  });

  await test.step('Wake cancels the retry', async () => {
    await press(page, 'Wake');
    await expect(fact(staging, 'State')).toContainText(
      /Awake.*no activity since/,
    );
  });

  await test.step("the conflict links to the manual's page for the tool", async () => {
    const manual = await page.context().newPage();
    await manual.goto(
      await staging
        .getByRole('link', { name: 'Why this happens' })
        .getAttribute('href'),
    );
    await expect(
      manual.getByRole('heading', { name: 'Argo CD', exact: true }),
    ).toBeVisible();
    await screenshot(manual, 'manual');
    await manual.close();
  });

  await test.step("with the README's fix in Git, the next pause holds and the conflict clears", async () => {
    portal.shell(`${await copy('Copy the command')} --dry-run=server`);
    expect(portal.shell(stepsOf('README.md', 'Try it', 'sh')[0])).toContain(
      '1 file changed',
    );
    await expect(
      staging.getByRole('list', { name: 'Steps' }).getByText('Done:'),
    ).toHaveCount(2);
    await expect(button(staging, 'Shrink until Git is fixed')).toBeHidden();
    await pause();
    await confirm(page, 'Pause');
    await expect(fact(staging, 'State')).toContainText('Asleep');
    await expect(staging.locator('[role=alert], [role=status]')).toHaveCount(
      0,
      { timeout: 40_000 },
    );
    await expect(await historyOf(staging)).toContainText(
      'It has stayed asleep for',
    );
    expect(replicasIn('shop-staging')).toBe('0');
    await expect(page.getByText('Nothing needs your attention.')).toBeVisible();
    await capture('checkout-asleep');
  });

  await test.step('Wake shows at once, and returns it to its replicas', async () => {
    const answer = Promise.withResolvers();
    await page.route('**/workloads/wake', route =>
      answer.promise.then(() => route.continue()),
    );
    await button(page, 'Wake').click();
    await expect(fact(staging, 'State')).toContainText('Waking');
    await expect(page.getByText('Waking 1 workload…')).toBeVisible();
    await capture('checkout-waking');
    answer.resolve(undefined);
    await expect(fact(staging, 'Replicas')).toContainText('3 ready');
    await expect(fact(staging, 'Last woken by')).toContainText(
      /^guestScaled to 3 replicas, /,
    );
    expect(replicasIn('shop-staging')).toBe('3');
  });
});
