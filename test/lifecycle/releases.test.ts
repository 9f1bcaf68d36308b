import { lastKnownCount } from '@napwake/core';
import { HOUR, MINUTE } from '../harness/waiting';
import { underFlux } from '../simulation/underFlux';
import { onboarded } from './onboarded';

const NEVER = { 'idle-after': 'never' };

function deployed(settings = NEVER, spec = {}, fields = {}) {
  const scene = onboarded(settings, { replicas: 3, ready: 3, ...fields });
  const flux = underFlux(scene.world, scene.api, spec);
  scene.world.settle();
  return { ...scene, flux };
}

describe('an echo', () => {
  it('of the zero is undone, five times at most', () => {
    const { ask, then, flux, reasons } = deployed();
    expect([ask('pause'), ask('wake')]).toEqual([0, 3]);
    const counts = Array.from({ length: 6 }, () => then(() => flux.write(0)));
    expect(counts).toEqual([3, 3, 3, 3, 3, 0]);
    expect(reasons()).toContain('WakeRepeated');
  });

  it("is not Git's own zero, which a tool without the rule writes", () => {
    const { ask, then, flux } = deployed(NEVER, { ignore: [] });
    expect([ask('pause'), ask('wake'), then(() => flux.write(0))]).toEqual([
      0, 3, 0,
    ]);
  });

  it("of a person's zero is left alone", () => {
    const { api, ask, then, flux } = deployed();
    expect([ask('pause'), ask('wake')]).toEqual([0, 3]);
    expect([then(() => api.scale(0)), then(() => flux.write(0))]).toEqual([
      0, 0,
    ]);
  });

  it('of the pin on a ScaledObject is undone', () => {
    const { api, ask, then } = deployed(
      NEVER,
      {},
      { keda: {}, startsSlowly: true },
    );
    ask('pause');
    const pin = api.keda;
    expect(ask('wake')).toBe(3);
    Object.assign(api, { keda: pin, pinnedBy: 'argocd-controller' });
    expect(then(() => api.scale(0))).toBe(3);
    expect(api.keda['autoscaling.keda.sh/paused-replicas']).toBe('3');
  });

  it('is undone after opting out, and the ManagedWorkload goes once none can come', () => {
    const { api, ask, then, pass, flux } = deployed();
    ask('pause');
    expect(then(() => (api.labels['napwake.dev/managed'] = 'false'))).toBe(3);
    expect(then(() => flux.write(0))).toBe(3);
    pass(6 * MINUTE);
    expect(api.resource).toBeUndefined();
  });

  it("of the old count is no conflict, and the person's pause goes on", () => {
    const { api, ask, then, flux } = deployed();
    expect([ask('pause'), then(() => flux.write(3))]).toEqual([0, 0]);
    expect(api.status).toMatchObject({
      pause: { reason: 'request', requestedBy: 'someone' },
    });
    expect(api.status.conflict).toBeUndefined();
    expect(then(() => flux.write(3))).toBe(3);
    expect(api.status.conflict).toMatchObject({ tool: 'flux', despiteFix: {} });
  });
});

