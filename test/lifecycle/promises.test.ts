import {
  CONTROL_PLANE_SOURCES,
  say,
  TARGET_GROUP_BINDINGS,
} from '@napwake/core';
import { HOUR, MINUTE } from '../harness/waiting';
import { World } from '../simulation/world';
import { onboarded } from './onboarded';

const PIN = 'autoscaling.keda.sh/paused-replicas';
const SATURDAY = '2030-01-19T10:00:00Z';
const WEEKDAYS = {
  'awake-hours': 'Mon-Fri 08:00-19:00 UTC',
  'off-hours': 'sleep',
};

describe('under KEDA', () => {
  it('a wake for two hours keeps the pin at the woken count for just that long', () => {
    const { api, ask, pass } = onboarded({}, { keda: {} });
    ask('pause');
    ask('wake', '2h');
    expect([pass(119 * MINUTE), api.keda[PIN]]).toEqual([1, '1']);
    expect([pass(2 * MINUTE), api.keda[PIN]]).toEqual([0, '0']);
  });

  it('a pause is refused while the ScaledObjects cannot be read', () => {
    const { world, api, ask, pass } = onboarded({}, { keda: {} });
    world.canSeeKeda = false;
    expect([
      ask('pause'),
      pass(2 * HOUR),
      api.status.answers.pause,
    ]).toMatchObject([
      1,
      1,
      {
        outcome: 'refused',
        message: expect.stringContaining('ScaledObject could not be read'),
      },
    ]);
  });

  it.each([
    ['a request', ({ ask, pass }) => [ask('wake'), pass(MINUTE)], [0, 1]],
    [
      'the emergency stop',
      ({ world, then }) => [then(() => (world.emergencyStop = true))],
      [1],
    ],
  ])(
    "%s wakes it although they cannot, says so, and loses no value of the user's",
    (_cause, wake, counts) => {
      const scene = onboarded({}, { keda: { [PIN]: '5' } });
      const { world, api, ask, then } = scene;
      ask('pause');
      world.canSeeKeda = false;
      expect(wake(scene)).toEqual(counts);
      expect([api.keda[PIN], api.condition('KedaUnreadable').status]).toEqual([
        '1',
        'True',
      ]);
      then(() => (world.canSeeKeda = true));
      expect([api.keda, api.condition('KedaUnreadable')]).toEqual([
        { [PIN]: '5' },
        undefined,
      ]);
    },
  );
});

it('a keep-awake that was granted in dry-run outlasts the dry-run', () => {
  const { ask, set, pass } = onboarded(
    { ...WEEKDAYS, 'dry-run': 'true' },
    { at: SATURDAY },
  );
  ask('wake', '2h');
  pass(MINUTE);
  expect([
    set('dry-run', 'false'),
    pass(118 * MINUTE),
    pass(2 * MINUTE),
  ]).toEqual([1, 1, 0]);
});

it('the stay after a wake begins when a slow workload is ready', () => {
  const { api, ask, then, pass } = onboarded(
    { ...WEEKDAYS, 'idle-after': '2m' },
    { at: SATURDAY, startsSlowly: true },
  );
  expect([
    api.replicas,
    ask('wake'),
    pass(8 * MINUTE),
    then(() => api.start()),
    pass(MINUTE),
    pass(2 * MINUTE),
  ]).toEqual([0, 1, 1, 1, 1, 0]);
});

it('a CronJob resumes only when its database is ready', () => {
  const {
    world,
    api: db,
    ask,
    then,
    pass,
  } = onboarded({ 'idle-after': 'never' }, { startsSlowly: true });
  const job = world.add('job', 1, { 'depends-on': 'api' }, { kind: 'CronJob' });
  then(() => {});
  then(() => world.ask(job, 'pause'));
  expect([job.replicas, ask('pause')]).toEqual([0, 0]);
  then(() => world.ask(job, 'wake'));
  pass(20 * MINUTE);
  expect([db.replicas, job.replicas]).toEqual([1, 0]);
  then(() => db.start());
  expect(job.replicas).toBe(1);
});

it('a wake of the top of a long chain starts the bottom in one turn, and is not called woken', () => {
  const world = new World();
  const chain = Array.from({ length: 20 }, (_, at) =>
    world.add(
      `w${at}`,
      1,
      { 'idle-after': 'never', ...(at > 0 && { 'depends-on': `w${at - 1}` }) },
      { startsSlowly: true },
    ),
  );
  world.settle();
  for (const one of chain.toReversed()) {
    world.ask(one, 'pause');
    world.settle();
  }
  world.ask(chain.at(-1), 'wake');
  const looks = [];
  world.onReconcile = service =>
    service === chain[0] && looks.push(service.replicas);
  world.settle();
  expect(looks.indexOf(1)).toBeLessThanOrEqual(2);
  expect(chain.at(-1).status.answers.wake).toMatchObject({
    outcome: 'pending',
    message: expect.stringContaining('It wakes once w18 is ready'),
  });
});

