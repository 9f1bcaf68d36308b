import { startSandbox } from '../../harness/sandbox';
import { figure, median } from '../measuring';
import { writesSoFar } from '../peers/witness';
import { churn } from './churn';
import { readsAmidBulkCalls } from './neighbours';
import { grow, installArgoCd, servicesUpTo } from './population';
import { giveWay } from './priority';
import {
  requestsDuring,
  syncToConflict,
  tabCalls,
  wakesAmidPauses,
} from './requests';
import {
  delayFigures,
  during,
  endTimetable,
  heapWithoutWorkloads,
  megabytes,
  onRig,
  seconds,
  startWith,
  takeOn,
  timeStart,
  turn,
} from './rounds';
import { DEFAULT_CATALOG } from './subject';

const CHURN_MINUTES = Number(process.env.NAPWAKE_CHURN_MINUTES ?? 20);

async function* whileQuiet(rig, all) {
  const { sandbox, backend } = rig;
  const {
    result: p99,
    reads,
    writes,
  } = await during(rig, 'calls of the tab', () =>
    requestsDuring(sandbox, () => tabCalls(backend, all)),
  );
  yield figure("The tab's call for 70 s, with 10,000, p99", p99, 'ms', 25);
  yield figure('  requests to the API server meanwhile', reads + writes, '', 0);
}

async function* amidPauses(rig, all) {
  const woken = all.slice(0, 10);
  // Under a rule that ignores replicas, such a write is only a late one, and no conflict.
  const synced = all
    .slice(10)
    .filter(({ hasRule }) => !hasRule)
    .slice(0, 300);
  let oneWake;
  await turn(rig, 'asleep', all, async () => {
    oneWake = await wakesAmidPauses(rig.backend, woken);
  });
  yield figure(
    'One wake while over 1,000 pauses wait, slowest of 10',
    oneWake,
    'ms',
    250,
  );
  yield figure(
    'From a sync to the conflict in the API, with 10,000, p99',
    await during(rig, 'syncs', () =>
      syncToConflict(rig.sandbox, rig.backend, synced),
    ),
    'ms',
    250,
  );
  await turn(
    rig,
    'awake',
    all.filter(one => !woken.includes(one) && !synced.includes(one)),
  );
}

async function* underChurn(rig, services) {
  const heaps = await during(rig, 'churn', () =>
    churn(rig.sandbox, rig.backend, services, CHURN_MINUTES),
  );
  const quarter = Math.ceil(heaps.length / 4);
  yield figure(
    `Added heap, the most in ${CHURN_MINUTES} minutes of churn`,
    megabytes(Math.max(...heaps) - rig.emptyHeap),
    'MB',
    100,
  );
  yield figure(
    '  its growth from the first quarter to the last',
    megabytes(median(heaps.slice(-quarter)) - median(heaps.slice(0, quarter))),
    'MB',
    3,
  );
}

async function* measureTenThousand(rig) {
  const all = servicesUpTo(10_000);
  const first = all.slice(0, 1000);
  await installArgoCd(rig.sandbox.api);
  rig.emptyHeap = await heapWithoutWorkloads(rig);
  const small = await startWith(rig, first, first);
  await rig.backend.stop();

  const large = await startWith(rig, all, all.slice(1000));
  yield seconds('A bare paged list, with 10,000', large.listing);
  yield seconds('From start to ready, with 10,000', large.start);
  yield figure('  against that list', large.start / large.listing, 'times', 3);
  yield figure('  against 1,000', large.start / small.start, 'times', 12);
  yield figure('Added heap, with 10,000', megabytes(large.heap), 'MB', 100);
  yield figure('  against 1,000', large.heap / small.heap, 'times', 12);
  yield* whileQuiet(rig, all);
  yield* readsAmidBulkCalls(rig, all);
  yield* amidPauses(rig, all);
  await endTimetable(rig, all);
  yield* underChurn(rig, first);
  yield* delayFigures(rig);
}

async function* measureFiveClusters(rig) {
  const all = servicesUpTo(50_000);
  while (rig.others.length < 4)
    rig.others.push(await startSandbox({ controllers: false }));
  rig.emptyHeap = await heapWithoutWorkloads(rig);
  for (const [index, sandbox] of [rig.sandbox, ...rig.others].entries()) {
    await installArgoCd(sandbox.api);
    await grow(
      { ...rig, sandbox },
      all.slice(index * 10_000, (index + 1) * 10_000),
    );
  }
  [rig.sandbox, ...rig.others].forEach(giveWay);
  rig.catalogReading = DEFAULT_CATALOG;
  await takeOn(rig, all.length, []);
  yield figure(
    "The tab's p99 without the image's flags, as in a portal",
    await tabCalls(rig.backend, all),
    'ms',
  );
  await rig.backend.stop();
  const allWrites = async () =>
    (await Promise.all([rig.sandbox, ...rig.others].map(writesSoFar))).reduce(
      (sum, writes) => sum + writes,
    );
  const writtenBefore = await allWrites();
  const { start, heap } = await timeStart(rig, all.length);
  yield figure(
    'Writes of a new leader, with 50,000',
    (await allWrites()) - writtenBefore,
    '',
    0,
  );
  yield seconds('From start to ready, with 50,000 in five clusters', start);
  yield figure('Added heap', megabytes(heap), 'MB', 250);
  yield figure(
    "The tab's call, p99",
    await during(rig, 'calls of the tab', () => tabCalls(rig.backend, all)),
    'ms',
    25,
  );
  yield* delayFigures(rig);
  yield figure(
    'Peak resident memory',
    megabytes(await rig.backend.ask('residentMemory')),
    'MB',
  );
}

export const SCALE_BENCHMARKS = {
  scale: onRig(measureTenThousand),
  clusters: onRig(measureFiveClusters),
};
