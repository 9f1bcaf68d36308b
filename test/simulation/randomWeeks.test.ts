import fc from 'fast-check';
import { HOUR, MINUTE } from '../harness/waiting';
import { World } from './world';

const WEEKS = Number(process.env.NAPWAKE_WEEKS ?? 10);

const SETTINGS = [
  ['dry-run', 'true', 'perhaps', undefined, undefined],
  ['idle-after', '10m', '2h', 'never', '30', undefined],
  [
    'awake-hours',
    'Mon-Fri 08:00-19:00 Europe/Berlin',
    'daily 22:00-06:00 UTC',
    'Mon IST',
    undefined,
  ],
  ['off-hours', 'sleep', 'idle'],
  ['last-activity', '2030-01-07T09:00:00Z', '2030-01-09T09:00:00Z', undefined],
  ['active-until', '2030-01-08T12:00:00Z', undefined],
];

const weighted = (weight, ...parts) => ({
  weight,
  arbitrary: fc.tuple(
    ...parts.map(part => (typeof part === 'string' ? fc.constant(part) : part)),
  ),
});
const which = fc.nat(3);
const count = fc.integer({ min: 1, max: 9 });

const event = fc.oneof(
  weighted(12, 'wait', which, fc.constantFrom(1, 20, 45, 70, 200, 600)),
  weighted(3, 'use', which, fc.boolean()),
  weighted(4, 'sync', which, count),
  weighted(2, 'scale', which, fc.nat(4)),
  weighted(1, 'deploy', which),
  weighted(3, 'pause', which),
  weighted(2, 'wake', which, fc.constantFrom(undefined, '2h')),
  weighted(
    4,
    'set',
    which,
    fc.constantFrom(
      ...SETTINGS.flatMap(([name, ...values]) =>
        values.map(value => [name, value]),
      ),
    ),
  ),
  weighted(1, 'metrics', which, fc.constantFrom(true, true, false)),
  weighted(1, 'outage', which, fc.constantFrom(5, 300, 2000)),
  weighted(1, 'replace', which),
  weighted(1, 'deleteResource', which),
  weighted(1, 'optOut', which, fc.boolean()),
);

/** Each event, and after how many writes the controller is then killed. */
const week = fc.array(
  fc.tuple(event, fc.constantFrom(Infinity, Infinity, Infinity, 1, 2, 3, 4)),
  { minLength: 90, maxLength: 130 },
);

const LET_GO = {
  'opting out': (_world, service) =>
    (service.labels['napwake.dev/managed'] = 'false'),
  'dry-run': (_world, service) => service.set('dry-run', 'true'),
  'the emergency stop': world => (world.emergencyStop = true),
};

