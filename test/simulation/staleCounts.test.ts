import fc from 'fast-check';
import { MINUTE } from '../harness/waiting';
import { underFlux } from './underFlux';
import { World } from './world';

/** What happens between the tool's read of the count and its write. */
const MEANWHILE = [
  'nothing',
  'pause',
  'wake',
  'deploy',
  'scale up by hand',
  'emergency stop',
];

const sync = fc.record({
  before: fc.constantFrom('pause', 'wake', 'wake', 'stop by hand', 'nothing'),
  meanwhile: fc.constantFrom(...MEANWHILE),
  isTwice: fc.boolean(),
  killAfter: fc.constantFrom(Infinity, Infinity, 1, 2, 3),
});

/** Keeps its own account of what people wanted last, and holds the cluster to it after each sync. */
function liveThrough(syncs, floor, seen) {
  const world = new World();
  const api = world.add('api', 3, {
    'idle-after': 'never',
    ...(floor && { 'sleep-replicas': String(floor) }),
  });
  const flux = underFlux(world, api);
  let wish = 'awake';
  const endPause = () => (wish = wish === 'asleep' ? 'awake' : wish);
  const acts = {
    nothing() {},
    pause() {
      if (wish !== 'awake') return;
      world.ask(api, 'pause');
      wish = 'asleep';
    },
    wake: () => [world.ask(api, 'wake'), endPause()],
    deploy: () => [api.deploy(), endPause()],
    'emergency stop': () => [(world.emergencyStop = true), endPause()],
    'scale up by hand': () => wish === 'asleep' && [api.scale(3), endPause()],
    'stop by hand': () =>
      wish === 'awake' && [api.scale(floor), (wish = 'stopped')],
  };
  world.settle();

  for (const { before, meanwhile, isTwice, killAfter } of syncs) {
    acts[before]();
    world.settle();
    // Any sooner, and a second scale by hand would look like a program's.
    world.step(2 * MINUTE);
    const read = api.replicas;
    acts[meanwhile]();
    world.settle(killAfter);
    world.settle();
    const echoes = read !== api.replicas;
    for (let left = isTwice ? 2 : 1; left > 0; left--) {
      flux.write(read);
      world.settle(killAfter);
      world.step(1000);
    }
    world.emergencyStop = false;
    world.step(MINUTE);

    const isConflict = api.status.conflict !== undefined;
    // Only a pause that is undone twice running is named a conflict, and then Napwake backs off.
    if (isConflict)
      expect([echoes, wish, api.replicas]).toEqual([true, 'asleep', 3]);
    else
      expect({ wish, replicas: api.replicas }).toEqual({
        wish,
        replicas: wish === 'awake' ? 3 : floor,
      });
    if (echoes || wish === 'stopped') seen.add(isConflict ? 'conflict' : wish);
    if (isConflict) return;
    if (wish === 'stopped') {
      api.scale(3);
      wish = 'awake';
      world.step(MINUTE);
    }
  }
}

it.each([0, 1])(
  'with a floor of %i, a tool that writes stale counts changes nothing that people asked for',
  floor => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.array(sync, { minLength: 5, maxLength: 12 }), syncs =>
        liveThrough(syncs, floor, seen),
      ),
      { seed: 27, numRuns: Number(process.env.NAPWAKE_WEEKS ?? 10) * 6 },
    );
    expect([...seen].sort()).toEqual([
      'asleep',
      'awake',
      'conflict',
      'stopped',
    ]);
  },
);
