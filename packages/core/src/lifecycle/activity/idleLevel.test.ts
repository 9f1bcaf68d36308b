import { replayedUse } from './idleLevel';

const times = (count, cores) => Array(count).fill(cores / 1000);
/** Twenty-five minutes, and an hour. */
const [LEARNING, HOUR] = [100, 240];
/** The share of the last stretch that counts as use. Amounts are in millicores. */
function useIn(request, ...stretches) {
  const judge = replayedUse(request / 10_000);
  const answers = stretches
    .map(stretch => stretch.map(cores => judge(cores)))
    .at(-1);
  return answers.filter(Boolean).length / answers.length;
}

it.each([
  ['light use', 100, 'all', times(LEARNING, 1), times(8, 2), times(HOUR, 2)],
  [
    'light use without a request',
    0,
    'all',
    times(LEARNING, 1),
    times(8, 2),
    times(HOUR, 2),
  ],
  [
    'light use for a whole working day',
    100,
    'all',
    times(LEARNING, 1),
    times(8, 2.5),
    times(8 * HOUR, 2.5),
  ],
  ['idling at 8m of 50m', 50, 'none', times(LEARNING, 8), times(HOUR, 8)],
  ['the same while it is learning', 50, 'all', times(40, 8)],
  [
    'a load of 8m of 50m for a week, after it idled at 1m',
    50,
    'all',
    times(LEARNING, 1),
    times(168 * HOUR, 8),
  ],
  [
    'a load from its first minute, for a week',
    100,
    'all',
    times(168 * HOUR, 40),
  ],
  [
    'the same without a request',
    0,
    'all',
    times(LEARNING, 40),
    times(168 * HOUR, 40),
  ],
  [
    'light use after that load has ended',
    100,
    'all',
    times(HOUR, 40),
    times(6 * HOUR, 1),
    times(8, 2),
    times(HOUR, 2),
  ],
  [
    'the time after a busy start',
    100,
    'none',
    [...times(10, 900), ...times(90, 1)],
    times(HOUR, 1),
  ],
  [
    'a garbage collection every two minutes',
    100,
    'none',
    times(LEARNING, 1),
    times(HOUR, 1).map((cores, at) => (at % 8 ? cores : 9 * cores)),
  ],
  [
    'a collection that spans two readings, between scrapes',
    100,
    'none',
    times(LEARNING, 1).map((cores, at) => (at % 2 ? 2 : 1) * cores),
    times(HOUR, 1).map((cores, at) => (at % 40 < 2 ? 8 : 1 + (at % 2)) * cores),
  ],
  [
    'a reading of 11m from a pod that idles at 4m',
    100,
    'none',
    times(LEARNING, 4),
    times(1, 11),
  ],
  [
    'a new probe, a day later',
    100,
    'none',
    times(LEARNING, 1),
    times(24 * HOUR, 2),
    times(HOUR, 2),
  ],
  [
    'a program that uses nothing at all',
    0,
    'none',
    times(LEARNING, 0),
    times(HOUR, 0.001),
  ],
])(
  '%s, with a request of %dm: %s of it is use',
  (_name, request, expected, ...stretches) => {
    expect(useIn(request, ...stretches)).toBe(expected === 'all' ? 1 : 0);
  },
);

it('a load that grows slowly past the fixed rule is use', () => {
  const ramp = times(24 * HOUR, 1).map(
    (cores, at) => cores * 8 ** (at / (24 * HOUR)),
  );
  expect(useIn(50, ramp, times(HOUR, 8))).toBe(1);
});

it('one reading above the fixed rule is still use where the idle level is near that', () => {
  expect(useIn(1000, times(LEARNING, 80), times(1, 101))).toBe(1);
});

it('without a request, it cannot say until it has learned', () => {
  const judge = replayedUse(0);
  const answers = times(LEARNING, 1).map(cores => judge(cores));
  expect([answers[60], answers.at(-1)]).toEqual([undefined, false]);
});

it('new pods are not taken for use while they warm up', () => {
  const judge = replayedUse(0.01);
  times(LEARNING, 1).forEach(cores => judge(cores));
  expect(
    [...times(12, 5), ...times(20, 1)].filter((cores, at) =>
      judge(cores, at === 0),
    ),
  ).toEqual([]);
});

it('a rise by a third is use, but not for a database', () => {
  const lastOf = judge =>
    [...times(LEARNING, 3), ...times(8, 4)].map(cores => judge(cores)).at(-1);
  expect([lastOf(replayedUse(0.01)), lastOf(replayedUse(0.01, true))]).toEqual([
    true,
    false,
  ]);
});