/** Keeps its own account of who set what, apart from anything that Napwake records. */
function liveThrough(events, letGo, seen) {
  const world = new World(45 * MINUTE);
  world.hasDoorman = true;
  // web needs a cycle of two, which needs db.
  const services = [
    world.add('web', 2, {
      'depends-on': 'a',
      'awake-hours': 'Mon-Fri 08:00-19:00 UTC',
      'off-hours': 'sleep',
    }),
    world.add('a', 3, { 'depends-on': 'b' }),
    world.add('b', 4, { 'depends-on': 'a, db' }),
    world.add('db', 1, {}, { keda: {} }),
  ];
  const truth = new Map(
    services.map(service => [
      service,
      { count: service.replicas, pausedByUs: false, conflictAt: -Infinity },
    ]),
  );
  const setByOthers = (service, replicas, owner) => {
    if (replicas === service.replicas) return;
    const account = truth.get(service);
    if (owner && account.pausedByUs && service.resource)
      Object.assign(account, {
        conflictAt: world.now,
        conflicts: ++seen.conflicts,
      });
    Object.assign(account, { count: replicas, pausedByUs: false });
    if (owner) service.apply(owner, replicas, world.now);
    else service.scale(replicas);
  };

  world.onScale = (service, replicas, { settings, signals }) => {
    const account = truth.get(service);
    if (replicas > 0) {
      expect({ pausedByUs: account.pausedByUs, replicas }).toEqual({
        pausedByUs: true,
        replicas: account.count,
      });
    } else {
      expect([
        service.record,
        service.status.pause.previousReplicas,
        settings.values['dry-run'],
      ]).toEqual([String(account.count), account.count, false]);
      // Callers must find the doorman, and the count's owner must be on record, before the pods go.
      expect(
        world.now - Date.parse(service.route.mark.since),
      ).toBeGreaterThanOrEqual(3000);
      expect(service.status.evidence !== undefined).toBe(
        service.applied.manager !== 'kubectl',
      );
      const { reason } = service.status.pause;
      seen[reason] = (seen[reason] ?? 0) + 1;
      const isByRule =
        !service.resource.metadata.annotations['napwake.dev/pause-requested'] ||
        service.status.answers?.pause?.request ===
          service.resource.metadata.annotations['napwake.dev/pause-requested'];
      const bySignals =
        settings.values['idle-after'] !== 'never' &&
        !(
          settings.values['off-hours'] === 'sleep' &&
          settings.values['awake-hours']
        );
      const forbidden = {
        afterConflict: world.now < account.conflictAt + HOUR,
        inDoubt: settings.inDoubt,
        unreadable: bySignals && signals().problem !== undefined,
      };
      expect(
        isByRule && Object.keys(forbidden).find(key => forbidden[key]),
      ).toBeFalsy();
    }
    account.pausedByUs = replicas === 0;
  };

  const happenings = {
    wait(_service, minutes) {
      for (let left = minutes; left > 0; left -= 40)
        world.step(Math.min(left, 40) * MINUTE);
    },
    use: (service, isBusy) => (service.isBusy = isBusy),
    sync: (service, replicas) =>
      setByOthers(service, replicas, 'kustomize-controller'),
    scale: (service, replicas) => setByOthers(service, replicas),
    deploy: service => service.deploy(),
    pause: service => world.ask(service, 'pause'),
    wake: (service, wakeFor) => world.ask(service, 'wake', wakeFor),
    set: (service, [name, value]) => service.set(name, value),
    metrics: (_service, work) => (world.metricsWork = work),
    outage(_service, minutes) {
      world.now += minutes * MINUTE;
      world.restart();
    },
    replace: service => service.set('paused-from', undefined),
    deleteResource(service) {
      service.resource = undefined;
      truth.get(service).conflictAt = -Infinity;
    },
    optOut(service, out) {
      service.labels['napwake.dev/managed'] = String(!out);
      if (out) truth.get(service).conflictAt = -Infinity;
    },
  };

  world.settle();
  for (const [[name, index, argument], killAfter] of events) {
    happenings[name](services[index], argument);
    world.settle(killAfter);
    world.settle();
    expect(services.map(service => service.route !== undefined)).toEqual(
      services.map(
        service =>
          truth.get(service).pausedByUs && service.resource !== undefined,
      ),
    );
    // Nothing may run while something that it needs is asleep by our hand.
    const asleep = services
      .filter(service => truth.get(service).pausedByUs)
      .map(service => service.name);
    const needed = services
      .filter(service => service.replicas > 0)
      .flatMap(
        service =>
          service.annotations['napwake.dev/depends-on']?.split(', ') ?? [],
      );
    expect(asleep.filter(sleeper => needed.includes(sleeper))).toEqual([]);
  }
  seen.days += (world.now - Date.parse('2030-01-07')) / (24 * HOUR);

  services.forEach(service => letGo(world, service));
  world.settle();
  return {
    replicas: services.map(({ replicas }) => replicas),
    counts: [...truth.values()].map(account => account.count),
  };
}

it.each(Object.keys(LET_GO))(
  'through random weeks no count is lost and no rule is broken, and %s then wakes everything',
  way => {
    const seen = { conflicts: 0, days: 0 };
    fc.assert(
      fc.property(week, events => {
        const { replicas, counts } = liveThrough(events, LET_GO[way], seen);
        expect(replicas).toEqual(counts);
      }),
      { seed: way.length, numRuns: WEEKS, endOnFailure: true },
    );
    // The weeks must have held each thing that the rules are about.
    expect(
      ['request', 'idle', 'off-hours', 'conflict', 'conflicts'].filter(
        kind => !seen[kind],
      ),
    ).toEqual([]);
    expect(seen.days / WEEKS).toBeGreaterThan(5);
  },
);
