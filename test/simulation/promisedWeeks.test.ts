import fc from 'fast-check';
import path from 'node:path';
import { root } from '../harness/root';

const WEEKS = Number(process.env.NAPWAKE_WEEKS ?? 12);

/** `broken` replaces exports of one of the controller's files. */
function runWeeks(file = undefined, broken = {}) {
  const seen = { pause: 0, wake: 0, withdrawn: 0 };
  const module = file && path.join(root, 'packages/core/src/lifecycle', file);
  jest.resetModules();
  if (module)
    jest.doMock(module, () => ({ ...jest.requireActual(module), ...broken }));
  const { liveThrough, week } = require('./promisedWeeks');
  try {
    for (const events of fc.sample(week, { seed: 26, numRuns: WEEKS }))
      liveThrough(events, seen);
  } finally {
    if (module) jest.dontMock(module);
  }
  return seen;
}

it('through random weeks every promise is kept or withdrawn, and every report is what the pods show', () => {
  const seen = runWeeks();
  // The weeks must have held each thing that the rules are about.
  expect(
    ['pause', 'wake', 'withdrawn', 'asleep', 'falling-asleep', 'failed'].filter(
      kind => !(seen[kind] > 3),
    ),
  ).toEqual([]);
});

const doesNothing = () => () => ({});

it.each([
  [
    'forgets the end of a pause',
    'steps/intents',
    { outlivePause: doesNothing },
    'neither kept',
  ],
  [
    'ends a keep-awake in silence',
    'steps/intents',
    { overrideKeepAwakes: doesNothing },
    'neither kept',
  ],
  [
    'takes a count of zero for stopped pods',
    'observation/podReport',
    { podsLeftIn: () => 0 },
    'what the pods show',
  ],
  [
    'takes replicas for ready pods',
    'observation/podReport',
    { hasNoReadyPod: () => false },
    'what the pods show',
  ],
  [
    'books pods that remain as saved',
    'steps/pods',
    { notePodsLeft: () => ({}) },
    'what the pods show',
  ],
])('the rules object to a controller that %s', (_fault, file, broken, rule) =>
  expect(() => runWeeks(file, broken)).toThrow(rule),
);
