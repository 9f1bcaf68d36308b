import { createServiceFactory } from '@backstage/backend-plugin-api';
import { notificationService } from '@backstage/plugin-notifications-node';
import { withBackend } from '../harness/backend';
import { restoreByCli } from '../harness/cli';
import { startPostgres, startSqlite } from '../harness/databases';
import { withSandbox } from '../harness/sandbox';
import { eventually, HOUR, MINUTE, throughout } from '../harness/waiting';
import { uniqueName } from '../harness/workloads';

const sandbox = withSandbox({ controllers: false });
const sent = [];
const notifications = createServiceFactory({
  service: notificationService,
  deps: {},
  factory: () => ({ send: async notification => sent.push(notification) }),
});

// Two replicas of this request 1 core and 4 GiB, which cost 0.14 an hour.
const SIZED = {
  replicas: 2,
  containers: [
    {
      name: 'main',
      image: 'example/api:1',
      resources: { requests: { cpu: '500m', memory: '2Gi' } },
    },
  ],
};
const prices = { currency: 'eur', cpuHour: 0.1, memoryGibHour: 0.01 };
const near = hours => ({
  hours: expect.closeTo(hours, 1),
  cpuHours: expect.closeTo(hours, 1),
  memoryGibHours: expect.closeTo(4 * hours, 0),
  cost: expect.closeTo(0.14 * hours, 1),
});

function withHistory(start, year) {
  const database = {};
  beforeAll(async () => Object.assign(database, await start()));
  const backend = withBackend(sandbox, () => ({
    napwake: { prices, history: { retention: '90d' } },
    features: [database.factory, notifications],
  }));
  beforeAll(() => backend.clock.set(`${year}-01-31T22:00:00Z`));
  afterAll(() => backend.stop().then(database.remove));
  const historyOf = async workload =>
    (await backend.get(`${workload.route}/history`)).body;
  const untilReasons = (workload, reasons) =>
    eventually(async () =>
      expect(
        (await historyOf(workload)).events
          .map(({ reason }) => reason)
          .filter(reason => reason !== 'SignalUnreadable')
          .reverse(),
      ).toEqual(reasons),
    );
  const savingsOf = async ({ name }) =>
    (
      await backend.get(`/savings/report?from=${year}-01&by=workload`)
    ).body.rows.find(row => row.name === name);
  return { database, backend, historyOf, untilReasons, savingsOf };
}

