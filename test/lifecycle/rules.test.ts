import { builtInTools } from '@napwake/core';
import { HOUR, MINUTE } from '../harness/waiting';
import { onboarded } from './onboarded';

const BERLIN = {
  'awake-hours': 'Mon-Fri 08:00-19:00 Europe/Berlin',
  'off-hours': 'sleep',
};

it('a change of last-activity wakes it, and counts as use', () => {
  const { world, ask, set, pass } = onboarded();
  const touch = () => set('last-activity', new Date(world.now).toISOString());
  expect([
    ask('pause'),
    touch(),
    pass(40 * MINUTE),
    touch(),
    pass(40 * MINUTE),
    pass(21 * MINUTE),
  ]).toEqual([0, 1, 1, 1, 1, 0]);
});

it('of two rules that disagree, the one that keeps it awake wins and is named', () => {
  const { api, set, jumpTo } = onboarded(
    { ...BERLIN, 'awake-hours': 'Mon-Fri 08:00-19:00 UTC' },
    { at: '2030-01-07T20:00:00Z' },
  );
  expect([api.replicas, set('active-until', '2030-01-07T23:00:00Z')]).toEqual([
    0, 1,
  ]);
  jumpTo('2030-01-07T20:01:00Z');
  expect(api.status).toMatchObject({
    phase: 'Running',
    message:
      'kept awake by the active-until setting of the workload until 23:00 UTC, and pauses then (outside its awake-hours)',
  });
  expect(jumpTo('2030-01-07T23:00:01Z')).toBe(0);
});

describe('a timetable', () => {
  const SATURDAY = '2030-01-19T10:00:00Z';

  it('pauses at once what is onboarded outside its hours', () =>
    expect(
      onboarded(BERLIN, { at: SATURDAY, createdAt: '2030-01-01T12:00:00Z' }).api
        .replicas,
    ).toBe(0));

  it('gives idle-after to what was created outside its hours, as after a deploy', () => {
    const { pass } = onboarded(BERLIN, { at: SATURDAY, createdAt: SATURDAY });
    expect([pass(59 * MINUTE), pass(MINUTE)]).toEqual([1, 0]);
  });

  it('lets a wake outside the hours last for idle-after, and a wake for two hours last for just that, once', () => {
    const { api, ask, pass, jumpTo } = onboarded(BERLIN, { at: SATURDAY });
    for (const [wakeFor, minutes] of [
      [undefined, 60],
      ['2h', 120],
    ]) {
      expect(api.status.phase).toBe('Paused');
      expect([
        ask('wake', wakeFor),
        pass((minutes - 1) * MINUTE),
        pass(2 * MINUTE),
      ]).toEqual([1, 1, 0]);
    }
    expect([api.status.phase, jumpTo('2030-01-26T11:30:00Z')]).toEqual([
      'Paused',
      0,
    ]);
  });

  it('lets a pause inside the hours last until the next period starts', () => {
    const { ask, jumpTo } = onboarded(BERLIN, { at: '2030-01-28T10:00:00Z' });
    expect([
      ask('pause'),
      jumpTo('2030-01-29T06:59:00Z'),
      jumpTo('2030-01-29T07:00:00Z'),
    ]).toEqual([0, 0, 1]);
  });

  it('that can no longer be read wakes what it had paused', () => {
    const { api, set } = onboarded(BERLIN, { at: SATURDAY });
    expect([
      api.replicas,
      set('awake-hours', 'Sat-Sun 04:00-04:00 UTC'),
    ]).toEqual([0, 1]);
    expect(api.condition('InvalidSetting').message).toContain(
      'either empty or a whole day',
    );
  });

  it('reads no signal, so a queue wakes nothing', () =>
    expect(onboarded(BERLIN, { at: SATURDAY, hasQueue: true }).pass(HOUR)).toBe(
      0,
    ));
});

describe('a queue', () => {
  it('that filled while no controller ran wakes it at the first reading', () => {
    const { world, api, pass } = onboarded();
    expect(pass(61 * MINUTE)).toBe(0);
    api.hasQueue = true;
    world.restart();
    expect(pass(MINUTE)).toBe(1);
  });

  it("that was full at a person's pause wakes it only once it has been empty, also over a restart", () => {
    const { world, api, ask, pass } = onboarded({}, { hasQueue: true });
    expect([pass(MINUTE), ask('pause')]).toEqual([1, 0]);
    world.restart();
    expect(pass(HOUR)).toBe(0);
    api.hasQueue = false;
    pass(MINUTE);
    api.hasQueue = true;
    expect(pass(MINUTE)).toBe(1);
  });
});

it('a deploy does not resume a CronJob, and its message promises no such thing', () => {
  const { api, ask, then } = onboarded({}, { kind: 'CronJob' });
  expect([
    ask('pause'),
    then(() => api.deploy()),
    api.status.message,
    ask('wake'),
  ]).toEqual([0, 0, 'wakes when somebody asks for it', 1]);
});

it.each(
  builtInTools.all.flatMap(({ id, managers, isPassive }) =>
    managers.map(manager => [
      manager.replace('*', 'x'),
      isPassive ? undefined : id,
    ]),
  ),
)('a pause that %s undoes is a conflict with: %s', (manager, tool) => {
  const { world, api, ask, then } = onboarded();
  ask('pause');
  then(() => api.apply(manager, 3, world.now));
  expect([
    api.status.lastScaledUp.fieldManager,
    api.status.conflict?.tool,
  ]).toEqual([manager, tool]);
});

it('with a CRD that drops the facts, a status is written once and not for ever', () => {
  const { world, api, ask } = onboarded();
  ask('pause');
  const stored = JSON.parse(
    JSON.stringify(api.status, (key, value) =>
      key === 'fact' ? undefined : value,
    ),
  );
  api.resource.status = stored;
  world.settle();
  expect(api.status).toBe(stored);
  expect(ask('wake')).toBe(1);
});

it('the simulation fails on an action that it does not know', () => {
  const { world, api } = onboarded();
  expect(() => world.perform(api, { type: 'shrink' })).toThrow(
    'does not know the action shrink',
  );
});

it('a workload that is at its floor is left alone', () => {
  const { api, ask } = onboarded({ 'sleep-replicas': '1' });
  expect([
    ask('pause'),
    api.status.phase,
    api.status.answers.pause.message,
  ]).toEqual([
    1,
    'Running',
    expect.stringContaining('keeps 1 replica while asleep'),
  ]);
});

it('a cycle of dependencies sleeps and wakes as one group', () => {
  const { world, api, pass, then } = onboarded({ 'depends-on': 'pong' });
  const pong = world.add('pong', 2, {
    'depends-on': 'api',
    'idle-after': '2h',
  });
  const both = count => [count, pong.replicas];
  pass(90 * MINUTE);
  expect(api.status.message).toBe('kept awake because it is needed by pong');
  expect(both(pass(32 * MINUTE))).toEqual([0, 0]);
  expect(both(then(() => world.ask(pong, 'wake')))).toEqual([1, 2]);
  then(() => [api, pong].forEach(one => world.ask(one, 'pause')));
  expect(both(pass(MINUTE))).toEqual([0, 0]);
});
