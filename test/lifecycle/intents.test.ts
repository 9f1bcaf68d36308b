import {
  answerFor,
  builtInTools,
  encodeRequest,
  fingerprint,
  keepAwakesIn,
  readPolicy,
  reportOf,
} from '@napwake/core';
import { HOUR, MINUTE } from '../harness/waiting';
import { onboarded } from './onboarded';

const [FIRST, SECOND] = ['user:default/first', 'user:default/second'];
const MONDAY = '2030-01-14T07:00:00.000Z';
const NIGHTS = { 'awake-hours': 'daily 08:00-19:00 UTC', 'off-hours': 'sleep' };

const toldIn = api =>
  api.events.flatMap(({ reason, fact }) =>
    fact.values.whose ? [[reason, fact.values.whose]] : [],
  );

describe('a pause until Monday', () => {
  function pausedUntilMonday(settings = {}) {
    const scene = onboarded(settings, { at: '2030-01-11T20:00:00Z' });
    scene.ask('pause', { by: FIRST, until: MONDAY });
    return scene;
  }

  it.each([
    [
      'GitOps undoes it',
      ({ api, world }) => api.apply('kustomize-controller', 1, ++world.now),
    ],
    ['somebody scales it up', ({ api }) => api.scale(1)],
    ['a deploy wakes it', ({ api }) => api.deploy()],
    [
      'somebody else wakes it',
      ({ api, world }) => world.ask(api, 'wake', { by: SECOND }),
    ],
  ])(
    'still ends on Monday after %s and it sleeps again, and its author is told',
    (_what, act) => {
      const scene = pausedUntilMonday();
      const { api, then, pass, jumpTo } = scene;
      expect([then(() => act(scene)), pass(2 * HOUR)]).toEqual([1, 0]);
      expect(api.status.message).toContain('wakes at 2030-01-14 07:00 UTC');
      expect([
        jumpTo('2030-01-14T06:59:00Z'),
        jumpTo(MONDAY),
        pass(30 * MINUTE),
      ]).toEqual([0, 1, 1]);
      expect([toldIn(api), api.status.pauseIntent]).toEqual([
        [['PauseCutShort', FIRST]],
        undefined,
      ]);
    },
  );

  it('that GitOps undid is made again with its end, which its hours do not cut short', () => {
    const { api, world, then, pass, jumpTo } = pausedUntilMonday(NIGHTS);
    then(() => api.apply('kustomize-controller', 1, ++world.now));
    pass(2 * HOUR);
    expect([api.status.pause.until, jumpTo('2030-01-12T09:00:00Z')]).toEqual([
      MONDAY,
      0,
    ]);
  });

  it('is withdrawn by a wake of its own author', () => {
    const { api, ask, pass, jumpTo } = pausedUntilMonday();
    ask('wake', { by: FIRST });
    expect([pass(2 * HOUR), jumpTo(MONDAY), toldIn(api)]).toEqual([0, 0, []]);
  });

  it('outlasts a later pause that has no end, whose author hears of it', () => {
    const { api, ask, jumpTo } = pausedUntilMonday();
    ask('wake', { by: SECOND });
    ask('pause', { by: SECOND });
    expect([api.status.answers.pause.message, jumpTo(MONDAY)]).toEqual([
      expect.stringContaining('It wakes at 2030-01-14 07:00 UTC'),
      1,
    ]);
  });

  it('is moved by a later end, and its author is told', () => {
    const { api, ask, jumpTo } = pausedUntilMonday();
    ask('pause', { by: SECOND, until: '2030-01-15T07:00:00Z' });
    expect([
      toldIn(api),
      jumpTo(MONDAY),
      jumpTo('2030-01-15T07:00:00Z'),
    ]).toEqual([[['WakeTimeChanged', FIRST]], 0, 1]);
  });
});

it.each([1, 2, 3, 4])(
  "a request gives its end to a rule's pause of which %i writes were made before a crash",
  writes => {
    const { api, world, ask, jumpTo } = onboarded(NIGHTS, {
      at: '2030-01-11T12:00:00Z',
    });
    world.now = Date.parse('2030-01-11T20:00:00Z');
    world.settle(writes);
    const until = '2030-01-12T03:00:00.000Z';
    expect([
      ask('pause', { by: FIRST, until }),
      api.status.answers.pause.message,
    ]).toEqual([0, expect.stringContaining('It wakes at 03:00 UTC')]);
    expect(jumpTo(until)).toBe(1);
  },
);

