import knex from 'knex';
import { Database } from '../runtime/database';
import { Recorder } from './recorder';
import { HistoryStore } from './store';

const ref = { namespace: 'shop', kind: 'Deployment', name: 'api' };
const place = { cluster: 'c', ...ref };
const at = hour => Date.UTC(2030, 0, 1, hour);
const time = hour => new Date(at(hour)).toISOString();
const pausedAt = hour => ({ phase: 'Paused', pause: { pausedAt: time(hour) } });
const wokenAt = hour => ({ phase: 'Running', lastWake: { time: time(hour) } });

let client;
let store;
beforeEach(async () => {
  client = knex({
    client: 'better-sqlite3',
    connection: ':memory:',
    useNullAsDefault: true,
  });
  const database = new Database({ getClient: async () => client });
  await database.connect();
  store = new HistoryStore(database);
});
afterEach(() => client.destroy());

const spans = async () =>
  (await client('spans').orderBy('started')).map(({ started, ended }) =>
    [started, ended].map(end => end && new Date(end).getUTCHours()),
  );

/** `spooled` is what an earlier leader left. The backlog waits for it. */
function leader(spooled = Promise.resolve([])) {
  let [now, resource] = [];
  const cluster = {
    name: 'c',
    lease: { isHeld: true },
    cache: {
      isFresh: true,
      resources: { of: () => [resource] },
      workloads: { get: () => ref },
    },
    observe: () => ({ workload: ref, resource, claims: [], holders: [] }),
  };
  const recorder = new Recorder({
    clock: { now: () => now },
    footprints: { of: () => ({ cpu: 1, memory: 1 }) },
    publisher: { publish() {} },
    store,
  });
  recorder.resume(cluster, spooled);
  const written = async () => {
    while ((await recorder.backlog.waitingIn('c')).length > 0)
      await recorder.backlog.flush();
  };
  return {
    cluster,
    backlog: recorder.backlog,
    written,
    sees(hour, status) {
      now = at(hour);
      resource = { resourceVersion: JSON.stringify(status), status };
      recorder.notice(cluster, ref);
    },
    async closesOrphans() {
      await recorder.closeOrphans(cluster);
      await written();
    },
  };
}

/** What a leader would have spooled, had it seen these with the database away. */
function entriesOf(...reconciles) {
  const one = leader();
  const add = jest.spyOn(one.backlog, 'add').mockReturnValue(true);
  for (const reconcile of reconciles) one.sees(...reconcile);
  return add.mock.calls.flat();
}

it('costs no query for a workload that has nothing to record', async () => {
  const setOpenSpan = jest.spyOn(store, 'setOpenSpan');
  const one = leader();
  one.sees(9, { phase: 'Running' });
  await one.closesOrphans();
  expect(setOpenSpan).not.toHaveBeenCalled();
});

it.each([
  ['the database', true],
  ['the backlog', false],
])('ends a span in %s at the wake that no leader saw', async (_, isWritten) => {
  const left = Promise.resolve(entriesOf([1, pausedAt(1)]));
  if (isWritten) await leader(left).written();
  const next = leader(isWritten ? undefined : left);
  next.sees(9, wokenAt(5));
  await next.closesOrphans();
  expect(await spans()).toEqual([[1, 5]]);
});

describe.each([
  ['sees the cluster', true],
  ['is cut off from the cluster', false],
])('an earlier leader that writes late, and %s', (_, isFresh) => {
  const asleepAgain = { ...wokenAt(5), ...pausedAt(7) };

  it.each([
    ['a pause', [[1, pausedAt(1)]], 5],
    [
      'a pause and a wake',
      [
        [1, pausedAt(1)],
        [3, wokenAt(3)],
      ],
      3,
    ],
  ])('adds %s, and leaves the newer span open', async (__, reconciles, end) => {
    const late = Promise.withResolvers();
    const earlier = leader(late.promise);
    for (const reconcile of reconciles) earlier.sees(...reconcile);
    const next = leader();
    next.sees(7, asleepAgain);
    await next.written();

    earlier.cluster.cache.isFresh = isFresh;
    if (isFresh)
      Object.assign(earlier.cluster, next.cluster, {
        lease: { isHeld: false },
      });
    late.resolve([]);
    await earlier.written();
    await next.closesOrphans();
    expect(await spans()).toEqual([
      [1, end],
      [7, null],
    ]);
  });
});

it('ends a span also when the clock went back since it began', async () => {
  const one = leader();
  one.sees(7, pausedAt(7));
  one.sees(6, wokenAt(6));
  await one.written();
  expect(await spans()).toEqual([[7, 7]]);
});

it('offers again what a full backlog refused', async () => {
  const events = [{ type: 'Normal', reason: 'Woken', message: '' }];
  const status = { lastChange: { id: 1, time: time(5), events } };
  const one = leader();
  jest.spyOn(one.backlog, 'add').mockReturnValueOnce(false);
  one.sees(5, status);
  await one.written();
  expect(await client('events').pluck('reason')).toEqual([]);

  one.sees(5, status);
  await one.written();
  expect(await client('events').pluck('reason')).toEqual(['Woken']);
});

it('the backlog takes 50,000 entries', () => {
  const { backlog } = leader();
  let taken = 0;
  while (backlog.add({ place, now: 0, ends: [] })) taken++;
  backlog.stop();
  expect(taken).toBe(50_000);
});