describe('a sync that checks health', () => {
  it('wakes it first, and with nothing new it sleeps again for the same reason', () => {
    const { api, then, pass, flux } = deployed({}, { wait: true });
    expect([pass(62 * MINUTE), then(flux.begin), pass(2 * MINUTE)]).toEqual([
      0, 3, 3,
    ]);
    expect(api.status.message).toContain(
      'Flux is syncing the Kustomization api',
    );
    expect([then(flux.finish), api.status.pause.reason]).toEqual([0, 'idle']);
  });

  it("does not end a person's pause within its hours", () => {
    const { ask, then, flux } = deployed(
      { 'awake-hours': 'daily 00:00-23:00 UTC' },
      { wait: true },
    );
    expect([ask('pause'), then(flux.begin), then(flux.finish)]).toEqual([
      0, 3, 0,
    ]);
  });

  it("does not put off a person's pause for an earlier conflict", () => {
    const { api, ask, then, flux } = deployed(NEVER, {
      wait: true,
      ignore: [],
    });
    expect([
      ask('pause'),
      then(() => flux.write(3)),
      api.status.conflict.tool,
    ]).toEqual([0, 3, 'flux']);
    flux.kustomization.spec.ignore = [{ paths: ['/spec/replicas'] }];
    expect([ask('pause'), then(flux.begin), then(flux.finish)]).toEqual([
      0, 3, 0,
    ]);
  });

  it('leaves it awake if it brings a new version', () => {
    const { api, ask, then, flux } = deployed(NEVER, { wait: true });
    expect([
      ask('pause'),
      then(flux.begin),
      then(() => api.deploy()),
      then(flux.finish),
    ]).toEqual([0, 3, 3, 3]);
  });

  it('keeps it awake for an hour at most, and does not wake it by trying again', () => {
    const { ask, then, pass, flux } = deployed(NEVER, { wait: true });
    expect([
      ask('pause'),
      then(flux.begin),
      pass(59 * MINUTE),
      pass(2 * MINUTE),
    ]).toEqual([0, 3, 3, 0]);
    expect([
      then(flux.finish),
      then(flux.begin),
      then(() => flux.begin('newer')),
    ]).toEqual([0, 0, 3]);
  });

  it('does not wait for what the workload depends on', () => {
    const { world, api, ask, then, set, flux } = deployed(NEVER, {
      wait: true,
    });
    const db = world.add('db', 1, NEVER, { startsSlowly: true });
    set('depends-on', 'db');
    world.readDependencies();
    ask('pause');
    then(() => world.ask(db, 'pause'));
    expect([
      api.replicas,
      db.replicas,
      then(flux.begin),
      db.replicas,
      db.ready,
    ]).toEqual([0, 0, 3, 1, 0]);
  });

  it('leaves the wake to a tool that sets the count, unless it takes ten seconds', () => {
    const { ask, then, pass, flux } = deployed(NEVER, {
      wait: true,
      ignore: [],
    });
    expect([ask('pause'), then(flux.begin), pass(9000), pass(2000)]).toEqual([
      0, 0, 0, 3,
    ]);
  });
});

it.each([
  ['a run at its interval', { wait: true }, 'old'],
  ['a release without health checks', {}, 'new'],
  ['a suspended Kustomization', { wait: true, suspend: true }, 'new'],
])('%s wakes nothing', (_name, spec, revision) => {
  const { ask, then, pass, flux } = deployed(NEVER, spec);
  expect([
    ask('pause'),
    then(() => flux.begin(revision)),
    pass(MINUTE),
  ]).toEqual([0, 0, 0]);
});

it('a pause that is asked for during a sync follows it', () => {
  const { api, ask, then, flux } = deployed();
  expect([then(flux.begin), ask('pause')]).toEqual([3, 3]);
  expect(api.status.message).toContain(
    'pauses, as requested, once the sync is over',
  );
  expect(then(flux.finish)).toBe(0);
});

describe('a release that never starts', () => {
  const TIMETABLE = {
    'awake-hours': 'Sun 12:00-13:00 UTC',
    'off-hours': 'sleep',
  };
  function broken(spec) {
    const scene = deployed(TIMETABLE, spec, { startsSlowly: true });
    expect([
      scene.pass(2 * HOUR),
      scene.then(() => scene.api.deploy()),
    ]).toEqual([0, 3]);
    return scene;
  }

  it('says that the old version is not running, and then once how to go back', () => {
    const { api, pass, then, reasons } = broken({});
    expect(api.status.message).toContain('the old version is not running');
    pass(15 * MINUTE);
    expect(api.condition('ReleaseFailed').message).toContain(
      'revert the change, and let Flux deploy that',
    );
    expect(reasons().filter(reason => reason.endsWith('Failed'))).toEqual([
      'ReleaseFailed',
    ]);
    then(() => api.start());
    expect([api.condition('ReleaseFailed'), api.status.release]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('is not paused where that would make it look healthy, and a person is warned', () => {
    const { api, ask, pass } = broken({ wait: true });
    expect([pass(5 * HOUR), ask('pause')]).toEqual([3, 0]);
    expect(api.status.answers.pause.warning).toContain(
      'Flux would report it as healthy',
    );
  });

  it('is paused where nothing checks it', () =>
    expect(broken({}).pass(5 * HOUR)).toBe(0));
});

it('a wake of what somebody else stopped offers the count that it last had', () => {
  const { api, ask, then } = onboarded(NEVER);
  expect([
    then(() => api.scale(5)),
    then(() => api.scale(0)),
    ask('wake'),
  ]).toEqual([5, 0, 0]);
  expect(lastKnownCount(api.read().workload, api.status)).toBe(5);
  expect(api.status.answers.wake.message).toContain(
    'kubectl scale deployment/api -n default --replicas=5',
  );
});
