import { DAY, HOUR, isoTime } from '../../model';
import { lastWeekOf, withSleep } from './past';

const START = Date.parse('2030-01-01T00:00:00Z');

it.each([
  [3, 3],
  [7, 7],
  [20.25, 7],
  [20.5, 7],
])(
  'after %d days of sleeping every other hour, half of %d days were asleep',
  (days, watched) => {
    let past = { since: isoTime(START) };
    const now = START + days * DAY;
    for (let from = START; from < now; from += 2 * HOUR)
      past = withSleep(past, { from: isoTime(from) }, 'Woken.', from + HOUR);
    expect(lastWeekOf({ past }, now)).toEqual({
      watched: watched * DAY,
      asleep: (watched * DAY) / 2,
      dryRun: 0,
      met: [],
    });
    expect(past.days.length + past.sleeps.length).toBeLessThanOrEqual(16);
  },
);

it('a sleep that stands counts up to now, and one long past does not', () => {
  const past = withSleep(
    undefined,
    { from: isoTime(START) },
    'Woken.',
    START + DAY,
  );
  const now = START + 30.5 * DAY;
  expect(lastWeekOf({ past }, now).asleep).toBe(0);
  expect(
    lastWeekOf(
      { past, phase: 'Paused', pause: { pausedAt: isoTime(START + 2 * DAY) } },
      now,
    ).asleep,
  ).toBe(7 * DAY);
});
