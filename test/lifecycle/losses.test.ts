import { HOUR, MINUTE } from '../harness/waiting';
import { onboarded } from './onboarded';

const DATABASE = {
  podSpec: {
    containers: [
      {
        name: 'main',
        image: 'postgres:17',
        resources: { requests: { cpu: 1 } },
        volumeMounts: [
          { name: 'pgdata', mountPath: '/var/lib/postgresql/data' },
        ],
      },
    ],
    volumes: [{ name: 'pgdata', emptyDir: {} }],
  },
};
const HALF_ROLLED_OUT = {
  reported: { observedGeneration: 1, replicas: 3, updatedReplicas: 1 },
};
const NIGHTS = { 'awake-hours': 'daily 08:00-19:00 UTC', 'off-hours': 'sleep' };

describe.each([
  ['a database on an emptyDir', DATABASE, /volume pgdata.*napwake\.dev\/data/],
  [
    'a rollout whose older pods still serve',
    HALF_ROLLED_OUT,
    /older revision still has 2 pods/,
  ],
])('%s', (_what, fields, loss) => {
  it.each([
    ['the idle rule', {}],
    ['a timetable', NIGHTS],
    ['dry-run', { 'dry-run': 'true' }],
  ])(
    'is not paused by %s, and the status says what would be lost',
    (_rule, settings) => {
      const { api, pass, reasons } = onboarded(settings, fields);
      expect([pass(3 * HOUR), api.status.message, reasons()]).toEqual([
        1,
        expect.stringMatching(loss),
        [],
      ]);
    },
  );

  it('is paused by a person only once they have confirmed the loss', () => {
    const { api, ask } = onboarded({}, fields);
    expect([ask('pause'), api.status.answers.pause.message]).toEqual([
      1,
      expect.stringMatching(loss),
    ]);
    expect(ask('pause', { force: true })).toBe(0);
  });

  it('shrinks under sleep-mode auto', () => {
    const { api, then, pass } = onboarded({ 'sleep-mode': 'auto' }, fields);
    then(() => api.runPods());
    expect([pass(2 * HOUR), api.status.pause.way]).toEqual([
      1,
      { way: 'shrink' },
    ]);
  });
});

it.each([
  ['disposable', 0],
  [' Disposable ', 0],
  ['keep', 1],
  ['disposible', 1],
])(
  'with data set to %j, an unsaved database has %i replicas after two idle hours',
  (data, replicas) =>
    expect(onboarded({ data }, DATABASE).pass(2 * HOUR)).toBe(replicas),
);

it('a floor loses the data of the pods that go, and so is refused too', () => {
  const { api, then, pass } = onboarded({ 'sleep-replicas': '1' }, DATABASE);
  then(() => api.scale(3));
  expect(pass(2 * HOUR)).toBe(3);
});

it('a rollout that finishes lets it sleep', () => {
  const { api, pass } = onboarded({}, HALF_ROLLED_OUT);
  pass(2 * HOUR);
  api.reported = { observedGeneration: 1, replicas: 1, updatedReplicas: 1 };
  expect(pass(MINUTE)).toBe(0);
});

describe('a CronJob under office hours', () => {
  const skippedBy = spec =>
    onboarded(NIGHTS, {
      kind: 'CronJob',
      at: '2030-01-07T10:00:00Z',
      spec,
    }).api.condition('RunsSkipped')?.message;

  it.each([
    [
      { schedule: '0 2 * * *', startingDeadlineSeconds: 600 },
      '2030-01-08 02:00 UTC',
    ],
    [{ schedule: '*/5 * * * *' }, '19:00 UTC'],
    [
      {
        schedule: '0 8 * * *',
        timeZone: 'Asia/Tokyo',
        startingDeadlineSeconds: 60,
      },
      '2030-01-07 23:00 UTC',
    ],
    [
      { schedule: '0 2 1 * *', startingDeadlineSeconds: 600 },
      '2030-02-01 02:00 UTC',
    ],
  ])(
    'with %j is said to skip its run at %s, with the setting that runs it',
    (spec, time) =>
      expect(skippedBy(spec)).toMatch(
        new RegExp(`the one at ${time}.*napwake.dev/ignore`),
      ),
  );

  it.each([
    { schedule: '0 12 * * *', startingDeadlineSeconds: 600 },
    { schedule: '55 7 * * *', startingDeadlineSeconds: 600 },
    { schedule: '0 2 * * *' },
  ])('with %j skips nothing, since its run starts in time or late', spec =>
    expect(skippedBy(spec)).toBeUndefined(),
  );

  it('a pause with no end skips every run', () => {
    const { api, ask } = onboarded(
      {},
      { kind: 'CronJob', spec: { schedule: '0 2 * * *' } },
    );
    ask('pause');
    expect(api.condition('RunsSkipped').message).toContain(
      '02:00 UTC, unless it is woken by then',
    );
  });
});