it('a depends-on that cannot be read stops automatic pauses, and no message promises one', () => {
  const { api, pass } = onboarded({ 'depends-on': 'x'.repeat(200_000) });
  expect([
    pass(2 * HOUR),
    api.status.nextPause,
    api.status.message,
    api.condition('InvalidSetting').status,
  ]).toEqual([
    1,
    undefined,
    'stays awake. One of its Napwake settings is invalid. Correct it to let it sleep.',
    'True',
  ]);
});

it('nothing says that a request wakes what somebody else stopped', () => {
  const { world, api, then } = onboarded();
  then(() => (world.hasDoorman = true));
  expect(api.condition('WakeOnRequest').status).toBe('True');
  then(() => api.scale(0));
  expect(api.condition('WakeOnRequest')).toMatchObject({
    status: 'False',
    message: expect.stringContaining('will not wake it'),
  });
});

describe('a holiday', () => {
  it.each([
    '2030-12-24',
    '2030-12-24..2031-01-02',
    '24.12.2030',
    '12-25',
    'Dec 25',
  ])('in awake-hours, as %s, names the setting for it', date =>
    expect(
      onboarded({ 'awake-hours': date }).api.condition('InvalidSetting')
        .message,
    ).toContain('napwake.dev/days-off'),
  );

  it.each([
    '2030-01-08',
    '01-08',
    '2030/1/8',
    '2030-01-08 .. 2030-01-08',
    '12-24..01-08',
    '2029-05-01, 2030-01-08',
  ])('in days-off, as %s, has no hours', days => {
    const { jumpTo } = onboarded({ ...WEEKDAYS, 'days-off': days });
    expect([
      jumpTo('2030-01-08T10:00:00Z'),
      jumpTo('2030-01-09T10:00:00Z'),
    ]).toEqual([0, 1]);
  });

  it.each(['5/6', '2030-02-30', '2031-01-02..2030-12-24', 'Christmas'])(
    'in days-off, as %s, is refused',
    days =>
      expect(
        onboarded({ ...WEEKDAYS, 'days-off': days }).api.condition(
          'InvalidSetting',
        ).message,
      ).toContain('days-off'),
  );
});

it.each([
  [
    'Istio',
    { podLabels: { 'sidecar.istio.io/inject': 'true' } },
    [],
    'STRICT mTLS',
  ],
  [
    'an AWS load balancer',
    {},
    [
      [
        TARGET_GROUP_BINDINGS,
        { metadata: { name: 'b' }, spec: { serviceRef: { name: 'api' } } },
      ],
    ],
    '2.14',
  ],
])(
  'behind %s, nothing says that a request wakes it',
  (_what, fields, objects, why) => {
    const { world, api, then } = onboarded({}, fields);
    then(() => Object.assign(world, { hasDoorman: true, objects }));
    expect(api.condition('WakeOnRequest')).toMatchObject({
      status: 'False',
      message: expect.stringContaining(why),
    });
  },
);

describe('what the cluster itself needs is never paused', () => {
  const service = { namespace: 'default', name: 'api' };
  const refusalWith = (kind, fields) => {
    const { world, api, ask } = onboarded();
    world.objects = [
      [
        CONTROL_PLANE_SOURCES.find(source => source.kind === kind),
        { metadata: { name: 'checks' }, ...fields },
      ],
    ];
    return ask('pause') > 0 && say(world.observe(api).enrolment.why, 0);
  };
  it.each([
    [
      'ValidatingWebhookConfiguration',
      { webhooks: [{ failurePolicy: 'Fail', clientConfig: { service } }] },
      'refuse every write',
    ],
    [
      'MutatingWebhookConfiguration',
      { webhooks: [{ clientConfig: { service } }] },
      'refuse every write',
    ],
    ['APIService', { spec: { service } }, 'that API would fail'],
    [
      'CustomResourceDefinition',
      { spec: { conversion: { webhook: { clientConfig: { service } } } } },
      'could not be read',
    ],
  ])('%s', (kind, fields, why) =>
    expect(refusalWith(kind, fields)).toContain(why),
  );

  it('but a webhook that may fail is', () =>
    expect(
      refusalWith('MutatingWebhookConfiguration', {
        webhooks: [{ failurePolicy: 'Ignore', clientConfig: { service } }],
      }),
    ).toBe(false));

  it.each([
    ['kedacore/keda', 'KEDA'],
    ['argoproj/argo-rollouts', 'Argo Rollouts'],
  ])('%s', (image, name) => {
    const { world, api, ask } = onboarded({}, { image });
    expect([ask('pause'), say(world.observe(api).enrolment.why, 0)]).toEqual([
      1,
      expect.stringContaining(name),
    ]);
  });
});
