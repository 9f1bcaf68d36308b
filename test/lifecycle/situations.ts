import { HOUR, MINUTE } from '../harness/waiting';
import { underFlux } from '../simulation/underFlux';
import { World } from '../simulation/world';

/** Has the controller make one write at a time, and die, until the workload is in that state. */
function stopAt(state, world, api) {
  for (let writes = 0; world.stateOf(api) !== state; writes++) {
    if (writes > 20) throw new Error(`It never got to ${state}.`);
    world.settle(1);
  }
}

const WAYS_INTO = {};

const after =
  (state, ...steps) =>
  (world, api) => {
    WAYS_INTO[state](world, api);
    for (const step of steps) step(world, api);
  };
const settle = world => world.settle();
const until = state => (world, api) => stopAt(state, world, api);

/** All that can be observed of a workload, in any state.  */
export const OBSERVED = {
  nothing: () => {},
  'a pause request': (world, api) => world.ask(api, 'pause'),
  'a wake request': (world, api) => world.ask(api, 'wake'),
  'a wake request, with a dependency asleep'(world, api) {
    api.set('depends-on', 'db');
    world.readDependencies();
    world.ask(api, 'wake');
  },
  'an hour without use': world => world.pass(HOUR + MINUTE),
  'an hour of CPU use'(world, api) {
    api.isBusy = true;
    world.pass(HOUR + MINUTE);
  },
  'an hour with no controller'(world) {
    world.now += HOUR;
    world.restart();
  },
  'a full queue'(world, api) {
    api.hasQueue = true;
    world.pass(2 * MINUTE);
  },
  'its hours begin'(world, api) {
    api.set('awake-hours', 'daily 03:00-04:00 UTC');
    world.now = Date.parse('2030-01-07T03:00:00Z');
  },
  'a deploy': (_world, api) => api.deploy(),
  'a GitOps sync to 5': (world, api) =>
    api.apply('kustomize-controller', 5, ++world.now),
  'a scale to 4 by hand': (_world, api) => api.scale(4),
  'a scale to 0 by hand': (_world, api) => api.scale(0),
  'pods get ready': world => world.services.forEach(one => one.start()),
  'a dependent runs': world =>
    world.add('web', 1, { 'depends-on': 'api', 'idle-after': 'never' }),
  'opting out': (_world, api) => (api.labels['napwake.dev/managed'] = 'false'),
  'dry-run': (_world, api) => api.set('dry-run', 'true'),
  'the emergency stop': world => (world.emergencyStop = true),
  'its annotation is lost': (_world, api) => api.set('paused-from', undefined),
  'its ManagedWorkload is deleted': (_world, api) =>
    Object.assign(api, { resource: undefined, usersResource: undefined }),
  "a user's ManagedWorkload"(_world, api) {
    const { metadata, ...rest } = api.createResource('own');
    api.usersResource ??= { ...rest, metadata: { ...metadata, labels: {} } };
  },
  'the workload is being deleted': (world, api) =>
    (api.deletedAt = new Date(world.now).toISOString()),
};

/** Each state is reached by the controller's own writes, from a new workload with two replicas. */
Object.assign(WAYS_INTO, {
  new: () => {},
  unmanaged: (_world, api) => delete api.labels['napwake.dev/managed'],
  awake: settle,
  'dry-run-asleep': after(
    'awake',
    OBSERVED['dry-run'],
    OBSERVED['an hour without use'],
    settle,
  ),
  pausing: after('awake', OBSERVED['a pause request'], until('pausing')),
  'pause-overtaken': after('pausing', (_world, api) => api.scale(3)),
  'left-shrunk': after(
    'awake',
    (_world, api) => {
      api.set('sleep-mode', 'shrink');
      api.runPods();
    },
    OBSERVED['a pause request'],
    settle,
    // As when the cluster refuses the last resize of a pause.
    (_world, api) =>
      (api.resource.status = {
        ...api.status,
        phase: 'Running',
        pause: undefined,
      }),
  ),
  'just-paused': after('pausing', until('just-paused')),
  asleep: after('pausing', settle),
  'pause-undone': after('asleep', OBSERVED['a GitOps sync to 5']),
  waking: after(
    'asleep',
    OBSERVED['a wake request, with a dependency asleep'],
    settle,
  ),
  'just-woken': after(
    'asleep',
    OBSERVED['a wake request'],
    until('just-woken'),
  ),
  starting: after('just-woken', settle),
  'wake-undone': after(
    'just-woken',
    until('starting'),
    OBSERVED['a scale to 0 by hand'],
  ),
  'wake-echoed': (world, api) => {
    const flux = underFlux(world, api);
    after('starting', OBSERVED['pods get ready'], settle)(world, api);
    flux.write(0);
  },
  'just-started': after('starting', OBSERVED['pods get ready']),
  stopped: after('awake', OBSERVED['a scale to 0 by hand'], settle),
  restarted: after('stopped', OBSERVED['a scale to 4 by hand']),
  orphaned: after('asleep', OBSERVED['its ManagedWorkload is deleted']),
  'handing-over': after('asleep', OBSERVED["a user's ManagedWorkload"]),
  'out-of-date': after('asleep', OBSERVED['the workload is being deleted']),
});

/** What comes of observing that in that state, once the controller is at rest, in the form of a row of the table. */
export function outcomeOf(state, observed) {
  const world = Object.assign(new World(), { hasDoorman: true });
  const db = world.add('db', 1, {}, { startsSlowly: true });
  // The doorman holds no call to it, so its dependents wait.
  db.service = { ...db.service, isHeadless: true };
  world.settle();
  world.ask(db, 'pause');
  world.settle();
  const api = world.add('api', 2, {}, { startsSlowly: true });
  WAYS_INTO[state](world, api);
  if (world.stateOf(api) !== state)
    throw new Error(`The way into ${state} led to ${world.stateOf(api)}.`);
  const path = [];
  api.events = [];
  world.onReconcile = (service, name) =>
    service === api && path.at(-1) !== name && path.push(name);
  OBSERVED[observed](world, api);
  world.settle();
  return [
    path.join(' > '),
    api.replicas,
    ...api.events.map(({ reason }) => reason),
  ];
}
