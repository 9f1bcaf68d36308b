import {
  DISRUPTION_BUDGETS,
  freedBy,
  headlineIn,
  HPAS,
  sleepStateOf,
} from '@napwake/core';
import { HOUR, MINUTE } from '../harness/waiting';
import { onboarded } from './onboarded';

const stateOf = api => sleepStateOf(api.read().workload, api.status);
const messageOf = api => headlineIn(api.read().workload, api.status).message;

function withReplicas(count, settings = {}, fields = {}) {
  const scene = onboarded(settings, fields);
  scene.then(() => {
    scene.api.scale(count);
    scene.api.start();
  });
  return scene;
}

it('pods that hang in Terminating are neither asleep nor saved, until they go', () => {
  const { api, world, ask, pass, then, reasons } = withReplicas(
    3,
    {},
    { podsHang: true },
  );
  const freed = () => freedBy(world.observe(api)).cpu;
  ask('pause');
  expect([stateOf(api), messageOf(api)]).toEqual([
    'falling-asleep',
    expect.stringContaining('3 pods have not stopped'),
  ]);
  pass(MINUTE);
  expect([
    stateOf(api),
    messageOf(api),
    freed(),
    api.status.pause.freed.since,
  ]).toEqual([
    'falling-asleep',
    expect.stringMatching(/3 pods still exist.*finalizer example.com\/hold/),
    0,
    api.status.pause.pausedAt,
  ]);
  then(() => api.letPodsGo());
  expect([
    stateOf(api),
    freed(),
    api.condition('PodsRemain'),
    reasons(),
  ]).toEqual(['asleep', 3, undefined, ['Paused', 'PodsRemain']]);
});

it('a wake whose pods never get ready shows as failed, until they are', () => {
  const { api, ask, pass, then } = withReplicas(2, {}, { startsSlowly: true });
  ask('pause');
  ask('wake');
  pass(9 * MINUTE);
  expect(stateOf(api)).toBe('waking');
  pass(3 * HOUR);
  expect([
    stateOf(api),
    messageOf(api),
    api.condition('SignalUnreadable'),
  ]).toEqual([
    'failed',
    'failed to wake. Its pods have not started. They are still Pending.',
    undefined,
  ]);
  then(() => (api.ready = 1));
  expect([stateOf(api), api.condition('PodsNotReady').message]).toEqual([
    'awake',
    expect.stringContaining('Only 1 of its 2 pods is ready'),
  ]);
  then(() => api.start());
  expect(api.condition('PodsNotReady')).toBeUndefined();
});

it('a workload whose pods are all Pending says so, with no pause time and no blame for the metrics', () => {
  const { api, pass } = onboarded(
    { 'idle-after': '30s' },
    { ready: 0, createdAt: '2030-01-07T00:00:00Z' },
  );
  const seen = [MINUTE, 5 * MINUTE, HOUR].map(time => {
    pass(time);
    expect([
      messageOf(api),
      api.status.nextPause,
      api.condition('SignalUnreadable'),
    ]).toEqual([
      expect.stringContaining('Its pods have not started'),
      undefined,
      undefined,
    ]);
    return stateOf(api);
  });
  expect(seen).toEqual(['waking', 'waking', 'failed']);
});

it.each([2, 1])(
  'a wake from a floor of 2 under an HPA with a maximum of %i ends, and later requests are answered',
  maxReplicas => {
    const { api, world, ask } = withReplicas(5, { 'sleep-replicas': '2' });
    ask('pause');
    world.objects.push([
      HPAS,
      {
        metadata: { name: 'api' },
        spec: { scaleTargetRef: { name: 'api' }, maxReplicas },
      },
    ]);
    expect([
      ask('wake'),
      stateOf(api),
      api.status.answers.wake.outcome,
      api.annotations,
    ]).toEqual([2, 'awake', 'woken', { 'napwake.dev/sleep-replicas': '2' }]);
    ask('wake');
    expect(api.status.answers.wake.outcome).toBe('unchanged');
  },
);

it('a status that waits for a generation which never comes is put right', () => {
  const { api, ask, pass } = onboarded();
  ask('pause');
  const { observed } = api.status;
  api.resource.status = {
    ...api.status,
    observed: { ...observed, generation: observed.generation + 5 },
  };
  expect([ask('wake'), pass(MINUTE)]).toEqual([0, 1]);
});

it.each([
  [{ minAvailable: 1 }, true],
  [{ minAvailable: '50%' }, true],
  [{ maxUnavailable: 0 }, true],
  [{ maxUnavailable: '25%' }, false],
  [{ minAvailable: 0 }, false],
  [{ minAvailable: 1, selector: { matchLabels: { app: 'other' } } }, false],
  [{ minAvailable: 1, selector: undefined }, false],
])('at a floor of one, the budget %j blocks a drain: %s', (spec, blocks) => {
  const { api, world, ask } = withReplicas(3, { 'sleep-replicas': '1' });
  world.objects.push([
    DISRUPTION_BUDGETS,
    {
      metadata: { name: 'api-budget' },
      spec: { selector: { matchLabels: { app: 'api' } }, ...spec },
    },
  ]);
  ask('pause');
  expect(
    [
      api.condition('BlocksDrain')?.message,
      api.status.answers.pause.warning,
    ].map((text = '') => text.includes('PodDisruptionBudget api-budget')),
  ).toEqual([blocks, blocks]);
});

it('a shrunk pod that is evicted again and again is left at its full size, until the next pause', () => {
  const { api, ask, then } = onboarded({ 'sleep-mode': 'shrink' });
  const cpu = () => api.pods[0].spec.containers[0].resources.requests.cpu;
  then(() => api.runPods());
  ask('pause');
  const sizes = [1, 2, 3].map(round => {
    then(() => {
      api.runPods();
      api.pods[0].metadata.uid = `replacement-${round}`;
    });
    return cpu();
  });
  expect([sizes, api.condition('ShrinkLoop').message]).toEqual([
    ['10m', '1', '1'],
    expect.stringContaining('karpenter.sh/do-not-disrupt'),
  ]);
  ask('wake');
  ask('pause');
  expect([cpu(), api.condition('ShrinkLoop')]).toEqual(['10m', undefined]);
});

it('ready pods that have no metrics keep it awake, and no pause is promised for a time that has passed', () => {
  const { api, pass } = onboarded(
    { 'idle-after': '30s' },
    { lacksMetrics: true },
  );
  expect([pass(2 * MINUTE), api.status.message]).toEqual([
    1,
    expect.stringContaining('waiting for usage metrics'),
  ]);
  expect([pass(HOUR), api.condition('SignalUnreadable').message]).toEqual([
    1,
    expect.stringContaining('no CPU figures for some of its pods'),
  ]);
});
