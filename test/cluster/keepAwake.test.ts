import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR } from '../harness/waiting';

const sandbox = withSandbox({ controllers: false });
const backend = withBackend(sandbox, () => ({
  napwake: { keepAwake: { owners: '7d', others: '8h' } },
}));

const keep = (workload, as, time) =>
  backend.post(`${workload.route}/wake`, { as, body: { for: time } });
const shorten = (workload, as, body = {}) =>
  backend.post(`${workload.route}/keep-awake/shorten`, { as, body });
const hoursOf = ({ keptAwake = [] }) =>
  keptAwake.map(({ by, until }) => [
    by.split('/')[1],
    Math.round((Date.parse(until) - backend.clock.now()) / HOUR),
  ]);

it("each keep-awake has its name, and an outsider's end leaves the owner's standing", async () => {
  const workload = await backend.managed();
  await keep(workload, 'owner', '2h');
  expect((await shorten(workload, 'outsider')).status).toBe(403);
  await keep(workload, 'outsider', '8h');
  await backend.restart();
  expect(hoursOf((await backend.get(workload.route)).body)).toEqual([
    ['outsider', 8],
    ['owner', 2],
  ]);
  expect(hoursOf((await shorten(workload, 'outsider')).body)).toEqual([
    ['owner', 2],
  ]);
  // The request stays on the resource, and must not cut a later one.
  await keep(workload, 'outsider', '4h');
  expect(
    hoursOf((await shorten(workload, 'owner', { for: '3h' })).body),
  ).toEqual([
    ['outsider', 3],
    ['owner', 2],
  ]);
  expect((await shorten(workload, 'owner', { for: '5h' })).status).toBe(409);
  await eventually(async () => {
    expect(await workload.events('KeptAwake')).not.toEqual([]);
    expect(await workload.events('KeepAwakeShortened')).toMatchObject([
      {
        message: expect.stringContaining(
          "owner shortened user:default/outsider's request to keep it awake",
        ),
      },
    ]);
  });
  expect(await workload.condition('InvalidSetting')).toBeUndefined();
});

it('one that was asleep sleeps again when an admin ends it, and the history is paged', async () => {
  const workload = await backend.paused({
    entity: { 'napwake.dev/idle-after': 'never' },
  });
  await keep(workload, 'outsider', '1h');
  await workload.untilReplicas(3);
  await sandbox.api.patch(
    await workload.read(),
    { status: { replicas: 3, readyReplicas: 3 } },
    { subresource: 'status' },
  );
  expect((await shorten(workload, 'admin')).body).toEqual({ keptAwake: [] });
  await workload.untilReplicas(0);
  const page = async query =>
    (await backend.get(`${workload.route}/history?${query}`)).body;
  await eventually(async () =>
    expect(await page('limit=2')).toMatchObject({
      hasOlder: true,
      events: [{ reason: 'Paused' }, { reason: 'KeepAwakeEnded' }],
    }),
  );
  expect(await page('limit=3&skip=2')).toMatchObject({
    hasOlder: false,
    events: [
      { reason: 'KeptAwake' },
      { reason: 'Woken' },
      { reason: 'Paused' },
    ],
  });
});

it('the caps hold for others and for owners, on every route, and not for admins', async () => {
  const workload = await backend.managed();
  expect((await keep(workload, 'outsider', '9h')).body.error.message).toContain(
    'at most 8h',
  );
  expect(
    (
      await backend.post(`/entities/component/default/${workload.name}/wake`, {
        as: 'owner',
        body: { for: '8d' },
      })
    ).body.outcomes,
  ).toMatchObject([{ outcome: 'refused' }]);
  expect((await workload.status()).awakeUntil).toBeUndefined();
  expect((await backend.tab(workload.name, { as: 'outsider' })).caller).toEqual(
    { name: 'user:default/outsider', longestKeepAwakeSeconds: 8 * 3600 },
  );
  expect((await keep(workload, 'admin', '30d')).status).toBe(200);
});

it('one that the first release stored has no name, and an owner can end it', async () => {
  const workload = await backend.managed();
  const time = new Date(backend.clock.now() + HOUR).toISOString();
  await sandbox.api.patch(
    await workload.resource(),
    { status: { awakeUntil: { time } } },
    { subresource: 'status' },
  );
  await backend.untilView(workload, { keptAwake: [{ until: time }] });
  expect((await shorten(workload, 'owner')).body).toEqual({ keptAwake: [] });
});
