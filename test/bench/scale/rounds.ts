import { startSurroundings } from '../../harness/backendProcess/surroundings';
import { figure } from '../measuring';
import { bareListing } from './floors';
import { grow, removeTimetable, setTimetable } from './population';
import { startSubject } from './subject';

export const seconds = (name, milliseconds) =>
  figure(name, milliseconds / 1000, 's');
export const megabytes = bytes => bytes / 2 ** 20;

/** Notes the event loop's delay during each step by itself, so that a long quiet one hides nothing. */
export async function during(rig, name, work) {
  await rig.backend.ask('eventLoopDelay');
  const result = await work();
  rig.delays.push({ name, ...(await rig.backend.ask('eventLoopDelay')) });
  return result;
}

export function* delayFigures({ delays }) {
  const worst = key => delays.toSorted((a, b) => b[key] - a[key])[0];
  yield figure(
    `Event-loop delay, p99 of the worst step (${worst('p99').name})`,
    worst('p99').p99,
    'ms',
    50,
  );
  yield figure(
    `  the longest of all (${worst('max').name})`,
    worst('max').max,
    'ms',
  );
}

export async function heapWithoutWorkloads(rig) {
  rig.backend = await startSubject(rig);
  const heap = await rig.backend.ask('heap');
  await rig.backend.stop();
  return heap;
}

/** Has a first backend take them on. */
export async function takeOn(rig, count, nodeFlags = undefined) {
  rig.backend = await startSubject({ ...rig, nodeFlags });
  await during(rig, `taking on ${count}`, () => rig.backend.untilQuiet(count));
}

export async function timeStart(rig, count) {
  rig.backend = await startSubject(rig);
  rig.delays.push({
    name: `the start with ${count}`,
    ...(await rig.backend.ask('eventLoopDelay')),
  });
  await rig.backend.untilQuiet(count);
  return {
    start: rig.backend.timeToReady,
    heap: (await rig.backend.ask('heap')) - rig.emptyHeap,
  };
}

export async function startWith(rig, services, added) {
  await grow(rig, added);
  await takeOn(rig, services.length);
  await rig.backend.stop();
  const listing = await bareListing(rig.sandbox);
  return { listing, ...(await timeStart(rig, services.length)) };
}

/** Milliseconds until the last is scaled. `meanwhile` gets a promise of that moment. */
export function turn(rig, state, services, meanwhile = async _done => {}) {
  const { api } = rig.sandbox;
  return during(rig, `making ${services.length} ${state}`, async () => {
    const done = rig.backend.timeScaling(
      state === 'asleep' ? 'down' : 'up',
      services.length,
      () => setTimetable(api, state),
    );
    const [time] = await Promise.all([done, meanwhile(done)]);
    await rig.backend.untilQuiet(services.length);
    return time;
  });
}

export async function endTimetable(rig, services) {
  await removeTimetable(rig.sandbox.api);
  await rig.backend.untilQuiet(services.length);
}

/** One backend process on PostgreSQL, against API servers without controllers. */
export const onRig = measure =>
  async function* measured() {
    const rig = {
      ...(await startSurroundings({ controllers: false })),
      others: [],
      delays: [],
    };
    try {
      yield* measure(rig);
    } finally {
      await rig.backend?.stop();
      await Promise.all([rig, ...rig.others].map(one => one.remove()));
    }
  };