it('a wake cancels the retry of a pause that GitOps undid', () => {
  const { api, world, ask, then, pass } = onboarded();
  ask('pause');
  then(() => api.apply('kustomize-controller', 1, ++world.now));
  pass(50 * MINUTE);
  ask('wake');
  expect([api.status.answers.wake.fact.code, pass(30 * MINUTE)]).toEqual([
    'retry-cancelled',
    1,
  ]);
});

describe('requests that the controller finds together', () => {
  const answersTo = (api, kind, values) =>
    values.map(
      value => answerFor(api.read().resources[0], kind, value).outcome,
    );

  it.each([
    [[{ by: FIRST, for: '6h' }, { by: SECOND }]],
    [[{ by: SECOND }, { by: FIRST, for: '6h' }]],
    [
      [
        { by: FIRST, for: '6h' },
        { by: SECOND, for: '1h' },
        { by: FIRST, for: '2h' },
      ],
    ],
  ])('are all answered, and the longest counts: %j', wishes => {
    const { api, world, ask, pass } = onboarded();
    ask('pause');
    const values = wishes.map(wish => world.ask(api, 'wake', wish));
    world.settle();
    expect(answersTo(api, 'wake', values)).toEqual(wishes.map(() => 'woken'));
    expect([pass(6 * HOUR - MINUTE), pass(2 * MINUTE)]).toEqual([1, 0]);
  });

  it("the doorman's wake does not replace a person's", () => {
    const { api, world, ask } = onboarded();
    ask('pause');
    world.ask(api, 'wake', { by: FIRST, for: '6h' });
    api.inCharge.metadata.annotations['napwake.dev/wake-requested'] =
      encodeRequest({ at: ++world.now, by: 'the doorman' });
    world.settle();
    expect(keepAwakesIn(api.status, world.now)).toMatchObject([{ by: FIRST }]);
  });

  it('of two pauses, the one with an end gives the pause its end', () => {
    const { api, world } = onboarded();
    const values = [{ by: FIRST, until: MONDAY }, { by: SECOND }].map(wish =>
      world.ask(api, 'pause', wish),
    );
    world.settle();
    expect([answersTo(api, 'pause', values), api.status.pause.until]).toEqual([
      ['paused', 'unchanged'],
      MONDAY,
    ]);
  });

  it('one that is refused after its author has stopped waiting is told to them', () => {
    const { api, world } = onboarded();
    world.ask(api, 'pause', { by: FIRST });
    world.step(11 * MINUTE);
    expect(toldIn(api)).toEqual([['RequestRefused', FIRST]]);
  });

  it('leave no more behind than the last minute', () => {
    const { api, world, ask, pass } = onboarded();
    for (let round = 0; round < 20; round++) {
      ask('wake', { by: FIRST });
      pass(2 * MINUTE);
    }
    for (let round = 0; round < 20; round++) {
      world.ask(api, 'wake', { by: SECOND, for: '1h' });
      world.now += 2 * MINUTE;
    }
    world.settle();
    expect(
      [api.inCharge.metadata.annotations, api.status.answers].map(
        map => Object.keys(map).length,
      ),
    ).toEqual([2, 1]);
  });
});

it('a pause over a keep-awake names it in the answer, and its author is told', () => {
  const { api, ask } = onboarded();
  ask('wake', { by: FIRST, for: '8h' });
  expect([
    ask('pause', { by: SECOND }),
    toldIn(api),
    api.status.answers.pause.warning,
  ]).toEqual([
    0,
    [['KeepAwakeEnded', FIRST]],
    `It is being kept awake for ${FIRST} (8h left). This pause ends that.`,
  ]);
});

it('a keep-awake outlasts opting out and in again, and its author hears when others stop the workload', () => {
  const { api, ask, then, pass } = onboarded();
  ask('wake', { by: FIRST, for: '8h' });
  for (const managed of ['false', 'true'])
    then(() => (api.labels['napwake.dev/managed'] = managed));
  expect(pass(3 * HOUR)).toBe(1);
  then(() => api.scale(0));
  expect(toldIn(api)).toEqual([['KeepAwakeBroken', FIRST]]);
});