describe.each([
  ['SQLite', startSqlite, 2030],
  ['PostgreSQL', startPostgres, 2031],
])('on %s', (_name, start, year) => {
  const { database, backend, historyOf, untilReasons, savingsOf } = withHistory(
    start,
    year,
  );

  it('savings are requests times the hours asleep, at the prices, by workload, owner and month', async () => {
    const workload = await backend.paused(SIZED);
    backend.clock.advance(5 * HOUR);
    await eventually(async () =>
      expect((await savingsOf(workload)).freed).toEqual(near(5)),
    );
    await backend.wake(workload);
    await eventually(async () =>
      expect((await historyOf(workload)).spans).toMatchObject([
        { type: 'asleep', isOpen: false },
      ]),
    );
    backend.clock.advance(HOUR);
    const report = async (by, options) =>
      (await backend.get(`/savings/report?from=${year}-01&by=${by}`, options))
        .body;
    expect(await report('month')).toMatchObject({
      currency: 'EUR',
      total: { freed: near(5), dryRun: near(0), conflicts: near(0) },
      rows: [
        { month: `${year}-01`, freed: near(2) },
        { month: `${year}-02`, freed: near(3) },
      ],
    });
    expect((await report('owner')).rows).toMatchObject([
      { owner: 'group:default/shop-team', freed: near(5) },
    ]);
    backend.catalog.hidden.add(workload.name);
    expect(await report('owner', { as: 'outsider' })).toMatchObject({
      total: { freed: near(0) },
      rows: [],
    });
  });

  it('what dry-run would free and what a conflict costs are kept apart', async () => {
    const timetable = {
      'napwake.dev/awake-hours': 'daily 23:00-24:00 UTC',
      'napwake.dev/off-hours': 'sleep',
      'napwake.dev/dry-run': 'true',
    };
    const dry = await backend.managed({ ...SIZED, entity: timetable });
    const undone = await backend.paused({ ...SIZED, manager: 'kluctl' });
    await undone.applyAs('kluctl');
    await Promise.all([
      dry.untilStatus({ dryRun: { pauses: 1 } }),
      undone.untilStatus({ conflict: {} }),
    ]);
    backend.clock.advance(3 * HOUR);
    await eventually(async () =>
      expect([await savingsOf(dry), await savingsOf(undone)]).toMatchObject([
        { freed: near(0), dryRun: near(3) },
        { freed: near(0), conflicts: near(3) },
      ]),
    );
  });

  it('history says who paused and woke it and why, once, also after a restart', async () => {
    const workload = await backend.managed();
    await backend.post(`${workload.route}/pause`, { as: 'admin' });
    await workload.deployNewImage();
    await untilReasons(workload, ['Paused', 'Deployed', 'Woken']);
    const before = await historyOf(workload);
    expect(before.events.map(({ message }) => message)).toEqual(
      expect.arrayContaining([
        'Scaled down from 3 replicas to 0. Requested by user:default/admin.',
        'Scaled up to 3 replicas. A deploy changed its pod template.',
      ]),
    );

    expect(
      before.facts[before.events.findIndex(({ reason }) => reason === 'Woken')],
    ).toEqual({
      code: 'woken',
      values: {
        way: 'scale',
        replicas: 3,
        why: { code: 'deployed', values: {} },
      },
    });

    await backend.restart();
    await backend.pause(workload);
    await untilReasons(workload, ['Paused', 'Deployed', 'Woken', 'Paused']);
    await eventually(async () =>
      expect(
        (await historyOf(workload)).spans.map(({ isOpen }) => isOpen),
      ).toEqual([false, true]),
    );
  });

  it('a workload that is deleted while Backstage is down stops saving', async () => {
    const workload = await backend.paused({
      ...SIZED,
      namespace: uniqueName('gone'),
    });
    await eventually(async () =>
      expect((await historyOf(workload)).spans).toHaveLength(1),
    );
    await backend.restart(() =>
      sandbox.kubectl(
        'delete',
        'deploy,managedworkloads',
        '--all',
        '-n',
        workload.namespace,
      ),
    );
    await eventually(async () =>
      expect(
        await database
          .client('spans')
          .where({ name: workload.name })
          .whereNull('ended'),
      ).toEqual([]),
    );
  });

  it('history works after replicas that started together have each added a lock row for migrations', async () => {
    await backend.restart(() =>
      database.client('knex_migrations_lock').insert({ is_locked: 0 }),
    );
    await untilReasons(await backend.paused(), ['Paused']);
  });

  it('what is older than the retention goes, and a pause that still stands stays', async () => {
    const workload = await backend.paused();
    await untilReasons(workload, ['Paused']);
    backend.clock.advance(91 * 24 * HOUR);
    await eventually(async () =>
      expect(
        (await backend.get(`${workload.route}/history?days=365`)).body,
      ).toMatchObject({ events: [], spans: [{ isOpen: true }] }),
    );
  });
});

