import { expect } from '@playwright/test';
import { guestOf } from '../harness/npmStart';
import { apply, button, confirm, fact, press, test } from './portal';

const POLICY = '/policies/sandbox/tools';
const HOURS = {
  selector: { namespaces: ['tools'] },
  settings: { awakeHours: 'Mon-Fri 08:00-19:00 UTC' },
};

test.use({ timezoneId: 'Europe/Berlin' });
test.afterEach(({ portal }) =>
  portal.shell('kubectl delete sleeppolicies --all'),
);

const specOf = portal =>
  JSON.parse(portal.shell('kubectl get sleeppolicy tools -o json')).spec;

async function typeYaml(page, text) {
  await page.getByRole('tab', { name: 'YAML' }).click();
  await page.getByLabel('Policy as YAML').fill(text);
}

test('a policy is made with the form alone, copied for Git, deleted and brought back', async ({
  page,
  portal,
  open,
  capture,
}) => {
  apply(portal, {
    apiVersion: 'napwake.dev/v1alpha1',
    kind: 'SleepPolicy',
    metadata: { name: 'from-git' },
    spec: { selector: { namespaces: ['wiki'] } },
  });
  await open('/napwake/policies');
  await expect(page.getByRole('region', { name: 'from-git' })).toContainText(
    'It is applied from Git or from a file',
  );
  await expect(button(page, 'Edit')).toHaveCount(0);
  await press(page, 'New policy');
  for (const [name, wrong, problem, right] of [
    ['Name', 'Office Hours', /Use only lower-case/, 'tools'],
    ['Workload labels', 'tier!=web', /"tier!=web" is not a label/, ''],
    ['Pause when idle for', '30', /bare number/, '3h'],
    ['Time zone', 'Berlin/Europe', /Berlin\/Europe/, 'Europe/Berlin'],
  ]) {
    await page.getByLabel('Mon', { exact: true }).check();
    await fact(page, name).fill(wrong);
    await expect(fact(page, name)).toHaveValue(wrong);
    await expect(fact(page, name)).toHaveAccessibleDescription(problem);
    await expect(page.getByRole('alert')).toContainText('Correct this');
    await expect(button(page, 'Save')).toBeDisabled();
    await expect(button(page, 'Try again')).toBeHidden();
    await fact(page, name).fill(right);
  }
  await fact(page, 'Namespaces').fill('tools, none-*');
  for (const day of ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'])
    await page.getByLabel(day, { exact: true }).check();
  await fact(page, 'Outside awake hours').selectOption('sleep');
  await fact(page, 'Dry-run').selectOption('true');
  await page.getByLabel('Opt these workloads in').check();
  await fact(page, 'Awake until').fill('17:30');
  await fact(page, 'Days off').fill('DE');
  await fact(page, 'How to pause').selectOption('auto');
  await press(page, 'Add a one-time freeze');
  for (const field of await page
    .getByRole('dialog')
    .locator('select, input:not([type=checkbox])')
    .all())
    await expect(field).toHaveAccessibleDescription(/\w+ \w+.*\./);
  await fact(page, 'From').fill('2020-12-24T00:00');
  await fact(page, 'Until').fill('2020-12-27T00:00');
  await expect(
    page.getByText('Freeze window 1 is already over.'),
  ).toBeVisible();
  await expect(page.getByRole('list', { name: 'After' }).first()).toContainText(
    '08:00–17:30',
  );
  await page
    .getByRole('list', { name: 'After' })
    .first()
    .scrollIntoViewIfNeeded();
  await capture('policy-preview');
  await page.getByRole('tab', { name: 'Copy for Git' }).click();
  await press(page, 'Copy tools for Git');
  const copied = await page.evaluate('navigator.clipboard.readText()');
  await press(page, 'Save');
  await expect(page.getByRole('region', { name: 'tools' })).toContainText(
    'saved in the portal by guest',
  );
  const saved = specOf(portal);
  expect(saved).toEqual({
    optIn: true,
    selector: { namespaces: ['tools', 'none-*'] },
    settings: {
      awakeHours: 'Mon-Sat 08:00-17:30 Europe/Berlin',
      offHours: 'sleep',
      dryRun: 'true',
      daysOff: 'DE',
      sleepMode: 'auto',
      idleAfter: '3h',
    },
    freezeWindows: [
      { from: '2020-12-23T23:00:00.000Z', until: '2020-12-26T23:00:00.000Z' },
    ],
  });

  await press(page, 'Delete');
  await confirm(page, 'Delete');
  await press(page, 'Undo');
  await press(page, 'Save');
  await expect(page.getByRole('region', { name: 'tools' })).toBeVisible();
  expect(specOf(portal)).toEqual(saved);

  const tools = page.getByRole('region', { name: 'tools' });
  portal.shell(
    `kubectl patch sleeppolicy tools --type merge -p '{"spec":{"priority":3}}'`,
  );
  await expect(tools).toContainText('last changed outside the portal');
  await expect(button(tools, 'Edit')).toBeVisible();
  portal.shell(`kubectl apply -f - 2>&1 <<'END'\n${copied}\nEND`);
  await expect(tools).toContainText('It is applied from Git or from a file');
  await expect(tools).not.toContainText('guest');
  await expect(button(tools, 'Edit')).toBeHidden();
});

test("the form's defaults wake nothing, and the preview names what dry-run would wake", async ({
  page,
  portal,
  open,
  capture,
}) => {
  const call = await guestOf(portal.url);
  const route = '/workloads/sandbox/shop-staging/Deployment/search';
  // A portal that has only just started refuses a pause.
  await expect
    .poll(() => call('POST', `${route}/pause`))
    .toMatchObject({ outcome: 'paused' });
  await open('/napwake/policies');
  await press(page, 'New policy');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('No workload will wake or sleep');
  await expect(preview).toContainText("not change any workload's settings");
  await fact(page, 'Dry-run').selectOption('true');
  const waking = preview.getByRole('list', { name: /will wake/ });
  await expect(waking).toContainText('shop-staging/search');
  await waking.scrollIntoViewIfNeeded();
  await capture('policy-at-once');
  await call('POST', `${route}/wake`);
});

test('the preview warns of what a policy takes away or matches, and no text is dropped', async ({
  page,
  portal,
  open,
}) => {
  await (
    await guestOf(portal.url)
  )('PUT', POLICY, {
    spec: { ...HOURS, settings: { ...HOURS.settings, dryRun: true } },
  });
  await open('/napwake/policies');
  await press(page, 'New policy');
  const dialog = page.getByRole('dialog');
  for (const everything of ['', 'selector: { namespaces: [] }']) {
    await typeYaml(page, everything);
    await expect(dialog).toContainText('matches every managed workload');
  }
  await typeYaml(page, 'priority: 1\n---\npriority: 2');
  await expect(fact(page, 'Policy as YAML')).toHaveAccessibleDescription(
    /There is more after a --- line/,
  );
  await expect(button(dialog, 'Save')).toBeDisabled();
  await typeYaml(
    page,
    "kind: SleepPolicy\nmetadata: { name: freeze }\nspec: { priority: 5, selector: { namespaces: [tools] }, freezeWindows: [{ hours: 'Fri 16:00-18:00 UTC' }] }",
  );
  await expect(fact(page, 'Name')).toHaveValue('freeze');
  await expect(dialog).toContainText(
    'lose these settings of the policy tools: Dry-run, Awake hours',
  );

  await page.keyboard.press('Escape');
  await expect(page.getByText('Discard your changes?')).toBeVisible();
  await confirm(page, 'Cancel');
  await page.reload();
  await expect(fact(page, 'Each week')).toHaveValue('Fri 16:00-18:00 UTC');
});

test("a save never overwrites another admin's change, or brings back what they deleted", async ({
  page,
  portal,
  open,
  capture,
}) => {
  const other = await guestOf(portal.url);
  await other('PUT', POLICY, { spec: { selector: HOURS.selector } });
  await open('/napwake/policies');
  await press(page, 'Edit');
  await fact(page, 'Pause when idle for').fill('3h');
  await expect(button(page, 'Save')).toBeEnabled();
  // The page has not heard of the change when Save is pressed.

  const list = await other('GET', '/policies');
  let isDeaf = true;
  await page.route('**/v1/policies', route =>
    isDeaf ? route.fulfill({ json: list }) : route.continue(),
  );
  await other('PUT', POLICY, {
    spec: {
      selector: HOURS.selector,
      freezeWindows: [{ hours: 'Fri 16:00-18:00 UTC' }],
    },
  });
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toContainText(
    'has been changed since it was opened',
  );
  isDeaf = false;
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('del')).toHaveText([
    /freezeWindows/,
    /Fri 16:00/,
  ]);
  await expect(dialog.locator('ins')).toHaveText([/settings/, /idleAfter: 3h/]);
  await expect(button(page, 'Save')).toBeDisabled();
  await expect(button(dialog, 'Keep my version')).toBeInViewport();
  expect(specOf(portal).freezeWindows).toHaveLength(1);
  await capture('policy-conflict');

  await other('DELETE', POLICY);
  await expect(
    page.getByText('This policy has been deleted since you opened it'),
  ).toBeVisible();
  await expect(button(page, 'Save')).toBeDisabled();
  await press(page, 'Keep my version as a new policy');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(specOf(portal).settings).toEqual({ idleAfter: '3h' });
});

test('Wake everything and its banner are on the first screen, and its dialog keeps its meaning when another admin is quicker', async ({
  page,
  portal,
  open,
  capture,
}) => {
  const other = await guestOf(portal.url);
  for (const name of ['a', 'b', 'c', 'd', 'e'])
    await other('PUT', `${POLICY}-${name}`, { spec: HOURS });
  await open('/napwake/policies');
  await expect(button(page, 'Wake everything')).toBeInViewport();
  await press(page, 'Wake everything');
  await other('PUT', '/emergency-stop', { on: true });
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toBeVisible();
  await expect(button(dialog, 'Wake everything')).toBeDisabled();
  await press(dialog, 'Cancel');
  const banner = page.getByText('Napwake has stopped pausing workloads');
  await expect(banner).toBeInViewport();
  await expect(
    page.getByRole('list', { name: 'Progress in each cluster' }),
  ).toHaveText(/sandbox: Napwake has woken everything/);
  await capture('emergency-stop');
  await press(page, 'Resume pausing');
  await confirm(page, 'Resume pausing');
  await expect(banner).toBeHidden();
});