describe('a restart stamp', () => {
  const stamp = key => ({ podAnnotations: { [key]: 'now' } });
  const withEnv = name => ({
    podSpec: {
      containers: [
        {
          name: 'main',
          image: 'app:1',
          resources: { requests: { cpu: 1 } },
          env: [{ name, value: 'x' }],
        },
      ],
    },
  });
  const changed = (api, fields) => Object.assign(api, fields).generation++;

  it.each([
    [stamp('kubectl.kubernetes.io/restartedAt'), 0],
    [stamp('reloader.stakater.com/last-reloaded-from'), 0],
    [stamp('cattle.io/timestamp'), 0],
    [withEnv('STAKATER_API_CONFIGMAP'), 0],
    [stamp('checksum/config'), 1],
    [withEnv('LOG_LEVEL'), 1],
  ])('is no deploy: %j leaves %i replicas', (fields, replicas) => {
    const { api, ask, then } = onboarded();
    ask('pause', { for: '48h' });
    expect(then(() => changed(api, fields))).toBe(replicas);
  });

  it('that an earlier release has stored with the template is none either', () => {
    const { api, ask, then } = onboarded(
      {},
      stamp('kubectl.kubernetes.io/restartedAt'),
    );
    ask('pause');
    const template = {
      metadata: { labels: { app: 'api' }, annotations: api.podAnnotations },
      spec: {
        containers: [
          { name: 'main', image: 'app:1', resources: { requests: { cpu: 1 } } },
        ],
      },
    };
    api.resource.status = {
      ...api.status,
      seen: { template: fingerprint(template) },
    };
    expect(then(() => api.generation++)).toBe(0);
  });
});

describe('a freeze window', () => {
  const freeze = readPolicy(
    {
      metadata: { name: 'sale' },
      spec: {
        freezeWindows: [
          { from: '2030-01-07T05:00:00Z', until: '2030-01-09T00:00:00Z' },
        ],
      },
    },
    builtInTools,
  );

  it('wakes what a rule had paused, at the time that the status gave', () => {
    const { api, world, then, pass } = onboarded();
    pass(2 * HOUR);
    expect([
      then(() => world.policies.push(freeze)),
      api.status.message,
    ]).toEqual([
      0,
      expect.stringContaining('wakes at 05:00 UTC (a freeze window)'),
    ]);
    expect([
      pass(3 * HOUR),
      pass(12 * HOUR),
      api.status.lastWake.reason,
    ]).toEqual([1, 1, 'freeze']);
  });

  it("leaves a person's pause alone", () => {
    const { world, ask, pass } = onboarded();
    ask('pause');
    world.policies.push(freeze);
    expect(pass(8 * HOUR)).toBe(0);
  });
});

describe('under a timetable', () => {
  it('a workload that is woken at night stays awake while it is used, also through a restart', () => {
    const { api, world, ask, pass } = onboarded(NIGHTS, {
      at: '2030-01-07T22:00:00Z',
    });
    expect(ask('wake')).toBe(1);
    api.isBusy = true;
    expect([pass(3 * HOUR), api.status.message]).toEqual([
      1,
      expect.stringContaining('in use'),
    ]);
    world.restart();
    api.isBusy = false;
    expect([pass(50 * MINUTE), pass(11 * MINUTE)]).toEqual([1, 0]);
  });

  it('a query that is above zero wakes nothing, in dry-run either', () => {
    const { pass, reasons } = onboarded(
      { ...NIGHTS, 'dry-run': 'true' },
      { at: '2030-01-07T18:00:00Z', hasQueue: true },
    );
    pass(3 * HOUR);
    expect(reasons()).toEqual(['WouldPause', 'WouldMeetUse']);
  });

  it('use does not put off the end of its hours', () => {
    const { api, pass } = onboarded(NIGHTS, {
      at: '2030-01-07T18:00:00Z',
      isBusy: true,
    });
    expect([pass(HOUR), api.status.pause.reason]).toEqual([0, 'off-hours']);
  });

  it('without metrics it still sleeps, and does not claim to have seen its use', () => {
    const { api, world, ask, pass } = onboarded(NIGHTS, {
      at: '2030-01-07T22:00:00Z',
    });
    world.metricsWork = false;
    ask('wake');
    expect([pass(30 * MINUTE), api.status.message, pass(31 * MINUTE)]).toEqual([
      1,
      expect.stringContaining('cannot see whether it is in use'),
      0,
    ]);
  });

  it('dry-run counts each pause that but it was used in that time once, and does not call it idle', () => {
    const { api, world, pass } = onboarded(
      { ...NIGHTS, 'dry-run': 'true' },
      { at: '2030-01-07T18:00:00Z', isBusy: true },
    );
    const report = () => reportOf(api.read().workload, api.status, world.now);
    pass(3 * HOUR);
    expect([report(), api.status.message]).toMatchObject([
      { state: 'awake', dryRun: { pauses: 1, pausesInUse: 1 } },
      expect.stringContaining('but it was used in that time'),
    ]);
    api.isBusy = false;
    pass(24 * HOUR);
    expect(report()).toMatchObject({
      state: 'idle',
      dryRun: { pauses: 2, pausesInUse: 1 },
    });
  });
});
