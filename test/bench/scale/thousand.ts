import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median } from '../measuring';
import { bareScaling, floorBesideWatch } from './floors';
import { p99, readsAmidBulkCalls, secondClient } from './neighbours';
import { installArgoCd } from './population';
import {
  endTimetable,
  heapWithoutWorkloads,
  seconds,
  startWith,
  threeRounds,
  turn,
} from './rounds';
import { startSubject } from './subject';

/** What speed costs the second client when there is no controller at all. */
async function* barePaces({ sandbox }, services, listUntil, idle) {
  const paces = [16, 4, 2, 1].map(atOnce => ({ atOnce, took: [], lists: [] }));
  for (let round = 0; round < 3; round++)
    for (const { atOnce, took, lists } of paces) {
      took.push(await bareScaling(sandbox, services, 0, atOnce));
      lists.push(
        ...(await listUntil(bareScaling(sandbox, services, 1, atOnce))),
      );
    }
  for (const { atOnce, took, lists } of paces) {
    yield figure(
      `  during bare patches, ${atOnce} at a time`,
      p99(lists) / idle,
      'times',
    );
    yield figure(
      '    those against the floor',
      median(took) / median(paces[0].took),
      'times',
    );
  }
}

async function* besideAnotherClient(rig, services) {
  const listUntil = await secondClient(rig.sandbox);
  const times = { idle: [], wake: [] };
  for (let round = 0; round < 3; round++) {
    await turn(rig, 'asleep', services);
    times.idle.push(...(await listUntil(sleep(3000))));
    await turn(rig, 'awake', services, async done =>
      times.wake.push(...(await listUntil(done))),
    );
  }
  await rig.backend.stop();
  const idle = p99(times.idle);
  yield figure("A second client's list, idle p99", idle, 'ms');
  yield figure('  during a wake of 1,000', p99(times.wake) / idle, 'times');
  yield* barePaces(rig, services, listUntil, idle);
}

/** Returns what the figures for 10,000 are held against. */
export async function* measureThousand(rig, services) {
  await installArgoCd(rig.sandbox.api);
  rig.emptyHeap = await heapWithoutWorkloads(rig);
  const start = await startWith(rig, services, services);
  const rounds = await threeRounds(rig, services);
  const { typical, ratio, spread } = rounds;
  const unsteadiness = floor =>
    figure('  its slowest round against its fastest', spread(floor), 'times');
  const ownPart = what =>
    figure(
      "    of that, the backend's processor time, over all cores",
      ratio(`${what}Work`, `${what}Floor`) / availableParallelism(),
      'times',
    );
  yield seconds('The floor: 1,000 bare scale patches', typical('wakeFloor'));
  yield unsteadiness('wakeFloor');
  yield seconds('Wake 1,000', typical('wake'));
  yield figure('  against the floor', ratio('wake', 'wakeFloor'), 'times');
  yield ownPart('wake');
  yield seconds('The bare writes of 1,000 pauses', typical('pauseFloor'));
  yield unsteadiness('pauseFloor');
  yield seconds('Pause 1,000', typical('pause'));
  yield figure('  against those', ratio('pause', 'pauseFloor'), 'times');
  yield ownPart('pause');
  yield* besideAnotherClient(rig, services);
  yield figure(
    'The floor beside a bare watch',
    await floorBesideWatch(rig.sandbox, services),
    'times',
  );

  await (rig.backend = await startSubject(rig)).untilQuiet(services.length);
  await endTimetable(rig, services);
  yield* readsAmidBulkCalls(rig, services);
  return { ...start, ...rounds };
}