describe('with a database that fails', () => {
  const { database, backend, untilReasons } = withHistory(startPostgres, 2032);

  it('a backend starts and wakes without it, and the history follows when it is back', async () => {
    const workload = await backend.paused();
    await untilReasons(workload, ['Paused']);
    await backend.restart(database.stop);
    await backend.untilView(workload, { state: 'asleep' });
    expect(await backend.wake(workload)).toMatchObject({ outcome: 'woken' });
    expect(await backend.get(`${workload.route}/history`)).toMatchObject({
      status: 503,
      body: {
        error: {
          message: expect.stringContaining('Pauses and wakes do not need it'),
        },
      },
    });
    await database.start();
    await untilReasons(workload, ['Paused', 'Woken']);
  });

  it('what waits for it outlasts two restarts, and leaves the cluster once it is written', async () => {
    const parked = async () =>
      Object.keys(
        JSON.parse(
          await sandbox.kubectl(
            'get',
            'configmap/napwake-history',
            '-n',
            'napwake-system',
            '-o',
            'json',
          ),
        ).binaryData ?? {},
      );
    const workload = await backend.paused();
    await untilReasons(workload, ['Paused']);
    await database.stop();
    for (const round of [1, 2]) {
      backend.clock.advance(round * HOUR);
      await backend.wake(workload);

      await backend.pause(workload);
      // Before any shutdown, so a crash would not lose it either.
      await eventually(async () => expect(await parked()).not.toEqual([]));
      await backend.restart();
    }
    await database.start();
    await untilReasons(workload, [
      'Paused',
      'Woken',
      'Paused',
      'Woken',
      'Paused',
    ]);
    await eventually(async () => {
      const { spans } = (await backend.get(`${workload.route}/history`)).body;
      expect(
        spans.map(({ start, end }) =>
          Math.round((Date.parse(end) - Date.parse(start)) / HOUR),
        ),
      ).toEqual([1, 2, 0]);
      expect(await parked()).toEqual([]);
    });
  });

  it('a restore while Backstage was down is in the history, at its own time', async () => {
    backend.clock.set(new Date().toISOString());
    const workload = await backend.paused();
    await untilReasons(workload, ['Paused']);
    await backend.restart(async () => {
      await restoreByCli(sandbox, workload);
      backend.clock.advance(5 * HOUR);
    });
    await untilReasons(workload, ['Paused', 'Woken']);
    await eventually(async () => {
      const { spans } = (await backend.get(`${workload.route}/history`)).body;
      expect(spans).toMatchObject([{ isOpen: false }]);
      const [{ start, end }] = spans;
      expect(Date.parse(end) - Date.parse(start)).toBeLessThan(HOUR);
    });
  });
});

describe('notifications', () => {
  const { backend } = withHistory(startSqlite, 2033);
  const about = ({ name }) =>
    sent.filter(({ payload }) => payload.title.includes(`${name} in`));

  it('go to the owning group once for a conflict, however often it recurs, with a link to the fix', async () => {
    const workload = await backend.managed({ manager: 'kapp' });
    for (let round = 1; round <= 2; round++) {
      await backend.pause(workload);
      await workload.applyAs('kapp');
      await eventually(async () =>
        expect(await workload.events('GitOpsConflict')).toHaveLength(round),
      );
      await backend.restart();
      await backend.untilView(workload, { state: 'awake' });
    }
    const link = `https://portal.example.com/catalog/default/component/${workload.name}/napwake#fix/sandbox/staging/Deployment/${workload.name}`;
    await throughout(() =>
      expect(about(workload)).toMatchObject([
        {
          recipients: { entityRef: ['group:default/shop-team'] },
          payload: {
            link,
            description: expect.stringContaining('rebase rule'),
          },
        },
      ]),
    );
  });

  it('go out once for a wake whose pods never get ready', async () => {
    const workload = await backend.paused();
    await backend.wake(workload);
    backend.clock.advance(11 * MINUTE);
    await eventually(() =>
      expect(about(workload)).toMatchObject([
        {
          payload: {
            title: expect.stringContaining('failed to wake'),
            severity: 'high',
          },
        },
      ]),
    );
  });

  it('go out once for a wake that the cluster keeps refusing', async () => {
    const workload = await backend.paused();
    await sandbox.kubectl(
      'patch',
      'clusterrole',
      'napwake-write',
      '--type=json',
      '-p',
      '[{"op":"remove","path":"/rules/0"}]',
    );
    await eventually(() =>
      expect(
        sandbox.kubectl(
          'auth',
          'can-i',
          'patch',
          'deployments',
          '--as=system:serviceaccount:napwake-system:napwake',
        ),
      ).rejects.toThrow('can-i'),
    );
    await workload.ask('wake');
    await eventually(() => expect(about(workload)).toHaveLength(1));
    await throughout(() =>
      expect(about(workload)).toMatchObject([
        { payload: { description: expect.stringContaining('forbidden') } },
      ]),
    );
  });
});
