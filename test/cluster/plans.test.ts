import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';
import { createCronJob } from '../harness/workloads';

const sandbox = withSandbox();
const backend = withBackend(sandbox, () => ({
  napwake: { prices: { cpuHour: 1, memoryGibHour: 0 } },
}));

const idOf = ({ name, namespace, manifest: { kind } }) => ({
  cluster: 'sandbox',
  namespace,
  kind,
  name,
});
const ask = async (kind, workloads, options = {}) =>
  (
    await backend.post(`/workloads/${kind}`, {
      body: { workloads: workloads.map(idOf), ...options },
    })
  ).body.outcomes;

/** The plan, which must change nothing, and be what the real call then does. */
async function planned(kind, workloads) {
  const requests = () =>
    Promise.all(
      workloads.map(async one => (await one.resource())?.metadata.annotations),
    );
  const before = await requests();
  const plan = await ask(kind, workloads, { dryRun: true });
  expect(await requests()).toEqual(before);
  const real = await ask(kind, workloads);
  const gist = ({ outcome, fact }) =>
    outcome === 'refused' ? fact.code : outcome;
  expect(real.map(gist)).toEqual(plan.map(gist));
  return plan;
}

async function chain(options = {}) {
  const db = await backend.running({ kind: 'StatefulSet' });
  const api = await backend.running({ dependsOn: [db.name], ...options });
  await db.untilStatus({ message: expect.stringContaining('kept awake') });
  return { db, api };
}

it('a plan names all that need a database, and with them it holds', async () => {
  const { db, api } = await chain();
  const web = await backend.running({ dependsOn: [api.name] });
  await api.untilStatus({ message: expect.stringContaining('kept awake') });
  expect(await planned('pause', [db])).toMatchObject([
    {
      outcome: 'refused',
      plan: { state: 'awake', others: [idOf(api), idOf(web)] },
    },
  ]);
  expect(await planned('pause', [db, api, web])).toMatchObject(
    Array(3).fill({
      outcome: 'paused',
      message: 'It is scaled down from 3 replicas to 0.',
    }),
  );
  expect(await ask('wake', [web], { dryRun: true })).toMatchObject([
    {
      outcome: 'woken',
      message: 'It is scaled up to 3 replicas.',
      plan: { others: [idOf(api), idOf(db)] },
    },
  ]);
  expect(await planned('wake', [db])).toMatchObject([{ outcome: 'woken' }]);
});

it.each([
  ["is another team's", { owner: 'risk-team' }, 'owners-only'],
  ['is in dry-run', { entity: { 'napwake.dev/dry-run': 'true' } }, 'dry-run'],
  [
    'would still serve at its floor',
    { entity: { 'napwake.dev/sleep-replicas': '1' } },
    'would-sleep',
  ],
])('a database stays with a service that %s', async (_how, options, code) => {
  const { db, api } = await chain(options);
  expect(await planned('pause', [db, api])).toMatchObject([
    { fact: { code: 'needed' }, plan: { others: [] } },
    { fact: { code } },
  ]);
});

it('a CronJob that follows its component keeps no database from pausing with that', async () => {
  const { db, api } = await chain();
  const job = await createCronJob(sandbox, { id: api.name });
  await db.untilStatus({ message: expect.stringContaining(job.name) });
  await job.untilStatus({ phase: 'Running' });
  expect(await planned('pause', [db, api])).toMatchObject(
    Array(2).fill({ outcome: 'paused' }),
  );
});

it('a plan does not name a dependent that the caller may not see', async () => {
  const { db, api } = await chain();
  backend.catalog.hidden.add(api.name);
  expect(
    JSON.stringify(await ask('pause', [db], { dryRun: true })),
  ).not.toContain(`"${api.name}"`);
});

it('every route takes dryRun, a refusal is then no error, and it uses up no calls', async () => {
  const { db } = await chain();
  for (let call = 0; call < 61; call++)
    expect(
      await backend.post(`${db.route}/pause`, {
        as: 'owner',
        body: { dryRun: true },
      }),
    ).toMatchObject({ status: 200, body: { outcome: 'refused' } });
  expect(
    (
      await backend.post(`/entities/component/default/${db.name}/wake`, {
        body: { dryRun: true, for: '1h', wait: '1m' },
      })
    ).body.outcomes,
  ).toMatchObject([{ outcome: 'unchanged' }]);
  expect((await db.status()).awakeUntil).toBeUndefined();
});

it('a list searches, takes globs, and totals what matches', async () => {
  const [one] = [
    await backend.paused({ name: 'blue-api', namespace: 'a-test' }),
    await backend.managed({
      name: 'blue-web',
      namespace: 'b-test',
      replicas: 1,
    }),
  ];
  await one.untilReplicas(0);
  const list = async query => (await backend.get(`/workloads?${query}`)).body;
  await eventually(async () =>
    expect(await list('namespace=*-TEST&limit=1')).toMatchObject({
      total: 2,
      currency: 'USD',
      items: [{ perHour: { cost: expect.closeTo(0.3) } }],
      totals: {
        asleep: 1,
        awake: 1,
        stopped: 0,
        unknown: 0,
        perHour: { cost: expect.closeTo(0.4) },
      },
    }),
  );
  for (const [query, total] of [
    ['search=+LUE-+', 2],
    ['search=*-web', 1],
    ['search=blue-.', 0],
    ['name=blue-a*,blue-web', 2],
    ['name=blue', 0],
  ])
    expect([query, (await list(query)).total]).toEqual([query, total]);
  expect((await list(`name=${'a*,'.repeat(21)}`)).error.message).toContain(
    'at most 20 globs',
  );
});
